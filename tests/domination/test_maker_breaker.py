"""Maker–Breaker games on any sets: reading the sets, finding them by kind, and showing them."""

import json
import random
from itertools import combinations, permutations

import networkx as nx
import pytest

import ludograph as lg
from ludograph import domination as dom
from ludograph.core.set_notation import read_sets, written_sets
from ludograph.core.symmetry import Shapes
from ludograph.course.assignments.vertex_names import renamed_game
from ludograph.records.saved_format import encode
from random_games import random_game

PATH = nx.path_graph("abcde")
GRID = nx.grid_2d_graph(2, 2)


def after(game, *cells):
    return game.start.after(*map(game.start.move_to, cells))


def test_sets_are_spelt_as_marks_are_and_repeats_are_dropped():
    game = lg.MakerBreaker(PATH, [[("b", "a"), {"b", "c"}], [["c", "b"], ("a", "b"), ("b", "a")]])
    assert (game.plays_on, game.winning_sets) == ("edges", ((("a", "b"), ("b", "c")),))
    assert lg.MakerBreaker(PATH, iter([iter("ba"), {"a", "b"}])).winning_sets == (("a", "b"),)
    assert lg.MakerBreaker(PATH, PATH.edges).winning_sets == tuple(PATH.edges)


def test_a_tuple_is_a_vertex_unless_the_sets_can_only_be_of_edges():
    assert lg.MakerBreaker(GRID, [[(0, 0), (0, 1)]]).plays_on == "vertices"
    assert lg.MakerBreaker(GRID, [[((0, 0), (0, 1))]]).plays_on == "edges"
    both = nx.Graph([(0, 1), (1, 2), (2, (0, 1))])
    assert lg.MakerBreaker(both, [[(0, 1)]]).plays_on == "vertices"
    assert lg.MakerBreaker(both, [[(0, 1)], [(1, 2)]]).plays_on == "edges"


def test_no_sets_and_an_empty_set_end_the_game_at_once():
    assert lg.MakerBreaker(PATH, []).start.winner == "Breaker"
    assert lg.MakerBreaker(PATH, [["a"], []]).start.winner == "Maker"
    game = lg.MakerBreaker(PATH, "triangles", preset={("b", "a"): "Maker"})
    assert "no winning set" in game.scene(game.start).caption


