import random

import networkx as nx
import pytest

import kernel_cases as cases
import ludograph as lg
from ludograph.balance.theory.lehman import two_trees
from ludograph.solver.generic import GenericProver


def assert_sound(trees, free, terminals):
    assert set(terminals) <= trees.vertices
    assert not trees.first & trees.second
    pieces = nx.Graph(list(trees.secured))
    pieces.add_nodes_from(trees.vertices)
    for tree in trees.first, trees.second:
        assert tree <= set(free)
        assert len(tree) == nx.number_connected_components(pieces) - 1
        spanned = nx.compose(pieces, nx.Graph(list(tree)))
        assert nx.is_connected(spanned) and set(spanned) == trees.vertices


def test_the_trees_exist_exactly_when_short_wins_moving_second():
    rng, found = random.Random(2), 0
    for _ in range(120):
        game = cases.shannon(rng)
        game = lg.ShannonSwitching(game.graph, (0, 1), "Cut", preset=game.preset)
        position = game.start
        trees = two_trees(position.free, (0, 1), position.marks.of("Short"))
        assert (trees is not None) == (list(GenericProver(game).bounds(position))[-1] == (1, 1))
        if trees:
            found += 1
            assert_sound(trees, position.free, (0, 1))
    assert 20 < found < 100


@pytest.mark.parametrize("seed", range(12))
def test_repairing_the_trees_wins_for_short(seed):
    rng = random.Random(seed)
    G = nx.random_regular_graph(4, 24, seed=rng)
    G.add_edges_from([(0, "leaf"), ("leaf", "twig")])  # outside the trees
    position = lg.ShannonSwitching(G, (0, 1), "Cut").start
    trees = two_trees(position.free, (0, 1))
    while not position.over:
        assert_sound(trees, position.free, (0, 1))
        cut = rng.choice(position.free)
        position = position.after(lg.Move(edge=cut))
        answer = trees.repair(cut[::-1]) or rng.choice(position.free)
        position = position.after(lg.Move(edge=answer))
        trees = trees.after(cut, answer)
    assert position.winner == "Short"


def test_each_moves_value_is_that_of_the_position_after_it():
    """On graphs beyond any search, the one-pass rules must agree with the theorem itself."""
    rng, mixed = random.Random(3), 0
    for _ in range(150):
        game = lg.ShannonSwitching(cases.graph(rng, 14, 24), (0, 1), rng.choice(["Short", "Cut"]))
        position = cases.wander(rng, game.start, rng.randint(0, 6))
        analysis = lg.analyse(position)
        if len(analysis.best) < len(analysis):
            mixed += 1
            for move in position.moves:
                assert analysis[move] == lg.solve(position.after(move))
    assert mixed > 20


def test_perfect_play_keeps_the_value_on_200_vertices():
    game = lg.ShannonSwitching(nx.grid_2d_graph(10, 20), ((4, 8), (5, 10)))
    position, winner = game.start, lg.solve(game).winner
    while not position.over:
        advice = lg.Perfect().advise(position, None)
        assert "Unproven" not in advice.reason
        position = position.after(advice.move)
    assert position.winner == winner
