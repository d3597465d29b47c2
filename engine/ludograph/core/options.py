"""The kinds of option that a game can take. Menus, flags and assignments are made from these."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from inspect import Parameter

import networkx as nx

from .move import Vertex


@dataclass(frozen=True)
class Option:
    """One keyword of a game's constructor, as menus and the command line offer it."""

    label: str = ""
    _: KW_ONLY
    help: str = ""
    needs: str = ""


@dataclass(frozen=True)
class CountOption(Option):
    """An option that is a whole number, for a game's ``option_types``.

    Parameters
    ----------
    label
        The name in a menu. By default it is made from the keyword.
    least, most
        The range that a menu offers. The game's constructor judges what is legal.
    unlimited
        If None is allowed too, what a menu calls it.
    help
        A few words for ``--help``.
    needs
        The keyword of another option, without which this one means nothing and is hidden.

    Examples
    --------
    >>> class Spread(lg.Game):
    ...     option_types = {"reach": lg.CountOption("Reach", least=1, most=4)}
    ...     def __init__(self, graph, reach=2):
    ...         super().__init__(graph)
    ...         self.reach = reach
    """

    least: int = 0
    most: int = 99
    unlimited: str = ""


@dataclass(frozen=True)
class ColoursOption(CountOption):
    """The number of colours, which a menu suits to the graph."""


@dataclass(frozen=True)
class BiasOption(Option):
    """For each player, the number of moves in one turn."""


@dataclass(frozen=True)
class FlagOption(Option):
    """An option that is True or False, for a game's ``option_types``.

    Parameters
    ----------
    label, help, needs
        As for ``CountOption``.

    Examples
    --------
    >>> option_types = {"misere": lg.FlagOption("The last move loses")}
    """


@dataclass(frozen=True)
class PlayerOption(Option):
    """An option that names one of the two players, for a game's ``option_types``.

    Parameters
    ----------
    nobody
        Whether None is allowed too.
    label, help, needs
        As for ``CountOption``.

    Examples
    --------
    >>> option_types = {"tie_goes_to": lg.PlayerOption("A tie goes to", nobody=True)}
    """

    nobody: bool = False


@dataclass(frozen=True)
class VerticesOption(Option):
    """An option that lists some vertices, for a game's ``option_types``.

    An assignment renames these along with the graph's vertices.

    Parameters
    ----------
    roles
        If the number of vertices is fixed, a menu's label for each. With no roles, the list has
        any length, and the playground leaves it at its default.
    label, help, needs
        As for ``CountOption``.

    Examples
    --------
    >>> option_types = {"homes": lg.VerticesOption(roles=("Cat's home", "Mouse's home"))}
    """

    roles: Sequence[str] = ()

    def ends_of(self, graph: nx.Graph) -> tuple[Vertex, ...]:
        """A vertex for each role, where nobody chose any: the graph's first, then its last."""
        vertices = list(graph)
        return (*vertices[:1], *vertices[len(vertices) + 1 - len(self.roles) :])


@dataclass(frozen=True)
class SetsOption(Option):
    """An option that is a family of sets, for a game's ``option_types``.

    Its value lists sets of vertices, or sets of edges, which an assignment renames along with the
    graph. Or it names a kind of set that any graph has, such as ``"triangles"``.

    Parameters
    ----------
    kinds
        The names that a menu offers, each with its words there.
    label, help, needs
        As for ``CountOption``.

    Examples
    --------
    >>> option_types = {"lines": lg.SetsOption("Lines")}
    """

    kinds: Mapping[str, str] = field(default_factory=dict)


MOST_SETS_IN_RULES = 40
"""A game's rules spell out no more sets than this."""
COLOURS = ColoursOption(least=1)
SKIPPER = PlayerOption("May skip", nobody=True, help="who may skip")
MAX_SKIPS = CountOption("Skips", 1, 5, unlimited="Any number", needs="skipper")
TERMINALS = VerticesOption(roles=("From", "To"), help="two vertices")

# A game that declares nothing gets these by the names of its keywords. That is promised.
_BY_KEYWORD = {
    "first": PlayerOption("First to move"),
    "bias": BiasOption(help="moves in one turn"),
    "colours": COLOURS,
    "skipper": SKIPPER,
    "max_skips": MAX_SKIPS,
    "terminals": TERMINALS,
    "targets": VerticesOption(),
}


def undeclared(keyword: Parameter) -> Option | None:
    """The type of a keyword that its game does not declare, if its name or default shows it."""
    if keyword.name in _BY_KEYWORD:
        return _BY_KEYWORD[keyword.name]
    if isinstance(keyword.default, bool):
        return FlagOption()
    if isinstance(keyword.default, int):
        return CountOption(least=min(keyword.default, 0), most=max(keyword.default, 99))
    return None
