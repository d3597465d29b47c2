"""Questions with feedback at once. A wrong answer meets its refutation on the board."""

from functools import partial

from ludograph import Perfect
from ludograph.course.questions import FindWinningMove, Question, WhoWins, WinThisGame

from ..board.picture import Picture
from ..board.widget import Board, play
from ..drawing.captions import setting
from ..markup import html
from .parts import Panel, Slot, button, callout, prose, reporting, row


class _QuestionPanel(Panel):
    def __init__(self, question: Question) -> None:
        self.stage, self.answers, self.feedback, self._solution = Slot(), Slot(), prose(), Slot()
        self.worked = question.solution
        prompt = prose(html("panels.prompt", question.prompt), maths=True)
        super().__init__([prompt, self.stage, self.answers, self.feedback, self._solution], True)

    def tell(self, words: str, right: bool | None) -> None:
        self.feedback.value = callout(words, right)
        if self.worked and not self._solution.children:
            self._solution.hold(prose(html("parts.worked_solution", self.worked), maths=True))

    def board(self, question: Question, you: str) -> Board:
        board = play(question.record, you=you, opponent=Perfect(), hints=False)
        self.stage.hold(board)
        return board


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
        return _who_wins(question)
    if isinstance(question, FindWinningMove):
        return _find_winning_move(question)
    if isinstance(question, WinThisGame):
        return _win_this_game(question)
    raise TypeError(f"ask needs a question from ludograph.course, not {type(question).__name__}")


def _who_wins(question: WhoWins) -> Panel:
    panel, position = _QuestionPanel(question), question.position
    game = position.game
    panel.stage.hold(prose(html("parts.small", setting(position))), Picture(position))

    def answer(named: str | None) -> None:
        with reporting(panel.feedback):
            feedback = question.judge(named)
            if feedback.right:
                panel.tell(feedback.words, True)
                return
            loser = named or next(p for p in game.players if not question.judge(p).right)
            panel.board(question, loser)
            panel.tell(f"{feedback.words} Take {loser}'s side on the board to see why.", False)

    choices = [*game.players, None] if game.can_tie else game.players
    panel.answers.hold(row(*(button(p or "A tie", partial(answer, p)) for p in choices)))
    return panel


def _find_winning_move(question: FindWinningMove) -> Panel:
    panel = _QuestionPanel(question)
    sitting = panel.board(question, question.position.turn).sitting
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


def _win_this_game(question: WinThisGame) -> Panel:
    panel = _QuestionPanel(question)
    board = panel.board(question, question.player)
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
