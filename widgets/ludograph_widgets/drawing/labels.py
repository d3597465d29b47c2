"""What is written on a vertex, and how much room it takes."""

import unicodedata
from collections import Counter

import networkx as nx

FONT_SIZE = 13.0
_LONGEST = 16


def printable(text: object) -> str:
    return "".join(c if c.isprintable() else " " for c in str(text))


def title_of(graph: nx.Graph) -> str:
    return printable(graph.name or f"A graph on {len(graph)} vertices")


def labels_of(graph: nx.Graph) -> list[str]:
    """The vertices' names, shortened in a way that keeps different names different."""
    names = [_name(data.get("shown_as", vertex)) for vertex, data in graph.nodes(data=True)]
    labels = [_shortened(name, 0) for name in names]
    for tail in (6, _LONGEST - 1, None):
        uses = Counter(labels)
        labels = [
            label if uses[label] == 1 else name if tail is None else _shortened(name, tail)
            for name, label in zip(names, labels, strict=True)
        ]
    return labels


def without_names(graph: nx.Graph) -> nx.Graph:
    blank = graph.copy()
    nx.set_node_attributes(blank, "", "shown_as")
    nx.set_edge_attributes(blank, "", "label")
    return blank


def width_of(label: str) -> float:
    wide = sum(unicodedata.east_asian_width(c) in "WF" or c in "mwMW=…" for c in label)
    return (wide + 0.6 * (len(label) - wide)) * FONT_SIZE


def _name(vertex: object) -> str:
    return printable(",".join(map(str, vertex)) if isinstance(vertex, tuple) else vertex)


def _shortened(name: str, tail: int) -> str:
    if len(name) <= _LONGEST:
        return name
    return f"{name[: _LONGEST - 1 - tail]}…{name[len(name) - tail :]}"
