"""Flip the colours of edges to reach a target index."""

from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import balance
from ludograph.core import Edge
from ludograph.core.arguments import whole_number

from ..board.picture import Picture
from ..board.work import Work
from .parts import Panel, button, callout, prose, row, watch


class EdgeFlipper(Panel):
    """``labelling`` holds the learner's colouring."""

    def __init__(self, graph: nx.Graph, target: int | None = None) -> None:
        self._witnesses = balance.index_witnesses(graph)
        if target is None:
            target = max(self._witnesses)
        whole_number("target", target, 0, len(graph))
        self._start = self.labelling = balance.Labelling(graph, frozenset())
        self.picture = Picture(on_click=self._flip, clickable="edges")
        self._verdict = prose()
        self._target = widgets.Dropdown(
            description="Target index", options=range(len(graph) + 1), value=target
        )
        controls = row(
            self._target,
            button("Show a solution", self._reveal),
            button("Clear", lambda: self._set(self._start)),
        )
        super().__init__([controls, self.picture, self._verdict], card=True)
        self._edges = list(self._start.graph.edges)
        self._show(self._start)
        self._work = Work(self, "flips", (self._edges, target), self._state, self._restore)
        watch(self._target, lambda: self._set(self.labelling))

    def _state(self) -> Any:
        blue = set(map(frozenset, self.labelling.blue))
        places = [i for i, edge in enumerate(self._edges) if frozenset(edge) in blue]
        return {"blue": places, "target": self._target.value}

    def _restore(self, state: Any) -> None:
        labelling = self._start
        for place in state["blue"]:
            labelling = labelling.flip(self._edges[place])
        self._target.index = self._target.options.index(state["target"])
        self._show(labelling)

    def _flip(self, edge: Edge) -> None:
        self._set(self.labelling.flip(edge))

    def _set(self, labelling: balance.Labelling) -> None:
        self._show(labelling)
        self._work.save()

    def _show(self, labelling: balance.Labelling) -> None:
        self.labelling, target = labelling, self._target.value
        self.picture.show(labelling)
        if not labelling.friendly:
            words = "Click edges to flip them, until the blue and red counts differ by at most 1."
            self._verdict.value = callout(words)
        elif labelling.index == target:
            self._verdict.value = callout(f"Edge-friendly, with index {target}.", True)
        else:
            self._verdict.value = callout(f"Edge-friendly, but the target is {target}.")

    def _reveal(self) -> None:
        if (target := self._target.value) in self._witnesses:
            self._set(balance.Labelling(self._start.graph, self._witnesses[target].blue))
        else:
            values = ", ".join(map(str, self._witnesses))
            words = f"No edge-friendly labelling has index {target}. The index set is {{{values}}}."
            self._verdict.value = callout(words)


def flip_edges(graph: nx.Graph, target: int | None = None) -> EdgeFlipper:
    """Flip edges between blue and red, to reach an edge-balance index.

    The labelling must be edge-friendly: the two colours' counts differ by at most 1. Its index is
    the difference between the numbers of mostly blue and mostly red vertices.

    Parameters
    ----------
    graph
        A small graph.
    target
        The index to reach; by default, the largest there is.

    Examples
    --------
    >>> panel = lw.flip_edges(nx.complete_graph(4), target=2)
    """
    return EdgeFlipper(graph, target)
