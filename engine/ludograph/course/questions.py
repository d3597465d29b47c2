"""Questions about a position, each judged by the solver."""

from dataclasses import dataclass

from ..core import Game, Move, Position
from ..core.arguments import one_of
from ..records.record import Record, record_of
from ..solver import solve

JUDGING_SECONDS = 30.0
"""Judging raises ``Undecided`` rather than search for longer."""


@dataclass(frozen=True)
class Feedback:
    right: bool
    words: str


def _winner(position: Position) -> str | None:
    return solve(position, JUDGING_SECONDS).winner


def _result(winner: str | None) -> str:
    return f"{winner} wins" if winner else "the game is a tie"


class Question:
    """``solution`` is a worked answer, shown once the learner has tried."""

    usual_prompt = ""

    def __init__(
        self, game: Game | Position | Record, prompt: str | None = None, *, solution: str = ""
    ) -> None:
        self.record = record_of(game)
        self.position = self.record.position
        if self.position.over:
            raise ValueError("a question needs a game that is not over")
        self.prompt = prompt or self.usual_prompt.format(mover=self.position.turn)
        self.solution = solution


class WhoWins(Question):
    """An exercise: name the player who wins with best play.

    ``lw.ask`` puts the question. ``judge`` asks the solver, so no answer is stored.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    prompt
        The question's words, if the usual ones will not do. Mathematics may stand between dollar
        signs.
    solution
        A worked answer, shown once the learner has tried.

    Examples
    --------
    >>> question = lg.course.WhoWins(lg.TotalDomination(nx.cycle_graph(6)))
    >>> question.judge("Dominator").words
    'No: with best play, Staller wins.'
    """

    usual_prompt = "Who wins with best play?"

    def judge(self, answer: str | None) -> Feedback:
        """An answer of None says that the game is a tie."""
        one_of("the answer", answer, (*self.position.game.players, None))
        winner = _winner(self.position)
        if answer == winner:
            return Feedback(True, f"Right: with best play, {_result(winner)}.")
        return Feedback(False, f"No: with best play, {_result(winner)}.")


class FindWinningMove(Question):
    """An exercise: make a move after which the mover still wins.

    ``lw.ask`` puts the question. ``judge`` asks the solver, so no answer is stored.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    prompt
        The question's words, if the usual ones will not do. Mathematics may stand between dollar
        signs.
    solution
        A worked answer, shown once the learner has tried.

    Examples
    --------
    >>> question = lg.course.FindWinningMove(lg.EdgeColouring(nx.path_graph("abcd"), 2))
    >>> question.judge(lg.Move(edge=("b", "c"), colour=1)).right
    True
    """

    usual_prompt = "Find a winning move for {mover}."

    def judge(self, move: Move) -> Feedback:
        mover, played = self.position.turn, self.position.game.describe(move)
        if _winner(self.position) != mover:
            raise ValueError(f"this question has no answer: {mover} has no winning move")
        winner = _winner(self.position.after(move))
        if winner == mover:
            return Feedback(True, f"Right: after {played}, {mover} wins with best play.")
        return Feedback(False, f"No: after {played}, with best play {_result(winner)}.")


class WinThisGame(Question):
    """An exercise: win a whole game against perfect play.

    ``lw.ask`` puts the question. ``judge`` asks the solver, so no answer is stored.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    prompt
        The question's words, if the usual ones will not do. Mathematics may stand between dollar
        signs.
    solution
        A worked answer, shown once the learner has tried.
    player
        The learner's side; by default, the player to move.

    Examples
    --------
    >>> question = lg.course.WinThisGame(lg.TotalDomination(nx.cycle_graph(6)), player="Staller")
    >>> question.prompt
    'Win this game as Staller.'
    """

    def __init__(
        self,
        game: Game | Position | Record,
        prompt: str | None = None,
        *,
        player: str | None = None,
        solution: str = "",
    ) -> None:
        super().__init__(game, prompt, solution=solution)
        self.player = one_of("player", player or self.position.turn, self.position.game.players)
        self.prompt = prompt or f"Win this game as {self.player}."

    def first_mistake(self, played: Record) -> int | None:
        """How many moves came before the one that gave up the win."""
        positions = played.positions
        for count in range(len(self.record.moves), len(played.moves)):
            if _winner(positions[count + 1]) != self.player:
                return count
        return None

    def judge(self, played: Record) -> Feedback:
        if _winner(self.position) != self.player:
            raise ValueError(f"this question has no answer: {self.player} cannot force a win")
        if played.position.winner == self.player:
            return Feedback(True, f"You won as {self.player}.")
        if (count := self.first_mistake(played)) is None:
            return Feedback(False, "The game is not over yet.")
        mistake = played.game.describe(played.moves[count])
        return Feedback(False, f"The win slipped away at move {count + 1}, {mistake}.")
