"""Files that must be refused, and the formats that settle ambiguous ones."""

import re

import pytest

from ludograph.graph_io import FORMATS, GraphFileError, parse_graph

K4 = "1 2\n1 3\n1 4\n2 3\n2 4\n3 4"
NODES = '<node id="a"/><node id="b"/>'
EDGE = '<edge source="a" target="b"/>'
GML = "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] "

REFUSED = {
    "line 2: a loop at vertex 3": ["1 2\n3 3", "1-2\n3-3", "1: 2\n3: 3", "graph {\n3 -- 3 }"],
    "the graph is directed": [
        "1 -> 2\n2 -> 3",
        "{1 -> 2, 2 -> 3}",
        "1 -> 2, 3",
        "a → b",
        "Source,Target,Type\n1,2,Directed",
        "from,to,directed\n1,2,TRUE",
        "# Directed graph\n1 2\n2 3",
        "1 2\n2 1\n2 3",
        "{1: [2], 2: [1, 3], 3: []}",
        "nx.DiGraph([(1, 2)])",
        "digraph { a -> b }",
        "graph { a -> b }",
        "&DI?AO?",
        "*Vertices 2\n*Arcs\n1 2",
        "p sp 2 1\na 1 2 5",
        GML + "directed 1 ]",
        f'<graphml><graph edgedefault="directed">{NODES}{EDGE}</graph></graphml>',
        f'<gexf><graph defaultedgetype="directed">{NODES}{EDGE}</graph></gexf>',
        '{"directed": true, "nodes": [], "links": []}',
    ],
    "parallel edges": [
        "1 2\n2 3\n1 2",
        "graph { a -- b; b -- a }",
        GML + "edge [ source 2 target 1 ] ]",
        GML + "multigraph 1 edge [ source 2 target 1 ] ]",
        f"<graphml><graph>{NODES}{EDGE}{EDGE}</graph></graphml>",
        ":Ab",
    ],
    "the matrix is not symmetric": ["0 1 0\n0 0 1\n0 0 0", "[[0, 1, 0], [0, 0, 1], [1, 0, 0]]"],
    "not square": ["0 1 1 0\n1 0 1 0\n1 1 0 1", "0 1 1\n1 0 1\n1 1", ",a,b,c\na,0,1,1\nb,1,0,1"],
    "cut short": [
        "p edge 3 2\ne 1 2",
        "graph { a -- b",
        "[(1, 2), (2,",
        "{1 <-> 2, 2 <-> 3",
        '{"nodes": [{"id": 1}',
        GML,
        "<graphml><graph>",
        ">>graph6<<Ero",
        "*Vertices 3\n1 a",
    ],
    "two ends": ["1 2\n2 3\n3 1\n3", "from,to\n1,2\n2,"],
    "not an edge": ["1-2, 2-3, 3-4, 4-", "1-2 5\n2-3 7"],
    "two graphs, where one was asked for": [
        "C~\nC~",
        "graph { a } graph { b }",
        GML + "] " + GML + "]",
        "<graphml><graph/><graph/></graphml>",
    ],
    "the file holds no graph": ["", " \n", "# only this", "source,target", "[]", "<html/>"],
    "more vertices than the stated limit": [
        "p edge 999999999 0",
        "*Vertices 999999999",
        ":~~~~~~~~",
        "%%MatrixMarket matrix coordinate pattern symmetric\n999999999 999999999 0",
    ],
    "entities": ['<!DOCTYPE g [<!ENTITY a "b">]><graphml>&a;</graphml>'],
    "outside the stated": ["p edge 2 1\ne 1 3", "*Vertices 2\n*Edges\n1 3"],
    "not a listed vertex": [f'<graphml><graph><node id="a"/>{EDGE}</graph></graphml>'],
    "occurs twice": ['{"a": ["b"], "a": ["c"]}', "{1: [2], 1: [3]}"],
    "quotation mark": ['a,"b\nb,c', "Paris Le Mans\nParis Lyon", "from,to\nParis,Texas,Lyon"],
    "ambiguous": ["1 2, 2 3, 3 4", "a,b\nb,c\nTotal,2", "1,2.0\n2,3", "4 6\n" + K4[:-4]],
    "is ambiguous": [
        "from,to\n1,2\n2,3\n3,NaN",
        "from,to\nChur,Bern\nBern,Sion\nSion,CHUR",
        "from,to\nChur,Bern\n#Sion,Bern",
        ",from,to\n0,1,2\n#note,2,3\n2,3,4",
        "1 2\n2E+00 3",
        "6 9\n1 2\n1 3\n2 5",
    ],
    "(columns are|header is) ambiguous": [
        ",a,b,c",
        "12 13 23",
        "1 to 2\n2 to 3",
        "e1,1,2\ne2,2,3",
        "1,1,2\n2,1,3\n3,2,3",
        "weight,p,q\n5,1,2\n5,2,3",
        "id,x,y\n1,0.5,0.2\n2,0.1,0.9",
    ],
    "name different vertices": [",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nTotal,1,5,1"],
    "header comes again": ["from,to\na,b\nfrom,to\nb,c"],
    "nested too deeply": ["[" * 5000, "graph " + "{" * 5000],
    "not text": [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"1 2\n2 3\n\0\0\0\0"],
    "encoding": ["é a\n".encode() + "é b".encode("cp1252")],
}


