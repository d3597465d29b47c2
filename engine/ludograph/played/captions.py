"""A step's words, tied to the cells that they name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..core import Cell
from .stage import Stage

_LINK_OR_MATHS = re.compile(
    r"\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\(([^()]+)\)|\$\$.+?\$\$|\$([^$]+)\$", re.DOTALL
)
_ADDRESS = re.compile(r"://|\.ipynb")
_MARKERS = (9, 3, 5, 4, 6, 8, 7, 10)
"""The inks that light up what a caption names, those least like the players' first."""


@dataclass(frozen=True)
class Mention:
    words: str
    cells: tuple[Cell, ...]
    ink: int
    """The colour of the words, or 0."""
    lit: bool
    """Whether the cells are lit even while nobody points at them."""


@dataclass(frozen=True)
class Caption:
    """Markdown in parts, and the stage with those parts lit."""

    parts: tuple[str | Mention, ...]
    stage: Stage

    @property
    def mentions(self) -> list[Mention]:
        return [part for part in self.parts if isinstance(part, Mention)]

    @property
    def words(self) -> str:
        return "".join(part if isinstance(part, str) else part.words for part in self.parts)


def caption(text: str, stage: Stage, earlier: Iterable[Mention] = ()) -> Caption:
    """``[words](cells)`` lights some cells, and ``$a$`` points at the cell of that name.

    What was named ``earlier`` keeps its colour.
    """
    found = [(match, _cells(match, stage)) for match in _LINK_OR_MATHS.finditer(text)]
    lit = list(dict.fromkeys(frozenset(cells) for match, cells in found if match[1] and cells))
    inks = _inks(lit, stage, {frozenset(each.cells): each.ink for each in earlier if each.lit})
    parts: list[str | Mention] = []
    end = 0
    for match, cells in found:
        if cells:
            ink = inks.get(frozenset(cells)) or _own_ink(cells, stage)
            mention = Mention(match[1] or match[0], cells, ink, bool(match[1]))
            parts += [text[end : match.start()], mention]
            end = match.end()
    for group in sorted(lit, key=len, reverse=True):  # a part shows on top of the whole
        drawn = [cell for cell in group if cell in stage.graph or stage.graph.has_edge(*cell)]
        stage = stage.painted(drawn, halo=inks[group])
        stage = stage.painted(group.difference(drawn), halo=inks[group], faint=True)
    return Caption((*parts, text[end:]), stage)


def _cells(match: re.Match[str], stage: Stage) -> tuple[Cell, ...]:
    if match[1]:
        return () if _ADDRESS.search(match[2]) else stage.cells(match[2])
    cell = stage.names.in_maths(match[3]) if match[3] else None
    return () if cell is None else (cell,)


def _own_ink(cells: Iterable[Cell], stage: Stage) -> int:
    inks = {stage.looks[cell].ink if cell in stage.looks else 0 for cell in cells}
    return inks.pop() if len(inks) == 1 else 0


def _inks(
    groups: list[frozenset[Cell]], stage: Stage, earlier: dict[frozenset[Cell], int]
) -> dict[frozenset[Cell], int]:
    """Cells of one colour keep it. Others get a colour that means nothing else in the picture."""
    used = {ink for look in stage.looks.values() for ink in (look.ink, look.halo)}
    used |= {_MARKERS[0]} if stage.scene.focus else set()  # it looks like the focus
    free = [ink for ink in _MARKERS if ink not in used] or list(_MARKERS)
    inks = {group: _own_ink(group, stage) for group in groups}
    for group in groups:
        if not inks[group] and earlier.get(group) in free:
            inks[group] = earlier[group]
    for group in groups:
        inks[group] = inks[group] or min(free, key=list(inks.values()).count)
    return inks
