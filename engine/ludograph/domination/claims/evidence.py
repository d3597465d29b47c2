"""The computations behind the total domination claims."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations, groupby, product

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...core import Pairing, Strategy
from ...core.common_graphs import cycle, path
from ...proofs.evidence import Finding, combined, every, overall
from ...proofs.verification import verify
from ...solver import analyse, solve
from .. import graphs
from ..graphs.pieces import piece_game
from ..rules import TotalDomination
from ..strategies.attacks import ATTACKS
from ..strategies.dominator import DominatorStrategy, PartitionStrategy, exception_defence
from ..strategies.plans import support
from ..strategies.staller import StallerStrategy
from ..theory import cubic_structure as cubic
from ..theory.classifier import claw_scene, free_pieces
from ..theory.exact_values import outcome
from ..theory.pairings import check_pairing, find_pairing
from ..theory.threats import Holdings

Graphs = Iterable[nx.Graph]
_PLAYED = "strategies tried against every reply: {n}"


def cubic_up_to(most: int) -> Iterator[nx.Graph]:
    return (graph for n in range(4, most + 1, 2) for graph in cubic.cubic_graphs(n))


def made_of(triangles: bool, diamonds: bool) -> list[nx.Graph]:
    """The connected cubic graphs with up to 22 vertices that split into just these units."""
    listed = (graph for n in range(6, 23, 2) for graph in cubic.unit_graphs(n))
    wanted = triangles, diamonds
    return [g for g in listed if (bool(cubic.triangles(g)), bool(cubic.diamonds(g))) == wanted]


def _petersen(sizes: Iterable[int], k: int) -> list[nx.Graph]:
    return [graphs.generalised_petersen(n, k) for n in sizes]


def solved(some: Graphs, expected: Callable[[nx.Graph], str] | str) -> Finding:
    """Each graph has this outcome, or the one that this function gives for it."""
    stated = expected if callable(expected) else lambda _: expected
    return every(some, lambda graph: outcome(graph) == stated(graph), "outcomes computed: {n}")


def attacked(games: Iterable[TotalDomination], proof: str) -> Finding:
    """Staller wins each game by following this proof."""
    return every(games, lambda game: verify(game, "Staller", StallerStrategy(proof)), _PLAYED)


def defended(
    some: Graphs, first: str = "Staller", plan: Callable[[nx.Graph], Strategy] = DominatorStrategy
) -> Finding:
    """Dominator wins on each graph with the strategy that ``plan`` makes for it."""
    return every(some, lambda g: verify(TotalDomination(g, first), "Dominator", plan(g)), _PLAYED)


def planned(some: Graphs, proof: str) -> Finding:
    """Staller has a plan that no reply spoils, after each first move of Dominator's."""

    def has_plans(graph: nx.Graph) -> bool:
        game = TotalDomination(graph)
        starts = map(Holdings.of(game.start).losing, graph)
        return all((plan := ATTACKS[proof](game.graph, h)) and support(h, plan) for h in starts)

    return every(some, has_plans, "graphs with Staller's plan checked after every first move: {n}")


def paired(some: Graphs) -> Finding:
    success = "pairings checked: {n}"
    return every(some, lambda g: check_pairing(g, DominatorStrategy(g).defence.pairs), success)


def _first_moves(winning: dict[nx.Graph, set[str]]) -> Finding:
    """Dominator, moving first, wins with exactly these moves."""

    def agrees(graph: nx.Graph) -> bool:
        game = TotalDomination(graph)
        best = {move.vertex for move in analyse(game).best}
        return solve(game).winner == "Dominator" and best == winning[graph]

    return every(winning, agrees, "graphs with every first move solved: {n}")


def pairing_lemma() -> Finding:
    pairings = {graph: pairs for graph in atlas_graphs(6) if (pairs := find_pairing(graph))}
    return combined(defended(pairings, plan=lambda graph: Pairing(pairings[graph])))


def types() -> Finding:
    def fits(graph: nx.Graph) -> bool:
        counts = [list(cubic.vertex_types(graph).values()).count(k) for k in (1, 2)]
        k1, k2 = len(cubic.diamonds(graph)), len(cubic.triangles(graph))
        return counts == [2 * k1, 2 * k1 + 3 * k2]

    return combined(every((g for g in cubic_up_to(14) if len(g) >= 6), fits, "graphs counted: {n}"))


