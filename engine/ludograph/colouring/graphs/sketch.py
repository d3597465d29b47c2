"""Build a graph and its drawing together. Angles are in degrees, anticlockwise from east."""

import math
from collections.abc import Sequence

import networkx as nx

from ...core.arguments import whole_number
from ...core.common_graphs import Point

MAX_PART = 1_000_000


def require(least: int = 0, **sizes: int) -> None:
    """Refuse a family's parameter that is not a whole number in range."""
    for name, size in sizes.items():
        whole_number(name, size, least, MAX_PART)


def numbered(letter: str, count: int) -> list[str]:
    return [f"{letter}{i}" for i in range(1, count + 1)]


def towards(origin: Point, angle: float, distance: float) -> Point:
    turn = math.radians(angle)
    return origin[0] + distance * math.cos(turn), origin[1] + distance * math.sin(turn)


def sketch(name: str, edges: str = "", **places: Point) -> nx.Graph:
    """A graph on the placed vertices. `edges` reads "a-b b-c:e1", with a label after a colon."""
    graph = nx.Graph(name=name)
    graph.add_nodes_from((vertex, {"pos": place}) for vertex, place in places.items())
    for item in edges.split():
        ends, _, label = item.partition(":")
        graph.add_edge(*ends.split("-"), **({"label": label} if label else {}))
    return graph


def fan(
    graph: nx.Graph, hub: str, leaves: Sequence[str], facing: float, spread: float = 130
) -> None:
    """Hang leaves on `hub`, clockwise within `spread`; a crowded fan gets longer stalks."""
    gaps = max(len(leaves) - 1, 1)
    step = min(40, spread / gaps)
    length = max(1.0, min(2.0, 0.5 / math.radians(step)))
    for i, leaf in enumerate(leaves):
        angle = facing + step * ((len(leaves) - 1) / 2 - i)
        graph.add_node(leaf, pos=towards(graph.nodes[hub]["pos"], angle, length))
        graph.add_edge(hub, leaf)


def side_by_side(*graphs: nx.Graph, name: str | None = None) -> nx.Graph:
    """The disjoint union, drawn left to right. Names that clash are primed.

    Parameters
    ----------
    *graphs
        The networkx graphs to put together.
    name
        The union's name. By default it is made from theirs.

    Examples
    --------
    >>> list(lg.colouring.graphs.side_by_side(nx.path_graph(2), nx.path_graph(2)))
    ['0', '1', '0′', '1′']
    """
    union = nx.Graph(name=name or " ∪ ".join(graph.name or "graph" for graph in graphs))
    labels: set[str] = set()
    left = 0.0
    for graph in graphs:
        if not graph:
            continue
        places = nx.get_node_attributes(graph, "pos")
        if len(places) < len(graph):
            places = nx.circular_layout(graph)
        xs, ys = zip(*places.values(), strict=True)
        own = set(nx.get_edge_attributes(graph, "label").values())
        mark = ""
        while any(f"{v}{mark}" in union for v in graph) or labels & {f"{t}{mark}" for t in own}:
            mark += "′"
        names = {v: f"{v}{mark}" for v in graph}
        if len(set(names.values())) < len(graph):
            raise ValueError("two vertices of one graph are written alike, so they would merge")
        shift, middle = left - min(xs), (min(ys) + max(ys)) / 2
        for v, (x, y) in places.items():
            union.add_node(names[v], pos=(float(x + shift), float(y - middle)))
        for u, v, label in graph.edges(data="label"):
            union.add_edge(names[u], names[v], **({"label": f"{label}{mark}"} if label else {}))
        labels |= {f"{label}{mark}" for label in own}
        left += max(xs) - min(xs) + 1
    return union
