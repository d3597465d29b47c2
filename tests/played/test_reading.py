"""A learner's way through a proof."""

import json
from itertools import combinations

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.core.json_types import fits
from ludograph.played import Choose, Find, Option, Pick, Proof, Reply
from ludograph.played.reading import Reading
from ludograph.played.tasks import Answer
from ludograph_widgets.board.protocol import ProofView
from ludograph_widgets.site.export.stills import still_html
from panel_driving import click

SQUARE = lg.TotalDomination(nx.cycle_graph("abcd"), first="Staller")


def branching():
    proof = Proof("Cases")
    proof.step("top", show="a-b", cases="logic")
    with proof.case("A"):
        proof.step("a", cases="logic")
        for name in ("a1", "a2"):
            with proof.case(name):
                proof.step(name)
    for name in "bc":
        with proof.case(name):
            proof.step(name)
    proof.step("end")
    return proof


def onwards(reading):
    way = []
    while reading.following:
        reading.go_to(reading.following)
        way.append(reading.step.caption.words)
    return " ".join(way)


@pytest.mark.parametrize(
    ("jump", "way"),
    [(0, "a a1 a2 b c end"), (4, "c a a1 a2 end"), (3, "a1 b c a end"), (6, "a a1 a2 b c")],
)
def test_next_visits_whatever_is_still_open(jump, way):
    reading = Reading(proof := branching())
    reading.go_to(proof.steps[jump])
    assert not reading.done and onwards(reading).startswith(way) and reading.done
    reading.go_to(proof.steps[0])
    assert onwards(reading) == "a a1 a2 b c end"


def test_every_copy_is_accepted_and_nothing_else():
    (proof := Proof("")).step("", show="a-b-c-d-a-c d-e")
    stage, pattern = proof.steps[0].stage, nx.path_graph(5)
    task, verdicts = Find(pattern, "b-a-c-d-e"), set()
    for picked in combinations(stage.cells(stage.graph.edges), 4):
        judged = task.judge(stage, Answer(picked))
        assert judged.right == nx.is_isomorphic(nx.Graph(picked), pattern)
        assert judged.right or any(look.halo < 0 for look in judged.stage.looks.values())
        verdicts.add(judged.words[:14])
    assert len(verdicts) >= 3


def test_every_winning_move_is_accepted_and_another_is_played_out():
    game = lg.EdgeColouring(lg.colouring.graphs.vase(1), 3, first="Bob", skipper="Bob")
    (proof := Proof("")).step("", show=game, play="w1-v1=1")
    stage, task = proof.steps[0].stage, Reply("w2-w3=1")
    for move in stage.position.moves:
        judged = task.judge(stage, Answer((move.cell,), move.colour))
        assert judged.right == (lg.solve(stage.position.after(move)).winner == "Alice")
        assert judged.right or judged.stage.position.winner == "Bob"
    assert "not allowed" in task.judge(stage, Answer((("w1", "w2"),), 1)).words


def asking():
    proof = Proof("Tasks <b>")
    proof.step("Stop [her](a).", show=SQUARE, play="a", ask=Reply("c", True), hints=["One", "Two"])
    apart = Pick("a c", lambda s, cells: "Joined." if s.graph.has_edge(*cells) else None)
    proof.step("Two apart.", ask=apart)
    yes = Option("Yes", lambda s: nx.is_bipartite(s.graph), "It is even.")
    no = Option("No", lambda s: not nx.is_bipartite(s.graph), "[This](x y z) is odd.", "x-y-z-x")
    proof.step("Bipartite?", ask=Choose(no, yes))
    return proof


