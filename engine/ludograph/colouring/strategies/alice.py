"""Alice's strategy on every permitted graph: Lemmas 42, 47-50, 56-60, 65 and 66 combined."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import networkx as nx

from ...core import SKIP, Advice, Edge, Move, Position, Scene, Strategy
from ..rules import up_to_colours
from ..theory.shapes import Shape, components, recognise
from ..theory.structure import THEOREM_10
from .answers import candy_answer, galaxy_answer, opposite_answer
from .view import View, edge_game, mark_danger

# A double star, vase, shooting star, double vase or amaryllis is played as the galaxy that it is.
_READINGS = (*THEOREM_10, "satellite", "full tree")
_ANSWERS = {
    "single galaxy": galaxy_answer,
    "double galaxy": galaxy_answer,
    "candy": candy_answer,
    "star book": candy_answer,
    "diamond of flowers": opposite_answer,
    "tetrahedron of flowers": opposite_answer,
    "satellite": opposite_answer,
}


class Memory(NamedTuple):
    last: Edge | None = None
    """The edge that Bob has just coloured."""
    retired: frozenset[frozenset] = frozenset()
    """Edges whose colour is used up, and which Alice now treats as deleted."""


class _Plan:
    """The components of a graph, and what each is."""

    def __init__(self, graph: nx.Graph) -> None:
        self.parts = list(components(graph.edges))
        self.home = {v: i for i, part in enumerate(self.parts) for v in part.adjacency}
        self.shapes: list[Shape] = []
        for part in self.parts:
            if (shape := recognise(part, _READINGS)) is None:
                raise ValueError(
                    f"the component of vertex {next(iter(part.adjacency))} is in none of the "
                    "families of Theorems 9-12, so the proofs give Alice no strategy"
                )
            self.shapes.append(shape)

    def left(self, edge: Edge, retired: frozenset[frozenset]) -> Shape | None:
        """What the component of an edge is, without its retired edges."""
        i = self.home[edge[0]]
        if _ANSWERS.get(self.shapes[i].family) is not opposite_answer:
            return self.shapes[i]
        rest = (each for each in self.parts[i].edges() if frozenset(each) not in retired)
        return recognise(next(components(rest)), ("candy", *_READINGS))


_plan_for = lru_cache(maxsize=16)(_Plan)


def _plan(position: Position) -> _Plan:
    return _plan_for(edge_game(position, "AliceStrategy").graph)


class AliceStrategy(Strategy):
    """Alice answers in the component where Bob played, by the rule for that component's family.

    It never searches, and a move takes time about linear in the size of the graph.

    She wins the edge game, with ω(L(G)) colours or more, on the graphs that ``is_line_perfect``
    accepts for that game. Lessons 3 to 6 prove it.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 5.

    Examples
    --------
    >>> game = lg.EdgeColouring(lg.colouring.graphs.net(), 3, first="Bob", skipper="Alice")
    >>> bool(lg.verify(game, "Alice", lg.colouring.AliceStrategy()))
    True
    """

    name = "The proof"

    def begin(self, position: Position) -> Memory:
        _plan(position)
        if position.game.preset:
            raise ValueError("Alice's strategy starts from an uncoloured graph, not from a preset")
        return Memory()

    def remember(self, memory: Memory, position: Position, move: Move) -> Memory:
        if position.turn == "Bob":
            return Memory(move.edge and position.game.edge(*move.edge), memory.retired)
        shape = memory.last and _plan(position).left(memory.last, memory.retired)
        if shape and memory.last and _ANSWERS.get(shape.family) is opposite_answer:
            answer = opposite_answer(View(position), shape, memory.last)
            if answer and answer.move == move:
                used = {frozenset(edge) for edge in (memory.last, move.edge) if edge}
                return Memory(None, memory.retired | used)
        return Memory(None, memory.retired)

    def advise(self, position: Position, memory: Memory) -> Advice:
        view, plan, last = View(position), _plan(position), memory.last
        danger = [edge for edge in view.free if view.in_danger(edge)]
        if not danger:
            reason = "No edge is in danger any more, so any move wins for Alice."
            return view.play(view.free[0], None, reason, ())
        here = [edge for edge in danger if last and plan.home[edge[0]] == plan.home[last[0]]]
        if len(here) == 1 or len(danger) == 1:
            (edge,) = here or danger
            where = "" if len(danger) == 1 else " in this component"
            reason = f"Only {view.name(edge)} is in danger{where}, so Alice colours it."
            return view.play(edge, None, reason, ())
        if last and here and (advice := self._answer(view, plan, last, memory.retired)):
            return advice
        return self._open(view, plan, danger, bool(here))

    def _answer(self, view: View, plan: _Plan, last: Edge, retired: frozenset) -> Advice | None:
        shape = plan.left(last, retired)
        rule = shape and _ANSWERS.get(shape.family)
        advice = rule(view, shape, last) if shape and rule else None
        if advice is None or not view.position.allows(advice.move):
            return None
        if rule is opposite_answer:
            gone = {frozenset(edge) for edge in (last, advice.move.edge) if edge}
            rest = plan.left(last, retired | gone)
            name = (
                rest.family if rest and rest.family in ("candy", "star book") else "shooting star"
            )
            return replace(advice, reason=f"{advice.reason} What is left is a {name}.")
        return advice

    def _open(self, view: View, plan: _Plan, danger: list[Edge], attacked: bool) -> Advice:
        """Alice has no answer to give: she starts on a full tree, or waits, or takes an edge."""
        tree = [edge for edge in danger if plan.shapes[plan.home[edge[0]]].family == "full tree"]
        if tree:
            reason = (
                f"In a full tree only the two middle edges can be in danger. Alice colours "
                f"{view.name(tree[0])} first."
            )
            return view.play(tree[0], None, reason, tree[:2])
        if not attacked and view.position.allows(SKIP):
            return Advice(
                SKIP, "Nothing needs an answer. Alice skips, so that Bob must move first."
            )
        degree = view.game.graph.degree
        edge = max(danger, key=lambda edge: degree[edge[0]] + degree[edge[1]])
        reason = (
            f"Alice has no answer to give, so she colours {view.name(edge)}, which is in danger."
        )
        return view.play(edge, None, reason, ())

    def illustrate(self, scene: Scene, position: Position, memory: Memory) -> Scene:
        return mark_danger(scene, position)

    def symmetry_key(self, position: Position, memory: Memory) -> Hashable:
        view = View(position)
        if not any(map(view.in_danger, view.free)):
            return "no edge can get stuck"
        return up_to_colours(position), memory
