"""The kinds of evidence that the checks gather. Each yields cases, true or false."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, NamedTuple

import networkx as nx

from ...core.strategy import Strategy
from ...proofs.claim import Finding
from ...proofs.verification import verify
from ..rules import TotalDomination
from ..strategies.attacks import ATTACKS
from ..strategies.dominator import DominatorStrategy
from ..strategies.plans import support
from ..strategies.staller import StallerStrategy
from ..theory.cubic_structure import cubic_graphs, diamonds, triangles, unit_graphs
from ..theory.exact_values import outcome
from ..theory.pairings import check_pairing
from ..theory.threats import Holdings


class Case(NamedTuple):
    holds: bool
    kind: str
    graph: nx.Graph
    witness: Any = None


def check(cases: Callable[[], Iterable[Case]]) -> Callable[[], Finding]:
    """Turn a generator of cases into a claim's checker."""

    @wraps(cases)
    def run() -> Finding:
        counts: dict[str, int] = {}
        for holds, kind, graph, witness in cases():
            counts[kind] = counts.get(kind, 0) + 1
            if not holds:
                summary = f"It fails on {graph.name or 'this graph'} ({kind})."
                return Finding(False, sum(counts.values()), summary, witness or graph)
        told = "; ".join(f"{kind}: {count:,}" for kind, count in counts.items())
        return Finding(
            bool(counts), sum(counts.values()), f"No case fails. {told[:1].upper()}{told[1:]}."
        )

    return run


def cubic_up_to(most: int) -> Iterator[nx.Graph]:
    return (graph for n in range(4, most + 1, 2) for graph in cubic_graphs(n))


def made_of(with_triangles: bool, with_diamonds: bool) -> Iterator[nx.Graph]:
    for graph in (graph for n in range(6, 23, 2) for graph in unit_graphs(n)):
        if (bool(triangles(graph)), bool(diamonds(graph))) == (with_triangles, with_diamonds):
            yield graph


def solved(graph: nx.Graph, expected: str) -> Case:
    return Case(outcome(graph) == expected, "outcomes computed", graph)


def played(game: TotalDomination, player: str, strategy: Strategy) -> Case:
    verdict = verify(game, player, strategy)
    return Case(
        bool(verdict), "strategies tried against every reply", game.graph, verdict.refutation
    )


def attacked(game: TotalDomination, proof: str) -> Case:
    return played(game, "Staller", StallerStrategy(proof))


def defended(graph: nx.Graph, first: str = "Staller") -> Case:
    return played(TotalDomination(graph, first), "Dominator", DominatorStrategy(graph))


def planned(graph: nx.Graph, proof: str) -> Case:
    """Staller has a plan that no reply spoils, after each first move of Dominator's."""
    game = TotalDomination(graph)
    starts = map(Holdings.of(game.start).losing, graph)
    holds = all((plan := ATTACKS[proof](game.graph, h)) and support(h, plan) for h in starts)
    return Case(holds, "graphs with Staller's plan checked after every first move", graph)


def paired(graph: nx.Graph) -> Case:
    report = check_pairing(graph, DominatorStrategy(graph).defence.pairs)
    return Case(bool(report), "pairings checked", graph)
