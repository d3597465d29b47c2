import json
import random

import pytest

import ludograph as lg
from ludograph.core import registry
from ludograph.records.saved_format import decode_move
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


@pytest.mark.parametrize("name", NAMES)
def test_every_move_has_the_value_that_plain_minimax_gives(name):
    for seed in range(12):
        dice = random.Random(seed)
        graph, options = random_setup(name, dice)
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


def test_the_reference_positions(shared):
    for line in (shared / "truth" / "positions.jsonl").read_text().splitlines():
        expected, record = json.loads(line)["expect"], lg.Record.from_json(line)
        analysis = lg.analyse(record)
        assert record.position.turn == expected["turn"]
        assert analysis.value.winner == expected["winner"], line
        assert analysis.value.score == expected.get("score", analysis.value.score), line
        assert set(analysis.best) == set(map(decode_move, expected["best"])), line
