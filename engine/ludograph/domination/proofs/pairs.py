"""Steps in which Dominator finishes with pairs. They are written ``"a~b c~d"``."""

from typing import Any

from ...core import Cell, Look
from ...played import Fact, Pick, Proof
from ...played.stage import Stage
from ...played.tasks import Objection
from ..theory.threats import Holdings, listed
from .wording import tex


def _split(pairs: str) -> list[list[str]]:
    return [pair.split("~") for pair in pairs.split()]


def lit_pairs(pairs: str) -> str:
    return listed(f"[{tex(u)} with {tex(v)}]({u} {v})" for u, v in _split(pairs))


def numbered(pairs: str) -> dict[str, Look]:
    """Paint that gives partners the same small number, as on a board."""
    return {
        " ".join(pair): Look(symbol=str(number), words=f"free, pair {number}")
        for number, pair in enumerate(_split(pairs), 1)
    }


def _exposed(held: Holdings, pairs: str) -> set[Any]:
    """The vertices that are neither dominated, nor protected by a pair of free vertices."""
    usable = [{*pair} for pair in _split(pairs) if all(map(held.is_free, pair))]
    undominated = (v for v, near in held.around.items() if held.dominator.isdisjoint(near))
    return {v for v in undominated if not any(pair <= {*held.around[v]} for pair in usable)}


def leaves(pairs: str, exposed: str = "") -> Fact:
    """The pairs are disjoint, and just these vertices are neither dominated nor protected."""

    def holds(stage: Stage) -> bool:
        paired = [v for pair in _split(pairs) for v in pair]
        left = _exposed(Holdings.of(stage.position), pairs)
        return len({*paired}) == len(paired) and left == {*exposed.split()}

    return Fact(f"the pairs {pairs} leave {exposed or 'nothing'} exposed", holds)


def protecting(vertices: str, answer: str, used: str = "") -> Pick:
    """The task of clicking two free vertices, outside the pairs ``used``, that protect these."""

    def objection(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        for v in picked:
            if v in stage.position.marks:
                return f"{tex(str(v))} is not free.", [v]
            if any(v in pair for pair in _split(used)):
                return f"{tex(str(v))} is in a pair already.", [v]
            for target in vertices.split():
                if v not in stage.graph[target]:
                    return f"{tex(str(v))} is not a neighbour of {tex(target)}.", [target]
        return None

    return Pick(answer, objection)


def settle(
    proof: Proof, lead: str, moves: str, pairs: str, fixed: str = "", exposed: str = ""
) -> None:
    """Her move, his reply, and the pairs that protect what is left, but for ``exposed``."""
    proof.step(
        f"{lead} He takes {tex(moves.split()[-1])}, and pairs {lit_pairs(pairs)}.".strip(),
        play=moves,
        check=leaves(f"{pairs} {fixed}", exposed),
    )
