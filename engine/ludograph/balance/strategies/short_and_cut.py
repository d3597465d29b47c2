"""Lehman's theorem at the board: its verdict, and a strategy for each side. Nothing searches."""

from dataclasses import dataclass, replace

import networkx as nx

from ...core.move import Edge, Move
from ...core.position import Position
from ...core.scene import Look, Scene
from ...core.strategy import Advice, Strategy
from ..rules import ShannonSwitching, TerminalBalance
from ..theory.lehman import Trees, find_winning_moves, finish, two_trees

Memory = tuple[Trees | None, Edge | None]
"""The trees after Short's last move, and the edge that has been cut since."""


def _terminals(position: Position) -> Edge:
    if not isinstance(game := position.game, ShannonSwitching | TerminalBalance):
        raise ValueError(f"this strategy needs a game with terminals, not {type(game).__name__}")
    return game.terminals


def _trees(position: Position) -> Trees | None:
    secured = position.marks.of(position.game.players[0])
    return two_trees(position.free, _terminals(position), sorted(secured, key=repr))


def _winning_edges(position: Position) -> list[Edge]:
    short = position.game.players[0]
    steps = find_winning_moves(
        position.free, _terminals(position), position.marks.of(short), position.turn == short
    )
    winning = finish(steps)
    return [edge for edge in position.free if edge in winning]


def _with_trees(scene: Scene, position: Position, trees: Trees) -> Scene:
    looks = dict(scene.edges)
    for name, ink, tree in (("1", 3, trees.first), ("2", 4, trees.second)):
        free = (position.game.edge(*edge) for edge in tree if edge not in position.marks)
        looks.update(dict.fromkeys(free, Look(ink=ink, symbol=name, words=f"free, in tree {name}")))
    return replace(scene, edges=looks)


class ShortStrategy(Strategy):
    """Keep two spanning trees, and repair whichever is cut with an edge of the other.

    It also plays Blue in the terminal game, where it joins the terminals and cares for no more.
    """

    name = "Lehman's strategy"

    def begin(self, position: Position) -> Memory:
        return _trees(position), None

    def remember(self, memory: Memory, position: Position, move: Move) -> Memory:
        trees, cut = memory
        edge = position.game.edge(*move.cell)
        if position.turn != position.game.players[0]:
            return trees or _trees(position.after(move)), edge
        if trees and (cut is None or trees.repair(cut) in (edge, edge[::-1], None)):
            return trees.after(cut, edge), None
        return _trees(position.after(move)), None

    def advise(self, position: Position, memory: Memory) -> Advice | list[Advice]:
        game, (trees, cut) = position.game, memory
        if position.turn != game.players[0]:
            raise ValueError(f"{self.name} plays {game.players[0]}'s side, not {position.turn}'s")
        if trees and cut and (edge := trees.repair(cut)):
            broken, other = (1, 2) if trees.first & {cut, cut[::-1]} else (2, 1)
            reason = (
                f"Losing {game.name_of(cut)} splits tree {broken} in two. From tree {other}, "
                f"{game.name_of(edge)} joins the pieces, and now serves both trees."
            )
            return Advice(Move(edge=edge), reason, [cut, edge])
        if trees:
            edges = [e for e in position.free if {e, e[::-1]} & (trees.first | trees.second)]
            reason = "Both trees are whole, so this move is a bonus."
        else:
            edges = _winning_edges(position)
            reason = "With this edge secured, two trees hold the terminals."
            if not edges:
                reason = "No move gives two trees that hold the terminals, so best play stops him."
        return [Advice(Move(edge=edge), reason, [edge]) for edge in edges or position.free]

    def illustrate(self, scene: Scene, position: Position, memory: Memory) -> Scene:
        if memory[0] is None or position.over:
            return scene
        key = f"Numbered edges are still free. {position.game.players[0]}'s belong to both trees."
        return replace(_with_trees(scene, position, memory[0]), caption=scene.caption or key)


class CutStrategy(Strategy):
    """Delete an edge after which no move gives Short two trees. It wins whenever Cut can."""

    name = "Perfect Cut"

    def advise(self, position: Position, memory: None) -> list[Advice]:
        if position.turn != "Cut":
            raise ValueError(f"{self.name} plays Cut's side, not {position.turn}'s")
        edges = _winning_edges(position)
        reason = "Whatever Short secures next, no two trees will hold the terminals."
        if not edges:
            reason = "Two trees hold the terminals, so Cut can only hope for a mistake."
        return [Advice(Move(edge=edge), reason, [edge]) for edge in edges or position.free]


@dataclass(frozen=True)
class SwitchingClass:
    """Whom Shannon's game favours: "Short" or "Cut" whoever starts, or the "first" player."""

    favours: str
    position: Position
    """The start; if the first player is favoured, after a winning move of Short's."""
    trees: Trees | None

    def scene(self) -> Scene:
        scene = self.position.game.scene(self.position)
        caption = {
            "Short": "Short wins whoever starts: trees 1 and 2 hold the terminals.",
            "Cut": "Cut wins whoever starts: no first move gives Short two trees.",
            "first": "The first player wins: Short has two trees only after securing an edge, S.",
        }[self.favours]
        if self.trees:
            scene = _with_trees(scene, self.position, self.trees)
        return replace(scene, caption=caption)


def switching_class(graph: nx.Graph, terminals: Edge) -> SwitchingClass:
    """Lehman's class of Shannon's game, in polynomial time.

    >>> [switching_class(nx.complete_graph(n), (0, 1)).favours for n in (3, 4)]
    ['first', 'Short']
    """
    start = ShannonSwitching(graph, terminals).start
    if trees := _trees(start):
        return SwitchingClass("Short", start, trees)
    for edge in _winning_edges(start):
        position = start.after(Move(edge=edge))
        return SwitchingClass("first", position, _trees(position))
    return SwitchingClass("Cut", start, None)
