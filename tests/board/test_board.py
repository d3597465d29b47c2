import random
from xml.etree import ElementTree

import networkx as nx
import pytest
from matplotlib.colors import to_hex

import ludograph as lg
import ludograph_widgets as lw
from ludograph.solver.pace import Pace
from ludograph_widgets.drawing.geometry import cell_id
from ludograph_widgets.drawing.hints import MOST_NEW_EDGES, hints_of
from ludograph_widgets.drawing.palette import FIXED
from random_games import NAMES, random_game

GRID = lg.VertexColouring(lg.graphs["grid"](2, 3), 3)


def do(board, action, **details):
    board.handle({"do": action, **details})


def click(board, cell, colour=1):
    do(board, "cell", id=cell_id(board.geometry, cell), colour=colour)


def lit(board):
    return {
        lg.Move(board.cell_named(name), None, colour)
        if name[0] == "v"
        else lg.Move(None, board.cell_named(name), colour)
        for name, state in board.view["cells"].items()
        if "best" in state["flags"]
        for colour in state["colours"] or [None]
    }


@pytest.mark.parametrize("name", NAMES)
def test_clicks_play_a_whole_game_and_hints_are_the_best_moves(name):
    for seed in range(3):
        board, dice = (
            lw.play(random_game(name, seed), opponent="person", hints="always"),
            random.Random(seed),
        )
        do(board, "watching")
        while not (position := board.position).over:
            analysis = lg.analyse(position)
            if "Every move loses" in board.view["hint"]:
                assert analysis.value.winner == position.game.opponent(position.turn)
            else:
                assert lit(board) == set(analysis.best) - {lg.SKIP}
            move = dice.choice(position.moves)
            if move == lg.SKIP:
                do(board, "skip")
            else:
                for cell in move.edge if position.turn == "Builder" else [move.cell]:
                    click(board, cell, move.colour or 1)
            assert board.position == position.after(move)
        assert board.view["caption"] and board.view["over"]


def test_history_undo_redo_and_branching():
    board = lw.play(GRID)
    click(board, "a2")
    played = board.record
    assert len(played.moves) == 2
    do(board, "undo")
    assert board.position == GRID.start
    do(board, "redo")
    assert board.record == played
    do(board, "go_to", cursor=1)
    assert board.view["paused"] and len(board.record.moves) == 1
    do(board, "go_to", cursor=0)
    click(board, "b1", 3)
    assert board.record.moves[0] == lg.Move(vertex="b1", colour=3) and board.view["length"] == 2
    do(board, "restart")
    assert board.view["length"] == 0


def test_an_illegal_click_says_why_and_changes_nothing():
    board = lw.play(GRID, opponent="person")
    click(board, "a1")
    click(board, "a2")
    assert "already touches colour 1 at a1" in board.view["complaint"]
    assert len(board.record.moves) == 1


def test_the_winner_stays_hidden_until_asked_for():
    board = lw.play(GRID)
    click(board, "a2")
    assert "Alice wins" not in str({**board.view, "summary": ""})
    do(board, "verdict")
    assert "Alice wins" in board.view["verdict"]


def test_a_board_without_hints_gives_nothing_away():
    board = lw.play(GRID, hints=False)
    for action in ("ask_hint", "always_hint", "verdict"):
        do(board, action)
    do(board, "seat", player="Alice", choice=1)
    assert board.view["cells"] == {} and not board.view["verdict"] and not board.record.moves


def test_on_a_large_graph_the_machine_moves_and_says_that_it_is_unproven():
    board = lw.play(lg.EdgeBalance(nx.random_regular_graph(4, 60, seed=1)), you="Red")
    do(board, "watching")
    assert len(board.record.moves) == 1 and "unproven" in board.view["last"]


def test_a_strategy_shows_its_reason_and_focus():
    game = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    board = lw.play(game, opponent=lg.Pairing([(0, 2), (1, 3)]))
    click(board, 1)
    assert "partner, vertex 3" in board.view["reason"] and set(board.scene.focus) == {1, 3}


def test_a_failing_strategy_is_a_sentence():
    broken = type("Broken", (lg.Strategy,), {"advise": lambda *_: 1 / 0})
    board = lw.play(GRID, opponent=broken)
    click(board, "a1")
    assert "ZeroDivisionError" in board.view["complaint"] and not board.view["busy"]


def test_replay_steps_from_the_start():
    record = lg.simulate(GRID, seed=1).records[0]
    board = lw.replay(record)
    do(board, "redo")
    assert board.record.moves == record.moves[:1]
    do(board, "restart")
    assert (board.view["cursor"], board.view["length"]) == (0, len(record.moves))


@pytest.mark.parametrize("seed", range(3))
def test_marks_land_on_the_right_vertices_whatever_the_order_and_labels(seed):
    labels = ["#1", "St Gallen", "Zürich", "<b>x</b>", "$a_1$", "東京", 'a"&']
    random.Random(seed).shuffle(labels)
    game = lg.VertexColouring(nx.cycle_graph(labels), 7, preset={"#1": 4, "Zürich": 2})
    board = lw.play(game)
    drawn = {g.get("data-id"): g.findtext("text") for g in ElementTree.fromstring(board.svg)}
    assert set(drawn.values()) - {None} == set(labels)
    marks = [ElementTree.fromstring(f"<g>{each['marks']}</g>") for each in board.view["styles"]]
    shown = {
        drawn[k]: marks[cell["style"]].findtext("text") for k, cell in board.view["cells"].items()
    }
    assert shown == {"#1": "4", "Zürich": "2"}
    assert "<style" not in board.svg and " id=" not in board.svg
    assert lw.draw(game, hints=True, theme="dark").to_bytes("png").startswith(b"\x89PNG")


def test_a_figure_lights_the_optimal_moves():
    patches = lw.draw(GRID, hints=True).axes[0].patches
    halos = [each for each in patches if to_hex(each.get_edgecolor()) == FIXED["hint"]]
    assert len(halos) == len({move.vertex for move in lg.analyse(GRID).best}) == 2


def test_a_guess_at_the_longest_resistance_is_called_one():
    analysis = lg.analyse(lg.VertexColouring(nx.cycle_graph(5), 2))
    pace = Pace(analysis.position, analysis.value.score, analysis.best)
    assert {hint.why for hint in hints_of(analysis, pace)[0].values()} == {"may resist longest"}
    list(pace.steps())
    assert {hint.why for hint in hints_of(analysis, pace)[0].values()} == {"resists longest"}


def test_a_hint_draws_only_so_many_of_builders_pairs():
    game = lg.PainterBuilder(nx.empty_graph(30), 1, first="Builder", preset={0: 1})
    board = lw.play(game, hints="always")
    do(board, "watching")
    assert len(board.geometry.curves) == len(lit(board)) == MOST_NEW_EDGES
    assert f"Only {MOST_NEW_EDGES}" in board.view["hint"]
