"""The lists as the paper prints them: part (3) of Theorems 9 and 10, and Table 1."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import networkx as nx

from ...core import Scene
from .exact_values import fewer_edges
from .shapes import MEMBER_EDGES, Component, components, members, recognise
from .structure import THEOREM_10, is_line_perfect
from .variants import BA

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


def unlisted(graph: nx.Graph) -> list[Component]:
    """The components that are in none of the six families of the printed Theorem 10."""
    return [part for part in components(graph.edges) if not recognise(part, THEOREM_10)]


def printed_10(graph: nx.Graph) -> bool:
    return not unlisted(graph)


def compare_theorem_10(graph: nx.Graph) -> Scene:
    """Whether parts (2) and (3) of the printed Theorem 10 agree on a graph, in a picture.

    Part (2) forbids three subgraphs, and part (3) lists six families. The theorem says that they
    describe the same graphs. ``lw.draw`` shows the picture.

    Parameters
    ----------
    graph
        A networkx graph.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorem 10.

    Examples
    --------
    >>> lg.colouring.compare_theorem_10(lg.colouring.graphs.net()).caption.split(". ")[-1]
    'A counterexample!'
    """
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

    Parameters
    ----------
    most_edges
        Members of each family with up to this many edges are tried.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Table 1.

    Examples
    --------
    >>> lg.colouring.deletion_table(4)["candy"]
    {'star & star': 10, 'candy': 14}
    """
    table: dict[str, dict[str, int]] = {}
    for family, entries in TABLE_1.items():
        rests = (rest for graph in members(family, most_edges) for rest in fewer_edges(graph))
        table[family] = dict(Counter(" & ".join(_entry(r, entries) or ["other"]) for r in rests))
    return table
