"""The part of a form in which a family of sets is picked by its kind, or typed."""

from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as widgets
import networkx as nx

from ludograph import SetsOption
from ludograph.core.set_notation import read_sets, written_sets

from .parts import button, row, watch

_LISTED = ""
_HOW = "One set on each line: vertices as a b c, or edges as a-b b-c"


class SetsChoice(NamedTuple):
    """A kind, or else the text. The text is kept while a kind is tried."""

    kind: str
    text: str = ""


class SetsField(widgets.HBox):
    """``wanted`` is an earlier field's ``choice``, or the value of a game's option."""

    def __init__(
        self,
        label: str,
        option: SetsOption,
        graph: nx.Graph,
        wanted: Any,
        on_change: Callable[[], None],
    ) -> None:
        if isinstance(wanted, str):
            wanted = SetsChoice(wanted)
        elif not isinstance(wanted, SetsChoice):
            wanted = SetsChoice(_LISTED, written_sets(graph, wanted))
        self._graph, self._on_change, self._kinds = graph, on_change, option.kinds
        kinds = {**option.kinds, _LISTED: "Listed by me"}
        kinds.setdefault(wanted.kind, wanted.kind)
        entries = [(words, kind) for kind, words in kinds.items()]
        self._menu = widgets.Dropdown(description=label, options=entries, value=wanted.kind)
        self._text = widgets.Textarea(wanted.text, description="Sets", placeholder=_HOW, rows=3)
        self._text.style.description_width, self._menu.layout.width = "initial", "auto"
        self._typing = row(self._text, button("Use these sets", on_change))
        super().__init__([watch(self._menu, self._picked), self._typing])
        self.add_class("lg-wrap")
        self._show()

    @property
    def choice(self) -> SetsChoice:
        return SetsChoice(self._menu.value, self._text.value)

    @property
    def sets(self) -> Any:
        return self._menu.value or read_sets(self._graph, self._text.value, self._kinds)

    def _picked(self) -> None:
        self._show()
        self._on_change()

    def _show(self) -> None:
        self._typing.layout.display = "none" if self._menu.value else None
