"""A census's table and plot, with its smallest graphs one click from a board."""

from collections.abc import Callable, Iterable, Sized
from functools import partial
from typing import Any

import ipywidgets as widgets
import networkx as nx
from IPython import get_ipython
from IPython.display import display
from markupsafe import Markup

import ludograph as lg
from ludograph.censuses import UNDECIDED
from ludograph.censuses.tally import MOST_ROWS_IN_MEMORY
from ludograph.core.platform import IN_BROWSER

from ..board.picture import Picture
from ..board.widget import play
from ..drawing.prebuilt import prebuilt
from ..markup import html
from .kept_text import Download
from .parts import Panel, Slot, button, callout, prose, reporting, row, watch

_SHOWN = 6


def _plot(result: lg.Census, by: str) -> str:
    if IN_BROWSER:
        return html("parts.small", "In Jupyter, matplotlib also draws this table as a plot.")
    from ..drawing.census_plot import plot_census

    figure = plot_census(result, by)
    return html("parts.image", figure.to_bytes("png", dpi=130), figure.alt, 520)


class Report(Panel):
    def __init__(
        self, result: lg.Census, game: Callable[[nx.Graph], Any] | None, by: str, show: Any
    ) -> None:
        self.result = result
        self._game = game
        self._graphs, self._stage, self._problem = Slot(), Slot(), prose()
        if not result.total:
            super().__init__([prose(callout("There were no graphs to ask about."))], card=True)
            return
        self._by, self._summary, self._files = by, prose(), Slot()
        self._name = widgets.Dropdown(description="Value", options=result.names)
        self._menu = widgets.Dropdown(
            description="Smallest graphs with the answer", layout={"width": "auto"}
        )
        self._tabulate(show)
        self._files.hold(row(button("CSV and LaTeX", self._offer_files)))
        naming = [row(watch(self._name, lambda: self._tabulate(show)))] if result.names else []
        parts = row(watch(self._menu, self._list)), self._graphs, self._problem, self._stage
        super().__init__([*naming, self._summary, *parts, self._files], card=True)

    @property
    def _shown(self) -> lg.Census:
        return self.result[self._name.value] if self.result.names else self.result

    def _tabulate(self, show: Any) -> None:
        result, answers = self._shown, self._shown.answers
        heading, *rows = result.cells(self._by)
        plot = Markup(prebuilt((heading, rows), lambda: _plot(result, self._by)))
        undecided = result.counts[UNDECIDED]
        warning = callout(f"{undecided:,} graphs ran out of time.") if undecided else ""
        self._summary.value = html("parts.scrolling_table", heading, rows) + warning + plot
        self._menu.options = [(str(answer), k) for k, answer in enumerate(answers)]
        self._menu.value = answers.index(show) if show in answers else 0
        self._list()

    def _offer_files(self) -> None:
        with reporting(self._problem):
            if self.result.total > MOST_ROWS_IN_MEMORY:
                raise ValueError("this census is too large to send: use result.csv() in a cell")
            # Excel needs the byte-order mark.
            rows = Download(
                name="census.csv", label="A row for each graph", text="\ufeff" + self.result.csv()
            )
            table = Download(
                name="census.tex", label="The table in LaTeX", text=self.result.latex(self._by)
            )
            self._files.hold(row(rows, table))

    def _list(self) -> None:
        graphs = self._shown.smallest(self._shown.answers[self._menu.value or 0], _SHOWN)
        labels = [f"Graph {k}: n = {len(g)}, m = {len(g.edges)}" for k, g in enumerate(graphs, 1)]
        self._graphs.hold(row(*map(button, labels, (partial(self._open, g) for g in graphs))))
        self._stage.hold()

    def _open(self, graph: nx.Graph) -> None:
        with reporting(self._problem):
            game = self._game(graph) if self._game else None
            name = prose(html("parts.small", f"In graph6: {graph.name}"))
            self._stage.hold(play(game) if isinstance(game, lg.Game) else Picture(graph), name)


def census(
    graphs: lg.Census | Iterable[nx.Graph | str] | str,
    question: Callable[[nx.Graph], Any] | None = None,
    *,
    game: Callable[[nx.Graph], lg.Game] | None = None,
    show: Any = False,
    by: str = "vertices",
    **options: Any,
) -> Report:
    """Run ``lg.census`` with a progress bar, and show its table, plot and smallest graphs.

    The census itself is the panel's ``result``.

    Parameters
    ----------
    graphs
        As for ``lg.census``, or a finished ``Census``, which is only shown.
    question
        A function of a graph, as for ``lg.census``.
    game
        A function from a graph to the game on its board. A question that returns a game needs
        none.
    show
        The answer whose smallest graphs are listed first.
    by
        Whether the rows count "vertices" or "edges".
    **options
        More keywords for ``lg.census``.

    Examples
    --------
    >>> lw.census(lg.atlas_graphs(4), lg.TotalDomination, executor=1).result.total
    18
    """
    if isinstance(graphs, lg.Census):
        return Report(graphs, game, by, show)
    if question is None:
        raise TypeError("a census needs a question")
    total = len(graphs) if isinstance(graphs, Sized) and not isinstance(graphs, str) else None
    bar = prose()
    if get_ipython():
        display(bar)

    def progress(so_far: lg.Census) -> None:
        bar.value = html("panels.progress", so_far.total, total)

    try:
        result = lg.census(graphs, question, progress=progress, **options)
    finally:
        bar.value = ""
    return Report(result, game or question, by, show)
