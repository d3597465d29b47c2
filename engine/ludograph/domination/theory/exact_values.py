"""The outcome of a graph: who wins, for each choice of first player."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

import networkx as nx

from ...core import Cell, Undecided
from ...core.recursion import time_limit
from ...solver import solve
from ..maker_breaker import MakerBreaker, MakerBreakerDomination
from ..rules import TotalDomination
from ..set_game import SetGame
from ..strategies.dominator import band_defence, exception_defence
from ..strategies.plans import sought_fork, support
from .cubic_structure import is_cubic
from .pairings import find_pairing
from .threats import Holdings

_SEARCHED_AT_ONCE = 24


def outcome(
    graph: nx.Graph, bias: Mapping[str, int] | None = None, *, seconds: float | None = None
) -> str:
    """Who wins: "D" for Dominator and "S" for Staller whoever starts, "N" for the first player.

    A large cubic graph is first tried for a short proof.

    Parameters
    ----------
    graph
        A networkx graph.
    bias
        How many vertices a player claims in a turn, such as ``{"Staller": 2}``. The default is 1.
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", section 1.

    Examples
    --------
    >>> [lg.domination.outcome(nx.complete_graph(n)) for n in (2, 3, 4)]
    ['S', 'N', 'D']
    """
    game = TotalDomination(graph, "Staller", bias)
    large = len(graph) > _SEARCHED_AT_ONCE and max(game.bias.values()) == 1 and is_cubic(graph)
    with time_limit(seconds):
        if large and (proven := _by_short_proof(game)):
            return proven
        return _by_search(game)


def domination_outcome(
    graph: nx.Graph, bias: Mapping[str, int] | None = None, *, seconds: float | None = None
) -> str:
    """The same as ``outcome``, for the Maker–Breaker domination game: "D", "S" or "N".

    Parameters
    ----------
    graph, bias, seconds
        As for ``outcome``.

    Examples
    --------
    >>> [lg.domination.domination_outcome(nx.path_graph(n)) for n in (1, 2, 3, 4)]
    ['N', 'D', 'N', 'D']
    """
    with time_limit(seconds):
        return _by_search(MakerBreakerDomination(graph, "Staller", bias))


def maker_breaker_outcome(
    graph: nx.Graph,
    sets: Iterable[Iterable[Cell]] | str = "triangles",
    bias: Mapping[str, int] | None = None,
    *,
    seconds: float | None = None,
) -> str:
    """Who wins: "M" for Maker and "B" for Breaker whoever starts, "N" for the first player.

    Parameters
    ----------
    graph, sets, bias
        As for ``lg.MakerBreaker``.
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    Examples
    --------
    >>> [lg.domination.maker_breaker_outcome(nx.complete_graph(n)) for n in (4, 5)]
    ['B', 'M']
    """
    with time_limit(seconds):
        return _by_search(MakerBreaker(graph, sets, "Maker", bias))


def _by_search(game: SetGame) -> str:
    """The maker starts ``game``. To move first never hurts, so one search may settle both."""
    if solve(game).winner == game.breaker:
        return game.breaker[0]
    options = game.options
    options["first"] = game.breaker
    other = type(game)(game.graph, **options)
    return "N" if solve(other).winner == game.breaker else game.maker[0]


def _by_short_proof(game: TotalDomination) -> str | None:
    held = Holdings.of(game.start)
    if plan := sought_fork(held):
        # A first move outside the plan's support changes nothing.
        if all(sought_fork(held.losing(v)) for v in support(held, plan) or ()):
            return "S"
        return "N" if exception_defence(game.graph) else None
    with suppress(Undecided):
        if band_defence(game.graph) or find_pairing(game.graph):
            return "D"
    return None
