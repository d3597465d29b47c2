import pickle

import networkx as nx
import pytest

import ludograph as lg
from ludograph import Move
from random_games import NAMES, random_game, random_record

PATH = nx.path_graph("abcd")


@pytest.mark.parametrize("name", NAMES)
def test_every_game_conforms(name):
    for seed in range(6):
        assert lg.check_rules(random_game(name, seed), games=4, seed=seed) == []


@pytest.mark.parametrize("name", NAMES)
def test_preset_marks_give_the_same_game_as_playing_them(name):
    for seed in range(6):
        for position in random_record(name, seed).positions:
            again = lg.Record.from_json(lg.Record.reaching(position).to_json()).position
            assert dict(again.marks) == dict(position.marks)
            assert (again.turn, again.left) == (position.turn, position.left)
            assert set(again.moves) == set(position.moves)
            assert lg.solve(again) == lg.solve(position)


@pytest.mark.parametrize("name", NAMES)
def test_positions_travel_between_processes(name):
    position = random_record(name, 1).positions[-1]
    lg.solve(position.game)
    copy = pickle.loads(pickle.dumps(position))
    assert copy == position and hash(copy) == hash(position)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(edge=("c", "b"), colour=2), "edge cb already touches colour 2 at b"),
        (Move(edge=("b", "a"), colour=1), "edge ba is already colour 2"),
        (Move(edge=("a", "c"), colour=1), "no edge ac"),
        (Move(edge=("a", "z"), colour=1), "no vertex 'z'"),
        (Move(edge=("c", "d"), colour=4), "the colours are 1 to 3"),
        (Move(edge=("c", "d")), "needs a colour"),
        (Move(vertex="a", colour=1), "played on edges"),
        (lg.SKIP, "only Alice may skip"),
        (("c", "d"), "not a Move"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    position = lg.EdgeColouring(PATH, 3, skipper="Alice").start.after(Move(None, ("a", "b"), 2))
    with pytest.raises(lg.IllegalMove, match=reason):
        position.after(move)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: lg.EdgeColouring(nx.DiGraph([(1, 2)]), 2), "directed"),
        (lambda: lg.EdgeColouring(nx.MultiGraph([(1, 2)]), 2), "multigraph"),
        (lambda: lg.EdgeColouring(nx.Graph([(1, 1)]), 2), "loop at vertex 1"),
        (lambda: lg.EdgeColouring(PATH, 2.5), "colours must be a whole number"),
        (lambda: lg.EdgeColouring(PATH, 10**9), "limit"),
        (lambda: lg.EdgeColouring(PATH, 2, first="Carol"), "first must be"),
        (lambda: lg.EdgeColouring(PATH, 2, max_skips=1), "needs a skipper"),
        (lambda: lg.VertexColouring(PATH, 2, preset={"a": 1, "b": 1}), "touches colour 1"),
        (lambda: lg.TotalDomination(PATH, bias={"Staller": 0}), "at least 1"),
        (lambda: lg.TotalDomination(PATH, targets=["z"]), "not a vertex"),
        (lambda: lg.TotalDomination(PATH, preset={"a": "Alice"}), "owner"),
        (lambda: lg.PainterBuilder(nx.cycle_graph(3), 3, bipartite=True), "odd cycle"),
        (lambda: lg.ShannonSwitching(PATH, ("a", "a")), "two different"),
        (lambda: lg.TerminalBalance(nx.complete_graph(12), (0, 1)), "limit"),
    ],
)
def test_bad_options_name_the_cause(build, cause):
    with pytest.raises(ValueError, match=cause):
        build()


def test_a_game_keeps_its_own_copy_of_the_graph():
    graph = nx.path_graph(3)
    game = lg.EdgeBalance(graph)
    graph.add_edge(0, 2)
    assert len(game.start.moves) == 2


def test_a_tuple_vertex_is_not_taken_for_its_mirror_image():
    position = lg.TotalDomination(nx.grid_2d_graph(2, 2)).start.after(Move(vertex=(0, 1)))
    assert (0, 1) in position.marks and (1, 0) not in position.marks


def test_builder_skips_when_he_has_no_edge_and_only_then():
    painted = Move(vertex=0, colour=1)
    assert lg.PainterBuilder(nx.path_graph(2), 2).start.after(painted).moves == (lg.SKIP,)
    assert not lg.PainterBuilder(nx.empty_graph(2), 2).start.after(painted).allows(lg.SKIP)


def test_an_isolated_vertex_wins_for_staller_at_once():
    assert lg.TotalDomination(nx.empty_graph(1)).start.winner == "Staller"


class FirstColourWins(lg.VertexColouring):
    def score(self, position):
        return None if not position.marks else 1 if 2 in position.marks.values() else -1


class NoLeaves(lg.VertexColouring):
    def why_illegal(self, position, move):
        return "no leaves" if move.vertex in "ad" else super().why_illegal(position, move)


class LowestColour(lg.VertexColouring):
    def moves(self, position):
        colours = set(range(1, self.colours + 1))
        return [Move(v, None, min(colours - seen)) for v, seen in self.seen(position)]


def test_a_subclass_does_not_inherit_the_symmetry_of_colours():
    assert {move.colour for move in lg.analyse(FirstColourWins(PATH, 2)).best} == {2}


def test_a_subclass_may_change_either_moves_or_why_illegal():
    assert {move.vertex for move in NoLeaves(PATH, 2).start.moves} == {"b", "c"}
    assert not LowestColour(PATH, 3).start.allows(Move(vertex="a", colour=2))
    assert lg.check_rules(LowestColour(PATH, 3)) == []


@pytest.mark.parametrize(
    ("members", "finding"),
    [
        ({"score": lambda self, p: None}, "has no move"),
        ({"score": lambda self, p: None if p.free else 5}, "outside score_range"),
        ({"score": lambda self, p: None if p.free else True}, "whole number"),
        ({"score": lambda self, p: 1 / 0}, "ZeroDivisionError"),
        ({"score": lambda self, p: None, "moves": lambda self, p: [lg.SKIP]}, "for ever"),
        ({"score": lambda self, p: None, "moves": lambda self, p: [Move("a")]}, "is refused"),
        ({"score": lambda self, p: None, "moves": lambda self, p: ["a"]}, "Move objects"),
    ],
)
def test_check_rules_finds_what_is_wrong(members, finding):
    assert finding in " ".join(lg.check_rules(type("Faulty", (lg.Game,), members)(PATH)))
