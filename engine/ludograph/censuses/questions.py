"""What a worker does with a batch of graphs."""

import hashlib
import inspect
import time
from collections.abc import Callable
from functools import partial
from numbers import Integral
from types import CodeType
from typing import Any, TypeAlias, TypeVar

import networkx as nx

from ..core import Game, Undecided, Value
from ..core.recursion import time_limit
from ..graph_io.graph6 import graph6_of, parse_graph6
from ..solver import solve
from .tally import UNDECIDED, Answer, Row

Question = Callable[[nx.Graph], Any]
Item: TypeAlias = nx.Graph | str
"""A graph, or its graph6 code."""
T = TypeVar("T")
MAX_GRAPH6_VERTICES = 5_000
"""graph6 has a bit for every pair of vertices, so a larger graph is named in sparse6."""
_known_by_name: list[object] = []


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
                answer = _plain(question(graph))
        except Undecided:
            answer = UNDECIDED
        except Exception as error:  # the question is the user's code: name the graph that broke it
            return rows, f"the question failed on {code}: {type(error).__name__}: {error}", 0.0
        rows.append(Row(code, *size, answer))
    return rows, None, time.monotonic() - began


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
    if isinstance(answer, str | float):
        return str(answer)
    if hasattr(answer, "__bool__"):
        return bool(answer)
    raise TypeError(f"an answer is text, a whole number, true or false, or a game, not {answer!r}")


def known_by_name(question: T) -> T:
    """Mark one of Ludograph's own functions, whose answers stay the same when its code changes."""
    _known_by_name.append(inspect.unwrap(question))  # type: ignore[arg-type]
    return question


def describe(question: Any) -> str:
    """A name that tells one question from another when a census is resumed."""
    if isinstance(question, partial):
        given = [
            *map(repr, question.args),
            *sorted(f"{k}={v!r}" for k, v in question.keywords.items()),
        ]
        return f"{describe(question.func)}({', '.join(given)})"
    name = getattr(question, "__qualname__", type(question).__qualname__)
    question = inspect.unwrap(question)
    if question in _known_by_name:
        return name
    members = vars(question).values() if isinstance(question, type) else [question]
    parts = [_function_parts(each) for each in members if hasattr(each, "__code__")]
    return f"{name} {hashlib.sha256(repr(parts).encode()).hexdigest()[:8]}"


def _function_parts(function: Any) -> Any:
    """The code of a user's function, and the plain values that it reads from outside."""
    code = function.__code__
    outside = [cell.cell_contents for cell in function.__closure__ or ()]
    outside += [function.__globals__.get(name) for name in code.co_names]
    outside += function.__defaults__ or ()
    return _code_parts(code), [each for each in outside if isinstance(each, int | float | str)]


def _code_parts(code: Any) -> Any:
    if isinstance(code, frozenset):
        return sorted(map(repr, code))
    if not isinstance(code, CodeType):
        return code
    return code.co_code, code.co_names, [_code_parts(each) for each in code.co_consts]
