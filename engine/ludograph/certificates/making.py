"""Writing a certificate: which games have one, how large it may be, and its JSON."""

import json
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from ..core import Game, registry
from ..core.recursion import unrolled
from ..records import saved_format
from ..records.record import Record
from ..solver import Search
from .builder import Builder
from .claiming import BreakerBuilder, ClaimingBuilder
from .colouring import AliceBuilder, BobBuilder
from .symmetries import cell_images, symmetries

VERSION = 1
MOST_FREE_CELLS = {
    "vertex-colouring": 48,
    "edge-colouring": 48,
    "total-domination": 128,
    "maker-breaker-domination": 128,
    "maker-breaker": 128,
    "vertex-switching": 32,
    "shannon-switching": 24,
    "edge-balance": 18,
    "terminal-balance": 18,
}
"""The games that have certificates."""
MOST_VERTICES, MOST_EDGES, MOST_SETS = 200, 1_000, 5_000
MOST_LEMMAS = 50_000
_TOO_LARGE = "this game is too large for a certificate"


@dataclass
class Progress:
    lemmas: int = 0


def has_certificates(game: Game) -> bool:
    """A subclass may have changed a rule, so it has none."""
    return any(type(game) is registry.games[name] for name in MOST_FREE_CELLS)


def _refuse_if_out_of_reach(record: Record) -> None:
    game = record.game
    if not has_certificates(game):
        name = next((n for n, cls in registry.games.items() if cls is type(game)), None)
        raise ValueError(
            f"there are no certificates for {name or type(game).__name__}; the games that have "
            f"them are {', '.join(MOST_FREE_CELLS)}"
        )
    free = 0 if record.position.over else len(record.position.free)
    for count, noun, most in (
        (len(game.vertices), "vertices", MOST_VERTICES),
        (len(game.edges), "edges", MOST_EDGES),
        (len(getattr(game, "winning_sets", ())), "winning sets", MOST_SETS),
        (free, f"free {game.plays_on}", MOST_FREE_CELLS[registry.name_of(game)]),
    ):
        if count > most:
            raise ValueError(f"{_TOO_LARGE}: it has {count:,} {noun}, and the limit is {most:,}")


def _with_sets_listed(record: Record) -> Record:
    """The checker knows no kinds of winning set, such as "triangles"."""
    game: Any = record.game
    if not isinstance(game.options.get("sets"), str):
        return record
    # With no sets there is nothing to say that the cells are edges, and the game is over anyway.
    listed = {"sets": game.winning_sets, "preset": game.preset if game.winning_sets else None}
    return Record(type(game)(game.graph, **game.options | listed), record.moves)


def _builder_for(game: Game, prover: str) -> type[Builder]:
    if game.colours is not None:
        return AliceBuilder if prover == game.players[0] else BobBuilder
    rival = game.opponent(prover)
    pairs_help = getattr(game, "maker", None) == rival and game.bias[rival] == 1
    return BreakerBuilder if pairs_help else ClaimingBuilder


def making(record: Record, progress: Progress) -> Generator[None, None, str]:
    """Return a certificate's text, not yet checked. Yield every few milliseconds."""
    _refuse_if_out_of_reach(record)
    record = _with_sets_listed(record)
    game, position = record.game, record.position
    data = {"certificate": VERSION, **saved_format.encode(game, record.moves)}
    search = Search(position)
    yield from search.steps()
    value = search.value
    on_vertices = yield from symmetries(game)
    on_cells = yield from cell_images(game, on_vertices)
    provers = game.players if game.can_tie else [game.players[value.score < 0]]
    used: dict[int, int] = {}
    strategies: dict[str, list[str]] = {}
    earlier = 0
    for prover in provers:
        builder = _builder_for(game, prover)(game, prover, value.score, on_cells)
        for _ in unrolled(builder.prove(position)):
            if (count := earlier + len(builder.lemmas)) > MOST_LEMMAS:
                raise ValueError(f"{_TOO_LARGE}: it needs more than {MOST_LEMMAS:,} lemmas")
            progress.lemmas = count
            yield
        earlier += len(builder.lemmas)
        strategies[prover] = []
        for lemma in builder.written(used):
            strategies[prover].append(_compact(lemma))
            yield
    data["claim"] = {"value": value.score} if game.can_tie else {"winner": value.winner}
    data["symmetries"] = [on_vertices[number] for number in used]
    return _text(data, strategies)


def _compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def _text(data: dict[str, Any], strategies: dict[str, list[str]]) -> str:
    """One line for each key and for each lemma, so that a person can read the claim at the top."""
    top = "".join(f"{_compact(key)}:{_compact(value)},\n" for key, value in data.items())
    lists = (f'"{player}":[\n' + ",\n".join(lines) + "\n]" for player, lines in strategies.items())
    return "{\n" + top + '"strategies":{' + ",\n".join(lists) + "}\n}\n"
