"""The shape of all Staller's proofs: an opening, then one of several forcing lines.

A *line* is a run of moves, each a trap, that ends in a double trap. Dominator's replies are
forced, so a line wins if the vertices that it needs are free. A plan wins if no reply to its
opening spoils all its lines.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...core import Vertex
from ...core.recursion import in_time
from ..theory.threats import Holdings

LONGEST_SOUGHT = 6


class Line(NamedTuple):
    source: str
    moves: tuple[Vertex, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    source: str
    reason: str
    """Why Staller opens as she does."""
    opening: tuple[Vertex, ...]
    lines: tuple[Line, ...]
    region: tuple[Vertex, ...] = ()

    def moved(self, to: Mapping[Vertex, Vertex]) -> "Plan":
        """The same plan on a copy of its piece."""
        lines = tuple(Line(source, tuple(to[v] for v in moves)) for source, moves in self.lines)
        opening = tuple(to[v] for v in self.opening)
        return Plan(self.source, self.reason, opening, lines, tuple(to.values()))


def needs(held: Holdings, moves: Iterable[Vertex]) -> list[Vertex] | None:
    """The free vertices that a line uses, its next move first; None if it does not win."""
    used = []
    for move in moves:
        if move in held.dominator:
            return None
        if move not in held.staller:
            held = held.claiming(move)
            forced = list(held.threats(held.serves[move]))
            used += [move, *forced[:2]]
            if len(forced) != 1:
                return used if forced else None
            held = held.losing(forced[0])
    return None


def open_line(held: Holdings, plan: Plan) -> tuple[Line, list[Vertex]] | None:
    """The first of the plan's lines that wins from here, with what it needs."""
    return next(((line, used) for line in plan.lines if (used := needs(held, line.moves))), None)


def next_opening(held: Holdings, plan: Plan) -> Vertex | None:
    move = next((v for v in plan.opening if v not in held.staller), None)
    return None if move in held.dominator else move


def support(held: Holdings, plan: Plan) -> set[Vertex] | None:
    """The free vertices on which the plan wins, with Staller to move; None if it can fail."""
    if ready := held.threats(t for v in held.staller for t in held.serves[v]):
        return set(ready)
    if found := open_line(held, plan):
        return set(found[1])
    if (move := next_opening(held, plan)) is None:
        return None
    held = held.claiming(move)
    if (unanswered := support(held, plan)) is None:
        return None
    used = {move, *unanswered}
    for reply in unanswered:  # any other reply leaves that win standing
        if (more := support(held.losing(reply), plan)) is None:
            return None
        used |= more
    return used


def _lines_from(held: Holdings, last: Vertex, length: int) -> Iterator[tuple[Vertex, ...]]:
    """Winning lines of this length in which each trap builds on the move before."""
    for target in held.serves[last]:
        if len(left := held.missing(target)) == 2:
            for move in left:
                after = held.claiming(move)
                forced = list(after.threats(after.serves[move]))
                if len(forced) > 1:
                    yield (move,)
                elif length > 1:
                    for rest in _lines_from(after.losing(forced[0]), move, length - 1):
                        yield move, *rest


def _fork_at(held: Holdings, opening: Vertex) -> list[tuple[Vertex, ...]] | None:
    """Lines from an opening such that no vertex is needed by them all."""
    held = held.claiming(opening)
    lines: list[tuple[Vertex, ...]] = []
    common: list[Vertex] = []
    while common or not lines:
        spoilt = held.losing(common[0]) if common else held
        lengths = range(1, LONGEST_SOUGHT + 1)
        line = next((line for n in lengths for line in _lines_from(spoilt, opening, n)), None)
        if line is None or not (used := needs(spoilt, line)):
            return None
        common = [v for v in common if v in used] if lines else used
        lines.append(line)
    return lines


def sought_fork(held: Holdings) -> Plan | None:
    """A plan found by local search: each vertex in turn is tried as the opening."""
    source = "A line found by local search"
    reason = (
        "A local search found an opening that starts several runs of traps, "
        "and no single reply spoils them all."
    )
    for opening in in_time(filter(held.is_free, held.serves)):
        if lines := _fork_at(held, opening):
            plan = Plan("Local search", reason, (opening,), tuple(Line(source, m) for m in lines))
            if support(held, plan):
                return plan
    return None
