"""Tables of computed results."""

from collections.abc import Iterable
from typing import Any

from ..markup import html
from .parts import Panel, prose


def table(heading: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Panel:
    """Show a table of plain values. Text stays text: it is never read as HTML.

    Parameters
    ----------
    heading
        The columns' names.
    rows
        The values in each row.

    Examples
    --------
    >>> panel = lw.table(["n", "Edges"], [(n, nx.complete_graph(n).size()) for n in (3, 4)])
    """
    return Panel([prose(html("parts.scrolling_table", heading, rows))])
