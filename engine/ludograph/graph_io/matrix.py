"""Adjacency matrices, with or without labels."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import networkx as nx

from .builder import Builder, is_integer, number
from .cells import Row
from .errors import GraphFileError, excerpt
from .margins import mismatch, spelled_as, without_margins

_MARKS = {"0": 0.0, "1": 1.0, "": 0.0, "-": 0.0, ".": 0.0, "false": 0.0, "true": 1.0, "x": 1.0}
Matrix = tuple[list[Row], list[str]]


def _entry(cell: str) -> float | None:
    value = _MARKS.get(cell.lower())
    return number(cell) if value is None else value


def _binary(rows: Sequence[Row]) -> bool:
    return all(_entry(cell) in (0, 1) for row in rows for cell in row.cells)


def _numeric(rows: Sequence[Row]) -> bool:
    return all(_entry(cell) is not None for row in rows for cell in row.cells)


def _all_as_wide(rows: Sequence[Row], width: int) -> bool:
    return all(len(row.cells) == width for row in rows)


def _zero_diagonal(rows: Sequence[Row]) -> bool:
    return all(_entry(c) == 0 for i, row in enumerate(rows) for c in row.cells[i : i + 1])


def _labelled(rows: list[Row]) -> Matrix | None:
    if not 1 < len(rows) <= 2 * len(rows[0].cells) + 6:
        return None
    if len(rows[0].cells) > 3:
        rows = without_margins(_labels_first(rows))
    header, body = rows[0].cells, rows[1:]
    sides = [row.cells[0] for row in body]
    if not body or len(header) < 2 or len(set(sides)) < len(sides):
        return None
    inner = [Row(line, cells[1:]) for line, cells in body]
    for corner in (True, False):
        labels = header[corner:]
        if len(labels) > 2:
            labels = spelled_as(sides, labels)
        if len(labels) < 2 or len(set(labels)) < len(labels) or not all(labels):
            continue
        # A number in the corner is an entry: 0 1 0 / 1 0 1 / 0 1 0 has no labels.
        if set(sides) == set(labels) and (not corner or number(header[0]) is None):
            by_label = dict(zip(sides, inner, strict=True))
            ordered = [by_label[label] for label in labels]
            full = _all_as_wide(inner, len(labels))
            # ',0,1' also heads two edges that pandas saved.
            blank_corner = corner and not header[0] and labels != ["0", "1"]
            if blank_corner or (_numeric(inner) and full and _zero_diagonal(ordered)):
                return ordered, labels
            if len(labels) > 2 and _binary(inner) and not all(map(is_integer, labels)):
                return ordered, labels
    shared = set(sides) & set(header) - {""}
    named = len(shared) > 2 and not all(map(is_integer, shared)) and _numeric(inner[:1])
    full = _all_as_wide(body, len(header))
    if len(header) > 3 and (named or (not header[0] and full and _binary(inner))):
        raise mismatch(rows[0], body)
    return None


def _labels_first(rows: list[Row]) -> list[Row]:
    """With the column of labels at the left, where a sorted or reordered sheet has moved it."""
    header, body = rows[0].cells, rows[1:]
    width = len(body) + 1
    if _all_as_wide(body, width) and len(header) in (width - 1, width):
        header = (header + [""])[:width]
        for k in range(1, width):
            column = [row.cells[k] for row in body]
            if number(column[0]) is None and set(column) == {*header[:k], *header[k + 1 :]}:
                table = (Row(rows[0].line, header), *body)
                return [Row(n, [c[k], *c[:k], *c[k + 1 :]]) for n, c in table]
    return rows


def find_matrix(rows: list[Row], forced: bool = False) -> Matrix | None:
    """The entries and labels, if these rows are a matrix below at most a few title rows."""
    if all(len(row.cells) == 1 and re.fullmatch("[01]{2,}", row.cells[0]) for row in rows):
        rows = [Row(line, list(cells[0])) for line, cells in rows]
    for start, first in enumerate(rows[:6]):
        rest = rows[start:]
        if found := _labelled(rest) or _half_labelled(rest):
            return found
        width = len(first.cells)
        if width > 1 and (width > 2 or len(rest) == 2) and _numeric(rest):
            square = width == len(rest) and _all_as_wide(rest, width)
            bits = width > 2 and len(rest) > 1 and _binary(rest)
            plausible = square and (width > 2 or first.cells[1] == rest[1].cells[0])
            if bits or (plausible and _zero_diagonal(rest)):
                return rest, [str(index) for index in range(len(rest))]
        count = first.cells[0] == str(len(rest) - 1) and width <= 2 and len(rest) > 3
        title = not _numeric([first]) and (width == 1 or width < len(rest) - 1)
        if not (count or title) or len(rest) < 2 or len(rest[1].cells) == 2 == width:
            break
    if forced or _flawed(rows):
        if not _numeric(rows[:1]) and len(rows) == len(rows[0].cells) + 1:
            return rows[1:], rows[0].cells
        return rows, [str(index) for index in range(len(rows))]
    return None


def _flawed(rows: list[Row]) -> bool:
    """Whether this is a square of zeros and ones but for a word or two, to be named as faults."""
    if len(rows) < 4 or not _all_as_wide(rows, len(rows)):
        return False
    odd = [value for row in rows for cell in row.cells if (value := _entry(cell)) not in (0, 1)]
    return odd in ([None], [None, None])


def check_no_matrix(rows: list[Row]) -> None:
    """A block of zeros and ones that is not quite a matrix is no list of edges either."""
    width = max(len(row.cells) for row in rows)
    if min(width, len(rows)) > 4 and abs(width - len(rows)) <= 3:
        middle = rows[2:-1]
        bits = sum(_entry(cell) in (0, 1) for row in middle for cell in row.cells)
        if bits >= sum(len(row.cells) - 1 for row in middle):  # all but a label in each row
            raise GraphFileError(
                "the table looks like a matrix, but is not square: keep one row of labels on top, "
                "the same labels at the left, and nothing else"
            )


def _half_labelled(rows: list[Row]) -> Matrix | None:
    """Labels along the top only, or down the side only."""
    width = len(rows[0].cells)
    if width < 3 or not _all_as_wide(rows, width):
        return None
    if len(rows) == width + 1:
        body, labels = rows[1:], rows[0].cells
    elif len(rows) == width - 1 > 2:
        body, labels = [Row(n, cells[1:]) for n, cells in rows], [row.cells[0] for row in rows]
    else:
        return None
    named = not _numeric([Row(0, labels)]) and width > 3
    plausible = _binary(body) or (named and _numeric(body) and _zero_diagonal(body))
    return (body, labels) if plausible and len(set(labels)) == len(labels) else None


def matrix_edges(
    rows: list[Row], labels: Sequence[Any], weighted: bool
) -> Iterator[tuple[Any, Any, int]]:
    order = len(labels)
    # Blank cells at the right have been trimmed. They are zeros where blanks are in use.
    blanks = any(not row.cells or "" in row.cells for row in rows)
    lower = all(len(row.cells) == index + 1 for index, row in enumerate(rows))
    entries = {}
    for i, (line, cells) in enumerate(rows):
        short = len(cells) < order and not (blanks or lower)
        if len(rows) != order or len(cells) > order or short:
            columns = zip(*(row.cells for row in rows), strict=False)
            incidence = all(sum(_entry(c) == 1 for c in column) == 2 for column in columns)
            raise GraphFileError(
                f"the matrix is not square: it has {len(rows)} rows, and this one has "
                f"{len(cells)} entries" + "; an incidence matrix is not read" * incidence,
                line,
            )
        for j, cell in enumerate(cells):
            value = _entry(cell)
            if value is None:
                shown = excerpt(cell.lstrip("\0"))
                raise GraphFileError(f"the matrix entry {shown} is not a number", line)
            if value:
                entries[i, j] = value
    blank_below = not any(any(row.cells[:i]) for i, row in enumerate(rows))
    triangle = blank_below or not any(any(row.cells[i + 1 :]) for i, row in enumerate(rows))
    for (i, j), value in entries.items():
        if not triangle and entries.get((j, i), 0) != value:
            raise GraphFileError(
                f"the matrix is not symmetric: the entry for ({labels[i]}, {labels[j]}) is "
                f"{value:g} and for ({labels[j]}, {labels[i]}) it is {entries.get((j, i), 0):g}",
                rows[i].line,
            )
    for (i, j), value in entries.items():
        if value != 1 and i != j and not weighted:
            raise GraphFileError(
                f"the matrix entry {value:g} is ambiguous: a weight, a distance or parallel "
                'edges; format="matrix" reads each non-zero entry as one edge',
                rows[i].line,
            )
        if i <= j or triangle:
            yield labels[i], labels[j], rows[i].line


def read_matrix(matrix: Matrix, weighted: bool) -> nx.Graph:
    rows, labels = matrix
    builder = Builder(vertices=labels)
    for u, v, line in matrix_edges(rows, labels, weighted):
        builder.edge(u, v, line)
    return builder.finish()
