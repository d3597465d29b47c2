"""The potential of Erdős and Selfridge, "On a combinatorial game"."""

from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

from ...core import Cell, Game, Look, Position, Scene, position_of
from ...records.record import Record
from ..set_game import SetGame

_LARGEST_SET_IN_FRACTIONS = 10


@dataclass(frozen=True)
class Potential:
    """An open set with f free cells weighs 1/2^f. Every number here counts parts of ``one``."""

    one: int
    total: int
    loads: Counter[Cell]
    """For each free cell, the weight of the open sets through it."""

    @property
    def greatest_load(self) -> int:
        return max(self.loads.values(), default=0)

    @property
    def in_fractions(self) -> bool:
        return self.one <= 2**_LARGEST_SET_IN_FRACTIONS

    def written(self, parts: int) -> str:
        """Fractions keep one denominator throughout a game, so that they are easy to compare."""
        if not self.in_fractions:
            return f"{Decimal(parts) / self.one:.3g}"
        return f"{parts}/{self.one}" if parts % self.one else str(parts // self.one)


def set_game_of(position: Position) -> SetGame:
    if not isinstance(position.game, SetGame):
        raise ValueError(f"a potential needs winning sets, and {position.game.title} has none")
    return position.game


def potential(position: Position) -> Potential:
    game = set_game_of(position)
    one = 1 << max(map(len, game.winning_sets), default=0)
    total, loads = 0, Counter[Cell]()
    for free in game.needed_cells(position).values():
        total += (weight := one >> len(free))
        loads.update(dict.fromkeys(free, weight))
    return Potential(one, total, loads)


def potential_scene(subject: Game | Position | Record) -> Scene:
    """A Maker–Breaker position, with its Erdős–Selfridge potential and each free cell's load.

    A winning set that Breaker has not touched weighs 1/2^f, if f of its cells are free. The
    *potential* is the total weight, and a cell's *load* is the weight of the sets through it.
    A vertex has its load beside it, in units that the caption gives, and an edge in its tooltip.

    Parameters
    ----------
    subject
        A game, position or record of ``MakerBreaker`` or of either domination game.

    Examples
    --------
    >>> lg.domination.potential_scene(lg.domination.tic_tac_toe(4)).vertices["b2"].note
    '3'
    >>> board = lw.play(lg.domination.tic_tac_toe(4), overlay=lg.domination.potential_scene)
    """
    position = position_of(subject)
    now, scene = potential(position), position.game.scene(position)
    on_edges = position.game.plays_on == "edges"
    looks: dict[Cell, Look] = dict(scene.edges if on_edges else scene.vertices)
    for cell, parts in () if position.over else now.loads.items():
        look, load = looks.get(cell, Look(words="free")), now.written(parts)
        # A whole fraction would not fit beside a vertex on a phone.
        note = "" if on_edges else f"{look.note} {parts if now.in_fractions else load}".strip()
        looks[cell] = replace(look, note=note, words=f"{look.words}, with load {load}")
    caption = f"Potential: {now.written(now.total)}."
    if now.in_fractions and not on_edges and not position.over:
        caption += f" Loads are in units of 1/{now.one}."
    scene = replace(scene, caption=f"{caption} {scene.caption}".strip())
    return replace(scene, edges=looks) if on_edges else replace(scene, vertices=looks)
