"""Pairings: disjoint pairs of vertices such that every target is next to both of some pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import networkx as nx

from ...core import Look, Move, Pairing, Scene, Undecided, Vertex
from ...core.arguments import vertices_of
from ...core.recursion import in_time
from ...proofs.verification import verify
from ...records.record import Record
from ..rules import TotalDomination
from .threats import listed

Pair = tuple[Vertex, ...]
MOST_STEPS = 20_000
_ATTACK_SECONDS = 10.0


def game_on(subject: nx.Graph | TotalDomination) -> TotalDomination:
    """The plain game with Staller to start, which is the one that a pairing must win."""
    if not isinstance(subject, TotalDomination):
        return TotalDomination(subject, "Staller")
    if subject.preset or max(subject.bias.values()) > 1:
        raise ValueError("a pairing is for a game with no bias and no vertex claimed beforehand")
    return TotalDomination(subject.graph, "Staller", targets=subject.targets)


def grouped(groups: Iterable[Sequence[Vertex]], noun: str) -> dict[Vertex, Look]:
    """A colour and a number for each group. Blue and red are left to the players."""
    return {
        v: Look(ink=3 + i % 8, symbol=str(i + 1), words=f"{noun} {i + 1}")
        for i, group in enumerate(groups)
        for v in group
    }


@dataclass(frozen=True)
class PairingReport:
    """What some pairs achieve. It is truthy if they protect every target."""

    game: TotalDomination
    pairs: tuple[Pair, ...]
    exposed: tuple[Vertex, ...]
    """The targets that have no pair among their neighbours."""

    def __bool__(self) -> bool:
        return not self.exposed

    def scene(self) -> Scene:
        looks = grouped(self.pairs, "pair")
        for v in self.game.target_neighbours.keys() - self.exposed:
            look = looks.get(v, Look(words="unpaired"))
            looks[v] = replace(look, note="✓", words=f"{look.words}, protected")
        total = len(self.game.target_neighbours)
        caption = f"Protected (✓): {total - len(self.exposed)} of {total}."
        return Scene(self.game.graph, looks, caption=caption)

    def attack(self) -> tuple[Record | None, str]:
        """A game that Dominator loses while obeying the pairs, if there is one, and the reason."""
        if self:
            return None, (
                "Staller has no attack. Every vertex that she might isolate has a pair among its "
                "neighbours, and Dominator gets one vertex of each pair."
            )
        if self.game.start.over:
            return Record(self.game), self.game.ending(self.game.start)[0]
        for target in self.exposed:
            if record := self._isolating(target):
                around = self.game.graph[target]
                return record, (
                    f"No pair lies among the neighbours of {target}, so Staller takes "
                    f"{listed(around)}, and the pairs never tell Dominator to stop her."
                )
        verdict = verify(self.game, "Dominator", Pairing(self.pairs), seconds=_ATTACK_SECONDS)
        lucky = (
            f"The pairs leave {listed(self.exposed)} unprotected, but this graph is so small "
            "that Dominator's other moves always save him."
        )
        return verdict.refutation, lucky if verdict else verdict.reason

    def _isolating(self, target: Vertex) -> Record | None:
        partner = {u: v for pair in self.pairs for u, v in (pair, pair[::-1])}
        around, record = self.game.graph[target], Record(self.game)
        # Paired vertices go first, so that no spare move takes a partner that is needed later.
        for v in sorted(around, key=lambda v: v not in partner):
            if not (record := record.after(Move(vertex=v))).position.over:
                spare = (w for w in record.position.free if w not in around)
                if (reply := partner[v] if v in partner else next(spare, None)) is None:
                    return None
                record = record.after(Move(vertex=reply))
            if record.position.over:
                break
        return record if record.position.winner == "Staller" else None


def check_pairing(subject: Any, pairs: Iterable[Iterable[Vertex]]) -> PairingReport:
    """Which targets of a graph or a game the pairs protect.

    A pair *protects* a target if both its vertices are neighbours of the target. Dominator wins if
    all targets are protected: when Staller claims one of a pair, he claims the other. The report is
    truthy in that case; its ``exposed`` lists the other targets.

    Parameters
    ----------
    subject
        A graph, all of whose vertices are targets, or a ``TotalDomination`` game.
    pairs
        Disjoint pairs of vertices.

    Examples
    --------
    >>> lg.domination.check_pairing(nx.cycle_graph(4), [(0, 2)]).exposed
    (0, 2)
    >>> bool(lg.domination.check_pairing(nx.cycle_graph(4), [(0, 2), (1, 3)]))
    True
    """
    game = game_on(subject)
    checked = Pairing(vertices_of(game.graph, "a pair", pair) for pair in pairs).pairs
    safe = {t for u, v in checked for t in game.graph[u] if t in game.graph[v]}
    return PairingReport(game, checked, tuple(t for t in game.target_neighbours if t not in safe))


def find_pairing(subject: Any) -> tuple[Pair, ...] | None:
    """Pairs that protect every target, or None if there are none.

    This is a backtracking search, and raises ``Undecided`` after ``MOST_STEPS`` steps.

    A pair *protects* a target if both its vertices are neighbours of the target. Dominator wins if
    all targets are protected: when Staller claims one of a pair, he claims the other.

    Parameters
    ----------
    subject
        A graph, all of whose vertices are targets, or a ``TotalDomination`` game.

    Examples
    --------
    >>> lg.domination.find_pairing(nx.cycle_graph(4))
    ((1, 3), (0, 2))
    >>> lg.domination.find_pairing(nx.petersen_graph()) is None
    True
    """
    game = game_on(subject)
    around = game.target_neighbours
    protects: dict[frozenset[Vertex], set[Vertex]] = {}
    for t in around:
        for pair in in_time(combinations(around[t], 2)):
            protects.setdefault(frozenset(pair), set()).add(t)
    # A vertex is in one pair at most, which bounds what the unpaired vertices can still protect.
    best = dict.fromkeys(game.vertices, 0)
    for both, targets in protects.items():
        best.update({v: max(best[v], len(targets)) for v in both})
    stack: list[tuple[tuple[Pair, ...], list[Vertex]]] = [((), list(around))]
    for _ in in_time(range(MOST_STEPS)):
        if not stack:
            return None
        pairs, exposed = stack.pop()
        if not exposed:
            return pairs
        used = {v for pair in pairs for v in pair}
        if sum(best[v] for v in best if v not in used) >= 2 * len(exposed):
            left = min(([v for v in around[t] if v not in used] for t in exposed), key=len)
            for pair in sorted(combinations(left, 2), key=lambda p: len(protects[frozenset(p)])):
                safe = protects[frozenset(pair)]
                stack.append(((*pairs, pair), [t for t in exposed if t not in safe]))
    raise Undecided(f"the search for a pairing was not settled in {MOST_STEPS:,} steps")
