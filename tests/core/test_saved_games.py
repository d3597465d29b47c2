import json

import networkx as nx
import pytest

import ludograph as lg
from ludograph.core import registry
from ludograph.core.text import decode
from ludograph.records.files import parse_records
from random_games import NAMES, random_record

VERSION_1 = {
    "ludograph": 1,
    "game": "edge-colouring",
    "vertices": ["a", "b", "c", [0, 1]],
    "edges": [["a", "b"], ["b", "c"], ["c", [0, 1]]],
    "options": {"colours": 3, "skipper": "Bob", "preset": [{"edge": [[0, 1], "c"], "colour": 3}]},
    "moves": [{"edge": ["a", "b"], "colour": 1}, "skip"],
    "layout": [[0, 0], [1, 0], [2, 0], [2, 1]],
    "title": "A path",
    "edge_labels": ["e", "", "f"],
    "a later key": True,
}


@pytest.mark.parametrize("name", NAMES)
def test_round_trip(name):
    for seed in range(8):
        record = random_record(name, seed)
        loaded = lg.Record.from_json(record.to_json())
        assert loaded == record and loaded.position == record.position


def test_version_1_opens_whole():
    record = lg.Record.from_json(lg.Record.from_json(json.dumps(VERSION_1)).to_json())
    assert dict(record.position.marks) == {("a", "b"): 1, ("c", (0, 1)): 3}
    assert record.position.turn == "Alice"
    graph = record.game.graph
    assert (graph.name, graph.nodes[0, 1]["pos"]) == ("A path", (2, 1))
    assert graph.edges["a", "b"]["label"] == "e"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ludograph": 2}, "install a newer one"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"options": {"colours": 2, "colors": 2}}, "no option 'colors'"),
        ({"options": {}}, "needs the option 'colours'"),
        ({"moves": ["skip"]}, "move 1 is illegal: only Bob may skip"),
        ({"moves": [{"edge": ["a", "b"], "color": 1}]}, "is not a move"),
        ({"moves": [{"edge": ["a", "b"], "colour": True}]}, "whole number"),
        ({"edges": [["a", "z"]]}, "'z', not in"),
        ({"vertices": ["a", "a"]}, "listed twice"),
        ({"vertices": None}, 'a list called "vertices"'),
        ({"layout": [[0, 0]]}, "layout"),
    ],
)
def test_a_bad_file_names_the_cause(change, cause):
    with pytest.raises(lg.RecordError, match=cause):
        lg.Record.from_json(json.dumps({**VERSION_1, **change}))


@pytest.mark.parametrize("name", NAMES)
def test_any_wrong_value_is_refused_cleanly_or_loads_as_a_playable_game(name):
    data = json.loads(random_record(name, 2).to_json())
    refused = 0
    for wrong in (None, True, -1, 1.5, "x", [], [[]], [{}], {"a": []}, [[{}, {}]]):
        changes = [{key: wrong} for key in data]
        changes += [
            {"options": {**data["options"], k: wrong}} for k in (*data["options"], "preset")
        ]
        for change in changes:
            try:
                position = lg.Record.from_data({**data, **change}).position
            except lg.RecordError:
                refused += 1
            else:
                assert position.over or position.moves
    assert refused > 50


def test_a_label_that_json_cannot_hold_is_refused():
    with pytest.raises(lg.RecordError, match="cannot be saved"):
        lg.Record(lg.EdgeBalance(nx.Graph([(frozenset("a"), "b")]))).to_json()


def test_a_registered_game_is_saved_with_its_own_options():
    class Race(lg.Game):
        def __init__(self, graph, goal=2, **options):
            self.goal = goal
            super().__init__(graph, **options)

        def score(self, position):
            return 1 if len(position.marks) >= self.goal else None

    record = lg.Record(Race(nx.path_graph(4), goal=3, first="Second"), [lg.Move(vertex=0)])
    with pytest.raises(lg.RecordError, match="register"):
        record.to_json()
    lg.register("race", Race)
    try:
        assert lg.Record.from_json(record.to_json()) == record
    finally:
        del registry.games["race"]
    with pytest.raises(ValueError, match="built-in"):
        lg.register("edge-colouring", Race)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_bad_line_loses_no_other(encoding):
    good = json.dumps({**VERSION_1, "title": "Zürich"}, ensure_ascii=False)
    text = "\r\n".join([good, "", good[:50], json.dumps(VERSION_1, indent=2), good])
    first, broken, *rest = parse_records(decode(text.encode(encoding)))
    assert first.game.graph.name == "Zürich" and rest == [first, first]
    assert "line 3" in str(broken)


def test_a_file_that_names_no_game_says_so():
    with pytest.raises(lg.RecordError, match='has no "game"'):
        lg.Record.from_json('{"ludograph": 1}')