def theorem_1_1() -> Finding:
    necklaces = [graphs.necklace(k) for k in range(2, 26)]
    return combined(solved(made_of(False, True), "D"), defended(necklaces[:2]), paired(necklaces))


def theorem_1_2() -> Finding:
    unions = made_of(True, False)
    return combined(
        solved(unions, lambda graph: "D" if len(graph) == 6 else "S"),
        attacked((TotalDomination(graph) for graph in unions if len(graph) > 6), "theorem-1.2"),
        planned([graphs.triangle_ring(17)], "theorem-1.2"),
    )


def theorem_1_3() -> Finding:
    unions = made_of(True, True)
    usual = [graph for graph in unions if exception_defence(graph) is None]
    return combined(
        solved(unions, lambda graph: "S" if graph in usual else "N"),
        planned([*usual, graphs.mixed_ring(10, 10)], "theorem-1.3"),
        attacked((TotalDomination(graph) for graph in usual if len(graph) <= 16), "theorem-1.3"),
    )


def theorem_1_5() -> Finding:
    return combined(
        solved(_petersen(range(6, 13), 2), "S"),
        attacked(map(TotalDomination, _petersen(range(6, 11), 2)), "theorem-1.5"),
        planned(_petersen([*range(11, 21), 50], 2), "theorem-1.5"),
    )


def _smallest_failures(
    some: Graphs, expected: Callable[[nx.Graph], str]
) -> tuple[list[nx.Graph], list[nx.Graph], dict[nx.Graph, str]]:
    """Try ever larger graphs. Give those tried, those of the last order, and the wrong outcomes."""
    tried: list[nx.Graph] = []
    for _, alike in groupby(some, len):
        tried += (peers := list(alike))
        if failures := {g: found for g in peers if (found := outcome(g)) != expected(g)}:
            return tried, peers, failures
    return tried, [], {}


def theorem_1_6() -> Finding:
    bipartite = filter(nx.is_bipartite, cubic_up_to(14))
    tried, peers, failures = _smallest_failures(bipartite, lambda _: "D")
    if not failures:
        return overall(tried, True, "No case fails.")
    worst = max(failures, key=nx.girth)
    graph = graphs.heawood() if cubic.isomorphism(graphs.heawood(), worst) else worst
    summary = (
        f"The smallest counterexamples have {len(graph)} vertices: {len(failures)} of the "
        f"{len(peers)} connected cubic bipartite graphs of that order are not D. "
        f"The one drawn ({graph.name}) is {failures[worst]}."
    )
    return overall(tried, False, summary, graph)


def theorem_1_7() -> Finding:
    claws = (graph for graph in cubic_up_to(12) if len(graph) > 4 and cubic.claw_partition(graph))
    tried, peers, failures = _smallest_failures(claws, lambda g: "D" if len(g) == 8 else "S")
    if not failures:
        return overall(tried, True, "No case fails.")
    induced = [graph for graph in peers if cubic.claw_partition(graph, induced=True)]
    strict = [graph for graph in induced if graph in failures]
    worst = min(strict or failures, key=failures.__getitem__)
    graph = graphs.mobius_ladder(6) if cubic.isomorphism(graphs.mobius_ladder(6), worst) else worst
    summary = (
        f"The smallest counterexamples have {len(graph)} vertices: {len(failures)} of the "
        f"{len(peers)} connected cubic graphs of that order that split into claws fail, as do "
        f"{len(strict)} of the {len(induced)} that split into induced claws. "
        f"The one drawn ({graph.name}) is {failures[worst]}."
    )
    return overall(tried, False, summary, claw_scene(graph))


def bands() -> Finding:
    small = [graphs.band(m) for m in range(3, 11)]
    return combined(solved(small, "D"), defended(small[:5]))


def claw_rings() -> Finding:
    rings = [graphs.claw_ring(k) for k in (3, 4, 5)]
    two_claws = solved(filter(cubic.claw_partition, cubic.cubic_graphs(8)), "D")
    return combined(
        combined(two_claws, solved(rings, "S"), success="outcomes computed: {n}"),
        attacked(map(TotalDomination, rings), "claws"),
        planned([graphs.claw_ring(25)], "claws"),
    )


