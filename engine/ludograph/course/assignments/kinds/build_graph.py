"""The question that asks for a graph with given properties."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import prod
from random import Random
from typing import Any, NamedTuple, Self

import networkx as nx

from .... import colouring, domination
from ....core import Scene, edge_name
from ....core.arguments import one_of, simple_graph
from ....records.saved_format import decode_graph
from ..formats import Beside, Table, digest, entry
from ..recipe import pick
from .game_task import SECONDS
from .task import TRIES, Instance, Mark, Task

MAX_VERTICES = 10
MAX_EDGES = 15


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
        lambda graph: domination.outcome(graph, seconds=SECONDS),
        lambda x: f"its outcome in total domination is {x} ({_OUTCOMES[x]} always wins)",
    ),
    "game_chromatic_index": _count(
        "its game chromatic index is {} (Alice starts, and nobody may skip)",
        MAX_EDGES,
        lambda graph: colouring.game_chromatic_index(graph, seconds=SECONDS),
    ),
    "game_chromatic_number": _count(
        "its game chromatic number is {} (Alice starts, and nobody may skip)",
        MAX_VERTICES,
        lambda graph: colouring.game_chromatic_number(graph, seconds=SECONDS),
    ),
}


@dataclass(frozen=True, kw_only=True)
class BuildGraph(Task):
    kind = "build-graph"
    settings = Task.settings | {"conditions", "variants", "partial"}
    needs = {"conditions"}
    more_variety = "more conditions"
    ruled_lines = 0

    choices: Table = field(default_factory=dict)
    """The file's ``conditions``, each a value or a list to choose from."""

    def configured(self, table: Table, files: Beside) -> Self:
        return replace(self, choices=_checked(entry(table, "conditions", Table), lists=True))

    def draw(self, dice: Random) -> Instance:
        """Of several choices, one that few graphs meet, or none, is passed over."""
        given = sorted(self.choices.items())
        count = prod(len(values) for _, values in given if isinstance(values, list))
        tries = max(TRIES, 20 * TRIES // count)
        for _ in range(TRIES):
            wanted = {name: pick(dice, values) for name, values in given}
            if (key := digest(wanted)) not in self.found:
                self.found[key] = _graph_with(wanted, Random(key), tries)
            if self.found[key] is not None:
                return Instance(conditions=wanted, answer=self.found[key])
        raise ValueError(f"{tries:,} random graphs held none such that {_in_words(wanted)}")

    @property
    def conditions(self) -> Table:
        return _checked(self.instance.conditions or {}, lists=False)

    def asked(self) -> str:
        limit = "" if "edges" in self.conditions else f" with at most {MAX_EDGES} edges"
        return f"Draw a graph{limit} with these properties: {_in_words(self.conditions)}."

    def model_answer(self) -> str:
        return f"The edges {', '.join(map(edge_name, self.model.edges))}."

    def marking_guide(self) -> str:
        return "Any graph with these properties is right."

    def model_picture(self) -> Scene:
        return Scene(self.model)

    def read(self, value: Any) -> nx.Graph:
        if not isinstance(value, dict):
            raise ValueError("it is not a graph")
        saved = {key: value.get(key) for key in ("vertices", "edges")}
        graph = simple_graph(decode_graph({**saved, "layout": value.get("layout") or None}))
        if any(abs(x) > 1e6 for _, place in graph.nodes(data="pos", default=()) for x in place):
            raise ValueError("its drawing is off the page")
        return graph

    def summary(self, answer: nx.Graph) -> str:
        return f"a graph (vertices: {len(answer)}, edges: {len(answer.edges)})"

    def judge(self, answer: nx.Graph) -> Mark:
        if not 0 < len(answer) <= MAX_VERTICES or len(answer.edges) > MAX_EDGES:
            limits = f"1 to {MAX_VERTICES} vertices and at most {MAX_EDGES} edges"
            return Mark(0, f"A graph here has {limits}.")
        if not (missed := dict(_missed(answer, self.conditions))):
            return Mark(1, "Your graph meets every condition.")
        share = self.partial if len(missed) == 1 < len(self.conditions) else 0
        return Mark(share, f"Your graph does not meet: {_in_words(missed)}.", Scene(answer))


def graph_data(graph: nx.Graph) -> Table:
    """A graph as a stored answer."""
    places = [list(place) for _, place in graph.nodes(data="pos") if place is not None]
    return {"vertices": list(graph), "edges": list(map(list, graph.edges)), "layout": places}


def _checked(conditions: Table, lists: bool) -> Table:
    if "vertices" not in conditions:
        raise ValueError("conditions must give the number of vertices")
    for name, given in conditions.items():
        allowed = CONDITIONS[one_of("a condition", name, tuple(CONDITIONS))].allowed
        for value in given if lists and given and isinstance(given, list) else [given]:
            one_of(name, value, allowed)
    return conditions


def _in_words(conditions: Table) -> str:
    return "; ".join(c.words(conditions[n]) for n, c in CONDITIONS.items() if n in conditions)


def _missed(graph: nx.Graph, wanted: Table) -> Iterator[tuple[str, Any]]:
    for name, condition in CONDITIONS.items():
        if name in wanted and condition.measure(graph) != wanted[name]:
            yield name, wanted[name]


def _graph_with(wanted: Table, dice: Random, tries: int) -> Table | None:
    pairs = list(combinations(range(wanted["vertices"]), 2))
    for _ in range(tries):
        edges = wanted.get("edges", pick(dice, list(range(min(len(pairs), MAX_EDGES) + 1))))
        graph = nx.empty_graph(wanted["vertices"])
        graph.add_edges_from(sorted(pairs, key=lambda _: dice.random())[:edges])
        if not any(_missed(graph, wanted)):
            return graph_data(graph)
    return None
