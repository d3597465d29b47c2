"""The playground keeps what it can of a visitor's work, and the rest can be brought back."""

import json

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph import catalogue
from ludograph_widgets.panels.editor import Editor
from ludograph_widgets.panels.upload import Upload
from panel_driving import click, find, labelled, press, text
from random_games import NAMES, random_record

PRESET = {("a", "b"): 1, ("c", "d"): 3}
MOVES = (lg.Move(edge=("e", "f"), colour=1), lg.Move(edge=("g", "h"), colour=2))
WORK = lg.Record(lg.EdgeColouring(lg.graphs["cube"](), 4, preset=PRESET), MOVES)


def upload(playground, content, name="file.txt"):
    find(playground, Upload)[0].on_file(content.encode(), name)


def editor_of(playground):
    press(playground, "Edit the graph")
    return find(playground, Editor)[0]


@pytest.fixture
def playground():
    made = lw.explore()
    upload(made, WORK.to_json())
    return made


@pytest.mark.parametrize("name", NAMES)
def test_open_a_file_opens_a_whole_saved_game(playground, name):
    upload(playground, (record := random_record(name, 4)).to_json(), "game.json")
    assert playground.board.record == record and labelled(playground, "Game").value == name
    press(playground, "Undo the change")
    assert playground.board.record == WORK


def test_a_saved_game_with_unknown_rules_gives_its_graph_and_says_so(playground):
    upload(playground, json.dumps(json.loads(WORK.to_json()) | {"game": "chess"}), "game.json")
    assert "Only the graph was opened" in text(playground)


def test_options_keep_what_is_still_legal(playground):
    board, colours = playground.board, labelled(playground, "Colours")
    colours.value = 5
    assert (board.record.game.preset, board.record.moves) == (PRESET, MOVES)
    assert "took away" not in text(playground)
    colours.value = 2
    assert board.record.game.preset == {("a", "b"): 1} and "1 set-up mark" in text(playground)
    colours.value = 4
    assert board.record == WORK and "took away" not in text(playground)
    labelled(playground, "First to move").value = "Bob"
    assert board.record.game.preset == PRESET and "took away 2 moves" in text(playground)
    press(playground, "Undo the change")
    assert board.record == WORK and labelled(playground, "First to move").value == "Alice"


def test_a_restart_is_not_taken_back_by_the_next_change(playground):
    labelled(playground, "Colours").value = 5
    playground.board.handle({"do": "restart"})
    labelled(playground, "Colours").value = 4
    assert playground.board.record == lg.Record(WORK.game)


def test_a_set_up_in_progress_goes_on(playground):
    playground.board.handle({"do": "set_up"})
    click(playground.board, ("a", "b"))
    labelled(playground, "Colours").value = 5
    game = playground.board.tools.setup.game
    assert game.colours == 5 and len(game.preset) == 3


def test_an_option_that_has_no_menu_is_kept(playground):
    game = lg.TotalDomination(lg.graphs["path"](4), targets=["a", "b"])
    upload(playground, lg.Record(game).to_json())
    labelled(playground, "First to move").value = "Staller"
    assert playground.board.sitting.game.targets == game.targets


def test_the_editor_keeps_the_game(playground):
    editor = editor_of(playground)
    editor.handle({"do": "move", "vertex": 0, "to": [30, 30]})
    assert playground.board.record == WORK
    editor.handle({"do": "clear"})
    assert "nothing to play on" in text(playground) and playground._stage.layout.display == "none"
    editor.handle({"do": "undo"})
    assert playground.board.record == WORK and playground._stage.layout.display is None


def test_another_graph_starts_afresh_and_can_be_undone(playground):
    labelled(playground, "Graph").label = "Path"
    assert playground.board.record.moves == () and not playground.board.record.game.preset
    labelled(playground, "Colours").value = 3
    press(playground, "Undo the change")
    assert playground.board.record == WORK


def test_a_drawing_outlives_a_refused_file_and_an_accepted_one():
    playground = lw.explore("path", "terminal-balance")
    editor = editor_of(playground)
    editor.handle({"do": "add"})
    editor.handle({"do": "join", "ends": [0, 5]})
    drawn = playground.board.record
    upload(playground, nx.to_graph6_bytes(nx.complete_graph(11)).decode(), "k11.g6")
    assert "limit of 48" in text(playground) and find(playground, Editor) == [editor]
    assert playground.board.record == drawn and playground._stage.layout.display is None
    upload(playground, "x-y, y-z")
    labelled(playground, "Graph").label = "Your drawing"
    assert playground.board.record.game.edges == drawn.game.edges


def test_equal_terminals_are_refused_in_words():
    playground = lw.explore("path", "shannon-switching")
    labelled(playground, "To").value = "a"
    assert "two different vertices, not a and a." in text(playground)


@pytest.mark.parametrize("title", catalogue.examples)
def test_an_example_opens_with_its_menus(playground, title):
    labelled(playground, "Example").value = title
    game = catalogue.examples[title]()
    assert playground.board.record == lg.Record(game) and playground.board.sitting.persons_turn
    labelled(playground, "First to move").value = game.players[1]
    changed = type(game)(game.graph, **game.options | {"first": game.players[1]})
    assert playground.board.sitting.game == changed


def test_winning_sets_are_picked_by_kind_or_typed():
    playground = lw.explore("cube", "maker-breaker")
    assert playground.board.sitting.game.sets == "4-cycles", "the cube has no triangles"
    labelled(playground, "Winning sets").label = "Listed by me"
    labelled(playground, "Sets").value = "a b z"
    press(playground, "Use these sets")
    assert "name z, which is no vertex" in text(playground)
    labelled(playground, "Sets").value = "a b\nb h"
    press(playground, "Use these sets")
    editor_of(playground).handle({"do": "add"})
    assert playground.board.sitting.game.sets == (("a", "b"), ("b", "h"))
    labelled(playground, "Graph").label = "Complete graph"
    assert playground.board.sitting.game.sets == "triangles"
    assert labelled(playground, "Sets").value == "a b\nb h"
