"""Going over a finished game: which moves gave something away, and what was better."""

from dataclasses import dataclass

from ..core import SKIP, Move, Position, Value
from ..core.recursion import countdown
from ..records.record import Record
from ..solver import Perfect, analyse, solve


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


def explain(judgement: Judgement, seconds: float = 3.0) -> list[str]:
    """Sentences on a move: what it did, a better move, and the play that shows the difference."""
    position, move = judgement.position, judgement.move
    game, mover = position.game, position.turn
    did = "skipped" if move == SKIP else f"played {game.describe(move)}"
    played = f"Move {judgement.number}: {mover} {did}."
    if judgement.optimal:
        return [f"{played} No move does better: with best play, {judgement.after}."]
    if not judgement.mistake:
        return [f"{played} The search did not finish here, so the move is not judged."]
    change = f"With best play: before it, {judgement.before}; after it, {judgement.after}."
    sentences = [f"{played} {change}", _line(position.after(move), seconds / 3)]
    analysis = analyse(position, seconds / 3)
    if better := analysis.distinct_best:
        best = "to skip" if better[0] == SKIP else game.describe(better[0])
        count = analysis.distinct.count(better)
        others = f" (one of {count} such moves)" if count > 1 else ""
        line = _line(position.after(better[0]), seconds / 3)
        sentences.append(f"Better was {best}{others}. {line}")
    return sentences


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
