import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.core.symmetry import Shapes
from ludograph.course import FindWinningMove, WhoWins, WinThisGame
from ludograph_widgets.panels.statement_atlas import matching
from panel_driving import boards, click, find, labelled, press, text

STAR = lg.VertexColouring(lg.graphs["star"](4), 2)
SQUARE = lg.TotalDomination(nx.cycle_graph(4), first="Staller")


def test_a_wrong_answer_to_who_wins_is_met_on_the_board():
    panel = lw.ask(WhoWins(STAR, solution="Take the <centre>."))
    assert "centre" not in text(panel)
    press(panel, "Bob")
    assert "✗" in text(panel) and "&lt;centre&gt;" in text(panel)
    assert boards(panel)[0].sitting.seats["Bob"] is None
    press(panel, "Alice")
    assert "✓" in text(panel)


def test_find_a_winning_move():
    panel = lw.ask(FindWinningMove(STAR))
    (board,) = boards(panel)
    click(board, "b")
    assert "✗" in text(panel) and board.position.winner == "Bob"
    board.handle({"do": "restart"})
    click(board, "a")
    assert "✓" in text(panel)


def test_a_lost_game_leads_back_to_the_first_mistake():
    panel = lw.ask(WinThisGame(SQUARE, player="Dominator"))
    (board,) = boards(panel)
    board.handle({"do": "watching"})
    taken = board.record.moves[0].vertex
    click(board, (taken + 1) % 4)
    assert "slipped away at move 2" in text(panel)
    press(panel, "Back to that move")
    click(board, (taken + 2) % 4)
    click(board, board.position.free[0])
    assert "You won" in text(panel)


def test_cases_up_to_symmetry():
    start = lg.EdgeColouring(lg.graphs["path"](4), 3, skipper="Alice").start
    assert sorted(map(len, Shapes().cases(start).values())) == [1, 3, 6]
    pinned = lg.ShannonSwitching(nx.cycle_graph(4), (0, 1)).start
    assert sorted(map(len, Shapes().cases(pinned).values())) == [1, 1, 2]


def test_the_walker_closes_cases_only_when_the_strategy_wins_them():
    good = lw.walk(SQUARE, "Dominator", lg.Pairing([(0, 2), (1, 3)]))
    press(good, "○ vertex 0 (+3 alike)")
    assert "1 still open" in text(good)
    press(good, "○ vertex 1 (+1 alike)")
    assert "Every case is closed" in text(good)
    bad = lw.walk(SQUARE, "Dominator", lg.Pairing([(0, 1), (2, 3)]))
    press(bad, "Let the machine check these cases")
    assert "can lose" in text(bad) and not bad.closed


def test_the_machines_check_closes_every_case_below():
    walker = lw.walk(SQUARE, "Dominator", lg.Pairing([(0, 2), (1, 3)]))
    press(walker, "Let the machine check these cases")
    press(walker, "✓ vertex 0 (+3 alike)")
    press(walker, "✓ vertex 1 (+1 alike)")
    assert "Every case is closed" in text(walker)


def test_the_game_tree_agrees_with_the_solver():
    game = lg.VertexColouring(lg.graphs["path"](4), 2)
    tree = lw.game_tree(game)
    while 0 not in tree.scores:
        tree.label_more()
    assert tree.scores == {k: lg.solve(p).score for k, p in enumerate(tree._positions)}


def test_a_click_on_the_line_graph_colours_the_edge():
    panel = lw.beside_line_graph(lg.EdgeColouring(lg.graphs["path"](4), 2))
    board, picture = find(panel, lw.Picture)
    board.handle({"do": "colour", "colour": 2})
    click(picture, ("b", "c"))
    assert dict(board.position.marks) == {("b", "c"): 2}
    assert picture.scene.vertices["b", "c"].symbol == "2"


def test_the_gallery_and_the_classifier_follow_their_sliders():
    for panel in (lw.gallery("cycle"), lw.classify(lg.Scene, "cycle")):
        labelled(panel, "n").value = 9
        assert len(find(panel, lw.Picture)[0].scene.graph) == 9


def test_a_claim_card_runs_its_check():
    finding = lg.Finding(False, 3, "It fails on a triangle.", nx.cycle_graph(3))
    claim = lg.Claim("x", "Lemma", "a < b", "Us", "refuted", "n ≤ 3", "flawed", "", lambda: finding)
    card = lw.claim(claim)
    assert "a &lt; b" in text(card) and "triangle" not in text(card)
    press(card, "Check again")
    assert "triangle" in text(card) and find(card, lw.Picture)


@pytest.mark.parametrize("query", ["Heawood", "Thm 1.6", "thm.1.6", "bipartite counterexample"])
def test_the_atlas_finds_a_theorem_as_a_reader_would_ask_for_it(query):
    assert matching(query)[0].key == "domination/theorem-1.6"


def test_the_atlas_finds_statements_by_their_status():
    assert matching("refuted") == matching("counterexample") == matching("", "refuted") != []
    assert matching("checked") == matching("", "checked")


def test_a_sheet_gives_a_wide_drawing_more_room():
    panel = lw.sheet([lg.graphs["cycle"](4), lg.graphs["path"](8)], columns=4)
    narrow, wide = (int(picture.layout.width[5:7]) for picture in find(panel, lw.Picture))
    assert narrow < 25 < wide
