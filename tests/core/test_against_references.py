import json
import random

import networkx as nx
import pytest

import ludograph as lg
from ludograph.core import registry
from ludograph.records.saved_format import decode_move
from ludograph.solver import provers
from plain_minimax import Plain
from random_games import NAMES, random_setup


def as_move(plain_move):
    if plain_move is None:
        return lg.SKIP
    cell, mark = plain_move
    colour = mark if isinstance(mark, int) else None
    return (
        lg.Move(None, cell, colour) if isinstance(cell, frozenset) else lg.Move(cell, None, colour)
    )


def check_against_plain(name, graph, options, dice):
    plain = Plain(name, graph, options)
    state, position = plain.start, registry.games[name](graph, **options).start
    while moves := plain.moves(state):
        values = {as_move(move): plain.value(plain.after(state, move)) for move in moves}
        analysis = lg.analyse(position)
        assert position.turn == state[1]
        assert {move: value.score for move, value in analysis.items()} == values
        assert set(analysis.best) == {m for m in values if values[m] == plain.value(state)}
        move = dice.choice(moves)
        state, position = plain.after(state, move), position.after(as_move(move))
    assert position.score == plain.value(state)


@pytest.mark.parametrize("name", NAMES)
def test_every_move_has_the_value_that_plain_minimax_gives(name):
    for seed in range(12):
        dice = random.Random(seed)
        graph, options = random_setup(name, dice)
        check_against_plain(name, graph, options, dice)


@pytest.mark.parametrize("name", ["maker-breaker", "maker-breaker-domination", "vertex-switching"])
@pytest.mark.parametrize("kernel", [True, False])
def test_so_it_has_with_presets_with_or_without_a_kernel(name, kernel, monkeypatch):
    if not kernel:
        monkeypatch.setattr(provers, "specialists", {})
    for seed in range(100, 120):
        dice = random.Random(seed)
        graph, options = random_setup(name, dice)
        if seed % 4 == 0 and name == "maker-breaker":
            graph, options["sets"] = nx.gnm_random_graph(5, 8, seed=seed), "triangles"
        if seed % 4 == 0 and name == "vertex-switching":
            graph, options["terminals"] = lg.graphs["hex"](3), ("s", "t")
        game = registry.games[name](graph, **options)
        cells = dice.sample(game.start.free, max(1, len(game.start.free) - 6))
        options["preset"] = {cell: dice.choice(game.players) for cell in cells}
        check_against_plain(name, graph, options, dice)


def test_the_reference_positions(shared):
    for line in (shared / "truth" / "positions.jsonl").read_text().splitlines():
        expected, record = json.loads(line)["expect"], lg.Record.from_json(line)
        analysis = lg.analyse(record)
        assert record.position.turn == expected["turn"]
        assert analysis.value.winner == expected["winner"], line
        assert analysis.value.score == expected.get("score", analysis.value.score), line
        assert set(analysis.best) == set(map(decode_move, expected["best"])), line
