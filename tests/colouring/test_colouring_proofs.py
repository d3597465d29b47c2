"""The steps of the lessons' proofs, tried on small graphs."""

import re

import pytest

import ludograph as lg
from lesson_text import NOTEBOOKS, quote, table
from ludograph.colouring import AliceStrategy, BobStrategy, graphs
from ludograph.colouring.claims.evidence import precoloured, tight
from ludograph.colouring.rules import up_to_colours
from ludograph.colouring.strategies.answers import _opposites, pendants
from ludograph.colouring.strategies.view import View
from ludograph.colouring.theory.exact_values import fewer_edges, line_clique_number
from ludograph.colouring.theory.shapes import components, members, recognise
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


def moves_in(words: str) -> list[str]:
    """Such as "f1,1=3" for each colouring that the words write out, and "skip" for a skip."""
    return re.findall(r"skip|[ef][\d,]+=\d", re.sub(r"[_{} ]", "", words))


def check_table(game, opening, rows):
    for hers, his, why in rows:
        assert moves_in(hers) and moves_in(his)
        for reply in moves_in(hers):
            check_line(game, [*opening, reply, *moves_in(his + why)])


def test_the_tables_of_lesson_6_win_and_are_the_lines_on_the_board():
    of_lemma_37, of_trigraph = table(6, "Alice | Bob")
    check_table(lemma_37(), [], of_lemma_37)
    opening = moves_in(*quote(6, r"If she (skips, he plays \$.*?\$)"))
    check_table(tight(graphs.trigraph(), AA), opening, of_trigraph)


def test_the_line_of_lesson_5_wins_and_is_the_one_on_the_board():
    opening, repeat, threat, forced, last = (
        moves_in("{edge}={colour}".format(**re.search(pattern, text).groupdict()))[0]
        for text in quote(5, r"(?s)## Bob wins on the 3-caterpillar(.*?)is stuck")
        for pattern in (
            r"He puts colour (?P<colour>\d) on \$(?P<edge>.*?)\$",
            r"repeats colour (?P<colour>\d)\*\*, say on \$(?P<edge>.*?)\$",
            r"Bob puts (?P<colour>\d) on \$(?P<edge>.*?)\$",
            r"only colour (?P<colour>\d) left.* Only colouring \$(?P<edge>.*?)\$",
            r"Then he puts (?P<colour>\d) on \$(?P<edge>.*?)\$",
        )
    )
    for hers in ("skip", repeat):
        check_line(tight(graphs.caterpillar(), BA), [opening, hers, threat, forced, last])


def test_the_line_on_the_mini_lobster_wins_and_is_the_one_on_the_board():
    pattern = (
        r"She colours \$(\S+)\$ or \$(\S+)\$\.\*\*.* Now \$(\S+)\$ has.* takes it on \$(\S+)\$"
    )
    one, other, forced, last = quote(6, pattern)
    game = tight(graphs.mini_lobster(), AA)
    check_line(game, moves_in(f"{one}=1 {other}=2 {forced}=3 {last}=1"))
    check_line(game, moves_in(f"{other}=1 {one}=2 {forced}=3 {last}=2"))


def check_line(game, line):
    position = game.start
    for word in line:
        label, _, colour = word.partition("=")
        edge = colour and game.edge(*graphs.labelled_edge(game.graph, label))
        move = lg.Move(edge=edge, colour=int(colour)) if edge else lg.SKIP
        # A last blow can often be struck on either of two leaf edges.
        if position.turn == "Bob" and not position.after(move).over:
            assert [advice.move for advice in BobStrategy().advise(position, None)] == [move]
        position = position.after(move)
    assert lg.solve(position).winner == "Bob"


def test_the_star_book_line_of_the_errata_follows_the_printed_proof():
    errata = (NOTEBOOKS.parent / "docs" / "errata.md").read_text(encoding="utf-8")
    line, *stuck = quote(errata, r"On the \(1,2,2\)-star book: (.*), and (\w\d)(\w\d) is stuck")
    game = tight(graphs.star_book(1, 2, 2), BA)
    played = re.findall(r"(\w\d)(\w\d)=(\d)", line)
    moves = [lg.Move(edge=game.edge(u, v), colour=int(colour)) for u, v, colour in played]
    assert game.ending(game.start.after(*moves))[1] == [tuple(stuck)]
    candy = tight(graphs.candy(1, 2, 2), B_)
    assert all(lg.solve(candy.start.after(*moves[:n])).winner == "Alice" for n in (2, 4))
