"""Whatever networkx writes is read back as the same graph, or refused; never misread."""

import contextlib
import io
import json
import random

import networkx as nx
import pytest

from graph_samples import READ, REFUSED
from ludograph.graph_io import FORMATS, GraphFileError, parse_graph


def written(write):
    def text(graph):
        file = io.BytesIO()
        write(graph, file)
        return file.getvalue()

    return text


def matrix(graph):
    return [[int(graph.has_edge(u, v)) for v in graph] for u in graph]


EXACT = {
    "graph6": written(nx.write_graph6),
    "bare graph6": lambda graph: nx.to_graph6_bytes(graph, header=False),
    "sparse6": lambda graph: nx.to_sparse6_bytes(graph, header=False),
    "gml": written(nx.write_gml),
    "graphml": written(nx.write_graphml),
    "gexf": written(nx.write_gexf),
    "pajek": written(nx.write_pajek),
    "node-link": lambda graph: json.dumps(nx.node_link_data(graph, edges="links")),
    "adjacency": lambda graph: json.dumps(nx.adjacency_data(graph)),
    "cytoscape": lambda graph: json.dumps(nx.cytoscape_data(graph)),
    "dict": lambda graph: str(nx.to_dict_of_lists(graph)),
    "tuples": lambda graph: str(list(graph.edges)),
    "matrix": lambda graph: "\n".join(" ".join(map(str, row)) for row in matrix(graph)),
    "nested matrix": lambda graph: str(matrix(graph)),
}
# These have no header, so a few small graphs look like something else.
BARE = {
    "edgelist": written(nx.write_edgelist),
    "adjlist": written(nx.write_adjlist),
    "weighted": lambda graph: "\n".join(f"{u} {v} {(u + v) % 4 + 1}" for u, v in graph.edges),
    "counted": lambda g: "\n".join(f"{u} {v}" for u, v in [(len(g), g.size()), *g.edges]),
    "indexed": lambda graph: "\n".join(f"{i},{u},{v}" for i, (u, v) in enumerate(graph.edges)),
    "neighbours": lambda graph: "\n".join(" ".join(map(str, [u, *graph[u]])) for u in graph),
    "lists": lambda graph: str([list(edge) for edge in graph.edges]),
}


def graphs():
    for seed in range(150):
        graph = nx.gnp_random_graph(3 + seed % 8, 0.5, seed)
        if min(degree for _, degree in graph.degree) > 0:
            yield graph


@pytest.mark.parametrize("kind", [*EXACT, *BARE])
def test_round_trip(kind):
    for graph in graphs():
        data = {**EXACT, **BARE}[kind](graph)
        try:
            read = parse_graph(data)
        except GraphFileError as error:
            assert kind in BARE and "format=" in str(error), data
            continue
        assert set(read) == set(graph), data
        assert set(map(frozenset, read.edges)) == set(map(frozenset, graph.edges)), data


def test_graph6_with_a_long_size_field():
    graph = nx.gnp_random_graph(70, 0.2, 1)
    assert nx.utils.edges_equal(parse_graph(EXACT["bare graph6"](graph)).edges, graph.edges)


def test_grid_vertices_stay_tuples():
    grid = nx.grid_2d_graph(2, 3)
    for kind in ("node-link", "dict", "tuples"):
        assert nx.utils.edges_equal(parse_graph(EXACT[kind](grid)).edges, grid.edges)


@pytest.mark.parametrize(
    "text",
    [
        'graph { a [pos="0,1!"]; b [pos="2,3"]; a -- b }',
        "*Vertices 2\n1 a 0 -1\n2 b 2 -3\n*Edges",
        '{"nodes": [{"id": "a", "pos": [0, 1]}, {"id": "b", "x": 2, "y": 3}], "edges": []}',
        'graph [ node [ id 0 label "a" graphics [ x 0 y 1 ] ] node [ id 1 label "b" x 2 y 3 ] ]',
        '<graphml><key id="p" attr.name="x"/><key id="q" attr.name="y"/><graph>'
        '<node id="a"><data key="p">0</data><data key="q">1</data></node>'
        '<node id="b"><data key="p">2</data><data key="q">3</data></node></graph></graphml>',
    ],
)
def test_coordinates_are_kept(text):
    assert dict(parse_graph(text).nodes(data="pos")) == {"a": (0, 1), "b": (2, 3)}


def test_coordinates_for_only_some_vertices_are_dropped():
    assert not nx.get_node_attributes(parse_graph('graph { a [pos="0,1"]; a -- b }'), "pos")


def test_damaged_files_raise_nothing_but_graph_file_errors():
    chance = random.Random(1)
    texts = [write(nx.house_graph()) for write in {**EXACT, **BARE}.values()]
    texts += ["graph { a -- {b c} [x=1] }", "p edge 2 1\ne 1 2", "1-2, 2-3", "a: b c\nb: c"]
    texts += ["from,to\na,b\n#c,a", ",a,b\na,0,1\nb,1,0"]
    texts += [text for text, _ in [*READ.values(), *REFUSED.values()]]
    for _ in range(5000):
        text = chance.choice(texts)
        text = text.decode() if isinstance(text, bytes) else text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            rest = text[at + chance.choice([0, 1, 5, 999]) :]
            text = text[:at] + chance.choice(["", *'\n\t ,;:"#-01a[]{}()']) + rest
        with contextlib.suppress(GraphFileError):
            graph = parse_graph(text, format=chance.choice([None, chance.choice(FORMATS)]))
            assert type(graph) is nx.Graph and graph and not nx.number_of_selfloops(graph)
