"""Checks that stop a table from being taken for a list of edges that it is not."""

import re

from .builder import is_integer, is_whole, number
from .cells import Row
from .errors import GraphFileError, ambiguous, directed, excerpt
from .headers import is_error, is_missing, is_total, plain
from .preamble import Layout

_WIDE = {"edgelist": "edges with extra columns", "adjlist": "each vertex and its neighbours"}


def _counts_up(rows: list[Row]) -> bool:
    column = [row.cells[0] for row in rows]
    return any(column == [str(i) for i in range(base, base + len(rows))] for base in (0, 1))


def _unclear_columns(line: int) -> GraphFileError:
    return GraphFileError(
        "the columns are ambiguous: name the two ends in a header such as source,target, "
        'or pass format="edgelist" (the first two columns) or format="adjlist"',
        line,
    )


def check_unknown_header(layout: Layout) -> None:
    """Of three or more columns with unknown names, the first two must share a vertex."""
    rows = [row for row in layout.body if len(row.cells) > 1]
    shared = {row.cells[0] for row in rows} & {row.cells[1] for row in rows}
    data_first = {"id", "no", "edge", "weight", "cost"} & set(map(plain, layout.header[:1]))
    if len(layout.header) > 2 and rows and (data_first or not shared):
        raise GraphFileError(
            "the header is ambiguous: name the two ends source and target, "
            'or pass format="edgelist-header" to take the first two columns',
            rows[0].line - 1,
        )


def check_columns(rows: list[Row], spaced: bool) -> None:
    """With no header to go by, columns after the second must be plainly no vertices."""
    wide = [row for row in rows if len(row.cells) > 2]
    if not wide:
        return
    line = wide[0].line
    if len(rows) == 1 and (is_integer(rows[0].cells[2]) or number(rows[0].cells[2]) is None):
        raise ambiguous(_WIDE, line)
    names = {cell for row in rows for cell in row.cells[:2]}
    extras = {cell for row in wide for cell in row.cells[2:]} - {""}
    numeric = all(number(cell) is not None for cell in extras)
    if spaced and not all(map(is_integer, names)) and (not numeric or len(wide) < len(rows)):
        raise GraphFileError(
            f"{excerpt(' '.join(wide[0].cells))} is ambiguous: put quotation marks round names "
            'with spaces, or pass format="edgelist" (two ends, then extras) or format="adjlist"',
            line,
        )
    # As in 'e1 1 2' or '1 to 2', where the third column is like only one of the first two.
    kinds = [{is_integer(row.cells[column]) for row in wide} for column in range(3)]
    if kinds in ([{False}, {True}, {True}], [{True}, {False}, {True}]):
        raise _unclear_columns(line)
    if not any(cell in names or is_integer(cell) for cell in extras) and not _counts_up(rows):
        return
    if numeric and not all(map(is_integer, extras)):
        return
    if len(wide) < len(rows) or any(len(row.cells) > 3 for row in wide):
        if extras & names or _counts_up(rows):
            raise ambiguous(_WIDE, line)
        return
    one_each = len({row.cells[0] for row in rows}) == len(rows) > 1
    varied = one_each and len(extras) > 1 and all(row.cells[1] != row.cells[2] for row in rows)
    # The first column may number the rows, and the third may be a vertex, not a weight.
    shared = extras & {row.cells[1] for row in rows}
    loops = any(row.cells[0] == row.cells[1] for row in rows)
    indexed = one_each and _counts_up(rows) and (loops or (varied and shared))
    if indexed or (varied and extras <= names) or (not numeric and extras & names):
        raise _unclear_columns(line)


def align(layout: Layout, spaced: bool) -> None:
    """Check the rows against the header's width."""
    width, body = len(layout.header), layout.body
    assert layout.ends is not None
    # R and pandas print row numbers with no heading above them.
    if body and all(len(row.cells) == width + 1 for row in body) and _counts_up(body):
        layout.header = ["", *layout.header]
        layout.ends = layout.ends[0] + 1, layout.ends[1] + 1
        return
    if body and _counts_up([Row(line, cells[width:] or [""]) for line, cells in body]):
        body = [row for row in body if len(row.cells) > width + 1]  # or they stand last
    for line, cells in body:
        if len(cells) > width and (spaced or cells[width]):
            mark = "spaces" if spaced else "the separator"
            raise GraphFileError(
                f"this row has {len(cells)} cells but the header has {width}; "
                f"put quotation marks round names that contain {mark}",
                line,
            )


def check_undirected(layout: Layout, ends: tuple[int, int]) -> None:
    flags = [i for i, name in enumerate(layout.header) if plain(name) in ("directed", "isdirected")]
    for line, cells in layout.body:
        for column, cell in enumerate(cells) if len(cells) > 2 else ():
            flagged = column in flags and cell.lower() in ("true", "yes", "1")
            if flagged or (column not in ends and cell.lower() in ("directed", "->")):
                raise directed("this edge is marked so", line)


def check_names(pairs: list[tuple[int, str, str]], header: list[str]) -> None:
    """Refuse rows that would pass for edges but are probably something else."""
    names = {name for _, u, v in pairs for name in (u, v)}
    settle = 'format="edgelist" reads it as it stands'
    odd = {name for name in names if re.fullmatch(r"\d+([ ,;\t]+\d+)+", name)}
    odd |= {name for name in names if is_whole(name) and str(int(float(name))) in names}
    # 'CHUR' beside 'Chur' is likelier a slip than another vertex, but 'A' beside 'a' is not.
    spellings: dict[str, str] = {}
    for name in sorted(name for name in names if len(name) > 3 and name[:3].isalpha()):
        twin = spellings.setdefault(name.casefold().rstrip("."), name)
        if twin != name:
            line = next(line for line, *ends in pairs if name in ends)
            both = f"{excerpt(name)} beside {excerpt(twin)}"
            raise GraphFileError(f"{both} is ambiguous: one vertex or two; {settle}", line)
    if errors := set(filter(is_error, names)):
        line, name = next((line, end) for line, *ends in pairs for end in ends if end in errors)
        raise GraphFileError(f"the error {name} stands where a vertex should", line)
    text = {name for name in names if number(name) is None}
    if len(names) - len(text) > 2 and all(map(is_missing, text)):
        odd |= text
    odd |= {name for name in names if name.count("(") != name.count(")")}
    arrows = {name for name in text if re.search(r"\w\s*(->|→)\s*\w", name)}
    for line, u, v in pairs:
        if u in arrows or v in arrows:
            raise directed("this line has an arrow", line)
        if u in header and v in header and len(pairs) > 1:
            raise GraphFileError("the header comes again; keep one table to a file", line)
        if u in odd or v in odd:
            name = excerpt(u if u in odd else v)
            raise GraphFileError(f"{name} is ambiguous as a vertex's name; {settle}", line)
    line, u, v = pairs[-1]
    earlier = {name for _, a, b in pairs[:-1] for name in (a, b)}
    total = is_total(u) or plain(u) == "edges"
    prose = len(u) > 2 and number(u) is None and len(pairs) > 2 and all(map(is_integer, earlier))
    if u not in earlier and earlier and (total or prose):
        raise GraphFileError(f"{excerpt(u)} is ambiguous: a footer or a vertex; {settle}", line)
