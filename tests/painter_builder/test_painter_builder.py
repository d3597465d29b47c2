import math
import random
import re
from fractions import Fraction

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph import painter_builder as pb
from ludograph.painter_builder.strategies import forest
from ludograph.painter_builder.strategies.painters import Painter
from ludograph.painter_builder.strategies.sheet import Sheet
from panel_driving import labelled, press, text

PAINTERS = pb.GreedyRandomPainter(), pb.PotentialPainter(), pb.UrgentPainter()
BUILDERS = pb.RandomBuilder(), pb.DoublingBuilder(), pb.ForestBuilder(), pb.BiasedBuilder()


class Awkward(Painter):
    """Mixes the ways to resist: clear raised vertices, break pairs, stall, and vary the colours."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.tastes = [self.dice.random() ** 3 for _ in range(4)]

    def options(self, sheet, spare):
        lonely = [v for v in sheet.seen if not sheet.around[v]]
        ends = [v for v in sheet.last or () if v in sheet.seen]
        (choices,) = self.dice.choices([[sheet.heaviest()], lonely, ends, []], self.tastes)
        vertex = self.dice.choice(choices or list(sheet.seen))
        colours = set(range(1, sheet.colours + 1)) - sheet.seen[vertex]
        yield lg.Advice(lg.Move(vertex=vertex, colour=self.dice.choice(sorted(colours))))


def played(match, seed=0):
    sheet = Sheet(range(match.n), match.colours)
    return sheet, list(match.moves(sheet, random.Random(seed)))


@pytest.mark.parametrize("builder", BUILDERS, ids=lambda each: each.name)
def test_the_simulator_obeys_the_rules(builder):
    for seed in range(60):
        rng = random.Random(seed)
        n, k, bias = rng.randint(1, 12), rng.randint(1, 6), rng.choice([1, 1, 2, 7])
        painter = rng.choice([*PAINTERS, Awkward(seed)])
        sheet, moves = played(pb.Match(n, k, painter, builder, bias), seed)
        end = lg.PainterBuilder(nx.empty_graph(n), k, {"Builder": bias}).start.after(*moves)
        assert end.winner == ("Builder" if sheet.stuck else "Painter")


@pytest.mark.parametrize("builder", BUILDERS, ids=lambda each: each.name)
def test_strategies_finish_games_on_any_board(builder):
    for seed in range(8):
        graph = nx.random_labeled_tree(7, seed=seed) if seed % 2 else nx.empty_graph(7)
        game = lg.PainterBuilder(graph, 3, {"Builder": 1 + seed % 3}, bipartite=seed > 3)
        sides = {"Builder": builder, "Painter": PAINTERS[seed % 3]}
        assert lg.simulate(game, sides, seed=seed).records[0].position.over


@pytest.mark.parametrize("k", range(2, 11))
def test_doubling_beats_the_printed_strategy_exactly_from_its_threshold(k):
    n, sides = 3 * 2 ** (k - 2) + 1, (pb.GreedyRandomPainter(), pb.DoublingBuilder())
    assert pb.Match(n, k, *sides).play(3, seed=k).wins == 0
    assert pb.Match(n - 1, k, *sides).play(3, seed=k).wins == 3


@pytest.mark.parametrize("kind", [pb.GreedyRandomPainter, pb.PotentialPainter])
def test_the_symmetry_key_changes_no_chance(kind):
    class Plain(kind):
        pass

    games = [pb.board(n, k) for n, k in [(3, 2), (4, 2), (5, 3)]]
    games += [pb.board(4, 3, bias=2), lg.PainterBuilder(nx.path_graph(4), 3)]
    for game in games:
        assert (
            lg.verify(game, "Painter", kind()).chance == lg.verify(game, "Painter", Plain()).chance
        )


def test_a_toss_can_decide_a_game():
    graph = nx.empty_graph("uvabc")
    graph.add_edge("u", "a")
    game = lg.PainterBuilder(graph, 3, first="Builder", preset={"a": 1, "b": 2, "c": 3})
    record = lg.Record(game, [lg.Move(edge=("u", "v"))])
    assert lg.verify(record, "Painter", pb.GreedyRandomPainter()).chance == 1
    graph.add_edge("u", "b")
    game = lg.PainterBuilder(graph, 3, first="Builder", preset=game.preset)
    record = lg.Record(game, record.moves)
    assert lg.verify(record, "Painter", pb.GreedyRandomPainter()).chance == Fraction(1, 2)


def test_the_potential_never_grows_and_is_drawn():
    painter = pb.PotentialPainter()
    sides = {"Painter": painter, "Builder": pb.RandomBuilder()}
    for record in lg.simulate(pb.board(16, 4), sides, games=10, seed=1).records:
        scenes = [painter.illustrate(p.game.scene(p), p, None) for p in record.positions[1::2]]
        totals = [sum(int(look.note or 0) for look in s.vertices.values()) for s in scenes]
        assert totals[0] == 15 and totals == sorted(totals, reverse=True)


def test_each_stage_of_the_forest_builder_keeps_its_promise(monkeypatch):
    stages, play = [], forest._Stage.play

    def watched(stage):
        raised = yield from play(stage)
        sheet, (size,) = stage.sheet, set(map(len, stage.pool.values()))
        assert len({sheet.components[v] for v in raised}) == len(raised)
        assert all(stage.pool[v] < sheet.seen[v] for v in raised)
        stages.append((len(stage.pool) - math.comb(sheet.colours, size), len(raised)))
        return raised

    monkeypatch.setattr(forest._Stage, "play", watched)
    for seed in range(60):
        _, moves = played(pb.Match(100 + 3 * seed, 6, Awkward(seed), pb.ForestBuilder()), seed)
        edges = [move.edge for move in moves if move.edge]
        assert nx.is_forest(nx.MultiGraph(edges))
    assert len(stages) > 60
    assert [(pool, raised) for pool, raised in stages if raised < pool // 27] == []


@pytest.mark.parametrize("k", [1, 2, 3])
def test_the_forest_builder_wins_just_past_his_bound(k):
    painters = [*PAINTERS, *map(Awkward, range(6 if k < 3 else 0))]
    assert not any(pb.Match(28**k + 1, k, p, pb.ForestBuilder()).play(1, 0).wins for p in painters)


def test_the_pools_labels_are_drawn_and_are_colours_that_it_sees():
    builder, game = pb.ForestBuilder(), pb.board(24, 4)
    sides, labels = {"Builder": builder, "Painter": Awkward(1)}, set()
    record = lg.simulate(game, sides, seed=0).records[0]
    for count, position in enumerate(record.positions):
        scene = builder.illustrate(game.scene(position), position, record.moves[:count])
        for vertex, look in scene.vertices.items():
            if look.note:
                labels.add(look.note)
                assert set(map(int, re.findall(r"\d", look.note))) <= game.seen(position)[vertex]
    assert "{}" in labels and len(labels) > 2


def test_the_biased_builder_keeps_his_guarantee():
    for seed in range(60):
        n, bias = 2 + seed, 2 + seed % 3
        k = pb.biased_guarantee(n, bias)
        assert not pb.Match(n, k, Awkward(seed), pb.BiasedBuilder(), bias).play().wins


def test_ten_thousand_vertices():
    assert pb.Match(10_000, 14, pb.PotentialPainter(), pb.ForestBuilder()).play(1, 0).wins == 1


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="Painter"):
        pb.Match(5, 2, lg.RandomMoves(), pb.RandomBuilder())
    with pytest.raises(ValueError, match="limit"):
        pb.Match(10**9, 2, PAINTERS[0], BUILDERS[0])
    with pytest.raises(ValueError, match="Painter's side"):
        lg.verify(pb.board(3, 2), "Builder", PAINTERS[0])


def test_the_panel_reports_the_seeded_match_and_forgets_it_on_a_change():
    panel = lw.matches(n=50, colours=4, seed=3)
    labelled(panel, "Games").value = 20
    press(panel, "Run")
    expected = pb.Match(50, 4, PAINTERS[0], BUILDERS[0]).play(20, seed=3)
    assert panel.tally == expected and str(expected) in text(panel)
    assert labelled(panel, "Played").value == 20
    labelled(panel, "Colours").value = 5
    assert "Press Run" in text(panel)
