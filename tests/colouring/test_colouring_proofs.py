"""The steps of the lessons' proofs, tried on small graphs."""

import re

import pytest

import ludograph as lg
from lesson_text import NOTEBOOKS, quote
from ludograph.colouring import AliceStrategy, graphs, show_galaxy
from ludograph.colouring.claims.evidence import tight
from ludograph.colouring.rules import up_to_colours
from ludograph.colouring.strategies.answers import _opposites
from ludograph.colouring.strategies.invariants import GALAXY, GalaxyState
from ludograph.colouring.strategies.view import View
from ludograph.colouring.theory.exact_values import fewer_edges, line_clique_number
from ludograph.colouring.theory.shapes import components, members, recognise
from ludograph.colouring.theory.variants import B_, BA


def contested(game: lg.Game):
    """The positions that Alice's strategy leaves to Bob while some edge is in danger."""
    alice, seen = AliceStrategy(), set()
    waiting = [(game.start, alice.begin(game.start))]
    while waiting:
        position, memory = waiting.pop()
        view, key = View(position), up_to_colours(position)
        if key in seen or not any(map(view.in_danger, view.free)):
            continue
        seen.add(key)
        yield view
        for his in position.moves:
            then, noted = position.after(his), alice.remember(memory, position, his)
            hers = alice.advise(then, noted).move
            waiting.append((then.after(hers), alice.remember(noted, then, hers)))


def test_alice_keeps_a_and_b_true_on_every_galaxy():
    for graph in members("double galaxy", 8):
        game = tight(graph, B_)
        if game.colours == graph.degree[GalaxyState(game.start).centre]:
            for view in contested(game):
                state = GalaxyState(view.position)
                assert state.a and state.b, graph.name


def test_the_picture_of_a_galaxy_says_which_invariant_fails():
    def shown(*moves):
        start = tight(graphs.single_galaxy(1, 2), B_).start
        return show_galaxy(start.after(*(lg.Move(edge=(u, v), colour=c) for u, v, c in moves)))

    assert shown(("x1", "y1", 3)).caption.startswith("(a) fails: colour 3 is missing at v.")
    mended = shown(("x1", "y1", 3), ("v", "x2", 3))
    assert mended.caption == "(a) holds. (b) holds: v–x1 is spare."
    assert [edge for edge, look in mended.edges.items() if look.symbol == "s"] == [("v", "x1")]
    assert "(b) fails" in shown(("v", "x1", 1), ("v", "x2", 2)).caption
    for other in graphs.cycle(4), graphs.path_and_edge():
        with pytest.raises(ValueError, match="not a galaxy"):
            show_galaxy(tight(other, B_).start)


@pytest.mark.parametrize("family", ["candy", "star book"])
def test_alice_keeps_the_same_colours_at_both_hubs(family):
    for graph in members(family, 8):
        if graph.degree["v1"] > 2 < graph.degree["v2"]:
            for view in contested(tight(graph, BA)):
                assert view.at["v1"] == view.at["v2"], graph.name


@pytest.mark.parametrize("family", ["diamond of flowers", "tetrahedron of flowers", "satellite"])
def test_opposite_edges_use_a_colour_up_and_leave_enough(family):
    for graph in members(family, 9):
        covered = set()
        for his, hers in _opposites(recognise(next(components(graph.edges)), [family])):
            if not hers and set(map(frozenset, his)) <= covered:
                continue
            covered |= set(map(frozenset, his + hers))
            pair, rest = his[:1] + hers[:1], graph.copy()
            rest.remove_edges_from(pair)
            assert all({*edge} & {v for each in pair for v in each} for edge in rest.edges)
            assert line_clique_number(rest) < line_clique_number(graph)
            (part,) = components(rest.edges)
            assert recognise(part, ["candy", "star book", "shooting star"])
        assert len(covered) == len(graph.edges)


@pytest.mark.parametrize(
    "family, results",
    [
        *((galaxy, GALAXY) for galaxy in GALAXY),
        ("candy", ("candy", "double star")),
        ("star book", ("star book", "candy", *GALAXY)),
        ("diamond of flowers", ("diamond of flowers", "star book", "candy", *GALAXY)),
        ("tetrahedron of flowers", ("tetrahedron of flowers", "diamond of flowers", "star book")),
        ("full tree", ("full tree", "double star")),
        ("satellite", ("satellite", "star book", "full tree")),
    ],
)
def test_what_deleting_an_edge_leaves(family, results):
    for graph in members(family, 9):
        for rest in fewer_edges(graph):
            assert all(recognise(part, results) for part in components(rest.edges)), graph.name


@pytest.mark.parametrize("m", range(1, 5))
def test_deleting_an_edge_of_a_thin_satellite_leaves_nothing_special(m):
    for rest in fewer_edges(graphs.satellite(m, 1)):
        (part,) = components(rest.edges)
        assert recognise(part, ["star book", *GALAXY]) or (
            1 in recognise(part, ["satellite"]).parameters
        )


def test_the_star_book_line_of_the_errata_follows_the_printed_proof():
    errata = (NOTEBOOKS.parent / "docs" / "errata.md").read_text(encoding="utf-8")
    line, *stuck = quote(errata, r"On the \(1,2,2\)-star book: (.*), and (\w\d)(\w\d) is stuck")
    game = tight(graphs.star_book(1, 2, 2), BA)
    played = re.findall(r"(\w\d)(\w\d)=(\d)", line)
    moves = [lg.Move(edge=game.edge(u, v), colour=int(colour)) for u, v, colour in played]
    assert game.ending(game.start.after(*moves))[1] == [tuple(stuck)]
    candy = tight(graphs.candy(1, 2, 2), B_)
    assert all(lg.solve(candy.start.after(*moves[:n])).winner == "Alice" for n in (2, 4))
