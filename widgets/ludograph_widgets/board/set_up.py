"""Set-up mode: place any marks, and choose who moves."""

from dataclasses import replace
from typing import Any

from ludograph.core import Cell, Game, Mark, Position, Scene
from ludograph.core.arguments import one_of

from .protocol import SetupView

MOST_COLOURS = 99


class Setup:
    """Each change builds a game with that preset, so the rules refuse an impossible position."""

    def __init__(self, position: Position) -> None:
        game = position.game
        self._graph = game.graph
        colours = range(1, min(game.colours or 0, MOST_COLOURS) + 1)
        self._marks: dict[str, Mark] = {f"Colour {colour}": colour for colour in colours}
        if game.colours is None or game.plays_on == "vertices and pairs":
            owners = game.players if game.colours is None else game.players[1:]
            self._marks |= {player: player for player in owners}
        self.mark = next(iter(self._marks.values()), None)
        self.game: Game = game
        self.change(preset=dict(position.marks.items()), first=position.turn)

    @staticmethod
    def suits(game: Game) -> bool:
        return {"preset", "first"} <= game.keywords().keys()

    def pick(self, label: str) -> None:
        self.mark = self._marks[one_of("the mark", label, (*self._marks,))]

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

    def view(self) -> SetupView:
        return {"marks": [*self._marks], "players": [*self.game.players], "first": self.game.first}
