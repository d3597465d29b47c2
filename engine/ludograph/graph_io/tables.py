"""Decide what a table of cells is (edges, neighbours or a matrix) and read it."""

import re
from collections.abc import Iterator

import networkx as nx

from .builder import from_lists, is_integer, is_whole, number
from .cells import UNUSABLE, Row
from .doubts import AmbiguousFile, doubt, note_rows
from .errors import GraphFileError, check_limits, directed, excerpt, no_graph
from .headers import header_line, is_error, is_missing, is_total, plain
from .layout import Layout, ends_of, find_layout, names_in
from .matrix import find_matrix, is_nearly_a_matrix, matrix_edges
from .table_text import Table

TABLE_FORMATS = ("edgelist", "edgelist-header", "edgelist-counted", "adjlist", "matrix")
_NEIGHBOURS = re.compile("neighbou?r[s1]|adjacent(to|vertices|nodes)?|adjacency(list)?|connections")


def read_table(table: Table, format: str | None = None) -> nx.Graph:
    if not (rows := table.rows):
        raise no_graph()
    check_limits(edges=len(rows) // 2 - 30)
    if format in (None, "matrix") and (matrix := find_matrix(rows, forced=format == "matrix")):
        if format is None and len(rows) == 2 and number(matrix[0][0].cells[1]) not in (0, 1):
            readings = {"edgelist": "each line is an edge", "matrix": "the lines form a matrix"}
            raise AmbiguousFile("the file is ambiguous", readings)
        return from_lists(matrix_edges(*matrix, format == "matrix"), None, "matrix", matrix[1])
    if format in (None, "adjlist"):
        heads = (k for k, row in enumerate(rows[:3], 1) if _NEIGHBOURS.fullmatch(plain(row.at(1))))
        if (start := next(heads, 0)) or format or _lists_neighbours(rows):
            note_rows("Taken as a header", rows[:start])
            lists = _spread(rows[start:]) if start else rows
            lists = [Row(line, [cells[0], *filter(None, cells[1:])]) for line, cells in lists]
            return from_lists(lists, format, "adjlist")
    if format is None and header_line(rows[:6]) is None and is_nearly_a_matrix(rows):
        advice = "keep one row of labels on top, the same labels at the left, and nothing else"
        raise GraphFileError(f"the table looks like a matrix, but is not square: {advice}")
    layout = find_layout(table, format)
    edges = _edges(layout, ends_of(layout, table.spaced, format))
    comments = {plain("".join(each.lstrip("#%/ ").split()[:1])) for each in table.comments}
    if "bip" in comments and names_in(edges, (0,)) & names_in(edges, (1,)):
        cause = "a bipartite KONECT file, which numbers each side from 1, is not read"
        raise GraphFileError(f"{cause}; give the two sides different names, such as a1 and b1")
    if edges and (odd := next(_odd_names(edges, layout.header), None)):
        doubt(bool(format), odd[1], {layout.format: "each name stands as it is written"}, odd[0])
    graph = from_lists(edges, format, layout.format, layout.vertices)
    if comments & {"directed", "asym"} and len(edges) < 2 * graph.number_of_edges():
        cause = directed("a comment says so").cause
        doubt(bool(format), cause, {layout.format: "the directions do not matter"})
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


def _edges(layout: Layout, ends: tuple[int, int]) -> list[Row]:
    """The two ends in each row that is no remark, no total and no row of units."""
    flags = [k for k, name in enumerate(layout.header) if plain(name) in ("directed", "isdirected")]
    edges: list[Row] = []
    skipped = []
    for row in layout.body:
        line, cells = row
        for column, cell in enumerate(cells) if len(cells) > 2 else ():
            flagged = column in flags and cell.lower() in ("true", "yes", "1")
            if flagged or (column not in ends and cell.lower() in ("directed", "->")):
                raise directed("this edge is marked so", line)
        pair = [row.at(ends[0]), row.at(ends[1])]
        if all(pair) and (edges or not layout.header or pair != ["-", "-"]):
            edges.append(Row(line, pair))
            continue
        filled = list(filter(None, cells))
        remark = layout.ends and not any(cells[: max(ends) + 1]) and len(filled) == 1
        total = edges and row is layout.body[-1] and is_total(cells[0])
        if not (all(pair) or total or remark and number(filled[0]) is None):
            cause = f"an edge needs two ends, but this is {excerpt(' '.join(filled))}"
            lone = {"adjlist": "a name alone on its line is a vertex"}
            raise AmbiguousFile(cause, {} if layout.header else lone, line)
        skipped.append(row)
    note_rows("Skipped as no edge", skipped)
    # numpy, pandas and spreadsheets write whole numbers as 1.0, in one column or in both.
    columns = [names_in(edges, (k,)) for k in (0, 1)]
    whole = [all(map(is_whole, names)) for names in columns]
    if all(whole) or any(whole) and edges[1:] and any(all(map(is_integer, c)) for c in columns):
        return [Row(line, [str(int(float(end))) for end in pair]) for line, pair in edges]
    return edges


def _odd_names(edges: list[Row], header: list[str]) -> Iterator[tuple[int, str]]:
    """The rows that would pass for edges but are probably something else, and why."""
    names = names_in(edges)
    text = {name for name in names if number(name) is None}
    odd = {name for name in names if re.fullmatch(r"\d+([ ,;\t]+\d+)+", name)}
    odd |= {name for name in names if is_whole(name) and str(int(float(name))) in names}
    odd |= {name for name in text if name.count("(") != name.count(")")}
    if len(names) - len(text) > 2 and all(map(is_missing, text)):
        odd |= text
    causes = {name: f"{excerpt(name)} is ambiguous as a vertex's name" for name in odd}
    spellings: dict[str, str] = {}
    for name in sorted(name for name in text if not name.startswith(UNUSABLE)):
        # 'CHUR' beside 'Chur' is likelier a slip than another vertex, but 'A' beside 'a' is not.
        twin = spellings.setdefault(name.casefold().rstrip("."), name)
        if twin != name and len(name) > 3 and name[:3].isalpha():
            causes[name] = f"{excerpt(name)} beside {excerpt(twin)} is ambiguous: one vertex or two"
        elif is_error(name):
            causes[name] = f"the error {name} stands where a vertex should"
        elif re.search(r"\w\s*(->|→)\s*\w", name):
            causes[name] = directed("this line has an arrow").cause
    for line, (u, v) in edges:
        if u in header and v in header and len(edges) > 1:
            raise GraphFileError("the header comes again; keep one table to a file", line)
        if u in causes or v in causes:
            yield line, causes.get(u) or causes[v]
    earlier = names_in(edges[:-1])
    prose = len(u) > 2 and u in text and len(edges) > 2 and all(map(is_integer, earlier))
    if earlier and u not in earlier and (is_total(u) or plain(u) == "edges" or prose):
        yield line, f"{excerpt(u)} is ambiguous: a footer or a vertex"
