"""Showing winning sets on a board: those still open, and the threats among them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import networkx as nx

from ..core import Cell, Edge, Look, Position, Scene
from .set_game import SetGame

_BAND_INKS = range(3, 11)
"""The inks that are not the players'."""
_MOST_NAMED = 3
_MOST_IN_CAPTION = 5
_LARGEST_NAMED = 8


def written_set(game: SetGame, cells: Iterable[Cell]) -> str:
    names = (game.name_of(cell).partition(" ")[2] for cell in cells)
    return "{" + ", ".join(names) + "}"


def listing(game: SetGame, sets: Sequence[Sequence[Cell]], most: int) -> str:
    shown = ", ".join(written_set(game, cells) for cells in sets[:most])
    return shown + (f" and {len(sets) - most:,} more" if len(sets) > most else "")


def with_threats(scene: Scene, game: SetGame, position: Position) -> Scene:
    """Mark each set that the maker could complete in one turn."""
    if position.over:
        return scene
    reach = position.left if position.turn == game.maker else game.bias[game.maker]
    needs = {name: need for name, need in game.needed_cells(position).items() if len(need) <= reach}
    if not needs:
        return scene
    looks, glow = _looks(scene, game), game.look(game.maker).ink
    for cell in dict.fromkeys(cell for name in needs for cell in game.named_sets[name]):
        look = replace(looks.get(cell, Look(words="free")), halo=glow)
        if cell not in position.marks:
            look = replace(look, symbol="!", words=f"{look.words}, a threat")
        looks[cell] = look
    ways = list(dict.fromkeys(map(tuple, needs.values())))
    named = " or ".join(" and ".join(map(game.name_of, way)) for way in ways[:_MOST_NAMED])
    others = ", or in other ways" * (len(ways) > _MOST_NAMED)
    words = f"{game.maker} threatens to win with {named}{others} (!)."
    return replace(_with_looks(scene, game, looks), caption=f"{scene.caption} {words}".strip())


def with_open_sets(scene: Scene, game: SetGame, position: Position) -> Scene:
    """Say which sets the breaker has not touched, and for each free cell how many it is in."""
    if position.over:
        return scene
    open_names = game.needed_cells(position)
    open_sets = [game.named_sets[name] for name in open_names]
    counts, looks = Counter(cell for cells in open_sets for cell in cells), _looks(scene, game)
    examples: dict[Cell, list[tuple[Cell, ...]]] = {cell: [] for cell in counts}
    for cells in open_sets:
        for cell in cells:
            if len(examples[cell]) < _MOST_NAMED:
                examples[cell].append(cells)
    for cell in position.free:
        if not (count := counts[cell]):
            looks[cell] = Look(faint=True, words="free, in no open set")
            continue
        words = f"free, in {count:,} open set{'s' * (count > 1)}"
        if max(map(len, examples[cell])) <= _LARGEST_NAMED:
            words += f": {listing(game, examples[cell], _MOST_NAMED)}" + ", …" * (
                count > _MOST_NAMED
            )
        looks[cell] = Look(words=words)
    scene = _with_looks(scene, game, looks)
    caption = f"Open winning sets: {len(open_sets):,} of {len(game.winning_sets):,}"
    dashed = " Dashed cells are in none." * any(not counts[cell] for cell in position.free)
    if bands := _bands(game):
        drawn = {pair: look for name in open_names for pair, look in bands[name].items()}
        return replace(scene, edges=drawn, caption=f"{caption}, each a band of one colour.{dashed}")
    if len(open_sets) <= _MOST_IN_CAPTION and max(map(len, open_sets)) <= _LARGEST_NAMED:
        caption += f", namely {listing(game, open_sets, _MOST_IN_CAPTION)}"
    return replace(scene, caption=f"{caption}.{dashed}")


def _band_through(game: SetGame, vertices: Sequence[Cell]) -> list[Edge]:
    """A tree on the vertices, made of the graph's own edges as far as they go."""
    inside = set(vertices)
    among = nx.empty_graph(vertices)
    among.add_edges_from((u, v) for u in vertices for v in game.graph[u] if v in inside)
    among.add_edges_from((pair for pair in pairwise(vertices) if pair not in among.edges), weight=2)
    return [game.edge(u, v) for u, v in nx.minimum_spanning_edges(among, data=False)]


def _bands(game: SetGame) -> dict[object, dict[Edge, Look]]:
    """A band for each set of vertices, if there are inks enough and no band would hide another."""
    sets = game.named_sets
    if game.plays_on == "edges" or len(sets) > len(_BAND_INKS):
        return {}
    bands: dict[object, dict[Edge, Look]] = {}
    for ink, (name, cells) in zip(_BAND_INKS, sets.items(), strict=False):
        look = Look(halo=ink, words=f"the winning set {written_set(game, cells)}")
        bands[name] = {
            pair: replace(look, faint=not game.graph.has_edge(*pair))
            for pair in _band_through(game, cells)
        }
    uses = Counter(pair for band in bands.values() for pair in band)
    return bands if all(bands.values()) and max(uses.values()) == 1 else {}


def _looks(scene: Scene, game: SetGame) -> dict[Cell, Look]:
    return dict(scene.edges if game.plays_on == "edges" else scene.vertices)


def _with_looks(scene: Scene, game: SetGame, looks: Mapping[Cell, Look]) -> Scene:
    return (
        replace(scene, edges=looks) if game.plays_on == "edges" else replace(scene, vertices=looks)
    )
