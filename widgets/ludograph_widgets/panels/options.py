"""A form for a game's options, made from its constructor's keywords."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import Game

from ..board.set_up import MOST_COLOURS
from .parts import row, watch

_NARROW = {"width": "auto"}
_TERMINALS = "From", "To"


class OptionsForm:
    """``remembered`` carries choices over from the form before, where they still make sense."""

    def __init__(
        self,
        cls: type[Game],
        graph: nx.Graph,
        on_change: Callable[[], None],
        remembered: dict[str, Any],
    ) -> None:
        self._on_change = on_change
        self._remembered = remembered
        self._fields: list[widgets.Widget] = []
        self._readers: dict[str, Callable[[], Any]] = {}
        self._cls = cls
        self._colours: widgets.BoundedIntText | None = None
        self._suggesting = False
        for name, parameter in cls.keywords().items():
            if reader := self._add(name, parameter.default, cls.players, graph):
                self._readers[name] = reader
        self.widget = row(*self._fields)
        self._hide_unused()

    def suggest_for(self, graph: nx.Graph) -> None:
        """Suit the number of colours to a new graph, unless the visitor has chosen it."""
        if self._colours is not None and "Colours" not in self._remembered:
            self._suggesting = True
            self._colours.value = _enough_colours(self._cls, graph)
            self._suggesting = False

    @property
    def options(self) -> dict[str, Any]:
        ends = (field for field in self._fields if field.description in _TERMINALS)
        self._remembered.update({field.description: field.value for field in ends})
        options = {name: read() for name, read in self._readers.items()}
        if not options.get("skipper", True):
            options.pop("max_skips", None)
        return options

    def _add(
        self, name: str, default: Any, players: tuple[str, str], graph: nx.Graph
    ) -> Callable[[], Any] | None:
        if name == "colours":
            read = self._number("Colours", _enough_colours(self._cls, graph), 1, MOST_COLOURS)
            self._colours = self._fields[-1]
            return read
        if name == "first":
            return self._menu("First to move", [(p, p) for p in players])
        if name == "skipper":
            return self._menu("May skip", [("Nobody", None), *((p, p) for p in players)])
        if name == "max_skips":
            return self._menu("Skips", [("Any number", None), *((str(n), n) for n in range(1, 6))])
        if name == "bias":
            each = {p: self._number(f"{p}'s moves a turn", 1, 1, 9) for p in players}
            return lambda: {player: read() for player, read in each.items()}
        if name == "terminals":
            if len({self._remembered.get(end) for end in _TERMINALS} & set(graph)) < 2:
                forget_terminals(self._remembered)
            names = [(str(vertex), vertex) for vertex in graph]
            source, sink = self._menu("From", names), self._menu("To", names, _far_apart(graph))
            return lambda: (source(), sink())
        label = _label(name)
        if isinstance(default, bool):
            value = bool(self._remembered.get(label, default))
            return self._keep(widgets.Checkbox(value, description=label, indent=False))
        if isinstance(default, int):
            return self._number(label, default, min(default, 0), max(default, 99))
        return None

    def _number(self, label: str, start: int, least: int, most: int) -> Callable[[], Any]:
        value = self._remembered.get(label, start)
        return self._keep(widgets.BoundedIntText(value, least, max(most, value), description=label))

    def _menu(self, label: str, options: list[Any], start: Any = None) -> Callable[[], Any]:
        values = [value for _, value in options]
        wanted = next((v for v in (self._remembered.get(label), start) if v in values), None)
        menu = widgets.Dropdown(description=label, options=options)
        if wanted in values:
            menu.index = values.index(wanted)
        return self._keep(menu)

    def _keep(self, field: widgets.Widget) -> Callable[[], Any]:
        field.layout = _NARROW
        self._fields.append(watch(field, lambda: self._changed(field)))
        return lambda: field.value

    def _changed(self, field: widgets.Widget) -> None:
        if not self._suggesting:
            self._remembered[field.description] = field.value
            self._hide_unused()
            self._on_change()

    def _hide_unused(self) -> None:
        fields = {field.description: field for field in self._fields}
        if "Skips" in fields and "May skip" in fields:
            fields["Skips"].layout.display = None if fields["May skip"].value else "none"


def forget_terminals(remembered: dict[str, Any]) -> None:
    for end in _TERMINALS:
        remembered.pop(end, None)


def choices_of(game: Game) -> dict[str, Any]:
    """What a form must remember in order to show a game's options."""
    labels = {"first": "First to move", "skipper": "May skip", "max_skips": "Skips"}
    choices = {labels.get(name, _label(name)): value for name, value in game.options.items()}
    choices.update({f"{player}'s moves a turn": count for player, count in game.bias.items()})
    choices.update(zip(_TERMINALS, game.options.get("terminals", ()), strict=False))
    return choices


def _enough_colours(cls: type[Game], graph: nx.Graph) -> int:
    """One more than the graph plainly needs, which usually leaves both sides a chance."""
    if cls.plays_on == "edges":
        needed = max((degree for _, degree in graph.degree), default=2)
    else:
        needed = max(2, len(set(nx.greedy_color(graph).values())))
    return min(needed + 1, MOST_COLOURS)


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _far_apart(graph: nx.Graph) -> Any:
    """A vertex as far as any from the first, which makes a natural second terminal."""
    if not graph:
        return None
    reached = list(nx.single_source_shortest_path_length(graph, next(iter(graph))))
    return reached[-1] if len(reached) > 1 else list(graph)[-1]
