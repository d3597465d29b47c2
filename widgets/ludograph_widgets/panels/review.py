"""A game reviewed move by move."""

from functools import partial

import ipywidgets as widgets

from ludograph import Perfect, Record, Value
from ludograph.course.review import (
    MAX_MOVES,
    SECONDS,
    Judgement,
    explain,
    judge_moves,
    never_had_a_chance,
    overview,
    telling_move,
)
from ludograph.records.record import record_of

from ..board.sitting import Sitting
from ..board.stores import store
from ..board.widget import Board
from ..board.work import Work, essence
from ..markup import html
from .parts import Panel, Slot, button, callout, prose, row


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
        self._trying = self._heard = False
        self._task, self._tried_by = "", ""
        self._summary, self._moves, self._detail = prose(), Slot(), prose()
        self._actions, self._retry = Slot(), Slot()
        words = widgets.VBox([self._detail, self._retry])
        stage = row(words, self.board).add_class("lg-beside")
        super().__init__([self._summary, self._moves, self._actions, stage])
        self.add_class("lg-review")
        self._sitting.listeners.append(self._follow)
        self._follow()
        self.board.refresh()
        work = Work(self, "review", essence(record), self.board.state, self.board.restore)
        # Only the game under review is kept, and not a try.
        self.board.on_change = lambda: None if self._trying else work.save()
        if home:
            # Only the page knows whether a link or a kept game replaces this one.
            self.add_class("lg-waiting")
            self.board.on_msg(self._heard_from_page)
            store().listeners.append(self._stop_waiting)

    def _stop_waiting(self) -> None:
        """The board speaks of a link, and the store of a kept game, in either order."""
        if self._heard and store().arrived:
            self.remove_class("lg-waiting")

    def _heard_from_page(self, _board: Board, message: object, _buffers: object) -> None:
        self._heard = True
        self._stop_waiting()
        opening = isinstance(message, dict) and message.get("do") == "open_link"
        if opening and (complaint := self._sitting.complaint):
            words = f"Your game was not opened, and the one below is another. {complaint}"
            self._summary.value = callout(words, False)

    def _line(self) -> Record:
        return Record(self._sitting.game, self._sitting.moves)

    def _follow(self) -> None:
        """Review a new game or a longer one. A move that leaves the game is only a try."""
        sitting, line, old = self._sitting, self._line(), self._reviewed
        same_game = old is not None and sitting.game is old.game
        if self._trying and same_game:
            self._show_try()
            return
        self._set_trying(False)
        if line != old:
            before = old.moves[: sitting.cursor - 1] if old and same_game else None
            played = sitting.cursor == len(line.moves) > 0 and line.moves[:-1] == before
            if played and sitting.cursor <= len(self.judgements):
                number, mover = sitting.cursor, sitting.history[-2].position.turn
                self._begin_try(number, mover, f"This leaves the game at move {number}.")
                return
            self._review()
            if not played and (telling := telling_move(self.judgements)):
                sitting.go_to(telling.number)
                return
        self._explain()

    def _set_trying(self, trying: bool) -> None:
        if self._trying and not trying:
            self._sitting.seats = dict.fromkeys(self._sitting.seats)
        self._trying = trying

    def _search_longer(self) -> None:
        self._show(self._sitting.cursor)
        self._review()
        telling = telling_move(self.judgements)
        self._show(telling.number if telling else self._sitting.cursor)

    def _review(self) -> None:
        self._reviewed = self._line()
        too_long = len(self._reviewed.moves) > MAX_MOVES
        # The search takes seconds, during which nothing of the game before may show.
        self._summary.value, self._detail.value = callout("Reviewing…"), ""
        for slot in (self._moves, self._actions, self._retry):
            slot.hold()
        self.board.refresh()
        self.remove_class("lg-waiting")
        self.judgements = [] if too_long else judge_moves(self._reviewed, SECONDS)
        self._moves.hold(row(*map(self._chip, self.judgements)).add_class("lg-chips"))
        actions = []
        if not all(each.judged for each in self.judgements):
            actions.append(button("Search longer", self._search_longer))
        if loser := never_had_a_chance(self.judgements):
            winner = self._sitting.game.opponent(loser)
            try_winning = partial(self._play_from, 1, winner, f"Find the win for {winner}.")
            actions.append(button(f"Play it as {winner}", try_winning))
        self._actions.hold(row(*actions))
        if self.judgements:
            words = f"{overview(self.judgements)} Each button is a move, with who wins after it."
        elif too_long:
            words = f"A review is limited to {MAX_MOVES} moves."
        else:
            words = "Play some moves, or load a game under Tools."
        self._summary.value = callout(words)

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
        mover = judgement.position.turn
        task = "Find a better move" if judgement.mistake else "Try another move"
        self._play_from(judgement.number, mover, f"{task} for {mover}.")

    def _play_from(self, number: int, player: str, task: str) -> None:
        assert self._reviewed is not None
        sitting = self._sitting
        self._begin_try(number, player, f"{task} The machine takes the other side.")
        sitting.seats |= {player: None, sitting.game.opponent(player): Perfect()}
        sitting.load(self._reviewed, number - 1)
        sitting.play_on()
        self.board.handle({})

    def _begin_try(self, number: int, player: str, words: str) -> None:
        self._set_trying(True)
        self._task, self._tried_by = words, player
        self._show_try()
        self._retry.hold(row(button("Back to the review", partial(self._show, number))))

    def _show_try(self) -> None:
        position, player = self._sitting.position, self._tried_by
        if not position.over:
            self._detail.value = callout(self._task)
        elif position.winner is None:
            self._detail.value = callout("This try ends in a tie.")
        else:
            won = position.winner == player
            self._detail.value = callout(
                f"You {'won' if won else 'lost'} this try, as {player}.", won
            )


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
