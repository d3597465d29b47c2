"""The computations behind the Erdős–Selfridge theorem."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...proofs.evidence import Finding, every
from ...proofs.verification import verify
from ..examples import branch_game
from ..maker_breaker import MakerBreaker, MakerBreakerDomination
from ..rules import TotalDomination
from ..set_game import SetGame
from ..strategies.potential import Descent, PotentialStrategy

Family = tuple[tuple[int, ...], ...]


def _sum(sets: Sequence[Sequence[object]]) -> float:
    """Exact, since these are small powers of two."""
    return sum(0.5 ** len(cells) for cells in sets)


def _light_families(cells: int) -> list[Family]:
    """Every family of sets of these cells whose sum is less than 1."""
    families: list[Family] = [()]
    for size in range(1, cells + 1):
        for chosen in combinations(range(cells), size):
            families += [(*each, chosen) for each in families if _sum((*each, chosen)) < 1]
    return families


def _small_games() -> Iterator[SetGame]:
    for family in _light_families(4):
        yield from (MakerBreaker(nx.empty_graph(4), family, p) for p in MakerBreaker.players)
    for graph in atlas_graphs(6, False):
        for rules in TotalDomination, MakerBreakerDomination:
            yield from (rules(graph, first) for first in rules.players)


def erdos_selfridge() -> Finding:
    def meets_the_bound(game: SetGame) -> bool:
        bound = 1 if game.start.turn == game.breaker else 1 / 2
        return not game.start.over and _sum(game.winning_sets) < bound

    return every(
        filter(meets_the_bound, _small_games()),
        lambda game: verify(game, game.breaker, PotentialStrategy()),
        "The potential strategy beats every reply in {n} of {n} games, however it breaks ties.",
    )


def sharp() -> Finding:
    def maker_wins(game: MakerBreaker) -> object:
        bound = 1 if game.start.turn == "Breaker" else 1 / 2
        return _sum(game.winning_sets) == bound and verify(game, "Maker", Descent())

    games = [branch_game(k) for k in range(1, 5)]
    games += [branch_game(k, trees=2, first="Breaker") for k in range(1, 4)]
    return every(games, maker_wins, "The sum is at the bound, and Maker wins, in {n} of {n} games.")
