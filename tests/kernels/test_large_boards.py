"""Maker–Breaker games and vertex switching: past one word, and on each of their kernels' paths."""

import json
import random
from collections import Counter
from itertools import combinations, islice, product

import networkx as nx
import pytest

import kernel_cases as cases
import ludograph as lg
from ludograph.balance import provers as balance_provers
from ludograph.balance.networks import paths_of_cut
from ludograph.domination import provers as domination_provers
from ludograph.solver import Analyser
from ludograph.solver.generic import GenericProver
from ludograph.solver.kernel.machine import Machine, forget
from ludograph.solver.provers import prover_for


def winner(prover, position):
    *_, (low, high) = prover.bounds(position)
    assert low == high
    return position.game.players[low < 0]


def check_against_the_generic_solver(games):
    seen = Counter()
    for game in games:
        plain = GenericProver(game)
        for position in game.start, *map(game.start.after, game.start.moves):
            expected = winner(plain, position)
            assert lg.solve(position).winner == expected, (game.edges, game.options, position)
            seen[expected == game.players[0]] += 1
    assert min(seen[True], seen[False]) > 50


@pytest.fixture
def empty_table():
    """Otherwise an earlier answer would stand in for the path under test."""
    forget()


def test_the_wide_kernel_agrees_on_cells_either_side_of_a_word(monkeypatch):
    monkeypatch.setattr(domination_provers.MakerBreakerProver, "kernel", "wide_maker_breaker")
    rng = random.Random(7)

    def spread_out(game):
        place = dict(zip(game.start.free, rng.sample(range(128), 128), strict=False))
        needs = game.needed_cells(game.start).values()
        sets = [[place[cell] for cell in cells] for cells in needs]
        unused = dict.fromkeys(set(range(128)) - set(place.values()), "Breaker")
        return lg.MakerBreaker(nx.empty_graph(128), sets, game.start.turn, game.bias, preset=unused)

    check_against_the_generic_solver(spread_out(cases.maker_breaker(rng, 8)) for _ in range(40))


@pytest.mark.parametrize("search", ["patient", "budgeted"])
def test_the_searches_of_large_boards_agree_on_small_ones(search, monkeypatch, empty_table):
    def decide(self, ask, fields):
        if search == "patient":
            return ask(fields | {"patience": 5_000})
        return domination_provers._on_growing_budgets(ask, fields)

    monkeypatch.setattr(domination_provers.MakerBreakerProver, "decide", decide)
    monkeypatch.setattr(domination_provers, "MOST_BUDGET", 4)
    rng, makers = random.Random(8), (cases.domination, cases.closed_domination, cases.maker_breaker)
    check_against_the_generic_solver(make(rng, 8) for make in makers for _ in range(15))


def in_a_row(side, dimensions):
    cells = set(product(range(side), repeat=dimensions))
    steps = [step for step in product((-1, 0, 1), repeat=dimensions) if any(step)]
    lines = [
        [tuple(x + k * dx for x, dx in zip(cell, step, strict=True)) for k in range(side)]
        for cell in sorted(cells)
        for step in steps
    ]
    return lg.MakerBreaker(nx.empty_graph(sorted(cells)), filter(cells.issuperset, lines))


def test_tic_tac_toe():
    winners = [lg.solve(in_a_row(*shape)).winner for shape in [(3, 2), (4, 2), (5, 2), (3, 3)]]
    assert winners == ["Maker", "Breaker", "Breaker", "Maker"]


@pytest.mark.parametrize(("cells", "size"), [(13, 7), (13, 8), (15, 8), (15, 9)])
def test_thousands_of_sets_in_which_only_the_count_matters(cells, size):
    game = lg.MakerBreaker(nx.empty_graph(cells), combinations(range(cells), size))
    assert lg.solve(game).winner == ("Maker" if 2 * size - 1 <= cells else "Breaker")


@pytest.mark.parametrize(
    "graph",
    [nx.cycle_graph(128), nx.grid_2d_graph(8, 16), nx.random_regular_graph(3, 128, seed=0)],
)
def test_a_perfect_matching_wins_for_dominator(graph):
    assert 2 * len(nx.max_weight_matching(graph)) == len(graph)
    assert lg.solve(lg.MakerBreakerDomination(graph, "Staller")).winner == "Dominator"


def test_on_a_tree_staller_starts_and_wins_unless_it_has_a_perfect_matching():
    rng, seen = random.Random(9), Counter()
    for _ in range(20):
        tree = nx.empty_graph(128)
        for v in range(0, 128, 2):
            tree.add_edges_from([(v, v + 1), *[(v, rng.randrange(v or 1))] * bool(v)])
        if rng.random() < 0.5:
            tree.remove_edge(126, 127)
            tree.add_edge(127, rng.randrange(126))
        seen[matched := len(nx.max_weight_matching(tree)) == 64] += 1
        value = lg.solve(lg.MakerBreakerDomination(tree, "Staller"))
        assert value.winner == ("Dominator" if matched else "Staller")
    assert min(seen[True], seen[False]) > 3


