"""Going over a finished game: which moves gave something away, and what was better."""

from dataclasses import dataclass
from itertools import chain

from ..core import SKIP, Move, Position, Value
from ..core.move_index import DistinctMoves
from ..core.recursion import countdown, run_for
from ..records.record import Record
from ..solver import Perfect, analyse, solve
from ..solver.pace import Pace

SECONDS = 4.0
"""How long a review on a page searches at a time."""
MAX_MOVES = 200


@dataclass(frozen=True)
class Judgement:
    """One move, with the value before it and after it."""

    number: int
    position: Position
    move: Move
    before: Value
    after: Value

    @property
    def mistake(self) -> bool:
        """Whether the move is proven to lose some of the value."""
        if self.position.game.sign(self.position.turn) > 0:
            return self.after.high < self.before.low
        return self.after.low > self.before.high

    @property
    def optimal(self) -> bool:
        return self.before.exact and self.before == self.after

    @property
    def judged(self) -> bool:
        return self.optimal or self.mistake

    @property
    def changes_winner(self) -> bool:
        known = self.before.decided and self.after.decided
        return known and self.before.winner != self.after.winner


def judge_moves(record: Record, seconds: float | None = None) -> list[Judgement]:
    """Work back from the end, where search is quickest, until the time runs out."""
    left, positions = countdown(seconds), record.positions
    game = record.game
    values = [Value(*game.score_range, game.players, game.scored)] * len(positions)
    for k in reversed(range(len(positions))):
        values[k] = solve(positions[k], left())
        if left() == 0:
            break
    return [
        Judgement(k + 1, positions[k], move, values[k], values[k + 1])
        for k, move in enumerate(record.moves)
    ]


def turning_point(judgements: list[Judgement]) -> Judgement | None:
    """The move that threw the game away: the last to change the winner, if the rest is proven."""
    for judgement in reversed(judgements):
        if judgement.changes_winner:
            return judgement
        if not judgement.before.decided:
            break
    return None


def telling_move(judgements: list[Judgement]) -> Judgement | None:
    """Where a review opens: at the turning point, the first mistake, or a lost player's start."""
    loser = never_had_a_chance(judgements)
    mistakes = (each for each in judgements if each.mistake)
    hopeless = (each for each in judgements if each.position.turn == loser)
    return turning_point(judgements) or next(chain(mistakes, hopeless), None)


def never_had_a_chance(judgements: list[Judgement]) -> str | None:
    """The player who is proven lost in every position of the game, if there is one."""
    values = [value for each in judgements for value in (each.before, each.after)]
    if not values or not all(value.decided for value in values):
        return None
    winner, *others = {value.winner for value in values}
    return judgements[0].position.game.opponent(winner) if winner and not others else None


def overview(judgements: list[Judgement]) -> str:
    """The game in a few sentences: who should have won, and what went wrong."""
    game, start = judgements[0].position.game, judgements[0].before
    sentences = [f"With best play from the start: {start}."] if start.decided else []
    if loser := never_had_a_chance(judgements):
        sentences.append(
            f"{loser} was lost before the first move, and {start.winner} never gave the win away."
        )
    mistakes = [each.position.turn for each in judgements if each.mistake]
    if mistakes or not loser:
        counts = ", ".join(f"{player} {mistakes.count(player)}" for player in game.players)
        sentences.append(f"Mistakes (✗): {counts}.")
    if turning := turning_point(judgements):
        sentences.append(f"Move {turning.number} threw the game away.")
    if unproven := sum(not each.judged for each in judgements):
        sentences.append(f"Moves not judged, as the search did not finish (?): {unproven}.")
    return " ".join(sentences)


def explain(judgement: Judgement, seconds: float = 3.0) -> list[str]:
    """Sentences on a move: what it did, a better move, and the play that shows the difference."""
    position, move = judgement.position, judgement.move
    game, mover = position.game, position.turn
    did = "skipped" if move == SKIP else f"played {game.describe(move)}"
    played = f"Move {judgement.number}: {mover} {did}."
    if judgement.optimal and not game.scored and judgement.before.winner == game.opponent(mover):
        lost = f"{played} Every move loses here against best play."
        return [
            f"{lost} {_resistance(judgement, seconds / 6)}".strip(),
            _line(position.after(move), seconds / 3),
        ]
    if judgement.optimal:
        return [f"{played} No move does better: with best play, {judgement.after}."]
    if not judgement.mistake:
        return [f"{played} The search did not finish here, so the move is not judged."]
    change = f"With best play: before it, {judgement.before}; after it, {judgement.after}."
    sentences = [f"{played} {change}"]
    analysis = analyse(position, seconds / 3)
    if better := analysis.distinct_best:
        count = analysis.distinct.count(better)
        others = f" (one of {count} such moves)" if count > 1 else ""
        line = _line(position.after(better[0]), seconds / 3)
        sentences.append(f"Better was {_named(position, better[0])}{others}. {line}")
    return [*sentences, f"Now for the move played. {_line(position.after(move), seconds / 3)}"]


def _resistance(judgement: Judgement, seconds: float) -> str:
    """How a lost player's move compares with the longest defence, if that is proven in time."""
    position, score = judgement.position, judgement.before.score
    played = Pace(position, score, [judgement.move])
    longest = Pace(position, score, list(DistinctMoves(position)))
    run_for(chain(played.steps(), longest.steps()), seconds)
    if played.length is None or longest.length is None:
        return ""
    if played.length == longest.length:
        return "None holds out longer than this one."
    return (
        f"This one lets the game end by move {judgement.number - 1 + played.length}; "
        f"{_named(position, longest.moves[0])} holds out until move "
        f"{judgement.number - 1 + longest.length}."
    )


def _named(position: Position, move: Move) -> str:
    return "a skip" if move == SKIP else position.game.describe(move)


def _line(position: Position, seconds: float, most_shown: int = 4) -> str:
    """Perfect play from a position to its end, for as long as each move is proven."""
    game, left = position.game, countdown(seconds)
    steps: list[str] = []
    while not position.over:
        move = Perfect(left()).advise(position, None).move
        value, following = solve(position, 0.05), position.after(move)
        if left() == 0 or not value.exact or solve(following, 0.05) != value:
            shown = f"Best play goes on: {'; '.join(steps[:most_shown])}. " if steps else ""
            return f"{shown}The rest is not proven."
        steps.append(f"{position.turn}, {game.describe(move)}")
        position = following
    if len(steps) > most_shown:
        steps[most_shown - 1 :] = [f"and {len(steps) - most_shown + 1} more moves"]
    shown = f"Best play goes on: {'; '.join(steps)}." if steps else "That ends the game."
    return f"{shown} {game.ending(position)[0]}".strip()
