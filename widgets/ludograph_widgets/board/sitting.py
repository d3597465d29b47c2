"""A sitting at a board: turns, history, opponents and hints, with no widget in it."""

import os
import random
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ludograph import Advice, IllegalMove, Move, Perfect, Position, RandomMoves, Record, Strategy
from ludograph.core.arguments import one_of
from ludograph.core.recursion import run_for
from ludograph.core.strategy import decision
from ludograph.solver import Chooser

from .faults import failure

THINK_SECONDS = 1.2
"""After this long the machine moves, proven or not."""
PACE_SECONDS = 0.15
"""How long a machine with a proven move looks for a quicker win or a longer defence."""
HINT_PACE_SECONDS = 2.0
HINT_SECONDS = float(os.environ.get("LUDOGRAPH_SEARCH_SECONDS", 60))
"""A hint's search stops after this long; asking again lets it go on."""

Seat = Strategy | None
"""Who plays a side; None is a person."""
STOCK_SEATS = (type(None), Perfect, RandomMoves)


def seat_of(choice: Any) -> Seat:
    if isinstance(choice, Strategy):
        return choice
    if isinstance(choice, type) and issubclass(choice, Strategy):
        return choice()
    named = {"person": None, None: None, "perfect": Perfect(), "random": RandomMoves()}
    if not isinstance(choice, str | None) or choice not in named:
        raise ValueError(f"a player is 'person', 'perfect', 'random' or a Strategy, not {choice!r}")
    return named[choice]


@dataclass
class Step:
    """A position in the history, and how it was reached."""

    position: Position
    advice: Advice | None = None
    proven: bool | None = None
    """For a move of perfect play, whether it was proven optimal."""
    memories: dict[Strategy, Any] = field(default_factory=dict)


def _steps(record: Record) -> list[Step]:
    start, *later = record.positions
    return [Step(start), *map(Step, later, map(Advice, record.moves))]


class Thinking:
    """The search on the position shown, for the machine's move or for a hint."""

    def __init__(self, position: Position) -> None:
        self.chooser = Chooser(position)
        self._steps: Iterator[None] = self.chooser.steps()
        self.began = time.monotonic()
        self.spent = 0.0
        self.spent_on_pace = 0.0
        self.allowed = HINT_SECONDS
        self.done = False

    def run(self, seconds: float) -> None:
        pacing, began = self.chooser.analyser.finished, time.monotonic()
        self.done = run_for(self._steps, seconds)
        self.spent += (spent := time.monotonic() - began)
        self.spent_on_pace += spent * pacing

    @property
    def resting(self) -> bool:
        return self.done or self.spent >= self.allowed or self.spent_on_pace >= HINT_PACE_SECONDS