def test_switching_agrees_when_cut_is_given_no_network(monkeypatch, empty_table):
    monkeypatch.setattr(balance_provers, "MOST_EDGES_EMBEDDED", 0)
    rng = random.Random(10)
    check_against_the_generic_solver(cases.switching(rng, 8) for _ in range(40))


def test_switching_does_not_depend_on_which_of_128_numbers_the_cells_have(empty_table):
    rng, seen = random.Random(13), Counter()
    for _ in range(30):
        game = cases.switching(rng, 20)
        vertices = [*game.vertices, *range(100, 100 + 128 - len(game.start.free))]
        padded = nx.empty_graph(rng.sample(vertices, len(vertices)))
        padded.add_edges_from(game.edges)
        larger = lg.VertexSwitching(padded, **game.options).start
        for move in game.start.moves[:6]:
            seen[expected := lg.solve(game.start.after(move)).winner] += 1
            assert lg.solve(larger.after(move)).winner == expected, (game.edges, game.options, move)
    assert min(seen["Short"], seen["Cut"]) > 30


@pytest.mark.parametrize("side", [11, 13])
def test_switching_agrees_late_in_a_game_on_a_large_board(side):
    """The cells of the first keep numbers up to 121, and those of the second are renumbered."""
    rng, game, contested = random.Random(side), lg.balance.hex_game(side), False
    for _ in range(20):
        # A move that would end the game is put off, so the cells left at last all matter.
        position = game.start
        while len(position.free) > 7:
            after = (position.after(move) for move in rng.sample(position.moves, 8))
            if not (running := next((child for child in after if not child.over), None)):
                break
            position = running
        analysis, plain = lg.analyse(position), GenericProver(game)
        expected = {move: winner(plain, position.after(move)) for move in position.moves}
        assert {move: value.winner for move, value in analysis.items()} == expected
        if contested := len(set(expected.values())) > 1:
            break
    assert contested and prover_for(game).nodes


@pytest.mark.parametrize(
    ("make", "size", "games"), [(cases.switching, 22, 250), (cases.closed_domination, 18, 100)]
)
def test_the_winner_still_wins_if_the_loser_is_given_all_outside_the_zone(
    make, size, games, monkeypatch
):
    """A false zone seldom changes an answer on a small board, so zones are checked themselves."""
    zones, advance = [], Machine.advance

    def watched(*arguments):
        progress, rest = advance(*arguments)
        zones.append(progress.zone[0] | progress.zone[1] << 64)
        return progress, rest

    monkeypatch.setattr(Machine, "advance", watched)
    rng, narrowed = random.Random(12), 0
    for _ in range(games):
        game = make(rng, size)
        switching = isinstance(game, lg.VertexSwitching)
        if game.start.over or (won := lg.solve(game).winner) == "Dominator":
            continue
        numbered = game.start.free if switching else game.vertices
        outside = {v: game.opponent(won) for i, v in enumerate(numbered) if not zones[-1] >> i & 1}
        options = game.options | {"preset": outside | dict(game.start.marks)}
        assert lg.solve(type(game)(game.graph, **options)).winner == won, (game.edges, options)
        narrowed += len(options["preset"]) > len(game.start.marks)
    assert narrowed > games / 4


def test_cut_joins_his_ends_just_when_he_parts_the_terminals():
    rng, seen = random.Random(11), Counter()
    for _ in range(150):
        game = cases.switching(rng)
        deleted = game.start.marks.of("Cut")
        if paths := paths_of_cut(game.graph, game.terminals, deleted):
            his = {v for v in game.start.free if rng.random() < 0.5}
            standing = game.graph.subgraph(set(game.vertices) - his - deleted)
            seen[parted := not nx.has_path(standing, *game.terminals)] += 1
            dual = nx.Graph(dict(paths.around)).subgraph(his | paths.given)
            assert nx.has_path(dual, *paths.ends) == parted
    assert min(seen[True], seen[False]) > 20


@pytest.mark.parametrize(
    ("side", "winning"),
    [(3, "c1 a2 b2 c2 a3"), (4, "d1 c2 b3 a4"), (5, "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5")],
)
def test_the_winning_first_moves_of_hex(side, winning):
    assert [move.vertex for move in lg.analyse(lg.balance.hex_game(side)).best] == winning.split()


def test_heins_puzzles_have_a_winner_whom_every_move_bears_out(shared):
    text = (shared / "truth" / "hex-puzzles.json").read_text()
    for puzzle in json.loads(text)["puzzles"]:
        start = lg.balance.hex_game(puzzle["size"], puzzle["black"], puzzle["white"]).start
        # As it is listed, puzzle 18 is lost before Black moves.
        expected = "Cut" if puzzle["puzzle"] == 18 else "Short"
        assert lg.solve(start).winner == expected, puzzle
        winners = (lg.solve(start.after(move)).winner for move in start.moves)
        assert ("Short" in winners) == (expected == "Short"), puzzle


def test_a_hint_on_a_full_size_board_pauses_and_claims_nothing():
    analyser = Analyser(lg.balance.hex_game(11, "a2", first="Cut"))
    assert len(list(islice(analyser.steps(), 10))) == 10
    assert prover_for(analyser.position.game).nodes
    assert not any(value.exact for value in [analyser.analysis.value, *analyser.analysis.values()])
