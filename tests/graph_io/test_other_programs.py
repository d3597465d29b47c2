"""Files in the forms that other programs save or print."""

import networkx as nx
import pytest

import ludograph as lg

PAW = "ab ac bc cd"
NUMBERED = "12 13 23 34"
FROM_0 = "01 02 12 23"
ROWS = "0,1,1,0", "1,0,1,0", "1,1,0,1", "0,0,1,0"
PAIRS = "1 <-> 2, 1 <-> 3, 2 <-> 3, 3 <-> 4"


def matrix(header, sides, ends=("",) * 4, separator=","):
    rows = (f"{side},{row}{end}\n" for side, row, end in zip(sides, ROWS, ends, strict=True))
    return f"{header}\n" + "".join(rows).replace(",", separator)


def yed(arrow):
    nodes = "".join(
        f'<node id="n{k}"><data><y:NodeLabel>{v}</y:NodeLabel></data></node>'
        for k, v in enumerate("ab")
    )
    return (
        f'<graphml xmlns:y="y"><graph edgedefault="directed">{nodes}<edge source="n0" target="n1">'
        f'<data><y:Arrows source="none" target="{arrow}"/></data></edge></graph></graphml>'
    )


def yed_gml(more=""):
    return (
        'Creator "yFiles"\ngraph [ directed 1 node [ id 0 label "a" ] node [ id 1 label "b" ]\n'
        f'edge [ source 0 target 1 graphics [ fill "#000000" {more} ] ] ]'
    )


def read(tmp_path, text):
    (path := tmp_path / "graph.txt").write_text(text, encoding="utf-8")
    return lg.read_graph(path)


READINGS = {
    "totals": (matrix(",a,b,c,d,Sum", "abcd", (",2", ",2", ",3", ",1")) + "Sum,2,2,3,1,8", PAW),
    "unlabelled totals": (matrix(",a,b,c,d", "abcd") + ",2,2,3,1", PAW),
    "degrees": (matrix(",a,b,c,d,Degree", "abcd", (",2", ",2", ",3", ",1")), PAW),
    "remarks": (matrix(",a,b,c,d,Notes", "abcd", (",seen", "", "", "")), PAW),
    "headings in capitals": (matrix(",A,B,C,D", "abcd"), PAW),
    "labels last": ("a,b,c,d,\n" + "\n".join(map(",".join, zip(ROWS, "abcd", strict=True))), PAW),
    "edges with a total": ("from,to,km\na,b,1\nb,c,2\n,,seen\nTotal,,3", "ab bc"),
    "index last": ("source,target,\na,b,0\nb,c,1", "ab bc"),
    "one column of floats": ("source,target\n1,2.0\n2,3.0", "12 23"),
    "lines in one column": ('"1 2"\n"2 3"', "12 23"),
    "title further left": (",Roads\n,,from,to\n,,a,b\n,,b,c", "ab bc"),
    "R write.csv": (matrix('"","V1","V2","V3","V4"', "1234"), NUMBERED),
    "R write.table": (matrix('"X1" "X2" "X3" "X4"', "1234", separator=" "), NUMBERED),
    "R print": ("     [,1] [,2]\n[1,]    5    6\n[2,]    6    7\n[3,]    7    8", "56 67 78"),
    "numpy": (f"array([[{'], ['.join(ROWS)}]], dtype=int8)", FROM_0),
    "LaTeX": (r"\begin{pmatrix} 0 & 1 & 0 \\ 1 & 0 & 1 \\ 0 & 1 & 0 \end{pmatrix}", "01 12"),
    "dense Matrix Market": (
        "%%MatrixMarket matrix array integer symmetric\n3 3\n0\n1\n0\n0\n1\n0",
        "12 23",
    ),
    "Sage edges": ("[(1, 2, None), (2, 3, None)]", "12 23"),
    "Sage graph6": ("Graph('Bg')", "01 12"),
    "Mathematica vertices": (f"Graph[{{1, 2, 3, 4, 5}}, {{{PAIRS}}}]", f"{NUMBERED} 5"),
    "Mathematica options": (f'Graph[{{{PAIRS}}}, VertexLabels -> "Name"]', NUMBERED),
    "Mathematica package": (f"(* Created with: it *)\n{{{PAIRS}}}", NUMBERED),
    "Mathematica InputForm": ("Graph[{a, b, c}, {Null, {{1, 2}, {2, 3}}}]", "ab bc"),
    "House of Graphs": ("1: 2\n2: 1 3\n3: 2\nAcyclic: Yes\nDiameter: 2\n", "12 23"),
    "yEd": (yed("none"), "ab"),
    "yEd GML": (yed_gml(), "ab"),
    "Gephi GDF": ("nodedef> name VARCHAR,label\n0,a\n1,b\nedgedef> node1,node2\n0,1", "ab"),
    "Gephi GraphML": (
        '<graphml><graph><node id="0"><data key="label">a</data></node><node id="1">'
        '<data key="label">b</data></node><edge source="0" target="1"/></graph></graphml>',
        "ab",
    ),
    "terminal colours": ("\x1b[31ma\x1b[0m b\nb c", "ab bc"),
}
REFUSALS = {
    "the row 'e' has no column": matrix(",a,b,c,d", "abce"),
    "the column 'e' has no row": matrix(",a,b,c,d,e", "abcd", (",0",) * 4),
    "'NaN' is not a number": "\n".join(ROWS).replace("1", "NaN", 1),
    "looks like a matrix": "w,x,y,z,\n" + "\n".join(map(",".join, zip(ROWS, "abcd", strict=True))),
    "incidence matrix": "1 0 0\n1 1 0\n0 1 1\n0 0 1",
    "arrowhead": yed("standard"),
    "directed 1": yed_gml('targetArrow "standard"'),
    "has an arrow": "Graph[{Bern, Chur}, {Bern -> Chur}]",
    "two graphs": "1: 2\n2: 1\n\n1: 3\n2: 3\n3: 1 2",
    "lists vertices": "Id,Label\n0,a\n1,b",
    "line 2: the error #DIV/0!": "1\t2\n#DIV/0!\t3\n2\t3",
    "line 1: 'NaN' is ambiguous": "NaN 2\n2 3\n3 4\n4 5",
    "line 2: .* control character U\\+0007": "a b\nb\a c",
    "TikZ is not read": "\\draw (a) -- (b);\n\\draw (b) -- (c);",
    "'Gallen' has no line": "#x.py\n# GMT today\n# \nBern St Gallen\nSt Gallen\n",
}


@pytest.mark.parametrize("name", READINGS)
def test_readings(tmp_path, name):
    text, expected = READINGS[name]
    graph = read(tmp_path, text)
    found = ["".join(sorted(map(str, edge))) for edge in graph.edges]
    assert sorted([*found, *map(str, nx.isolates(graph))]) == expected.split()


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals(tmp_path, cause):
    with pytest.raises(lg.GraphFileError, match=cause):
        read(tmp_path, REFUSALS[cause])


@pytest.mark.parametrize("write", [nx.write_adjlist, nx.write_multiline_adjlist])
@pytest.mark.parametrize("graph", [nx.cycle_graph("abcd"), nx.star_graph(3), nx.empty_graph(2)])
def test_networkx_lists_of_neighbours(tmp_path, write, graph):
    if write is nx.write_multiline_adjlist and not graph.edges:
        graph = nx.union(graph, nx.path_graph([5, 6]))
    write(graph, tmp_path / "graph.txt")
    assert dict(lg.read_graph(tmp_path / "graph.txt").adj) == dict(graph.adj)
