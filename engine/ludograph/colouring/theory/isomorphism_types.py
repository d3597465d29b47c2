"""All small graphs up to isomorphism, for checks that run over a whole range."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import networkx as nx

from ...core.recursion import check_time
from ...core.traversal import Adjacency
from .shapes import components

Key = tuple[int, ...]


def _same_tone(one: dict[str, int], other: dict[str, int]) -> bool:
    check_time()  # the only place where a limit can stop networkx's search
    return one == other


class Types:
    """Numbers the isomorphism types of connected graphs in the order they are met."""

    def __init__(self) -> None:
        self.graphs: list[nx.Graph] = []
        self._alike: dict[tuple, list[int]] = defaultdict(list)
        self._met: dict[frozenset, int] = {}

    def number(self, near: Adjacency) -> int:
        tone = {v: len(near[v]) for v in near}
        for _ in range(2):
            tone = {v: hash((tone[v], *sorted(tone[u] for u in near[v]))) for v in near}
        # Numbered by tone, most isomorphic graphs come out equal, which spares the slow test.
        place = {v: i for i, v in enumerate(sorted(near, key=tone.__getitem__))}
        edges = frozenset(
            (place[u], place[v]) for u in near for v in near[u] if place[u] < place[v]
        )
        if edges not in self._met:
            graph = nx.Graph()
            graph.add_nodes_from((i, {"tone": tone[v]}) for v, i in place.items())
            graph.add_edges_from(sorted(edges))
            self._met[edges] = self._look_up(graph, self._alike[tuple(sorted(tone.values()))])
        return self._met[edges]

    def _look_up(self, graph: nx.Graph, alike: list[int]) -> int:
        for number in alike:
            if nx.is_isomorphic(graph, self.graphs[number], node_match=_same_tone):
                return number
        alike.append(len(self.graphs))
        self.graphs.append(graph)
        return alike[-1]

    def key(self, graph: nx.Graph) -> Key:
        """Equal for two graphs exactly when they are isomorphic."""
        return tuple(sorted(self.number(part.adjacency) for part in components(graph.edges, graph)))


@cache
def connected_graphs(edges: int) -> tuple[nx.Graph, ...]:
    """Every connected graph with this many edges (at least one). Do not change them."""
    if edges == 1:
        return (nx.path_graph(2),)
    types = Types()
    for graph in connected_graphs(edges - 1):
        for pair in combinations(range(len(graph) + 1), 2):
            if not graph.has_edge(*pair):
                types.number(next(components([*graph.edges, pair])).adjacency)
    return tuple(nx.Graph(list(graph.edges)) for graph in types.graphs)


def graphs_by_edges(most: int) -> Iterator[nx.Graph]:
    """Every graph with 1 to `most` edges and no isolated vertex, fewest edges first."""
    parts = [(size, g) for size in range(1, most + 1) for g in connected_graphs(size)]

    def unions(edges: int, start: int) -> Iterator[list[nx.Graph]]:
        if not edges:
            yield []
        for i in range(start, len(parts)):
            size, graph = parts[i]
            if size > edges:
                break
            yield from ([graph, *rest] for rest in unions(edges - size, i))

    for edges in range(1, most + 1):
        yield from map(nx.disjoint_union_all, unions(edges, 0))


def contains(graph: nx.Graph, *patterns: nx.Graph) -> bool:
    """Whether one of the patterns is a subgraph of `graph`, by plain search."""
    small = (p for p in patterns if len(p) <= len(graph) and len(p.edges) <= len(graph.edges))
    return any(nx.isomorphism.GraphMatcher(graph, p).subgraph_is_monomorphic() for p in small)
