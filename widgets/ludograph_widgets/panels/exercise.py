"""Questions with feedback at once. A wrong answer meets its refutation on the board."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ludograph import Perfect
from ludograph.course.questions import FindWinningMove, Question, WhoWins, WinThisGame

from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board
from ..board.work import Work, essence
from ..drawing.captions import setting
from ..markup import html
from .parts import Panel, Slot, button, callout, prose, reporting, row


class QuestionPanel(Panel):
    def __init__(self, question: Question) -> None:
        self.stage, self.answers, self.feedback, self._solution = Slot(), Slot(), prose(), Slot()
        self.question = question
        self.named: list[str | None] = []
        """The winner that the learner last named, if any."""
        self.answer: Callable[[str | None], None] = lambda _named: None
        self.shown_board: Board | None = None
        self._work: Work | None = None
        numbered = re.fullmatch(r"(\d+)\. (.*)", question.prompt, re.DOTALL)
        number, words = numbered.groups() if numbered else ("", question.prompt)
        prompt = prose(html("panels.question", number, words), maths=True)
        super().__init__([prompt, self.stage, self.answers, self.feedback, self._solution], True)

    def tell(self, words: str, right: bool | None) -> None:
        self.feedback.value = callout(words, right)
        if (worked := self.question.solution) and not self._solution.children:
            self._solution.hold(prose(html("parts.worked_solution", worked), maths=True))
        self._save(bool(right))

    def board(self, you: str) -> Board:
        record = self.question.record
        machine = {record.game.opponent(you): Perfect()}
        self.shown_board = board = Board(Sitting(record, machine, hints=False))
        board.on_change = self._save
        self.stage.hold(board)
        return board

    def keep(self) -> Panel:
        question = self.question
        about = type(question).__name__, essence(question.record), getattr(question, "player", "")
        self._work = Work(self, "exercise", about, self._state, self._restore)
        return self

    def _save(self, done: bool = False) -> None:
        if self._work:
            self._work.save(done)

    def _state(self) -> Any:
        return {"named": self.named, "board": self.shown_board and self.shown_board.state()}

    def _restore(self, state: Any) -> None:
        for named in state["named"]:
            self.answer(named)
        if self.shown_board and state["board"]:
            self.shown_board.restore(state["board"])


def ask(question: Question) -> Panel:
    """Put a question, with feedback at once.

    A wrong answer meets its refutation on the board.

    Parameters
    ----------
    question
        A ``WhoWins``, ``FindWinningMove`` or ``WinThisGame`` from ``ludograph.course``.

    Examples
    --------
    >>> panel = lw.ask(lg.course.WhoWins(lg.TotalDomination(nx.cycle_graph(6))))
    """
    if isinstance(question, WhoWins):
        return _who_wins(question).keep()
    if isinstance(question, FindWinningMove):
        return _find_winning_move(question).keep()
    if isinstance(question, WinThisGame):
        return _win_this_game(question).keep()
    raise TypeError(f"ask needs a question from ludograph.course, not {type(question).__name__}")


def _who_wins(question: WhoWins) -> QuestionPanel:
    panel, position = QuestionPanel(question), question.position
    game = position.game
    panel.stage.hold(prose(html("parts.small", setting(position))), Picture(position))

    def answer(named: str | None) -> None:
        with reporting(panel.feedback):
            feedback, panel.named = question.judge(named), [named]
            if feedback.right:
                panel.tell(feedback.words, True)
                return
            loser = named or next(p for p in game.players if not question.judge(p).right)
            panel.board(loser)
            panel.tell(f"{feedback.words} Take {loser}'s side on the board to see why.", False)

    panel.answer = answer
    choices = [*game.players, None] if game.can_tie else game.players
    panel.answers.hold(row(*(button(p or "A tie", partial(answer, p)) for p in choices)))
    return panel


def _find_winning_move(question: FindWinningMove) -> QuestionPanel:
    panel = QuestionPanel(question)
    sitting = panel.board(question.position.turn).sitting
    given = len(question.record.moves)

    def moved() -> None:
        if sitting.cursor <= given or tuple(sitting.moves[:given]) != question.record.moves:
            panel.feedback.value = ""
        elif sitting.cursor == given + 1 or not panel.feedback.value:
            with reporting(panel.feedback):
                feedback = question.judge(sitting.moves[given])
                advice = (
                    "" if feedback.right else " Follow the game to its end to see why, or restart."
                )
                panel.tell(feedback.words + advice, feedback.right)

    sitting.listeners.append(moved)
    return panel


def _win_this_game(question: WinThisGame) -> QuestionPanel:
    panel = QuestionPanel(question)
    board = panel.board(question.player)
    sitting = board.sitting

    def go_back(count: int) -> None:
        sitting.go_to(count)
        board.refresh()

    def moved() -> None:
        panel.answers.hold()
        with reporting(panel.feedback):
            if sitting.position.over:
                feedback = question.judge(sitting.record)
                panel.tell(feedback.words, feedback.right)
                if (
                    not feedback.right
                    and (count := question.first_mistake(sitting.record)) is not None
                ):
                    panel.answers.hold(row(button("Back to that move", partial(go_back, count))))

    sitting.listeners.append(moved)
    return panel
