"""The opponent in assignments. Stored answers depend on its rule: never change it, add another."""

import json
from functools import lru_cache
from typing import Any

from ...core import SKIP, Advice, Game, Move, Position, Strategy
from ...core.position import Marks
from ...records.record import Record
from ...records.saved_format import encode
from ...solver import solve
from .vertex_names import renamed_game

RULE = 1


@lru_cache(maxsize=128)
def _numbered(saved: str, cls: Any) -> tuple[Game, dict[Any, int]]:
    """One game, and one store of exact scores, for all instances that differ only in names.

    The class is part of the key, as a game of one's own may be registered again with new rules.
    """
    return Record.from_json(saved).game, {}


def in_order(position: Position) -> list[Move]:
    """The legal moves by their vertices' places in the game, then by colour. A skip is last."""
    index = position.game.index

    def place(move: Move) -> tuple[Any, ...]:
        if move == SKIP:
            return (True,)
        return False, sorted(index[v] for v in move.edge or (move.vertex,)), move.colour or 0

    return sorted(position.moves, key=place)


class Opponent(Strategy):
    """Perfect play, chosen from exact values alone, so that no clock or cache has a say.

    Rule 1 looks at the optimal moves, ``in_order``. When winning, it takes the first that ends
    the game, or else the first. Otherwise it takes the first that leaves the fewest optimal
    replies. A move after which it moves again leaves none, and one that ends the game is a last
    resort.
    """

    name = "Perfect play"

    def __init__(self, game: Game) -> None:
        saved = renamed_game(encode(game, ()), game.index.__getitem__)
        bare = {key: saved[key] for key in ("ludograph", "game", "vertices", "edges", "options")}
        cls: Any = type(game)
        self._twin, self._scores = _numbered(json.dumps(bare), cls)

    def ready_within(self, seconds: float) -> bool:
        """Whether the game is solved in time."""
        return solve(self._twin, seconds).exact

    def score(self, position: Position) -> int:
        """The exact final score with best play."""
        if (key := position.key) not in self._scores:
            game, twin, index = position.game, self._twin, position.game.index
            marks = {
                (index[cell[0]], index[cell[1]]) if game.is_pair(cell) else index[cell]: mark
                for cell, mark in position.marks.items()
            }
            state = position.turn, position.left, position.skips
            same = Position(twin, Marks(twin, marks, position.marks.bits), *state)
            self._scores[key] = solve(same).score
        return self._scores[key]

    def winner(self, position: Position) -> str | None:
        score = self.score(position)
        return position.game.players[score < 0] if score else None

    def winning_moves(self, position: Position) -> list[Move]:
        return [m for m in in_order(position) if self.winner(position.after(m)) == position.turn]

    def choose(self, position: Position) -> Move:
        score = self.score(position)
        children = ((move, position._after_legal(move)) for move in in_order(position))
        if self.winner(position) == position.turn:
            ending_first = sorted(children, key=lambda each: not each[1].over)
            return next(move for move, child in ending_first if self.score(child) == score)
        optimal = [(move, child) for move, child in children if self.score(child) == score]
        chosen, fewest = optimal[0][0], float("inf")
        for move, child in optimal:
            if child.over:
                continue
            if child.turn == position.turn:
                return move
            replies = 0
            for reply in child.moves:
                replies += self.score(child._after_legal(reply)) == score
                if replies >= fewest:
                    break
            else:
                chosen, fewest = move, replies
        return chosen

    def advise(self, position: Position, memory: Any) -> Advice:
        return Advice(self.choose(position))
