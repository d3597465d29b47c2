"""The ways to read a visitor's file, shown as pictures to choose from."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import ipywidgets as widgets
import networkx as nx

import ludograph as lg
from ludograph.core.text import GuessedEncoding
from ludograph.graph_io import parse_graph
from ludograph.graph_io.doubts import AmbiguousFile, FileNotice, Readings

from ..drawing.composition import compose
from ..drawing.svg_writer import svg
from ..markup import html
from .parts import button, prose, row

_MOST_DRAWN = 150
"""Vertices and edges together. A larger graph is a blur on a card, and slow to lay out."""


@dataclass
class Reading:
    graph: nx.Graph | None = None
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    """What was skipped or assumed."""
    guesses: list[str] = field(default_factory=list)
    """What was assumed about the encoding."""
    others: Readings = field(default_factory=dict)


@dataclass(frozen=True)
class GraphFile:
    data: bytes | str
    name: str
    encoding: str | None = None

    def read(self, format: str | None = None) -> Reading:
        reading, others = Reading(), Readings()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                reading.graph = parse_graph(self.data, self.name, format, encoding=self.encoding)
            except AmbiguousFile as error:
                reading.problem = str(lg.GraphFileError(error.doubt, error.line, error.name))
                others |= error.readings
            except lg.GraphFileError as error:
                reading.problem = str(error)
        for message in (each.message for each in caught):
            if isinstance(message, GuessedEncoding):
                reading.guesses.append(message.notice)
            elif isinstance(message, FileNotice):
                reading.notes += [f"{note}." for note in message.notes]
                others |= {k: case for each in message.notes.values() for k, case in each.items()}
        _, colon, sheet = (format or "").partition(":")
        reading.others = {k if ":" in k else k + colon + sheet: case for k, case in others.items()}
        return reading

    def graphs(self, readings: Readings) -> Iterator[tuple[str, str, nx.Graph]]:
        """Each format that gives a graph, with when it is right. A sheet may have its own doubt."""
        for format, case in readings.items():
            reading = self.read(format)
            if reading.graph is not None:
                yield format, case, reading.graph
            elif format.startswith("xlsx:"):
                yield from self.graphs({k: f"{case}, and {v}" for k, v in reading.others.items()})


def reading_cards(
    file: GraphFile, readings: Readings, shown: nx.Graph | None, on_pick: Callable[[str], None]
) -> list[widgets.Widget]:
    """A card for each graph that the readings give, except the one that is ``shown``."""
    cards, seen = [], [] if shown is None else [shown]
    for format, case, graph in file.graphs(readings):
        if any(set(graph) == set(g) and nx.utils.edges_equal(graph.edges, g.edges) for g in seen):
            continue
        seen.append(graph)
        order, size = len(graph), graph.number_of_edges()
        about = (
            f"{order:,} {'vertex' if order == 1 else 'vertices'}, {size:,} edge{'s' * (size != 1)}"
        )
        drawn = order + size <= _MOST_DRAWN
        picture = svg(compose(lg.Scene(graph)), f"The graph if {case}", "page") if drawn else ""
        pick = button(case[0].upper() + case[1:], partial(on_pick, format))
        card = widgets.VBox([prose(html("drawing.figure", picture, about)), pick])
        cards.append(card.add_class("lg-card"))
    return cards


def card_row(cards: list[widgets.Widget], folded: bool) -> widgets.Box:
    """Once a file has been read, its other readings are seldom wanted, and so are folded away."""
    shown = row(*cards).add_class("lg-readings")
    if not folded:
        return shown

    def toggle() -> None:
        shown.layout.display = None if shown.layout.display else "none"

    toggle()
    return widgets.VBox([row(button("Read the file another way", toggle)), shown])
