"""Formats that are not read. Each is refused by name, since it could pass for some other graph."""

import re

from .errors import GraphFileError

_EDGES = "list its edges, one on each line, such as a,b"
_EXPORT = "export the graph as GraphML or GML"
_XML = r"\A\s*+(<[?!][^>]*>\s*)*<"
_VERB = r"(?:p[pdrm]|rc|cr|gl|mp|binds?|(?:interact|activat|inhibit|regulat|control|in-comp)[\w-]*)"
_SIF_LINE = rf"(?:[^\t\n]+\t|\S+ +){_VERB}[ \t]+\S.*\n"
_SIF = rf"\A\s*+(?!\W*(?:source|from|node))(?:\S+\n)*+(?>{_SIF_LINE}\s*(?:\S+\s*\n)*)+\Z"
# '# vertex' and then its neighbours. If they have weights, one of them must head a later list.
_LGL = r"\A\s*+# \S+\n(?:(?:\S+\n)+# \S+\n|(?:.*\n){0,20}?(\S+) [\d.]+\n(?:.*\n)*# \1$)"
_METIS_COUNTS = re.compile(r"(\d{1,9})[ \t]+(\d{1,9})(?:[ \t]+([01]{1,3})(?:[ \t]+(\d))?)?[ \t]*\n")
# The name, the extensions that only this format has, its mark, and what to do.
_FORMATS = (
    ("TikZ", "", r"\\begin\{tikz|^[ \t]*\\(tikz|draw|node|path|graph|vertex|edge)\b", _EDGES),
    ("Cytoscape's SIF", ".sif", _SIF, _EXPORT),
    ("LGL", ".lgl", _LGL, _EDGES),
    ("UCINET's DL", "", r"\A\s*+dl\b[\s,]*(n|nr|nm|format)\s*=", "export it for Pajek"),
    ("NetDraw's VNA", "", r"\A\s*+\*(node|tie) (data|properties)", "export it for Pajek"),
    ("LEDA", "", r"^LEDA\.GRAPH", _EDGES),
    ("Tulip's TLP", "", r"\A\s*+\(tlp\s", _EXPORT),
    ("TSPLIB", "", r"^(EDGE_DATA|EDGE_WEIGHT|NODE_COORD)_SECTION", _EDGES),
    ("SteinLib's STP", "", r"^SECTION Graph\s+Nodes", _EDGES),
    ("dreadnaut", "", r"^;?n=?\d+\s*(\$=?\d\s*)?g\s*(\d+\s*:|[\d ]*;)", "convert it with dretog"),
    ("plantri's ASCII", "", r"\A\d+ [a-z]+(,[a-z]+){2,}$", "run plantri with -g"),
    ("Mermaid", "", r"\A\s*+(graph|flowchart) +(TD|TB|BT|LR|RL)\b[^\[({|&]*[\[({|&]", _EDGES),
    ("PlantUML", "", r"^@startuml", _EDGES),
    ("Magma", "", r"^(\w+\s*:=\s*)?Graph<\s*\d+\s*\|", _EDGES),
    ("A molecule's MOL file", "", r"^ *\d+ +\d+ .*V[23]000$", _EDGES),
    ("Graphviz's plain output", "", r"\Agraph( [\d.]+){3}\nnode ", "give the DOT file itself"),
    ("XGMML", "", _XML + r"graph\s", _EXPORT),
    ("GXL", "", _XML + r"gxl\b", _EXPORT),
    ("A draw.io diagram", "", _XML + r"mx(file|GraphModel)\b", _EDGES),
    ("An SVG picture", "", _XML + r"svg\b", _EDGES),
)


def _is_metis(text: str) -> bool:
    """Counts, then line k lists the neighbours of vertex k, perhaps with weights."""
    text = re.sub(r"(?m)^%.*\n?", "", text).lstrip()
    header = _METIS_COUNTS.match(text)
    if header is None or len(lines := text.rstrip().split("\n")[1:]) > int(header[1]):
        return False
    sized, weighted, edges_weighted = map(int, (header[3] or "").zfill(3))
    used = slice(sized + weighted * int(header[4] or 1), None, 1 + edges_weighted)
    arcs = {(str(u), v) for u, line in enumerate(lines, 1) for v in line.split()[used]}
    # The triangle is the same graph when its lines are read as edges.
    counted = len(arcs) == 2 * int(header[2]) > 0 and header[0].split() != ["3", "3"]
    return counted and all(u != v and (v, u) in arcs for u, v in arcs)


def refuse_foreign(text: str, suffix: str) -> None:
    if suffix == ".metis" or _is_metis(text):
        advice = "delete the counts, and begin each line with its vertex and a colon, as in 1: 2 6"
        raise GraphFileError(f"METIS is not read; {advice}")
    head = text[: text.rfind("\n", 0, 20_000)] if len(text) > 20_000 else text
    for name, extension, mark, advice in _FORMATS:
        if (suffix and suffix == extension) or re.search(mark, f"{head}\n", re.I | re.M):
            raise GraphFileError(f"{name} is not read; {advice}")
