import json

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from panel_driving import click


def loaded(names, encoding):
    saved = json.loads(lg.Record(lg.VertexColouring(nx.path_graph(names), 2)).to_json())
    board = lw.play(lg.EdgeBalance(nx.path_graph(2)), opponent="person")
    board.handle({"do": "load", "data": json.dumps(saved, ensure_ascii=False).encode(encoding)})
    return board


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_unicode_file_loads_with_no_notice(encoding):
    board = loaded(["Łódź", "東京"], encoding)
    assert board.sitting.game.vertices == ("Łódź", "東京")
    assert not board.view["notice"] and not board.view["encodings"]


def test_a_guessed_encoding_is_told_and_can_be_corrected_until_a_move_is_made():
    board = loaded(["Łódź", "Bern"], "cp1250")
    assert board.sitting.game.vertices[0] == "£ódŸ" and "Windows-1252" in board.view["notice"]
    board.handle({"do": "encoding", "choice": "cp1250"})
    assert board.sitting.game.vertices[0] == "Łódź" and not board.view["notice"]
    assert board.view["encoding"] == "cp1250" and "cp1251" in board.view["encodings"]
    click(board, "Bern")
    board.handle({"do": "encoding", "choice": "cp1252"})
    assert len(board.record.moves) == 1 and not board.view["encodings"]


def test_a_file_that_cannot_be_decoded_keeps_the_game_and_offers_the_menu():
    board = loaded(["Šťáhlavy", "Bern"], "cp1250")
    assert "encoding" in board.view["complaint"] and board.sitting.game.vertices == (0, 1)
    assert "cp1250" in board.view["encodings"]
    board.handle({"do": "encoding", "choice": "cp1250"})
    assert board.sitting.game.vertices[0] == "Šťáhlavy" and not board.view["complaint"]


@pytest.mark.parametrize(("data", "words"), [(b"\x89PNG\r\n", "not a saved"), (b"", "is empty")])
def test_other_bytes_are_refused_with_no_menu(data, words):
    board = loaded(["Łódź", "Bern"], "cp1250")
    board.handle({"do": "load", "data": data})
    assert words in board.view["complaint"] and not board.view["encodings"]
