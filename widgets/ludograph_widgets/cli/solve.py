"""``ludograph solve``."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ludograph import Game, Move, Record, RecordError, Undecided, analyse, read_graphs
from ludograph.core import registry
from ludograph.core.text import EncodingError, Text, decode
from ludograph.graph_io import MAX_FILE_BYTES
from ludograph.records.files import holds_saved_games, parse_records
from ludograph.records.saved_format import encode_move
from ludograph.solver import Analysis

from .common import add_file_flags, require_within_limit
from .game_options import (
    add_format_flag,
    add_game_flags,
    checked_options,
    format_spelled,
    game_on,
    given_options,
)


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("solve", help="find the winner and every optimal move")
    parser.add_argument("file", type=Path, help="a saved game, a .jsonl of them, or a graph file")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each game")
    parser.add_argument("--seconds", type=float, help="the time limit for each game")
    add_format_flag(parser)
    add_file_flags(parser)
    add_game_flags(parser)
    parser.set_defaults(run=_solve)


@format_spelled()
def _solve(options: argparse.Namespace) -> int:
    failed = False
    for count, record in enumerate(games_in_file(options)):
        if isinstance(record, RecordError):
            failed = True
            print(f"ludograph: {options.file}, {record}", file=sys.stderr)
            continue
        analysis = analyse(record, options.seconds)
        if options.json:
            print(json.dumps(_as_data(analysis)), flush=True)
        else:
            print("\n" * bool(count) + "\n".join(_as_text(analysis)), flush=True)
    return int(failed)


def games_in_file(options: argparse.Namespace) -> Iterable[Record | RecordError]:
    path = options.file
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    text = Text()
    with suppress(EncodingError):  # it may be compressed: the graph reader will say
        text = decode(data, options.encoding)
    if holds_saved_games(text):
        require_within_limit(path, data)
        if options.game or given_options(options):
            raise ValueError(f"{path} is a saved game and has its own options: drop the game flags")
        return parse_records(text.announce(str(path)))
    graphs = read_graphs(path, format=options.format, encoding=options.encoding)
    if options.game is None:
        if path.suffix.lower() == ".jsonl" and text.strip():
            return parse_records(text)
        next(graphs, None)  # a file that is no graph either gets the reader's own message
        raise ValueError(
            f"{path} is a graph: name a game with --game ({', '.join(registry.games)})"
        )
    given = checked_options(options, registry.game_named(options.game))
    return (Record(game_on(graph, options.game, **given)) for graph in graphs)


def _best(analysis: Analysis) -> tuple[Move, ...] | None:
    with suppress(Undecided):
        return analysis.best
    return None


def _as_data(analysis: Analysis) -> dict[str, Any]:
    """What is not proven is left out, since a null winner would mean a tie."""
    position, value, best = analysis.position, analysis.value, _best(analysis)
    data: dict[str, Any] = {"turn": None if position.over else position.turn}
    if value.decided:
        data["winner"] = value.winner
    if best is not None:
        data["best"] = [encode_move(move) for move in best]
    if value.scored and value.exact:
        data["score"] = value.score
    if best is None:
        data.update(undecided=True, low=value.low, high=value.high)
    return data


def _as_text(analysis: Analysis) -> Iterator[str]:
    position, value, best = analysis.position, analysis.value, _best(analysis)
    game = position.game
    colours = f", {game.colours} colours" if game.colours else ""
    size = f"{len(game.vertices)} vertices and {len(game.edges)} edges"
    yield f"{registry.name_of(game)} on {size}{colours}"
    if position.over:
        yield f"The game is over: {value}. {game.ending(position)[0]}"
        return
    yield f"{position.turn} to move. With best play: {value}."
    if best is None:
        yield "The time ran out before the search finished, so the best moves are not all known."
        if proven := analysis.proven_best:
            yield "Proven optimal so far:"
            yield from _listed(game, proven)
    elif len(best) == len(analysis) > 1:
        yield f"All {len(best)} moves have the same value."
    else:
        yield f"Optimal moves ({len(best)} of {len(analysis)}):"
        yield from _listed(game, best)


def _listed(game: Game, moves: Iterable[Move]) -> Iterator[str]:
    colours = defaultdict(list)
    for move in moves:
        colours[game.describe(Move(move.vertex, move.edge))].append(move.colour)
    for name, each in colours.items():
        yield f"  {name}" + (f" in colour {' or '.join(map(str, each))}" if each[0] else "")
