import networkx as nx
import pytest

import ludograph as lg
from ludograph.core import registry
from ludograph.core.symmetry import Shapes


def game_with(**members):
    members.setdefault("score", lambda self, position: None if position.free else 1)
    return type("Mine", (lg.Game,), members)(nx.path_graph(3))


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"plays_on": "vertex"}, "Mine: plays_on must be 'vertices', .* not 'vertex'"),
        ({"plays_on": "Edges"}, "plays_on must be"),
        ({"plays_on": ("edges",)}, "plays_on must be"),
        ({"players": "AB"}, "players must be two different names"),
        ({"players": ("A", "A")}, "players must be"),
        ({"players": ("A", "B", "C")}, "players must be"),
        ({"players": {"A", "B"}}, "players must be"),
        ({"players": (1, 2)}, "players must be"),
        ({"colours": "3"}, "colours must be a whole number"),
        ({"scored": "no"}, "scored must be True or False"),
        ({"can_tie": "False"}, "can_tie must be"),
        ({"respects_symmetry": "no"}, "respects_symmetry must be"),
        ({"score_range": (3, -3)}, "score_range must be"),
        ({"score_range": lambda self: (-3, 3)}, "needs @property.*not a method"),
        ({"option_types": {"reach": int}}, "option_types must be"),
        ({"option_types": {"reach": lg.CountOption()}}, "'reach', which is not a keyword"),
        ({"play_on": "edges"}, "play_on has no effect; did you mean plays_on"),
        ({"PLAYERS": ("A", "B")}, "did you mean players"),
        ({"colors": 3}, "did you mean colours"),
        ({"move": lambda self, position: []}, "did you mean moves"),
        ({"first": "Second"}, "first has no effect in the class"),
        ({"bias": {"Second": 2}}, "bias has no effect"),
    ],
)
def test_a_slip_is_refused_by_name(members, words):
    with pytest.raises(ValueError, match=words):
        game_with(**members)


@pytest.mark.parametrize(
    "members",
    [
        {"players": ["A", "B"], "scored": 1, "score_range": (-3, 3)},
        {"score_range": property(lambda self: (-1, len(self.vertices)))},
        {"colour": "red", "scores": lambda self: []},
        {"colors": 3, "score": lambda self, p: None if len(p.marks) < self.colors else 1},
        {"move": lambda self, v: lg.Move(v), "moves": lambda self, p: map(self.move, p.free)},
        {"move": lambda self, vertex: lg.Move(vertex)},
    ],
)
def test_what_works_is_not_refused(members):
    assert lg.solve(game_with(**members)).score == 1


def test_a_subclass_inherits_neither_title_nor_symmetry(monkeypatch):
    class Changed(lg.TotalDomination):
        pass

    class Declared(lg.TotalDomination):
        respects_symmetry = True

    monkeypatch.setitem(registry.games, "my-game", Changed)
    assert registry.title_of("my-game") == "My game"
    assert len(Shapes().cases(Changed(nx.cycle_graph(5)).start)) == 5
    assert len(Shapes().cases(Declared(nx.cycle_graph(5)).start)) == 1
    assert len(Shapes().cases(Declared(nx.cycle_graph(5), targets=[0]).start)) == 3


def test_undeclared_options_get_a_type_from_their_name_or_default():
    class Old(lg.Game):
        def __init__(self, graph, terminals, goal=2, strict=False, name="x"):
            pass

    typed = Old.typed_options()
    assert list(typed) == ["terminals", "goal", "strict"]
    assert list(map(type, typed.values())) == [lg.VerticesOption, lg.CountOption, lg.FlagOption]


def test_a_slip_in_the_constructor_is_refused_before_play():
    class Late(lg.Game):
        def __init__(self, graph):
            super().__init__(graph)
            self.plays_on = "vertex"

    with pytest.raises(ValueError, match="Late: plays_on must be"):
        lg.solve(Late(nx.path_graph(3)))
