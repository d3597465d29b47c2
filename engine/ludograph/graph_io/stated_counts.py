"""Check a list or a matrix against the numbers of vertices and edges in its comments or title."""

import re

import networkx as nx

from .doubts import doubt, note
from .errors import miscount
from .plain_text import content_lines

_N, _VERTICES = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})", "(?:nodes|vertices)"
# 'Edges: 7', but neither 'Cut edges: 2' nor 'Edges: 1-2, 2-3'.
_KEY = r"(?:^|[^\w\s]|\d|\bof|\btotal)[ \t]{0,9}%s ?[:=][ \t]*" + _N + r"(?![ \t]*[-–—<]|[ ,;.]*\d)"
_STATEMENTS = (
    (_KEY % _VERTICES, ["vertices"]),
    (_KEY % "edges", ["edges"]),
    (rf"\b(?<!\d[,.]){_N} {_VERTICES}(?:[,;]|,? and)? {_N} edges", ["vertices", "edges"]),
    (rf"^\W{{0,9}}(?:n|\|V\|) ?= ?{_N}[,; ]+(?:m|\|E\|) ?= ?{_N}\W*$", ["vertices", "edges"]),
    (rf"^[#%/ ]+{_VERTICES} {_N}[,; ]+edges {_N} *$", ["vertices", "edges"]),
    (rf"^[#%/ ]+{_N} edges\.? *$", ["edges"]),
    (rf"^% ?a?sym\b.*\n% ?{_N} {_N} \d+ *$", ["edges", "vertices"]),  # KONECT
    (rf"^Graph \d+, order {_N}\.", ["vertices"]),  # nauty
)


def check_stated_counts(text: str, graph: nx.Graph, settled: bool) -> None:
    head, size = text[: text.rfind("\n", 0, 5000)] if len(text) > 5000 else text, graph.size()
    for pattern, nouns in _STATEMENTS:
        # Several statements of one kind count parts of the graph.
        if len(matches := list(re.finditer(pattern, head, re.I | re.M))) != 1:
            continue
        line = head.count("\n", 0, matches[0].end(1)) + 1
        for noun, digits in zip(nouns, matches[0].groups(), strict=True):
            stated, found = int(digits.replace(",", "")), size if noun == "edges" else len(graph)
            if noun == "edges" and stated == 2 * size <= len(content_lines(text, ("#", "%"))):
                continue  # each edge is listed in both directions
            if noun == "vertices" and stated > found:
                note(f"Line {line} states {stated:,} vertices, but only {found:,} are named")
            elif stated != found:
                doubt(settled, miscount(stated, found, noun), {}, line)
