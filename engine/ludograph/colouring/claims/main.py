"""Checks of Theorems 9-12, of the lemmas behind them, and of section 7."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, combinations_with_replacement, pairwise

import networkx as nx

from ...core.scene import Scene
from ...proofs.claim import Finding
from .. import graphs as named
from ..rules import EdgeColouring
from ..strategies import AliceStrategy, BobStrategy
from ..theory.exact_values import Hereditary, fewer_edges, game_chromatic_index
from ..theory.isomorphism_types import contains
from ..theory.shapes import Component, components, recognise
from ..theory.structure import (
    THEOREM_10,
    THEOREM_12,
    forbidden_subgraphs,
    is_edge_perfect,
    is_line_perfect,
)
from ..theory.surveys import EDGE_ORDER, line_perfect
from ..theory.variants import A_, AA, AB, B_, BA, BB, VARIANTS, Variant
from .evidence import FEW_EDGES, MEMBER_EDGES, by_edges, every, members, tight, wins

SKIPS = (0, 1, 2)


def unlisted(graph: nx.Graph) -> list[Component]:
    """The components that are in none of the six families of the printed Theorem 10."""
    return [part for part in components(graph.edges) if not recognise(part, THEOREM_10)]


def printed_10(graph: nx.Graph) -> bool:
    return not unlisted(graph)


def compare_theorem_10(graph: nx.Graph) -> Scene:
    """Whether parts (2) and (3) of the printed Theorem 10 agree on a graph, in a picture."""
    found = is_line_perfect(graph, *BA)
    two = f"(2) fails: it contains {found.obstruction.name}." if found.obstruction else "(2) holds."
    if unlisted(graph):
        three = "(3) fails: a component is in none of the six families."
    else:
        three = f"(3) holds: {str(found).partition(': ')[2]}"
    verdict = "They agree." if bool(found) == printed_10(graph) else "A counterexample!"
    return replace(found.scene(), caption=f"{two} {three} {verdict}")


def printed_9(graph: nx.Graph) -> bool:
    special = unlisted(graph)
    return len(special) < 2 and all(recognise(p, ("satellite", "full tree")) for p in special)


def two_nets() -> nx.Graph:
    return named.side_by_side(named.net(), named.net(), name="two nets")


def characterisation(
    games: Sequence[Variant],
    structure: Callable[[nx.Graph], bool] | None = None,
    beyond: Iterable[nx.Graph] = (),
) -> Finding:
    """Compare play, the forbidden list and the structure: as printed, or else as we correct it."""
    listed, truths = forbidden_subgraphs(*games[0]), [line_perfect(*game) for game in games]
    graphs = (*by_edges(), *beyond)
    free = {graph: not any(contains(graph, pattern) for pattern in listed) for graph in graphs}
    by_list = every(graphs, lambda g: all(truth(g) == free[g] for truth in truths), "")
    if not by_list:
        return by_list
    described = structure or (lambda graph: bool(is_line_perfect(graph, *games[0])))
    success = "On all {n} graphs, exact play, the forbidden list and the structure agree."
    found = every(graphs, lambda g: described(g) == free[g], success)
    if found:
        return found
    summary = f"Play and the forbidden list agree throughout. Part (3) does not. {found.summary}"
    net = isinstance(found.witness, nx.Graph) and nx.is_isomorphic(found.witness, named.net())
    return Finding(False, found.cases, summary, named.net() if net else found.witness)


def theorem_9(structure: Callable[[nx.Graph], bool] | None = None) -> Finding:
    return characterisation([AA], structure, [named.mini_lobster(), named.trigraph(), two_nets()])


def precoloured(graph: nx.Graph, colours: int, **marks: int) -> EdgeColouring:
    preset = {named.labelled_edge(graph, label): colour for label, colour in marks.items()}
    return EdgeColouring(graph, colours, *AA, preset=preset)


def bob_wins(game: Callable[[], EdgeColouring]) -> Finding:
    return wins("Bob", BobStrategy(), [game()])


def alice_wins(graphs: Iterable[nx.Graph], game: Variant) -> Finding:
    return wins("Alice", AliceStrategy(), (tight(g, game, s) for g in graphs for s in (0, 1)))


def family_is_nice(family: str, game: Variant, most_edges: int) -> Finding:
    return alice_wins(members(family, most_edges), game)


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


TABLE_1: dict[str, list[tuple[str, ...]]] = {
    "candy": [("candy",), ("star", "star")],
    "star book": [("star book",), ("candy",), ("double star",)],
    "diamond of flowers": [("diamond of flowers",), ("double galaxy",), ("star book",), ("candy",)],
    "tetrahedron of flowers": [
        ("tetrahedron of flowers",),
        ("diamond of flowers",),
        ("star book",),
    ],
    "single galaxy": [("single galaxy",), ("double galaxy",), ("single galaxy", "P2")],
    "double galaxy": [("double galaxy",), ("double galaxy", "star"), ("single galaxy", "star")],
    "satellite": [("satellite",), ("star book",), ("double galaxy",), ("full tree E1",)],
    "full tree": [("full tree",), ("double star", "star")],
}
"""The printed table: what deleting an edge may leave. A star may have no edges."""


def _is(part: Component, family: str) -> bool:
    if family == "P2":
        return part.size == 1
    if family == "full tree E1":
        return _is(part, "full tree") and not recognise(part, THEOREM_10)
    if family == "star":
        return len(part.adjacency) == 1 + part.size == 1 + max(map(len, part.adjacency.values()))
    return recognise(part, [family]) is not None


def _entry(rest: nx.Graph, entries: Iterable[tuple[str, ...]]) -> tuple[str, ...] | None:
    """The first entry that describes the graph, with isolated vertices added as needed."""
    parts = list(components(rest.edges))
    for entry in entries:
        padded = parts + list(components((), range(len(entry) - len(parts))))
        if len(padded) == len(entry) and any(
            all(map(_is, p, entry)) for p in (padded, padded[::-1])
        ):
            return entry
    return None


def deletion_table(most_edges: int = MEMBER_EDGES) -> dict[str, dict[str, int]]:
    """Table 1, computed: for each family, what deleting one edge leaves, and how often.

    A result that the printed row does not cover is listed under "other".
    """
    table: dict[str, dict[str, int]] = {}
    for family, entries in TABLE_1.items():
        row = table[family] = {}
        for graph in members(family, most_edges):
            for rest in fewer_edges(graph):
                result = " & ".join(_entry(rest, entries) or ["other"])
                row[result] = row.get(result, 0) + 1
    return table


def table_1() -> Finding:
    table = deletion_table()
    cases = sum(sum(row.values()) for row in table.values())
    missed = [family for family, row in table.items() if "other" in row]
    outcome = f"The rows for {', '.join(missed)} miss some" if missed else "The table lists all"
    return Finding(not missed, cases, f"{outcome} of the results of {cases:,} deletions.")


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


def _inclusions(chains: Iterable[Sequence[tuple[Variant, int | None]]]) -> Finding:
    """Each chain lists classes, as a game and a bound on skips, from the narrowest up."""
    rows = list(chains)
    tests = {link: line_perfect(*link[0], link[1]) for row in rows for link in row}
    return every(
        by_edges(FEW_EDGES),
        lambda g: all(tests[a](g) <= tests[b](g) for row in rows for a, b in pairwise(row)),
        "The inclusions hold on all {n} graphs.",
    )


def observation_69() -> Finding:
    return _inclusions(
        [(bob, None), (bob, 2), (bob, 1), (nobody, None), (alice, 1), (alice, 2), (alice, None)]
        for bob, nobody, alice in ((AB, A_, AA), (BB, B_, BA))
    )


def observation_70() -> Finding:
    return _inclusions(
        row for s in SKIPS for row in ([(BB, s + 1), (AB, s)], [(BA, s), (AA, s + 1)])
    )


def corollary_71() -> Finding:
    return _inclusions([(BB, None), (game, s), (BB, None)] for game in (AB, BB) for s in SKIPS[1:])
