"""Formats that state their size and number their vertices: DIMACS, Pajek and Matrix Market."""

import re

import networkx as nx

from .builder import Builder, is_integer, names_of, number, place
from .cells import Row, split_line
from .doubts import note, note_rows
from .errors import GraphFileError, check_count, check_limits, check_one_graph, directed, excerpt
from .matrix import matrix_edges
from .plain_text import content_lines

_PAJEK_EXTRAS = ("*partition", "*vector", "*permutation", "*cluster")


def _counts(fields: list[str], wanted: int, line: int) -> list[int]:
    if len(fields) < wanted or not all(re.fullmatch("[0-9]{1,99}", f) for f in fields[:wanted]):
        raise GraphFileError(f"expected {wanted} whole numbers: {excerpt(' '.join(fields))}", line)
    return [int(field) for field in fields[:wanted]]


def _vertices(fields: list[str], wanted: int, ids: range, line: int) -> list[int]:
    vertices = _counts(fields, wanted, line)
    if stray := [vertex for vertex in vertices if vertex not in ids]:
        stated = f"{ids.start} to {ids.stop - 1}"
        raise GraphFileError(f"vertex {stray[0]} is outside the stated {stated}", line)
    return vertices


def parse_dimacs(text: str) -> nx.Graph:
    lines = [(n, line.split()) for n, line in content_lines(text, ("c", "C", "#", "%"))]
    problems = [(n, fields) for n, fields in lines if fields[0].lower() == "p"]
    if not problems:
        raise GraphFileError("a DIMACS file needs a line 'p edge VERTICES EDGES'")
    check_one_graph(len(problems))
    header, fields = problems[0]
    if "cnf" in fields:
        raise GraphFileError("the file holds no graph, but a formula", header)
    order, size = _counts(fields[-2:], 2, header)
    check_limits(order, size // 2, header)
    ends = []
    for line, fields in lines:
        kind = fields[0].lower()
        if kind == "a":
            raise directed("it lists arcs", line)
        if kind == "e" or is_integer(kind):
            ends.append((line, fields[kind == "e" :]))
        elif kind not in ("p", "n", "v", "d", "x"):
            raise GraphFileError(f"{excerpt(' '.join(fields))} is not a DIMACS line", line)
    base = 0 if any("0" in fields[:2] for _, fields in ends) else 1
    ids = range(base, order + base)
    builder = Builder("both-ways", vertices=ids)
    for line, fields in ends:
        u, v = _vertices(fields, 2, ids, line)
        builder.edge(u, v, line)
    graph = builder.finish()
    # Published benchmarks count an edge once or twice, however often they list it.
    if size != graph.number_of_edges():
        check_count(size, len(ends), header)
    return graph


def _sections(text: str) -> list[tuple[str, Row, list[Row]]]:
    sections: list[tuple[str, Row, list[Row]]] = []
    for line, content in content_lines(text, ("%", "#")):
        row = Row(line, split_line(content, None, line))
        if content.startswith("*"):
            sections.append((row.cells[0].lower(), row, []))
        elif sections:
            sections[-1][2].append(row)
        else:
            raise GraphFileError("a Pajek file starts with *Vertices", line)
    # In a project, a section such as *Partition is followed by *Vertices and its own values.
    extras = [k for k, section in enumerate(sections) if section[0] in _PAJEK_EXTRAS]
    note_rows("Skipped as no part of the graph", [sections[k][1] for k in extras])
    values = [k + 1 for k in extras if not sections[k][2] and sections[k][0] != "*cluster"]
    return [section for k, section in enumerate(sections) if k not in extras + values]


def parse_pajek(text: str) -> nx.Graph:
    sections = _sections(text)
    declared = [section for section in sections if section[0] == "*vertices"]
    check_one_graph(len(declared))
    _, header, rows = declared[0]
    (order,) = _counts(header.cells[1:], 1, header.line)
    check_limits(order, line=header.line)
    base = 0 if rows and rows[0].cells[0] == "0" else 1
    ids = range(base, order + base)
    details = {_vertices(cells, 1, ids, line)[0]: cells[1:] for line, cells in rows}
    names = names_of(ids, [(details.get(id) or [str(id)])[0] for id in ids])
    first_side = int(header.at(2)) if is_integer(header.at(2)) else 0
    builder = Builder()
    for id in ids:
        builder.vertex(names[id], pos=place(details.get(id, [])[1:3], on_screen=True))
    if not any(kind.startswith(("*edges", "*arcs", "*matrix")) for kind, _, _ in sections):
        raise GraphFileError("there is no *Edges section; the file may be cut short")
    title = None
    for kind, header, rows in sections:
        if kind == "*network":
            title = " ".join(header.cells[1:])
        elif kind in ("*arcs", "*arcslist") and rows:
            raise directed("it lists *Arcs", header.line)
        elif kind in ("*edges", "*edgeslist"):
            for line, cells in rows:
                u, *others = _vertices(cells, 2 if kind == "*edges" else len(cells), ids, line)
                for v in others:
                    builder.edge(names[u], names[v], line)
        elif kind == "*matrix":
            if 0 < first_side == len(rows):  # the rows are one side, and the columns the other
                for line, cells in rows:
                    check_count(order - first_side, len(cells), line, "columns")
                rows = [Row(line, [""] * first_side + cells) for line, cells in rows]
                rows += [Row(0, [])] * (order - first_side)
            for line, ends in matrix_edges(rows, [names[id] for id in ids], weighted=True):
                builder.edge(ends[0], ends[1], line)
        elif kind not in ("*vertices", "*arcs", "*arcslist"):
            raise GraphFileError(f"the section {excerpt(kind)} is not read", header.line)
    return builder.finish(title)


def parse_matrix_market(text: str) -> nx.Graph:
    banner = text.lstrip().partition("\n")[0].lower().split()
    lines = [(n, line.split()) for n, line in content_lines(text, ("%", "MatrixMarket"))]
    (header, fields), *body = lines or [(1, [])]
    dense, symmetric = "array" in banner, "symmetric" in banner
    order, columns, *stated = _counts(fields, 2 if dense else 3, header)
    check_limits(order, sum(stated) // 2, header)
    if order != columns:
        raise GraphFileError("the matrix is not square, so it is no adjacency matrix", header)
    size = stated[0] if stated else order * (order + 1) // 2 if symmetric else order * order
    check_count(size, len(body), header, "entries")
    ids, entries = range(1, order + 1), {}
    # A dense matrix goes column by column; a symmetric one, from the diagonal down.
    places = ([u, v] for u in ids for v in ids[(u - 1) * symmetric :])
    for line, fields in body:
        u, v = next(places) if dense else _vertices(fields, 2, ids, line)
        if (value := number([*fields, "1"][0 if dense else 2])) is None and dense:
            raise GraphFileError(f"the matrix entry {excerpt(fields[0])} is not a number", line)
        if value != 0:
            entries[u, v] = line
        if value not in (0, 1):
            note("Each entry that is not zero was taken as one edge")
    builder = Builder("merge", vertices=ids)
    for (u, v), line in entries.items():
        if not symmetric and (v, u) not in entries:
            raise GraphFileError(f"the matrix is not symmetric: ({v}, {u}) is missing", line)
        builder.edge(u, v, line)
    return builder.finish()
