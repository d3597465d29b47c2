"""Choosing a graph: by name, from a file, as typed text, or by drawing it."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

import ipywidgets as widgets
import networkx as nx

import ludograph as lg
from ludograph.core import Family
from ludograph.core.arguments import simple_graph
from ludograph.core.text import ENCODINGS, EncodingError, Text, decode
from ludograph.graph_io.doubts import Readings
from ludograph.records.files import holds_saved_games, parse_records
from ludograph.records.saved_format import decode_graph, encode_graph

from ..drawing.geometry import check_drawable
from ..markup import html
from .editor import Editor
from .parts import Slider, Slot, button, callout, prose, reporting, row, watch
from .readings import GraphFile, Reading, card_row, reading_cards
from .upload import Upload

_NEWEST_OWN = -1
"""In the menu, the families count up from 0, and the visitor's own graphs down from here."""


def _alike(one: nx.Graph, other: nx.Graph) -> bool:
    named_alike = one.name == other.name and set(one) == set(other)
    return named_alike and nx.utils.edges_equal(one.edges, other.edges)


def _saved_game(file: GraphFile) -> tuple[lg.Record | lg.RecordError | None, str]:
    """The game, or None if the file does not hold exactly one, and any guess at its encoding."""
    try:
        text = Text(file.data) if isinstance(file.data, str) else decode(file.data, file.encoding)
    except EncodingError:  # it may be compressed: the graph reader will say
        return None, ""
    found = list(islice(parse_records(text, check_drawable), 2)) if holds_saved_games(text) else []
    return found[0] if len(found) == 1 else None, text.notice


def families_of(given: Iterable[str | Family] | str | None) -> list[Family]:
    found = []
    for each in lg.graphs if given is None else [given] if isinstance(given, str) else given:
        if isinstance(each, str) and each not in lg.graphs:
            raise ValueError(f"there is no graph called {each!r}; see ludograph.graphs")
        found.append(lg.graphs[each] if isinstance(each, str) else each)
    return found


