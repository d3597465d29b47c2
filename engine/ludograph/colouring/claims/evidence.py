"""The computations behind the colouring claims."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, pairwise, product

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...core import Strategy
from ...proofs.evidence import Finding, combined, every, overall
from ...proofs.verification import verify
from .. import graphs as named
from ..graphs.cliques import figure_1, figure_2
from ..rules import EdgeColouring
from ..strategies.alice import AliceStrategy
from ..strategies.bob import BobStrategy
from ..strategies.printed_rules import PrintedGalaxyStrategy
from ..theory import surveys
from ..theory.exact_values import (
    Hereditary,
    clique_number,
    fewer_edges,
    game_chromatic_index,
    game_chromatic_number,
    is_line_nice,
    line_clique_number,
)
from ..theory.isomorphism_types import contains
from ..theory.printed_lists import TABLE_1, deletion_table, printed_9, unlisted
from ..theory.shapes import members
from ..theory.structure import THEOREM_12, forbidden_subgraphs, is_edge_perfect, is_line_perfect
from ..theory.surveys import EDGE_ORDER, VERTEX_ORDER, by_edges, game_perfect, line_perfect
from ..theory.variants import A_, AA, AB, B_, BA, BB, VARIANTS, Variant

EDGES, FEW_EDGES, VERTICES, FEW_VERTICES = 7, 6, 7, 5
CHAINS = ((AA, A_, AB, BB), (AA, BA, B_, BB))
SKIPS = (0, 1, 2)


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
    line = filter(classically_line_perfect(), by_edges(EDGES))
    return every(line, perfect(), "All {n} line perfect graphs in the range are perfect.")


def agrees_with_definition(test: Callable[[nx.Graph], object], name: str) -> Finding:
    truth = classically_line_perfect()
    success = f"{name}'s test agrees with the definition on all {{n}} graphs."
    return every(by_edges(EDGES), lambda g: bool(test(g)) == truth(g), success)


def _same_types(some: Iterable[nx.Graph], others: Iterable[nx.Graph]) -> bool:
    return sorted(map(VERTEX_ORDER.key, some)) == sorted(map(VERTEX_ORDER.key, others))


def theorem_4() -> Finding:
    found, listed = surveys.minimal_imperfect(*A_, vertices=VERTICES), figure_1()
    large = [graph for graph in listed if len(graph) > VERTICES]
    lost = sum(map(game_perfect(*A_).just_fails, large))
    holds = _same_types(found, (g for g in listed if g not in large)) and lost == len(large)
    summary = (
        f"Play finds {len(found)} minimal imperfect graphs in the range, and confirms {lost} of "
        f"the {len(large)} larger ones. This {'fits' if holds else 'contradicts'} the list."
    )
    return overall(atlas_graphs(VERTICES) + large, holds, summary)


def theorem_5() -> Finding:
    found = set(map(VERTEX_ORDER.key, surveys.minimal_imperfect(*B_, vertices=VERTICES)))
    known = set(map(VERTEX_ORDER.key, figure_2()))
    summary = (
        f"Play finds {len(found)} minimal imperfect graphs, among them {len(found & known)} of "
        f"the {len(known)} that the text identifies."
    )
    return overall(atlas_graphs(VERTICES), len(found) == 15 and known <= found, summary)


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
        atlas_graphs(VERTICES),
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
    return _chains(atlas_graphs(FEW_VERTICES), game_chromatic_number, lambda graph: graph)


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
    return every(by_edges(EDGES), lambda g: edges(g) == vertices(nx.line_graph(g)), success)


def observation_18() -> Finding:
    tests = [(line_perfect(*game), game_perfect(*game)) for game in VARIANTS]
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(edges(g) == vertices(nx.line_graph(g)) for edges, vertices in tests),
        "The two definitions agree on all {n} graphs, in all six games.",
    )


def _inclusions(rows: Iterable[Sequence[Hereditary]]) -> Finding:
    """Each row lists classes of graphs, from the narrowest up."""
    steps = [step for classes in rows for step in pairwise(classes)]
    success = "The inclusions hold on all {n} graphs."
    return every(by_edges(FEW_EDGES), lambda g: all(a(g) <= b(g) for a, b in steps), success)


def observation_19() -> Finding:
    tests, classical = {game: line_perfect(*game) for game in VARIANTS}, classically_line_perfect()
    return _inclusions([*map(tests.__getitem__, games[::-1]), classical] for games in CHAINS)


def corollary_20() -> Finding:
    tests = [line_perfect(*game) for game in VARIANTS]
    graphs = (graph for graph in by_edges(FEW_EDGES) if any(test(graph) for test in tests))
    return every(graphs, perfect(), "All {n} line game-perfect graphs in the range are perfect.")


def observation_22() -> Finding:
    tests = {game: line_perfect(*game) for game in VARIANTS}

    def agree(graph: nx.Graph) -> bool:
        subsets = (s for n in range(1, len(graph.edges) + 1) for s in combinations(graph.edges, n))
        types = {EDGE_ORDER.key(nx.Graph(list(subset))) for subset in subsets}
        parts = [EDGE_ORDER.graphs[key] for key in types]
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
    return overall(connected, holds, summary + " Only K3 and K1,3 share one." * holds)


def corollary_24() -> Finding:
    return every(
        (nx.empty_graph(2), *by_edges(EDGES)),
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
    found = surveys.beineke_graphs()
    summary = f"{len(found)} graphs in the range are minimal among those that are no line graph."
    return overall(atlas_graphs(VERTICES), len(found) == 9, summary)


def roots_of(graphs: Iterable[nx.Graph]) -> list[nx.Graph]:
    """The graphs without isolated vertices whose line graph is one of these (up to 7 vertices)."""
    wanted = set(map(VERTEX_ORDER.key, graphs))
    return [graph for graph in by_edges(EDGES) if VERTEX_ORDER.key(nx.line_graph(graph)) in wanted]


def theorem_28() -> Finding:
    is_line, lists = surveys.line_graphs(), []
    for game in VARIANTS:
        test, forbidden = line_perfect(*game), surveys.minimal_imperfect(*game, vertices=FEW_EDGES)
        lists += [(test, roots_of(forbidden)), (test, roots_of(filter(is_line, forbidden)))]
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(test(g) != contains(g, *roots) for test, roots in lists),
        "The three conditions agree on all {n} graphs, in all six games.",
    )


def lemma_29() -> Finding:
    pairs = ((named.path(4), named.path(5)), (named.cycle(4), named.cycle(4)))
    holds = all(_same_types(roots_of([line]), [root]) for line, root in pairs)
    summary = f"P5 and C4 {'are' if holds else 'are not'} the only graphs with these line graphs."
    return overall(by_edges(4), holds, summary)


def forbidden_list(game: Variant) -> Finding:
    truth, listed = line_perfect(*game), forbidden_subgraphs(*game)
    return every(
        by_edges(EDGES),
        lambda g: truth(g) != contains(g, *listed),
        "On all {n} graphs, play and the list agree.",
    )


def tight(graph: nx.Graph, game: Variant, extra: int = 0) -> EdgeColouring:
    """The game with ω(L(G)) colours, and perhaps some more."""
    return EdgeColouring(graph, line_clique_number(graph) + extra, *game)


def two_nets() -> nx.Graph:
    return named.side_by_side(named.net(), named.net(), name="two nets")


def characterisation(
    games: Sequence[Variant],
    structure: Callable[[nx.Graph], bool] | None = None,
    beyond: Iterable[nx.Graph] = (),
) -> Finding:
    """Compare play, the forbidden list and the structure: as printed, or else as we correct it."""
    listed, truths = forbidden_subgraphs(*games[0]), [line_perfect(*game) for game in games]
    graphs = (*by_edges(EDGES), *beyond)
    avoids = {graph: not contains(graph, *listed) for graph in graphs}
    by_list = every(graphs, lambda g: all(truth(g) == avoids[g] for truth in truths))
    if not by_list:
        return by_list
    described = structure or (lambda graph: bool(is_line_perfect(graph, *games[0])))
    success = "On all {n} graphs, exact play, the forbidden list and the structure agree."
    found = every(graphs, lambda g: described(g) == avoids[g], success)
    if found:
        return found
    summary = f"Play and the forbidden list agree throughout. Part (3) does not. {found.summary}"
    net = isinstance(found.witness, nx.Graph) and nx.is_isomorphic(found.witness, named.net())
    return replace(found, summary=summary, witness=named.net() if net else found.witness)


def theorem_9(structure: Callable[[nx.Graph], bool] | None = None) -> Finding:
    return characterisation([AA], structure, [named.mini_lobster(), named.trigraph(), two_nets()])


def precoloured(graph: nx.Graph, colours: int, **marks: int) -> EdgeColouring:
    preset = {named.labelled_edge(graph, label): colour for label, colour in marks.items()}
    return EdgeColouring(graph, colours, *AA, preset=preset)


def wins(player: str, strategy: Strategy, games: Sequence[EdgeColouring]) -> Finding:
    which = "the game" if len(games) == 1 else "all {n} games"
    success = f"{player}'s strategy wins {which} against every reply ({{positions:,}} positions)."
    return every(games, lambda game: verify(game, player, strategy), success)


def bob_wins(game: Callable[[], EdgeColouring]) -> Finding:
    return wins("Bob", BobStrategy(), [game()])


def alice_wins(graphs: Iterable[nx.Graph], game: Variant) -> Finding:
    return wins("Alice", AliceStrategy(), [tight(g, game, s) for g in graphs for s in (0, 1)])


def lemma_59() -> Finding:
    # The printed pairing is for three or more pendants. Each has one edge away from v.
    galaxies = list(members("single galaxy"))
    paired = [graph for graph in galaxies if len(graph.edges) - graph.degree["v"] >= 3]
    printed = wins("Alice", PrintedGalaxyStrategy(), [tight(graph, BA) for graph in paired])
    small = alice_wins((graph for graph in galaxies if graph not in paired), BA)
    success = (
        f"The printed pairing wins on all {printed.cases} galaxies against every reply. Our "
        f"strategy wins the {small.cases} games on smaller ones."
    )
    return combined(printed, small, success=success)


def unions(families: Iterable[str], most_edges: int, parts: int = 2) -> Iterable[nx.Graph]:
    """Disjoint unions of members of the families, with at most so many edges in all."""
    graphs = (g for family in families for g in members(family, most_edges - parts + 1))
    types = {EDGE_ORDER.key(graph): graph for graph in graphs}
    for some in combinations_with_replacement(types.values(), parts):
        if sum(len(graph.edges) for graph in some) <= most_edges:
            yield named.side_by_side(*some)


def lemma_42() -> Finding:
    singles = (graph for family in THEOREM_12 for graph in members(family))
    return alice_wins(chain(singles, unions(THEOREM_12, 9), unions(THEOREM_12, 8, 3)), BB)


def table_1() -> Finding:
    table = deletion_table()
    deletions = [result for row in table.values() for result in Counter(row).elements()]
    missed = [family for family, row in table.items() if "other" in row]
    outcome = f"The rows for {', '.join(missed)} miss some" if missed else "The table lists all"
    summary = f"{outcome} of the results of {len(deletions):,} deletions."
    return overall(deletions, not missed, summary)


def lemma_67() -> Finding:
    return every(
        (graph for family in TABLE_1 for graph in members(family)),
        lambda graph: all(
            printed_9(rest) and len(unlisted(rest)) <= len(unlisted(graph))
            for rest in fewer_edges(graph)
        ),
        "In all {n} graphs, deleting any edge leaves permitted components and no new special one.",
    )


def section_7_2() -> Finding:
    def by_play(game: Variant) -> Hereditary:
        return Hereditary(
            EDGE_ORDER,
            lambda h: game_chromatic_index(h, *game) == max((d for _, d in h.degree), default=0),
        )

    tests = {game: by_play(game) for game in VARIANTS}
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(test(g) == bool(is_edge_perfect(g, *game)) for game, test in tests.items()),
        "On all {n} graphs, play and the description agree in all six games.",
    )


def _skipping_inclusions(rows: Iterable[Sequence[tuple[Variant, int | None]]]) -> Finding:
    """Each row lists classes, as a game and a bound on skips, from the narrowest up."""
    line_perfect_in = cache(lambda game, skips: line_perfect(game.first, game.skipper, skips))
    return _inclusions([line_perfect_in(*link) for link in links] for links in rows)


def observation_69() -> Finding:
    return _skipping_inclusions(
        [(bob, None), (bob, 2), (bob, 1), (nobody, None), (alice, 1), (alice, 2), (alice, None)]
        for bob, nobody, alice in ((AB, A_, AA), (BB, B_, BA))
    )


def observation_70() -> Finding:
    return _skipping_inclusions(
        row for s in SKIPS for row in ([(BB, s + 1), (AB, s)], [(BA, s), (AA, s + 1)])
    )


def corollary_71() -> Finding:
    return _skipping_inclusions(
        [(BB, None), (game, s), (BB, None)] for game in (AB, BB) for s in SKIPS[1:]
    )
