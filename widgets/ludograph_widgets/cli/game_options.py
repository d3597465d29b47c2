"""A graph file's format, a game and its options, from command-line flags."""

import argparse
import csv
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import networkx as nx

from ludograph import CountOption, FlagOption, Game, GraphFileError, PlayerOption, VerticesOption
from ludograph.censuses.identity import known_by_name
from ludograph.core import Vertex, registry
from ludograph.core.options import BiasOption, ColoursOption, Option, SetsOption
from ludograph.core.set_notation import read_sets
from ludograph.core.text import decode
from ludograph.graph_io import FORMATS, MAX_FILE_BYTES
from ludograph.records.saved_format import build_game

from .common import require_within_limit

_PREFIX = "option:"
_FLAG_SETTINGS: dict[type[Option], dict[str, Any]] = {
    ColoursOption: {"type": int, "metavar": "K"},
    CountOption: {"type": int, "metavar": "N"},
    PlayerOption: {"metavar": "PLAYER"},
    BiasOption: {"action": "append", "metavar": "PLAYER=N"},
    FlagOption: {"action": argparse.BooleanOptionalAction},
    VerticesOption: {"nargs": "+", "metavar": "V"},
    SetsOption: {"metavar": "KIND|SETS|@FILE"},
}


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_format_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", metavar="NAME", help=", ".join(FORMATS))


@contextmanager
def format_spelled(spelling: str = "--format ") -> Iterator[None]:
    """A graph file's messages advise Python's ``format=``. Give them the user's own spelling."""

    def reworded(message: object) -> str:
        return re.sub(r'\bformat=(?=")', spelling, str(message))

    with warnings.catch_warnings():
        show = warnings.showwarning
        warnings.showwarning = lambda message, *rest, **more: show(reworded(message), *rest, **more)
        try:
            yield
        except GraphFileError as error:
            raise ValueError(reworded(error)) from None


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    """Call this last: an option named like one of the command's own flags gets no flag."""
    group = parser.add_argument_group("the game to play on a graph file")
    group.add_argument("--game", metavar="NAME", help=", ".join(registry.games))
    typed = {k: v for cls in registry.games.values() for k, v in cls.typed_options().items()}
    for name, option in typed.items():
        spellings = dict.fromkeys([flag_of(name), flag_of(name.replace("colour", "color"))])
        words = option.help.replace("%", "%%") or None
        settings = next(each for kind, each in _FLAG_SETTINGS.items() if isinstance(option, kind))
        with suppress(argparse.ArgumentError):
            group.add_argument(*spellings, dest=_PREFIX + name, help=words, **settings)


def given_options(options: argparse.Namespace) -> dict[str, Any]:
    given = {dest: value for dest, value in vars(options).items() if value is not None}
    return {dest.removeprefix(_PREFIX): given[dest] for dest in given if dest.startswith(_PREFIX)}


def checked_options(options: argparse.Namespace, cls: type[Game]) -> dict[str, Any]:
    """The flags as keywords, with vertices and sets still as the words that name them."""
    players = {player.lower(): player for player in cls.players}
    given = given_options(options)
    for name, option in cls.typed_options().items():
        if name in given and isinstance(option, PlayerOption):
            given[name] = {"none": None, **players}.get(given[name].lower(), given[name])
        elif name in given and isinstance(option, BiasOption):
            pairs = [part.partition("=") for each in given[name] for part in each.split(",")]
            if not all(count.strip().isdecimal() for _, _, count in pairs):
                raise ValueError(f"{flag_of(name)} must look like {cls.players[1]}=2")
            given[name] = {players.get(p.strip().lower(), p): int(count) for p, _, count in pairs}
        elif name in given and isinstance(option, SetsOption) and given[name].startswith("@"):
            given[name] = _text_of(Path(given[name][1:]), options.encoding)
    return given


def _text_of(path: Path, encoding: str | None) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    require_within_limit(path, data)
    return str(decode(data, encoding).announce(str(path)))


@known_by_name
def game_on(graph: nx.Graph, game: str, **given: Any) -> Game:
    cls = registry.game_named(game)
    for name in given.keys() & cls.vertex_options().keys():
        given[name] = _vertices(graph, given[name])
    for name, option in cls.set_options().items():
        if name in given:
            given[name] = read_sets(graph, given[name], option.kinds)
    return build_game(cls, graph, given)


def _vertices(graph: nx.Graph, words: list[str]) -> list[Vertex]:
    """Vertices by their printed names, given one a word or with commas between."""
    by_name = {str(vertex): vertex for vertex in graph}
    names = [
        name
        for word in words
        for name in ([word] if word in by_name else next(csv.reader([word], skipinitialspace=True)))
    ]
    return [by_name.get(name, name) for name in names]
