"""Carrying a set-up and its moves over to changed options, or to an edited graph."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..core import Cell, Game, Mark
from .record import Record


def carried_over(record: Record, game: Game, chosen: Mapping[str, Any]) -> Record:
    """As much of ``record`` as is legal in ``game``, which was built from the ``chosen`` options.

    The moves are kept up to the first that is illegal, or that would change hands.
    """
    old, cls, graph, options = record.game, type(game), game.graph, dict(chosen)
    if type(old) is not cls:
        return Record(game)

    def adopt(**more: Any) -> bool:
        nonlocal game
        with suppress(ValueError):
            game = cls(graph, **options | more)
            options.update(more)
            return True
        return False

    def place(marks: list[tuple[Cell, Mark]]) -> None:
        # By halves, since each try builds a game.
        if not adopt(preset=options.get("preset", {}) | dict(marks)) and len(marks) > 1:
            place(marks[: len(marks) // 2])
            place(marks[len(marks) // 2 :])

    for name, value in old.options.items():
        if name not in chosen and name != "preset":
            adopt(**{name: value})
    if old.preset and "preset" in cls.keywords():
        place(list(old.preset.items()))
    position, moves = game.start, []
    for before, move in zip(record.positions, record.moves, strict=False):
        if position.turn != before.turn or not position.allows(move):
            break
        position = position.after(move)
        moves.append(move)
    return Record(game, moves)
