"""How a statement is put to the test: case by case, on a range as a whole, or in several parts."""

from collections.abc import Callable, Iterable, Sized
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

import networkx as nx

from ..core import Scene
from ..records.record import Record
from .verification import Verdict

T = TypeVar("T")
Witness: TypeAlias = nx.Graph | Record | Scene | None


@dataclass(frozen=True)
class Finding:
    """What a claim's check found. It is truthy if there were cases, and the statement held in all.

    Parameters
    ----------
    holds
        Whether the statement held. With no cases this becomes False: nothing was checked.
    cases
        How many graphs, games or other cases were examined.
    summary
        One or two sentences, built from what was computed.
    witness
        A counterexample, as a graph or a picture, or a game that refutes the statement.

    Examples
    --------
    >>> finding = lg.claims["balance/complete-odd"].check()
    >>> finding.holds, finding.cases
    (False, 3)
    >>> finding.summary
    'K5 has {0, 1}; K7 has {0, 1, 2, 3}; K9 has {0, 1, 2, 3, 4, 5}.'
    """

    holds: bool
    cases: int
    summary: str
    witness: Witness = None

    def __post_init__(self) -> None:
        if self.cases < 1:
            object.__setattr__(self, "holds", False)
            object.__setattr__(self, "summary", "There were no cases, so nothing was checked.")

    def __bool__(self) -> bool:
        return self.holds


def overall(examined: Sized, holds: bool, summary: str, witness: Witness = None) -> Finding:
    """For a statement about the examined cases taken together, such as how many there are."""
    return Finding(holds, len(examined), summary, witness)


def every(cases: Iterable[T], test: Callable[[T], object], success: str = "") -> Finding:
    """Test each case. The witness is the first graph that fails, or the first game that is lost.

    ``success`` is the summary if none fails. In it, {n} stands for the number of cases, and
    {positions} for those that were visited if the test is ``verify``.
    """
    results = [(case, test(case)) for case in cases]
    failures = [(case, result) for case, result in results if not result]
    if not failures:
        positions = sum(result.positions for _, result in results if isinstance(result, Verdict))
        return overall(results, True, success.format(n=f"{len(results):,}", positions=positions))
    (case, result), share = failures[0], f"It fails on {len(failures):,} of {len(results):,}"
    if isinstance(result, Verdict) and (lost := result.refutation) is not None:
        which = f"on {lost.game.graph.name or 'this graph'}. {result.reason}"
        return overall(results, False, f"{share} games. The first is {which}", lost)
    if isinstance(case, nx.Graph):
        which = f"one with {len(case)} vertices and {len(case.edges)} edges"
        return overall(results, False, f"{share} graphs. The first is {which}.", case.copy())
    return overall(results, False, f"{share} cases. The first is {case}.")


def combined(*parts: Finding, success: str = "No case fails. {parts}.") -> Finding:
    """Holds if every part does. In ``success``, {n} is all the cases and {parts} the summaries."""
    cases = sum(part.cases for part in parts)
    # A part with no cases is reported first, and as having none: it is no counterexample.
    for part in sorted(parts, key=lambda part: part.cases > 0):
        if not part:
            return replace(part, cases=part.cases and cases)
    told = "; ".join(part.summary for part in parts)
    return Finding(True, cases, success.format(n=f"{cases:,}", parts=told[:1].upper() + told[1:]))
