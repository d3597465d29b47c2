import random

import networkx as nx
import pytest

import ludograph as lg
from ludograph import domination as dom
from ludograph.domination import graphs
from ludograph.domination.claims.evidence import planned
from ludograph.domination.strategies.attacks import ATTACKS
from ludograph.domination.strategies.plans import support
from ludograph.domination.strategies.unit_attacks import forks, routes, twins_with_a_chain, units_of
from ludograph.domination.theory.cubic_structure import unit_graphs
from ludograph.domination.theory.threats import Holdings


def moves(names):
    return [lg.Move(vertex=name) for name in names.split()]


def inflated(seed, corners, diamonds):
    """Triangles joined at random, often by two edges, with diamonds on some of the joins."""
    dice = random.Random(seed)
    while True:
        graph = nx.disjoint_union_all([nx.cycle_graph(3)] * (corners // 3))
        ends = dice.sample(range(corners), corners)
        joins = list(zip(ends[::2], ends[1::2], strict=True))
        for _ in range(diamonds):
            u, v = joins.pop(dice.randrange(len(joins)))
            a, b, c, d = range(len(graph), len(graph) + 4)
            graph.add_edges_from([(a, b), (b, c), (c, d), (d, a), (b, d)])
            joins += [(u, a), (c, v)]
        graph.add_edges_from(joins)
        if all(u // 3 != v // 3 or u >= corners for u, v in joins) and nx.is_connected(graph):
            return graph


def after_each_first_move(graph):
    game = lg.TotalDomination(graph)
    return [(game.graph, Holdings.of(game.start).losing(v)) for v in graph]


@pytest.mark.parametrize(("proof", "diamonds"), [("theorem-1.2", 0), ("theorem-1.3", 2)])
def test_staller_has_a_plan_beyond_the_listed_graphs(proof, diamonds):
    for seed in range(40):
        assert planned([inflated(seed, 24, diamonds)], proof).holds, seed


def test_the_lemmas_of_lesson_10_win_wherever_their_hypotheses_hold():
    seen = set()
    for graph in (graph for n in range(8, 21, 2) for graph in unit_graphs(n)):
        for host, held in after_each_first_move(graph):
            if not ATTACKS["lemma-2.2"](host, held):
                for lemma in (forks, routes, twins_with_a_chain):
                    for plan in lemma(units_of(host), held):
                        assert support(held, plan), (graph.name, plan.source)
                        seen.add(lemma)
    assert len(seen) == 3


def test_theorem_1_3_needs_a_search_on_just_the_smallest_omega():
    listed = [graph for n in range(8, 23, 2) for graph in unit_graphs(n)]
    larger = [inflated(seed, corners, 4) for seed in range(8) for corners in (6, 12, 18)]
    searched = {
        graph
        for graph in listed + larger
        for host, held in after_each_first_move(graph)
        if units_of(host).triangles
        and (plan := ATTACKS["theorem-1.3"](host, held))
        and plan.source == "Local search"
    }
    assert [nx.is_isomorphic(graph, graphs.omega(1)) for graph in searched] == [True]


@pytest.mark.parametrize(
    "graph", [graphs.heawood(), *(graphs.generalised_petersen(n, 2) for n in range(6, 10))], ids=str
)
def test_staller_follows_a_proof_and_does_not_search(graph):
    start, strategy = lg.TotalDomination(graph).start, dom.StallerStrategy()
    reasons = {strategy.advise(start.after(move), None).reason for move in start.moves}
    assert all(reason.startswith(("Theorem 1.5", "Heawood")) for reason in reasons)


def test_a_search_says_that_it_is_one():
    start = lg.TotalDomination(nx.petersen_graph(), "Staller").start
    assert "local search" in dom.StallerStrategy().advise(start, None).reason


@pytest.mark.parametrize(
    ("graph", "proof", "first_move"),
    [
        (graphs.triangle_ring(17), "theorem-1.2", "a1"),
        (graphs.mixed_ring(10, 10), "theorem-1.3", "a1"),
        (graphs.generalised_petersen(50, 2), "theorem-1.5", "v0"),
        (graphs.claw_ring(25), "claws", "x1"),
        (graphs.omega(23), "lemma-2.7", "a2"),
    ],
    ids=["triangles", "mixture", "petersen", "claws", "omega"],
)
def test_a_hundred_vertices_against_every_reply_to_one_first_move(graph, proof, first_move):
    assert len(graph) >= 100
    opened = lg.Record(lg.TotalDomination(graph), moves(first_move))
    assert lg.verify(opened, "Staller", dom.StallerStrategy(proof))


@pytest.mark.parametrize(
    ("graph", "proof"),
    [
        (graphs.mixed_ring(1, 1), "theorem-1.3"),
        (graphs.mixed_ring(1, 2), "theorem-1.3"),
        (graphs.mixed_ring(2, 1), "theorem-1.3"),
        (graphs.heawood(), None),
        (nx.petersen_graph(), None),
    ],
)
@pytest.mark.parametrize("first", lg.TotalDomination.players)
def test_staller_wins_against_every_reply(graph, proof, first):
    assert lg.verify(lg.TotalDomination(graph, first), "Staller", dom.StallerStrategy(proof))


@pytest.mark.parametrize(
    ("graph", "player", "first"),
    [
        (graphs.triangle_ring(17), "Staller", "Dominator"),
        (graphs.mixed_ring(10, 10), "Staller", "Dominator"),
        (graphs.generalised_petersen(50, 2), "Staller", "Dominator"),
        (graphs.claw_ring(25), "Staller", "Dominator"),
        (graphs.omega(23), "Staller", "Staller"),
        (graphs.omega(23), "Dominator", "Dominator"),
        (graphs.necklace(25), "Dominator", "Staller"),
        (graphs.band(51), "Dominator", "Staller"),
        (graphs.generalised_petersen(51, 1), "Dominator", "Staller"),
    ],
)
def test_a_hundred_vertices_against_a_greedy_opponent(graph, player, first):
    strategy = dom.StallerStrategy() if player == "Staller" else dom.DominatorStrategy(graph)
    game, dice = lg.TotalDomination(graph, first), random.Random(0)
    position, memory = game.start, strategy.begin(game.start)
    while not position.over:
        if position.turn == player:
            advice = strategy.advise(position, memory)
            assert advice.reason and "no case" not in advice.reason
            move = advice.move
        else:
            sign = game.sign(position.turn)
            options = dice.sample(position.moves, len(position.moves))
            move = max(options, key=lambda m: sign * game.estimate(position.after(m)))
        position, memory = position.after(move), strategy.remember(memory, position, move)
    assert position.winner == player


def test_the_printed_cases_on_tau_miss_exactly_r1_and_r2():
    opened = lg.Record(dom.piece_game(graphs.tau()), moves("u"))
    for proof, holes in (("tau-as-printed", {"r1", "r2"}), ("theorem-1.5", set())):
        strategy = dom.StallerStrategy(proof)
        lost = [
            m for m in opened.position.moves if not lg.verify(opened.after(m), "Staller", strategy)
        ]
        assert {move.vertex for move in lost} == holes


def test_the_printed_band_strategy_loses():
    for m in (3, 4, 5, 6, 7):
        game = lg.TotalDomination(graphs.band(m), "Staller")
        assert bool(lg.verify(game, "Dominator", dom.PrintedBandStrategy(m))) == (m < 5)
    position = game.start
    for move in moves("u4 v2 v4"):
        position = position.after(move)
        position = position.after(dom.PrintedBandStrategy(7).advise(position, move.vertex).move)
    assert position.after(*moves("v3")).winner == "Staller"


def test_strategies_lose_where_they_should():
    necklace, eta = graphs.necklace(2), graphs.eta()
    game = lg.TotalDomination(necklace, "Staller")
    assert not lg.verify(game, "Staller", dom.StallerStrategy())
    assert not lg.verify(game, "Dominator", dom.DominatorStrategy(necklace, [("a1", "a2")]))
    assert not lg.verify(
        lg.TotalDomination(eta, "Staller"), "Dominator", dom.DominatorStrategy(eta)
    )


def test_the_shortcut_in_verifying_changes_no_verdict():
    class Plain(dom.DominatorStrategy):
        pass

    dice, verdicts = random.Random(3), set()
    for graph in list(dom.cubic_graphs(8)) * 4:
        order = dice.sample(list(graph), 8)
        pairs = list(zip(order[::2], order[1::2], strict=True))
        game = lg.TotalDomination(graph, dice.choice(lg.TotalDomination.players))
        quick = bool(lg.verify(game, "Dominator", dom.DominatorStrategy(graph, pairs)))
        assert quick == bool(lg.verify(game, "Dominator", Plain(graph, pairs)))
        verdicts.add(quick)
    assert verdicts == {True, False}


def test_bad_arguments():
    with pytest.raises(ValueError, match="proof must be"):
        dom.StallerStrategy("lemma-9")
    with pytest.raises(ValueError, match="no pairing"):
        dom.DominatorStrategy(graphs.heawood())
    with pytest.raises(ValueError, match="exactly once"):
        dom.PartitionStrategy(nx.cycle_graph(4), [[0, 1], [1, 2, 3]])
    with pytest.raises(ValueError, match="another graph"):
        dom.DominatorStrategy(graphs.band(4)).begin(lg.TotalDomination(graphs.band(5)).start)
    with pytest.raises(ValueError, match="total domination"):
        dom.traps(lg.VertexColouring(nx.path_graph(2), colours=2))


def test_each_kind_of_trap():
    def kinds(played):
        position = dom.piece_game(graphs.g4()).start.after(*moves(played))
        return [(trap.kind, set(trap.answers)) for trap in dom.traps(position)]

    assert kinds("") == kinds("y1 y3") == []
    assert kinds("y1") == [("diamond trap", {"y2", "y3", "y4"})]
    assert kinds("y1 z2 y3")[0] == ("double trap", set())
    assert kinds("y1 y3 u1") == [("trap", {"u3"})]
    assert kinds("y1 y3 u1 u3 z1")[0] == ("vertex-diamond trap", set())


def test_the_overlay_speaks_to_the_player_to_move():
    start = dom.piece_game(graphs.g4()).start
    assert "Dominator must claim u3" in dom.trap_scene(start.after(*moves("y1 y3 u1"))).caption
    assert "Staller can claim u3" in dom.trap_scene(start.after(*moves("y1 y3 u1 z2"))).caption
    assert "Staller's y3" in dom.trap_scene(start.after(*moves("y1 z2"))).caption


def test_the_solver_agrees_with_every_trap():
    dice, seen = random.Random(0), set()
    for graph in list(unit_graphs(14)) * 40:
        position = lg.TotalDomination(graph, "Staller").start
        for _ in range(dice.choice((1, 3, 5))):
            position = position.after(dice.choice(position.moves))
        for trap in dom.traps(position):
            seen.add(trap.kind)
            assert dom.trap_scene(position).caption
            if lg.solve(position).winner == "Dominator":
                assert {move.vertex for move in lg.analyse(position).best} <= set(trap.answers)
    assert len(seen) == 4
