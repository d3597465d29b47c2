import base64
import io
import zlib
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image

import ludograph as lg
import ludograph_widgets as lw
from ludograph.core import registry
from ludograph.course.puzzles import RECIPES, puzzle
from ludograph.course.review import judge_moves, telling_move, turning_point
from ludograph.records import links
from ludograph_widgets.drawing.exports import exported
from ludograph_widgets.panels.editor import Editor
from ludograph_widgets.panels.kept_text import Bookmark
from ludograph_widgets.panels.listing import Listing
from ludograph_widgets.panels.upload import Upload
from panel_driving import boards, click, find, labelled, press, text
from random_games import NAMES, random_record

AWKWARD = lg.VertexColouring(nx.path_graph(["$a_1", "<b>x</b>", r"\input{x}%"]), 2)
PLAYED = lg.simulate(AWKWARD, seed=1).records[0]


def test_each_export_is_a_file_of_its_kind(tmp_path):
    for ending, start in (("png", b"\x89PNG"), ("pdf", b"%PDF")):
        lw.export(PLAYED, tmp_path / f"board.{ending}")
        assert (tmp_path / f"board.{ending}").read_bytes().startswith(start)
    assert exported(PLAYED, "worksheet").startswith(b"%PDF")
    assert ElementTree.fromstring(exported(PLAYED, "svg")).tag.endswith("svg")
    assert Image.open(io.BytesIO(exported(PLAYED, "gif"))).n_frames == len(PLAYED.moves) + 1
    tex = exported(PLAYED, "tex").decode()
    assert r"\$a\_1" in tex and r"\input" not in tex
    with pytest.raises(ValueError, match="no format 'bmp'"):
        lw.export(PLAYED, tmp_path / "board.bmp")


