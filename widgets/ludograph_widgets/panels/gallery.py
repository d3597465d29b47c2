"""Looking at graphs: a gallery of families, and a classifier that shows its evidence."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph.core import Certificate, Family, Scene

from ..board.picture import Picture
from ..board.work import Work
from .chooser import GraphChooser, families_of
from .parts import Panel, prose, reporting, watch

Classifier = Callable[[nx.Graph], Certificate | Scene]


def _listed(families: Iterable[str | Family] | str | None) -> list[Family] | None:
    """None stays, so that work outlasts a release that adds a family."""
    return None if families is None else families_of(families)


def _titles(families: list[Family] | None) -> list[str]:
    return [family.title for family in families or ()]


def gallery(families: Iterable[str | Family] | str | None = None) -> Panel:
    """Browse named graphs, with a slider for each parameter.

    Parameters
    ----------
    families
        The graphs in the menu, as keys of ``lg.graphs``; by default, all.

    Examples
    --------
    >>> panel = lw.gallery(["wheel", "necklace"])
    """
    picture = Picture()

    def show(graph: nx.Graph) -> None:
        size = f"{len(graph)} vertices, {graph.number_of_edges()} edges"
        picture.show(Scene(graph, caption=f"{graph.name}: {size}" if graph.name else size))

    families = _listed(families)
    chooser = GraphChooser(show, families, own_graphs=False)
    panel = Panel([chooser, picture], card=True)
    chooser.on_change = Work(
        panel, "gallery", _titles(families), chooser.state, chooser.restore
    ).save
    return panel


def classify(
    classifier: Classifier | Mapping[str, Classifier],
    graph: nx.Graph | str | None = None,
    families: Iterable[str | Family] | None = None,
) -> Panel:
    """Light up a classifier's evidence on any graph: named, typed, drawn or from a file.

    Parameters
    ----------
    classifier
        A function from a graph to a ``Scene``, or to a result with a ``scene()``. A dictionary of
        them, by name, gets a menu.
    graph
        The first graph shown, or its key in ``lg.graphs``.
    families
        The graphs in the menu, as keys of ``lg.graphs``; by default, all.

    Examples
    --------
    >>> panel = lw.classify(lg.colouring.is_line_perfect, "mini-lobster")
    """
    named = dict(classifier) if isinstance(classifier, Mapping) else {"": classifier}
    picture, problem = Picture(), prose()
    shown: list[nx.Graph] = []

    def show(chosen: nx.Graph) -> None:
        shown[:] = [chosen]
        with reporting(problem):
            try:
                picture.show(named[menu.value](chosen))
            except ValueError:
                picture.show(chosen)  # the graph alone, so that no stale verdict stays up
                raise

    def test_picked() -> None:
        show(shown[0])
        work.save()

    def state() -> Any:
        return {"graph": chooser.state(), "test": menu.value}

    def restore(kept: Any) -> None:
        menu.index = menu.options.index(kept["test"])
        chooser.restore(kept["graph"])

    menu = widgets.Dropdown(description="Test", options=list(named))
    families = _listed(families)
    chooser = GraphChooser(show, families, graph)
    panel = Panel([chooser, *([menu] if len(named) > 1 else []), picture, problem], card=True)
    tests = [(name, getattr(each, "__name__", "")) for name, each in named.items()]
    first = (list(graph), list(graph.edges)) if isinstance(graph, nx.Graph) else graph
    work = Work(panel, "classifier", (tests, first, _titles(families)), state, restore)
    chooser.on_change = work.save
    watch(menu, test_picked)
    return panel
