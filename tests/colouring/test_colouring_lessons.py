"""What the lessons say in prose, and the two widgets that were made for them."""

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from lesson_text import exercise, exercises, quote
from ludograph import colouring
from ludograph.colouring import graphs
from ludograph.colouring.theory import shapes
from ludograph.colouring.theory.isomorphism_types import contains


def test_drawing_the_net_finds_the_counterexample():
    picture = lw.sketch(colouring.compare_theorem_10).children[0]

    def click(*edges):
        for u, v in edges:
            picture.handle({"do": "cell", "id": f"e{'abcdef'.index(u)}_{'abcdef'.index(v)}"})
        return picture.scene.caption

    assert click("ac", "ce", "ae", "ab", "cd").endswith("(1,1,1)-star book. They agree.")
    assert click("ef").endswith("A counterexample!")
    assert "contains P6" in click("ac", "ce", "de", "bc", "ae")
    assert sum(not look.faint for look in picture.scene.edges.values()) == 5


def test_a_sheet_names_the_graphs_that_a_search_finds():
    shelf = lw.sheet(colouring.minimal_line_imperfect("Bob", "Bob", edges=5)).children[0]
    assert {picture.scene.caption for picture in shelf.children} == {"Path P5", "Cycle C4"}


def test_only_the_middle_edges_of_the_caterpillar_are_in_danger_and_win():
    game = lg.EdgeColouring(graphs.caterpillar(), 3)
    middle = {graphs.labelled_edge(game.graph, label) for label in ("e1", "e2")}
    assert {move.edge for move in lg.analyse(game).best} == middle
    assert set(colouring.show_danger(game.start).edges) == middle


def test_two_repeats_rescue_the_middle_of_a_double_star():
    position, symbols = lg.EdgeColouring(graphs.double_star(2, 2), 3).start, []
    for i in (1, 2):
        position = position.after(
            lg.Move(edge=("w1", f"u{i}"), colour=i), lg.Move(edge=("w2", f"v{i}"), colour=i)
        )
        symbols.append(
            "!" in [look.symbol for look in colouring.show_danger(position).edges.values()]
        )
    assert symbols == [True, False]


def test_the_structure_lemma():
    listed = {"candy", "star book", "diamond of flowers", "tetrahedron of flowers"}
    for graph in filter(nx.is_connected, colouring.small_graphs(8)):
        (part,) = shapes.components(graph.edges)
        triangle = nx.is_isomorphic(nx.Graph(part.core), nx.complete_graph(3))
        family = shapes.recognise(part, listed)
        avoids = not any(contains(graph, g) for g in (graphs.path(6), graphs.cycle(5)))
        assert avoids == bool(family or triangle or part.galaxies), graph.edges


def test_one_skip_serves_alice_as_well_as_many_on_small_graphs():
    once, often = (colouring.minimal_line_imperfect(max_skips=s, edges=8) for s in (1, None))
    assert [graph.name for graph in once] == [graph.name for graph in often]
    assert len(once) == 3


@pytest.mark.parametrize(
    ("lesson", "number", "pattern"),
    [
        ("4d", 2, r"^Colour one of (\w), (\w), (\w)\."),
        (2, 1, r"^Colour (\w+)\."),
        (6, 1, r"^Colour (\w+) or (\w+),"),
    ],
)
def test_a_solution_names_all_the_winning_moves(lesson, number, pattern):
    question = exercise(lesson, "FindWinningMove", number)
    best = {question.position.game.name_of(m.cell) for m in lg.analyse(question.position).best}
    assert set(quote(question.solution, pattern)) == {name.split()[1] for name in best}


def test_a_solution_starts_with_the_winner():
    questions = [q for lesson in range(8) for q in exercises(lesson, "WhoWins") if q.solution]
    assert questions
    for question in questions:
        assert quote(question.solution, r"^(\w+)") == (lg.solve(question.position).winner,)


def test_small_games_that_alice_wins_or_loses():
    assert lg.solve(lg.VertexColouring(lg.graphs["grid"](2, 3), 3)).winner == "Alice"
    assert not colouring.is_line_nice(graphs.bull(), "Bob", None)
    assert colouring.is_line_nice(graphs.cycle(6), "Bob", None)


def test_the_claw_is_the_first_of_the_nine():
    assert quote("3b", r"The \*\*(\w+)\*\* is the first") == (colouring.beineke_graphs()[0].name,)


def test_eight_of_the_fifteen_have_a_claw_and_the_rest_come_from_theorem_11():
    found, claw = colouring.minimal_imperfect("Bob", None, vertices=7), nx.star_graph(3)
    left = [g for g in found if not nx.isomorphism.GraphMatcher(g, claw).subgraph_is_isomorphic()]
    assert (len(found), len(left), sum("vertices" not in g.name for g in found)) == (15, 7, 10)
    for root in colouring.forbidden_subgraphs("Bob", None):
        assert any(nx.is_isomorphic(nx.line_graph(root), graph) for graph in left)


@pytest.mark.parametrize("first", ["Alice", "Bob"])
def test_the_small_odd_antiholes_are_forbidden(first):
    for n in (5, 7):
        assert colouring.is_minimal_imperfect(nx.complement(nx.cycle_graph(n)), first, "Alice")
