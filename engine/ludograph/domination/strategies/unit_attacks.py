"""Staller's plans on graphs made of triangles and diamonds, by the proofs in lessons 10b and 10c.

Each generator yields a plan wherever its lemma's hypotheses hold, and does no looking ahead.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import networkx as nx

from ...core import Vertex
from ..theory.cubic_structure import Unit, diamonds, is_cubic, triangles
from ..theory.threats import Holdings
from .plans import Line, Plan


class Units(NamedTuple):
    """A cubic graph split into triangles and diamonds."""

    triangles: list[Unit]
    diamonds: list[Unit]
    home: dict[Vertex, Unit]
    outer: dict[Vertex, Vertex]
    """Each corner's or tip's neighbour outside its unit."""

    def mates(self, v: Vertex) -> list[Vertex]:
        """The other two corners of a triangle, or the other tip of a diamond."""
        return [w for w in self.home[v] if w != v and w in self.outer]

    def is_corner(self, v: Vertex) -> bool:
        return len(self.home[v]) == 3


@lru_cache(maxsize=16)
def units_of(graph: nx.Graph) -> Units | None:
    if not is_cubic(graph):
        return None
    threes, fours = triangles(graph), diamonds(graph)
    home = {v: unit for unit in threes + fours for v in unit}
    if len(home) < len(graph):
        return None
    outer = {v: w for v in graph for w in graph[v] if w not in home[v]}
    return Units(threes, fours, home, outer)


def _is_free(unit: Unit, held: Holdings) -> bool:
    return all(map(held.is_free, unit))


def _onward(units: Units, corner: Vertex, *before: Vertex) -> list[Line]:
    """The lines of Lemmas 2.3 and 2.4, for Staller holding a corner of a triangle."""
    lines = []
    for mate in units.mates(corner):
        entry = units.outer[mate]
        lemma, run = ("2.3", (mate, entry)) if units.is_corner(entry) else ("2.4", (entry,))
        source = f"Fork lemma, by Lemma {lemma}"
        lines += [Line(source, (*before, *run, last)) for last in units.mates(entry)]
    return lines


def forks(units: Units, held: Holdings) -> Iterator[Plan]:
    """An untouched triangle that is joined to two clear ones. No untouched twins may exist."""
    near = {units.home[units.outer[v]] for v in held.dominator if v in units.outer}
    free = [unit for unit in units.triangles if _is_free(unit, held)]
    clear = set(free) - near
    reason = "Fork lemma: Staller opens in an untouched triangle joined to two clear ones."
    for b1 in (v for unit in free for v in unit):
        entries = [units.outer[b] for b in units.mates(b1)]
        if len(clear.intersection(ends := [units.home[v] for v in entries])) == 2:
            lines = _onward(units, b1)
            for entry in entries:
                mates = units.mates(entry)
                lines += [Line("Fork lemma", (entry, *mates)), *_onward(units, entry, entry)]
                lines.append(Line("Fork lemma", (entry, *(units.outer[v] for v in mates))))
            yield Plan("Fork lemma", reason, (b1,), tuple(lines), units.home[b1] + sum(ends, ()))


def _route_from(units: Units, held: Holdings, tip: Vertex) -> list[Vertex] | None:
    """The vertices at which a shortest route from this tip enters each unit."""
    first = units.outer[tip]
    if not (units.is_corner(first) and _is_free(units.home[first], held)):
        return None
    routes, seen = [[first]], {units.home[tip], units.home[first]}
    for route in routes:
        for leaving, third in permutations(units.mates(route[-1])):
            entry = units.outer[leaving]
            if held.is_free(third) and held.is_free(entry) and units.home[entry] not in seen:
                if units.is_corner(entry):
                    seen.add(units.home[entry])
                    routes.append([*route, entry])
                elif _is_free(units.home[entry], held):
                    return [*route, entry]
    return None


def routes(units: Units, held: Holdings) -> Iterator[Plan]:
    """Two untouched diamonds, and a path of triangles from one to the other."""
    reason = "Route lemma: a path of triangles leads from this diamond to another."
    for tip in (v for unit in units.diamonds if _is_free(unit, held) for v in unit[::2]):
        if route := _route_from(units, held, tip):
            first, *rest = route
            third = next(v for v in units.mates(first) if units.outer[v] != rest[0])
            runs = units.mates(tip), [third, *rest, *units.mates(rest[-1])]
            lines = tuple(Line("Route lemma", tuple(run)) for run in runs)
            region = tuple(v for entry in (tip, *route) for v in units.home[entry])
            yield Plan("Route lemma", reason, (tip,), lines, region)


def twins_with_a_chain(units: Units, held: Holdings) -> Iterator[Plan]:
    """The only two triangles are twins, and Dominator may have started in one of them."""
    source = "Theorem 1.3, twins with a chain"
    reason = f"{source}: Staller opens in an untouched twin, with two lines that share no vertex."
    for b1 in (v for unit in units.triangles for v in unit if len(units.triangles) == 2):
        k1 = units.outer[b1]
        for b2, b3 in permutations(units.mates(b1)):
            a2, a3 = units.outer[b2], units.outer[b3]
            if units.is_corner(a2) and a3 in units.home[a2] and not units.is_corner(k1):
                a1 = next(v for v in units.mates(a2) if v != a3)
                h1 = units.outer[a1]
                apart = a2 in held.dominator or units.home[h1] != units.home[k1]
                if apart and all(map(held.is_free, (a3, b1, b2, b3, *units.home[k1]))):
                    runs = (k1, *units.mates(k1)), (a3, h1, *units.mates(h1))
                    lines = tuple(Line(source, run) for run in runs)
                    yield Plan(source, reason, (b2,), lines, units.home[b1] + units.home[a1])
