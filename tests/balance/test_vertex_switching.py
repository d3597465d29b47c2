"""Shannon's game on vertices, and Hex."""

import json
import random
from itertools import combinations

import networkx as nx
import pytest

import ludograph as lg
from ludograph.balance import hex_game
from ludograph.records import links
from random_games import random_record


def tiling(game):
    return game.scene(game.start).tiling


def test_the_terminals_cannot_be_claimed():
    game = hex_game(2)
    assert game.start.free == ["a1", "b1", "a2", "b2"]
    with pytest.raises(lg.IllegalMove, match="claim the terminal s"):
        game.start.after(lg.Move(vertex="s"))
    with pytest.raises(ValueError, match="claim the terminal t"):
        hex_game(2, white="t")
    with pytest.raises(ValueError, match="a1 is both black and white"):
        hex_game(2, "a1", ["a1"])
    with pytest.raises(ValueError, match="black names 'c1'"):
        hex_game(2, "a1, c1")


def test_terminals_that_are_adjacent_or_apart_settle_the_game():
    graph = nx.Graph([(0, 1), (2, 3)])
    assert [lg.VertexSwitching(graph, (0, t)).start.winner for t in (1, 2)] == ["Short", "Cut"]


def test_heins_smallest_puzzle(shared):
    puzzles = json.loads((shared / "truth" / "hex-puzzles.json").read_text())["puzzles"]
    games = [hex_game(each["size"], each["black"], each["white"]) for each in puzzles]
    assert not any(game.start.over for game in games)
    assert lg.solve(min(games, key=lambda game: len(game.vertices))).winner == "Short"


def test_tiles_touch_just_where_cells_are_joined():
    game = hex_game(4)
    outlines = tiling(game).outlines
    corners = {v: {(round(x, 4), round(y, 4)) for x, y in outlines[v]} for v in game.vertices}
    touching = {
        (u, v) for u, v in combinations(game.vertices, 2) if len(corners[u] & corners[v]) > 1
    }
    assert touching == set(game.edges)


def test_a_board_is_known_by_its_shape():
    game, dice = hex_game(5, "c3"), random.Random(0)
    assert tiling(links.unpack(links.pack(lg.Record(game))).game) == tiling(game)
    assert tiling(lg.VertexSwitching(game.graph, ("t", "s"))) == tiling(game)
    name = dict(zip(game.vertices, dice.sample(range(27), 27), strict=True))
    shuffled = nx.Graph(dice.sample([(name[u], name[v]) for u, v in game.edges], len(game.edges)))
    assert tiling(lg.VertexSwitching(shuffled, (name["s"], name["t"])))
    assert not tiling(lg.VertexSwitching(game.graph, ("s", "c3")))
    for pair in ("b2", "b3"), ("a1", "c3"), ("e5", "t"):
        changed = nx.symmetric_difference(
            game.graph, nx.compose(nx.empty_graph(name), nx.Graph([pair]))
        )
        assert not tiling(lg.VertexSwitching(changed, ("s", "t")))
    assert not tiling(lg.VertexSwitching(nx.path_graph(3), (0, 2)))


def test_what_is_lit_at_the_end_wins_by_itself_and_has_nothing_to_spare():
    records = [random_record("vertex-switching", seed) for seed in range(20)]
    records += lg.simulate(hex_game(5), games=10, seed=1).records
    assert {record.position.winner for record in records} == {"Short", "Cut"}
    for record in records:
        game, winner = record.game, record.position.winner
        lit = {cell for cell in game.scene(record.position).focus if cell in game.graph}
        assert lit <= record.position.marks.of(winner)
        for left_out in None, *lit:
            preset = dict.fromkeys(lit - {left_out}, winner)
            start = lg.VertexSwitching(game.graph, game.terminals, preset=preset).start
            assert start.over == (left_out is None)


def test_the_estimate_saves_a_bridge():
    game = hex_game(5, "c2 b4", "c3")
    assert max(game.start.moves, key=lambda m: game.estimate(game.start.after(m))).vertex == "b3"


@pytest.mark.parametrize("side", ["Short", "Cut"])
def test_the_estimate_alone_beats_random_play(side):
    game, dice = hex_game(6, first="Cut"), random.Random(0)
    position = game.start
    while not position.over:
        children = [position.after(move) for move in position.moves]
        best = max(children, key=lambda child: game.sign(side) * game.estimate(child))
        position = best if position.turn == side else dice.choice(children)
    assert position.winner == side and len(position.marks) <= 18
