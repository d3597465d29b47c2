import json
import random
from collections import Counter

import networkx as nx
import pytest

import ludograph as lg
from ludograph import colouring
from ludograph.colouring import graphs, is_line_perfect, maffray_test, trotter_test
from ludograph.colouring.theory import structure
from ludograph.colouring.theory.isomorphism_types import contains
from ludograph.colouring.theory.shapes import FAMILIES
from ludograph.colouring.theory.surveys import line_perfect
from ludograph.colouring.theory.variants import AA, BA, VARIANTS


def short(game):
    return game.first[0] + (game.skipper or "-")[0]


def assert_certified(graph, found):
    if found:
        images = [
            frozenset((shape.roles[u], shape.roles[v]))
            for shape in found.parts
            if shape.parameters
            for u, v in shape.model().edges
        ]
        assert Counter(images) == Counter(map(frozenset, graph.edges))
    else:
        assert all(graph.has_edge(*edge) for edge in found.obstruction.edges)
        model = structure.FORBIDDEN_GRAPHS[found.obstruction.name]()
        assert nx.is_isomorphic(nx.Graph(list(found.obstruction.edges)), model)
    assert len(found.scene().edges) == len(graph.edges)


@pytest.mark.parametrize("game", VARIANTS, ids=str)
def test_reference_counts_and_classes_by_structure_and_by_play(game, shared):
    truth = json.loads((shared / "truth" / "line-perfect.json").read_text())
    by_play, counts = line_perfect(*game), [0] * 9
    for graph in colouring.small_graphs(9):
        # The survey alone: finding a certificate for each of the many refusals is tested below.
        verdict = not structure._survey(structure.components(graph.edges), game)[1]
        assert verdict == by_play(graph), graph.edges
        counts[len(graph.edges) - 1] += verdict
    assert counts == truth["counts"][short(game)]
    for code, classes in truth["classes"].items():
        graph = nx.from_graph6_bytes(code.encode())
        assert bool(is_line_perfect(graph, *game)) == (short(game) in classes)


@pytest.mark.parametrize("game", VARIANTS[:1] + VARIANTS[3:], ids=str)
def test_certificates_hold_on_members_with_an_edge_added(game):
    dice = random.Random(1)
    for _ in range(120):
        builders = [FAMILIES[dice.choice(list(FAMILIES))][0] for _ in range(dice.randint(1, 2))]
        graph = graphs.side_by_side(
            *(b(*(dice.randint(1, 3) for _ in range(b.__code__.co_argcount))) for b in builders)
        )
        if dice.random() < 0.5:
            graph.add_edge(*dice.sample([*graph, ("a", "new vertex")], 2))
        graph = nx.Graph(dice.sample(list(graph.edges), len(graph.edges)))
        assert_certified(graph, is_line_perfect(graph, *game))


@pytest.mark.parametrize("game", VARIANTS, ids=str)
def test_each_forbidden_graph_is_its_own_certificate_and_is_minimal(game):
    listed = colouring.forbidden_subgraphs(*game)
    for graph in listed:
        assert len(is_line_perfect(graph, *game).obstruction.edges) == len(graph.edges)
        assert line_perfect(*game).just_fails(graph)
        assert sum(contains(graph, other) for other in listed) == 1


def test_the_satellites_that_the_paper_misses():
    assert str(is_line_perfect(graphs.satellite(5, 1))) == "Line [B,A]-perfect: (5,1)-satellite."
    assert not is_line_perfect(graphs.satellite(2, 2), *BA)
    assert is_line_perfect(graphs.side_by_side(graphs.net(), graphs.net(), graphs.full_tree()), *AA)
    assert colouring.is_line_perfect_by_play(graphs.net())
    assert not colouring.is_line_perfect_by_play(graphs.satellite(2, 2))


def test_the_search_for_an_obstruction_does_linear_work(monkeypatch):
    read, components = [], structure.components
    monkeypatch.setattr(
        structure, "components", lambda e, *v: read.append(len(e)) or components(e, *v)
    )
    graph = graphs.side_by_side(graphs.full_tree(1000, 2000, 2000), graphs.satellite(2500, 2500))
    found = is_line_perfect(graph, *AA)
    assert found.obstruction.name == "F1 ∪ F1"
    assert sum(read) < 40 * len(graph.edges)


def test_trotter_and_maffray_give_a_long_odd_cycle_exactly_when_there_is_one():
    for graph in lg.atlas_graphs(7):
        expected = not any(len(c) in (5, 7) for c in nx.simple_cycles(graph))
        for found in (trotter_test(graph), maffray_test(graph)):
            assert bool(found) == expected
            if not found:
                edges = found.obstruction.edges
                assert len(edges) in (5, 7) and all(graph.has_edge(*edge) for edge in edges)
                assert nx.is_isomorphic(nx.Graph(list(edges)), nx.cycle_graph(len(edges)))


def test_a_long_cycle_needs_no_recursion():
    assert trotter_test(nx.cycle_graph(5001)).obstruction.name == "C5001"


def test_graphs_without_edges():
    for graph in (nx.Graph(), nx.empty_graph(3)):
        assert all(is_line_perfect(graph, *game).scene().caption for game in VARIANTS)
        assert is_line_perfect(graph) and maffray_test(graph)
        assert colouring.game_chromatic_index(graph) == 0
    assert colouring.game_chromatic_number(nx.Graph()) == 0
    assert colouring.game_chromatic_number(nx.empty_graph(3)) == 1


def test_known_indices_and_numbers():
    assert list(colouring.index_table(graphs.path(5)).values()) == [2, 3, 3, 2, 2, 3]
    assert colouring.game_chromatic_number(nx.path_graph(4)) == 3
    assert colouring.is_game_perfect(nx.path_graph(4), "Bob", None)
    assert not colouring.is_game_perfect(nx.path_graph(4), "Alice", None)
    assert colouring.is_edge_perfect(graphs.vase(2)).obstruction.name == "K3"


def test_bad_input_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="first must be"):
        is_line_perfect(graphs.net(), first="A")
    with pytest.raises(ValueError, match="loop"):
        is_line_perfect(nx.Graph([(1, 1)]))
    with pytest.raises(ValueError, match="directed"):
        maffray_test(nx.DiGraph([(1, 2)]))
    with pytest.raises(ValueError, match="limited to 16 edges"):
        colouring.is_line_perfect_by_play(nx.complete_graph(9))
    with pytest.raises(ValueError, match="above the limit"):
        colouring.minimal_line_imperfect(edges=30)
    with pytest.raises(lg.Undecided):
        colouring.game_chromatic_index(nx.complete_graph(10), seconds=0.01)
