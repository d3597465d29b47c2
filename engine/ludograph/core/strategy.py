"""Strategies: rules for choosing a move, each with its reason."""

import random
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .move import Cell, Move
from .position import Position
from .recursion import in_time
from .scene import Scene

_AT_RANDOM = "A move at random."


@dataclass(frozen=True)
class Advice:
    """A strategy's move, one sentence of the proof behind it, and the cells to light up.

    A strategy may give several at once. With weights they are a coin toss. Without, they are a
    free choice (a proof's "arbitrary"), and ``verify`` picks the worst of them.

    Parameters
    ----------
    move
        The move to make.
    reason
        Why, as the board shows it.
    focus
        The vertices and edges that the reason speaks of.
    weight
        A positive number, in proportion to the chance of this move.

    Examples
    --------
    >>> toss = [lg.Advice(lg.Move(vertex=v), "Either end will do.", weight=1) for v in (0, 3)]
    """

    move: Move
    reason: str = ""
    focus: Iterable[Cell] = ()
    weight: Fraction | int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "focus", tuple(self.focus))


class Strategy:
    """A way to play, which gives its reason for each move.

    A subclass defines ``advise(position, memory)``. It is pure: it stores nothing on itself, so
    that ``verify`` can try many lines of play. To recall the past, define ``begin`` and
    ``remember``, which return an immutable memory.

    Examples
    --------
    >>> class Opposite(lg.Strategy):
    ...     def remember(self, memory, position, move):
    ...         return move.vertex
    ...     def advise(self, position, memory):
    ...         return lg.Advice(lg.Move(vertex=(memory + 2) % 4), "Take the opposite vertex.")
    >>> bool(lg.verify(lg.TotalDomination(nx.cycle_graph(4), "Staller"), "Dominator", Opposite()))
    True
    """

    @property
    def name(self) -> str:
        return type(self).__name__

    def begin(self, position: Position) -> Hashable:
        """The memory at the start."""
        return None

    def remember(self, memory: Any, position: Position, move: Move) -> Hashable:
        """The memory after either player makes ``move`` from ``position``."""
        return memory

    def advise(self, position: Position, memory: Any) -> Advice | Iterable[Advice]:
        """What to play. To give no advice is to resign."""
        raise NotImplementedError(f"{self.name} must define advise(position, memory)")

    def illustrate(self, scene: Scene, position: Position, memory: Any) -> Scene:
        """The board's picture, with whatever the strategy wants to show of its plan."""
        return scene

    def symmetry_key(self, position: Position, memory: Any) -> Hashable:
        """Equal only where the strategy fares alike, so that ``verify`` can skip repeats.

        A subclass never inherits it.
        """
        return position.key, memory


def checked_strategy(given: Any) -> Strategy:
    if isinstance(given, type) and issubclass(given, Strategy):
        raise TypeError(f"give a strategy, not its class: write {given.__name__}()")
    if not isinstance(given, Strategy):
        raise TypeError(
            "a strategy is a subclass of Strategy that defines advise(position, memory), "
            f"not a {type(given).__name__}"
        )
    return given


def advice_of(strategy: Strategy, position: Position, memory: Any) -> list[Advice]:
    """A strategy's advice as a list, checked for form but not for legality."""
    given: Any = strategy.advise(position, memory)
    found = list(given) if isinstance(given, Iterable) else [] if given is None else [given]
    advice = [Advice(each) if isinstance(each, Move) else each for each in found]
    if not all(isinstance(each, Advice) for each in advice):
        raise TypeError(f"{strategy.name} must return Advice, not {given!r}")
    weights = [each.weight for each in advice if each.weight is not None]
    if weights and (len(weights) < len(advice) or min(weights) <= 0):
        raise ValueError(f"{strategy.name} must give a positive weight to all advice, or to none")
    return advice


def pick(advice: Sequence[Advice], dice: random.Random) -> Advice:
    """Toss the coin, or make the free choice at random."""
    return dice.choices(advice, [float(each.weight or 1) for each in advice])[0]


def decision(
    strategy: Strategy, position: Position, memory: Any, dice: random.Random
) -> Advice | None:
    """The one piece of its advice that a strategy follows; None if it resigns."""
    if type(strategy) is RandomMoves and (index := position.game.move_index):
        move = index(position).draw(dice.random())  # as below, but with no list of every move
        return None if move is None else Advice(move, _AT_RANDOM)
    advice = advice_of(strategy, position, memory)
    return pick(advice, dice) if advice else None


class RandomMoves(Strategy):
    """The strategy that makes any legal move, each as likely as the next.

    Examples
    --------
    >>> square = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> lg.verify(square, "Dominator", lg.RandomMoves()).chance
    Fraction(1, 3)
    """

    name = "Random play"

    def advise(self, position: Position, memory: Any) -> list[Advice]:
        return [Advice(move, _AT_RANDOM, weight=1) for move in in_time(position.moves)]


class Pairing(Strategy):
    """In a game of claiming cells, answer each cell of a pair by taking its partner.

    When no pair needs an answer, any move will do.

    Parameters
    ----------
    pairs
        Pairs of vertices, or of edges. No cell may be in two of them.

    Examples
    --------
    >>> square = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> bool(lg.verify(square, "Dominator", lg.Pairing([(0, 2), (1, 3)])))
    True
    """

    name = "Pairing"

    def __init__(self, pairs: Iterable[Iterable[Cell]]) -> None:
        self.pairs = tuple(tuple(pair) for pair in pairs)
        seen: set[Cell] = set()
        for pair in self.pairs:
            if len(pair) != 2:
                raise ValueError(f"a pair has two cells, and {pair!r} has {len(pair)}")
            for cell in pair:
                if cell in seen:
                    raise ValueError(f"{cell!r} is used twice in the pairing")
                seen.add(cell)

    def advise(self, position: Position, memory: Any) -> Advice | list[Advice]:
        game, marks = position.game, position.marks
        rival = game.opponent(position.turn)
        for pair in self.pairs:
            for taken, partner in (pair, pair[::-1]):
                if marks.get(taken) == rival and partner not in marks:
                    reason = (
                        f"{rival} holds {game.name_of(taken)}, so {position.turn} takes its "
                        f"partner, {game.name_of(partner)}."
                    )
                    return Advice(position.move_to(partner), reason, pair)
        reason = "No pair needs an answer, so any move will do."
        return [Advice(move, reason) for move in position.moves]
