"""What the checks share: ranges of graphs, and the ways a statement is put to the test."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from itertools import product

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...core.strategy import Strategy
from ...proofs.claim import Finding
from ...proofs.verification import verify
from ..rules import EdgeColouring
from ..theory import surveys
from ..theory.exact_values import line_clique_number as omega
from ..theory.shapes import FAMILIES
from ..theory.variants import Variant

EDGES, FEW_EDGES, VERTICES, FEW_VERTICES, MEMBER_EDGES = 7, 6, 7, 5, 10


def by_edges(most: int = EDGES) -> tuple[nx.Graph, ...]:
    return surveys.by_edges(most)


def by_vertices(most: int = VERTICES) -> list[nx.Graph]:
    return atlas_graphs(most)


def chromatic_number(graph: nx.Graph) -> int:
    order = sorted(graph, key=graph.degree, reverse=True)

    def extends(colour: dict, most: int) -> bool:
        if len(colour) == len(order):
            return True
        v = order[len(colour)]
        tried = range(min(most, max(colour.values(), default=-1) + 2))
        taken = {colour.get(u) for u in graph[v]}
        return any(extends(colour | {v: c}, most) for c in tried if c not in taken)

    return next(most for most in range(len(graph) + 1) if extends({}, most))


def members(family: str, most_edges: int = MEMBER_EDGES) -> Iterator[nx.Graph]:
    """The family's member for every choice of parameters that gives 1 to `most_edges` edges."""
    build = FAMILIES[family][0]
    count = len(inspect.signature(build).parameters)
    least = int(family in ("candy", "star book"))
    for first, *rest in product(range(most_edges + 1), repeat=count):
        if first >= least and first + sum(rest) <= most_edges:
            graph = build(first, *rest)
            if 0 < len(graph.edges) <= most_edges:
                yield graph


def every(graphs: Iterable[nx.Graph], test: Callable[[nx.Graph], object], success: str) -> Finding:
    """Try each graph. `success` may say {n} for how many there were."""
    cases, failures = 0, []
    for graph in graphs:
        cases += 1
        if not test(graph):
            failures.append(graph)
    if not failures:
        return Finding(True, cases, success.format(n=f"{cases:,}"))
    first = failures[0].copy()
    which = f"one with {len(first)} vertices and {len(first.edges)} edges"
    summary = f"It fails on {len(failures):,} of {cases:,} graphs. The first is {which}."
    return Finding(False, cases, summary, first)


def wins(player: str, strategy: Strategy, games: Iterable[EdgeColouring]) -> Finding:
    """Play a strategy against every reply in each game."""
    cases = positions = 0
    for game in games:
        verdict = verify(game, player, strategy)
        cases, positions = cases + 1, positions + verdict.positions
        if not verdict:
            where = f"on the {game.graph.name} with {game.colours} colours"
            summary = f"{player}'s strategy loses {where}. {verdict.reason}"
            return Finding(False, cases, summary, verdict.refutation)
    games_played = "the game" if cases == 1 else f"all {cases:,} games"
    summary = (
        f"{player}'s strategy wins {games_played} against every reply ({positions:,} positions)."
    )
    return Finding(True, cases, summary)


def tight(graph: nx.Graph, game: Variant, spare: int = 0) -> EdgeColouring:
    """The game with ω(L(G)) colours, and perhaps some more."""
    return EdgeColouring(graph, omega(graph) + spare, *game)
