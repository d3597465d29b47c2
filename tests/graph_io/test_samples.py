"""Sample files, each with its right reading or the cause of its refusal."""

import json

import pytest

from graph_samples import READ, REFUSED
from ludograph.graph_io import GraphFileError, parse_graph, read_graph


@pytest.mark.parametrize("folder", ["inputs", "reported"])
def test_every_shared_sample_is_read_or_refused_as_expected(shared, folder):
    samples = json.loads((shared / folder / "expected.json").read_text(encoding="utf-8"))
    graphs = {k: v for k, v in samples.items() if not k.startswith(("roster-", "assignment-"))}
    assert graphs
    for name, expected in graphs.items():
        if "error" in expected:
            with pytest.raises(GraphFileError) as caught:
                read_graph(shared / folder / name)
            assert expected["error"] in caught.value.cause, name
        else:
            graph = read_graph(shared / folder / name)
            assert sorted(map(str, graph)) == expected["vertices"], name
            assert sorted(sorted(map(str, edge)) for edge in graph.edges) == expected["edges"], name


@pytest.mark.parametrize("name", READ)
def test_readings(name):
    text, expected = READ[name]
    for written in (text, text.replace("\n", "\r\n") + "\r\n"):
        graph = parse_graph(written)
        parts = [*graph.edges, *([v] for v in graph if not graph[v])]
        found = {frozenset(str(v).replace(" ", "_") for v in part) for part in parts}
        assert found == {frozenset(part.split("-")) for part in expected.split()}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    text, cause = REFUSED[name]
    for written in (text, text.replace("\n", "\r\n") + "\r\n"):
        with pytest.raises(GraphFileError, match=cause):
            parse_graph(written.encode())


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"a\tlikes\tb\nc\tknows\td\n", "friends.sif", "SIF"),
        (b"5 5\n2 5\n1 3\n", "cut.metis", "METIS"),
        (b"\x80\x04\x95\x10\0\0", "graph.gpickle", "pickle"),
        (b"\x93NUMPY\1\0v\0", "matrix.npy", "numpy"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "board.jpg", "picture"),
    ],
)
def test_refusals_by_extension_or_first_bytes(data, name, cause):
    with pytest.raises(GraphFileError, match=cause):
        parse_graph(data, name)


def _yed(node, y, height):
    return f'<node id="{node}"><y:Geometry x="0" y="{y}" width="30" height="{height}"/></node>'


@pytest.mark.parametrize(
    "text",
    [
        "*Vertices 2\n1 top 0.5 0.1\n2 low 0.5 0.9\n*Edges",
        f'<graphml xmlns:y="y"><graph>{_yed("top", 10, 20)}{_yed("low", 0, 90)}</graph></graphml>',
        'Creator "yFiles" graph [ node [ id 0 label "top" graphics [ x 0 y 10 ] ]'
        ' node [ id 1 label "low" graphics [ x 0 y 90 ] ] ]',
        '<graphml><graph><node id="0" mainText="top" positionX="9" positionY="10"/>'
        '<node id="1" mainText="low" positionX="9" positionY="90"/></graph></graphml>',
        '{"elements": {"edges": [], "nodes": [{"data": {"id": "top"}, "position": {"x": 0, "y": 1}}'
        ', {"data": {"id": "low"}, "position": {"x": 0, "y": 9}}]}}',
        'graph { top [pos="0,9"]; low [pos="0,1"] }',
    ],
)
def test_a_drawing_stays_the_right_way_up(text):
    places = parse_graph(text).nodes(data="pos")
    assert places["top"][1] > places["low"][1]
