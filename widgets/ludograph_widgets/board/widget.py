"""The clickable board: a sitting, shown on a picture."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

from ludograph import SKIP, Game, Move, Perfect, Position, RandomMoves, Record, Scene, Strategy
from ludograph.certificates import ValueCertificate
from ludograph.core import Cell, Vertex
from ludograph.core.arguments import one_of
from ludograph.core.game import sample_move
from ludograph.records.record import record_of
from ludograph.records.saved_format import decode_move, encode_move

from ..drawing.geometry import check_drawable
from ..drawing.hints import Hint, hints_of
from ..drawing.palette import SWATCHES, ink
from . import narration
from .faults import complaint_of, failure
from .page import script
from .picture import Picture
from .protocol import BoardMessage, BoardState, BoardView, Reply, SeatView
from .scheduler import SLICE_SECONDS, Worker, lock
from .set_up import Setup
from .sitting import STOCK_SEATS, Seat, Sitting, seat_of
from .tools import Tools
from .work import Work, essence

Overlay = Callable[[Position], Scene]
REPLY_DELAY = 0.3
"""Long enough to see one's own move before the reply."""
SELF_PLAY_DELAY = 0.7
REPAINT_SECONDS = 0.2
"""How often a running search shows its progress: on a large board, painting takes its time."""
_FEW_VERTICES = 12


