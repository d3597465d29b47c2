"""Files that have one right reading."""

import pytest

from ludograph.graph_io import parse_graph

PAW = "1-2 1-3 2-3 3-4"
PAW0 = "0-1 0-2 1-2 2-3"
PATH = "a-b b-c"
TOWNS = "Le_Mans-Orléans Orléans-NA"


def picture(graph):
    """Edges and lone vertices, in the notation of the cases below."""
    parts = [*graph.edges, *([v] for v in graph if not graph[v])]
    return {frozenset(str(v).replace(" ", "_") for v in part) for part in parts}


CASES = [
    # Tables of edges
    (PAW, "1 2\n1\t3\n 2   3 \n3 4"),
    (PAW, "1 2 0.5\n1 3 2\n2 3 1e-3\n3 4 -1"),
    (PAW, "1 2 5\n1 3 2\n2 3 1\n3 4 4"),
    (PAW, "1 2 0,5\n1 3 2,5\n2 3 1\n3 4 1,5"),
    (PAW, "1;2;0,5\n1;3;2,5\n2;3;1,0\n3;4;1,5"),
    (PAW, "1 2 {'w': 1, 'c': 'a-b'}\n1 3 {}\n2 3 {}\n3 4 {'w': 2}"),
    (PAW, "% made by me\n1 2 # first\n1 3 #second\n#1 4\n// so\n2 3\n3 4"),
    (PAW, "1,2 # first\n1,3\n#1,4\n2,3\n3,4"),
    (PAW, "1.0,2.0\n1.0,3.0\n2.0,3.0\n3.0,4.0"),
    (PAW, "1,2,\n1,3,\n2,3,\n3,4,"),
    (PAW, "1 2;\n1 3;\n2 3;\n3 4;"),
    (PAW, "weight,Target,Source\n9,2,1\n9,3,1\n9,3,2\n9,4,3"),
    (PAW, "id|Node 1|Node 2\n0|1|2\n1|1|3\n2|2|3\n3|3|4"),
    (PAW, "| u | v |\n|---|---|\n| 1 | 2 |\n| 1 | 3 |\n| 2 | 3 |\n| 3 | 4 |"),
    (PAW, ",0,1\n0,1,2\n1,1,3\n2,2,3\n3,3,4"),
    (PAW, "   source  target\n0  1  2\n1  1  3\n2  2  3\n3  3  4"),
    (PAW, '"from" "to"\n"1" 1 2\n"2" 1 3\n"3" 2 3\n"4" 3 4'),
    (PAW, "# id,source,target\n7,1,2\n8,1,3\n9,2,3\n10,3,4"),
    (PAW, "Erste,Zweite\n1,2\n1,3\n2,3\n3,4"),
    (PAW, "My homework graph\n\n1 2\n1 3\n2 3\n3 4"),
    (PAW, "Node 1 Node 2\n1 2\n1 3\n2 3\n3 4"),
    (PAW, "Week,4\nfrom,to\n1,2\n1,3\n2,3\n3,4"),
    (PAW, "Edges:\n1 2\n1 3\n2 3\n3 4"),
    (PAW, "4 4\n1 2\n1 3\n2 3\n3 4"),
    (PAW, "4\n1 2\n1 3\n2 3\n3 4"),
    (PAW0, "4\n4\n0 1\n0 2\n1 2\n2 3"),
    (PATH, "3 2\na b\nb c"),
    (PATH, "a,b,red\nb,c,blue"),
    ("a-b c-d", "a b\nc d"),
    ("u-v v-w", "u v\nv w"),
    ("source-a a-target source-target", "source target\nsource a\na target"),
    (TOWNS, 'sep=;\n"Town A";"Town B"\n"Le Mans"; "Orléans"\nOrléans;NA\n;'),
    (TOWNS, '"Le Mans" Orléans\nOrléans NA'),
    (TOWNS, "Le Mans\tOrléans\nOrle\u0301ans\tNA"),
    (TOWNS, ',,\n,from,to,note\n,Le Mans,Orléans,"two\nlines"\n,Orléans,NA,'),
    ("#1-#2 #2-C# C#-a#b", "#1,#2\n#2,C#\nC#,a#b"),
    ("#1-#2 #2-x", "# note\n#1 #2\n#2 x"),
    ("#1-b b-Room_#_2", "source,target\n#1,b\nb,Room # 2"),
    ("01-1 1-2", "01 1\n1 2"),
    ("1.1-1.10 1.10-2", "1.1 1.10\n1.10 2"),
    ("a,b-c c-O'Neil", '"a,b",c\nc,O\'Neil'),
    ("(0,_0)-(0,_1) (0,_1)-(1,_1)", "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}"),
    (PAW, "```text\n1 2\n1 3\n2 3\n3 4\n```"),
    (PAW, "from,to,km\n-,-,km\n1,2,7\n1,3,7\n2,3,7\n3,4,7"),
    ("a-A A-b", "a A\nA b"),
    ("1-2", '// note\n{"edges": [[1, 2]]}'),
    ("1-2 2-3", "1 | 2\n2 | 3"),
    ("1-2 2-3", ",0,1\n0,1,2\n1,2,3"),
    # Typed edges
    (PAW, "1-2, 1-3\n2-3, 3-4"),
    (PAW, "Edges: (1,2), (1,3), (2,3), (3,4)"),
    (PATH + " d", "V = {a, b, c, d}\nE = {ab, b-c}"),
    (PAW, "1-2 1-3 2-3 3-4"),
    (PAW, "1 - 2\n1 - 3\n2 - 3\n3 - 4"),
    (PAW, "1\t-\t2\n1\t-\t3\n2\t-\t3\n3\t-\t4"),
    (PAW, "1–2; 1-3;\n2 -- 3, 3-4."),
    (PAW, "My graph\n1-2-3-1, 3-4"),
    (PAW, "Graph[{1 <-> 2, 1 <-> 3,\n 2 <-> 3, 3 <-> 4}]"),
    (PAW, r"{1 \[UndirectedEdge] 2, 1 \[UndirectedEdge] 3, 2 <-> 3, 3 <-> 4}"),
    (PAW, "{UndirectedEdge[1, 2], UndirectedEdge[1, 3], UndirectedEdge[2, 3], {3, 4}}"),
    (PAW, "E = {{1,2},{1,3},{2,3},{3,4}}"),
    (PAW + " 5", "V = {1,2,3,4,5}\nE = {{1,2},{1,3},{2,3},{3,4}}"),
    (PAW + " 5", "Graph[{1,2,3,4,5}, {{1,2},{1,3},{2,3},{3,4}}]"),
    (PAW, "(1,2)\n(1,3)\n(2,3)\n(3,4)"),
    (PAW, "G = nx.Graph([(1, 2), (1, 3),  # two\n (2, 3), (3, 4),])"),
    (PAW, "[(1, 2, {'weight': 3}), (1, 3, {}), (2, 3, {}), (3, 4, {})]"),
    (PAW, "[(1, 2, 0.5), (1, 3, 2), (2, 3, 1), (3, 4, 1)]"),
    (PAW, "[[1, 2], [1, 3], [2, 3], [3, 4]]"),
    (PATH, "[('a', 'b'), (\"b\", c)]"),
    (PATH, '{"a" <-> "b", "b" <-> "c"}'),
    (TOWNS, "Le Mans - Orléans\nOrléans - NA"),
    ("(0,_0)-(0,_1)", "[((0, 0), (0, 1))]"),
    ("1-2", "[(1, 2)]"),
    ("1-2", "1-2"),
    # Neighbours
    (PAW + " 5", "1: 2, 3\n2: 1, 3\n3: 1, 2, 4\n4: 3\n5:"),
    (PAW, "1: [2, 3]\n2: [3]\n3: [4]"),
    (PAW, "# networkx\n1 2 3\n2 3\n3 4\n4"),
    (PAW, 'vertex,neighbours\n1,2 3\n2,"1, 3"\n3,1;2;4\n4,3'),
    (PAW + " 5", "{1: [2, 3], 2: {3}, 3: (4,), 5: set()}"),
    (PAW, '{"1": {"2": {}, "3": {}}, "2": [3], "3": [4]}'),
    (PAW, "{1: [(2, 5), (3, 7)], 2: [(3, 1)], 3: [(4, 1)]}"),
    (PAW0, "[[1, 2], [0, 2], [0, 1, 3], [2]]"),
    ("e-v v-a", "{'e': ['v'], 'v': ['e', 'a'], 'a': ['v']}"),
    (TOWNS, "Le Mans: Orléans\nOrléans: Le Mans, NA\nNA: Orléans"),
    # Matrices
    (PAW0, "0110\n1010\n1101\n0010"),
    ("0-1", "01\n10"),
    (PAW0, "4\n0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0"),
    (PAW0, "Adjacency matrix\n0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0"),
    (PAW0, "np.array([[0,1,1,0],[1,0,1,0],[1,1,0,1],[0,0,1,0]])"),
    (PAW0, "[[0. 1. 1. 0.]\n [1. 0. 1. 0.]\n [1. 1. 0. 1.]\n [0. 0. 1. 0.]]"),
    (PAW0, "A = [0 1 1 0; 1 0 1 0; 1 1 0 1; 0 0 1 0];"),
    (PAW0, "[0 1 1 0]\n[1 0 1 0]\n[1 1 0 1]\n[0 0 1 0]"),
    (PAW, "  1 2 3 4\n1 0 1 1 0\n2 1 0 1 0\n3 1 1 0 1\n4 0 0 1 0"),
    (PATH, "name;a;b;c\nc;0;1;0\na;0;1;0\nb;1;0;1"),
    (PATH, "a,b,c\n0,1,0\n1,0,1\n0,1,0"),
    (PATH, "a 0 1 0\nb 1 0 1\nc 0 1 0"),
    (PATH, "Week 4,,,\n,a,b,c\na,,x,\nb,x,,x\nc,,x,"),
    (PATH, ",a,b,c\na,0,1,0\nb,,0,1\nc,,,0"),
    ("0-1", "0 1\n1 0"),
    ("0 1", "0 0\n0 0"),
    ("0-1 1-2", "0 1\n1 2"),
    ("0-1 1-2", "0 1 1\n1 2 1"),
    # Standard formats
    (PATH + " d", "/* x */ strict graph { k=v; a:n -- b [label=<<b>x</b>>]; b -- {a c}; d }"),
    ("a-c b-c", "graph { subgraph s { a b } -- c } // done"),
    ("1-2 3", "c x\np col 3 1\ne 1 2\ne 2 1"),
    ("1-2 3", "p tw 3 1\n1 2"),
    (TOWNS, '*Vertices 3\n1 "Le Mans"\n2 Orléans\n3 NA\n*Arcs\n*Edgeslist\n2 1 3'),
    ("1-2 3", "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1"),
    (TOWNS, "1 Le Mans\n2 Orléans\n3 NA\n#\n1 2\n2 3 road"),
    ("é-b", 'Creator "x"\ngraph [node [id 0 label "é"] node [id 1 label "b"]'
            ' edge [source 0 target 1]]'),
    ("a-b", '{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1}]}'),
    ("a-b c", '{"vertices": ["a", "b", "c"], "edges": [["a", "b"]]}'),
    (PATH, '[{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]'),
    (PATH, '{"source": ["a", "b"], "target": ["b", "c"]}'),
]  # fmt: skip


