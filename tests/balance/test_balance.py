import random
from itertools import combinations

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph import balance
from ludograph.balance.claims import evidence
from panel_driving import click, labelled, press, text


def by_brute_force(graph):
    found = set()
    for blue in combinations(graph.edges, graph.number_of_edges() // 2):
        leads = [2 * sum(v in edge for edge in blue) - degree for v, degree in graph.degree]
        found.add(abs(sum((lead > 0) - (lead < 0) for lead in leads)))
    return found


def test_index_sets_agree_with_brute_force():
    graphs = [nx.gnm_random_graph(9, 12, seed) for seed in range(20)]
    for graph in [nx.Graph(), *graphs, *evidence.small_graphs(6, connected=False)]:
        witnesses = balance.index_witnesses(graph)
        assert set(witnesses) == by_brute_force(graph), graph.edges
        assert all(w.friendly and w.index == index for index, w in witnesses.items())


def test_witnesses_on_larger_graphs():
    graphs = [family() for family in balance.GRAPHS.values()]
    graphs += [nx.complete_graph(9), nx.wheel_graph(30), nx.complete_bipartite_graph(5, 6)]
    for graph in [*graphs, nx.dodecahedral_graph(), nx.grid_2d_graph(4, 5)]:
        witnesses = balance.index_witnesses(graph)
        assert witnesses and all(w.friendly and w.index == i for i, w in witnesses.items())


def test_index_sets_refuse_what_they_cannot_do():
    for graph, cause in [
        (nx.path_graph(1000), "limit"),
        (nx.gnm_random_graph(30, 120, 1), "too large"),
        (nx.DiGraph([(0, 1)]), "directed"),
    ]:
        with pytest.raises(ValueError, match=cause):
            balance.index_set(graph)


def test_values_of_the_game():
    graphs = [*map(nx.complete_graph, range(2, 7)), nx.petersen_graph()]
    assert [lg.solve(lg.EdgeBalance(graph)).score for graph in graphs] == [2, 1, 0, 0, 0, 2]
    finding = evidence.first_player_never_loses(7)
    assert finding.cases == 995 and "are 0, 1, 2." in finding.summary


def test_both_players_meet_the_condition_in_66_endings_on_k5():
    graph, both = nx.complete_graph(5), 0
    for blue in combinations(graph.edges, 5):
        owners = {edge: "Blue" if edge in blue else "Red" for edge in graph.edges}
        game = lg.TerminalBalance(graph, (0, 1), preset=owners)
        both += all(game.winning_path(game.start, player) for player in game.players)
    assert both == 66


def test_the_favoured_strategy_wins_on_larger_graphs():
    sides, seen = {"Short": balance.ShortStrategy(), "Cut": balance.CutStrategy()}, set()
    for seed in range(60):
        graph = nx.gnm_random_graph(12, 17 + seed % 8, seed)
        favours = balance.switching_class(graph, (0, 1)).favours
        first = random.Random(seed).choice(["Short", "Cut"])
        winner = first if favours == "first" else favours
        for playing in sides, {winner: sides[winner]}:
            game = lg.ShannonSwitching(graph, (0, 1), first)
            assert lg.simulate(game, playing, seed=seed).wins[winner] == 1
        seen.add(favours)
    assert seen == {"Short", "Cut", "first"}


def test_the_drawn_trees_span_after_every_repair():
    game, short = lg.ShannonSwitching(nx.wheel_graph(9), (1, 5), "Cut"), balance.ShortStrategy()
    for record in lg.simulate(game, {"Short": short}, games=10, seed=0).records:
        memory = short.begin(game.start)
        for position, move in zip(record.positions, record.moves, strict=False):
            if position.turn == "Cut":
                looks = short.illustrate(game.scene(position), position, memory).edges
                for tree in "12":
                    drawn = nx.Graph([e for e in looks if looks[e].symbol in (tree, "S")])
                    assert len(drawn) == 9 and nx.is_connected(drawn)
            memory = short.remember(memory, position, move)


def test_lehmans_strategy_connects_and_loses_the_terminal_game():
    end = lg.claims["balance/trees-do-not-win"].check().witness.position
    assert end.winner == "Red"
    assert nx.has_path(nx.Graph(list(end.marks.of("Blue"))), *end.game.terminals)


@pytest.mark.parametrize("n", [2, 3, 7])
def test_the_first_player_wins_bridg_it(n):
    assert balance.switching_class(balance.graphs.bridg_it(n), ("s", "t")).favours == "first"


def test_flipping_edges():
    panel = lw.flip_edges(lg.graphs["complete"](4))
    for edge in "ab", "ac":
        click(panel.picture, tuple(edge))
    assert "✓" not in text(panel)
    click(panel.picture, ("b", "c"))
    assert "✓ Edge-friendly, with index 2" in text(panel)
    labelled(panel, "Target index").value = 1
    press(panel, "Show a solution")
    assert "The index set is {0, 2}" in text(panel)
    labelled(panel, "Target index").value = 0
    press(panel, "Show a solution")
    assert panel.labelling.friendly and panel.labelling.index == 0
