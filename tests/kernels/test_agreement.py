"""Every shortcut must give the answers of the solver that takes none."""

import json
import random
from collections import Counter
from contextlib import suppress

import networkx as nx
import pytest

import kernel_cases as cases
import ludograph as lg
from ludograph.solver.generic import GenericProver
from ludograph.solver.provers import prover_for


def score(prover, position):
    history = list(prover.bounds(position))
    low, high = history[-1]
    assert low == high
    assert all(least <= low <= most for least, most in history)
    return low


@pytest.mark.parametrize(
    ("make", "games"),
    [
        (cases.colouring, 150),
        (cases.domination, 120),
        (cases.closed_domination, 40),
        (cases.maker_breaker, 50),
        (cases.switching, 60),
        (cases.painter_builder, 60),
        (cases.balance, 50),
        (cases.terminal, 40),
        (cases.shannon, 50),
    ],
)
def test_every_move_from_mid_game_has_the_generic_value(make, games):
    rng, seen = random.Random(1), Counter()
    for _ in range(games):
        game = make(rng)
        position, plain = cases.wander(rng, game.start, rng.randint(0, 3)), GenericProver(game)
        analysis, shown = lg.analyse(position), (list(game.edges), game.options, position)
        assert not isinstance(prover_for(game), GenericProver)
        assert analysis.value.score == score(plain, position), shown
        for move in position.moves:
            child = position.after(move)
            expected = score(plain, child)
            assert analysis[move].score == expected, (move, shown)
            assert score(prover_for(game), child) == expected, (move, shown)
            seen[expected > 0] += 1
    assert min(seen[True], seen[False]) > games


def test_the_reference_positions_agree(shared):
    for line in (shared / "truth" / "positions.jsonl").read_text().splitlines():
        expect, position = json.loads(line)["expect"], lg.Record.from_json(line).position
        analysis = lg.analyse(position)
        assert analysis.value.winner == expect["winner"], line
        assert analysis.value.score == expect.get("score", analysis.value.score), line
        best = {
            lg.Record.from_json(
                json.dumps({**(row := json.loads(line)), "moves": [*row["moves"], move]})
            ).position
            for move in expect["best"]
        }
        assert {position.after(move) for move in analysis.best} == best, line


@pytest.mark.parametrize(
    ("make", "size"),
    [
        (cases.colouring, 12),
        (cases.domination, 18),
        (cases.switching, 20),
        (cases.painter_builder, 8),
        (cases.balance, 14),
        (cases.terminal, 13),
    ],
)
def test_beyond_the_generic_solver_each_value_is_the_best_of_its_moves(make, size):
    """Some shortcuts need room to apply. An unsound one breaks this somewhere along a game."""
    rng, contested = random.Random(2), 0
    for _ in range(60):
        position = make(rng, size).start
        prover = prover_for(position.game)
        while not position.over:
            value = score(prover, position)
            after = {move: score(prover, position.after(move)) for move in position.moves}
            choose = max if position.turn == position.game.players[0] else min
            assert value == choose(after.values()), (position.game.edges, position)
            contested += len(set(after.values())) > 1
            # A mistake, where there is one to make, keeps the game close.
            mistakes = [move for move in after if after[move] != value]
            position = position.after(rng.choice(mistakes or position.moves))
    assert contested > 40


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({"colours": 2}, 4),
        ({"colours": 3}, 9),
        ({"colours": 3, "bipartite": True}, 11),
        ({"colours": 4, "bias": {"Builder": 2}}, 7),
        ({"colours": 5, "bias": {"Builder": 2}}, 10),
        ({"colours": 5, "bias": {"Builder": 3}}, 8),
    ],
)
def test_the_least_board_on_which_builder_wins(options, least):
    winners = [
        lg.solve(lg.PainterBuilder(nx.empty_graph(n), **options)).winner
        for n in range(1, least + 1)
    ]
    assert winners == ["Painter"] * (least - 1) + ["Builder"]


@pytest.mark.parametrize("bipartite", [False, True])
def test_four_colours_are_enough_for_34_vertices(bipartite):
    game = lg.PainterBuilder(nx.empty_graph(34), 4, bipartite=bipartite)
    assert lg.solve(game).winner == "Painter"


def test_the_number_of_skips_left_counts():
    rng, matters = random.Random(4), 0
    for _ in range(400):
        G, first = cases.graph(rng, 7, rng.randint(4, 11)), rng.choice(["Alice", "Bob"])
        colours, skipper = rng.choice([2, 3]), rng.choice(["Alice", "Bob"])
        games = [lg.VertexColouring(G, colours, first, skipper, skips) for skips in (1, 2, None)]
        scores = [score(prover_for(game), game.start) for game in games]
        if len(set(scores)) > 1:
            matters += 1
            assert scores == [score(GenericProver(game), game.start) for game in games], G.edges
    assert matters


def test_late_painter_builder_positions_on_six_vertices():
    rng, seen = random.Random(5), Counter()
    for _ in range(120):
        bias, bipartite = {"Builder": rng.choice([1, 1, 2])}, rng.random() < 0.7
        game = lg.PainterBuilder(nx.empty_graph(6), rng.choice([2, 3, 3]), bias, bipartite)
        position = cases.wander(rng, game.start, rng.randint(4, 8))
        seen[expected := score(GenericProver(game), position)] += 1
        assert score(prover_for(game), position) == expected, (game.options, position)
    assert min(seen[1], seen[-1]) > 10


# Rare endings that turn on sides and spare edges, found by planting faults in the kernel.
DELICATE = [2195, 2891, 5132, 9461, 10117, 14273, 18175, 22368]


def test_painter_builder_endings_and_the_same_with_one_more_edge():
    seen = Counter()
    for seed in DELICATE:
        game = cases.painter_builder_ending(random.Random(seed))
        for edge in [None, *nx.non_edges(game.graph)]:
            graph = nx.Graph([*game.edges, *[edge] * bool(edge)])
            graph.add_nodes_from(game.vertices)
            with suppress(ValueError):  # the edge may be illegal
                variant = lg.PainterBuilder(graph, **game.options)
                seen[expected := score(GenericProver(variant), variant.start)] += 1
                assert score(prover_for(variant), variant.start) == expected, (seed, edge)
    assert min(seen[1], seen[-1]) > 10