class GraphChooser(widgets.VBox):
    """Calls ``on_graph`` with each choice. A ValueError from it is shown, and nothing changes.

    ``check`` may refuse a file or a text before that. With ``on_game``, a saved game goes there
    whole. Every graph of the visitor's own stays in the menu.
    """

    def __init__(
        self,
        on_graph: Callable[[nx.Graph], None],
        families: Iterable[str | Family] | str | None = None,
        graph: nx.Graph | str | None = None,
        own_graphs: bool = True,
        check: Callable[[nx.Graph], None] = lambda graph: None,
        on_game: Callable[[lg.Record], None] | None = None,
    ) -> None:
        self._on_graph, self._check, self._on_game = on_graph, check, on_game
        self._families = families_of(families)
        if isinstance(graph, str):
            (first,) = families_of(graph)
            self._families = [first, *(each for each in self._families if each is not first)]
        self._own = [graph] if isinstance(graph, nx.Graph) else []
        self._given = graph
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever the ``state`` may have changed."""
        self._draft: nx.Graph | None = None
        """The open editor's latest version, which its next one replaces in the menu."""
        self._shown = nx.Graph()
        self._quiet = False
        self._values: dict[str, Slider] = {}
        self._menu = widgets.Dropdown(description="Graph", options=self._options())
        watch(self._menu, self._family_picked)
        self._sliders, self._drawer, self._settling = Slot(), Slot(), Slot()
        self._about, self._problem = prose(), prose()
        top = [self._menu] if len(self._families) > 1 or own_graphs else []
        if own_graphs:
            top.append(Upload("Open a file", self._read, self._refuse))
            top += [button("Type a graph", self._type), button("Edit the graph", self._edit)]
        parts = self._sliders, self._about, self._drawer, self._problem, self._settling
        super().__init__([row(*top), *parts])
        self._family_picked()

    @property
    def editing(self) -> bool:
        return any(isinstance(child, Editor) for child in self._drawer.children)

    def state(self) -> dict[str, Any] | None:
        """The choice and the visitor's graphs, as JSON. None if their names cannot be written."""
        k = self._menu.value
        with suppress(ValueError):
            return {
                "own": [None if each is self._given else encode_graph(each) for each in self._own],
                "chosen": k if k < 0 else self._families[k].title,
                "values": {name: slider.value for name, slider in self._values.items()},
            }
        return None

    def restore(self, state: Any) -> None:
        own = [self._given if each is None else decode_graph(dict(each)) for each in state["own"]]
        for graph in own:
            check_drawable(simple_graph(graph))
        places: dict[Any, int] = {family.title: k for k, family in enumerate(self._families)}
        places |= {k: k for k in range(_NEWEST_OWN, _NEWEST_OWN - len(own), -1)}
        chosen, values = places[state["chosen"]], dict(state["values"])
        self._own = own
        self._select(chosen)
        self._family_picked(values)

    def adopt(self, graph: nx.Graph) -> None:
        """Show that a graph from elsewhere is now the chosen one."""
        if self._problem.value or not _alike(graph, self._shown):
            self._drawer.hold()
            self._list_as_own(graph)
        self._shown, self._problem.value = graph, ""

    def _list_as_own(self, graph: nx.Graph) -> None:
        draft = self._draft if self.editing else None
        others = (each for each in self._own if each is not draft and not _alike(each, graph))
        self._own, self._shown = [graph, *others], graph
        self._select(_NEWEST_OWN)
        self._sliders.hold()
        self._values, self._about.value = {}, ""
        self.on_change()

    def _select(self, place: int) -> None:
        self._quiet = True
        self._menu.options = self._options()
        self._menu.value = place
        self._quiet = False

    def _options(self) -> list[tuple[str, int]]:
        options = [(family.title, k) for k, family in enumerate(self._families)]
        uses = Counter(title for title, _ in options)  # a menu cannot tell equal labels apart
        for k, graph in reversed(list(enumerate(self._own))):
            uses[name := str(graph.name or "Your graph")] += 1
            options.insert(0, (name + f" ({uses[name]})" * (uses[name] > 1), _NEWEST_OWN - k))
        return options

    def _family_picked(self, values: dict[str, Any] | None = None) -> None:
        if self._quiet:
            return
        family = None if self._menu.value < 0 else self._families[self._menu.value]
        self._values = {}
        for name, (least, start, most) in (family.sliders if family else {}).items():
            wanted = (values or {}).get(name)
            start = wanted if type(wanted) is int and least <= wanted <= most else start
            label = "ℓ" if name == "ell" else name  # as the papers write it
            self._values[name] = watch(Slider(label, least, start, most), self._build)
        self._sliders.hold(row(*self._values.values()))
        self._about.value = html("parts.small", family.about) if family else ""
        self._build()

    def _build(self) -> None:
        self._drawer.hold()
        self._settling.hold()
        with reporting(self._problem):
            parameters = {name: slider.value for name, slider in self._values.items()}
            k = self._menu.value
            graph = self._own[_NEWEST_OWN - k] if k < 0 else self._families[k](**parameters)
            self._on_graph(graph)
            self._shown = graph
            self.on_change()

    def _use_own(self, graph: nx.Graph) -> None:
        check_drawable(graph)
        self._on_graph(graph)
        self._list_as_own(graph)

    def _edited(self, graph: nx.Graph) -> None:
        with reporting(self._problem):
            self._use_own(graph)
            self._draft = graph

    def _edit(self) -> None:
        self._settling.hold()
        self._problem.value, self._draft = "", None
        self._drawer.hold(*([] if self.editing else [Editor(self._shown, self._edited)]))

    def _type(self) -> None:
        if any(isinstance(child, widgets.HBox) for child in self._drawer.children):
            self._drawer.hold()
            return
        text = widgets.Textarea(description="Edges", placeholder="a-b, b-c, c-a", rows=3)
        self._drawer.hold(row(text, button("Use this graph", lambda: self._read(text.value, ""))))

    def _refuse(self, problem: str) -> None:
        self._problem.value = callout(problem, False)

    def _read(self, data: bytes | str, name: str) -> None:
        self._settling.hold()
        self._open(GraphFile(data, name), None, {})

    def _open(self, file: GraphFile, format: str | None, offered: Readings) -> None:
        """Where the reading is in doubt, the same bytes can be read another way."""
        saved, guess = _saved_game(file) if self._on_game else (None, "")
        whole = isinstance(saved, lg.Record)
        reading = Reading(guesses=[guess] if guess else []) if whole else file.read(format)
        offered = {**offered, **reading.others}
        cards = reading_cards(file, offered, reading.graph, lambda k: self._open(file, k, offered))
        choices = [card_row(cards, folded=reading.graph is not None)] if cards else []
        if file.encoding or reading.guesses or "encoding" in reading.problem:
            options = [(label, codec) for codec, label in ENCODINGS.items()]
            menu = widgets.Dropdown(description="Encoding", options=options, value=file.encoding)
            watch(menu, lambda: self._open(replace(file, encoding=menu.value), format, offered))
            choices.append(menu)
        self._settling.hold(*choices)
        if self._on_game and isinstance(saved, lg.Record):
            self._on_game(saved)
        elif reading.graph is not None:
            self._use_file(reading.graph, file.name, saved)
        elif len(cards) > 1:
            self._problem.value = callout(f"{reading.problem}. Which of these is your graph?")
        else:
            self._refuse(reading.problem + ". It can be read like this:" * len(cards))
        told = filter(None, [" ".join(reading.notes), *reading.guesses])
        self._problem.value = "".join([self._problem.value, *map(callout, told)])

    def _use_file(self, graph: nx.Graph, name: str, damage: object) -> None:
        graph.name = name or "Your graph"
        with reporting(self._problem):
            check_drawable(graph)
            self._check(graph)
            if name or self.editing:
                self._drawer.hold()
            self._use_own(graph)
            if damage:
                self._problem.value = callout(f"Only the graph was opened: {damage}.")
