"""What a worker does with a batch of graphs."""

import math
import time
from collections.abc import Callable, Mapping
from numbers import Integral, Number, Real
from typing import Any, TypeAlias

import networkx as nx

from ..core import Game, Undecided, Value
from ..core.recursion import time_limit
from ..graph_io.graph6 import graph6_of, parse_graph6
from ..solver import solve
from .tally import GRAPH_COLUMNS, UNDECIDED, Answer, Row

Question = Callable[[nx.Graph], Any]
Item: TypeAlias = nx.Graph | str
"""A graph, or its graph6 code."""
MAX_GRAPH6_VERTICES = 5_000
"""graph6 has a bit for every pair of vertices, so a larger graph is named in sparse6."""


def graph_of(item: Item) -> nx.Graph:
    if isinstance(item, str):
        return parse_graph6(item)
    if not isinstance(item, nx.Graph):
        raise TypeError(f"a census needs graphs or graph6 codes, not {type(item).__name__}")
    return item


def code_of(item: Item, always_graph6: bool = False) -> str:
    if isinstance(item, str):
        return item.strip()
    graph = graph_of(item)
    if graph.is_directed() or graph.is_multigraph():
        raise nx.NetworkXNotImplemented("a census needs undirected graphs with no parallel edges")
    if always_graph6 or len(graph) <= MAX_GRAPH6_VERTICES:
        return graph6_of(graph)
    numbered = nx.convert_node_labels_to_integers(graph)
    return nx.to_sparse6_bytes(numbered, header=False).decode().strip()


def ask_batch(
    question: Question, items: list[Item], seconds: float | None
) -> tuple[list[Row], str | None, float]:
    """The rows, what went wrong after them if anything did, and the time taken."""
    began = time.monotonic()
    rows: list[Row] = []
    for item in items:
        graph, code = graph_of(item), code_of(item)
        size = len(graph), graph.number_of_edges()
        try:
            with time_limit(seconds):
                found = question(graph)
                answer = _named(found) if isinstance(found, Mapping) else _plain(found)
        except Undecided:
            answer = UNDECIDED
        except Exception as error:  # the question is the user's code: name the graph that broke it
            return rows, f"the question failed on {code}: {type(error).__name__}: {error}", 0.0
        row = Row(code, *size, answer)
        rows.append(row._replace(seconds=seconds) if row.undecided else row)
    return rows, None, time.monotonic() - began


def _named(values: Mapping[Any, Any]) -> dict[str, Answer]:
    if not values or any(type(name) is not str or name in GRAPH_COLUMNS for name in values):
        taken = ", ".join(GRAPH_COLUMNS)
        raise ValueError(f"values need names, as text other than {taken}; got {list(values)}")
    return {name: _named_value(value) for name, value in values.items()}


def _named_value(value: Any) -> Answer:
    """A fraction stays a number, and a game that runs out of time costs only its own value."""
    if isinstance(value, Real) and not isinstance(value, Integral):
        return None if math.isnan(value) else float(value)
    try:
        return _plain(value)
    except Undecided:
        return UNDECIDED


def _plain(answer: Any) -> Answer:
    """An answer as JSON can hold it. A game is solved, and a certificate is true or false."""
    if isinstance(answer, Game):
        answer = solve(answer)
    if isinstance(answer, Value):
        return answer.score if answer.scored else answer.winner or "tie"
    if answer is None or type(answer) in (bool, str):
        return answer
    if isinstance(answer, Integral):
        return int(answer)
    if isinstance(answer, set | frozenset):
        return "{" + ", ".join(map(str, sorted(answer))) + "}"
    if isinstance(answer, tuple | list):
        return ", ".join(str(_plain(each)) for each in answer)
    if isinstance(answer, str | Number):
        return str(answer)
    if hasattr(answer, "__bool__"):
        return bool(answer)
    raise TypeError(f"an answer is text, a whole number, true or false, or a game, not {answer!r}")
