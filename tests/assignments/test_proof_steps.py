"""The question that asks for a proof by cases."""

import json
import random

import ipywidgets as widgets
import networkx as nx
import pytest

import ludograph as lg
from assignment_class import entry, mark
from ludograph.course.assignments.answers import Owner
from ludograph.course.assignments.kinds import Instance, ProofSteps
from ludograph.course.assignments.manifest import Student
from ludograph.records.saved_format import encode
from ludograph_widgets.assignments import Sheet
from panel_driving import boards, click, find, press, text


def task_on(game, **settings):
    return ProofSteps(id="q1", partial=0.5, instance=Instance(encode(game, ())), **settings)


def marked(game, lines):
    value = [[{"vertex": vertex} for vertex in line] for line in lines.split()]
    return mark(task := task_on(game), entry(task, value))


# Dominator needs one of a and b, one of c and d, and one of e and f.
PAIRS = lg.TotalDomination(nx.Graph(["ax", "bx", "cy", "dy", "ez", "fz"]), targets=list("xyz"))
# The same, but Staller holds b, so he must start at a.
THREAT = lg.TotalDomination(PAIRS.graph, targets=list("xyz"), preset={"b": "Staller"})
COMPLETE = "acd axc ayc abc"


@pytest.mark.parametrize(
    ("game", "lines", "share", "words"),
    [
        (PAIRS, COMPLETE, 1, "prove that Dominator wins"),
        (PAIRS, "eab eza eyc efa", 1, "prove that Dominator wins"),
        (PAIRS, f"x {COMPLETE}", 1, "prove that Dominator wins"),
        (PAIRS, "acd axc ayc", 0.5, "missing. Dominator: vertex a; Staller: vertex b."),
        (PAIRS, "afc axc ayc abc", 0.5, "The win slipped away at move 3, vertex c"),
        (THREAT, "c", 0, "The win slipped away at move 1"),
        (THREAT, "a c", 0, "A case is missing"),
        (PAIRS, "aa", 0, "line 1 has an illegal move"),
    ],
)
def test_lines_are_marked(game, lines, share, words):
    result = marked(game, lines)
    assert result.share == share and words in result.words


def test_the_model_proof_is_a_shortest_one_and_is_played_case_by_case():
    lines = task_on(THREAT).solve(THREAT)
    assert task_on(THREAT, max_steps=3).solve(THREAT) is None
    assert task_on(THREAT, min_steps=5).solve(THREAT) is None
    proof = ProofSteps(id="q1", instance=Instance(encode(THREAT, ()), answer=lines)).model_proof()
    first, *_ = proof.steps
    assert len(proof.steps) == 4 and len(first.cases) == 3
    for case in first.cases:  # the checker of played proofs agrees that no case is missing
        case.covers = case.steps[0].stage.record.moves[1].vertex
    first.split = "moves"
    assert proof.faults() == []


def proves(position, prover, steps):
    """The definition, with no symmetry and no memory. ``steps`` maps positions to moves."""

    def at_once(at):
        if at.over or at.turn != prover:
            return at.winner == prover
        return any(at_once(at.after(move)) for move in at.moves)

    if at_once(position) or position.over:
        return at_once(position)
    if position.turn == prover:
        return any(proves(position.after(m), prover, steps) for m in steps.get(position.key, ()))
    return all(proves(position.after(move), prover, steps) for move in position.moves)


def without_symmetry(dice):
    while True:
        graph = nx.gnm_random_graph(7, 12, seed=dice)
        if len(list(nx.vf2pp_all_isomorphisms(graph, graph))) == 1:
            return graph


@pytest.mark.parametrize("seed", range(3))
def test_marks_agree_with_the_definition_and_with_the_solver(seed):
    dice, lines = random.Random(seed), None
    while lines is None:
        game = lg.TotalDomination(
            without_symmetry(dice), first=dice.choice(["Staller", "Dominator"])
        )
        lines = task_on(game, min_steps=2, max_steps=12).solve(game)
    task = task_on(game)
    assert mark(task, entry(task, lines)).share == 1 and lg.solve(game).winner == game.first
    for k in range(len(lines)):
        for spoilt in (lines[:k] + lines[k + 1 :], [*lines[:k], lines[k][:-1], *lines[k + 1 :]]):
            steps = {}
            for line in task.read(spoilt):
                for at, move in zip(lg.Record(game, line).positions, line, strict=False):
                    steps.setdefault(at.key, []).append(move)
            right = proves(game.start, game.first, steps)
            assert (task.judge(task.read(spoilt)).share == 1) == right


def test_lines_are_played_on_the_board_and_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    task = task_on(PAIRS)
    paper = json.dumps(Student(Owner("a", "1", "t"), [task]).paper())
    panel = Sheet(paper).question("q1")
    for line in ("a", "x", *COMPLETE.split()):  # the first is extended, and the second removed
        boards(panel)[0].handle({"do": "restart"})
        for vertex in line:
            click(boards(panel)[0], vertex)
        assert "not in your proof yet" in text(panel)
        press(panel, "Add this line")
    next(b for b in find(panel, widgets.Button) if b.description == "Remove").click()
    assert "Recorded: a proof of 4 lines" in text(Sheet(paper).question("q1"))
    answers = json.loads((tmp_path / "a-1.answers.json").read_text())["answers"]
    assert mark(task, answers["q1"]).share == 1
