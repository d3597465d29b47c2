"""Small boards laid out for the proofs, and what their steps ask about them."""

from collections.abc import Mapping

import networkx as nx

from ...core import Position, Vertex
from ...core.common_graphs import Point
from ...played import Fact
from ...played.stage import Stage
from ..rules import PainterBuilder
from ..strategies.sheet import Sheet


def placed(places: Mapping[str, Point], colours: int, bias: int = 1) -> PainterBuilder:
    graph = nx.Graph()
    graph.add_nodes_from((vertex, {"pos": place}) for vertex, place in places.items())
    return PainterBuilder(graph, colours, {"Builder": bias})


def midgame(
    sees: Mapping[str, tuple[int, ...]], colours: int, others: Mapping[str, Point] | None = None
) -> PainterBuilder:
    """Uncoloured vertices in a row, with Builder to move. Under each are the colours that it sees.

    The neighbour of ``a`` in colour 2 is ``_a2``, and is drawn with no name.
    """
    graph, preset = nx.Graph(), {}
    for x, (vertex, seen) in enumerate(sees.items()):
        graph.add_node(vertex, pos=(1.4 * x, 0))
        for k, colour in enumerate(seen):
            place = 1.4 * x + 0.8 * k - 0.4 * (len(seen) - 1), -1.5
            graph.add_node(name := f"_{vertex}{colour}", pos=place, shown_as="")
            graph.add_edge(vertex, name)
            preset[name] = colour
    graph.add_nodes_from((vertex, {"pos": place}) for vertex, place in (others or {}).items())
    return PainterBuilder(graph, colours, first="Builder", preset=preset)


def seen_in(position: Position) -> dict[Vertex, frozenset[int]]:
    return Sheet.of(position).seen


def sees(vertices: str, *colours: int) -> Fact:
    def holds(stage: Stage) -> bool:
        return all(seen_in(stage.position).get(v) == {*colours} for v in stage.cells(vertices))

    return Fact(f"{vertices} is uncoloured and sees {colours}", holds)
