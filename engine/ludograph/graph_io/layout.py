"""Where a table's edges are: below which titles, header or counts, and in which two columns."""

import re
from dataclasses import dataclass, field

from .builder import is_integer, number
from .cells import Row
from .doubts import AmbiguousFile, Readings, note_rows
from .errors import GraphFileError, check_count, check_limits, excerpt, miscount
from .headers import end_columns, header_line, is_missing, plain, shape
from .table_text import Table

_NEIGHBOURS = {"adjlist": "each line is a vertex and its neighbours"}
_FIRST_TWO = "each line begins with the two ends of an edge"
_ATTRIBUTE = re.compile("weight|cost|length|colou?r|label|name|type|kind|notes?")
_LINE_IS = {"edgelist": "an edge", "edgelist-header": "a header", "adjlist": "a lone vertex"}


@dataclass
class Layout:
    body: list[Row]
    format: str = "edgelist"  # the name under which the table is read in this way
    header: list[str] = field(default_factory=list)
    ends: tuple[int, int] | None = None  # known only if the header names them
    vertices: range = range(0)


def names_in(rows: list[Row], columns: tuple[int, ...] = (0, 1)) -> set[str]:
    return {cells[k] for k in columns for _, cells in rows if k < len(cells)} - {""}


def _cases(row: Row, *formats: str) -> Readings:
    return {k: f"line {row.line} is {_LINE_IS.get(k, 'the size of the graph')}" for k in formats}


def _unclear(row: Row, one: str = "edgelist", other: str = "edgelist-header") -> AmbiguousFile:
    cause = f"{excerpt(', '.join(row.cells))} is ambiguous"
    return AmbiguousFile(cause, _cases(row, one, other), row.line)


def _looks_like_an_edge(row: Row, ends: tuple[int, int], body: list[Row], ask: bool) -> bool:
    """For a row such as 'a, b, red' above 'c, d, blue', whose ends have the vertices' shape."""
    words, names = names_in([row], ends), names_in(body, ends)
    if any(number(cell) is not None for cell in row.cells):
        return True
    for k, cell in enumerate(row.cells[2:], 2):
        if _ATTRIBUTE.fullmatch(plain(cell)) or None not in (number(r.at(k)) for r in body):
            return False
    recurs = len(row.cells) == 2 or any(c in names_in(body, (k,)) for k, c in enumerate(row.cells))
    if max(ends) > 1 and not recurs or not ask:
        return False
    if recurs and set(map(plain, words)) != {"u", "v"}:
        return True
    if recurs or max(words) < min(names) and max(words).islower() == min(names).islower():
        raise _unclear(row)
    return False


def _named_header(table: Table, format: str | None) -> int | None:
    """The index of a row that names the two ends, in words that are no vertices."""
    for index, row in enumerate(table.rows[:30]):
        if (ends := end_columns(row.cells, certain=format == "edgelist")) is None:
            continue
        above, body = table.rows[:index], table.rows[index + 1 :]
        if body and table.spaced and len(row.cells) > max(len(each.cells) for each in body):
            continue  # a title, or a header of several words
        names = names_in([each for each in body if each.cells != row.cells], ends)
        words = names_in([row], ends)
        edges = [r for r in above if sum(map(bool, r.cells)) > 1 and r.cells[0] in names]
        if words & (names | names_in(above)) or edges and names_in(above, ends) & names - {"1"}:
            return None
        if not body and not end_columns(row.cells, certain=True):
            return None
        alike = set(map(shape, words)) & set(map(shape, names))
        if alike and (index or _looks_like_an_edge(row, ends, body, format != "edgelist-header")):
            return None
        return index
    return None


def _unnamed_header(first: Row, body: list[Row]) -> bool:
    """Whether the first row is a header in words that are not known."""
    cells, names = first.cells, names_in(body)
    if not body or len(cells) < 2 or all(number(cell) is not None for cell in cells):
        return False
    if not cells[0] or any(map(is_missing, cells[:2])):
        return not cells[0]
    if list(map(plain, cells[:2])) == ["id", "label"]:
        raise GraphFileError("this table lists vertices; export the table of edges", first.line)
    if (ends := end_columns(cells[:2])) and _ATTRIBUTE.fullmatch(plain(first.at(2))):
        return True
    numeric = all(map(is_integer, names)) and len(body) > 1
    fresh = [cell for cell in cells[:2] if cell not in names]
    if len(fresh) == 2 and set(map(shape, fresh)) & set(map(shape, names)):
        note_rows("Taken as an edge", [first] if ends else [], _cases(first, "edgelist-header"))
    elif len(fresh) == 2:
        if numeric and not any(map(is_integer, fresh)):
            return True
        if len(cells) > 2 and all(number(row.at(2)) is not None for row in body):
            return number(cells[2]) is None
        raise _unclear(first)
    elif fresh and numeric and len(fresh[0]) > 2:
        raise _unclear(first)  # 'Homework 3'
    return False