def test_a_task_holds_the_learner_until_it_is_done():
    stepper = lw.proof(asking()).stepper
    for action in ("next", "hint"):
        stepper.handle({"do": action})
    view = stepper.view
    assert view["number"] == 0 and "One" in view["feedback"] and "Two" not in view["feedback"]
    click(stepper, "b")
    assert "Staller plays vertex c, and Staller wins" in stepper.view["feedback"]
    assert stepper.view["played"] == ["v1", "v2"] and "next" not in stepper.view["offers"]
    click(stepper, "c")
    stepper.handle({"do": "next"})
    for name, said in ("b", ""), ("a", "Joined."), ("a", ""), ("d", "another answer"):
        click(stepper, name)
        assert said in stepper.view["feedback"] and bool(said) == bool(stepper.view["feedback"])
    stepper.handle({"do": "next"})
    stepper.handle({"do": "choose", "number": 0})
    assert list(stepper.scene.graph) == ["x", "y", "z"] and not stepper.view["done"]
    stepper.handle({"do": "tell"})
    assert "An answer: Yes" in stepper.view["feedback"] and stepper.view["done"]
    assert fits(stepper.view, ProofView) and "<b>" not in stepper.view["title"]


def test_builder_answers_with_two_clicks():
    (proof := Proof("")).step("", show=lg.painter_builder.board(4, colours=2), play="a=1")
    joins_one = Reply("a-b", objection=lambda _, move: None if "a" in move.edge else "Not at a.")
    proof.step("Show the colour.", ask=joins_one)
    stepper = lw.proof(proof).stepper
    stepper.handle({"do": "next"})
    for vertex in "bc":
        click(stepper, vertex)
    assert "Not at a." in stepper.view["feedback"] and ("b", "c") in stepper.scene.edges
    for vertex in "da":
        click(stepper, vertex)
    assert "Right" in stepper.view["feedback"]


def test_playing_on_leaves_the_proof_where_it_was():
    proof = Proof("Pairs")
    proof.step("Go.", show=SQUARE, side="Dominator", strategy=lg.Pairing(["ac", "bd"]))
    player = lw.proof(proof)
    player.stepper.handle({"do": "play"})
    (board,) = player.detour.children
    click(board, "a")
    board.sitting.work(1)
    board.refresh()
    assert board.position.marks["c"] == "Dominator" and "partner" in board.view["reason"]
    player.stepper.handle({"do": "play"})
    assert not player.detour.children and "a" not in player.stepper.scene.vertices


def test_a_place_and_its_answers_survive_an_edit_of_another_step():
    reading = Reading(asking())
    reading.click("c", None)
    reading.go_to(reading.following)
    reading.click("b", None)
    edited = asking()
    edited.steps[2].name = "reworded"
    (again := Reading(edited)).restore(json.loads(json.dumps(reading.state())))
    assert again.step is edited.steps[1] and again.attempt.answer.cells == ("b",)
    assert again.passed(edited.steps[0]) and not again.passed(edited.steps[1])


def test_an_error_in_a_lecturers_judge_is_shown_and_the_proof_goes_on():
    objections = {"a": None, "b": "No.", "c": "No.", "d": "No."}
    task = Pick("a", lambda _, picked: objections[picked[0]])
    (proof := Proof("A draft")).step("Pick.", show="a-b-c-d-e", ask=task)
    stepper = lw.proof(proof).stepper
    click(stepper, "e")
    assert "KeyError" in stepper.view["feedback"]
    click(stepper, "a")
    assert stepper.view["done"]


def test_with_no_kernel_the_whole_proof_has_its_figures_and_answers():
    page = still_html(lw.proof(asking()))
    assert page.count("<svg") == 3 and "An answer:</b> a, c." in page and "var(--" not in page


@pytest.mark.parametrize("key", ["domination/bipartite-argument", "domination/theorem-1.7"])
def test_a_faulty_argument_is_never_called_a_proof(key):
    player = lw.proof(key)
    page, view = still_html(player), player.stepper.view
    assert "Find the fault" in page and "∎" not in page and "is general" not in page
    assert not view["sound"] and not view["example"]


def test_an_answer_on_a_picture_that_has_changed_costs_nothing_else():
    reading = Reading(asking())
    for step in reading.proof.steps:
        reading.go_to(step)
        reading.tell()
    state = json.loads(json.dumps(reading.state()).replace('["c"]', '["gone"]'))
    (again := Reading(asking())).restore(state)
    assert again.done and again.judgement.right
