"""The computations behind the Painter-Builder claims."""

import random
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

import networkx as nx

from ...core import Strategy
from ...proofs.evidence import Finding, combined, every, overall
from ...proofs.verification import verify
from ...solver import solve
from ..rules import PainterBuilder
from ..strategies.builders import BiasedBuilder, DoublingBuilder, RandomBuilder, biased_guarantee
from ..strategies.forest import ForestBuilder
from ..strategies.painters import GreedyRandomPainter, PotentialPainter, UrgentPainter
from ..strategies.sheet import Sheet
from ..theory.exact_values import board, k_min, worst_case_chance
from ..theory.matches import Match

PAINTERS = GreedyRandomPainter(), PotentialPainter(), UrgentPainter()
THRESHOLDS = {
    (1, False): {1: 2, 2: 4, 3: 9},
    (1, True): {1: 2, 2: 4, 3: 11},
    (2, False): {2: 3, 3: 5, 4: 7, 5: 10},
    (3, False): {2: 3, 3: 4, 4: 6, 5: 8},
}
"""What the claim states: by bias and bipartiteness, the least n at which k colours lose."""


def _verified(player: str, strategy: Strategy, games: Iterable[PainterBuilder]) -> Finding:
    return every(games, lambda game: verify(game, player, strategy))


def _painter_wins(n: int, k: int, bias: int = 1, bipartite: bool = False) -> bool:
    return solve(board(n, k, bias, bipartite)).winner == "Painter"


def _painter_wins_to_the_bitter_end(n: int, k: int) -> bool:
    """Minimax on the paper's wording, in which Painter loses only when she has no move."""

    @cache
    def wins(paint: tuple[int, ...], edges: frozenset[tuple[int, int]], her_turn: bool) -> bool:
        if all(paint):
            return True
        if her_turn:
            options = (
                (*paint[:v], c, *paint[v + 1 :])
                for v in range(n)
                for c in range(1, k + 1)
                if not paint[v] and all(paint[a + b - v] != c for a, b in edges if v in (a, b))
            )
            return any(wins(option, edges, False) for option in options)
        legal = {(u, v) for u, v in combinations(range(n), 2) if not 0 < paint[u] == paint[v]}
        return all(
            wins(paint, new, True) for new in [edges | {e} for e in legal - edges] or [edges]
        )

    return wins((0,) * n, frozenset(), True)


def ending() -> Finding:
    return every(
        product(range(2, 6), range(1, 4)),
        lambda size: _painter_wins_to_the_bitter_end(*size) == _painter_wins(*size),
        "Both ways to end the game give the same winner in {n} of {n} cases.",
    )


def trivial_bound() -> Finding:
    success = "At most n colours are needed in {n} of {n} cases."
    return every(range(1, 9), lambda n: k_min(n) <= n, success)


def thresholds() -> Finding:
    stated = {
        (n, k, bias, bipartite): n < least
        for (bias, bipartite), row in THRESHOLDS.items()
        for k, least in row.items()
        for n in range(1, least + 1)
    } | {(n, 4, 1, False): True for n in range(1, 35)}
    success = "The solver agrees in {n} of {n} cases."
    return every(stated, lambda case: _painter_wins(*case) == stated[case], success)


def printed_strategy() -> Finding:
    for n in range(2, 9):
        verdict = verify(board(n, n.bit_length()), "Painter", GreedyRandomPainter())
        if not verdict.chance:
            break
    words = f"With {n} vertices and {n.bit_length()} colours, her worst-case chance is"
    tried = range(2, n + 1)
    return overall(tried, verdict.chance > 0, f"{words} {verdict.chance}.", verdict.refutation)


def one_more_colour() -> Finding:
    success = "Her worst-case chance is positive in {n} of {n} cases."
    return every(range(2, 8), lambda n: worst_case_chance(n, n.bit_length() + 1) > 0, success)


def potential() -> Finding:
    builders = DoublingBuilder(), ForestBuilder(), RandomBuilder()
    matches = (Match(2**k, k, PotentialPainter(), each) for each in builders for k in range(4, 11))
    return combined(
        _verified("Painter", PotentialPainter(), (board(n, 3) for n in range(2, 9))),
        every(matches, lambda match: match.play(1, seed=0).wins),
        success="The potential Painter wins in {n} of {n} cases.",
    )


def forest() -> Finding:
    def wins_with_a_forest(match: Match) -> bool:
        sheet = Sheet(range(match.n), match.colours)
        built = nx.Graph([move.edge for move in match.moves(sheet, random.Random(0)) if move.edge])
        return sheet.stuck and nx.is_forest(built)

    small = board(2, 1, bipartite=True), board(7, 2, bipartite=True)
    large = product([(29, 1), (785, 2), (1000, 4)], PAINTERS)
    return combined(
        _verified("Builder", ForestBuilder(), small),
        every((Match(*size, her, ForestBuilder()) for size, her in large), wins_with_a_forest),
        success="The forest Builder wins in {n} of {n} cases.",
    )


def biased() -> Finding:
    small = board(3, 2, 2), board(4, 2, 2), board(5, 3, 2), board(4, 3, 3)
    matches = (
        Match(n, biased_guarantee(n, bias), painter, BiasedBuilder(), bias)
        for painter, bias, n in product(PAINTERS, (2, 3, 5), (8, 64, 512))
    )
    return combined(
        _verified("Builder", BiasedBuilder(), small),
        every(matches, lambda match: not match.play(1, seed=0).wins),
        success="The biased Builder wins in {n} of {n} cases.",
    )