class Board(Picture, BoardState):
    """A game to click through, as ``play`` and ``replay`` return it.

    End a cell with it to show it. Later cells can read what has been played: ``position`` is the
    position shown, and ``record`` is the game up to there, to save, review or export.

    Examples
    --------
    >>> board = lw.play(lg.VertexColouring(nx.path_graph(3), colours=2), opponent="person")
    >>> board.handle({"do": "cell", "id": "v1", "colour": 2})  # what a click sends
    >>> board.position.turn, len(board.record.moves)
    ('Bob', 1)
    """

    _esm = script("board.js")
    accepts = BoardMessage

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
        self.tools = Tools(sitting, home)
        self._worker = Worker(self._busy, self._work)
        self._moved_at: float | None = None
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever the board's ``state`` may have changed."""
        sitting.listeners.append(self._position_changed)
        self.refresh()

    @property
    def position(self) -> Position:
        """The position shown."""
        return self.sitting.position

    @property
    def record(self) -> Record:
        """The game up to the position shown."""
        return self.sitting.record

    def keep(self, about: Any = None) -> "Board":
        """Save the play on this board, as a piece of the learner's work, and bring back any."""
        seats = [type(seat).__name__ for seat in self.sitting.seats.values()]
        line = Record(self.sitting.game, self.sitting.moves)
        about = about or (essence(line), seats, self._replaying, self.sitting.hints_allowed)
        self.on_change = Work(self, "board", about, self.state, self.restore).save
        return self

    def state(self) -> dict[str, Any] | None:
        """The play so far, as JSON. None if its vertices' names cannot be written so."""
        sitting, setup = self.sitting, self.tools.setup
        # A dashboard's board begins with whichever game its menus show.
        other = sitting.game is not self._own_game or self.tools.home
        with suppress(ValueError):
            return {
                "game": self.tools.saved_game() if other else None,
                "moves": list(map(encode_move, sitting.moves)),
                "cursor": sitting.cursor,
                "seats": [self._seat_menu(player)["chosen"] for player in sitting.seats],
                "setup": Record(setup.game).to_json() if setup else None,
            }
        return None

    def restore(self, state: Any) -> None:
        """Go back to a ``state``. The machine then waits, so that it stands as it was left."""

        def game_in(text: str) -> Game:
            return Record.from_data(json.loads(text), check_drawable).game

        foreign = state["game"] is not None and self.tools.may_change_game
        game = game_in(state["game"]) if foreign else self._own_game
        self.tools.load(Record(game, list(map(decode_move, state["moves"]))), state["cursor"])
        for player, choice in zip(game.players, state["seats"], strict=True):
            if choice != self._seat_menu(player)["chosen"]:
                self._seat(player, choice)
        self.sitting.waiting = True
        if state["setup"] and self.tools.may_change_game:
            self.tools.setup = Setup(game_in(state["setup"]).start)
        self.refresh()

    def handle(self, message: dict[str, Any]) -> None:
        """Act on a message from the page, or say on the board why not. ``{}`` only repaints."""
        idle_heartbeat = message == {"do": "watching"} and self._worker.watched
        self._worker.heard_from_page()
        if not idle_heartbeat:
            try:
                super().handle({"do": "watching"} if message == {} else message)
            except Exception as error:  # the rules may be a student's
                self.sitting.complaint = complaint_of(error)
            self._refresh_or_complain()

    def _refresh_or_complain(self) -> None:
        try:
            self.refresh()
        except Exception as error:
            self.view = {**self.view, "complaint": failure("Showing this", error), "busy": False}

    def _obey(self, message: BoardMessage) -> None:
        sitting = self.sitting
        match message["do"]:
            case "cell":
                self.colour = message.get("colour", self.colour)
                self._click(message["id"])
            case "colour":
                self.colour = message["colour"]
            case "skip":
                sitting.play(SKIP)
            case "restart" if self._replaying:
                sitting.go_to(0)
            case "restart":
                sitting.restart()
            case "undo":
                sitting.undo()
            case "redo":
                sitting.redo()
            case "play_on":
                sitting.play_on()
            case "ask_hint":
                sitting.ask_hint()
            case "go_to":
                sitting.go_to(message["cursor"])
            case "always_hint":
                sitting.always_hint = not sitting.always_hint
            case "verdict":
                sitting.verdict_asked = not sitting.verdict_asked
            case "seat":
                self._seat(message["player"], message["choice"])
            case "watching":
                pass
            case _:
                self._first_end, sitting.complaint = None, ""
                self._answer(self.tools.obey(message, self.current_scene))

    def _answer(self, reply: Reply | None) -> None:
        if reply:
            self.send(reply, [reply.pop("data")] if "data" in reply else None)

    def _seat(self, player: str, choice: int) -> None:
        choices = self._seat_choices(one_of("a player", player, self.sitting.game.players))
        if not self._fixed_seats and 0 <= choice < len(choices):
            self.sitting.seat(player, choices[choice])

    def _busy(self) -> bool:
        working = self.sitting.busy or self.tools.certifying.job is not None
        return working and self.comm is not None and self.tools.setup is None

    def refresh(self) -> None:
        """Show the sitting as it is now, and start any work that it needs."""
        with lock:
            self._paint()
            self.on_change()
            delay = SELF_PLAY_DELAY if all(self.sitting.seats.values()) else REPLY_DELAY
            # Counted from the move, so that impatient clicks do not put the reply off.
            self._moved_at = self._moved_at or time.monotonic()
            delay -= time.monotonic() - self._moved_at
            self._worker.wake(delay if self.sitting.machines_turn else 0)

    def _certify(self) -> None:
        try:
            self._answer(self.tools.work(SLICE_SECONDS))
        except Exception as error:
            self.sitting.complaint = complaint_of(error)
        if self.tools.certifying.job is None:
            self._refresh_or_complain()
        elif time.monotonic() - self._painted_at > REPAINT_SECONDS:
            self._paint()

    def _work(self) -> None:
        sitting, before = self.sitting, self.position
        if self.tools.certifying.job and not sitting.machines_turn:
            self._certify()
            return
        try:
            sitting.work(SLICE_SECONDS)
        except Exception as error:  # the rules may be a student's: say so, and stop searching
            sitting.complaint = failure("The search", error)
            sitting.stalled = True
            sitting.hint_asked = sitting.always_hint = sitting.verdict_asked = False
        if sitting.position is not before or sitting.stalled:
            self._refresh_or_complain()
        elif not sitting.machines_turn:
            stale = time.monotonic() - self._painted_at > REPAINT_SECONDS
            if stale or not sitting.busy:
                self._paint()

    def _click(self, name: str) -> None:
        sitting, setup, cell = self.sitting, self.tools.setup, self.cell_named(name)
        sitting.complaint, self.tools.guessed_file = "", b""  # reading again would undo the move
        is_vertex = name[0] == "v"
        if is_vertex and self._joins_vertices():
            first, self._first_end = self._first_end, cell if self._first_end is None else None
            if first in (None, cell):
                return
            cell, is_vertex = (first, cell), False
        if setup:
            setup.toggle(cell)
        else:
            colour = self.colour if sample_move(self.position).colour is not None else None
            sitting.play(Move(cell, None, colour) if is_vertex else Move(None, cell, colour))

    def _position_changed(self) -> None:
        self._first_end = self._moved_at = None

    def _joins_vertices(self) -> bool:
        pairs = self.sitting.game.plays_on == "vertices and pairs"
        if self.tools.setup:
            return pairs and isinstance(self.tools.setup.mark, str)
        return pairs and self.sitting.persons_turn and sample_move(self.position).edge is not None

    def _seat_choices(self, player: str) -> list[Seat]:
        own = self._strategies.get(player) if self.sitting.game is self._own_game else None
        own = self.tools.certifying.strategy_for(self.sitting.game, player) or own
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
        sitting, game, position = self.sitting, self.sitting.game, self.position
        hints, hint_words = self._hints()
        skip = hints.get(None, Hint(""))
        advice = sitting.history[sitting.cursor].advice
        last_cells = [advice.move.cell] if advice and advice.move != SKIP else []
        chosen = [] if self._first_end is None else [self._first_end]
        # With few vertices every pair is drawn once, unseen, so that a new edge is only a patch.
        builds = game.plays_on == "vertices and pairs" and len(game.vertices) <= _FEW_VERTICES
        spare = combinations(game.vertices, 2) if builds else ()
        last, reason = narration.last_move(sitting)
        mover = position.winner if position.over else position.turn
        own_ink = game.look(mover).ink if mover is not None and game.colours is None else 0
        asked = [sitting.hint_asked, sitting.always_hint, sitting.verdict_asked]
        with self.hold_sync():
            view: BoardView = {
                **self._patch(self.current_scene(), hints, spare, last=last_cells, chosen=chosen),
                **self.tools.view(),
                "clickable": "edges" if game.plays_on == "edges" else "vertices",
                "summary": game.summary,
                "status": narration.status(sitting, self._replaying),
                "prompt": self._prompt(),
                "last": last,
                "reason": reason,
                "hint": hint_words,
                "verdict": narration.verdict(sitting),
                "complaint": sitting.complaint,
                "ink": ink(own_ink)[0] if own_ink else "",
                "over": position.over,
                "busy": self._busy(),
                "colours": game.colours or 0,
                "swatches": SWATCHES[: game.colours or 0],
                "needsColour": sitting.persons_turn
                and sample_move(self.position).colour is not None,
                "canSkip": sitting.persons_turn and position.allows(SKIP),
                "skipHint": [skip.kind, skip.values],
                "cursor": sitting.cursor,
                "length": len(sitting.history) - 1,
                "paused": sitting.paused,
                "replaying": self._replaying,
                "asked": asked if sitting.hints_allowed else [],
                "seats": [] if self._fixed_seats else list(map(self._seat_menu, sitting.seats)),
            }
            if self.tools.setup:
                view["status"] = "Setting up."
                view["last"] = view["reason"] = view["verdict"] = view["ink"] = ""
            self.saved_game, self.view = self.tools.saved_game(), view
        self._painted_at = time.monotonic()

    def _prompt(self) -> str:
        if self._joins_vertices():
            return "Click two vertices." if self._first_end is None else "Click the other end."
        if self.tools.setup:
            return "Click to place a mark, and again to take it off."
        if self.sitting.paused:
            if self.sitting.cursor == len(self.sitting.history) - 1:
                return "The machine waits until you press Play on from here."
            return "The machine waits while you look back."
        if not self.sitting.persons_turn or self._replaying:
            return ""
        if (move := sample_move(self.position)) == SKIP:
            return "The only move is to skip."
        noun = "a vertex" if move.edge is None else "an edge"
        noun = "a cell" if self.scene.tiling else noun
        return f"Click {noun}." if move.colour is None else f"Pick a colour, then click {noun}."

    def _seat_menu(self, player: str) -> SeatView:
        kind = type(self.sitting.seats[player])
        options = [choice.name if choice else "Person" for choice in self._seat_choices(player)]
        chosen = STOCK_SEATS.index(kind) if kind in STOCK_SEATS else len(STOCK_SEATS)
        return {"player": player, "options": options, "chosen": chosen}


