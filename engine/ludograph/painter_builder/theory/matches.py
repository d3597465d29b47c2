"""Games between a Painter and a Builder on large boards."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...core import SKIP, Move
from ...core.arguments import whole_number
from ...core.strategy import pick
from ...proofs.simulation import wilson_interval
from ..strategies.builders import Builder
from ..strategies.painters import Painter
from ..strategies.sheet import Sheet

MAX_VERTICES = 1_000_000
MAX_BIAS = 100
_MOVES_A_STEP = 500


@dataclass(frozen=True)
class Tally:
    """Painter's wins in the games finished so far."""

    wins: int
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for her chance."""
        return wilson_interval(self.wins, self.games) if self.games else (0.0, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"Painter won {self.wins:,} of {self.games:,} games. "
            f"95% interval for her chance: {low:.1%} to {high:.1%}."
        )


@dataclass(frozen=True)
class Match:
    """Two strategies on n vertices and no edges. ``bias`` is Builder's edges in a turn.

    A game takes time near-linear in n, so the board can be far larger than for ``lg.simulate``.
    ``play`` returns Painter's ``wins``, the ``games`` played, and a 95% ``interval`` for her
    chance.

    Parameters
    ----------
    n
        The number of vertices, at most 1,000,000.
    colours
        How many colours Painter has.
    painter
        One of this package's Painters, such as ``PotentialPainter()``.
    builder
        One of this package's Builders, such as ``ForestBuilder()``.
    bias
        How many edges Builder adds in a turn.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(100, 7, pb.PotentialPainter(), pb.RandomBuilder())
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    5
    """

    n: int
    colours: int
    painter: Painter
    builder: Builder
    bias: int = 1

    def __post_init__(self) -> None:
        whole_number("n", self.n, 1, MAX_VERTICES)
        whole_number("colours", self.colours, 1)
        whole_number("bias", self.bias, 1, MAX_BIAS)
        for side, kind in ((self.painter, Painter), (self.builder, Builder)):
            if not isinstance(side, kind):
                raise TypeError(
                    f"a match needs one of this package's strategies for {kind.__name__}, not "
                    f"{side!r}; ludograph.simulate takes any strategy"
                )

    def play(self, games: int = 1, seed: int | None = None) -> Tally:
        *_, tally = self.steps(games, seed)
        return tally

    def steps(self, games: int, seed: int | None = None) -> Iterator[Tally]:
        """The running tally, every few milliseconds. The last is the result."""
        dice, tally = random.Random(seed), Tally(0, 0)
        for _ in range(whole_number("games", games, 1)):
            sheet = Sheet(range(self.n), self.colours)
            moves = self.moves(sheet, dice)
            while list(islice(moves, _MOVES_A_STEP)):
                yield tally
            tally = Tally(tally.wins + (not sheet.stuck), tally.games + 1)
        yield tally

    def moves(self, sheet: Sheet, dice: random.Random) -> Iterator[Move]:
        """Play one game on the sheet. Where any vertex will do, Painter takes the first."""
        plan, first = self.builder.plan(sheet, dice), 0
        while not sheet.over:
            while first not in sheet.seen:
                first += 1
            move = pick(list(self.painter.options(sheet, [first])), dice).move
            sheet.play(move)
            yield move
            for _ in range(self.bias):
                if sheet.over or move == SKIP:
                    break
                if advice := next(plan, None):
                    move = advice.move
                else:
                    move = next((Move(edge=edge) for edge in sheet.legal_edges()), SKIP)
                sheet.play(move)
                yield move


def colours_beaten(n: int, painter: Painter, builder: Builder, bias: int = 1, seed: int = 0) -> int:
    """Play one game with each of 1, 2, ... colours, and count Builder's wins until he first loses.

    This is an observation about one Painter, and no bound on the game.

    Parameters
    ----------
    n
        The number of vertices.
    painter
        One of this package's Painters, such as ``PotentialPainter()``.
    builder
        One of this package's Builders, such as ``ForestBuilder()``.
    bias
        How many edges Builder adds in a turn.
    seed
        Fixes the random choices.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> pb.colours_beaten(100, pb.GreedyRandomPainter(), pb.DoublingBuilder())
    7
    """
    colours = 0
    while not Match(n, colours + 1, painter, builder, bias).play(1, seed).wins:
        colours += 1
    return colours
