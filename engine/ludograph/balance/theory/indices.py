"""Edge-balance index sets, exactly, by dynamic programming along the edges.

Once some edges are labelled, the rest depends only on the leads of the vertices that have both
labelled and unlabelled edges. A lead that can no longer be overturned is clipped, and vertices that
the unlabelled edges cannot tell apart are sorted, which is what brings complete graphs in reach.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import networkx as nx

from ...core import Edge, Scene, Vertex
from ...core.arguments import simple_graph
from ..rules import EdgeBalance

MAX_EDGES = 500
MAX_STATES = 200_000
_MAX_BITS = 2_000_000_000

Leads = tuple[int, ...]


@dataclass(frozen=True)
class Labelling:
    """A colour for every edge: those in ``blue``, and red for the rest.

    A vertex takes the colour that has more of its edges, and none on a tie. The ``index`` is the
    difference between the numbers of blue and red vertices, without its sign.

    Parameters
    ----------
    graph
        A networkx graph.
    blue
        A frozenset of edges.

    Examples
    --------
    >>> labelling = lg.balance.Labelling(nx.path_graph(4), frozenset([(0, 1), (2, 3)]))
    >>> labelling.friendly, labelling.index
    (True, 2)
    """

    graph: nx.Graph
    blue: frozenset[Edge]

    def is_blue(self, edge: Edge) -> bool:
        return edge in self.blue or edge[::-1] in self.blue

    @property
    def friendly(self) -> bool:
        """Whether the numbers of blue and red edges differ by at most 1."""
        return abs(2 * len(self.blue) - self.graph.number_of_edges()) <= 1

    @property
    def index(self) -> int:
        return abs(self._game().start.score or 0)

    def flip(self, edge: Edge) -> "Labelling":
        if not self.graph.has_edge(*edge):
            raise ValueError(f"the graph has no edge {edge!r}")
        blue = self.blue - {edge, edge[::-1]} if self.is_blue(edge) else self.blue | {edge}
        return Labelling(self.graph, blue)

    def scene(self) -> Scene:
        game = self._game()
        scene = game.scene(game.start)
        edges = f"Edges: {len(self.blue)} blue and {len(game.edges) - len(self.blue)} red."
        verdict = f"Index {self.index}." if self.friendly else "Not edge-friendly."
        return replace(scene, graph=self.graph, caption=f"{edges} {scene.caption} {verdict}")

    def _game(self) -> EdgeBalance:
        owners = {edge: "Blue" if self.is_blue(edge) else "Red" for edge in self.graph.edges}
        return EdgeBalance(self.graph, preset=owners)


def index_set(graph: nx.Graph) -> set[int]:
    """Every value of |blue vertices - red vertices| that an edge-friendly labelling reaches.

    A labelling makes each edge blue or red, and is *edge-friendly* if the two numbers of edges
    differ by at most 1. A vertex takes the colour that has more of its edges, and none on a tie.

    Parameters
    ----------
    graph
        A networkx graph with at most 500 edges. One that needs too many states gets a
        ``ValueError``.

    Examples
    --------
    >>> lg.balance.index_set(nx.complete_graph(6))
    {0, 2, 4}
    """
    return set(index_witnesses(graph))


def index_witnesses(graph: nx.Graph) -> dict[int, Labelling]:
    """An edge-friendly labelling for each value of the index set, in increasing order.

    ``index_set`` explains the terms.

    Parameters
    ----------
    graph
        A networkx graph with at most 500 edges. One that needs too many states gets a
        ``ValueError``.

    Examples
    --------
    >>> found = lg.balance.index_witnesses(nx.complete_graph(4))
    >>> list(found), found[2].friendly, found[2].index
    ([0, 2], True, 2)
    """
    graph = simple_graph(graph)
    if (size := graph.number_of_edges()) > MAX_EDGES:
        raise ValueError(
            f"the graph has {size:,} edges, above the index set's limit of {MAX_EDGES}"
        )
    steps = _steps(graph)
    # One bit stands for each pair (blue edges, score) that the unlabelled edges can add.
    n = sum(1 for _, degree in graph.degree if degree)
    width = 2 * n + 1
    layers = _layers(steps, min(MAX_STATES, _MAX_BITS // (width * (size + 1))))
    layers[-1][()] = 1 << n
    for i in reversed(range(size)):
        for leads in layers[i]:
            for blue in (False, True):
                following, gain = steps[i].after(leads, blue)
                rest, shift = layers[i + 1][steps[i].sort(following)], blue * width + gain
                layers[i][leads] |= rest << shift if shift >= 0 else rest >> -shift

    def labelling(bit: int) -> Labelling:
        leads: Leads = ()
        chosen = []
        real = {v: v for v in graph}  # sorting twins renames the vertices of the edges to come
        for step, layer in zip(steps, layers[1:], strict=True):
            for blue in (False, True):
                following, gain = step.after(leads, blue)
                rest = bit - blue * width - gain
                if rest >= 0 and layer[step.sort(following)] >> rest & 1:
                    break
            leads, bit = step.sort(following), rest
            chosen += [(real[step.edge[0]], real[step.edge[1]])] * blue
            real.update({new: real[old] for new, old in step.renaming(following)})
        return Labelling(graph, frozenset(chosen))

    # Swapping the colours keeps the index, so Blue may as well have the odd edge.
    level = (size + 1) // 2 * width + n
    scores = [score for score in range(-n, n + 1) if layers[0][()] >> level + score & 1]
    bits = {abs(score): level + score for score in scores}
    return {index: labelling(bits[index]) for index in sorted(bits)}


class _Step:
    """Labelling one edge. ``left`` holds the edges that come after it."""

    def __init__(self, edge: Edge, before: list[Vertex], left: Mapping[Vertex, set]) -> None:
        self.edge = edge
        known = [*before, *(end for end in edge if end not in before)]
        self.active = [v for v in known if left[v]]
        self._padding = [0] * (len(known) - len(before))
        self._ends = sorted(((known.index(end), len(left[end])) for end in edge), reverse=True)
        twins = defaultdict(list)
        for i, v in enumerate(self.active):
            twins[False, frozenset(left[v])].append(i)
            twins[True, frozenset(left[v] | {v})].append(i)
        self._twins = [places for places in twins.values() if len(places) > 1]

    def after(self, leads: Leads, blue: bool) -> tuple[Leads, int]:
        """The new leads, and what the vertices that are now complete add to the score."""
        new, gain = [*leads, *self._padding], 0
        for i, left in self._ends:
            new[i] = max(-left - 1, min(left + 1, new[i] + (1 if blue else -1)))
            if not left:
                gain += new.pop(i)
        return tuple(new), gain

    def sort(self, leads: Leads) -> Leads:
        new = list(leads)
        for places in self._twins:
            for i, lead in zip(places, sorted(leads[i] for i in places), strict=True):
                new[i] = lead
        return tuple(new)

    def renaming(self, leads: Leads) -> Iterator[tuple[Vertex, Vertex]]:
        """Each twin, with the one whose lead ``sort`` gives it."""
        for places in self._twins:
            for new, old in zip(places, sorted(places, key=leads.__getitem__), strict=True):
                yield self.active[new], self.active[old]


def _steps(graph: nx.Graph) -> list[_Step]:
    """Add the vertices one by one, greedily keeping few of them half done."""
    left = {v: set(graph[v]) for v in graph if graph[v]}
    waiting = list(left)
    added: set[Vertex] = set()
    active: list[Vertex] = []
    steps = []

    def growth(v: Vertex) -> tuple[bool, int, int]:
        back = left[v] & added
        finished = sum(len(left[u]) == 1 for u in back)
        return not back, (back != left[v]) - finished, len(left[v]) - 2 * len(back)

    while waiting:
        waiting.remove(vertex := min(waiting, key=growth))
        for other in [u for u in graph[vertex] if u in added]:
            left[vertex].remove(other)
            left[other].remove(vertex)
            steps.append(_Step((other, vertex), active, left))
            active = steps[-1].active
        added.add(vertex)
    return steps


def _layers(steps: list[_Step], limit: int) -> list[dict[Leads, int]]:
    layers: list[dict[Leads, int]] = [{(): 0}]
    total = 0
    for step in steps:
        reached = (step.after(leads, blue)[0] for leads in layers[-1] for blue in (False, True))
        layers.append(dict.fromkeys(map(step.sort, reached), 0))
        if (total := total + len(layers[-1])) > limit:
            raise ValueError(
                f"this graph is too large for an exact index set: it needs over {limit:,} states"
            )
    return layers
