"""Tables of computed results."""

from collections.abc import Iterable
from typing import Any

from ..markup import html
from .parts import Panel, prose


def table(heading: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Panel:
    """A table of plain values."""
    return Panel([prose(html("parts.scrolling_table", heading, rows))])