@pytest.mark.parametrize(
    ("sets", "words"),
    [
        ([["a"], [("a", "b")]], "mixes vertices, such as 'a', with edges"),
        ([["a", "z"]], "'z', which is no vertex or edge"),
        ([[("a", "c")]], "no vertex or edge"),
        (["ab", "bc"], "a winning set must be a list"),
        ([PATH], "a winning set must be a list"),
        ({"row": ["a"]}, "sets must be a list of sets"),
        (None, "sets must be a list of sets"),
        ([["a"]] * 100_001, "limit of 100,000"),
        ("triangle", "choose from triangles"),
        ("k-cliques", "with a number for k"),
        ("2-cycles", "at least 3"),
        ("", "no sets are given"),
        ("ab; bc", "as a b for two vertices, or a-b for an edge"),
        ("a;b;c\nc;d;", "every set would have one cell"),
        ("a b; z", "name z"),
        ("{a b} c", "outside the braces"),
        ("{a b} {c", "do not match"),
        ("{a b; c d}", "semicolon"),
        ('a "b', "not closed"),
        ("[a, b]", "must be JSON"),
        ('[[{"a": 1}]]', "no vertex or edge"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_sets_are_refused_by_name(sets, words):
    with pytest.raises(ValueError, match=words):
        lg.MakerBreaker(PATH, sets)


@pytest.mark.parametrize(
    "text",
    [
        "a b; b c",
        "a,b\r\n\r\nb, c\n",
        "{a, b},\n{b,\nc}",
        "{{a b}, {b c}}",
        '[["a","b"],["b","c"]]',
    ],
)
def test_the_ways_to_type_sets(text):
    assert lg.MakerBreaker(PATH, text).winning_sets == (("a", "b"), ("b", "c"))


def test_an_accent_may_be_typed_as_a_character_of_its_own():
    assert read_sets(nx.Graph([("Zürich", "Bern")]), "Zu\u0308rich Bern") == [["Zürich", "Bern"]]


def test_a_name_with_two_meanings_is_refused():
    with pytest.raises(ValueError, match="could be 1 or '1'"):
        read_sets(nx.Graph([(1, "1")]), "1")
    with pytest.raises(ValueError, match="could be"):
        read_sets(nx.Graph([("a-b", "c"), ("a", "b-c")]), "a-b-c")


def test_sets_survive_text_files_and_renaming():
    for seed in range(30):
        game = random_game("maker-breaker", seed)
        typed = {**game.options, "sets": written_sets(game.graph, game.sets)}
        assert lg.MakerBreaker(game.graph, **typed) == game
        saved = json.loads(json.dumps(encode(game, ())))
        twin = lg.Record.from_data(renamed_game(saved, saved["vertices"].index)).game
        assert (twin.plays_on, twin.bit_sets) == (game.plays_on, game.bit_sets)


def copies_of(pattern, graph):
    images = (dict(enumerate(each)) for each in permutations(graph, len(pattern)))
    copies = ([(at[u], at[v]) for u, v in pattern.edges] for at in images)
    return {frozenset(map(frozenset, c)) for c in copies if all(e in graph.edges for e in c)}


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("triangles", nx.complete_graph(3)),
        ("4-cliques", nx.complete_graph(4)),
        ("4-cycles", nx.cycle_graph(4)),
        ("3-stars", nx.star_graph(3)),
        ("hamilton-cycles", nx.cycle_graph(6)),
        ("perfect-matchings", nx.Graph([(0, 1), (2, 3), (4, 5)])),
    ],
)
def test_each_kind_is_every_copy_of_its_pattern(kind, pattern):
    for seed in range(5):
        graph = nx.gnm_random_graph(6, 11 + seed, seed=seed)
        found = lg.MakerBreaker(graph, kind).winning_sets
        assert {frozenset(map(frozenset, each)) for each in found} == copies_of(pattern, graph)


def test_vertex_cliques_and_a_search_that_would_not_end():
    found = lg.MakerBreaker(nx.complete_graph(5), "3-vertex-cliques").winning_sets
    assert found == tuple(combinations(range(5), 3))
    with pytest.raises(ValueError, match="too large to find"):
        lg.MakerBreaker(nx.complete_bipartite_graph(12, 13), "hamilton-cycles")


def test_equal_games_have_equal_sets_in_any_order():
    assert lg.MakerBreaker(PATH, "a b; c d") == lg.MakerBreaker(nx.path_graph("edcba"), "d c; b a")
    assert lg.MakerBreaker(PATH, "a b; c d") != lg.MakerBreaker(PATH, "a b; d e")


def test_only_symmetries_of_the_sets_make_moves_alike():
    assert sorted(map(len, Shapes().cases(dom.tic_tac_toe().start).values())) == [1, 4, 4]
    lopsided = lg.MakerBreaker(nx.empty_graph("abcd"), "a b; b c")
    assert sorted(map(len, Shapes().cases(lopsided.start).values())) == [1, 1, 2]


def test_a_board_shows_the_open_sets_the_threats_and_the_set_that_won():
    game = dom.tic_tac_toe()
    assert len({look.halo for look in game.scene(game.start).edges.values()}) == 8
    scene = game.scene(after(game, "b2", "a2", "a1"))
    assert "6 of 8" in scene.caption and "Maker threatens to win with vertex c3" in scene.caption
    assert [v for v, look in scene.vertices.items() if look.symbol == "!"] == ["c3"]
    assert scene.vertices["b1"].words == "free, in 2 open sets: {a1, b1, c1}, {b1, b2, b3}"
    assert ("a1", "a2") not in scene.edges
    assert game.scene(after(game, "b2", "a2", "a1", "a3", "c3")).focus == ("a1", "b2", "c3")


def test_dashed_cells_are_explained_when_there_are_any():
    game = lg.MakerBreaker(PATH, "a b; c d e", first="Breaker")
    assert "Dashed" not in game.scene(game.start).caption
    scene = game.scene(after(game, "a"))
    assert scene.vertices["b"].faint and "Dashed cells are in none." in scene.caption


def test_a_line_of_breakers_counts_for_nothing():
    preset = dict.fromkeys(["a1", "b1", "c1"], "Breaker")
    assert not dom.tic_tac_toe(preset=preset).start.over


def test_a_threat_is_what_one_turn_can_complete():
    game = lg.MakerBreaker(PATH, "a b; a c d; b d e", bias={"Maker": 2})
    assert "with vertex a and vertex b (!)" in game.scene(game.start).caption
    assert "with vertex b (!)" in game.scene(after(game, "a")).caption
    closed = lg.MakerBreakerDomination(PATH, "Staller")
    assert closed.scene(after(closed, "b")).caption == "Staller threatens to win with vertex a (!)."


def test_a_tree_is_dominators_just_when_it_has_a_perfect_matching():
    """As Duchêne, Gledel, Parreau and Renault prove."""
    dice, found = random.Random(0), set()
    for _ in range(25):
        n = dice.randint(3, 8)
        tree = nx.from_prufer_sequence([dice.randrange(n) for _ in range(n - 2)])
        found.add(matched := 2 * len(nx.max_weight_matching(tree)) == n)
        assert (dom.domination_outcome(tree) == "D") == matched
    assert found == {True, False}


def test_tic_tac_toe_has_its_known_numbers_of_openings():
    shapes, positions, counts = Shapes(), [lg.domination.tic_tac_toe().start], []
    for _ in range(3):
        later = (position.after(move) for position in positions for move in position.moves)
        positions = list({shapes.number(position): position for position in later}.values())
        counts.append(len(positions))
    assert counts == [3, 12, 38]
