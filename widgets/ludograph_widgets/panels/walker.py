"""Walk through a proof by cases: choose the opponent's reply, and see the strategy's answer."""

from functools import partial
from typing import Any

from ludograph import Game, Move, Position, Record, Strategy, verify
from ludograph.core.arguments import one_of
from ludograph.core.move_index import DistinctMoves
from ludograph.core.symmetry import Shapes
from ludograph.records.record import record_of
from ludograph.records.saved_format import decode_move, encode_move

from ..board.sitting import Sitting, seat_of
from ..board.widget import Board, Overlay
from ..board.work import Work, essence
from .parts import Panel, Slot, button, callout, prose, reporting, row

CHECK_SECONDS = 20.0


class Walker(Panel):
    """A case is closed once the strategy has won it, or all the cases under it are closed."""

    def __init__(
        self, record: Record, player: str, strategy: Strategy, overlay: Overlay | None
    ) -> None:
        self._player, self._strategy = one_of("player", player, record.game.players), strategy
        self._sitting = Sitting(record, {player: seat_of(strategy)}, hints=False, seed=0)
        self._shapes, self._start = Shapes(), record.position
        self.closed: set[int] = set()
        self._verified: set[int] = set()
        self._lines: dict[int, list[Move]] = {}
        """The moves to each case that was visited: its number means nothing in another kernel."""
        self.board = Board(self._sitting, overlay)
        self._heading, self._cases, self._outcome = prose(), Slot(), prose()
        super().__init__([self.board, self._heading, self._cases, self._outcome])
        self._sitting.listeners.append(self._update)
        self._update()
        about = essence(record), player, type(strategy).__name__
        self._work = Work(self, "proof", about, self._state, self._restore)
        self.board.on_change = self._save

    def _save(self) -> None:
        self._work.save(done=self._is_closed(self._start))

    def _state(self) -> Any:
        def lines(cases: set[int]) -> list[Any]:
            return [
                list(map(encode_move, self._lines[n])) for n in sorted(cases & set(self._lines))
            ]

        if (board := self.board.state()) is None:
            return None
        return {"board": board, "closed": lines(self.closed), "verified": lines(self._verified)}

    def _restore(self, state: Any) -> None:
        for cases, lines in (self.closed, state["closed"]), (self._verified, state["verified"]):
            for line in lines:
                record = Record(self._sitting.game, list(map(decode_move, line)))
                cases.add(number := self._shapes.number(record.position))
                self._lines[number] = list(record.moves)
        self.board.restore(state["board"])

    def _positions(self) -> list[Position]:
        steps = self._sitting.history[self._sitting.opening : self._sitting.cursor + 1]
        return [step.position for step in steps] or [self._sitting.position]

    def _is_closed(self, position: Position) -> bool:
        return self._shapes.number(position) in self.closed

    def _close_upwards(self) -> None:
        below = False
        for position in reversed(self._positions()):
            if position.over:
                below = position.winner == self._player
            elif position.turn != self._player:
                below = self.closed.issuperset(self._shapes.cases(position))
            if below := below or self._is_closed(position):
                self.closed.add(self._shapes.number(position))

    def _update(self) -> None:
        self._outcome.value = ""
        position = self._sitting.position
        self._lines[self._shapes.number(position)] = self._sitting.moves[: self._sitting.cursor]
        if position.turn == self._player and not position.over:
            self._cases.hold()
            return
        cases = self._shapes.cases(position)
        if not self._verified.isdisjoint(map(self._shapes.number, self._positions())):
            self.closed.update([self._shapes.number(position), *cases])
        self._close_upwards()
        choices = [
            button(self._label(number, moves), partial(self._choose, moves[0]))
            for number, moves in cases.items()
        ]
        here, whole = self._is_closed(position), self._is_closed(self._positions()[0])
        steering = []
        if not (here or position.over):
            steering.append(button("Let the machine check these cases", self._check))
        if (here or position.over) and not whole:
            steering.append(button("Back to an open case", self._back))
        self._cases.hold(row(*choices), row(*steering))
        if whole:
            words = f"Every case is closed: {self._player} wins whatever the replies."
        elif here:
            words = "This case is closed."
        elif position.over:
            words = f"The strategy did not win this game, so it is not a proof for {self._player}."
        else:
            still_open = len(cases.keys() - self.closed)
            words = (
                f"{position.turn}'s replies, up to symmetry: {len(cases)}, "
                f"with {still_open} still open (○). Pick one, here or on the board."
            )
        self._heading.value = callout(words, (here or whole) or (False if position.over else None))

    def _label(self, number: int, moves: list[Move]) -> str:
        count = DistinctMoves(self._sitting.position).count(moves)
        alike = f" (+{count - 1} alike)" if count > 1 else ""
        state = "✓" if number in self.closed else "○"
        return f"{state} {self._sitting.game.describe(moves[0])}{alike}"

    def _choose(self, move: Move) -> None:
        self._sitting.play(move)
        self.board.handle({})

    def _back(self) -> None:
        for back, position in enumerate(reversed(self._positions())):
            if back and position.turn != self._player and not self._is_closed(position):
                self._sitting.go_to(self._sitting.cursor - back)
                break
        self.board.handle({})

    def _check(self) -> None:
        with reporting(self._outcome):
            record = self._sitting.record
            verdict = verify(record, self._player, self._strategy, seconds=CHECK_SECONDS)
            if verdict.refutation is None:
                self._verified.add(self._shapes.number(record.position))
                self._update()
                self._save()
                words = f"The strategy wins in all {verdict.positions:,} positions from here."
            else:
                line = map(record.game.describe, verdict.refutation.moves[len(record.moves) :])
                words = f"The strategy can lose from here: {'; '.join(line)}. {verdict.reason}"
            self._outcome.value = callout(words, bool(verdict))


def walk(
    game: Game | Position | Record, player: str, strategy: Strategy, overlay: Overlay | None = None
) -> Panel:
    """Walk through a proof by cases: try every reply to a strategy, until none is left open.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    player
        The name of the player who follows the strategy.
    strategy
        An instance of a subclass of ``Strategy``.
    overlay
        A function from a position to a ``Scene``, which is drawn in place of the game's own.

    Examples
    --------
    >>> square = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> panel = lw.walk(square, "Dominator", lg.Pairing([(0, 2), (1, 3)]))
    """
    return Walker(record_of(game), player, strategy, overlay)
