"""An analysis, turned into what to light up and what to say."""

from collections import defaultdict
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from ludograph.core import SKIP, Cell, Move
from ludograph.solver import Analysis
from ludograph.solver.pace import Pace

from .captions import counted

MOST_NEW_EDGES = 66
"""A lit pair is drawn as an edge: more than all the pairs of 12 vertices would be a blot."""
MOST_UNFINISHED = 5_000
"""While the search runs, only so many moves get a tooltip, since it is written at each repaint."""


class Hint(NamedTuple):
    kind: str
    """``best`` for proven optimal moves, ``resist`` for the longest resistance, or nothing."""
    colours: tuple[int, ...] = ()
    values: str = ""
    """The value of each move on the cell, for its tooltip."""
    why: str = ""
    """Why the cell is lit, in a word or two."""
    on_edge: bool = False
    """Settles which cell is meant when a vertex is named like a pair of other vertices."""


def hints_of(analysis: Analysis, pace: Pace | None = None) -> tuple[dict[Cell, Hint], str]:
    """A hint for each cell that has a move (None stands for the skip), and a sentence."""
    position = analysis.position
    if position.over:
        return {}, ""
    if not analysis.value.exact:
        return {}, "The search has not finished. No move is proven optimal yet."
    lit: Collection[Move] = set(analysis.distinct_best)
    best, legal, finished = analysis.distinct.count(lit), len(analysis), analysis.finished
    kind, why = "best", "optimal"
    if not finished:
        words = "The search has not finished. " + (
            "The lit moves are proven optimal; others may be too."
            if lit
            else "No move is proven optimal yet."
        )
    elif best < legal:
        count = f"{best} of {legal} moves {'is' if best == 1 else 'are'} optimal"
        words = f"{count}: skip." if lit == {SKIP} else f"{count}, lit in gold."
    elif pace and analysis.value.winner != position.turn:
        lit, kind = set(pace.moves), "resist"
        why = "resists longest" if pace.finished else "may resist longest"
        words = "Every move loses. " + (
            f"The lit moves resist longest: {counted(pace.length, 'more move')}."
            if pace.length is not None
            else "That the lit moves resist longest is a guess."
        )
    else:
        words = "All moves are equally good." if best > 1 else "There is only one move."
    first = islice(analysis.distinct, None if finished else MOST_UNFINISHED)
    listed = dict.fromkeys([*first, *analysis.distinct_best])
    if (spare := analysis.distinct.spare_colour) and any(move.colour == spare for move in lit):
        words += f" Colour {spare} stands for every unused colour."
    if position.game.plays_on == "vertices and pairs":
        pairs = [move for move in listed if move.edge is not None and move in lit]
        if len(pairs) > MOST_NEW_EDGES:
            lit = set(lit) - set(pairs[MOST_NEW_EDGES:])
            words += f" Only {MOST_NEW_EDGES} of them are drawn."
    by_cell: dict[Cell, list[Move]] = defaultdict(list)
    for move in listed:
        by_cell[move.cell].append(move)
    hints = {}
    for cell, moves in by_cell.items():
        shown = [move for move in moves if move in lit]
        colours = tuple(move.colour for move in shown if move.colour is not None)
        values, on_edge = _values(analysis, moves), moves[0].edge is not None
        hints[cell] = Hint(kind if shown else "", colours, values, why if shown else "", on_edge)
    return hints, words


def _values(analysis: Analysis, moves: list[Move]) -> str:
    if moves[0].colour is None:
        return str(analysis.after_distinct(moves[0]))
    colours = defaultdict(list)
    for move in moves:
        colours[str(analysis.after_distinct(move))].append(str(move.colour))
    return "; ".join(f"colour {', '.join(each)}: {value}" for value, each in colours.items())
