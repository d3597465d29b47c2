"""The sentences under a picture that has no board around it."""

from ludograph import Position


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def setting(position: Position) -> str:
    """The rules and the turn, for a picture that has no board around it."""
    game = position.game
    colours = f" The game has {counted(game.colours, 'colour')}." if game.colours else ""
    turn = "" if position.over else f" {position.turn} is to move{moves_left(position)}."
    return game.summary + colours + turn


def moves_left(position: Position) -> str:
    bias = position.game.bias[position.turn]
    return f" ({position.left} of {bias} moves left in this turn)" if bias > 1 else ""