def _counted(rows: list[Row], forced: bool) -> Layout | None:
    """A first line 'n m' or 'n', or n and m on a line each."""
    (line, counts), body = rows[0], rows[1:]
    if len(counts) == 1 and body and len(body[0].cells) == 1:
        counts, body = counts + body[0].cells, body[1:]
    if len(counts) > 2 or not all(is_integer(c) and int(c) >= 0 for c in counts):
        if forced:
            raise GraphFileError("expected the numbers of vertices and edges here", line)
        return None
    order, size, names = int(counts[0]), int(counts[-1]), names_in(body)
    numbers, base = all(map(is_integer, names)), int("0" not in names)
    vertices = range(base, order + base)
    if not numbers or any(int(name) not in vertices for name in names):
        vertices = range(0)
    fits = vertices or len(names) == order and not (numbers and names & set(counts))
    agrees = size == len(body) or len(counts) == 1
    if not forced:
        if not body or not fits or any(len(row.cells) < 2 for row in body):
            return None
        if len(counts) == 1 and order != len(names):
            raise _unclear(rows[0], "edgelist-counted", "adjlist")
        if len(rows[0].cells) == 2 and numbers and all(len(row.cells) == 2 for row in body):
            # Read as an edge, the line would be a loop or leave a gap in the numbering.
            odd = vertices and len(names) == order and (size > order + 1 or size == order)
            cut = vertices and order + 1 < size <= order * (order - 1) // 2 and len(body) < size
            if not (agrees or cut or (odd and size != order)):
                return None
            if not agrees:
                cause = f"the first line is ambiguous. As counts, {miscount(size, len(body))}"
                raise AmbiguousFile(cause, _cases(rows[0], "edgelist"), line)
            if not odd:
                raise _unclear(rows[0], "edgelist", "edgelist-counted")
        elif numbers and not vertices and not agrees:
            return None
        note_rows("Taken as the graph's size", [(line, counts)])
    check_limits(order, line=line)
    check_count(size if len(counts) == 2 else len(body), len(body), line)
    if not fits:
        raise GraphFileError(f"the edges do not fit the stated {order:,} vertices", line)
    return Layout(body, "edgelist-counted", vertices=vertices)


def _titles(table: Table) -> int:
    """The number of leading rows that are plainly prose."""
    rows = table.rows
    numeric = next((i for i, row in enumerate(rows[:30]) if is_integer(row.cells[0])), 0)
    if numeric and not (table.spaced and all(map(is_integer, names_in(rows[numeric:])))):
        numeric = 0
    for start, row in enumerate(rows[:-1][:30]):
        cells = list(filter(None, row.cells))
        phrase = len(cells) == 1 and not is_integer(cells[0]) and len(cells[0]) > 2
        phrase = phrase and (start < numeric or bool(re.search(r"(?i)\s|graph|edges|:$", cells[0])))
        sentence = start < numeric and len(cells) > 2 and len(cells) != len(rows[numeric].cells)
        if not (phrase or sentence) or cells[0] in names_in(rows[start + 1 :]):
            return start
    return min(30, len(rows) - 1)


def find_layout(table: Table, format: str | None) -> Layout:
    named = None if format == "edgelist-counted" else _named_header(table, format)
    if named is None and table.headless and format in (None, "edgelist"):
        return Layout(table.rows)
    start = _titles(table) if named is None else named
    if format == "edgelist-header" and named is None and is_integer(table.rows[start].cells[0]):
        start *= len(table.rows[0].cells) == 1  # what looked like a title is the header
    note_rows("Skipped as a title", table.rows[:start])
    first, *body = table.rows[start:]
    if named is None and format != "edgelist-header":
        if format == "edgelist":
            return Layout([first, *body])
        if format or not _unnamed_header(first, body):
            return _counted([first, *body], forced=bool(format)) or Layout([first, *body])
    ends = end_columns(first.cells) if format or named is not None else None
    usual = ends and ",".join(plain(first.cells[k]) for k in ends) in ("source,target", "from,to")
    if format != "edgelist-header" and not usual:
        certain = header_line([first]) or not first.cells[0]
        note_rows("Taken as a header", [first], None if certain else _cases(first, "edgelist"))
    counted = not ends and not format and len(first.cells) == 2 and _counted(body, forced=False)
    return counted or Layout(body, "edgelist-header", first.cells, ends)


