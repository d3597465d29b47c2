"""A strategy for each side of Shannon's game, from Lehman's theorem. Neither searches."""

from dataclasses import replace

from ...core import Advice, Edge, Move, Position, Scene, Strategy
from ..theory.lehman import Trees
from ..theory.switching import trees_of, winning_in_order, with_trees

Memory = tuple[Trees | None, Edge | None]
"""The trees after Short's last move, and the edge that has been cut since."""


class ShortStrategy(Strategy):
    """Keep two spanning trees, and repair whichever is cut with an edge of the other.

    It also plays Blue in the terminal game, where it joins the terminals and cares for no more.

    In Shannon's game it wins whenever Short can. Lesson 17 proves it.

    References
    ----------
    A. Lehman, "A solution of the Shannon switching game".

    Examples
    --------
    >>> game = lg.ShannonSwitching(nx.complete_graph(4), (0, 1), first="Cut")
    >>> bool(lg.verify(game, "Short", lg.balance.ShortStrategy()))
    True
    """

    name = "Lehman's strategy"

    def begin(self, position: Position) -> Memory:
        return trees_of(position), None

    def remember(self, memory: Memory, position: Position, move: Move) -> Memory:
        trees, cut = memory
        edge = position.game.edge(*move.cell)
        if position.turn != position.game.players[0]:
            return trees or trees_of(position.after(move)), edge
        if trees and (cut is None or trees.repair(cut) in (edge, edge[::-1], None)):
            return trees.after(cut, edge), None
        return trees_of(position.after(move)), None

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
            edges = winning_in_order(position)
            reason = "With this edge secured, two trees hold the terminals."
            if not edges:
                reason = "No move gives two trees that hold the terminals, so best play stops him."
        return [Advice(Move(edge=edge), reason, [edge]) for edge in edges or position.free]

    def illustrate(self, scene: Scene, position: Position, memory: Memory) -> Scene:
        if memory[0] is None or position.over:
            return scene
        key = f"Numbers mark two trees. {position.game.players[0]}'s own edges count for both."
        return replace(with_trees(scene, position, memory[0]), caption=scene.caption or key)


class CutStrategy(Strategy):
    """Delete an edge after which no move gives Short two trees. It wins whenever Cut can.

    These are two trees with no edge in common, which span the same vertices, the terminals among
    them. It plays ``ShannonSwitching``, with no search.

    Examples
    --------
    >>> game = lg.ShannonSwitching(nx.cycle_graph(4), (0, 2))
    >>> bool(lg.verify(game, "Cut", lg.balance.CutStrategy()))
    True
    """

    name = "Perfect Cut"

    def advise(self, position: Position, memory: None) -> list[Advice]:
        if position.turn != "Cut":
            raise ValueError(f"{self.name} plays Cut's side, not {position.turn}'s")
        edges = winning_in_order(position)
        reason = "Whatever Short secures next, no two trees will hold the terminals."
        if not edges:
            reason = "Two trees hold the terminals, so Cut can only hope for a mistake."
        return [Advice(Move(edge=edge), reason, [edge]) for edge in edges or position.free]
