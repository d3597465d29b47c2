"""Checks on the arguments that games share."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

import networkx as nx

from .move import Edge, Vertex

MAX_COLOURS = 100_000


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, at least {least}, not {value!r}")
    if most is not None and int(value) > most:
        raise ValueError(f"{name} is {value}, above the limit of {most:,}")
    return int(value)


def one_of(name: str, value: Any, allowed: tuple[Any, ...]) -> Any:
    if value not in allowed:
        raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")
    return value


def simple_graph(graph: Any) -> nx.Graph:
    """A frozen copy, so that neither we nor the caller can change the other's graph."""
    if not isinstance(graph, nx.Graph):
        raise TypeError(f"a game is played on a networkx Graph, not on {type(graph).__name__}")
    if graph.is_directed():
        raise ValueError("the graph is directed; use graph.to_undirected() to drop the arrows")
    if graph.is_multigraph():
        raise ValueError("the graph is a multigraph; use nx.Graph(graph) to merge parallel edges")
    for vertex in nx.nodes_with_selfloops(graph):
        raise ValueError(f"the graph has a loop at vertex {vertex}")
    return nx.freeze(graph.copy())


def vertices_of(graph: nx.Graph, name: str, given: Any) -> tuple[Vertex, ...]:
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise ValueError(f"{name} must be a list of vertices, not {given!r}")
    vertices = tuple(given)
    for vertex in vertices:
        if vertex not in graph:
            raise ValueError(f"{name} names {vertex!r}, which is not a vertex of the graph")
    return vertices


def terminal_pair(graph: nx.Graph, given: Any) -> Edge:
    terminals = vertices_of(graph, "terminals", given)
    if len(set(terminals)) != 2 or len(terminals) != 2:
        named = " and ".join(map(str, terminals)) or "none"
        raise ValueError(f"terminals must be two different vertices, not {named}")
    return terminals[0], terminals[1]