@pytest.mark.parametrize(("cause", "data"), [(c, d) for c in REFUSED for d in REFUSED[c]])
def test_refusal_names_file_and_cause_in_one_line(cause, data):
    with pytest.raises(GraphFileError, match=cause) as caught:
        parse_graph(data, "mine.txt")
    assert re.fullmatch(r"mine\.txt[:,] .{10,300}", str(caught.value))


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("3 2\n1 2\n1 3", {"edgelist": (3, 3), "edgelist-counted": (3, 2)}),
        ("5 6\n" + K4, {"edgelist": (6, 7), "edgelist-counted": (5, 6)}),
        ("Ort,Nachbarort\nUlm,Hof\nHof,Aue", {"edgelist": (5, 3), "edgelist-header": (3, 2)}),
        ("u v\na b\nb c", {"edgelist": (5, 3), "edgelist-header": (3, 2)}),
        ("Homework 3\n1 2\n2 3", {"edgelist": (4, 3), "edgelist-header": (3, 2)}),
        ("1 2 3\n2 3 4\n3 4", {"edgelist": (4, 3), "adjlist": (4, 5)}),
        ("a;b\nb;c;d", {"edgelist": (3, 2), "adjlist": (4, 3)}),
        ("Ann,Bo\nBo,Cy,Di", {"edgelist": (3, 2), "adjlist": (4, 3)}),
        ("a,b,c\nb,d,e", {"edgelist": (3, 2), "adjlist": (5, 4)}),
        ("a,b,red\nc,d,blue\nd,e,blue", {"edgelist": (5, 3), "edgelist-header": (3, 2)}),
        ("3 2\n10 20\n20 30", {"edgelist": (5, 3), "edgelist-counted": (3, 2)}),
        ("Erste,Zweite\n1,2\n2,3\n1,2", {"edgelist-header": (3, 2)}),
        ("Week,4\nu,v\n1,2\n2,3\n1,2", {"edgelist-header": (3, 2)}),
        ("My own graph\nErste Zweite\n1 2\n2 3\n1 2", {"edgelist-header": (3, 2)}),
        ("0 2\n2 0", {"edgelist": (2, 1), "matrix": (2, 1)}),
        ("0 2 1\n2 0 0\n1 0 0", {"matrix": (3, 2)}),
        ("a-1,a-2\nb-1,b-2", {"pairs": (4, 4), "edgelist": (4, 2)}),
        ("(0, 1) (0, 2)\n(1, 2) (2, 3)", {"pairs": (4, 4), "edgelist": (4, 2)}),
        ("[[1, 3], [0, 2], [1, 3], [0, 2]]", {"edgelist": (4, 2), "adjlist": (4, 4)}),
        ("1 2\n2 3\n1 2", {"edgelist": (3, 2)}),
    ],
)
def test_each_format_that_a_message_offers_settles_the_file(text, sizes):
    with pytest.raises(GraphFileError) as caught:
        parse_graph(text)
    assert set(re.findall('format="(.*?)"', str(caught.value))) == set(sizes)
    for format, size in sizes.items():
        graph = parse_graph(text, format=format)
        assert (len(graph), graph.size()) == size, format


def test_unknown_format_lists_the_known_ones():
    with pytest.raises(GraphFileError, match=", ".join(FORMATS)):
        parse_graph("1 2", format="edges")