@pytest.mark.parametrize(("expected", "text"), CASES)
def test_reading_in_every_encoding_and_line_end(expected, text):
    wanted = {frozenset(part.split("-")) for part in expected.split()}
    assert picture(parse_graph(text)) == wanted
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        if encoding == "cp1252" and "\u0301" in text:
            continue
        for end in ("\n", "\r\n", "\r"):
            data = (text + "\n").replace("\n", end).encode(encoding)
            assert picture(parse_graph(data, "wrong.gml")) == wanted, (encoding, end)


@pytest.mark.parametrize(
    ("text", "vertices"),
    [
        ("10 2\n2 -3", [10, 2, -3]),
        ("１ 2\n1 3", [1, 2, 3]),
        ("01 1\n1 2", ["01", "1", "2"]),
        ("1 a\na 2", ["1", "a", "2"]),
        ("1 12345678901234567890", ["1", "12345678901234567890"]),
        ("A-1,A-2\nA-2,A-3", ["A-1", "A-2", "A-3"]),
        ("Aix-en-Provence - Nice\nNice - Pau", ["Aix-en-Provence", "Nice", "Pau"]),
        ("Baden-Baden,Ulm\nUlm,Neu-Ulm", ["Baden-Baden", "Ulm", "Neu-Ulm"]),
        ("a:1 a:2\na:2 b:1", ["a:1", "a:2", "b:1"]),
    ],
)
def test_labels_and_their_order(text, vertices):
    assert list(parse_graph(text)) == vertices
