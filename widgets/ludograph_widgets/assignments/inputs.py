"""One way to answer for each kind of question. None of them says whether an answer is right."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import Move, Record, Scene, domination
from ludograph.core.move import Edge, Vertex, edge_name
from ludograph.course.assignments.conditions import graph_data, graph_from
from ludograph.course.assignments.formats import Data, game_of
from ludograph.course.assignments.marking import marked_edges, moves_in, pairs_in
from ludograph.course.assignments.opponent import Opponent
from ludograph.domination.theory.pairings import grouped
from ludograph.records.saved_format import encode_move

from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board
from ..panels.editor import Editor
from ..panels.parts import button, prose, row, watch

Give = Callable[[Any], None]
Parts = list[widgets.Widget]


def _choice(choices: dict[str, Any], value: Any, give: Give, picture: Any) -> Parts:
    if value is not None and value not in choices.values():
        raise ValueError("it is not one of the choices")
    buttons = widgets.ToggleButtons(
        options=list(choices.items()), value=value, style={"button_width": "auto"}
    )
    return [Picture(picture), watch(buttons, lambda: give(buttons.value))]


def _who_wins(task: Data, value: Any, give: Give) -> Parts:
    game = game_of(task)
    choices = {player: player for player in game.players}
    return _choice(choices | ({"A tie": "tie"} if game.can_tie else {}), value, give, game)


def _chromatic_index(task: Data, value: Any, give: Give) -> Parts:
    graph = game_of(task).graph
    most = 2 * max(degree for _, degree in graph.degree)
    return _choice({str(k): k for k in range(1, most + 1)}, value, give, graph)


class _OneMove(Sitting):
    def play(self, move: Move) -> bool:
        if self.cursor:
            self.complaint = "Your move is recorded. Press Undo to choose another."
        return not self.cursor and super().play(move)


class _OneMoveBoard(Board):
    def _prompt(self) -> str:
        return "Your one move is made." if self.sitting.cursor else super()._prompt()


def _played(task: Data, value: Any, give: Give) -> Parts:
    game = game_of(task)
    record, single = Record(game, moves_in(value or [])), task["kind"] == "winning-move"
    if single:
        board: Board = _OneMoveBoard(_OneMove(record, {}, hints=False))
    else:
        board = Board(Sitting(record, {game.opponent(game.first): Opponent(game)}, hints=False))
    sitting = board.sitting
    sitting.opening, board.tools.key = 0, None
    board.refresh()

    def moved() -> None:
        # Looking back through a game does not take its moves back.
        moves = sitting.record.moves if single else sitting.moves
        give(list(map(encode_move, moves)) or None)

    sitting.listeners.append(moved)
    return [board]


def _forbidden_subgraph(task: Data, value: Any, give: Give) -> Parts:
    game = game_of(task)
    edges = pairs_in(value or [], game)

    def change(marked: list[Edge]) -> None:
        edges[:] = marked
        picture.show(marked_edges(game.graph, edges))
        give(list(map(list, edges)) or None)

    def click(edge: Edge) -> None:
        change([e for e in edges if e != edge] if edge in edges else [*edges, edge])

    picture = Picture(marked_edges(game.graph, edges), click, "edges")
    hint = prose("<small>Click an edge to mark it, and again to unmark it.</small>")
    return [hint, picture, row(button("Clear", lambda: change([])))]


def _pairing(task: Data, value: Any, give: Give) -> Parts:
    game = game_of(task)
    pairs = list(domination.check_pairing(game, pairs_in(value or [], game)).pairs)
    chosen: list[Vertex] = []

    def scene() -> Scene:
        plain = Scene(game.graph, grouped(pairs, "pair"), focus=tuple(chosen))
        return replace(plain, caption=f"Now click a partner for {chosen[0]}." if chosen else "")

    def change(new: list[Any], waiting: list[Vertex]) -> None:
        pairs[:], chosen[:] = new, waiting
        picture.show(scene())
        give(list(map(list, pairs)) or None)

    def click(vertex: Vertex) -> None:
        others = [pair for pair in pairs if vertex not in pair]
        if chosen and chosen != [vertex]:
            change([*others, (chosen[0], vertex)], [])
        else:
            change(others, [vertex] if others == pairs and not chosen else [])

    picture = Picture(scene(), click, "vertices")
    hint = prose("<small>Click two vertices to pair them, and a paired one to undo it.</small>")
    return [hint, picture, row(button("Clear", lambda: change([], [])))]


def _build_graph(task: Data, value: Any, give: Give) -> Parts:
    graph = nx.Graph() if value is None else nx.Graph(graph_from(value))
    return [Editor(graph, lambda drawn: give(graph_data(drawn) if drawn else None))]


def _proof(task: Data, value: Any, give: Give) -> Parts:
    box = widgets.Textarea(
        str(value or ""), description="Your proof", rows=10, layout={"width": "98%"}
    )
    return [watch(box, lambda: give(box.value if box.value.strip() else None))]


INPUTS: dict[str, Callable[[Data, Any, Give], Parts]] = {
    "who-wins": _who_wins,
    "winning-move": _played,
    "win-game": _played,
    "chromatic-index": _chromatic_index,
    "forbidden-subgraph": _forbidden_subgraph,
    "pairing": _pairing,
    "build-graph": _build_graph,
    "proof": _proof,
}


def summary(task: Data, value: Any) -> str:
    """An answer in a few words."""
    kind = task["kind"]
    if kind in ("winning-move", "win-game"):
        record = Record(game_of(task), moves_in(value))
        if kind == "winning-move":
            return ", ".join(map(record.game.describe, record.moves))
        end = f"won by {record.position.winner}" if record.position.winner else "tied"
        return f"a game at move {len(value)}, {end if record.position.over else 'not finished'}"
    if kind in ("forbidden-subgraph", "pairing"):
        return ", ".join(map(edge_name, pairs_in(value, game_of(task))))
    if kind == "build-graph":
        graph = graph_from(value)
        return f"a graph (vertices: {len(graph)}, edges: {graph.number_of_edges()})"
    return f"your text (words: {len(str(value).split())})" if kind == "proof" else str(value)
