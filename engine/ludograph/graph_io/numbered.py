"""Formats that state their size and number their vertices: DIMACS, Pajek and Matrix Market."""

import re

import networkx as nx

from .builder import Builder, distinct_names, is_integer, number
from .cells import Row, words
from .errors import (
    GraphFileError,
    check_counts,
    check_one_graph,
    directed,
    excerpt,
    miscount,
    no_graph,
)
from .matrix import matrix_edges, read_matrix
from .plain_text import content_lines


def _counts(fields: list[str], wanted: int, line: int) -> list[int]:
    if len(fields) < wanted or not all(re.fullmatch("[0-9]{1,99}", f) for f in fields[:wanted]):
        found = excerpt(" ".join(fields))
        raise GraphFileError(f"expected {wanted} whole numbers here, not {found}", line)
    return [int(field) for field in fields[:wanted]]


def _vertices(fields: list[str], wanted: int, ids: range, line: int) -> list[int]:
    vertices = _counts(fields, wanted, line)
    for vertex in vertices:
        if vertex not in ids:
            stated = f"{ids.start} to {ids.stop - 1}"
            raise GraphFileError(f"vertex {vertex} is outside the stated {stated}", line)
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
    check_counts(order, size // 2, header)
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
    if size not in (len(ends), graph.number_of_edges()):
        raise miscount(size, len(ends), header)
    return graph


def _sections(text: str) -> list[tuple[str, Row, list[Row]]]:
    sections: list[tuple[str, Row, list[Row]]] = []
    for line, content in content_lines(text, ("%", "#")):
        row = Row(line, words(content, line))
        if content.startswith("*"):
            sections.append((row.cells[0].lower(), row, []))
        elif sections:
            sections[-1][2].append(row)
        else:
            raise GraphFileError("a Pajek file starts with *Vertices", line)
    return sections


def parse_pajek(text: str) -> nx.Graph:
    sections = _sections(text)
    declared = [section for section in sections if section[0] == "*vertices"]
    check_one_graph(len(declared))
    _, header, rows = declared[0]
    (order,) = _counts(header.cells[1:], 1, header.line)
    check_counts(order, line=header.line)
    base = 0 if rows and rows[0].cells[0] == "0" else 1
    ids = range(base, order + base)
    details = {_vertices(cells, 1, ids, line)[0]: cells[1:] for line, cells in rows}
    names = distinct_names(ids, [(details.get(id) or [str(id)])[0] for id in ids])
    builder = Builder()
    for id in ids:
        builder.vertex(names[id], pos=details.get(id, [])[1:3])
    if not any(kind.startswith(("*edges", "*arcs", "*matrix")) for kind, _, _ in sections):
        raise GraphFileError("there is no *Edges section; the file may be cut short")
    title = None
    for kind, header, rows in sections:
        if kind == "*network":
            title = " ".join(header.cells[1:])
        elif kind in ("*arcs", "*arcslist"):
            if rows:
                raise directed("it lists *Arcs", header.line)
        elif kind in ("*edges", "*edgeslist"):
            for line, cells in rows:
                wanted = 2 if kind == "*edges" else len(cells)
                u, *others = _vertices(cells, wanted, ids, line)
                for v in others:
                    builder.edge(names[u], names[v], line)
        elif kind == "*matrix":
            for u, v, line in matrix_edges(rows, [names[id] for id in ids], weighted=True):
                builder.edge(u, v, line)
        elif kind != "*vertices":
            raise GraphFileError(f"the section {excerpt(kind)} is not read", header.line)
    return builder.finish(title)


def _dense_matrix(lines: list[tuple[int, list[str]]], symmetric: bool) -> nx.Graph:
    """Entries column by column; of a symmetric matrix, only those from the diagonal down."""
    (header, fields), *entries = lines
    order, columns = _counts(fields, 2, header)
    size = order * (order + 1) // 2 if symmetric else order * order
    if order != columns:
        raise GraphFileError("the matrix is not square", header)
    if size != len(entries):
        cause = f"expected {size:,} entries, not {len(entries):,}; the file may be cut short"
        raise GraphFileError(cause, header)
    cells, rows = (fields[0] for _, fields in entries), []
    for j in range(order):
        skipped = j * symmetric
        rows.append(Row(0, [""] * skipped + [next(cells) for _ in range(order - skipped)]))
    return read_matrix((rows, [str(v + 1) for v in range(order)]), weighted=True)


def parse_matrix_market(text: str) -> nx.Graph:
    banner = text.lstrip().partition("\n")[0].lower()
    lines = [(line, content.split()) for line, content in content_lines(text, ("%",))]
    if not lines:
        raise no_graph()
    symmetric = "symmetric" in banner.split()
    if "array" in banner:
        return _dense_matrix(lines, symmetric)
    (header, fields), *body = lines
    order, columns, size = _counts(fields, 3, header)
    check_counts(order, size // 2, header)
    if order != columns:
        raise GraphFileError("the matrix is not square", header)
    if size != len(body):
        raise miscount(size, len(body), header)
    ids, entries = range(1, order + 1), {}
    for line, fields in body:
        u, v = _vertices(fields, 2, ids, line)
        if len(fields) < 3 or number(fields[2]) != 0:
            entries[u, v] = line
    builder = Builder("merge", vertices=ids)
    for (u, v), line in entries.items():
        if not symmetric and (v, u) not in entries:
            raise GraphFileError(f"the matrix is not symmetric: ({v}, {u}) is missing", line)
        builder.edge(u, v, line)
    return builder.finish()
