import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import networkx as nx
import pytest

import ludograph as lg
from assignment_class import READY, entry, mark
from ludograph.course.assignments import kinds
from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.opponent import Opponent, in_order
from ludograph.course.assignments.spec import read_assignment
from ludograph.records.saved_format import encode, encode_move


def task_on(kind, game, answer=None):
    return kind(id="q", partial=0.5, instance=kinds.Instance(encode(game, ()), answer=answer))


def share(task, value):
    return mark(task, entry(task, value)).share


@pytest.mark.parametrize("path", sorted(READY.glob("*.toml")), ids=lambda path: path.stem)
def test_ready_assignments_are_repeatable_personal_and_solvable(path):
    dealer = Dealer(read_assignment(path))
    one, two = dealer.deal("1", ""), dealer.deal("2", "")
    assert Dealer(read_assignment(path)).deal("2", "") == two
    assert one.table()["instances"] != two.table()["instances"]
    shown = one.paper()["tasks"]
    assert not {"answer", "solution"} & {key for task in shown for key in task}
    for task in one.tasks:
        if not (task.by_lecturer or task.in_code):
            assert share(task, task.instance.answer) == 1
            for junk in ({}, [[[]]], [{"vertex": {}}], "x", 1.5, True, {"vertices": 3}):
                assert share(task, junk) == 0
        if isinstance(task, kinds.WhoWins):
            assert task.instance.answer == (lg.solve(task.game).winner or "tie")


@pytest.fixture(scope="module")
def game_task():
    dealer = Dealer(read_assignment(READY / "domination.toml"))
    return dealer.deal("1", "").tasks[1]


def test_playing_both_sides_earns_nothing(game_task):
    game = game_task.game
    opponent, record = Opponent(game), lg.Record(game, game_task.model[:1])
    other = next(m for m in record.position.moves if m != opponent.choose(record.position))
    assert other in lg.analyse(record).best
    record = record.after(other)
    while not record.position.over:
        record = record.after(opponent.choose(record.position))
    assert record.position.winner == game.first
    found = mark(game_task, entry(game_task, list(map(encode_move, record.moves))))
    assert (found.share, found.refused) == (0, True) and "move 2" in found.words


def test_an_altered_graph_earns_nothing():
    real = task_on(kinds.WinGame, lg.TotalDomination(nx.cycle_graph(6), "Staller"))
    easy = task_on(kinds.WinGame, lg.TotalDomination(nx.path_graph(6), "Staller"))
    assert share(easy, [{"vertex": 1}]) == 1
    assert mark(real, entry(easy, [{"vertex": 1}])).refused
    assert share(replace(real, partial=0), [{"vertex": 1}]) == 0


def test_a_lost_game_shows_the_first_mistake(game_task):
    game = game_task.game
    wrong = next(m for m in game.start.moves if m not in lg.analyse(game).best)
    found = mark(game_task, entry(game_task, [encode_move(wrong)]))
    assert (found.share, found.scene.focus) == (0, (wrong.cell,))
    assert share(game_task, game_task.instance.answer[:2]) == 0.5


def test_partial_credit():
    path = lg.EdgeColouring(nx.path_graph(9), 1, "Bob", "Alice")
    edges = [[k, k + 1] for k in range(8)]
    marks = [share(task_on(kinds.ForbiddenSubgraph, path), edges[:k]) for k in (4, 5, 6, 8)]
    assert marks == [0, 1, 0.5, 0]
    assert [share(task_on(kinds.ChromaticIndex, path, answer=3), k) for k in (1, 2, 3)] == [
        0,
        0.5,
        1,
    ]
    square = task_on(kinds.FindPairing, lg.TotalDomination(nx.cycle_graph(4), "Staller"))
    pairings = [[0, 2], [1, 3]], [[0, 2]], [[0, 1]], [[0, 2], [1, 3], [0, 1]]
    assert [share(square, pairs) for pairs in pairings] == [1, 0.5, 0, 0]
    wanted = kinds.Instance(conditions={"vertices": 4, "outcome": "D"})
    build = kinds.BuildGraph(id="q", partial=0.5, instance=wanted)
    cliques = (
        {"vertices": list(range(n)), "edges": list(map(list, combinations(range(n), 2)))}
        for n in (3, 4, 5, 30)
    )
    assert [share(build, graph) for graph in cliques] == [0, 1, 0.5, 0]


def _by_the_written_rule(position):
    """Rule 1 as the manual gives it, with no cache, renaming or early exit."""
    best = [move for move in in_order(position) if move in lg.analyse(position).best]
    if lg.solve(position).winner == position.turn:
        return min(best, key=lambda move: not position.after(move).over)

    def replies(move):
        after = position.after(move)
        return 1e9 if after.over else (after.turn != position.turn) * len(lg.analyse(after).best)

    return min(best, key=replies)


@pytest.mark.parametrize(
    "game",
    [
        lg.TotalDomination(nx.cycle_graph("fedcba")),
        lg.EdgeColouring(nx.bull_graph(), 3, "Bob", "Alice"),
        lg.EdgeBalance(nx.house_graph()),
        lg.PainterBuilder(nx.empty_graph(4), 2, {"Builder": 2}),
        lg.ShannonSwitching(nx.house_graph(), (0, 4)),
    ],
    ids=lambda game: type(game).__name__,
)
def test_the_opponent_follows_its_written_rule(game):
    for first in in_order(game.start)[:3]:
        position = game.start.after(first)
        while not position.over:
            assert (move := Opponent(game).choose(position)) == _by_the_written_rule(position)
            position = position.after(move)


def test_the_hash_seed_has_no_say():
    code = (
        "import json, sys, pathlib; from ludograph.course.assignments import dealer, spec;"
        "print(json.dumps(dealer.Dealer(spec.read_assignment(pathlib.Path(sys.argv[1])))"
        ".deal('7', '').table()))"
    )
    path = READY / "colouring.toml"
    for seed in "12":
        said = subprocess.check_output(
            [sys.executable, "-c", code, path], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        assert json.loads(said) == Dealer(read_assignment(path)).deal("7", "").table()
