"""Which prover answers for a game."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, runtime_checkable

from ..core import Game, Move, Position
from .generic import GenericProver


class Prover(Protocol):
    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        """Proven bounds on the score, yielded every few milliseconds until they meet."""


@runtime_checkable
class Theory(Protocol):
    """A prover that needs no search."""

    def scores(self, position: Position) -> dict[Move, int]:
        """The value after each move of a running game, once its own bounds have met."""

    def ranked(self, position: Position) -> list[Move]:
        """The legal moves, the most natural first."""


specialists: dict[type[Game], Callable[[Any], Prover]] = {}
"""By exact class: a subclass may have changed a rule, so it gets the generic prover."""


def prover_for(game: Game) -> Prover:
    """The game's prover. It lives with the game, so its table is kept between moves."""
    if "_prover" not in vars(game):
        vars(game)["_prover"] = specialists.get(type(game), GenericProver)(game)
    return vars(game)["_prover"]
