"""Members of the permitted families, drawn wide and with short names, for the proofs."""

import networkx as nx

from ...core.common_graphs import Point
from ..graphs import star_book
from .parts import drawing

_FLOWERS: dict[str, Point] = {"v": (0, 0), "x1": (-1.2, 0.7), "x2": (-1.2, -0.7)}
_PENDANTS: dict[str, tuple[str, dict[str, Point]]] = {
    "triangle": ("v-c-d-v", {"c": (-1.5, 0.7), "d": (-1.5, -0.7)}),
    "second triangle": ("v-x-p-v", {"x": (1.5, 0.7), "p": (1.5, -0.7)}),
    "arm": ("v-x-y", {"x": (1.2, 0.8), "y": (2.5, 0.8)}),
    "second arm": ("v-p-q", {"p": (1.2, -0.8), "q": (2.5, -0.8)}),
    "long arm": ("v-z u1-z-u2", {"z": (1.5, 0), "u1": (2.7, 0.7), "u2": (2.7, -0.7)}),
    "low long arm": ("v-z u1-z-u2", {"z": (1.2, -0.7), "u1": (2.5, -0.1), "u2": (2.5, -1.1)}),
    "left arm": ("v-a-b", {"a": (-1.4, 0), "b": (-2.7, 0)}),
    "left long arm": ("v-a b1-a-b2", {"a": (-1.5, 0), "b1": (-2.7, 0.7), "b2": (-2.7, -0.7)}),
    "top arm": ("v-x-y", {"x": (0, 1.1), "y": (1.2, 1.4)}),
    "leaf": ("v-w", {"w": (-0.1, -1.2)}),
}


def cluster(*pendants: str) -> nx.Graph:
    """The named pendants, hanging from v."""
    parts = [_PENDANTS[name] for name in pendants]
    places = {v: place for _, own in parts for v, place in own.items()}
    return drawing(" ".join(edges for edges, _ in parts), v=(0, 0), **places)


def book(m: int, n1: int, n2: int) -> nx.Graph:
    """A star book with one or two sheets, on either side of the spine."""
    graph = star_book(m, n1, n2)
    nx.set_node_attributes(graph, {"w1": (0, 1), "w2": (0, -1)}, "pos")
    return graph


def diamond() -> nx.Graph:
    edges = "x1-v-x2 v-u1-u2-v u1-w-u2"
    return drawing(edges, **_FLOWERS, u1=(1.4, 0.9), u2=(1.4, -0.9), w=(2.8, 0))


def tetrahedron() -> nx.Graph:
    edges = "x1-v-x2 v-u1-u2-v-u3 u1-u3-u2"
    return drawing(edges, **_FLOWERS, u1=(2.6, 1.1), u2=(2.6, -1.1), u3=(1.6, 0))


def satellite(m1: int, m2: int) -> nx.Graph:
    """With one or two leaves at each of w1 and w2."""
    graph = drawing(
        "w0-w1-w2-w0-y x1-w1-x2 z1-w2-z2",
        w0=(0, 1), w1=(-0.8, 0), w2=(0.8, 0), y=(0, 1.9),
        x1=(-2, -0.4), x2=(-1.9, 0.7), z1=(2, -0.4), z2=(1.9, 0.7),
    )  # fmt: skip
    graph.remove_nodes_from(["x1", "x2"][m1:] + ["z1", "z2"][m2:])
    return graph
