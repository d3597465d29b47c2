from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph_widgets.drawing.composition import compose
from ludograph_widgets.drawing.geometry import Geometry
from ludograph_widgets.drawing.labels import labels_of
from ludograph_widgets.drawing.spacing import RADIUS

BROUGHT = {
    "sparse": nx.gnm_random_graph(25, 24, 1),
    "long names": nx.les_miserables_graph(),
    "hubs": nx.barabasi_albert_graph(300, 2, 1),
    "long path": nx.path_graph(120),
    "star": nx.star_graph(90),
    "twins": nx.complete_bipartite_graph(2, 45),
    "close coordinates": nx.random_geometric_graph(80, 0.18, seed=1),
}


@pytest.mark.parametrize("name", [*lg.graphs, *BROUGHT])
def test_no_two_vertices_overlap(name):
    geometry = Geometry(BROUGHT[name] if name in BROUGHT else lg.graphs[name]())
    i, j = np.triu_indices(len(geometry.points), 1)
    across, up = np.abs(geometry.points[i] - geometry.points[j]).T
    straight = geometry.half_widths[i] + geometry.half_widths[j] - 2 * RADIUS
    assert np.hypot(np.maximum(across - straight, 0), up).min() > 2 * RADIUS
    assert max(geometry.width, geometry.height) < 3_500


def test_shortened_names_stay_different():
    names = [f"Department of Mathematics {end}" for end in "AB"]
    names += [f"{'x' * 20}{middle}{'y' * 20}" for middle in "12"]
    labels = labels_of(nx.path_graph([*names, "The only long name of its kind"]))
    assert len(set(labels)) == 5 and labels[0].endswith("A") and labels[-1] == "The only long n…"


def test_each_edge_on_the_board_runs_between_its_own_ends():
    picture = lw.Picture(nx.gnm_random_graph(12, 30, 1))
    groups = {group.get("data-id"): group for group in ElementTree.fromstring(picture.svg)}
    for name in (name for name in groups if name[0] == "e"):
        _, x0, y0, *_, x1, y1 = groups[name].find("path").get("d").split()
        ends = [groups[f"v{i}"].get(f"data-{axis}") for i in name[1:].split("_") for axis in "xy"]
        assert np.allclose(np.array([x0, y0, x1, y1], float), np.array(ends, float), atol=0.1)


@pytest.mark.parametrize("order", [0, 1, 2])
def test_the_smallest_graphs_are_drawn(order):
    assert lw.Picture(nx.empty_graph(order)).svg.count("lg-vertex") == order


def test_a_graph_too_large_to_draw_is_refused():
    with pytest.raises(ValueError, match="limited to"):
        lw.draw(nx.path_graph(5000))


def test_a_note_keeps_clear_of_an_edge_that_was_built():
    graph = nx.Graph([("a", "below")])
    graph.add_node("left")
    nx.set_node_attributes(graph, {"a": (0, 0), "below": (0, -1), "left": (-1, 0)}, "pos")

    def offset(edges):
        shapes = compose(lg.Scene(graph, {"a": lg.Look(note="7")}, edges)).shapes
        spots = {getattr(shape, "words", ""): getattr(shape, "at", (0, 0)) for shape in shapes}
        return spots["7"][0] - spots["a"][0]

    assert offset({}) < 0 < offset({("a", "left"): lg.Look()})
