"""A proof's steps change the picture as they say, and a false step is caught."""

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.played import Choose, Fact, Find, Option, Pick, Proof, Reply
from ludograph.played.facts import copy_of, lacks, verified, wins

SQUARE = lg.TotalDomination(nx.cycle_graph("abcd"), first="Staller")
PATH = lg.EdgeColouring(nx.path_graph("abcde"), 2)
P3 = nx.path_graph(3)


def one_step(text="So.", **keywords):
    (proof := Proof("A test")).step(text, **keywords)
    return proof


def edges(stage):
    return {"".join(sorted(edge)) for edge in stage.graph.edges}


@pytest.mark.parametrize(
    ("written", "cells"),
    [
        ("b a", ("b", "a")),
        ("c-b-a", (("b", "c"), ("a", "b"))),
        ("c~a", (("a", "c"),)),
        ("{a b d}", ("a", "b", "d", ("a", "b"))),
        ("e", (("c", "d"),)),
    ],
)
def test_the_notation(written, cells):
    assert one_step(show="a-b-c c-d:e").steps[0].stage.cells(written) == cells


def test_a_vertex_may_be_a_number_a_tuple_or_have_a_dash():
    stage = one_step(show=nx.path_graph([0, (1, 2), "x-y", "w′"])).steps[0].stage
    assert stage.cells("0 1,2 x-y w' 0-1,2") == (0, (1, 2), "x-y", "w′", (0, (1, 2)))


def test_each_change_starts_from_the_last_picture_and_leaves_it_alone():
    proof = one_step(show="a-b-c-d", paint={"c-d": 2, "a": 1})
    proof.step("Grow.", add="d-e", delete="a")
    proof.step("Contract.", contract="b-c")
    proof.step("Turn.", line_graph=True)
    first, grown, contracted, turned = (step.stage for step in proof.steps)
    assert edges(first) == {"ab", "bc", "cd"} and edges(grown) == {"bc", "cd", "de"}
    assert edges(contracted) == {"bd", "de"} and contracted.looks["b", "d"].ink == 2
    assert list(turned.graph.edges) == [("bd", "de")] and turned.looks["bd"].ink == 2


def test_a_name_has_its_objects_colour_and_keeps_it():
    proof = one_step("[It](a-b), [these](d e), [that](c), $bc$, $k$.", show=PATH, play="a-b=2")
    proof.step("Now [that](c), as in [a lesson](01-x.ipynb).")
    first, second = (step.caption for step in proof.steps)
    coloured, these, that, formula = first.mentions
    assert coloured.ink == 2 and len({2, these.ink, that.ink, 0}) == 4
    assert (formula.cells, formula.lit) == ((("b", "c"),), False)
    assert first.stage.looks["d"].halo == these.ink and "d" not in second.stage.looks
    assert [each.ink for each in second.mentions] == [that.ink]


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({}, "first step needs a picture"),
        ({"show": "a-b", "text": "[it](c)"}, "no vertex 'c'; it has a b"),
        ({"show": "a-b-c", "text": "[it](a-c)"}, "no edge ac"),
        ({"show": "a-b", "play": "a"}, "needs a game"),
        ({"show": SQUARE, "play": "a a"}, "already Staller's"),
        ({"show": PATH, "play": "a-b-c"}, "not one move"),
        ({"show": SQUARE, "side": "Bob"}, "not 'Bob'"),
        ({"show": lg.graphs["petersen"](), "add": "new"}, "new needs a place"),
        ({"show": "a-b", "cases": "all"}, "not 'all'"),
    ],
)
def test_a_slip_is_named(keywords, words):
    with pytest.raises(ValueError, match=words):
        one_step(**keywords)


@pytest.mark.parametrize(
    ("shown", "true", "false"),
    [
        ("a-b-c-a c-d", copy_of(P3, "a-b-c"), copy_of(P3, "a b c")),
        ("a-b-c-a", lacks(P3, induced=True), lacks(P3)),
        (SQUARE, wins("Dominator"), wins("Dominator", already=True)),
        (PATH, wins("Bob"), wins("Alice")),
        (SQUARE, *(verified("Dominator", lg.Pairing(p)) for p in (["ac", "bd"], ["ab", "cd"]))),
        ("a-b", Fact("it has a", lambda s: "a" in s.graph), Fact("", lambda s: "c" in s.graph)),
    ],
)
def test_facts_can_fail(shown, true, false):
    assert one_step(show=shown, check=true).faults() == []
    with pytest.raises(ValueError, match="step 1 .* it is false that"):
        lw.proof(one_step(show=shown, check=[true, false]))


def test_a_forced_move_is_checked():
    assert one_step(show=SQUARE, play="a c!").faults() == []
    for line in ("a b!", "a!", "a c b!"):
        assert "is forced" in one_step(show=SQUARE, play=line).faults()[0]


@pytest.mark.parametrize(
    ("cases", "covered", "fault"),
    [
        ("moves", ["a-b", "b-c=2"], None),
        ("moves", ["a-b", "d-e"], "no case covers edge bc"),
        ("moves", ["a-b b-c", "skip"], "covers nothing"),
        (lambda s: s.graph, [lambda v: v < "c", lambda v: v >= "c"], None),
        (lambda s: s.graph, [lambda v: v < "c", lambda v: v > "c"], "no case covers c"),
        ("logic", [None], "fewer than two"),
    ],
)
def test_cases_must_cover_everything_up_to_symmetry(cases, covered, fault):
    proof = one_step(show=PATH, cases=cases)
    for covers in covered:
        with proof.case("A case", covers):
            proof.step("Then.")
    assert [fault in each for each in proof.faults()] == [True] * bool(fault)


@pytest.mark.parametrize(
    ("shown", "task", "fault"),
    [
        ("a-b-c-d", Find(P3, "a-b c-d"), "own answer is wrong"),
        ("a-b-c-a", Find(P3, "a-b-c"), "no answer is wrong"),
        (SQUARE, Reply("a"), "own answer is wrong"),
        ("a-b", Pick("a", lambda stage, picked: None), "no answer is wrong"),
        ("a-b", Choose(Option("No", lambda stage: False, "")), "own answer is wrong"),
    ],
)
def test_a_task_needs_a_right_answer_and_a_wrong_one(shown, task, fault):
    assert fault in one_step(show=shown, ask=task).faults()[0]


def test_a_strategy_that_cannot_play_on_is_a_fault():
    class Mute(lg.Strategy):
        def advise(self, position, memory):
            return []

    assert "cannot play on" in one_step(show=SQUARE, side="Staller", strategy=Mute()).faults()[0]


def test_an_unknown_key_suggests_a_known_one():
    with pytest.raises(ValueError, match="did you mean 'domination/theorem-1.1'"):
        lw.proof("dominaton/theorem-1.1")
