"""Set-up mode: place any marks, and choose who moves."""

from dataclasses import replace
from typing import Any

from ludograph import Game, Position, Scene
from ludograph.core.move import Cell, Mark

MOST_COLOURS = 99


class Setup:
    """Each change builds a game with that preset, so the rules refuse an impossible position."""

    def __init__(self, position: Position) -> None:
        game = position.game
        self._graph = game.graph
        self.marks: list[Mark] = list(range(1, min(game.colours or 0, MOST_COLOURS) + 1))
        if game.colours is None:
            self.marks = list(game.players)
        elif game.plays_on == "vertices and pairs":
            self.marks.append(game.players[1])
        self.mark = self.marks[0] if self.marks else None
        self.game: Game = game
        self.change(preset=dict(position.marks.items()), first=position.turn)

    @staticmethod
    def suits(game: Game) -> bool:
        return {"preset", "first"} <= game.keywords().keys()

    def change(self, **options: Any) -> None:
        self.game = type(self.game)(self._graph, **{**self.game.options, **options})

    def toggle(self, cell: Cell) -> None:
        """Put the chosen mark on a cell, or take it off if it is there."""
        cell = self.game.edge(*cell) if self.game.is_pair(cell) else cell
        preset = dict(self.game.preset)
        if preset.pop(cell, None) != self.mark:
            preset[cell] = self.mark
        try:
            self.change(preset=preset)
        except ValueError as error:
            raise ValueError(str(error).removeprefix("preset: ")) from None

    def scene(self) -> Scene:
        # The first game's graph object, so that the board is patched and not drawn again.
        return replace(self.game.scene(self.game.start), graph=self._graph)

    def view(self) -> dict[str, Any]:
        return {
            "marks": [mark if isinstance(mark, str) else f"Colour {mark}" for mark in self.marks],
            "players": list(self.game.players),
            "first": self.game.first,
        }