def proposition_1_9() -> Finding:
    won, parts = [g for g in atlas_graphs(5) if outcome(g) == "D"], {}
    for left, right in product(won, [g for g in won if len(g) == 4]):
        graph = nx.disjoint_union(left, right)
        parts[graph] = range(len(left)), range(len(left), len(graph))
        graph.add_edges_from(zip(*parts[graph], strict=False))
    by_parts = defended(parts, plan=lambda graph: PartitionStrategy(graph, parts[graph]))
    return combined(solved(parts, "D"), by_parts)


def proposition_1_10() -> Finding:
    either_first = map(partial(defended, [cycle(4)]), TotalDomination.players)
    return combined(solved([cycle(4)], "D"), combined(*either_first, success=_PLAYED))


def definition_1_4() -> Finding:
    def as_stated(parameters: tuple[int, int]) -> bool:
        n, k = parameters
        ends = (("u", "u", 1), ("u", "v", 0), ("v", "v", k))
        graph = nx.Graph(((a, i), (b, (i + j) % n)) for a, b, j in ends for i in range(n))
        return cubic.is_cubic(graph) == (n != 2 * k)

    allowed = ((n, k) for n in range(3, 21) for k in range(1, n))
    return combined(every(allowed, as_stated, "graphs built: {n}"))


def definition_1_8() -> Finding:
    def is_prism(graph: nx.Graph) -> object:
        return cubic.isomorphism(graph, nx.cartesian_product(cycle(len(graph) // 2), path(2)))

    return combined(every(_petersen(range(3, 21), 1), is_prism, "isomorphisms found: {n}"))


def definition_2_1() -> Finding:
    def has_host(piece: nx.Graph) -> bool:
        return any(next(cubic.copies(piece, host), None) for host in made_of(True, True))

    pieces = graphs.g1(), graphs.g2(), graphs.g3(), graphs.g4()
    return combined(every(pieces, has_host, "pieces found in a host: {n}"))


def won_on_piece(
    piece: Callable[[], nx.Graph], proof: str, hers: str = "", his: str = ""
) -> Finding:
    """Staller, holding the vertices ``hers``, wins whichever of ``his`` Dominator holds."""
    held, others = dict.fromkeys(hers.split(), "Staller"), his.split()
    subsets = chain.from_iterable(combinations(others, n) for n in range(len(others) + 1))
    presets = (held | dict.fromkeys(lost, "Dominator") for lost in subsets)
    return combined(attacked((piece_game(piece(), preset=each) for each in presets), proof))


def lemma_2_6() -> Finding:
    eta = graphs.eta()
    presets = [{}, *({v: "Dominator"} for v in eta if v not in ("h1", "h3"))]
    hers = attacked((TotalDomination(eta, "Staller", preset=each) for each in presets), "lemma-2.6")
    played = combined(defended([eta], "Dominator"), hers, success=_PLAYED)
    return combined(_first_moves({eta: {"h1", "h3"}}), played)


def lemma_2_7() -> Finding:
    winning = {graphs.omega(c): {"a1", "b1"} if c == 1 else {"a1"} for c in (1, 2, 3)}
    hers = attacked((TotalDomination(graph, "Staller") for graph in winning), "lemma-2.7")
    played = combined(defended([graphs.omega(1)], "Dominator"), hers, success=_PLAYED)
    return combined(played, _first_moves(winning))


def claim_2_8() -> Finding:
    prisms = _petersen(range(3, 51), 1)
    return combined(solved(prisms[:7], "D"), defended(prisms[:4]), paired(prisms))


def remark_2_9() -> Finding:
    pieces = graphs.g1(), graphs.g4(), graphs.tau(), graphs.three_claws()
    hosts = [*made_of(True, False), *made_of(True, True), *map(graphs.claw_ring, (4, 5))]
    covered = filter(free_pieces, hosts + _petersen(range(9, 13), 2))
    return combined(attacked(map(piece_game, pieces), "remark-2.9"), solved(covered, "S"))


def graph_q() -> Finding:
    sizes = product((2, 3, 4), (2, 3, 4), (1, 2, 3))
    return combined(attacked((piece_game(graphs.q(*each)) for each in sizes), "q"))
