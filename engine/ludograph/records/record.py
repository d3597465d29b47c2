"""A game together with the moves played in it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from ..core import Game, IllegalMove, Move, Position, Strategy
from ..core.line import Line
from ..core.text import decode
from . import saved_format
from .saved_format import GraphCheck


class RecordError(ValueError):
    """A game that cannot be saved or loaded. The message names the cause.

    Examples
    --------
    >>> try:
    ...     lg.Record.from_json("{}")
    ... except lg.RecordError as error:
    ...     print(error)
    this is not a saved game...
    """


class Record:
    """A game and its history, which can be saved as JSON.

    ``position`` is where the moves lead, and ``positions`` lists each step on the way.

    Parameters
    ----------
    game
        The game, with its graph and options.
    moves
        The moves from its start. They are replayed, so an illegal one raises ``IllegalMove``.

    Examples
    --------
    >>> record = lg.Record(lg.TotalDomination(nx.cycle_graph(4)), [lg.Move(vertex=0)])
    >>> record.position.turn
    'Staller'
    >>> lg.Record.from_json(record.to_json()) == record
    True
    """

    def __init__(self, game: Game, moves: Iterable[Move] = ()) -> None:
        self.game = game
        self.moves = tuple(moves)
        self.position, checked = game.start, 0
        if self.moves and game.move_index:
            index = game.move_index(game.start)
            for move in takewhile(index.allows, self.moves):
                index.play(move)
            checked = index.length()
            self.position = index.position_after(checked)
        # The rules themselves judge whatever is left, and word the objection.
        for number, move in enumerate(self.moves[checked:], checked + 1):
            try:
                self.position = self.position.after(move)
            except IllegalMove as error:
                raise IllegalMove(f"move {number} is illegal: {error}") from None

    @classmethod
    def reaching(cls, position: Position) -> Record:
        """A record that ends at a position whose history is unknown.

        The position's marks become the preset of a new game.
        """
        game = position.game
        if position == game.start:
            return cls(game)
        # Part-way through a biased turn, the turn's own marks are replayed as moves.
        marks = list(position.marks.items())
        earlier = len(marks) - (game.bias[position.turn] - position.left)
        moves = [position.move_to(c, None if isinstance(m, str) else m) for c, m in marks[earlier:]]
        options = {**game.options, "preset": dict(marks[:earlier])}
        if position.turn != game.first:
            options["first"] = position.turn
        if position.skips and game.max_skips is not None:
            options["max_skips"] = game.max_skips - position.skips
        if options.keys() - game.keywords().keys():
            raise RecordError(f"{type(game).__name__} needs the options 'preset' and 'first'")
        return cls(type(game)(game.graph, **options), moves)

    @property
    def positions(self) -> list[Position]:
        """The start, and the position after each move."""
        line = Line(self.game.start)
        for move in self.moves:
            line.play(move)
        return line.positions

    def after(self, *moves: Move) -> Record:
        return Record(self.game, self.moves + moves)

    def to_json(self) -> str:
        """The saved game, on one line."""
        try:
            return json.dumps(saved_format.encode(self.game, self.moves), allow_nan=False)
        except ValueError as error:
            raise RecordError(str(error)) from None

    @classmethod
    def from_json(cls, text: str | bytes) -> Record:
        """Load a saved game. Raises ``RecordError`` with the cause."""
        return cls.from_data(parsed_json(text))

    @classmethod
    def from_data(cls, data: Any, check_graph: GraphCheck = None) -> Record:
        """Load a saved game from parsed JSON. ``check_graph`` may refuse it before any replay."""
        try:
            return cls(*saved_format.decode(data, check_graph))
        except ValueError as error:
            raise RecordError(str(error)) from None
        except RecursionError:
            raise RecordError("the saved game is nested too deeply") from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and (self.game, self.moves) == (other.game, other.moves)

    def __hash__(self) -> int:
        return hash((self.game, self.moves))

    def __repr__(self) -> str:
        return f"<Record of {len(self.moves)} moves of {self.game!r}>"


def parsed_json(text: str | bytes) -> Any:
    try:
        text = text if isinstance(text, str) else decode(text).announce("")
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise RecordError(f"the text is not valid JSON: {error}") from None


def record_of(subject: Game | Position | Record) -> Record:
    if isinstance(subject, Record):
        return subject
    if isinstance(subject, Position):
        return Record.reaching(subject)
    if not isinstance(subject, Game):
        raise TypeError(f"expected a game, a position or a record, not {type(subject).__name__}")
    return Record(subject)


def memory_after(record: Record, strategy: Strategy) -> Any:
    """What a strategy remembers once it has watched a record's moves."""
    memory = strategy.begin(record.game.start)
    for position, move in zip(record.positions, record.moves, strict=False):
        memory = strategy.remember(memory, position, move)
    return memory
