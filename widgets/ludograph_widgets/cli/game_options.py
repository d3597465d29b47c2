"""A game and its options, from command-line flags."""

import argparse
import csv
from typing import Any

import networkx as nx

from ludograph import Game
from ludograph.censuses.questions import known_by_name
from ludograph.core import registry
from ludograph.core.move import Vertex
from ludograph.records.saved_format import build_game

_OPTIONS = ("colours", "first", "skipper", "max_skips", "bias", "bipartite", "terminals", "targets")


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the game to play on a graph file")
    group.add_argument("--game", metavar="NAME", help=", ".join(registry.games))
    group.add_argument("--colours", "--colors", type=int, metavar="K")
    group.add_argument("--first", metavar="PLAYER")
    group.add_argument("--skipper", metavar="PLAYER", help="who may skip")
    group.add_argument("--max-skips", type=int, metavar="N")
    group.add_argument("--bias", action="append", metavar="PLAYER=N", help="moves in one turn")
    group.add_argument("--bipartite", action="store_true", default=None)
    group.add_argument("--terminals", nargs="+", metavar="V", help="two vertices")
    group.add_argument("--targets", nargs="+", metavar="V", help="the vertices to dominate")


def given_options(options: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _OPTIONS if (value := getattr(options, name)) is not None}


def checked_options(options: argparse.Namespace, cls: type[Game]) -> dict[str, Any]:
    """The flags as keywords, with vertices still as the words that name them."""
    players = {player.lower(): player for player in cls.players}
    given = given_options(options)
    for name in given.keys() & {"first", "skipper"}:
        given[name] = {**players, "none": None}.get(given[name].lower(), given[name])
    if "bias" in given:
        pairs = [part.partition("=") for each in given["bias"] for part in each.split(",")]
        if not all(count.strip().isdecimal() for _, _, count in pairs):
            raise ValueError(f"--bias must look like {cls.players[1]}=2")
        given["bias"] = {players.get(p.strip().lower(), p): int(count) for p, _, count in pairs}
    return given


@known_by_name
def game_on(graph: nx.Graph, game: str, **given: Any) -> Game:
    for name in given.keys() & {"terminals", "targets"}:
        given[name] = _vertices(graph, given[name])
    return build_game(registry.game_named(game), graph, given)


def _vertices(graph: nx.Graph, words: list[str]) -> list[Vertex]:
    """Vertices by their printed names, given one a word or with commas between."""
    by_name = {str(vertex): vertex for vertex in graph}
    names = [
        name
        for word in words
        for name in ([word] if word in by_name else next(csv.reader([word], skipinitialspace=True)))
    ]
    return [by_name.get(name, name) for name in names]
