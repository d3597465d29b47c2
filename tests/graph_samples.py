"""Small files in the manner of real programs: the edges of each, or the cause of its refusal."""

PATH, NUMBERED = "a-b b-c", "1-2 2-3"
_PAJEK = '*Vertices 3\n1 "a"\n2 "b"\n3 "c"\n*Edges\n1 2\n2 3\n'
_GML = 'node [ id 1 label "a" %s ] node [ id 2 label "b" ] edge [ source 1 target 2 ]'
_ONLINE = '<graphml><graph id="Graph"><node id="4" mainText="%s"/><node id="7" mainText="%s"/>'
_ONLINE += "<edge %s/></graph></graphml>"

READ = {
    "Graph Online": (_ONLINE % ("a", "b", 'source="4" target="7" isDirect="false"'), "a-b"),
    "old Graph Online": (_ONLINE % ("2", "1", 'vertex1="4" vertex2="7"'), "1-2"),
    "Graphviz JSON with clusters": (
        '{"_subgraph_cnt": 2, "objects": [{"_gvid": 0, "name": "cluster", "nodes": [2]},'
        '{"_gvid": 1, "name": "empty"}, {"_gvid": 2, "name": "a"}, {"_gvid": 3, "name": "b"},'
        '{"_gvid": 4, "name": "c"}], "edges": [{"_gvid": 0, "tail": 2, "head": 3}]}',
        "a-b c",
    ),
    "Pajek project": (
        f"*Partition x\n*Vertices 3\n1\n1\n2\n*Network n\n{_PAJEK}*Vector v\n*Vertices 3\n.5\n1\n2"
        "\n*Cluster c\n1\n2",
        PATH,
    ),
    "Pajek, two modes": ('*Vertices 3 1\n1 "b"\n2 "a"\n3 "c"\n*Matrix\n1 1', PATH),
    "Pajek, a square of two modes": ("*Vertices 4 2\n*Matrix\n1 1\n0 1", "1-3 1-4 2-4"),
    "GML with NaN": (f"graph [ {_GML % 'p NaN q -Inf r 1e-05 s nan'} ]", "a-b"),
    "GML with a blank line": ("graph [\n" + _GML % 'note "one\n\n# two\n"' + " ]", "a-b"),
    "GML with a quote in a comment": (f'graph [ # 5" disc\n{_GML % ""}\n]', "a-b"),
    "Matrix Market, one sign": (
        "%MatrixMarket matrix coordinate pattern general\n3 3 4\n1 2\n2 1\n2 3\n3 2",
        NUMBERED,
    ),
    "DOT with a comment": ("graph /* mine */ G // here\n{ a -- b -- c }", PATH),
    "DOT with a comment first": ("strict /* x */ graph\n# y\n{ a -- b -- c }", PATH),
    "DOT with a number": ("graph -1.5 { a -- b -- c }", PATH),
    "DOT with a quoted title": ('graph "a \\"b\\"" { a -- b -- c }', PATH),
    "DOT with a hard space": (
        "graph { St\xa0Gallen -- Bern; Bern -- Route\xa066 }",
        "St_Gallen-Bern Bern-Route_66",
    ),
    "DOT from a web page": ("graph\xa0G\xa0{\n\xa0\xa0b\xa0--\xa0{a\xa0c}\n}", PATH),
    "DOT indented with hard spaces": ("graph G {\n\xa0\xa0a\xa0-- b --\xa0c\n}", PATH),
    "DOT, no direction": ("digraph { a -> b [dir=none]; b -> c [arrowhead=none] }", PATH),
    "DOT, both directions": ("digraph { edge [dir=both] { a -> b -> c } }", PATH),
    "showg -e": ("\nGraph 1, order 4. \n4 2  \n0 1  1 2  \n", "0-1 1-2 3"),
    "showg -e, a line each": ("\nGraph 1, order 3.\n3 2\n0 1\n1 2\n", "0-1 1-2"),
    "showg -A": ("\nGraph 1, order 3.\n0 1 0\n1 0 1\n0 1 0\n", "0-1 1-2"),
    "showg -A, two vertices": ("\nGraph 1, order 2.\n0 1\n1 0\n", "0-1"),
    "showg": ("\nGraph 1, order 3.\n  0 : 1;\n  1 : 0;\n  2 : ;\n", "0-1 2"),
    "SNAP, both ways": ("# Nodes: 3 Edges: 4\n1\t2\n2\t1\n2\t3\n3\t2", NUMBERED),
    "KONECT": ("% sym unweighted\n% 2 3 3\n1 2\n2 3", NUMBERED),
    "KONECT, with sides apart": ("% bip unweighted\na b\nc b", PATH),
    "counts of something else": ("# Cut vertices: 1\n# remove 1 edges\n1 2\n2 3", NUMBERED),
    "edges after a colon": ("# Edges: 1-2, 2-3\n1 2\n2 3", NUMBERED),
    "an edge that could be a header": ("a,b,red\nc,d,red", "a-b c-d"),
    "a header that could be an edge": ("a,b,weight\na,c,1\nc,b,2", "a-c b-c"),
    "a star's neighbours": ("b a c d\na\nc\nd", f"{PATH} b-d"),
    "SIF's columns under a header": ("source\tinteraction\ttarget\na\tpp\tb\nb\tpp\tc", PATH),
    "plain Mermaid": ("graph TD\n  a --- b\n  b --- c", PATH),
    "a counted cycle": ("4 4\n1 2\n2 3\n3 4\n4 1", f"{NUMBERED} 3-4 1-4"),
    "a comment in a quoted cell": ('from,to,note\na,b,"one\n# two"\nb,c,', PATH),
}
REFUSED = {
    "METIS": ("% a path\n3 2\n2\n1 3\n2\n", "METIS is not read; delete"),
    "METIS with a lone vertex": ("4 2\n2\n1 4\n\n2\n", "METIS"),
    "METIS with weights": ("3 2 011\n5 2 9\n5 1 9 3 7\n5 2 7\n", "METIS"),
    "METIS cycle": ("4 4\n2 4\n1 3\n2 4\n1 3\n", "METIS"),
    "SIF": ("a pp b c\nb pd d\ne\n", "SIF is not read; export"),
    "SIF with verbs": ("p 53\tactivates\tx\ny\tinteracts with\tz\n", "SIF"),
    "LGL": ("# a\nb\nc\n# b\nc\n", "LGL"),
    "LGL with weights": ("# a\nb 1\nc 2\n# b\nd 3\n", "LGL"),
    "TikZ": ("\\documentclass{article}\n\\tikz \\graph { a -- b };", "TikZ is not read; list"),
    "TikZ on one line": ("$$\\begin{tikzpicture} \\draw (a) -- (b); \\end{tikzpicture}$$", "TikZ"),
    "UCINET": ("dl n=3 format=edgelist1\ndata:\n1 2\n2 3", "UCINET"),
    "UCINET in capitals": ("DL\nN=2\nFORMAT = FULLMATRIX\nDATA:\n0 1\n1 0", "UCINET"),
    "VNA": ("*Node data\nID\na\nb\n*Tie data\nfrom to\na b", "VNA"),
    "LEDA": ("LEDA.GRAPH\nstring\nvoid\n-2\n2\n|{a}|\n|{b}|\n1\n1 2 0 |{}|", "LEDA"),
    "Tulip": ('(tlp "2.3"\n(nodes 0..2)\n(edge 0 0 1))', "Tulip"),
    "TSPLIB": ("NAME : G\nTYPE : HCP\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\nEOF", "TSPLIB"),
    "SteinLib": ("33D32945 STP File\nSECTION Graph\nNodes 2\nEdges 1\nE 1 2 1\nEND", "SteinLib"),
    "dreadnaut": ("n=3 $=0 g\n0 : 1;\n1 : 2.", "dreadnaut"),
    "plantri": ("4 bcd,adc,abd,acb\n", "plantri"),
    "planar code": (">>planar_code<<\4\2\3\4\0", "plantri"),
    "Mermaid": ("flowchart LR\n  a[Bern] --- b(Chur)", "Mermaid"),
    "Magma": ("g1 := Graph<3|[\n{2},\n{3},\n{}]>;", "Magma"),
    "Graphviz plain": (
        "graph 1 0.75 1.5\nnode a 0.3 1.2\nnode b 0.3 0.2\nedge a b 4\nstop",
        "plain",
    ),
    "XGMML": ('<?xml version="1.0"?>\n<graph label="x"><node id="1"/></graph>', "XGMML"),
    "draw.io": ('<mxfile host="x"><diagram/></mxfile>', "draw.io"),
    "Graph Online's arrows": (
        _ONLINE % ("a", "b", 'vertex1="4" vertex2="7" isDirect="true"'),
        "directed",
    ),
    "vis.js arrows": ('{"edges": [{"from": 1, "to": 2, "arrows": "to"}]}', "directed"),
    "DOT, one arrow": ("digraph { { edge [dir=none] a -> b } b -> c }", "directed"),
    "DOT, forward": ("graph { edge [dir=forward] a -- b }", "directed"),
    "KONECT's two sides": ("% bip posweighted\n1 1 5\n1 2 3\n2 1 4", "bipartite"),
    "labels before the ends": ("red,a,b\nblue,c,d\nred,d,e", "columns are ambiguous"),
    "KONECT cut short": ("% sym unweighted\n% 5 4 4\n1 2\n2 3", "line 2: .* 5 edges but lists 2"),
    "SNAP cut in half": ("# Nodes: 4 Edges: 4\n1\t2\n2\t3", "4 edges but lists 2; it is cut short"),
    "a title's counts": ("Graph with 4 nodes and 3 edges\n1 2\n2 3", "cut short"),
    "counts in symbols": ("# n = 4, m = 3\n1-2, 2-3", "cut short"),
    "too many vertices": ("# Vertices: 2\n1: 2\n2: 3", "2 vertices but lists 3"),
    "an invariant's count": ("1: 2\n2: 1\nGirth: 0\nNumber of Edges: 5", "cut short"),
    "showg cut short": ("Graph 1, order 4.\n4 3\n0 1  1 2\n", "cut short"),
    "showg, two graphs": ("Graph 1, order 2.\n01\n10\n\nGraph 2, order 2.\n00\n00", "two graphs"),
    "GraphML's count": (
        '<graphml><graph parse.nodes="2"><node id="a"/></graph></graphml>',
        "cut short",
    ),
    "GEXF's count": (
        '<gexf><graph><nodes><node id="a"/></nodes><edges count="1"/></graph></gexf>',
        "cut short",
    ),
    "Pajek's sides": ("*Vertices 4 2\n*Matrix\n1 1 0\n0 1 0", "2 columns but lists 3"),
    "two Pajek networks": (f"*Network a\n{_PAJEK}*Network b\n{_PAJEK}", "two graphs"),
}
