"""The sentences around a board."""

from ludograph import SKIP, RandomMoves

from ..drawing.captions import moves_left
from .sitting import Sitting


def status(sitting: Sitting, replaying: bool = False) -> str:
    position, game = sitting.position, sitting.game
    if position.score is not None:
        if position.winner is None:
            return "The game is a tie."
        return f"{position.winner} wins" + (f" by {abs(position.score)}." if game.scored else ".")
    turn = position.turn
    if sitting.machines_turn:
        return f"{turn} is thinking…"
    alone = sitting.persons_turn and sitting.seats[game.opponent(turn)] is not None
    words = f"Your turn, as {turn}" if alone and not replaying else f"{turn} to move"
    return f"{words}{moves_left(position)}."


def last_move(sitting: Sitting) -> tuple[str, str]:
    """What was just played, and the reason that its strategy gave."""
    step = sitting.history[sitting.cursor]
    if step.advice is None:
        return "", ""
    mover, move = sitting.history[sitting.cursor - 1].position.turn, step.advice.move
    words = f"{mover} skipped" if move == SKIP else f"{mover} played {sitting.game.describe(move)}"
    if step.proven is False:
        words += " (unproven: the search did not finish)"
    silent = isinstance(sitting.seats[mover], RandomMoves)
    return words + ".", "" if silent else step.advice.reason


def verdict(sitting: Sitting) -> str:
    if not sitting.shows_verdict:
        return ""
    value = sitting.thinking and sitting.thinking.chooser.analyser.analysis.value
    if value and value.decided:
        return f"With best play from here: {value}."
    return "Who wins is not proven" + (" yet." if sitting.busy else ".")
