"""Staller's threats: traps, double traps, diamond traps and vertex-diamond traps."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import networkx as nx

from ...core import Cell, Edge, Look, Position, Scene, Vertex, position_of
from ..rules import TotalDomination
from .cubic_structure import Unit, diamonds

Around = Mapping[Vertex, tuple[Vertex, ...]]


@lru_cache(maxsize=32)
def _shape(graph: nx.Graph, targets: frozenset[Vertex] | None) -> tuple[Around, Around, list[Unit]]:
    around = {v: tuple(graph[v]) for v in graph if targets is None or v in targets}
    serves = {v: tuple(w for w in graph[v] if w in around) for v in graph}
    return around, serves, [z for z in diamonds(graph) if z[1] in around and z[3] in around]


class Holdings(NamedTuple):
    """A position in the light form that looking ahead needs: either side may move at will."""

    around: Around
    """Each target's neighbours."""
    serves: Around
    """For each vertex, the targets next to it."""
    diamonds: list[Unit]
    staller: frozenset[Vertex]
    dominator: frozenset[Vertex]

    @classmethod
    def of(cls, position: Position) -> Holdings:
        game, marks = position.game, position.marks
        if not isinstance(game, TotalDomination):
            raise ValueError(f"this needs a game of total domination, not {type(game).__name__}")
        staller, dominator = frozenset(marks.of("Staller")), frozenset(marks.of("Dominator"))
        return cls(*_shape(game.graph, game.targets), staller, dominator)

    def is_free(self, v: Vertex) -> bool:
        return v not in self.staller and v not in self.dominator

    def claiming(self, v: Vertex) -> Holdings:
        return Holdings(self.around, self.serves, self.diamonds, self.staller | {v}, self.dominator)

    def losing(self, v: Vertex) -> Holdings:
        return Holdings(self.around, self.serves, self.diamonds, self.staller, self.dominator | {v})

    def missing(self, target: Vertex) -> list[Vertex]:
        """What Staller still needs to isolate a target; nothing if it is dominated."""
        around = self.around[target]
        if not self.dominator.isdisjoint(around):
            return []
        return [v for v in around if v not in self.staller]

    def threats(self, targets: Iterable[Vertex]) -> dict[Vertex, Vertex]:
        """Each free vertex that would isolate one of these targets, with that target."""
        return {left[0]: t for t in targets if len(left := self.missing(t)) == 1}


@dataclass(frozen=True)
class Trap:
    kind: str
    """One of "trap", "double trap", "diamond trap" and "vertex-diamond trap"."""
    answers: tuple[Vertex, ...]
    """The single moves that meet it. A double or vertex-diamond trap has none."""
    vertices: tuple[Vertex, ...]
    """The free vertices that Staller threatens to use."""
    targets: tuple[Vertex, ...]
    words: str


def listed(vertices: Iterable[Vertex], last: str = "and") -> str:
    *most, final = map(str, vertices)
    return f"{', '.join(most)} {last} {final}" if most else final


def traps_in(held: Holdings) -> list[Trap]:
    threats = held.threats(held.around)
    fatal, plain = [], []
    for (u, s), (v, t) in combinations(threats.items(), 2):
        words = f"Double trap {u}–{v}: Dominator needs {u} to save {s}, and {v} to save {t}."
        fatal.append(Trap("double trap", (), (u, v), (s, t), words))
    for v, t in threats.items():
        words = f"Trap: Dominator must claim {v}, or {t} is isolated."
        plain.append(Trap("trap", (v,), (v,), (t,), words))
    for z1, z2, z3, z4 in held.diamonds:
        for tip, far in ((z1, z3), (z3, z1)):
            if tip in held.staller and all(map(held.is_free, rest := (z2, far, z4))):
                choice = listed(rest, "or")
                words = (
                    f"Diamond trap: unless Dominator claims {choice}, "
                    f"Staller's {far} sets a double trap."
                )
                plain.append(Trap("diamond trap", rest, rest, (z2, z4), words))
                for v, t in threats.items():
                    if v not in rest:
                        words = (
                            f"Vertex-diamond trap: Dominator needs {v} to save {t}, "
                            f"and also {choice} in the diamond."
                        )
                        fatal.append(Trap("vertex-diamond trap", (), (v, *rest), (t,), words))
    return fatal + plain


def traps(subject: Any) -> list[Trap]:
    """Every trap that stands in a position, with those that have no answer first.

    Staller has a *trap* when one more vertex would give her all the neighbours of a target. Each
    trap has a ``kind``, and ``answers``: the single moves that meet it.

    Parameters
    ----------
    subject
        A position of ``TotalDomination``, or a game (for its start) or a record (for its end).

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", section 1.1.1.

    Examples
    --------
    >>> piece = lg.domination.graphs.g1()
    >>> game = lg.domination.piece_game(piece, "Dominator", {"v2": "Staller", "v3": "Staller"})
    >>> [(trap.kind, trap.answers) for trap in lg.domination.traps(game)]
    [('trap', ('v0',))]
    """
    position = position_of(subject)
    held = Holdings.of(position)
    return [] if position.over else traps_in(held)


def trap_scene(subject: Any) -> Scene:
    """A position with its traps drawn in: pass it to a board as ``overlay``.

    Parameters
    ----------
    subject
        A position of ``TotalDomination``, or a game (for its start) or a record (for its end).

    Examples
    --------
    >>> piece = lg.domination.graphs.g1()
    >>> game = lg.domination.piece_game(piece, "Dominator", {"v2": "Staller", "v3": "Staller"})
    >>> lg.domination.trap_scene(game).caption
    'Trap: Dominator must claim v0, or v1 is isolated.'
    """
    position = position_of(subject)
    scene, found = position.game.scene(position), traps(position)
    if not found:
        return scene
    looks, graph = dict(scene.vertices), scene.graph
    edges: dict[Edge, Look] = {}
    focus: list[Cell] = []
    for trap in found:
        for v in trap.vertices:
            look = looks.get(v, Look())
            looks[v] = replace(look, symbol="!", words=f"free, in a {trap.kind}")
        edges |= {(t, v): Look(ink=2) for t in trap.targets for v in graph[t]}
        focus += trap.vertices
    if position.turn == "Staller":
        worst = next((trap for trap in found if trap.kind == "trap"), None)
        caption = (
            f"A trap stands: Staller can claim {worst.vertices[0]} and isolate {worst.targets[0]}."
            if worst
            else f"A diamond trap stands: Staller's {found[0].vertices[1]} sets a double trap."
        )
    else:
        caption = " ".join(trap.words for trap in found[: 3 if found[0].answers else 1])
    return replace(scene, vertices=looks, edges=edges, focus=tuple(focus), caption=caption)
