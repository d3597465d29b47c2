"""Checks of sections 1-4.2: line graphs, perfection, and the results quoted from elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import combinations, combinations_with_replacement, pairwise, product

import networkx as nx

from ...proofs.claim import Finding
from .. import graphs as named
from ..graphs import cliques
from ..theory.exact_values import (
    Hereditary,
    clique_number,
    game_chromatic_index,
    game_chromatic_number,
    is_line_nice,
    line_clique_number,
)
from ..theory.isomorphism_types import contains
from ..theory.line_perfection import maffray_test, trotter_test
from ..theory.structure import forbidden_subgraphs
from ..theory.surveys import (
    EDGE_ORDER,
    VERTEX_ORDER,
    beineke_graphs,
    game_perfect,
    line_graphs,
    line_perfect,
    minimal_imperfect,
)
from ..theory.variants import A_, AA, AB, B_, BA, BB, VARIANTS, Variant
from .evidence import (
    FEW_EDGES,
    FEW_VERTICES,
    VERTICES,
    by_edges,
    by_vertices,
    chromatic_number,
    every,
)

CHAINS = ((AA, A_, AB, BB), (AA, BA, B_, BB))


def perfect() -> Hereditary:
    return Hereditary(VERTEX_ORDER, lambda h: chromatic_number(h) == clique_number(h))


def classically_line_perfect() -> Hereditary:
    return Hereditary(EDGE_ORDER, lambda h: _chromatic_index(h) == clique_number(nx.line_graph(h)))


def _chromatic_index(graph: nx.Graph) -> int:
    """The fewest matchings that cover the edges. This does not go through the line graph."""

    def fewest(edges: list, matchings: list[set], best: int) -> int:
        if not edges or len(matchings) >= best:
            return min(best, len(matchings))
        ends = set(edges[0])
        for i, covered in enumerate([*matchings, set()]):
            if not covered & ends:
                best = fewest(
                    edges[1:], [*matchings[:i], covered | ends, *matchings[i + 1 :]], best
                )
        return best

    return fewest(list(graph.edges), [], len(graph.edges))


def theorem_1() -> Finding:
    line = filter(classically_line_perfect(), by_edges())
    return every(line, perfect(), "All {n} line perfect graphs in the range are perfect.")


def _agrees_with_definition(test: Callable[[nx.Graph], object], name: str) -> Finding:
    truth = classically_line_perfect()
    success = f"{name}'s test agrees with the definition on all {{n}} graphs."
    return every(by_edges(), lambda g: bool(test(g)) == truth(g), success)


def theorem_2() -> Finding:
    return _agrees_with_definition(trotter_test, "Trotter")


def theorem_3() -> Finding:
    return _agrees_with_definition(maffray_test, "Maffray")


def _same_types(some: Iterable[nx.Graph], others: Iterable[nx.Graph]) -> bool:
    return sorted(map(VERTEX_ORDER.key, some)) == sorted(map(VERTEX_ORDER.key, others))


def figure_1() -> list[nx.Graph]:
    """Theorem 4's list, built from the names of its members."""
    small = [named.path(4), named.cycle(4), named.triangle_star(), named.xi_graph()]
    return [*small, cliques.two_split_stars(), cliques.mixed_graph(), cliques.two_double_fans()]


def theorem_4() -> Finding:
    found, listed = minimal_imperfect(*A_, vertices=VERTICES), figure_1()
    large = [graph for graph in listed if len(graph) > VERTICES]
    lost = sum(map(game_perfect(*A_).just_fails, large))
    holds = _same_types(found, (g for g in listed if g not in large)) and lost == len(large)
    summary = (
        f"Play finds {len(found)} minimal imperfect graphs in the range, and confirms {lost} of "
        f"the {len(large)} larger ones. This {'fits' if holds else 'contradicts'} the list."
    )
    return Finding(holds, len(by_vertices()) + len(large), summary)


def figure_2_named() -> list[nx.Graph]:
    """The ten members of Theorem 5's list that the text identifies."""
    with_vertex = [cliques.path_and_vertex(), cliques.square_and_vertex()]
    cones = [named.split_star(), named.double_fan(), cliques.four_fan(), cliques.four_wheel()]
    return [cliques.chair(), *with_vertex, named.path(5), named.cycle(5), *cones, cliques.f11()]