class Sitting:
    def __init__(
        self,
        record: Record,
        seats: Mapping[str, Seat],
        hints: bool | str = True,
        seed: int | None = None,
    ) -> None:
        self.game = record.game
        for player in seats:
            one_of("a player", player, self.game.players)
        self.seats: dict[str, Seat] = {player: seats.get(player) for player in self.game.players}
        self.hints_allowed = bool(one_of("hints", hints, (True, False, "always")))
        self.always_hint = hints == "always"
        self.hint_asked = self.verdict_asked = False
        self.history = _steps(record)
        self.cursor = self.opening = len(record.moves)
        self.complaint = ""
        self.stalled = False
        """Whether the side to move is a strategy that has no move to offer."""
        self.waiting = False
        """Whether the machine leaves a position as it was opened, until it is told to play on."""
        self.thinking: Thinking | None = None
        self.listeners: list[Callable[[], None]] = []
        """Called whenever the position shown changes."""
        self._dice = random.Random(seed)

    @property
    def position(self) -> Position:
        return self.history[self.cursor].position

    @property
    def moves(self) -> list[Move]:
        """The whole line, including any moves that were undone."""
        return [step.advice.move for step in self.history if step.advice]

    @property
    def record(self) -> Record:
        """The game up to the position shown."""
        return Record(self.game, self.moves[: self.cursor])

    @property
    def persons_turn(self) -> bool:
        return not self.position.over and self.seats[self.position.turn] is None

    @property
    def machines_turn(self) -> bool:
        """The machine waits while the history is being looked through."""
        return not (self.position.over or self.persons_turn or self.stalled or self.paused)

    @property
    def paused(self) -> bool:
        """Whether the machine would move here, if it were told to play on."""
        looking_back = self.cursor < len(self.history) - 1
        return (looking_back or self.waiting) and not (self.persons_turn or self.position.over)

    @property
    def shows_hint(self) -> bool:
        asked = self.always_hint or self.hint_asked
        return self.hints_allowed and asked and not (self.position.over or self.machines_turn)

    @property
    def shows_verdict(self) -> bool:
        return self.hints_allowed and self.verdict_asked and not self.position.over

    @property
    def busy(self) -> bool:
        if self.machines_turn:
            return True
        if not (self.shows_hint or self.shows_verdict):
            return False
        if self.thinking is None:
            return True
        analyser = self.thinking.chooser.analyser
        value = analyser.analysis.value
        if not self.shows_hint:
            return not (value.exact or self.thinking.resting)
        # Only a lost player's hint needs the distance to the end.
        complete = analyser.finished and value.winner != self.game.opponent(self.position.turn)
        return not (complete or self.thinking.resting)

    def play(self, move: Move) -> bool:
        """Make a person's move. If it cannot be made, ``complaint`` says why."""
        if not (self.persons_turn or self.position.over):
            self.complaint = f"It is {self.position.turn}'s turn, and the machine plays that side."
            return False
        try:
            self._make(Advice(move))
        except IllegalMove as error:
            self.complaint = f"Not allowed: {error}."
            return False
        return True

    def go_to(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), len(self.history) - 1)
        self.thinking, self.complaint = None, ""
        self.hint_asked = self.stalled = False
        for listener in self.listeners:
            listener()

    def load(self, record: Record, cursor: int | None = None, wait: bool = False) -> None:
        """Change to another line of play, or to another game."""
        if record.game is not self.game:
            seats = [s if type(s) in STOCK_SEATS else Perfect() for s in self.seats.values()]
            if record.game.players != self.game.players and any(seats) and not all(seats):
                seats.sort(key=bool, reverse=record.position.turn != record.game.players[0])
            self.game, self.opening = record.game, 0
            self.seats = dict(zip(record.game.players, seats, strict=True))
        self.history, self.waiting = _steps(record), wait
        self.opening = min(self.opening, len(record.moves))
        self.go_to(len(record.moves) if cursor is None else cursor)

    def undo(self) -> None:
        self.go_to(self._next_stop(range(self.cursor - 1, -1, -1), self.cursor - 1))

    def redo(self) -> None:
        last = len(self.history) - 1
        self.go_to(self._next_stop(range(self.cursor + 1, last + 1), last))

    def restart(self) -> None:
        self.cursor = min(self.opening, len(self.history) - 1)
        self.play_on()

    def play_on(self) -> None:
        """Drop the moves after the position shown, so that the machine carries on from it."""
        del self.history[self.cursor + 1 :]
        self.waiting = False
        self.opening = min(self.opening, self.cursor)
        self.go_to(self.cursor)

    def seat(self, player: str, seat: Seat) -> None:
        self.seats[player], self.waiting = seat, False
        self.go_to(self.cursor)

    def ask_hint(self) -> None:
        if self.thinking and self.thinking.spent >= self.thinking.allowed:
            self.thinking.allowed += HINT_SECONDS
            self.hint_asked = True
        else:
            self.hint_asked = not self.hint_asked

    def memory(self, strategy: Strategy) -> Any:
        """A strategy's memory at the position shown."""
        previous = self.history[0]
        if strategy not in previous.memories:
            previous.memories[strategy] = strategy.begin(previous.position)
        for step in self.history[1 : self.cursor + 1]:
            if strategy not in step.memories and step.advice:
                step.memories[strategy] = strategy.remember(
                    previous.memories[strategy], previous.position, step.advice.move
                )
            previous = step
        return previous.memories[strategy]

    def work(self, seconds: float) -> None:
        """Search for a moment, and make the machine's move once it is ready."""
        seat = self.seats[self.position.turn]
        if self.machines_turn and seat is not None and type(seat) is not Perfect:
            self._follow(seat)
            return
        thinking = self.thinking = self.thinking or Thinking(self.position)
        thinking.run(seconds)
        if self.machines_turn and (
            thinking.done
            or thinking.spent_on_pace >= PACE_SECONDS
            or time.monotonic() - thinking.began >= THINK_SECONDS
        ):
            # The machine's own reason would give away who wins.
            self._make(Advice(thinking.chooser.advice.move), thinking.chooser.proven)

    def _follow(self, strategy: Strategy) -> None:
        player = self.position.turn
        try:
            if advice := decision(strategy, self.position, self.memory(strategy), self._dice):
                self._make(advice)
                return
            self.complaint = f"The strategy has no move here, so {player} resigns."
        except IllegalMove as error:
            self.complaint = f"The strategy's move is illegal ({error}), so {player} resigns."
        except Exception as error:  # a student's strategy: show the fault, and keep the board alive
            self.complaint = failure("The strategy", error)
        self.stalled = True

    def _make(self, advice: Advice, proven: bool | None = None) -> None:
        step = Step(self.position.after(advice.move), advice, proven)
        _ = step.position.over  # rules that fail here must leave the board as it was
        self.history[self.cursor + 1 :], self.waiting = [step], False
        self.opening = min(self.opening, self.cursor)
        self.go_to(self.cursor + 1)

    def _next_stop(self, cursors: range, otherwise: int) -> int:
        """The first of some places in the history at which a person is to move."""
        if all(self.seats.values()):
            return next(iter(cursors), self.cursor)
        waiting = (c for c in cursors if self.seats[self.history[c].position.turn] is None)
        return next(waiting, otherwise)