def test_a_finished_games_worksheet_shows_its_start(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    assert exported(PLAYED, "worksheet") == exported(lg.Record(AWKWARD), "worksheet")


def test_during_set_up_the_tools_take_the_position_being_set_up():
    board, sent = lw.play(AWKWARD), []
    board.handle({"do": "set_up"})
    click(board, "$a_1")
    board.send = lambda message, buffers=None: sent.append(message)
    board.handle({"do": "link"})
    assert links.unpack(sent[0]["code"]).game.preset == {"$a_1": 1}


@pytest.mark.parametrize("content", ["a,b\n", "\ufffdPNG", "[1, 2]"])
def test_loading_another_kind_of_file_says_so_plainly(content):
    board = lw.play(AWKWARD)
    board.handle({"do": "load", "data": content.encode()})
    assert board.view["complaint"].startswith("That file is not a saved game")


def test_a_link_holds_the_game_and_a_bad_one_is_refused():
    code = links.pack(PLAYED)
    assert links.unpack(code) == PLAYED
    with pytest.raises(lg.RecordError, match="cut short"):
        links.unpack(code[:-9])
    with pytest.raises(lg.RecordError, match="limit"):
        links.unpack(base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode())


@pytest.mark.parametrize("name", NAMES)
def test_the_playground_follows_a_loaded_game_and_can_set_it_up_again(name):
    record, playground = random_record(name, 4), lw.explore()
    playground.board.handle({"do": "load", "data": record.to_json().encode()})
    assert playground.board.record == record and labelled(playground, "Game").value == name
    playground.board.handle({"do": "set_up"})
    playground.board.handle({"do": "setup_done"})
    assert dict(playground.board.position.marks) == dict(record.position.marks)


@pytest.mark.parametrize("name", NAMES)
def test_the_playground_starts_every_game(name):
    playground = lw.explore("wheel")
    labelled(playground, "Game").value = name
    assert type(playground.board.sitting.game) is registry.games[name]
    assert "✗" not in text(playground)


def test_the_colours_suit_each_graph_until_they_are_chosen():
    playground = lw.explore()
    upload = find(playground, Upload)[0].on_file
    upload(b"a-b, a-c, a-d, a-e, a-f, a-g", "star.txt")
    assert playground.board.sitting.game.colours == 7
    labelled(playground, "Game").value = "vertex-colouring"
    assert playground.board.sitting.game.colours == 3
    labelled(playground, "Colours").value = 2
    upload(b"a-b, b-c, c-a", "triangle.txt")
    assert playground.board.sitting.game.colours == 2


@pytest.mark.parametrize("name", NAMES)
def test_the_editor_can_empty_the_graph_and_begin_again(name):
    playground = lw.explore("path", name)
    press(playground, "Edit the graph")
    (editor,) = find(playground, Editor)
    editor.handle({"do": "clear"})
    editor.handle({"do": "delete", "vertex": 0})
    editor.handle({"do": "add"})
    editor.handle({"do": "add"})
    editor.handle({"do": "join", "ends": [0, 1]})
    assert playground.board.sitting.game.edges == (("a", "b"),) and "✗" not in text(playground)


def test_a_board_without_hints_cannot_be_changed_into_another_game():
    board = lw.play(AWKWARD, hints=False)
    board.handle({"do": "load", "data": random_record("edge-balance", 0).to_json().encode()})
    board.handle({"do": "set_up"})
    assert board.position == AWKWARD.start and board.view["setup"] is None


def test_a_reload_keeps_the_moves_and_the_lessons_strategy():
    game, pairing = lg.TotalDomination(nx.cycle_graph(4), "Staller"), lg.Pairing([(0, 2), (1, 3)])
    before, after = lw.play(game, opponent=pairing), lw.play(game, opponent=pairing)
    click(before, 0)
    after.restore(before.state())
    assert after.record == before.record and after.sitting.seats["Dominator"] is pairing


@pytest.mark.parametrize("name", NAMES)
def test_a_review_marks_exactly_the_moves_that_are_not_best(name):
    record = random_record(name, 5)
    judgements = judge_moves(record)
    assert [j.mistake for j in judgements] == [
        j.move not in lg.analyse(j.position).best for j in judgements
    ]
    if turning := turning_point(judgements):
        assert turning.after.winner == record.position.winner != turning.before.winner
    panel = lw.review(record)
    press(panel, "Try again from here")
    telling = telling_move(judgements)
    assert telling is turning or not turning
    assert panel.board.record.moves == record.moves[: telling.number - 1 if telling else -1]


def test_a_move_on_a_reviews_board_does_not_lose_the_game():
    game = lg.TotalDomination(lg.graphs["cycle"](4), first="Staller")
    record = lg.Record(game, [lg.Move(vertex=v) for v in "abc"])
    panel = lw.review(AWKWARD, follow_links=True)
    panel.board.handle({"do": "open_link", "code": links.pack(record)})
    assert panel.board.view["cursor"] == 2
    click(panel.board, "d")
    press(panel, "Back to the review")
    assert panel.board.record == record


def test_a_review_does_not_judge_what_it_has_not_proven():
    game = lg.EdgeBalance(nx.random_regular_graph(5, 40, seed=1))
    first = judge_moves(lg.simulate(game, seed=1).records[0], seconds=0.1)[0]
    assert not first.mistake and not first.optimal


def quickest_win(position, player, moves):
    """By brute force: whether the player can win within so many of their own moves."""
    if position.over or (position.turn == player and not moves):
        return position.winner == player
    own = position.turn == player
    outcomes = (quickest_win(position.after(m), player, moves - own) for m in position.moves)
    return any(outcomes) if own else bool(moves) and all(outcomes)


@pytest.mark.parametrize("game", RECIPES)
@pytest.mark.parametrize("depth", [1, 2])
def test_a_puzzle_is_repeatable_narrow_and_as_deep_as_it_says(game, depth):
    question = puzzle(game, depth, 7).question
    assert question.record == puzzle(game, depth, 7).question.record
    assert question.record != puzzle(game, depth, 8).question.record
    assert len({move.cell for move in lg.analyse(question.position).best}) <= 2
    assert quickest_win(question.position, question.player, depth)
    assert not quickest_win(question.position, question.player, depth - 1)


def test_an_address_reopens_a_puzzle_and_a_bad_one_is_ignored():
    panel = lw.puzzles()
    (bookmark,) = find(panel, Bookmark)
    for address in ("shannon-switching/1/7", "chess/1/1", "edge-colouring/9/1", "<b>"):
        bookmark.handle({"text": address})
    assert boards(panel)[0].record == puzzle("shannon-switching", 1, 7).question.record
    press(panel, "Next puzzle")
    assert bookmark.text == "shannon-switching/1/8"


def test_the_atlas_lists_what_each_claim_says_without_tex():
    entries = find(lw.atlas(), Listing)[0].entries
    assert len(entries) == len(lg.claims)
    assert [e["key"] for e in entries if not e["text"] or set(e["text"]) & set("$\\")] == []


@pytest.mark.parametrize("registered", [True, False])
def test_a_game_of_ones_own_has_no_link_and_says_why(registered, monkeypatch):
    class Own(lg.TotalDomination):
        pass

    if registered:
        lg.register("own", Own)
    board = lw.play(Own(nx.cycle_graph(4)))
    monkeypatch.setattr(board, "send", lambda *reply: pytest.fail("a link was made"))
    board.handle({"do": "link"})
    assert not board.view["tools"]["link"] and "does not have its rules" in board.view["notice"]
    assert ("Save game" in board.view["notice"]) == board.view["tools"]["save"] == registered
    built_in = lw.play(lg.TotalDomination(nx.cycle_graph(4))).view
    assert built_in["tools"]["link"] and not built_in["notice"]