def theorem_5() -> Finding:
    found = set(map(VERTEX_ORDER.key, minimal_imperfect(*B_, vertices=VERTICES)))
    known = set(map(VERTEX_ORDER.key, figure_2_named()))
    summary = (
        f"Play finds {len(found)} minimal imperfect graphs, among them {len(found & known)} of "
        f"the {len(known)} that the text identifies."
    )
    return Finding(len(found) == 15 and known <= found, len(by_vertices()), summary)


def theorem_6() -> Finding:
    sizes, truth = range(VERTICES), game_perfect(*BB)
    ears = [d for k in sizes for d in combinations_with_replacement(sizes[1:], k)]
    animals = {
        VERTEX_ORDER.key(named.ear_animal(a, b, c, d))[0]
        for d in ears
        if sum(d) < VERTICES
        for a, b, c in product(sizes, repeat=3)
        if a + b + c + sum(d) < VERTICES
    }
    return every(
        by_vertices(),
        lambda g: truth(g) == animals.issuperset(VERTEX_ORDER.key(g)),
        "On all {n} graphs, play and the description agree.",
    )


def _all_perfect(graphs: Iterable[nx.Graph]) -> Finding:
    small = (graph for graph in graphs if len(graph) <= 8)
    return every(small, game_perfect(*B_), "Alice wins on every induced subgraph of all {n}.")


def proposition_7() -> Finding:
    return _all_perfect(
        named.expanded_cocobi(a, b, c, d)
        for k in (1, 2, 3)
        for b, c in product(product((1, 2), repeat=k), repeat=2)
        for a, d in product(range(3), repeat=2)
    )


def proposition_8() -> Finding:
    sizes = product((1, 2, 3), (1, 2, 3), (0, 1, 2, 3), (1, 2, 3))
    return _all_perfect(named.expanded_bull(*each) for each in sizes)


def _chains(graphs: Iterable[nx.Graph], number: Callable, as_vertices: Callable) -> Finding:
    def rises(graph: nx.Graph) -> bool:
        base = [clique_number(as_vertices(graph)), chromatic_number(as_vertices(graph))]
        value = {game: number(graph, *game) for game in VARIANTS}
        rows = (base + [value[game] for game in chain] for chain in CHAINS)
        return all(row == sorted(row) for row in rows)

    return every(graphs, rises, "Both chains hold on all {n} graphs.")


def observation_14() -> Finding:
    return _chains(by_vertices(FEW_VERTICES), game_chromatic_number, lambda graph: graph)


def observation_15() -> Finding:
    return _chains(by_edges(FEW_EDGES), game_chromatic_index, nx.line_graph)


def observation_16() -> Finding:
    def agree(graph: nx.Graph) -> bool:
        line = nx.line_graph(graph)
        return _chromatic_index(graph) == chromatic_number(line) and all(
            game_chromatic_index(graph, *game) == game_chromatic_number(line, *game)
            for game in VARIANTS
        )

    return every(by_edges(5), agree, "All seven pairs of numbers agree on all {n} graphs.")


def observation_17() -> Finding:
    edges, vertices = classically_line_perfect(), perfect()
    success = "The two definitions agree on all {n} graphs."
    return every(by_edges(), lambda g: edges(g) == vertices(nx.line_graph(g)), success)


def observation_18() -> Finding:
    tests = [(line_perfect(*game), game_perfect(*game)) for game in VARIANTS]
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(edges(g) == vertices(nx.line_graph(g)) for edges, vertices in tests),
        "The two definitions agree on all {n} graphs, in all six games.",
    )


def observation_19() -> Finding:
    tests, classical = {game: line_perfect(*game) for game in VARIANTS}, classically_line_perfect()

    def nested(graph: nx.Graph) -> bool:
        rows = ([classical(graph), *(tests[game](graph) for game in chain)] for chain in CHAINS)
        return all(wide >= narrow for row in rows for wide, narrow in pairwise(row))

    return every(by_edges(FEW_EDGES), nested, "The inclusions hold on all {n} graphs.")


