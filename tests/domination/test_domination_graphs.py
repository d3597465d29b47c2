import random
from itertools import combinations, product

import networkx as nx
import pytest

import ludograph as lg
from ludograph import domination as dom
from ludograph.domination import graphs
from ludograph.domination.theory.cubic_structure import (
    copies,
    diamonds,
    is_cubic,
    triangles,
    unit_graphs,
)

LARGE = [
    (graphs.necklace(25), "D", "theorem-1.1"),
    (graphs.triangle_ring(17), "S", "theorem-1.2"),
    (graphs.mixed_ring(10, 10), "S", "theorem-1.3"),
    (graphs.generalised_petersen(50, 2), "S", "theorem-1.5"),
    (graphs.generalised_petersen(51, 1), "D", "claim-2.8"),
    (graphs.band(51), "D", "theorem-1.6-corrected"),
    (graphs.claw_ring(25), "S", "theorem-1.7-corrected"),
    (graphs.omega(23), "N", "lemma-2.7"),
    (graphs.eta(), "N", "lemma-2.6"),
    (graphs.mobius_ladder(50), "D", "proposition-1.9"),
]


def shuffled(graph):
    dice, names = random.Random(1), list(range(len(graph)))
    dice.shuffle(names)
    name = dict(zip(graph, names, strict=True))
    return nx.Graph(sorted((name[u], name[v]) for u, v in graph.edges))


@pytest.mark.parametrize("name", dom.GRAPHS)
def test_every_family_is_drawn_and_cubic_unless_it_is_a_piece(name):
    family = lg.graphs[name]
    for values in product(*({least, most} for least, _, most in family.sliders.values())):
        graph = family(*values)
        assert len({tuple(round(x, 6) for x in p) for _, p in graph.nodes("pos")}) == len(graph)
        assert nx.is_connected(graph) and max(d for _, d in graph.degree) == 3
        assert is_cubic(graph) != name.startswith("piece")


@pytest.mark.parametrize("n", range(5, 21))
def test_no_edge_of_a_petersen_graph_grazes_a_vertex(n):
    graph = graphs.generalised_petersen(n, 2)
    at = {v: complex(*place) for v, place in graph.nodes("pos")}
    closest = min(abs(a - b) for a, b in combinations(at.values(), 2))
    for u, v in graph.edges:
        for w in at.keys() - {u, v}:
            along = min(1, max(0, ((at[w] - at[u]) / (at[v] - at[u])).real))
            assert abs(at[w] - at[u] - along * (at[v] - at[u])) > closest / 3


def test_the_lists_are_complete():
    counts = [sum(1 for _ in dom.cubic_graphs(n)) for n in range(4, 17, 2)]
    assert counts == [1, 2, 5, 19, 85, 509, 4060]
    for n in (6, 8, 10, 12, 14):
        split = [g for g in dom.cubic_graphs(n) if 3 not in dom.vertex_types(g).values()]
        assert len(split) == len(list(unit_graphs(n)))
    with pytest.raises(ValueError, match="limit of 16"):
        dom.cubic_graphs(18)


def test_named_graphs():
    assert nx.is_isomorphic(graphs.generalised_petersen(5, 2), nx.petersen_graph())
    assert nx.is_isomorphic(graphs.generalised_petersen(8, 3), nx.moebius_kantor_graph())
    assert nx.is_isomorphic(graphs.band(3), nx.complete_bipartite_graph(3, 3))
    assert (len(diamonds(graphs.eta())), len(triangles(graphs.eta()))) == (3, 2)
    with pytest.raises(ValueError, match="not cubic"):
        graphs.generalised_petersen(8, 4)


def test_copies_agree_with_networkx():
    for piece, host in product((graphs.g1(), graphs.g3()), dom.cubic_graphs(10)):
        matcher = nx.isomorphism.GraphMatcher(host, piece)
        theirs = {frozenset(m.items()) for m in matcher.subgraph_monomorphisms_iter()}
        assert {frozenset(zip(c.values(), c, strict=True)) for c in copies(piece, host)} == theirs


@pytest.mark.parametrize(("graph", "outcome", "claim"), LARGE, ids=[row[2] for row in LARGE])
def test_large_graphs_under_any_labels(graph, outcome, claim):
    found = dom.classify(graph := shuffled(graph))
    assert (found.outcome, found.claim) == (outcome, f"domination/{claim}")
    assert found.witness and found.scene().vertices
    assert dom.outcome(graph, seconds=20) == outcome


def test_the_classifier_never_disagrees_with_the_solver():
    listed = [g for n in range(4, 15, 2) for g in dom.cubic_graphs(n)]
    prism = graphs.triangle_ring(1)
    joined = [nx.disjoint_union(prism, other) for other in (prism, graphs.eta(), graphs.band(5))]
    verdicts = [(g, dom.classify(g)) for g in listed + joined]
    settled = [(g, verdict) for g, verdict in verdicts if verdict.outcome]
    assert len(settled) > 50
    for graph, verdict in settled:
        assert verdict.outcome == dom.outcome(graph), graph.name
        assert lg.claims[verdict.claim].status == "checked"


def test_short_proofs_agree_with_the_solver():
    for seed in range(10):
        graph = nx.random_regular_graph(3, 26, seed=seed)
        starts = dom.outcome(graph) != "S"
        assert (lg.solve(lg.TotalDomination(graph)).winner == "Dominator") == starts


def test_remark_2_9_needs_a_free_piece_after_every_move():
    found = dom.classify(graphs.generalised_petersen(7, 3))
    assert found.claim == "domination/theorem-1.5"
    graph = graphs.claw_ring(8)
    graph.remove_edges_from([("x1", "x2"), ("y1", "y2")])
    graph.add_edges_from([("x1", "y2"), ("y1", "x2")])
    found = dom.classify(graph)
    assert (found.outcome, found.claim) == ("S", "domination/remark-2.9")
    assert not set.intersection(*map(set, found.witness))


def test_the_classifier_declines():
    assert dom.classify(graphs.heawood()).outcome is None
    with pytest.raises(ValueError, match="not cubic: vertex 0 has degree 2"):
        dom.classify(nx.cycle_graph(4))
    with pytest.raises(ValueError, match="K4"):
        dom.vertex_types(nx.complete_graph(4))


def test_find_pairing_agrees_with_trying_every_matching():
    def matchings(vertices):
        if len(vertices) < 2:
            yield []
            return
        for other in vertices[1:]:
            for rest in matchings([v for v in vertices[1:] if v != other]):
                yield [(vertices[0], other), *rest]

    for graph in [*nx.graph_atlas_g()[53:209], *dom.cubic_graphs(8)]:
        pairs_near = [set(combinations(sorted(graph[v]), 2)) for v in graph]
        exists = any(all(near & set(m) for near in pairs_near) for m in matchings(sorted(graph)))
        pairs = dom.find_pairing(graph)
        assert (pairs is not None) == exists
        assert pairs is None or dom.check_pairing(graph, pairs)
