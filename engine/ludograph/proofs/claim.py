"""Printed statements, each with a check that can be run again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

import networkx as nx

from ..core.game import Game
from ..core.scene import Scene
from ..records.record import Record


@dataclass(frozen=True)
class Finding:
    """What a check found. It is truthy if the statement held in every case."""

    holds: bool
    cases: int
    summary: str
    """One or two sentences, built from what was computed."""
    witness: nx.Graph | Record | Scene | None = None
    """A counterexample, or a game that refutes the statement."""

    def __bool__(self) -> bool:
        return self.holds


def all_hold(results: Iterable[bool], what: str) -> Finding:
    found = list(results)
    return Finding(all(found), len(found), f"{what} in {sum(found):,} of {len(found):,} cases.")


@dataclass(frozen=True)
class Claim:
    """A statement of a paper, in our words. ``checked`` means on a finite range: not a proof."""

    key: str
    """Such as ``domination/theorem-1.6``."""
    title: str
    """Such as ``Theorem 1.6``."""
    statement: str
    """Plain text; mathematics may stand between dollar signs."""
    source: str
    """The paper's authors and title."""
    status: Literal["checked", "refuted", "unchecked"]
    scope: str
    """The range that ``check`` covers, or why there is no check."""
    proof: Literal["sound", "repaired", "cited", "missing", "flawed", "ours"]
    """The printed proof, judged apart from the statement; ``ours`` if the statement is our own."""
    lesson: str
    """The notebook that treats it, without ``.ipynb``."""
    checker: Callable[[], Finding] | None = field(default=None, repr=False)
    note: str = ""
    corrected: str | None = None
    """For a refuted claim, the key of the statement that does hold."""
    example: Callable[[], Game] | None = field(default=None, repr=False)
    """A small game that shows the statement at work."""

    def check(self) -> Finding:
        """Recompute the statement over ``scope``."""
        if self.checker is None:
            raise ValueError(f"{self.title} has no check: {self.scope}")
        return self.checker()
