"""A review on the board itself, for a game that only this Jupyter kernel knows."""

from ludograph import Record
from ludograph.course.review import MAX_MOVES, SECONDS, explain, judge_moves, overview, telling_move

from .sitting import Sitting


def review_in_place(sitting: Sitting) -> str:
    """Go to the move that matters most, and return the review's words."""
    if not 0 < len(sitting.moves) <= MAX_MOVES:
        return f"A review needs a game of 1 to {MAX_MOVES} moves."
    judgements = judge_moves(Record(sitting.game, sitting.moves), SECONDS)
    sentences = [overview(judgements)]
    if mistakes := [f"move {each.number}" for each in judgements if each.mistake]:
        sentences.append(f"✗: {', '.join(mistakes)}.")
    if telling := telling_move(judgements):
        sitting.go_to(telling.number)
        sentences += explain(telling)
    return " ".join(sentences)
