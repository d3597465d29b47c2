"""The record by which a paper describes itself. Menus, flags, puzzles and the atlas read it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .core import Certificate, Family, Game
from .played.scripts import Script
from .proofs.claim import Claim
from .solver.provers import Prover


def lesson_number(name: str) -> tuple[int, str]:
    """``(4, "b")`` for ``04b-galaxies`` or ``4b``. These sort in the course's order."""
    if not (found := re.match(r"([0-9]+)([a-z]?)(?:-|$)", name)):
        raise ValueError(f"{name!r} does not start with a lesson's number")
    return int(found[1]), found[2]


@dataclass(frozen=True)
class PuzzleRecipe:
    """Puzzles come from random games on planar graphs with up to 12 vertices, named from a."""

    player: str
    """The player who can end the game early, for whom "win in two" means something."""
    vertices: int = 0
    edges: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    boards: Sequence[Callable[[], Game]] = ()
    """Games to pick from, in place of the random graphs."""


@dataclass(frozen=True)
class PaperGame:
    """A game of a paper, with what the paper adds to its rules."""

    rules: type[Game]
    prover: Callable[[Any], Prover] | None = None
    """Faster than the generic solver, for this exact class."""
    certificate: Callable[[Any], Certificate] | None = None
    """What the paper's theorems say of a game's graph."""
    puzzles: PuzzleRecipe | None = None


@dataclass(frozen=True)
class CensusQuestion:
    """A function of a graph, for ``ludograph census --question``."""

    ask: Callable[..., Any]
    game: type[Game]
    keywords: Sequence[str]
    """The options of ``game`` that ``ask`` takes too."""


@dataclass(frozen=True)
class Paper:
    """All that a paper's folder offers. Each mapping's keys are stored in users' files."""

    title: str
    """A word or two, for the atlas."""
    lessons_heading: str
    lessons: Sequence[str]
    """The notebooks, without ``.ipynb``. A ``04b`` belongs with ``04``, listed or not."""
    games: Mapping[str, PaperGame]
    claims: Sequence[Claim]
    graphs: Mapping[str, Family] = field(default_factory=dict)
    questions: Mapping[str, CensusQuestion] = field(default_factory=dict)
    proofs: Sequence[Script] = ()
    examples: Mapping[str, Callable[[], Game]] = field(default_factory=dict)
    """Well-known games, by their titles in the playground's menu. These titles are not stored."""
