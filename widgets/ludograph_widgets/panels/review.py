"""A game reviewed move by move."""

from functools import partial

from ludograph import Perfect, Record, Value
from ludograph.course.review import Judgement, explain, judge_moves, turning_point
from ludograph.records.record import record_of

from ..board.sitting import Sitting
from ..board.widget import Board
from ..board.work import Work, essence
from ..drawing.captions import counted
from ..markup import html
from .parts import Panel, Slot, button, callout, prose, row

SECONDS = 4.0
MAX_MOVES = 200


def _short(value: Value) -> str:
    if not value.decided:
        return "not proven"
    margin = f" +{abs(value.score)}" if value.scored and value.exact and value.score else ""
    return f"{value.winner or 'tie'}{margin}"


class Review(Panel):
    def __init__(self, record: Record, home: str | None) -> None:
        self.board = Board(Sitting(record, {}), replaying=True, home=home)
        self._sitting = self.board.sitting
        self.judgements: list[Judgement] = []
        self._reviewed: Record | None = None
        self._trying = False
        self._summary, self._moves, self._detail = prose(), Slot(), prose()
        self._actions, self._retry = Slot(), Slot()
        parts = self._summary, self._moves, self._actions, self.board, self._detail, self._retry
        super().__init__(parts)
        self._sitting.listeners.append(self._follow)
        self._follow()
        self.board.refresh()
        work = Work(self, "review", essence(record), self.board.state, self.board.restore)
        # Only the game under review is kept, and not a try.
        self.board.on_change = lambda: None if self._trying else work.save()

    def _line(self) -> Record:
        return Record(self._sitting.game, self._sitting.moves)

    def _follow(self) -> None:
        """Review a new game or a longer one. A move that leaves the game is only a try."""
        sitting, line, old = self._sitting, self._line(), self._reviewed
        same_game = old is not None and sitting.game is old.game
        if self._trying and same_game:
            return
        self._set_trying(False)
        if line != old:
            before = old.moves[: sitting.cursor - 1] if old and same_game else None
            played = sitting.cursor == len(line.moves) > 0 and line.moves[:-1] == before
            if played and sitting.cursor <= len(self.judgements):
                self._begin_try(sitting.cursor, f"This leaves the game at move {sitting.cursor}.")
                return
            self._review()
            if not played and (turning := turning_point(self.judgements)):
                sitting.go_to(turning.number)
                return
        self._explain()

    def _set_trying(self, trying: bool) -> None:
        if self._trying and not trying:
            self._sitting.seats = dict.fromkeys(self._sitting.seats)
        self._trying = trying

    def _search_longer(self) -> None:
        self._show(self._sitting.cursor)
        self._review()
        self._explain()

    def _review(self) -> None:
        self._reviewed = self._line()
        too_long = len(self._reviewed.moves) > MAX_MOVES
        self._summary.value = callout("Reviewing…")
        self.judgements = [] if too_long else judge_moves(self._reviewed, SECONDS)
        self._moves.hold(row(*map(self._chip, self.judgements)).add_class("lg-chips"))
        unproven = sum(not (each.optimal or each.mistake) for each in self.judgements)
        self._actions.hold(
            *([row(button("Search longer", self._search_longer))] if unproven else [])
        )
        words = (
            f"A review is limited to {MAX_MOVES} moves." if too_long else self._overview(unproven)
        )
        self._summary.value = callout(words)

    def _overview(self, unproven: int) -> str:
        if not self.judgements:
            return "Play some moves, or load a game under Tools."
        mistakes = [each.position.turn for each in self.judgements if each.mistake]
        counts = ", ".join(f"{p} {mistakes.count(p)}" for p in self._sitting.game.players)
        words = f"Mistakes (✗): {counts}."
        if turning := turning_point(self.judgements):
            words += f" Move {turning.number} threw the game away."
        if unproven:
            words += f" Not judged, as the search did not finish (?): {counted(unproven, 'move')}."
        return words + " Each button is a move, with who wins after it."

    def _chip(self, judgement: Judgement) -> object:
        sign = "✗" if judgement.mistake else "" if judgement.optimal else "?"
        label = f"{judgement.number}{sign} → {_short(judgement.after)}"
        chip = button(label, partial(self._show, judgement.number))
        chip.tooltip = f"{judgement.position.turn}: {self._sitting.game.describe(judgement.move)}"
        if judgement.after.decided and (winner := judgement.after.winner):
            chip.add_class(f"lg-side{self._sitting.game.players.index(winner)}")
        return chip.add_class("lg-mistake") if judgement.mistake else chip

    def _show(self, number: int) -> None:
        assert self._reviewed is not None
        self._set_trying(False)
        self._sitting.load(self._reviewed, number)
        self.board.handle({})

    def _explain(self) -> None:
        cursor = self._sitting.cursor
        self._retry.hold()
        self._detail.value = ""
        if 0 < cursor <= len(self.judgements):
            judgement = self.judgements[cursor - 1]
            self._detail.value = html("panels.judgement", explain(judgement), judgement.mistake)
            self._retry.hold(
                row(button("Try again from here", partial(self._try_again, judgement)))
            )

    def _try_again(self, judgement: Judgement) -> None:
        sitting, mover = self._sitting, judgement.position.turn
        task = "Find a better move" if judgement.mistake else "Try another move"
        self._begin_try(judgement.number, f"{task} for {mover}. The machine takes the other side.")
        sitting.seats[sitting.game.opponent(mover)] = Perfect()
        sitting.go_to(judgement.number - 1)
        sitting.play_on()
        self.board.handle({})

    def _begin_try(self, number: int, words: str) -> None:
        self._set_trying(True)
        self._detail.value = callout(words)
        self._retry.hold(row(button("Back to the review", partial(self._show, number))))


def review(record: Record | Board, *, follow_links: bool = False) -> Panel:
    """Show who wins after each move of a game, its mistakes, and what was better.

    Parameters
    ----------
    record
        The game, as a record or as the board that it was played on.
    follow_links
        Whether a game in the page's address replaces ``record``.

    Examples
    --------
    >>> record = lg.simulate(lg.TotalDomination(nx.cycle_graph(4)), seed=1).records[0]
    >>> panel = lw.review(record)
    """
    played = record.record if isinstance(record, Board) else record_of(record)
    return Review(played, "review" if follow_links else None)