def play(
    game: Game | Position | Record | ValueCertificate,
    *,
    you: str | None = None,
    opponent: Any = "perfect",
    players: Mapping[str, Any] | None = None,
    hints: bool | str = True,
    overlay: Overlay | None = None,
    seed: int | None = None,
) -> Board:
    """A board on which you play a game by clicking, by default against perfect play.

    Parameters
    ----------
    game
        A game, or a position or a record to play on from. Or a certificate from ``lg.prove``,
        which then takes the other side, and reads its moves from its lemmas.
    you
        The side that you take, by name. By default, the player to move.
    opponent
        Who takes the other side: "perfect", "random", "person" (you again, or a friend), or a
        ``Strategy``, whose reasons are shown.
    players
        In place of ``you`` and ``opponent``, a map from a side's name to who plays it. A side
        that is left out is a person's.
    hints
        True for hints on demand, "always" for hints at every turn, or False for none. False also
        removes Who wins?, the players' menus and the tools that change the game.
    overlay
        A function from a position to the ``Scene`` to draw in place of the game's own.
    seed
        Makes the machine's random choices repeatable.

    Examples
    --------
    >>> game = lg.EdgeColouring(nx.cycle_graph(5), colours=3)
    >>> board = lw.play(game, you="Bob", opponent="random", hints="always")
    >>> board = lw.play(game, players={"Alice": "perfect", "Bob": "random"})
    """
    if isinstance(game, ValueCertificate):
        if players is None and opponent == "perfect":
            players = game.opponents(you)
        game = game.record
    record = record_of(game)
    if players is None:
        you = one_of("you", you or record.position.turn, record.game.players)
        players = {record.game.opponent(you): opponent}
    seats = {player: seat_of(choice) for player, choice in players.items()}
    return Board(Sitting(record, seats, hints, seed), overlay).keep()


def replay(record: Record, *, hints: bool | str = True, overlay: Overlay | None = None) -> Board:
    """A board that steps through a game from its start. A move made on it branches from the game.

    Parameters
    ----------
    record
        The game that was played, such as another board's ``record``.
    hints
        True for hints on demand, "always" for hints at every turn, or False for none.
    overlay
        A function from a position to the ``Scene`` to draw in place of the game's own.

    Examples
    --------
    >>> game = lg.EdgeColouring(nx.cycle_graph(5), colours=3)
    >>> board = lw.replay(lg.simulate(game, seed=1).records[0])
    >>> board.position == game.start
    True
    """
    return replay_board(record_of(record), hints, overlay).keep()


def replay_board(record: Record, hints: bool | str = True, overlay: Overlay | None = None) -> Board:
    """A replay that is not kept, for a refutation, which must always show the line that refutes."""
    sitting = Sitting(record, {}, hints)
    sitting.go_to(0)
    return Board(sitting, overlay, replaying=True)
