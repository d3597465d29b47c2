"""The properties that a student can be asked to build a graph with."""

from collections.abc import Callable
from typing import Any, NamedTuple

import networkx as nx

from ... import colouring, domination
from ...records.record import Record
from .formats import Data

MAX_VERTICES = 10
MAX_EDGES = 15
_SECONDS = 20.0


class Condition(NamedTuple):
    allowed: tuple[Any, ...]
    measure: Callable[[nx.Graph], Any]
    words: Callable[[Any], str]


def _yes_no(adjective: str, measure: Callable[[nx.Graph], Any]) -> Condition:
    def words(wanted: bool) -> str:
        return f"it is {adjective}" if wanted else f"it is not {adjective}"

    return Condition((True, False), lambda graph: bool(measure(graph)), words)


def _count(words: str, most: int, measure: Callable[[nx.Graph], int]) -> Condition:
    return Condition(tuple(range(1, most + 1)), measure, words.format)


_OUTCOMES = {"D": "Dominator", "S": "Staller", "N": "the first player"}
# The cheap ones come first, for the search that finds a model answer.
CONDITIONS = {
    "vertices": _count("it has {} vertices", MAX_VERTICES, len),
    "edges": _count("it has {} edges", MAX_EDGES, nx.number_of_edges),
    "min_degree": _count("its least degree is {}", 9, lambda g: min(d for _, d in g.degree)),
    "max_degree": _count("its greatest degree is {}", 9, lambda g: max(d for _, d in g.degree)),
    "connected": _yes_no("connected", nx.is_connected),
    "bipartite": _yes_no("bipartite", nx.is_bipartite),
    "triangle_free": _yes_no("triangle-free", lambda g: not any(nx.triangles(g).values())),
    "line_perfect": _yes_no("line [B,A]-perfect", colouring.is_line_perfect),
    "outcome": Condition(
        tuple(_OUTCOMES),
        lambda graph: domination.outcome(graph, seconds=_SECONDS),
        lambda x: f"its outcome in total domination is {x} ({_OUTCOMES[x]} always wins)",
    ),
    "game_chromatic_index": _count(
        "its game chromatic index is {} (Alice starts, and nobody may skip)",
        MAX_EDGES,
        lambda graph: colouring.game_chromatic_index(graph, seconds=_SECONDS),
    ),
    "game_chromatic_number": _count(
        "its game chromatic number is {} (Alice starts, and nobody may skip)",
        MAX_VERTICES,
        lambda graph: colouring.game_chromatic_number(graph, seconds=_SECONDS),
    ),
}


def in_words(conditions: Data) -> str:
    return "; ".join(c.words(conditions[n]) for n, c in CONDITIONS.items() if n in conditions)


def holds(graph: nx.Graph, name: str, conditions: Data) -> bool:
    return name not in conditions or CONDITIONS[name].measure(graph) == conditions[name]


def graph_data(graph: nx.Graph) -> Data:
    places = [list(place) for _, place in graph.nodes(data="pos") if place is not None]
    return {"vertices": list(graph), "edges": list(map(list, graph.edges)), "layout": places}


def graph_from(data: Any) -> nx.Graph:
    """The graph in an answer, checked as strictly as a saved game's."""
    if not isinstance(data, dict):
        raise ValueError("it is not a graph")
    saved = {"layout": data.get("layout") or None}
    saved.update({key: data.get(key) for key in ("vertices", "edges")})
    graph = Record.from_data({**saved, "ludograph": 1, "game": "total-domination"}).game.graph
    if any(abs(x) > 1e6 for _, place in graph.nodes(data="pos", default=()) for x in place):
        raise ValueError("its drawing is off the page")
    return graph
