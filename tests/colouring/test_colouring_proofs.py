"""The steps of the lessons' proofs, tried on small graphs."""

import pytest

import ludograph as lg
from ludograph.colouring import AliceStrategy, BobStrategy, graphs
from ludograph.colouring.claims.evidence import members, tight
from ludograph.colouring.claims.main import precoloured
from ludograph.colouring.strategies.answers import _opposites, pendants
from ludograph.colouring.strategies.view import View, up_to_colours
from ludograph.colouring.theory.exact_values import fewer_edges, line_clique_number
from ludograph.colouring.theory.shapes import components, recognise
from ludograph.colouring.theory.variants import AA, B_, BA

GALAXY = ("single galaxy", "double galaxy")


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
        shape = recognise(next(components(graph.edges)), GALAXY)
        centre, parts, game = shape.roles["v"], pendants(shape), tight(graph, B_)
        if game.colours > graph.degree[centre]:
            continue
        for view in contested(game):
            unfinished = [part for part in parts if view.uncoloured(part.spokes)]
            rims = {view.colour(rim) for part in unfinished for rim in part.rims} - {None}
            exposed = [part for part in unfinished if any(map(view.in_danger, part.spokes))]
            assert rims <= view.at[centre], graph.name
            assert exposed != unfinished or len(exposed) > 1, graph.name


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


def lemma_37() -> lg.Game:
    return precoloured(graphs.opened_trigraph(), 4, g1=2, g0=1, g2=2)


@pytest.mark.parametrize(
    "game, line",
    [
        (tight(graphs.caterpillar(), BA), "e0=1 skip f2,1=2 e2=3 f1,2=2"),
        (tight(graphs.caterpillar(), BA), "e0=1 f1,1=1 f2,1=2 e2=3 f1,2=2"),
        (tight(graphs.mini_lobster(), AA), "f1,1=1 e2=2 e1=3 f0=1"),
        (tight(graphs.mini_lobster(), AA), "e2=1 f1,1=2 e1=3 f0=2"),
        *((lemma_37(), f"{hers} f0=3") for hers in ("skip", "f1,1=1")),
        (lemma_37(), "f1,1=3 f1,2=4"),
        *((lemma_37(), f"{hers} f1,1=4") for hers in ("e2=3", "f0=3")),
        (lemma_37(), "f0=2 f1,1=3 e1=4 f2,1=3"),
        *(
            (tight(graphs.trigraph(), AA), f"skip f0,1=1 {rest}")
            for rest in (
                "skip e0=2",
                "e0=1 f0,2=2",
                "e0=2 f0,2=3",
                "f0,2=2 e0=3",
                "e1=2 f2,1=3 e2=4 f1,1=1",
                "f1,1=2 f1,2=3 e1=4 f2,1=1",
                "f1,1=1 e1=2",
            )
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else each.graph.name,
)
def test_the_lines_in_the_lessons_win_and_are_the_ones_on_the_board(game, line):
    position = game.start
    for word in line.split():
        label, _, colour = word.partition("=")
        edge = colour and game.edge(*graphs.labelled_edge(game.graph, label))
        move = lg.Move(edge=edge, colour=int(colour)) if edge else lg.SKIP
        # A last blow can often be struck on either of two leaf edges.
        if position.turn == "Bob" and not position.after(move).over:
            assert [advice.move for advice in BobStrategy().advise(position, None)] == [move]
        position = position.after(move)
    assert lg.solve(position).winner == "Bob"


def test_the_star_book_line_of_the_errata_follows_the_printed_proof():
    game = tight(graphs.star_book(1, 2, 2), BA)
    line = [("v1", "w1", 1), ("v2", "y1", 1), ("v1", "x1", 2), ("v1", "x2", 3), ("v2", "w1", 4)]
    moves = [lg.Move(edge=game.edge(u, v), colour=colour) for u, v, colour in line]
    assert game.ending(game.start.after(*moves))[1] == [("v1", "v2")]
    candy = tight(graphs.candy(1, 2, 2), B_)
    assert all(lg.solve(candy.start.after(*moves[:n])).winner == "Alice" for n in (2, 4))
