"""What stands above a table's edges: titles, a header, or a line of counts."""

import re
from dataclasses import dataclass, field

from .builder import is_integer, number
from .cells import Row, Table, header_line
from .errors import GraphFileError, ambiguous, check_counts, miscount
from .headers import end_columns, is_missing, plain

_FIRST_LINE = {"edgelist": "edges from the first line", "edgelist-header": "a header and edges"}


@dataclass
class Layout:
    body: list[Row]
    header: list[str] = field(default_factory=list)
    ends: tuple[int, int] | None = None  # known only if the header names them
    vertices: range = range(0)


def _names(rows: list[Row], columns: tuple[int, int] = (0, 1)) -> set[str]:
    return {row.cells[i] for row in rows for i in columns if i < len(row.cells)} - {""}


def _shape(name: str) -> str:
    """'v1' and 'v2' have one shape, and so have 'a' and 'b'."""
    return "letter" if len(name) == 1 and name.isalpha() else re.sub(r"\d+", "0", name)


def _named_header(table: Table) -> Layout | None:
    rows = table.rows
    for index, (line, cells) in enumerate(rows[:30]):
        ends = end_columns(cells)
        if ends is None:
            continue
        body = rows[index + 1 :]
        if body and table.spaced and len(cells) > max(len(row.cells) for row in body):
            continue  # a title, or a header of several words
        names = _names([row for row in body if row.cells != cells], ends)
        words = {cells[column] for column in ends}
        if words & names:
            return None
        above = rows[:index]
        if _names(above, ends) & (names | words) - {"1"}:
            edges = (sum(map(bool, row.cells)) > 1 and row.cells[0] in names for row in above)
            if words & _names(above) or any(edges):
                return None
        if not body and not end_columns(cells, certain=True):
            return None
        if set(map(_shape, words)) & set(map(_shape, names)):
            if index or len(cells) == 2 and [w.lower() for w in cells] != ["u", "v"]:
                return None
            if len(cells) == 2:
                raise ambiguous(_FIRST_LINE, line)
            if any(number(cell) is not None for cell in cells):
                return None
        return Layout(body, cells, ends)
    return None


def _counted(rows: list[Row], forced: bool) -> Layout | None:
    """A first line 'n m' or 'n', or n and m on a line each."""
    line, counts = rows[0]
    body = rows[1:]
    if len(counts) == 1 and body and len(body[0].cells) == 1:
        counts, body = counts + body[0].cells, body[1:]
    if len(counts) > 2 or not all(is_integer(c) and int(c) >= 0 for c in counts):
        if forced:
            raise GraphFileError("expected the numbers of vertices and edges here", line)
        return None
    order, size = int(counts[0]), int(counts[-1])
    names = _names(body)
    numbers = set(map(int, names)) if all(map(is_integer, names)) else None
    base = 0 if numbers and 0 in numbers else 1
    vertices = range(base, order + base) if numbers is not None else range(0)
    fits = all(v in vertices for v in numbers) if numbers is not None else len(names) == order
    one_line = len(rows[0].cells) == 2
    agrees = size == len(body) or len(counts) == 1
    if not forced:
        if not body or not fits or any(len(row.cells) < 2 for row in body):
            return None
        if len(counts) == 1 and order != len(names):
            readings = {"edgelist-counted": "the number of vertices, then edges"}
            raise ambiguous({**readings, "adjlist": "a lone vertex, then edges"}, line)
        if one_line and numbers is not None and all(len(row.cells) == 2 for row in body):
            # Read as an edge, the line would be a loop or leave a gap in the numbering.
            odd = len(names) == order and (size > order + 1 or size == order)
            cut = order + 1 < size <= order * (order - 1) // 2 and len(body) < size
            if not (agrees or cut or (odd and size != order)):
                return None
            if not (odd and agrees):
                what = "counts, then edges" if agrees else "counts that disagree with the edges"
                raise ambiguous({"edgelist": "edges only", "edgelist-counted": what}, line)
    check_counts(order, line=line)
    if not agrees:
        raise miscount(size, len(body), line)
    if not fits:
        raise GraphFileError(f"the edges do not fit the stated {order:,} vertices", line)
    return Layout(body, vertices=vertices)


def _without_titles(table: Table) -> list[Row]:
    """Drop leading rows that are plainly prose."""
    rows = table.rows
    numeric = next((i for i, row in enumerate(rows[:30]) if is_integer(row.cells[0])), 0)
    if not (table.spaced and all(map(is_integer, _names(rows[numeric:])))):
        numeric = 0
    start = 0
    while start < min(30, len(rows) - 1):
        cells = [cell for cell in rows[start].cells if cell]
        phrase = len(cells) == 1 and not is_integer(cells[0]) and len(cells[0]) > 2
        phrase = phrase and (start < numeric or bool(re.search(r"(?i)\s|graph|edges|:$", cells[0])))
        sentence = start < numeric and len(cells) > 2 and len(cells) != len(rows[numeric].cells)
        if not (phrase or sentence) or cells[0] in _names(rows[start + 1 :]):
            break
        start += 1
    return rows[start:]


def _unnamed_header(rows: list[Row]) -> bool:
    """Whether the first row is a header in words that are not known."""
    (line, first), body = rows[0], rows[1:]
    names = _names(body)
    if not body or len(first) < 2 or all(number(cell) is not None for cell in first):
        return False
    if not first[0]:
        return True
    if any(map(is_missing, first[:2])):
        return False
    if list(map(plain, first[:2])) == ["id", "label"]:
        raise GraphFileError("this table lists vertices; export the table of edges", line)
    numeric = all(map(is_integer, names))
    fresh = [cell for cell in first[:2] if cell not in names]
    if len(fresh) == 1 and numeric and len(fresh[0]) > 2 and len(body) > 1:
        raise ambiguous(_FIRST_LINE, line)  # 'Homework 3'
    if len(fresh) < 2 or set(map(_shape, fresh)) & set(map(_shape, names)):
        return False
    if numeric and len(body) > 1 and not any(map(is_integer, fresh)):
        return True
    if len(first) > 2 and all(len(r.cells) > 2 and number(r.cells[2]) is not None for r in body):
        return number(first[2]) is None
    raise ambiguous(_FIRST_LINE, line)


def find_layout(table: Table, format: str | None) -> Layout:
    rows = table.rows
    if format == "edgelist-counted":
        layout = _counted(_without_titles(table), forced=True)
        assert layout is not None
        return layout
    if format == "edgelist-header":
        if len(rows[0].cells) < 2:
            rows = _without_titles(table)
        return Layout(rows[1:], rows[0].cells, end_columns(rows[0].cells))
    if (format is None or header_line(rows) is not None) and (layout := _named_header(table)):
        return layout
    if table.headless:
        return Layout(rows)
    rows = _without_titles(table)
    if format is not None:
        return Layout(rows)
    if _unnamed_header(rows):
        counted = None if len(rows[0].cells) > 2 else _counted(rows[1:], forced=False)
        return counted or Layout(rows[1:], rows[0].cells)
    return _counted(rows, forced=False) or Layout(rows)
