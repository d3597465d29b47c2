import json

import networkx as nx

import ludograph as lg
import ludograph_widgets as lw
from ludograph_widgets.board.page import Library

GAME = lg.VertexColouring(nx.path_graph(3), 2)


def test_boards_share_one_copy_of_the_scripts_and_styles():
    first, second = (lw.play(GAME).get_state() for _ in range(2))
    assert first["_library"] == second["_library"] == Library.current().model_id
    assert len(first["_esm"]) < 800 and "_css" not in first
    assert len(json.dumps(first)) < 10_000


def test_a_closed_library_is_replaced():
    Library.current().close()
    assert lw.play(GAME).get_state()["_library"] == Library.current().model_id
