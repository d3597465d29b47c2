import math
from itertools import combinations, product

import networkx as nx
import pytest

from ludograph.colouring import GRAPHS, graphs, small_graphs
from ludograph.colouring.graphs import cliques
from ludograph.colouring.theory.shapes import FAMILIES, components, members, recognise
from ludograph.colouring.theory.surveys import EDGE_ORDER


@pytest.mark.parametrize("name", GRAPHS)
def test_vertices_are_drawn_apart_over_the_whole_range_of_the_sliders(name):
    for values in product(*GRAPHS[name].sliders.values()):
        graph = GRAPHS[name](*values)
        places = [graph.nodes[v]["pos"] for v in graph]
        assert graph.name
        assert all(math.dist(p, q) > 0.3 for p, q in combinations(places, 2)), values


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_recognised_in_exactly_its_members(family):
    built = {EDGE_ORDER.key(graph) for graph in members(family, 8)}
    for graph in filter(nx.is_connected, small_graphs(8)):
        shape = recognise(next(components(graph.edges)), [family])
        assert bool(shape) == (EDGE_ORDER.key(graph) in built), graph.edges
        if shape:
            assert nx.utils.edges_equal(
                nx.relabel_nodes(shape.model(), dict(shape.roles)).edges, graph.edges
            )


@pytest.mark.parametrize(
    "root, line",
    [
        (graphs.vase(3), graphs.ear_animal(1, 1, 3, [])),
        (graphs.double_star(3, 2), graphs.ear_animal(0, 0, 0, [3, 2])),
        (graphs.candy(3, 2, 1), graphs.expanded_cocobi(2, [1] * 3, [1] * 3, 1)),
        (graphs.shooting_star(3, 2), graphs.expanded_bull(3, 1, 2, 1)),
        (graphs.double_vase(2), graphs.expanded_bull(1, 2, 2, 2)),
        (graphs.amaryllis(3, 1), graphs.expanded_bull(3, 1, 1, 2)),
        (graphs.bull(), cliques.four_fan()),
        (graphs.diamond(), cliques.four_wheel()),
        (graphs.caterpillar(), cliques.f11()),
        (graphs.path_and_edge(), cliques.path_and_vertex()),
        (graphs.square_and_edge(), cliques.square_and_vertex()),
    ],
)
def test_line_graphs_are_as_the_paper_says(root, line):
    assert nx.is_isomorphic(nx.line_graph(root), line)


def test_graphs_are_counted_as_in_oeis_a000664():
    sizes = [len(graph.edges) for graph in small_graphs(8)]
    assert [sizes.count(n) for n in range(1, 9)] == [1, 2, 5, 11, 26, 68, 177, 497]


def test_a_union_keeps_vertices_and_edge_labels_apart():
    union = graphs.side_by_side(*[graphs.caterpillar()] * 3)
    assert len(union) == 24
    assert len(set(nx.get_edge_attributes(union, "label").values())) == 21


@pytest.mark.parametrize("arguments", [(0, 1, 1), (1, -1, 0), (1.5, 0, 0), (10**9, 0, 0)])
def test_bad_parameters_are_named(arguments):
    with pytest.raises(ValueError, match="^(m|n1) "):
        graphs.candy(*arguments)
