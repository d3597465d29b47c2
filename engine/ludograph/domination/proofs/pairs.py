"""Steps in which Dominator finishes with pairs. They are written ``"a~b c~d"``."""

from dataclasses import replace
from typing import Any

from ...core import Cell, Look, Position, Scene
from ...played import Fact, Pick, Proof
from ...played.stage import Overlay, Stage
from ...played.tasks import Objection
from ..theory.threats import Holdings, listed
from .wording import tex


def _split(pairs: str) -> list[list[str]]:
    return [pair.split("~") for pair in pairs.split()]


def lit_pairs(pairs: str) -> str:
    return listed(f"[{tex(u)} with {tex(v)}]({u} {v})" for u, v in _split(pairs))


def numbered(pairs: str) -> Overlay:
    """Gives free partners the same small number, as a board does."""

    def overlay(position: Position) -> Scene:
        scene = position.game.scene(position)
        looks = dict(scene.vertices)
        for number, pair in enumerate(_split(pairs), 1):
            for v in (v for v in pair if v not in position.marks):
                words = f"free, pair {number}"
                looks[v] = replace(looks.get(v, Look()), symbol=str(number), words=words)
        return replace(scene, vertices=looks)

    return overlay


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
            for target in vertices.split():
                if v not in stage.graph[target]:
                    of = "itself" if v == target else tex(target)
                    return f"{tex(str(v))} is not a neighbour of {of}.", [target]
            if any(v in pair for pair in _split(used)):
                return f"{tex(str(v))} belongs to another pair.", [v]
        return None

    return Pick(answer, objection)


def settle(
    proof: Proof, lead: str, moves: str, pairs: str, fixed: str = "", exposed: str = ""
) -> None:
    """Her move, his reply, and the pairs that protect what is left, but for ``exposed``."""
    graph, reply = proof.steps[-1].stage.graph, moves.split()[-1]

    def purpose(u: str, v: str) -> str:
        protected = sorted({*graph[u]} & {*graph[v]} - {*graph[reply]})
        return f"{lit_pairs(f'{u}~{v}')}, to protect {listed(map(tex, protected))}"

    proof.step(
        f"{lead} He takes {tex(reply)}, which dominates {listed(map(tex, sorted(graph[reply])))}. "
        f"He pairs {'; and '.join(purpose(*pair) for pair in _split(pairs))}.".strip(),
        play=moves,
        check=leaves(f"{pairs} {fixed}", exposed),
    )
