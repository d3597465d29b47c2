"""A form for a game's options, made from their types."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import CountOption, Game, PlayerOption, VerticesOption
from ludograph.core.options import BiasOption, ColoursOption, Option

from .parts import row, watch


class OptionsForm:
    """``remembered`` carries choices over from the form before, where they still make sense."""

    def __init__(
        self,
        cls: type[Game],
        graph: nx.Graph,
        on_change: Callable[[], None],
        remembered: dict[str, Any],
    ) -> None:
        self._cls, self._graph = cls, graph
        self._on_change = on_change
        self._remembered = remembered
        self._suggesting = False
        self._types = cls.typed_options()
        made = {name: self._fields_for(name, option) for name, option in self._types.items()}
        self._fields = {name: fields for name, fields in made.items() if fields}
        for name, fields in self._fields.items():
            for field in fields:
                watch(field, partial(self._changed, name)).layout = {"width": "auto"}
        self.widget = row(*(field for fields in self._fields.values() for field in fields))
        self.lists_vertices = cls.vertex_options().keys() & self._fields.keys()
        """The options whose menus list this graph's vertices."""
        remembered.update({name: self._value(name) for name in self.lists_vertices})
        self._hide_unused()

    def suggest_for(self, graph: nx.Graph) -> None:
        """Suit the number of colours to a new graph, unless the visitor has chosen it."""
        self._suggesting = True
        for name, option in self._types.items():
            if isinstance(option, ColoursOption) and name not in self._remembered:
                self._fields[name][0].value = _enough_colours(self._cls, graph)
        self._suggesting = False

    @property
    def options(self) -> dict[str, Any]:
        return {name: self._value(name) for name in self._fields if self._in_use(name)}

    def _value(self, name: str) -> Any:
        values = tuple(field.value for field in self._fields[name])
        if isinstance(self._types[name], BiasOption):
            return dict(zip(self._cls.players, values, strict=True))
        return values if isinstance(self._types[name], VerticesOption) else values[0]

    def _in_use(self, name: str) -> bool:
        needed = self._types[name].needs
        return needed not in self._fields or bool(self._value(needed))

    def _fields_for(self, name: str, option: Option) -> list[widgets.Widget]:
        label, players = option.label or name.replace("_", " ").capitalize(), self._cls.players
        default = self._cls.keywords()[name].default
        if isinstance(option, ColoursOption):
            default = min(_enough_colours(self._cls, self._graph), option.most)
        wanted = self._remembered.get(name, default)
        match option:
            case CountOption(least=least, most=most, unlimited=""):
                return [_number(label, wanted if isinstance(wanted, int) else least, least, most)]
            case CountOption():
                counts = [(str(n), n) for n in range(option.least, option.most + 1)]
                return [_menu(label, [(option.unlimited, None), *counts], wanted)]
            case PlayerOption():
                nobody = [("Nobody", None)] if option.nobody else []
                return [_menu(label, [*nobody, *((p, p) for p in players)], wanted)]
            case BiasOption():
                bias = wanted if isinstance(wanted, dict) else {}
                return [_number(f"{p}'s moves a turn", bias.get(p, 1), 1, 9) for p in players]
            case VerticesOption(roles=roles):
                chosen = self._remembered.get(name) or ()
                if len(set(chosen) & set(self._graph)) != len(roles):
                    chosen = _far_apart(self._graph, len(roles))
                names = [(str(vertex), vertex) for vertex in self._graph]
                return [_menu(role, names, v) for role, v in zip(roles, chosen, strict=False)]
        return [widgets.Checkbox(wanted is True, description=label, indent=False)]

    def _changed(self, name: str) -> None:
        if not self._suggesting:
            self._remembered[name] = self._value(name)
            self._hide_unused()
            self._on_change()

    def _hide_unused(self) -> None:
        for name, fields in self._fields.items():
            for field in fields:
                field.layout.display = None if self._in_use(name) else "none"


def _number(label: str, value: int, least: int, most: int) -> widgets.Widget:
    return widgets.BoundedIntText(value, least, max(most, value), description=label)


def _menu(label: str, options: list[Any], wanted: Any) -> widgets.Widget:
    menu = widgets.Dropdown(description=label, options=options)
    if wanted in (values := [value for _, value in options]):
        menu.index = values.index(wanted)
    return menu


def _enough_colours(cls: type[Game], graph: nx.Graph) -> int:
    """One more than the graph plainly needs, which usually leaves both sides a chance."""
    if cls.plays_on == "edges":
        return 1 + max((degree for _, degree in graph.degree), default=2)
    return 1 + max(2, len(set(nx.greedy_color(graph).values())))


def _far_apart(graph: nx.Graph, count: int) -> list[Any]:
    """The first vertex, then those farthest from it. A graph with too few gives None."""
    order = list(graph)
    reached = list(nx.single_source_shortest_path_length(graph, order[0])) if order else []
    order = reached if len(reached) >= count else order
    return [*order[:1], *order[:0:-1], *[None] * count][:count]
