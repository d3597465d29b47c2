"""Decide what a table of cells is (edges, neighbours or a matrix) and read it."""

import re

import networkx as nx

from . import ambiguities
from .builder import is_integer, is_whole, listing, number
from .cells import UNUSABLE, Row, Table, header_line
from .errors import GraphFileError, ambiguous, check_counts, directed, excerpt, no_graph
from .headers import is_total, names_neighbours
from .matrix import check_no_matrix, find_matrix, read_matrix
from .preamble import Layout, find_layout

TABLE_FORMATS = ("edgelist", "edgelist-header", "edgelist-counted", "adjlist", "matrix")


def read_table(table: Table, format: str | None = None) -> nx.Graph:
    rows = table.rows
    if not rows:
        raise no_graph()
    check_counts(edges=len(rows) // 2 - 30)
    if format in (None, "matrix") and (matrix := find_matrix(rows, forced=format == "matrix")):
        entries, _ = matrix
        if format is None and len(rows) == 2 and number(entries[0].cells[1]) not in (0, 1):
            raise ambiguous({"edgelist": "two edges", "matrix": "a 2 by 2 matrix"})
        return read_matrix(matrix, weighted=format == "matrix")
    if format in (None, "adjlist"):
        for index, row in enumerate(rows[:3]):
            if names_neighbours(row.cells):
                return _read_neighbours(_spread(rows[index + 1 :]), format)
        if format == "adjlist" or _lists_neighbours(rows):
            return _read_neighbours(rows, format)
    if format is None and header_line(rows[:6]) is None:
        check_no_matrix(rows)
    layout = find_layout(table, format)
    if layout.ends is not None:
        ambiguities.align(layout, table.spaced)
    elif layout.header and not layout.header[0]:
        layout.ends = 1, 2
    elif format is None:
        ambiguities.check_unknown_header(layout)
        ambiguities.check_columns(layout.body, table.spaced)
    graph = _read_edges(layout, format)
    says_directed = any(re.match(r"(?i)\W*(directed\b|asym\b)", c) for c in table.comments)
    if says_directed and format is None and len(layout.body) < 2 * graph.number_of_edges():
        raise directed('a comment says so; format="edgelist" ignores it')
    return graph


def _spread(rows: list[Row]) -> list[Row]:
    """Give each neighbour a cell of its own."""
    heads = {row.cells[0] for row in rows}

    def split(cell: str) -> list[str]:
        if cell in heads:
            return [cell]
        parts = re.split("[,;|]", cell.strip("[]{}"))
        if len(parts) == 1 and all(p in heads or is_integer(p) for p in parts[0].split()):
            return parts[0].split()
        return [part.strip(" '") for part in parts]

    return [Row(n, cells[:1] + [v for c in cells[1:] for v in split(c)]) for n, cells in rows]


def _lists_neighbours(rows: list[Row]) -> bool:
    """One row for each vertex, in a shape that a list of edges would not have."""
    heads = {row.cells[0] for row in rows}
    widths = {len(row.cells) for row in rows}
    if len(heads) < len(rows) or widths in ({1}, {2}, {3}):
        return False
    arcs = {(cells[0], other) for _, cells in rows for other in cells[1:]}
    if not all(v in heads and u != v for u, v in arcs):
        return False
    return (1 in widths and len(rows[-1].cells) == 1) or all((v, u) in arcs for u, v in arcs)


def _read_neighbours(rows: list[Row], format: str | None) -> nx.Graph:
    builder = listing(format, "adjlist")
    for line, cells in rows:
        builder.vertex(_usable(cells[0], line), line)
    for line, cells in rows:
        for other in filter(None, cells[1:]):
            builder.edge(cells[0], _usable(other, line), line)
    return builder.finish()


def _usable(cell: str, line: int) -> str:
    if cell.startswith(UNUSABLE):
        raise GraphFileError(f"{cell[1:]} stands where a vertex should", line)
    return cell


def _as_integers(pairs: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    return [(line, str(int(float(u))), str(int(float(v)))) for line, u, v in pairs]


def _with_whole_column(pairs: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """pandas and spreadsheets format numbers by the column, so that 1 stands beside 2.0."""
    orders = (is_integer, is_whole), (is_whole, is_integer)
    mixed = any(all(f(u) and g(v) for _, u, v in pairs) for f, g in orders)
    return _as_integers(pairs) if mixed and len(pairs) > 1 else pairs


def _read_edges(layout: Layout, format: str | None) -> nx.Graph:
    first, second = ends = layout.ends or (0, 1)
    ambiguities.check_undirected(layout, ends)
    pairs: list[tuple[int, str, str]] = []
    for line, cells in layout.body:
        if not pairs and layout.header and [cells[c:][:1] for c in ends] == [["-"], ["-"]]:
            continue  # a row of units
        if len(cells) <= max(ends) or not cells[first] or not cells[second]:
            if pairs and line == layout.body[-1].line and is_total(cells[0]):
                continue
            filled = list(filter(None, cells))
            beside = layout.ends is not None and not any(cells[: max(ends) + 1])
            if beside and len(filled) == 1 and number(filled[0]) is None:
                continue  # a remark in an empty row
            found = excerpt(" ".join(filled))
            lone = "" if layout.header else '; format="adjlist" reads a lone name as a vertex'
            raise GraphFileError(f"an edge needs two ends, but this is {found}{lone}", line)
        pairs.append((line, _usable(cells[first], line), _usable(cells[second], line)))
    if pairs and format != "edgelist":
        pairs = _with_whole_column(pairs)
        ambiguities.check_names(pairs, layout.header)
    # numpy and pandas write whole numbers as 1.0.
    names = {name for _, u, v in pairs for name in (u, v)}
    if all(map(is_whole, names)) and len(set(map(float, names))) == len(names):
        pairs = _as_integers(pairs)
    builder = listing(format, vertices=layout.vertices)
    for line, u, v in pairs:
        builder.edge(u, v, line)
    return builder.finish()
