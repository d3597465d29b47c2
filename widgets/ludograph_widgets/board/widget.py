"""The clickable board: a sitting, shown on a picture."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

import traitlets

from ludograph import SKIP, Game, Move, Perfect, Position, RandomMoves, Record, Scene, Strategy
from ludograph.core.arguments import one_of
from ludograph.core.move import Cell, Vertex
from ludograph.records.record import record_of

from ..drawing.hints import Hint, hints_of
from . import narration
from .picture import Picture, ink_class, static
from .scheduler import SLICE_SECONDS, Worker, lock
from .sitting import STOCK_SEATS, Seat, Sitting, seat_of
from .tools import Tools

Overlay = Callable[[Position], Scene]
REPLY_DELAY = 0.3
"""Long enough to see one's own move before the reply."""
SELF_PLAY_DELAY = 0.7
REPAINT_SECONDS = 0.2
"""How often a running search shows its progress: on a large board, painting takes its time."""
_FEW_VERTICES = 12


class Board(Picture):
    """A game to click through. ``position`` and ``record`` follow what is shown."""

    _esm = static("dom.js", "drawing.js", "controls.js", "tools.js", "keeping.js", "board.js")
    saved_game = traitlets.Unicode().tag(sync=True)
    """The game without its moves, which the page keeps in case it is reloaded."""

    def __init__(
        self,
        sitting: Sitting,
        overlay: Overlay | None = None,
        *,
        replaying: bool = False,
        home: str | None = None,
    ) -> None:
        """A board with a ``home`` is its page's main one: it opens links, and loads any game."""
        super().__init__()
        self.sitting = sitting
        self.colour = 1
        """The colour that is picked on the page."""
        self._overlay = overlay
        self._replaying = replaying
        self._fixed_seats = replaying or not sitting.hints_allowed
        self._first_end: Vertex = None
        self._strategies = {p: s for p, s in sitting.seats.items() if type(s) not in STOCK_SEATS}
        self._own_game = sitting.game
        self.tools = Tools(self, home)
        self._worker = Worker(self._busy, self._work)
        self._moved_at: float | None = None
        sitting.listeners.append(self._position_changed)
        self.refresh()

    @property
    def position(self) -> Position:
        return self.sitting.position

    @property
    def record(self) -> Record:
        return self.sitting.record

    def handle(self, message: dict[str, Any]) -> None:
        idle_heartbeat = message.get("do") == "watching" and self._worker.watched
        self._worker.heard_from_page()
        if not idle_heartbeat:
            try:
                self._obey(message.get("do"), message)
            except ValueError as error:
                self.sitting.complaint = f"{str(error)[:1].upper()}{str(error)[1:]}."
            self.refresh()

    def _obey(self, action: str | None, message: dict[str, Any]) -> None:
        sitting = self.sitting
        self.colour = int(message.get("colour", self.colour))
        if action == "cell":
            self._click(message["id"], self.colour)
        elif action == "skip":
            sitting.play(SKIP)
        elif action == "restart" and self._replaying:
            sitting.go_to(0)
        elif action in ("undo", "redo", "restart", "play_on", "ask_hint"):
            getattr(sitting, action)()
        elif action == "go_to":
            sitting.go_to(int(message["cursor"]))
        elif action == "always_hint":
            sitting.always_hint = not sitting.always_hint
        elif action == "verdict":
            sitting.verdict_asked = not sitting.verdict_asked
        elif action == "seat":
            self._seat(message["player"], message["choice"])
        elif action == "restore":
            self.tools.restore(message)
            for player, choice in zip(sitting.game.players, message["seats"], strict=False):
                self._seat(player, choice)
        elif action not in ("watching", "colour", None):
            self._first_end, sitting.complaint = None, ""
            self.tools.obey(action, message)

    def _seat(self, player: str, choice: int) -> None:
        if not self._fixed_seats and choice < len(choices := self._seat_choices(player)):
            self.sitting.seat(player, choices[choice])

    def _busy(self) -> bool:
        return self.sitting.busy and self.comm is not None and self.tools.setup is None

    def refresh(self) -> None:
        """Show the sitting as it is now, and start any work that it needs."""
        with lock:
            self._paint()
            delay = SELF_PLAY_DELAY if all(self.sitting.seats.values()) else REPLY_DELAY
            # Counted from the move, so that impatient clicks do not put the reply off.
            self._moved_at = self._moved_at or time.monotonic()
            delay -= time.monotonic() - self._moved_at
            self._worker.wake(delay if self.sitting.machines_turn else 0)

    def _work(self) -> None:
        sitting = self.sitting
        before = sitting.position
        try:
            sitting.work(SLICE_SECONDS)
        except Exception as error:  # the rules may be a student's: say so, and stop searching
            sitting.complaint = f"The search failed with {type(error).__name__}: {error}"
            sitting.stalled = True
            sitting.hint_asked = sitting.always_hint = sitting.verdict_asked = False
        if sitting.position is not before:
            self.refresh()
        elif not sitting.machines_turn:
            stale = time.monotonic() - self._painted_at > REPAINT_SECONDS
            if stale or not sitting.busy:
                self._paint()

    def _click(self, name: str, colour: int | None) -> None:
        sitting, setup, cell = self.sitting, self.tools.setup, self.cell_named(name)
        sitting.complaint = ""
        if name[0] == "v" and self._joins_vertices():
            first, self._first_end = self._first_end, None
            if first is None:
                self._first_end = cell
            elif first != cell and setup:
                setup.toggle((first, cell))
            elif first != cell:
                sitting.play(Move(edge=(first, cell)))
            return
        if setup:
            setup.toggle(cell)
            return
        colour = colour if self._needs_colour() else None
        sitting.play(Move(cell, None, colour) if name[0] == "v" else Move(None, cell, colour))

    def _position_changed(self) -> None:
        self._first_end = self._moved_at = None

    def _sample_move(self) -> Move:
        """One legal move, which shows what kind of move the player makes."""
        position = self.position
        moves = () if position.over else position.game.legal_moves(position)
        return next((move for move in moves if move != SKIP), SKIP)

    def _needs_colour(self) -> bool:
        return self._sample_move().colour is not None

    def _joins_vertices(self) -> bool:
        pairs = self.sitting.game.plays_on == "vertices and pairs"
        if self.tools.setup:
            return pairs and isinstance(self.tools.setup.mark, str)
        return pairs and self.sitting.persons_turn and self._sample_move().edge is not None

    def _seat_choices(self, player: str) -> list[Seat]:
        own = self._strategies.get(player) if self.sitting.game is self._own_game else None
        return [None, Perfect(), RandomMoves(), *([own] if own else [])]

    def current_scene(self) -> Scene:
        sitting = self.sitting
        if self.tools.setup:
            return self.tools.setup.scene()
        overlay = self._overlay if sitting.game is self._own_game else None
        scene = (overlay or sitting.game.scene)(self.position)
        for seat in filter(None, sitting.seats.values()):
            if type(seat).illustrate is not Strategy.illustrate:
                scene = seat.illustrate(scene, self.position, sitting.memory(seat))
        advice = sitting.history[sitting.cursor].advice
        if advice and advice.focus and not self.position.over:
            scene = replace(scene, focus=(*scene.focus, *advice.focus))
        return scene

    def _hints(self) -> tuple[Mapping[Cell, Hint], str]:
        thinking = self.sitting.thinking
        if not self.sitting.shows_hint or thinking is None or self.tools.setup:
            return {}, ""
        hints, words = hints_of(thinking.chooser.analyser.analysis, thinking.chooser.pace)
        if thinking.resting and not thinking.chooser.analyser.finished:
            words += f" It stopped after {thinking.spent:.0f} s: press Hint to go on."
        return hints, words

    def _paint(self) -> None:
        sitting, game = self.sitting, self.sitting.game
        hints, hint_words = self._hints()
        advice = sitting.history[sitting.cursor].advice
        flags = {
            "last": [advice.move.cell] if advice and advice.move != SKIP else [],
            "chosen": [] if self._first_end is None else [self._first_end],
        }
        # With few vertices every pair is drawn once, unseen, so that a new edge is only a patch.
        builds = game.plays_on == "vertices and pairs" and len(game.vertices) <= _FEW_VERTICES
        spare = combinations(game.vertices, 2) if builds else ()
        last, reason = narration.last_move(sitting)
        self.scene = self.current_scene()
        with self.hold_sync():
            self.saved_game = self.tools.saved_game()
            self.view = {
                **self._picture(self.scene, hints, flags, spare, game.plays_on == "edges"),
                **self._controls(hints),
                "clickable": "edges" if game.plays_on == "edges" else "vertices",
                "summary": game.summary,
                "status": narration.status(sitting, self._replaying),
                "prompt": self._prompt(),
                "last": last,
                "reason": reason,
                "hint": hint_words,
                "verdict": narration.verdict(sitting),
                "complaint": sitting.complaint,
                **self.tools.view(),
            }
        self._painted_at = time.monotonic()

    def _prompt(self) -> str:
        if self._joins_vertices():
            return "Click two vertices." if self._first_end is None else "Click the other end."
        if self.tools.setup:
            return "Click to place a mark, and again to take it off."
        if self.sitting.paused:
            return "The machine waits while you look back."
        if not self.sitting.persons_turn or self._replaying:
            return ""
        if (move := self._sample_move()) == SKIP:
            return "The only move is to skip."
        noun = "a vertex" if move.edge is None else "an edge"
        return f"Click {noun}." if move.colour is None else f"Pick a colour, then click {noun}."

    def _controls(self, hints: Mapping[Cell, Hint]) -> dict[str, Any]:
        sitting, position = self.sitting, self.position
        skip = hints.get(None, Hint(""))
        mover = position.winner if position.over else position.turn
        owned = mover is not None and sitting.game.colours is None
        return {
            "ink": ink_class(sitting.game.look(mover).ink) if owned else "",
            "over": position.over,
            "busy": self._busy(),
            "colours": sitting.game.colours or 0,
            "needsColour": sitting.persons_turn and self._needs_colour(),
            "canSkip": sitting.persons_turn and position.allows(SKIP),
            "skipHint": [skip.kind, skip.values],
            "cursor": sitting.cursor,
            "length": len(sitting.history) - 1,
            "paused": sitting.paused,
            "replaying": self._replaying,
            "hints": sitting.hints_allowed,
            "asked": [sitting.hint_asked, sitting.always_hint, sitting.verdict_asked],
            "seats": [] if self._fixed_seats else list(map(self._seat_menu, sitting.seats)),
        }

    def _seat_menu(self, player: str) -> dict[str, Any]:
        kind = type(self.sitting.seats[player])
        options = [choice.name if choice else "Person" for choice in self._seat_choices(player)]
        chosen = STOCK_SEATS.index(kind) if kind in STOCK_SEATS else len(STOCK_SEATS)
        return {"player": player, "options": options, "chosen": chosen}


def play(
    game: Game | Position | Record,
    *,
    you: str | None = None,
    opponent: Any = "perfect",
    players: Mapping[str, Any] | None = None,
    hints: bool | str = True,
    overlay: Overlay | None = None,
    seed: int | None = None,
) -> Board:
    """A board on which ``you``, by default the player to move, meet an ``opponent``.

    An opponent is "perfect", "random", "person" or a ``Strategy``, whose reasons are shown.
    ``players`` seats either side by name instead, and leaves any other side to a person.
    ``hints`` is True (on demand), "always" or False. ``overlay`` draws each position in place of
    the game's own ``scene``.
    """
    record = record_of(game)
    if players is None:
        you = one_of("you", you or record.position.turn, record.game.players)
        players = {record.game.opponent(you): opponent}
    seats = {player: seat_of(choice) for player, choice in players.items()}
    return Board(Sitting(record, seats, hints, seed), overlay)


def replay(record: Record, *, hints: bool | str = True, overlay: Overlay | None = None) -> Board:
    """Step through a game from its start. Any move made on the board branches from it."""
    sitting = Sitting(record_of(record), {}, hints)
    sitting.go_to(0)
    return Board(sitting, overlay, replaying=True)
