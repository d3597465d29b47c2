"""Huge games. Work is counted and never timed: benchmarks/limits.py has the times."""

import pickle
import random
import sys
import tracemalloc
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count, islice
from types import SimpleNamespace

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph import catalogue, colouring, domination
from ludograph.censuses.questions import MAX_GRAPH6_VERTICES, code_of
from ludograph.core import move_index, recursion
from ludograph.core.symmetry import Shapes
from ludograph.course.review import judge_moves
from ludograph.records import links
from ludograph.solver import Chooser, provers
from ludograph_widgets.drawing.hints import hints_of
from random_games import random_game, random_record

BIG_GAMES = {
    "vertex": lambda n: lg.VertexColouring(nx.cycle_graph(n), 3),
    "edge": lambda n: lg.EdgeColouring(nx.cycle_graph(n), 3, skipper="Bob"),
    "hub": lambda n: lg.EdgeColouring(nx.star_graph(n + 900), n + 900),
    "domination": lambda n: lg.TotalDomination(nx.circulant_graph(n, range(1, 9))),
    "painter": lambda n: lg.PainterBuilder(nx.empty_graph(2 * n + 300), 30, bipartite=True),
    "balance": lambda n: lg.EdgeBalance(nx.cycle_graph(n)),
    "shannon": lambda n: lg.ShannonSwitching(nx.circulant_graph(n, range(1, 4)), (0, n // 2)),
}


def calls(work):
    """The number of function calls, and of steps of generators, that some work takes."""
    counter = count()
    sys.setprofile(lambda *_: next(counter))
    try:
        with suppress(lg.Undecided):
            work()
    finally:
        sys.setprofile(None)
    return next(counter)


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def plain(game):
    """The same game as a subclass, which has none of the short cuts."""
    return type("Plain", (type(game),), {})(game.graph, **game.options)


@pytest.fixture
def ticking(monkeypatch):
    """A clock on which a second passes at each look, so that a limit counts looks."""
    monkeypatch.setattr(recursion, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(provers, "specialists", {})  # a kernel's slices go by the real clock


@pytest.mark.parametrize("name", catalogue.games)
def test_the_index_agrees_with_the_rules(name):
    for seed in range(8):
        game = random_game(name, seed)
        records = lg.simulate(game, games=2, seed=seed).records
        expected = lg.simulate(plain(game), games=2, seed=seed).records
        assert [r.moves for r in records] == [r.moves for r in expected]
        index = game.move_index(game.start)
        colours = [None, *range((game.colours or 1) + 2)]
        tried = [lg.SKIP, *(game.start.move_to(c, k) for c in game.cells() for k in colours)]
        for position, move in zip(records[0].positions, records[0].moves, strict=False):
            listed = list(position.moves)
            assert list(index) == [index[k] for k in range(len(index))] == listed
            assert set(filter(index.allows, tried)) == set(listed)
            assert list(game.move_index(position)) == listed
            index.play(move)
        assert pickle.loads(pickle.dumps(records[0].positions))[-1] == records[0].position


@pytest.mark.parametrize("name", ["edge-colouring", "painter-builder"])
def test_a_move_found_by_trial_is_as_likely_as_any_other(name):
    record = random_record(name, 1)
    for position in record.positions[1:3]:
        index, dice = record.game.move_index(position), random.Random(0)
        index.slow_to_count = lambda: True
        drawn = Counter(index.draw(dice.random()) for _ in range(100 * len(position.moves)))
        assert drawn.keys() == set(position.moves)
        assert 60 < min(drawn.values()) <= max(drawn.values()) < 140


def test_a_replay_stops_at_the_end_of_the_game():
    game = lg.TotalDomination(nx.cycle_graph(30), "Staller")
    moves = [lg.Move(vertex=v) for v in (0, 1, 2, *range(3, 30))]
    with pytest.raises(lg.IllegalMove, match="move 4 is illegal: the game is over"):
        lg.Record(game, moves)
    with pytest.raises(lg.IllegalMove, match="move 3 is illegal: vertex 0 is already Staller's"):
        lg.Record(game, [*moves[:2], *moves])


@pytest.mark.parametrize("name", BIG_GAMES)
def test_random_play_and_replay_are_near_linear(name):
    def work_per_move(game):
        played = []
        work = calls(lambda: played.extend(lg.simulate(game, seed=0).records[0].positions))
        return work / (len(played) + len(game.vertices))

    assert work_per_move(BIG_GAMES[name](480)) < 1.8 * work_per_move(BIG_GAMES[name](120))


def test_edges_at_a_hub_are_replayed_and_preset_in_linear_time():
    def work(n):
        marks = {(0, v): v for v in range(1, n + 1)}
        moves = [lg.Move(edge=edge, colour=colour) for edge, colour in marks.items()]
        game = partial(lg.EdgeColouring, nx.star_graph(n), n)
        return calls(lambda: (lg.Record(game(), moves), game(preset=marks)))

    assert work(400) < 5 * work(100)


def test_memory_is_linear():
    def positions(n):
        game = lg.EdgeBalance(nx.cycle_graph(n))
        return partial(getattr, lg.simulate(game, seed=0).records[0], "positions")

    def dominated(n):
        game = partial(lg.TotalDomination, nx.cycle_graph(n), preset={0: "Staller"})
        return lambda: (start := game().start).game.scene(start)

    def far_pair(n):
        start = lg.PainterBuilder(nx.empty_graph(n), 3, first="Builder").start
        return lambda: start.after(lg.Move(edge=(n - 2, n - 1))).key

    for work, n in ((positions, 600), (dominated, 2_100), (far_pair, 2_000)):
        assert peak_bytes(work(4 * n)) < 6 * peak_bytes(work(n))


def test_a_large_game_of_domination_has_the_same_rules():
    for seed in range(10):
        small, large = (random_game("total-domination", seed) for _ in range(2))
        large.too_large_for_bits = True
        record = lg.simulate(small, seed=seed).records[0]
        for one, other in zip(
            record.positions, lg.Record(large, record.moves).positions, strict=True
        ):
            assert (one.score, small.estimate(one)) == (other.score, large.estimate(other))
        assert lg.solve(small) == lg.solve(large)


@pytest.mark.parametrize("name", ["vertex-colouring", "edge-colouring", "painter-builder"])
def test_one_colour_stands_for_the_unused_ones(name, monkeypatch):
    def report(seed):
        analysis = lg.analyse(random_game(name, seed))
        return dict(analysis), analysis.best, len(analysis), repr(analysis)

    expected = list(map(report, range(6)))
    monkeypatch.setattr(move_index, "MANY_MOVES", 0)
    assert list(map(report, range(6))) == expected


def test_the_work_of_a_hint_does_not_grow_with_the_colours(ticking):
    def hint(colours):
        chooser = Chooser(lg.EdgeColouring(nx.path_graph(4), colours).start)
        recursion.run_for(chooser.steps(), None)
        return hints_of(chooser.analyser.analysis), chooser.advice

    assert calls(partial(hint, 100_000)) < 1.1 * calls(partial(hint, 2_000))
    (hints, words), _ = hint(100_000)
    assert words == "All moves are equally good. Colour 1 stands for every unused colour."
    assert [each.colours for each in hints.values()] == [(1,)] * 3


def test_cases_are_found_without_trying_every_colour():
    position = lg.EdgeColouring(nx.path_graph(3), 100_000).start
    assert [len(moves) for moves in Shapes().cases(position).values()] == [2]


@pytest.mark.parametrize(
    "work",
    [
        lambda game: lg.analyse(game, 5).finished,
        lambda game: lg.Perfect(5).advise(game.start, None),
        lambda game: lg.Perfect(5).advise(plain(game).start, None),
        lambda game: lg.verify(game, "Builder", lg.RandomMoves(), seconds=5),
        lambda game: lg.verify(game, "Painter", lg.RandomMoves(), seconds=5),
    ],
)
def test_a_limit_comes_before_every_pair_is_listed(work, ticking):
    small, large = (lg.PainterBuilder(nx.empty_graph(n), 3, first="Builder") for n in (150, 600))
    assert calls(partial(work, large)) < 5 * calls(partial(work, small))


@pytest.mark.parametrize(
    ("question", "graph"),
    [
        (colouring.is_nice, partial(nx.gnp_random_graph, 60, 0.7, 0)),
        (colouring.game_chromatic_number, partial(nx.complete_graph, 40)),
        (domination.outcome, partial(nx.circular_ladder_graph, 60)),
    ],
)
def test_a_limit_stops_the_work_before_the_search(question, graph, ticking):
    assert calls(partial(question, graph(), seconds=3)) < 40_000
    assert lg.census([graph()], question, executor=1, seconds=3).counts == {"undecided": 1}


def test_an_inner_limit_does_not_lift_an_outer_one(ticking):
    with pytest.raises(lg.Undecided), recursion.time_limit(3), recursion.time_limit(None):
        recursion.run_for(islice(count(), 10), None)


def test_clique_numbers():
    for seed in range(30):
        graph = nx.gnp_random_graph(seed, random.Random(seed).random(), seed)
        assert colouring.clique_number(graph) == max(map(len, nx.find_cliques(graph)), default=0)


def test_a_review_stops_looking_once_its_time_is_up(ticking):
    record = lg.simulate(lg.EdgeBalance(nx.cycle_graph(300)), seed=0).records[0]
    assert calls(partial(judge_moves, record, 3)) < 50 * len(record.moves)


def test_a_census_names_a_graph_in_linear_work(tmp_path):
    for n in (0, 1, 7, 62, 63, 70):
        graph = nx.relabel_nodes(nx.gnp_random_graph(n, 0.3, n), lambda v: str(-v))
        assert code_of(graph) == nx.to_graph6_bytes(graph, header=False).decode().strip()
    assert calls(partial(code_of, nx.cycle_graph(400))) < 50 * 400
    huge, file = nx.path_graph(MAX_GRAPH6_VERTICES + 1), tmp_path / "census.jsonl"
    assert nx.utils.graphs_equal(nx.from_sparse6_bytes(code_of(huge).encode()), huge)
    for first in (huge, code_of(huge, always_graph6=True)):
        file.unlink(missing_ok=True)
        lg.census([first], len, executor=1, output=file)
        assert lg.census([huge], len, executor=1, output=file, resume=True).total == 1


def test_a_board_refuses_a_large_graph_before_it_replays_a_move():
    record = lg.Record(lg.EdgeBalance(nx.path_graph(401)))
    record.moves = (lg.SKIP,)  # illegal, so a replay would make another complaint
    saved = record.to_json()
    board = lw.play(lg.EdgeBalance(nx.path_graph(3)))
    for message in (
        {"do": "open_link", "code": links.pack(record)},
        {"do": "load", "data": saved.encode()},
    ):
        board.sitting.complaint = ""
        board.handle(message)
        assert "a drawing is limited to 400 vertices" in board.sitting.complaint
    with pytest.raises(ValueError, match="a drawing is limited to 400 vertices"):
        board.restore({**board.state(), "game": saved})
