import networkx as nx
import pytest

import ludograph as lg
from ludograph import colouring
from ludograph.colouring import AliceStrategy, BobStrategy, PrintedGalaxyStrategy, graphs
from ludograph.colouring.claims.evidence import tight, two_nets
from ludograph.colouring.theory.shapes import members
from ludograph.colouring.theory.variants import AA, B_, BA, VARIANTS


class WithoutSymmetry(AliceStrategy):
    """A subclass inherits no symmetry key, so every game is played to its last edge."""


@pytest.mark.parametrize("game", VARIANTS, ids=str)
def test_alice_wins_on_every_small_line_perfect_graph(game):
    for graph in colouring.small_graphs(7):
        if colouring.is_line_perfect(graph, *game):
            verdict = lg.verify(tight(graph, game), "Alice", AliceStrategy())
            assert verdict, (graph.edges, verdict.reason)


@pytest.mark.parametrize(
    "graph",
    [
        two_nets(),
        graphs.side_by_side(graphs.caterpillar(), graphs.cycle(4)),
        graphs.side_by_side(graphs.satellite(2, 2), graphs.path(5)),
        graphs.side_by_side(graphs.diamond(), graphs.tetrahedron_of_flowers(1)),
    ],
    ids=lambda graph: graph.name,
)
def test_alice_combines_components(graph):
    assert lg.verify(tight(graph, AA), "Alice", AliceStrategy())


@pytest.mark.parametrize(
    "graph", [graphs.net(), graphs.candy(2, 1, 1), graphs.amaryllis(2, 0), graphs.diamond()]
)
@pytest.mark.parametrize("spare", [0, 2])
def test_alice_wins_without_the_shortcuts_of_symmetry(graph, spare):
    assert lg.verify(tight(graph, BA, spare), "Alice", WithoutSymmetry())


def test_alice_needs_no_skip_on_a_galaxy():
    for graph in (*members("single galaxy", 9), *members("double galaxy", 8)):
        assert lg.verify(tight(graph, B_), "Alice", AliceStrategy()), graph.name


def test_alice_plays_large_graphs_without_the_solver():
    graph = graphs.side_by_side(
        graphs.double_galaxy(6, 8, 20, 2),
        graphs.candy(15, 8, 8),
        graphs.star_book(12, 10, 10),
        graphs.tetrahedron_of_flowers(20),
        graphs.full_tree(9, 22, 22),
    )
    game = tight(graph, AA)
    assert lg.simulate(game, {"Alice": AliceStrategy()}, seed=3).wins == {"Alice": 1}
    assert "_prover" not in vars(game)


@pytest.mark.parametrize("game", VARIANTS[1:], ids=str)
def test_bob_wins_on_every_forbidden_graph_whatever_its_labels(game):
    for graph in colouring.forbidden_subgraphs(*game):
        bare = nx.convert_node_labels_to_integers(nx.Graph(list(graph.edges)[::-1]))
        assert lg.verify(tight(bare, game), "Bob", BobStrategy()), graph.name


def test_the_printed_double_galaxy_strategy_loses_with_no_free_choice():
    strategy, position = PrintedGalaxyStrategy(), tight(graphs.double_galaxy(1, 1, 0, 0), BA).start
    for colour, edge in enumerate([("v", "z"), ("v", "c1"), ("v", "x1"), ("c1", "d1")], 1):
        move = lg.Move(edge=edge, colour=colour)
        memory, position = strategy.remember(None, position, move), position.after(move)
        if not position.over:
            (advice,) = strategy.advise(position, memory)
            position = position.after(advice.move)
    assert position.winner == "Bob"


def test_the_printed_star_book_strategy_loses_the_spine():
    game = tight(graphs.star_book(1, 2, 2), BA)
    verdict = lg.verify(game, "Alice", colouring.PrintedBookStrategy())
    assert game.ending(verdict.refutation.position)[1] == [("v1", "v2")]


def test_a_strategy_says_where_it_does_not_apply():
    with pytest.raises(ValueError, match="none of the families"):
        lg.verify(tight(graphs.cycle(5), BA), "Alice", AliceStrategy())
    with pytest.raises(ValueError, match="only on these graphs"):
        lg.verify(tight(graphs.net(), BA), "Bob", BobStrategy())
    with pytest.raises(ValueError, match="for 3 colours"):
        lg.verify(tight(graphs.caterpillar(), BA, 1), "Bob", BobStrategy())
    with pytest.raises(TypeError, match="plays EdgeColouring"):
        lg.verify(lg.VertexColouring(graphs.net(), 3), "Alice", AliceStrategy())
    assert not lg.verify(tight(graphs.caterpillar(), BA), "Alice", AliceStrategy())
