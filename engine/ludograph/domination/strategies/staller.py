"""Staller's strategy: follow the plan of one of the paper's proofs."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from ...core import Advice, Move, Position, Strategy, Vertex
from ...core.arguments import one_of
from ..theory.threats import Holdings, listed, traps_in
from .attacks import ANY, ATTACKS
from .plans import Plan, next_opening, open_line

_NAMES = {None: "Traps", "tau-as-printed": "As printed", "local-search": "Local search"}


class StallerStrategy(Strategy):
    """An opening, then a run of traps that Dominator has not spoilt.

    A *trap* threatens to isolate a vertex, so Dominator's reply is forced. The graph may have any
    labels. If she has to search, or has no plan, she says so.

    Parameters
    ----------
    proof
        The argument to follow: ``"lemma-2.2"`` to ``"lemma-2.7"``, ``"theorem-1.2"``,
        ``"theorem-1.3"``, ``"theorem-1.5"``, ``"claws"``, ``"q"``, ``"remark-2.9"``,
        ``"tau-as-printed"`` or ``"local-search"``. By default she uses the first that fits.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", section 2.

    Examples
    --------
    >>> game = lg.domination.piece_game(lg.domination.graphs.g1())
    >>> bool(lg.verify(game, "Staller", lg.domination.StallerStrategy("lemma-2.2")))
    True
    """

    def __init__(self, proof: str | None = None) -> None:
        self.proof = one_of("proof", proof, (None, *ATTACKS))
        attack = ATTACKS[proof] if proof else ANY
        self.plan = lru_cache(maxsize=256)(
            lambda position: attack(position.game.graph, Holdings.of(position))
        )

    @property
    def name(self) -> str:
        return _NAMES.get(self.proof, "The proof")

    def remember(self, memory: Plan | None, position: Position, move: Move) -> Hashable:
        return memory or (self.plan(position) if position.turn == "Staller" else None)

    def advise(self, position: Position, memory: Plan | None) -> Advice:
        held = Holdings.of(position)
        for v, target in held.threats(held.around).items():
            reason = f"Staller claims {v}, the last free neighbour of {target}."
            return Advice(Move(vertex=v), reason, held.around[target])
        if plan := memory or self.plan(position):
            if found := open_line(held, plan):
                line, used = found
                reason = f"{line.source}. {_threat(held, used[0])}"
                return Advice(Move(vertex=used[0]), reason, used)
            if (move := next_opening(held, plan)) is not None:
                reason = f"{plan.reason} {_threat(held, move)}".strip()
                return Advice(Move(vertex=move), reason, plan.region)
        reason = "The argument has no case for this position, so Staller just takes a free vertex."
        return Advice(position.moves[0], reason)

    def symmetry_key(self, position: Position, memory: Plan | None) -> Hashable:
        game: Any = position.game
        if position.turn == "Staller" and not position.over and 1 in game.shortfalls(position):
            return "she isolates a vertex at once"
        return position.key, memory


def _threat(held: Holdings, move: Vertex) -> str:
    """The strongest trap that a move sets, in words."""
    standing = traps_in(held)
    trap = next((t for t in traps_in(held.claiming(move)) if t not in standing), None)
    if trap is None:
        return ""
    if trap.answers:
        return f"Her {move} sets a {trap.kind}, which forces {listed(trap.answers, 'or')}."
    return f"Her {move} sets a {trap.kind}, and no single reply meets it."
