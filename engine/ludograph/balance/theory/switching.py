"""Lehman's theorem at the board: a position's trees and winning moves, and a graph's class."""

from dataclasses import dataclass, replace

import networkx as nx

from ...core import Edge, Look, Move, Position, Scene
from ..rules import ShannonSwitching, TerminalGame
from .lehman import Steps, Trees, find_winning_moves, finish, two_trees


def _terminals(position: Position) -> Edge:
    if not isinstance(game := position.game, TerminalGame):
        raise ValueError(f"this strategy needs a game with terminals, not {type(game).__name__}")
    return game.terminals


def trees_of(position: Position) -> Trees | None:
    secured = position.marks.of(position.game.players[0])
    return two_trees(position.free, _terminals(position), sorted(secured, key=repr))


def winning_edges(position: Position) -> Steps[set[Edge]]:
    short = position.game.players[0]
    return find_winning_moves(
        position.free, _terminals(position), position.marks.of(short), position.turn == short
    )


def winning_in_order(position: Position) -> list[Edge]:
    """The same edges, worked out at once and in the game's order."""
    winning = finish(winning_edges(position))
    return [edge for edge in position.free if edge in winning]


def with_trees(scene: Scene, position: Position, trees: Trees) -> Scene:
    looks = dict(scene.edges)
    for name, ink, tree in (("1", 3, trees.first), ("2", 4, trees.second)):
        free = (position.game.edge(*edge) for edge in tree if edge not in position.marks)
        looks.update(dict.fromkeys(free, Look(ink=ink, symbol=name, words=f"free, in tree {name}")))
    return replace(scene, edges=looks)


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
            scene = with_trees(scene, self.position, self.trees)
        return replace(scene, caption=caption)


def switching_class(graph: nx.Graph, terminals: Edge) -> SwitchingClass:
    """Lehman's class of Shannon's game, in polynomial time.

    The answer's ``favours`` is ``"Short"`` or ``"Cut"`` if that player wins whoever starts, and
    ``"first"`` if the first player wins. ``lw.draw`` shows the trees that decide it.

    Parameters
    ----------
    graph
        A networkx graph.
    terminals
        The two vertices to be joined, as a pair.

    References
    ----------
    A. Lehman, "A solution of the Shannon switching game".

    Examples
    --------
    >>> [lg.balance.switching_class(nx.complete_graph(n), (0, 1)).favours for n in (3, 4)]
    ['first', 'Short']
    """
    start = ShannonSwitching(graph, terminals).start
    if trees := trees_of(start):
        return SwitchingClass("Short", start, trees)
    if winning := winning_in_order(start):
        position = start.after(Move(edge=winning[0]))
        return SwitchingClass("first", position, trees_of(position))
    return SwitchingClass("Cut", start, None)
