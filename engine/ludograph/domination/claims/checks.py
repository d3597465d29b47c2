"""The check of each claim."""

from collections.abc import Callable, Iterator
from itertools import combinations, product

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...core.common_graphs import cycle
from ...core.strategy import Pairing
from ...proofs.claim import Finding
from ...solver import analyse, solve
from .. import graphs
from ..graphs.pieces import piece_game
from ..rules import TotalDomination
from ..strategies.dominator import PartitionStrategy, exception_defence
from ..theory.classifier import claw_scene, free_pieces
from ..theory.cubic_structure import (
    claw_partition,
    copies,
    diamonds,
    is_cubic,
    isomorphism,
    triangles,
    vertex_types,
)
from ..theory.exact_values import outcome
from ..theory.pairings import find_pairing
from .evidence import (
    Case,
    attacked,
    check,
    cubic_up_to,
    defended,
    made_of,
    paired,
    planned,
    played,
    solved,
)

Cases = Iterator[Case]


@check
def pairing_lemma() -> Cases:
    for graph in atlas_graphs(6):
        if pairs := find_pairing(graph):
            yield played(TotalDomination(graph, "Staller"), "Dominator", Pairing(pairs))


@check
def types() -> Cases:
    for graph in cubic_up_to(14):
        if len(graph) >= 6:
            counts = [list(vertex_types(graph).values()).count(k) for k in (1, 2)]
            k1, k2 = len(diamonds(graph)), len(triangles(graph))
            yield Case(counts == [2 * k1, 2 * k1 + 3 * k2], "graphs counted", graph)


@check
def theorem_1_1() -> Cases:
    yield from (solved(graph, "D") for graph in made_of(False, True))
    yield from (defended(graphs.necklace(k)) for k in (2, 3))
    yield from (paired(graphs.necklace(k)) for k in range(2, 26))


@check
def theorem_1_2() -> Cases:
    for graph in made_of(True, False):
        yield solved(graph, "D" if len(graph) == 6 else "S")
        if len(graph) > 6:
            yield attacked(TotalDomination(graph), "theorem-1.2")
    yield planned(graphs.triangle_ring(17), "theorem-1.2")


@check
def theorem_1_3() -> Cases:
    for graph in made_of(True, True):
        exceptional = exception_defence(graph) is not None
        yield solved(graph, "N" if exceptional else "S")
        if not exceptional:
            yield planned(graph, "theorem-1.3")
            if len(graph) <= 16:
                yield attacked(TotalDomination(graph), "theorem-1.3")
    yield planned(graphs.mixed_ring(10, 10), "theorem-1.3")


@check
def theorem_1_5() -> Cases:
    for n in range(6, 13):
        yield solved(graphs.generalised_petersen(n, 2), "S")
    for n in range(6, 11):
        yield attacked(TotalDomination(graphs.generalised_petersen(n, 2)), "theorem-1.5")
    for n in (*range(11, 21), 50):
        yield planned(graphs.generalised_petersen(n, 2), "theorem-1.5")


def _smallest_failures(
    most: int, expected: Callable[[nx.Graph], str | None]
) -> tuple[int, list[nx.Graph], list[tuple[nx.Graph, str]]]:
    """The number of graphs tried, those of the last order reached, and the failures among them."""
    tried: list[nx.Graph] = []
    failures: list[tuple[nx.Graph, str]] = []
    for graph in cubic_up_to(most):
        if failures and len(graph) > len(tried[-1]):
            break
        if wanted := expected(graph):
            tried.append(graph)
            if (found := outcome(graph)) != wanted:
                failures.append((graph, found))
    return len(tried), [graph for graph in tried if len(graph) == len(tried[-1])], failures


def theorem_1_6() -> Finding:
    cases, peers, failures = _smallest_failures(14, lambda g: "D" if nx.is_bipartite(g) else None)
    if not failures:
        return Finding(True, cases, "No case fails.")
    graph, found = max(failures, key=lambda failure: nx.girth(failure[0]))
    if isomorphism(graphs.heawood(), graph):
        graph = graphs.heawood()
    summary = (
        f"The smallest counterexamples have {len(graph)} vertices: {len(failures)} of the "
        f"{len(peers)} connected cubic bipartite graphs of that order are not D. "
        f"The one drawn ({graph.name}) is {found}."
    )
    return Finding(False, cases, summary, graph)


def theorem_1_7() -> Finding:
    cases, peers, failures = _smallest_failures(
        12, lambda g: ("D" if len(g) == 8 else "S") if len(g) > 4 and claw_partition(g) else None
    )
    if not failures:
        return Finding(True, cases, "No case fails.")
    strict = [failure for failure in failures if claw_partition(failure[0], induced=True)]
    graph, found = min(strict or failures, key=lambda failure: failure[1])
    if isomorphism(graphs.mobius_ladder(6), graph):
        graph = graphs.mobius_ladder(6)
    summary = (
        f"The smallest counterexamples have {len(graph)} vertices: {len(failures)} of the "
        f"{len(peers)} connected cubic graphs of that order that split into claws fail, as do "
        f"{len(strict)} of the {sum(bool(claw_partition(g, True)) for g in peers)} that split "
        f"into induced claws. The one drawn ({graph.name}) is {found}."
    )
    return Finding(False, cases, summary, claw_scene(graph))


