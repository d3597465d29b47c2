"""A form for a game's options, made from their types."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import CountOption, Game, PlayerOption, SetsOption, VerticesOption
from ludograph.core import registry
from ludograph.core.options import BiasOption, ColoursOption, Option
from ludograph.records.saved_format import build_game

from .parts import row, watch
from .sets_field import SetsChoice, SetsField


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
                if not isinstance(field, SetsField):
                    watch(field, partial(self._changed, name)).layout = {"width": "auto"}
        self.widget = row(*(field for fields in self._fields.values() for field in fields))
        menus = cls.vertex_options().keys() & self._fields.keys()
        self.names_vertices = bool(menus or cls.set_options())
        """Whether the form suits only this graph."""
        remembered.update({name: self._choice(name) for name in menus})
        self.remember_sets()
        self._hide_unused()

    def remember_sets(self) -> None:
        """Keep whatever has been typed, as text, which another graph can at least complain of."""
        for name in self._cls.set_options():
            if (choice := self._choice(name)).text or name in self._remembered:
                self._remembered[name] = choice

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
        field = self._fields[name][0]
        return field.sets if isinstance(field, SetsField) else self._choice(name)

    def _choice(self, name: str) -> Any:
        """What is remembered of an option."""
        if isinstance(field := self._fields[name][0], SetsField):
            return field.choice
        values = tuple(field.value for field in self._fields[name])
        if isinstance(self._types[name], BiasOption):
            return dict(zip(self._cls.players, values, strict=True))
        return values if isinstance(self._types[name], VerticesOption) else values[0]

    def _in_use(self, name: str) -> bool:
        needed = self._types[name].needs
        return needed not in self._fields or bool(self._choice(needed))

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
            case SetsOption():
                if not isinstance(wanted, str | tuple | list | set | frozenset):
                    wanted = self._lively_kind(name, option)
                return [SetsField(label, option, self._graph, wanted, partial(self._changed, name))]
            case VerticesOption(roles=roles):
                chosen = self._remembered.get(name) or ()
                if len(set(chosen) & set(self._graph)) != len(roles):
                    chosen = _far_apart(self._graph, len(roles))
                names = [(str(vertex), vertex) for vertex in self._graph]
                return [_menu(role, names, v) for role, v in zip(roles, chosen, strict=False)]
        return [widgets.Checkbox(wanted is True, description=label, indent=False)]

    def _lively_kind(self, name: str, option: SetsOption) -> str:
        """The first kind of set with which the game is not over before it starts."""
        for kind in option.kinds:
            with suppress(ValueError):
                if not build_game(self._cls, self._graph, {name: kind}).start.over:
                    return kind
        return next(iter(option.kinds), "")

    def _changed(self, name: str) -> None:
        if not self._suggesting:
            self._remembered[name] = self._choice(name)
            self._hide_unused()
            self._on_change()

    def _hide_unused(self) -> None:
        for name, fields in self._fields.items():
            for field in fields:
                field.layout.display = None if self._in_use(name) else "none"


def for_another_graph(remembered: dict[str, Any]) -> dict[str, Any]:
    """The choices that name no vertex. Typed sets give way to a kind, but their text is kept."""
    named = {name for cls in registry.games.values() for name in cls.vertex_options()}
    kinds = {k: v.kinds for cls in registry.games.values() for k, v in cls.set_options().items()}
    kept = {name: choice for name, choice in remembered.items() if name not in named}
    for name, choice in kept.items():
        if isinstance(choice, SetsChoice) and not choice.kind:
            kept[name] = choice._replace(kind=next(iter(kinds[name]), ""))
    return kept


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