def _counts_up(rows: list[Row], column: int = 0) -> bool:
    cells = [row.at(column) for row in rows]
    return any(cells == [str(i) for i in range(base, base + len(rows))] for base in (0, 1))


def _may_hide_vertices(rows: list[Row], spaced: bool) -> bool:
    """With no header to go by, the columns after the second must be plainly no vertices."""
    if not (wide := [row for row in rows if len(row.cells) > 2]):
        return False
    names, extras = names_in(rows), {cell for row in wide for cell in row.cells[2:]} - {""}
    numeric, ragged = all(number(cell) is not None for cell in extras), len(wide) < len(rows)
    if spaced and not all(map(is_integer, names)) and (ragged or not numeric):
        return True
    # As in 'e1 1 2' or '1 to 2', where the third column is like only one of the first two.
    kinds = [{is_integer(row.cells[column]) for row in wide} for column in range(3)]
    if kinds in ([{False}, {True}, {True}], [{True}, {False}, {True}]):
        return True
    if numeric and not all(map(is_integer, extras)):
        return False
    one_each = len(names_in(rows, (0,))) == len(rows)  # as in lists of neighbours
    alike = set(map(shape, extras)) <= set(map(shape, names))
    if len(rows) == 1 or one_each and alike and (ragged or not numeric):
        return True
    if one_each and ragged and all(cell.istitle() for cell in names | extras):
        return True
    if ragged or any(len(row.cells) > 3 for row in wide):
        return bool(extras & names) or _counts_up(rows)
    varied = one_each and len(extras) > 1 and all(row.cells[1] != row.cells[2] for row in rows)
    # The first column may number the rows, and the third may be a vertex, not a weight.
    loops = any(row.cells[0] == row.cells[1] for row in rows)
    indexed = _counts_up(rows) and (loops or varied and extras & names_in(rows, (1,)))
    return bool(indexed or (varied and extras <= names) or (not numeric and extras & names))


def _named_ends(layout: Layout, ends: tuple[int, int], spaced: bool) -> tuple[int, int]:
    width, body = len(layout.header), layout.body
    # R and pandas print row numbers with no heading above them.
    if body and all(len(row.cells) == width + 1 for row in body) and _counts_up(body):
        layout.header = ["", *layout.header]
        return ends[0] + 1, ends[1] + 1
    numbered_last = _counts_up(body, width)
    for line, cells in body:
        if len(cells) > width + numbered_last and (spaced or cells[width]):
            advice = f"put quotation marks round names with {'spaces' if spaced else 'separators'}"
            cause = f"this row has {len(cells)} cells but the header has {width}; {advice}"
            raise GraphFileError(cause, line)
    return ends


def ends_of(layout: Layout, spaced: bool, format: str | None) -> tuple[int, int]:
    header, body, ends = layout.header, layout.body, (0, 1)
    advice = "name the two ends in a header such as source,target"
    if layout.ends is not None:
        ends = _named_ends(layout, layout.ends, spaced)
    elif header and not header[0]:
        ends = 1, 2
    elif format is None and (rows := [row for row in body if len(row.cells) > 1]):
        # Of three or more columns with unknown names, the first two must share a vertex.
        data_first = {"id", "no", "edge", "weight", "cost"} & set(map(plain, header[:1]))
        if len(header) > 2 and (data_first or not names_in(rows, (0,)) & names_in(rows, (1,))):
            readings = {layout.format: _FIRST_TWO}
            raise AmbiguousFile(f"the header is ambiguous: {advice}", readings, rows[0].line - 1)
        if _may_hide_vertices(body, spaced):
            advice += ", and put quotation marks round names with spaces" * spaced
            readings = {layout.format: _FIRST_TWO} | ({} if header else _NEIGHBOURS)
            line = next(row.line for row in body if len(row.cells) > 2)
            raise AmbiguousFile(f"the columns are ambiguous: {advice}", readings, line)
    samples = {k: c for _, cells in body[::-1] if cells[2:] for k, c in enumerate(cells) if c}
    titles = {k: cell for k, cell in enumerate(layout.header) if cell}
    ignored = [(k + 1, [titles.get(k, samples[k])]) for k in sorted(samples.keys() - ends)]
    lists = ignored and not (header or format) and len(names_in(body, (0,))) == len(body)
    note_rows("Ignored", ignored, _NEIGHBOURS if lists else None, "column")
    return ends
