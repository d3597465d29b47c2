"""Collect vertices and edges into a simple graph. The rules that all formats share are here."""

import math
import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal

import networkx as nx

from .cells import UNUSABLE
from .doubts import Readings, doubt, note
from .errors import GraphFileError, check_limits, excerpt, no_graph

# Up to 15 digits, which JSON readers and browsers hold exactly.
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_WHOLE = re.compile(r"-?\d+\.0+|\d(\.\d+)?[eE]\+\d\d")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")

# What an edge that comes again means. "both-ways" allows a list with every edge in each direction.
# So does "named", for a list whose format the user named, and it merges other repeats with a note.
Repeats = Literal["refuse", "both-ways", "named", "merge"]
Lists = Sequence[tuple[int | None, Sequence[Any]]]
"""Lines, each with a vertex and then one neighbour or several."""
Records = Sequence[Sequence[Any]]


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(text) is not None


def is_whole(name: str) -> bool:
    """Whether this is an integer written as a float, such as 2.0 or 1e+02."""
    return bool(_WHOLE.fullmatch(name)) and float(name).is_integer() and abs(float(name)) < 1e15


def number(text: str) -> float | None:
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def label_of(value: Any, line: int | None = None) -> Hashable:
    if isinstance(value, list | tuple):
        parts = [label_of(part, line) for part in value]
        return tuple(int(p) if isinstance(p, str) and is_integer(p) else p for p in parts)
    if value is None or isinstance(value, dict) or not str(value).strip():
        raise GraphFileError("a vertex has no name", line)
    if str(value).startswith(UNUSABLE):
        raise GraphFileError(f"{value[1:]} stands where a vertex should", line)
    return unicodedata.normalize("NFC", str(value).strip())


def names_of(ids: Sequence[Any], labels: Sequence[Any], use: bool = True) -> dict[Any, Any]:
    """Map each id to its label if those are in `use` and tell all vertices apart, or to itself."""
    given = {label_of(each) for each in labels if isinstance(each, str | int) and str(each).strip()}
    if use and len(given) == len(ids):
        return dict(zip(ids, labels, strict=True))
    if unused := min(map(str, given - set(map(label_of, ids))), default=""):
        why = ", since some labels are missing or repeated" * use
        note(f"The vertices go by their ids, not by labels such as {excerpt(unused)}{why}")
    return {id: id for id in ids}


def place(pos: Any, on_screen: bool = False) -> tuple[float, float] | None:
    """A point of the plane, where y grows upwards. On a screen it grows downwards."""
    if isinstance(pos, str):
        pos = re.split(r"[,\s]+", pos.strip("()[]! "))
    elif isinstance(pos, dict):
        pos = pos.get("x"), pos.get("y")
    try:
        x, y = float(pos[0]), float(pos[1])
    except (TypeError, ValueError, IndexError, OverflowError):
        return None
    return (x, 0 - y if on_screen else y) if math.isfinite(x) and math.isfinite(y) else None


class Builder:
    def __init__(self, repeats: Repeats = "refuse", vertices: Iterable[Any] = ()) -> None:
        self._repeats = repeats
        self.readings: Readings = {}
        self._positions: dict[Hashable, tuple[float, float] | None] = {}
        self._arcs: dict[tuple[Hashable, Hashable], int | None] = {}
        self._edges: list[tuple[Hashable, Hashable]] = []
        for name in vertices:
            self.declare(name)

    def vertex(self, name: Any, line: int | None = None, pos: Any = None) -> Hashable:
        label = name if isinstance(name, str) and name in self._positions else label_of(name, line)
        if label not in self._positions:
            self._positions[label] = None
            check_limits(vertices=len(self._positions), line=line)
        if pos is not None:
            self._positions[label] = place(pos)
        return label

    def declare(self, name: Any, line: int | None = None, pos: Any = None) -> None:
        if label_of(name, line) in self._positions:
            raise GraphFileError(f"two vertices are named {excerpt(name)}", line)
        self.vertex(name, line, pos)

    def edge(self, one: Any, other: Any, line: int | None = None) -> None:
        u, v = self.vertex(one, line), self.vertex(other, line)
        if u == v:
            raise GraphFileError(f"a loop at vertex {u!s:.40}; the games need a simple graph", line)
        again, back = (u, v) in self._arcs, (v, u) in self._arcs
        if (again and self._repeats != "merge") or (back and self._repeats == "refuse"):
            self._repeated(u, v, line)
        if not again:
            self._arcs[u, v] = line
            if not back:
                self._edges.append((u, v))
                check_limits(edges=len(self._edges), line=line)

    def _repeated(self, u: Hashable, v: Hashable, line: int | None, why: str = "") -> None:
        cause = f"the edge {u!s:.40}-{v!s:.40} is repeated{why}; the games allow no parallel edges"
        doubt(self._repeats == "named", cause, self.readings, line)
        self._repeats = "merge"

    def finish(self, title: Any = None) -> nx.Graph:
        if not self._positions:
            raise no_graph()
        listed_twice = len(self._arcs) - len(self._edges)
        if self._repeats in ("both-ways", "named") and 0 < listed_twice < len(self._edges):
            u, v = next((u, v) for u, v in self._edges if (v, u) in self._arcs)
            a, b = next((a, b) for a, b in self._edges if (b, a) not in self._arcs)
            why = f" in reverse but {a!s:.40}-{b!s:.40} is not, as if the graph is directed"
            self._repeated(u, v, self._arcs[v, u], why)
        final: dict[Any, Any] = {label: label for label in self._positions}
        if all(isinstance(label, str) and is_integer(label) for label in final):
            final = {label: int(label) for label in final}
        graph = nx.Graph()
        graph.add_nodes_from(final.values())
        graph.add_edges_from((final[u], final[v]) for u, v in self._edges)
        # Some programs write one placeholder position for every vertex.
        points = set(self._positions.values())
        if None not in points and (len(points) > 1 or len(graph) == 1):
            for label, point in self._positions.items():
                graph.nodes[final[label]]["pos"] = point
        if isinstance(title, str) and title.strip():
            graph.graph["name"] = title.strip()
        return graph


def from_lists(lists: Lists, format: str | None, kind: str, first: Iterable[Any] = ()) -> nx.Graph:
    """The lists are in the format `kind`, the user named `format`, and `first` are vertices."""
    builder = Builder("named" if format else "both-ways", first)
    builder.readings = {kind: "a repeated edge counts once"}
    for line, (vertex, *_) in lists if kind == "adjlist" else ():
        builder.vertex(vertex, line)
    for line, (vertex, *others) in lists:
        for other in others:
            builder.edge(vertex, other, line)
    return builder.finish()


def from_records(nodes: Records, edges: Records, title: Any = None, named: bool = True) -> nx.Graph:
    """A graph from (id, label, position) records, and edges between those ids."""
    check_limits(len(nodes), len(edges))
    ids = [label_of(node[0]) for node in nodes]
    names = names_of(ids, [node[1] for node in nodes], named)
    builder = Builder()
    for id, node in zip(ids, nodes, strict=True):
        builder.declare(names[id], pos=node[2])
    for edge in edges:
        if None in edge:
            raise GraphFileError("an edge lacks its source or its target")
        u, v = ends = [label_of(end) for end in edge]
        if stray := [excerpt(end) for end in ends if end not in names]:
            raise GraphFileError(f"an edge ends at {stray[0]}, which is not a listed vertex")
        builder.edge(names[u], names[v])
    return builder.finish(title)
