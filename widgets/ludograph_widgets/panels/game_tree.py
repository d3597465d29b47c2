"""A small game's tree, solved from the leaves up one level at a time."""

from dataclasses import replace

import networkx as nx

from ludograph.core import SKIP, Game, Look, Move, Position, Scene, edge_name, position_of
from ludograph.core.symmetry import Shapes

from ..board.picture import Picture
from ..board.work import Work, essence
from .parts import Panel, button, row

MAX_POSITIONS = 60


def _short(move: Move) -> str:
    if move == SKIP:
        return "skip"
    name = str(move.vertex) if move.edge is None else edge_name(move.edge)
    return name if move.colour is None else f"{name}={move.colour}"


class GameTree(Panel):
    def __init__(self, root: Position) -> None:
        self._game = root.game
        self._positions: list[Position] = []
        self._children: list[list[int]] = []
        self._leaves = 0
        self._tree = nx.Graph(name="The game tree")
        self._grow(root, "start", 0, Shapes())
        self.scores: dict[int, int] = {}
        self._chosen = 0
        self._picture = Picture(on_click=self._choose, clickable="vertices")
        self._detail = Picture()
        self._next = button("", self.label_more)
        controls = row(self._next, button("Clear the labels", self._clear))
        super().__init__([self._picture, controls, self._detail], card=True)
        self._levels = 0
        self._show()
        about = essence(root.game), list(root.marks.items()), root.turn
        self._work = Work(self, "tree", about, lambda: self._levels, self._restore)

    def _restore(self, levels: int) -> None:
        self.scores, self._levels = {}, 0
        for _ in range(min(levels, MAX_POSITIONS)):
            self._label_a_level()
        self._show()

    def _grow(self, position: Position, name: str, depth: int, shapes: Shapes) -> int:
        node = len(self._positions)
        if node == MAX_POSITIONS:
            raise ValueError(f"the tree has more than {MAX_POSITIONS} positions: too many to draw")
        self._positions.append(position)
        self._children.append([])
        self._tree.add_node(node, shown_as=name)
        for move, *_ in shapes.cases(position).values():
            child = self._grow(position.after(move), _short(move), depth + 1, shapes)
            self._children[node].append(child)
            self._tree.add_edge(node, child)
        across = [self._tree.nodes[child]["pos"][0] for child in self._children[node]]
        self._leaves += not across
        x = (across[0] + across[-1]) / 2 if across else self._leaves
        self._tree.nodes[node]["pos"] = x, -1.05 * depth
        return node

    def label_more(self) -> None:
        """Label every position whose moves all lead to labelled ones."""
        self._label_a_level()
        self._show()
        self._work.save()

    def _label_a_level(self) -> None:
        known = dict(self.scores)
        self._levels += 1
        for node, position in enumerate(self._positions):
            if position.score is not None:
                self.scores[node] = position.score
            elif all(child in known for child in self._children[node]):
                best = max if self._game.sign(position.turn) > 0 else min
                self.scores[node] = best(known[child] for child in self._children[node])

    def _clear(self) -> None:
        self._restore(0)
        self._work.save()

    def _choose(self, node: int) -> None:
        self._chosen = node
        self._show()

    def _result(self, node: int) -> str:
        score = self.scores[node]
        return f"{self._game.players[score < 0]} wins" if score else "a tie"

    def _look(self, node: int) -> Look:
        if not (score := self.scores[node]):
            return Look(symbol="=", words="a tie")
        return replace(self._game.look(self._game.players[score < 0]), words=self._result(node))

    def _show(self) -> None:
        looks = {node: self._look(node) for node in self.scores}
        winning = {
            (node, child): Look(ink=looks[node].ink, words="a winning move")
            for node, score in self.scores.items()
            for child in self._children[node]
            if self.scores[child] == score
            and score * self._game.sign(self._positions[node].turn) > 0
        }
        caption = "Each node is a position, named by the move that reached it. Click one to see it."
        if 0 in self.scores:
            caption = f"The start is labelled: {self._result(0)}. Thick edges are winning moves."
        self._picture.show(Scene(self._tree, looks, winning, (self._chosen,), caption))
        self._next.description = "Label the next level" if self.scores else "Label the endings"
        self._next.disabled = 0 in self.scores
        position = self._positions[self._chosen]
        scene = self._game.scene(position)
        words = scene.caption if position.over else f"{position.turn} is to move."
        if self._chosen in self.scores:
            words += f" From here: {self._result(self._chosen)}."
        self._detail.show(replace(scene, caption=words))


def game_tree(game: Game | Position) -> Panel:
    """Draw a small game's tree, and solve it from the leaves up, one level at a time.

    Where the game respects symmetry, moves that are alike are shown once.

    Parameters
    ----------
    game
        A game or a position, whose tree has at most 60 positions.

    Examples
    --------
    >>> panel = lw.game_tree(lg.EdgeColouring(nx.path_graph(4), 2))
    """
    return GameTree(position_of(game))
