"""The reconstructed figures bear out the moves printed in the paper."""

import networkx as nx
import pytest

import ludograph as lg
from ludograph import domination as dom
from ludograph.domination import graphs


def last_trap(piece, preset, played):
    """Staller's and Dominator's moves alternate. Each of his must be forced."""
    position = dom.piece_game(piece, preset=preset).start
    for name in played.split():
        if position.turn == "Dominator":
            (trap,) = dom.traps(position)
            assert name in trap.answers
        position = position.after(lg.Move(vertex=name))
    return dom.traps(position)[0]


@pytest.mark.parametrize(
    ("case", "reply", "played", "kind", "vertices"),
    [
        (1, None, "k1 k3 b2 b1 m1", "vertex-diamond trap", "b3 m2 m3 m4"),
        (2, "c1", "b3 w2 y3 b2 y1", "double trap", "y2 y2'"),
        (2, "b2", "w2", "trap", "b3"),
        (3, None, "k1 k3 b2 b3 y3", "trap", "b1"),
        (4, None, "k1 k3 b1 b3 l1", "vertex-diamond trap", "b2 l2 l3 l4"),
        (6, None, "k1 k3 b2 b1 c1", "trap", "b3"),
    ],
)
def test_figure_5(case, reply, played, kind, vertices):
    preset = {"b1": "Staller", reply: "Dominator"} if reply else {}
    trap = last_trap(graphs.figure_5(case), preset, played)
    assert (trap.kind, set(trap.vertices)) == (kind, set(vertices.split()))


def test_the_fifth_case_of_figure_5_is_g1():
    assert nx.is_isomorphic(graphs.figure_5(5), graphs.g1())


@pytest.mark.parametrize(
    ("n", "replies", "played", "double", "isolated"),
    [
        (6, "z t v w y", "t2 t1 r1", "r r2", "r2 r"),
        (6, "t1", "z w t2 y r1", "r r2", "r2 r"),
        (6, "t2", "z w r2", "r r1", "r1 r"),
        (6, "r r1 r2", "z w t2", "y t1", "l t"),
        (7, "t r w z y2", "t1 t2 r1 r2 v", "y3 y1", "w z"),
        (7, "v t1 t2 y3", "w z r2", "r1 y1", "r y3"),
        (7, "r1 r2 y1", "w z t y2 r v t2", "y3 t1", "r2 t"),
        (8, "v t1 t2 y5 r y1 y2", "r2 r1 t y3 w", "y4 z", "v t1"),
        (8, "w t y3 y4 z", "t1 t2 r1 r2 v", "y1 y5", "w z"),
        (8, "r1 r2", "t2 t1 r y2 t v w", "y4 z", "v t1"),
    ],
)
def test_figure_6(n, replies, played, double, isolated):
    for reply in replies.split():
        preset = {"l": "Dominator", "u": "Staller", reply: "Dominator"}
        trap = last_trap(graphs.figure_6(n), preset, played)
        assert set(trap.vertices) == set(double.split()), reply
        assert set(trap.targets) == set(isolated.split()), reply


def test_only_the_printed_cases_exist():
    for figure, number in ((graphs.figure_5, 7), (graphs.figure_6, 5), (graphs.figure_6, 9)):
        with pytest.raises(ValueError):
            figure(number)
