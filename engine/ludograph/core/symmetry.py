"""Positions that are the same up to a symmetry of the graph and a renaming of the colours."""

from collections import defaultdict
from collections.abc import Hashable

import networkx as nx

from .move import Move
from .move_index import DistinctMoves
from .position import Position


class Shapes:
    """Numbers the positions of one game, so that symmetric ones get the same number.

    Unless the game declares ``respects_symmetry``, each position stands alone.
    """

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._seen: dict[Hashable, list[tuple[nx.Graph, int]]] = defaultdict(list)

    def number(self, position: Position) -> int:
        key = position.key
        if key not in self._numbers:
            symmetric = position.game.respects_symmetry
            self._numbers[key] = self._match(position) if symmetric else len(self._numbers)
        return self._numbers[key]

    def cases(self, position: Position) -> dict[int, list[Move]]:
        """The distinct moves, grouped by the number of the position that they lead to."""
        cases = defaultdict(list)
        for move in DistinctMoves(position):
            cases[self.number(position.after(move))].append(move)
        return dict(cases)

    def _match(self, position: Position) -> int:
        # The matcher's speed depends on the order of sets of nodes, which numbers keep the same
        # from run to run. And it can take minutes unless unlike nodes have unlike labels.
        graph = nx.convert_node_labels_to_integers(as_graph(position))
        hashes = nx.weisfeiler_lehman_subgraph_hashes(graph, node_attr="kind", iterations=8)
        labels = {node: each[-1] for node, each in hashes.items()}
        nx.set_node_attributes(graph, labels, "label")
        digest = tuple(sorted(labels.values()))
        alike = self._seen[digest, position.turn, position.left, position.skips]
        for other, number in alike:
            if not graph or nx.vf2pp_is_isomorphic(graph, other, node_label="label"):
                return number
        alike.append((graph, len(self._numbers)))
        return len(self._numbers)


def as_graph(position: Position) -> nx.Graph:
    """A node for each vertex, edge and mark in use; only the colours' nodes are interchangeable."""
    game, graph = position.game, nx.Graph()
    lists = [getattr(game, name) or () for name in game.vertex_options()]
    for vertex in game.vertices:
        graph.add_node(("vertex", vertex), kind=f"vertex {[vertex in each for each in lists]}")
    for edge in (*game.edges, *filter(game.is_pair, position.marks)):
        graph.add_node(("edge", edge), kind="edge")
        graph.add_edges_from((("edge", edge), ("vertex", end)) for end in edge)
    for cell, mark in position.marks.items():
        graph.add_node(("mark", mark), kind=mark if isinstance(mark, str) else "colour")
        graph.add_edge(("mark", mark), ("edge" if game.is_pair(cell) else "vertex", cell))
    for name in game.set_options():
        family = getattr(game, name) or ()
        # A kind of set, such as "triangles", has all the symmetries of the graph.
        for number, cells in enumerate(() if isinstance(family, str) else family):
            graph.add_node((name, "set", number), kind=f"set of {name}")
            for cell in cells:
                node = ("edge", game.edge(*cell)) if game.is_pair(cell) else ("vertex", cell)
                graph.add_edge((name, "set", number), node)
    return graph
