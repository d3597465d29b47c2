"""The computations behind the Painter-Builder claims."""

import random
from collections.abc import Iterable
from functools import cache
from itertools import combinations

import networkx as nx

from ...core.strategy import Strategy
from ...proofs.claim import Finding, all_hold
from ...proofs.verification import verify
from ...solver import solve
from ..rules import PainterBuilder
from ..strategies.builders import BiasedBuilder, DoublingBuilder, RandomBuilder, biased_guarantee
from ..strategies.forest import ForestBuilder
from ..strategies.painters import GreedyRandomPainter, PotentialPainter, UrgentPainter
from ..strategies.sheet import Sheet
from ..theory.exact_values import board, k_min
from ..theory.matches import Match

PAINTERS = GreedyRandomPainter(), PotentialPainter(), UrgentPainter()
THRESHOLDS = {
    (1, False): {1: 2, 2: 4, 3: 9},
    (1, True): {1: 2, 2: 4, 3: 11},
    (2, False): {2: 3, 3: 5, 4: 7, 5: 10},
    (3, False): {2: 3, 3: 4, 4: 6, 5: 8},
}
"""What the claim states: by bias and bipartiteness, the least n at which k colours lose."""


def _verified(player: str, strategy: Strategy, games: Iterable[PainterBuilder]) -> list[bool]:
    return [bool(verify(game, player, strategy)) for game in games]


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
    results = (
        _painter_wins_to_the_bitter_end(n, k) == (solve(board(n, k)).winner == "Painter")
        for n in range(2, 6)
        for k in range(1, 4)
    )
    return all_hold(results, "Both ways to end the game give the same winner")


def trivial_bound() -> Finding:
    return all_hold((k_min(n) <= n for n in range(1, 9)), "At most n colours are needed")


def thresholds() -> Finding:
    results = [
        (solve(board(n, k, bias, bipartite)).winner == "Builder") == (n == least)
        for (bias, bipartite), row in THRESHOLDS.items()
        for k, least in row.items()
        for n in range(1, least + 1)
    ]
    results += [solve(board(n, 4)).winner == "Painter" for n in range(1, 35)]
    return all_hold(results, "The solver agrees")


def printed_strategy() -> Finding:
    for n in range(2, 9):
        verdict = verify(board(n, n.bit_length()), "Painter", GreedyRandomPainter())
        if not verdict.chance:
            words = f"With {n} vertices and {n.bit_length()} colours, her worst-case chance is 0."
            return Finding(False, n - 1, words, verdict.refutation)
    return Finding(True, 7, "Her chance is positive on every board tried.")


def one_more_colour() -> Finding:
    games = (board(n, n.bit_length() + 1) for n in range(2, 8))
    results = (verify(game, "Painter", GreedyRandomPainter()).chance > 0 for game in games)
    return all_hold(results, "Her worst-case chance is positive")


def potential() -> Finding:
    results = _verified("Painter", PotentialPainter(), (board(n, 3) for n in range(2, 9)))
    for builder in DoublingBuilder(), ForestBuilder(), RandomBuilder():
        matches = (Match(2**k, k, PotentialPainter(), builder) for k in range(4, 11))
        results += [match.play(1, seed=0).wins == 1 for match in matches]
    return all_hold(results, "The potential Painter wins")


def forest() -> Finding:
    small = board(2, 1, bipartite=True), board(7, 2, bipartite=True)
    results = _verified("Builder", ForestBuilder(), small)
    for painter in PAINTERS:
        for n, k in (29, 1), (1569, 2), (1000, 4):
            sheet = Sheet(range(n), k)
            moves = Match(n, k, painter, ForestBuilder()).moves(sheet, random.Random(0))
            built = nx.Graph([move.edge for move in moves if move.edge])
            results.append(sheet.stuck and nx.is_forest(built))
    return all_hold(results, "The forest Builder wins")


def biased() -> Finding:
    small = board(3, 2, 2), board(4, 2, 2), board(5, 3, 2), board(4, 3, 3)
    results = _verified("Builder", BiasedBuilder(), small)
    results += [
        not Match(n, biased_guarantee(n, bias), painter, BiasedBuilder(), bias).play(1, 0).wins
        for painter in PAINTERS
        for bias in (2, 3, 5)
        for n in (8, 64, 512)
    ]
    return all_hold(results, "The biased Builder wins")
