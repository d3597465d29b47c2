"""A game on edges beside its line graph, with the moves linked."""

from typing import Any

import networkx as nx

from ludograph.core import Edge, Game, Move, Scene, edge_name

from ..board.picture import Picture
from ..board.widget import play
from .parts import Panel, halves


def beside_line_graph(game: Game, **options: Any) -> Panel:
    """Play a game on edges beside the line graph, where each edge is a vertex.

    A click on either drawing makes the move on both.

    Parameters
    ----------
    game
        A game that is played on edges.
    **options
        As for ``play``. Unless they say otherwise, a person takes each side.

    Examples
    --------
    >>> panel = lw.beside_line_graph(lg.EdgeColouring(nx.star_graph(3), 3), opponent="perfect")
    """
    if game.plays_on != "edges":
        raise ValueError("a line graph mirrors a game on edges, and this game is not one")
    board = play(game, **{"opponent": "person", **options})
    board.tools.may_change_game = False
    board.refresh()
    assert board.geometry is not None
    line = nx.relabel_nodes(nx.line_graph(game.graph), lambda edge: game.edge(*edge))
    line.name = "The line graph"
    for edge in line:
        line.nodes[edge]["shown_as"] = game.graph.edges[edge].get("label") or edge_name(edge)
        line.nodes[edge]["pos"] = tuple(board.geometry.anchors[edge])

    def click(edge: Edge) -> None:
        board.sitting.play(Move(edge=edge, colour=board.colour if game.colours else None))
        board.handle({})

    def mirror() -> None:
        scene = board.current_scene()
        focus = tuple(game.edge(*cell) for cell in scene.focus if cell not in game.graph)
        caption = "The line graph: a vertex for each edge, joined when the edges meet."
        picture.show(Scene(line, scene.edges, focus=focus, caption=caption))

    picture = Picture(on_click=click, clickable="vertices")
    board.sitting.listeners.append(mirror)
    mirror()
    return Panel([halves(board, picture)])