@check
def bands() -> Cases:
    yield from (solved(graphs.band(m), "D") for m in range(3, 11))
    yield from (defended(graphs.band(m)) for m in range(3, 8))


@check
def claw_rings() -> Cases:
    yield from (solved(g, "D") for g in cubic_up_to(8) if len(g) == 8 and claw_partition(g))
    for k in (3, 4, 5):
        yield solved(graphs.claw_ring(k), "S")
        yield attacked(TotalDomination(graphs.claw_ring(k)), "claws")
    yield planned(graphs.claw_ring(25), "claws")


@check
def proposition_1_9() -> Cases:
    won = [g for g in atlas_graphs(5) if outcome(g) == "D"]
    for left, right in product(won, [g for g in won if len(g) == 4]):
        graph = nx.disjoint_union(left, right)
        parts = range(len(left)), range(len(left), len(graph))
        graph.add_edges_from(zip(*parts, strict=False))
        yield solved(graph, "D")
        yield played(
            TotalDomination(graph, "Staller"), "Dominator", PartitionStrategy(graph, parts)
        )


@check
def proposition_1_10() -> Cases:
    yield solved(cycle(4), "D")
    yield from (defended(cycle(4), first) for first in TotalDomination.players)


@check
def definition_1_4() -> Cases:
    for n in range(3, 21):
        for k in range(1, n):
            ends = (("u", "u", 1), ("u", "v", 0), ("v", "v", k))
            graph = nx.Graph(((a, i), (b, (i + j) % n)) for a, b, j in ends for i in range(n))
            yield Case(is_cubic(graph) == (n != 2 * k), "graphs built", graph)


@check
def definition_2_1() -> Cases:
    for piece in (graphs.g1(), graphs.g2(), graphs.g3(), graphs.g4()):
        hosted = any(next(copies(piece, host), None) for host in made_of(True, True))
        yield Case(hosted, "pieces found in a host", piece)


@check
def definition_1_8() -> Cases:
    for n in range(3, 21):
        prism = nx.cartesian_product(nx.cycle_graph(n), nx.path_graph(2))
        same = isomorphism(graphs.generalised_petersen(n, 1), prism)
        yield Case(bool(same), "isomorphisms found", prism)


@check
def lemma_2_2() -> Cases:
    for preset in ({}, {"u0": "Dominator"}):
        yield attacked(piece_game(graphs.g1(), preset=preset), "lemma-2.2")


def _holding_u1(piece: nx.Graph, others: list[str], proof: str) -> Cases:
    for count in range(len(others) + 1):
        for lost in combinations(others, count):
            preset = {"u1": "Staller", **dict.fromkeys(lost, "Dominator")}
            yield attacked(piece_game(piece, preset=preset), proof)


@check
def lemma_2_3() -> Cases:
    return _holding_u1(graphs.g2(), ["x1", "x2", "x3", "z1", "z2"], "lemma-2.3")


@check
def lemma_2_4() -> Cases:
    return _holding_u1(graphs.g3(), ["u2"], "lemma-2.4")


@check
def lemma_2_5() -> Cases:
    yield attacked(piece_game(graphs.g4()), "lemma-2.5")


def _first_moves(graph: nx.Graph, expected: set[str]) -> Case:
    game = TotalDomination(graph)
    best = {move.vertex for move in analyse(game).best}
    holds = solve(game).winner == "Dominator" and best == expected
    return Case(holds, "graphs with every first move solved", graph)


@check
def lemma_2_6() -> Cases:
    eta = graphs.eta()
    yield _first_moves(eta, {"h1", "h3"})
    yield defended(eta, "Dominator")
    for preset in [{}, *({v: "Dominator"} for v in eta if v not in ("h1", "h3"))]:
        yield attacked(TotalDomination(eta, "Staller", preset=preset), "lemma-2.6")


@check
def lemma_2_7() -> Cases:
    yield defended(graphs.omega(1), "Dominator")
    for c in (1, 2, 3):
        yield _first_moves(graphs.omega(c), {"a1", "b1"} if c == 1 else {"a1"})
        yield attacked(TotalDomination(graphs.omega(c), "Staller"), "lemma-2.7")


@check
def claim_2_8() -> Cases:
    yield from (solved(graphs.generalised_petersen(n, 1), "D") for n in range(3, 10))
    yield from (defended(graphs.generalised_petersen(n, 1)) for n in range(3, 7))
    yield from (paired(graphs.generalised_petersen(n, 1)) for n in range(3, 51))


@check
def remark_2_9() -> Cases:
    for piece in (graphs.g1(), graphs.g4(), graphs.tau(), graphs.three_claws()):
        yield attacked(piece_game(piece), "remark-2.9")
    hosts = [*made_of(True, False), *made_of(True, True), *map(graphs.claw_ring, (4, 5))]
    hosts += [graphs.generalised_petersen(n, 2) for n in range(9, 13)]
    yield from (solved(graph, "S") for graph in hosts if free_pieces(graph))


@check
def graph_q() -> Cases:
    for sizes in product((2, 3, 4), (2, 3, 4), (1, 2, 3)):
        yield attacked(piece_game(graphs.q(*sizes)), "q")