def corollary_20() -> Finding:
    tests = [line_perfect(*game) for game in VARIANTS]
    graphs = (graph for graph in by_edges(FEW_EDGES) if any(test(graph) for test in tests))
    return every(graphs, perfect(), "All {n} line game-perfect graphs in the range are perfect.")


def observation_22() -> Finding:
    tests = {game: line_perfect(*game) for game in VARIANTS}

    def agree(graph: nx.Graph) -> bool:
        subsets = (s for n in range(1, len(graph.edges) + 1) for s in combinations(graph.edges, n))
        types = {EDGE_ORDER.key(nx.Graph(list(subset))) for subset in subsets}
        parts = [EDGE_ORDER.graph(key) for key in types]
        return all(
            test(graph)
            == all(game_chromatic_index(h, *game) == line_clique_number(h) for h in parts)
            for game, test in tests.items()
        )

    return every(by_edges(4), agree, "The two definitions agree on all {n} graphs.")


def theorem_23() -> Finding:
    roots: dict[tuple, list[nx.Graph]] = {}
    connected = list(filter(nx.is_connected, by_edges(8)))
    for graph in connected:
        roots.setdefault(VERTEX_ORDER.key(nx.line_graph(graph)), []).append(graph)
    shared = [graph for alike in roots.values() if len(alike) > 1 for graph in alike]
    holds = _same_types(shared, [nx.complete_graph(3), nx.star_graph(3)])
    summary = f"{len(connected)} connected graphs have {len(roots)} different line graphs."
    return Finding(holds, len(connected), summary + " Only K3 and K1,3 share one." * holds)


def corollary_24() -> Finding:
    return every(
        (nx.empty_graph(2), *by_edges()),
        lambda g: line_clique_number(g) == clique_number(nx.line_graph(g)),
        "The formula gives the clique number of all {n} line graphs.",
    )


def observation_25() -> Finding:
    def agree(graph: nx.Graph) -> bool:
        degree = max(d for _, d in graph.degree)
        return all(
            is_line_nice(graph, *game) == (game_chromatic_index(graph, *game) == degree)
            for game in VARIANTS
        )

    graphs = (g for g in by_edges(FEW_EDGES) if max(d for _, d in g.degree) >= 3)
    return every(graphs, agree, "The two conditions agree on all {n} graphs, in all six games.")


def theorem_27() -> Finding:
    found = beineke_graphs()
    summary = f"{len(found)} graphs in the range are minimal among those that are no line graph."
    return Finding(len(found) == 9, len(by_vertices()), summary)


def roots_of(graphs: Iterable[nx.Graph]) -> list[nx.Graph]:
    """The graphs without isolated vertices whose line graph is one of these (up to 7 vertices)."""
    wanted = set(map(VERTEX_ORDER.key, graphs))
    return [graph for graph in by_edges() if VERTEX_ORDER.key(nx.line_graph(graph)) in wanted]


def theorem_28() -> Finding:
    is_line, lists = line_graphs(), []
    for game in VARIANTS:
        forbidden = minimal_imperfect(*game, vertices=FEW_EDGES)
        lists.append(
            (line_perfect(*game), roots_of(forbidden), roots_of(filter(is_line, forbidden)))
        )
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(
            test(g) != any(contains(g, root) for root in roots)
            for test, *both in lists
            for roots in both
        ),
        "The three conditions agree on all {n} graphs, in all six games.",
    )


def lemma_29() -> Finding:
    pairs = ((named.path(4), named.path(5)), (named.cycle(4), named.cycle(4)))
    holds = all(_same_types(roots_of([line]), [root]) for line, root in pairs)
    summary = f"P5 and C4 {'are' if holds else 'are not'} the only graphs with these line graphs."
    return Finding(holds, len(by_edges(4)), summary)


def forbidden_list(game: Variant) -> Finding:
    truth, listed = line_perfect(*game), forbidden_subgraphs(*game)
    return every(
        by_edges(),
        lambda g: truth(g) != any(contains(g, pattern) for pattern in listed),
        "On all {n} graphs, play and the list agree.",
    )
