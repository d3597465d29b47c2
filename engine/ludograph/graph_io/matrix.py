"""Adjacency matrices, with or without labels, totals and remarks."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from .builder import is_integer, number
from .cells import Row
from .doubts import doubt, note_rows
from .errors import GraphFileError, excerpt
from .headers import is_total, plain

_MARKS = {"0": 0.0, "1": 1.0, "": 0.0, "-": 0.0, ".": 0.0, "false": 0.0, "true": 1.0, "x": 1.0}
Matrix = tuple[list[Row], Sequence[Any]]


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


def _are_totals(label: str, sums: list[str], lines: list[list[str]]) -> bool:
    """Whether each cell is its line's sum, or blank, as a formula with no saved value is."""
    pairs = zip(sums, lines, strict=False)
    right = (not cell or number(cell) == sum(_entry(c) or 0 for c in line) for cell, line in pairs)
    return (is_total(label) or plain(label) in ("", "degree", "degrees", "deg")) and all(right)


def _without_margins(rows: list[Row]) -> list[Row]:
    """A table with a corner cell, less a last row of totals and last columns of totals or notes."""
    header, body = rows[0].cells, rows[1:]
    if len(body) > 1 and not body[0].cells[0] and set(body[0].cells[1:]) == {"-"}:
        body = body[1:]  # a row of units
    width, last = len(header), body[-1].cells
    columns = [[row.at(k) for row in body[:-1]] for k in range(1, width)]
    if len(body) > 2 and _are_totals(last[0], last[1:], columns):
        body = body[:-1]
    while width - 1 > len(body):
        cells = [row.at(width - 1) for row in body]
        words = any(len(cell) > 1 and _entry(cell) is None for cell in cells)
        totals = _are_totals(header[width - 1], cells, [row.cells[1 : width - 1] for row in body])
        if not (totals or words and all(number(cell) is None for cell in cells)):
            break
        width -= 1
    return [Row(line, cells[:width] + cells[len(header) :]) for line, cells in (rows[0], *body)]


def _spelled_as(sides: list[str], labels: list[str]) -> list[str]:
    """The headings as the rows spell them: R writes V1 or X1 for 1, and St.Gallen with a stop."""
    keys = {name: plain(re.sub(r"^[VXvx](?=\d+$)", "", name)) for name in (*sides, *labels)}
    by_key = {keys[side]: side for side in sides}
    same = 2 < len(by_key) == len(sides) and by_key.keys() == {keys[label] for label in labels}
    return [by_key[keys[label]] for label in labels] if same else labels


def _labelled(rows: list[Row]) -> Matrix | None:
    if not 1 < len(rows) <= 2 * len(rows[0].cells) + 6:
        return None
    if len(rows[0].cells) > 3:
        rows = _without_margins(_labels_first(rows))
    header, body = rows[0].cells, rows[1:]
    sides = [row.cells[0] for row in body]
    if not body or len(header) < 2 or len(set(sides)) < len(sides):
        return None
    inner = [Row(line, cells[1:]) for line, cells in body]
    for corner in (True, False):
        labels = _spelled_as(sides, header[corner:])
        if len(labels) < 2 or len(set(labels)) < len(labels) or not all(labels):
            continue
        # A number in the corner is an entry: 0 1 0 / 1 0 1 / 0 1 0 has no labels.
        if set(sides) == set(labels) and (not corner or number(header[0]) is None):
            by_label = dict(zip(sides, inner, strict=True))
            ordered = [by_label[label] for label in labels]
            full = _all_as_wide(inner, len(labels))
            # ',0,1' also heads two edges that pandas saved.
            blank_corner = corner and not header[0] and labels != ["0", "1"]
            marked = len(labels) > 2 and _binary(inner) and any(row.cells for row in inner)
            weighted = _numeric(inner) and full and _zero_diagonal(ordered)
            if blank_corner or weighted or marked and not all(map(is_integer, labels)):
                return ordered, labels
    shared = set(sides) & set(header) - {""}
    named = len(shared) > 2 and not all(map(is_integer, shared)) and _numeric(inner[:1])
    unnamed = not header[0] and _all_as_wide(body, len(header)) and _binary(inner)
    if len(header) > 3 and (named or unnamed) and any(row.cells for row in inner):
        odd = [f"row {excerpt(side)} has no column" for side in sides if side not in header]
        odd += [f"column {excerpt(top)} has no row" for top in header[1:] if top not in sides]
        cause = "the matrix is not square, or its rows and columns name different vertices"
        raise GraphFileError(": the ".join([cause, *odd[:1]]), rows[0].line)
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
        if found := _labelled(rest) or _half_labelled(rest) or _bare(rest):
            used = {first.line, *(row.line for row in found[0])}
            note_rows("Skipped as no part of the matrix", (r for r in rows if r.line not in used))
            beside = list(enumerate(([cell] for cell in first.cells), 1))[len(found[1]) + 1 :]
            note_rows("Ignored", beside, noun="column")
            return found
        width = len(first.cells)
        count = first.cells[0] == str(len(rest) - 1) and width <= 2 and len(rest) > 3
        title = not _numeric([first]) and (width == 1 or width < len(rest) - 1)
        if not (count or title) or len(rest) < 2 or len(rest[1].cells) == 2 == width:
            break
    # A square of zeros and ones but for a word or two is a matrix, whose faults are to be named.
    square = len(rows) > 3 and _all_as_wide(rows, len(rows))
    odd = [x for row in rows if square for x in map(_entry, row.cells) if x not in (0, 1)]
    if forced and not _numeric(rows[:1]) and len(rows) == len(rows[0].cells) + 1:
        return rows[1:], rows[0].cells
    return (rows, range(len(rows))) if forced or odd in ([None], [None, None]) else None


def _bare(rows: list[Row]) -> Matrix | None:
    width = len(rows[0].cells)
    square = width == len(rows) and _all_as_wide(rows, width) and _zero_diagonal(rows)
    if width == 2:
        square = square and rows[0].cells[1] == rows[1].cells[0]
    plausible = square and _numeric(rows) or width > 2 and _binary(rows)
    return (rows, range(len(rows))) if plausible and len(rows) > 1 else None


def is_nearly_a_matrix(rows: list[Row]) -> bool:
    """Whether the rows in the middle hold zeros and ones, but for a label in each."""
    height, width = len(rows), max(len(row.cells) for row in rows)
    labels = (_entry(cell) not in (0, 1) for row in rows[2:-1] for cell in row.cells)
    return min(width, height) > 4 and abs(width - height) <= 3 and sum(labels) <= height - 3


def _half_labelled(rows: list[Row]) -> Matrix | None:
    """Labels along the top only, or down the side only."""
    width = len(rows[0].cells)
    if min(width, len(rows)) < 3 or abs(len(rows) - width) != 1 or not _all_as_wide(rows, width):
        return None
    body, labels = rows[1:], rows[0].cells
    if len(rows) < width:
        body, labels = [Row(n, cells[1:]) for n, cells in rows], [row.cells[0] for row in rows]
    named = not _numeric([Row(0, labels)]) and width > 3
    plausible = _binary(body) or (named and _numeric(body) and _zero_diagonal(body))
    return (body, labels) if plausible and len(set(labels)) == len(labels) else None


def matrix_edges(rows: list[Row], labels: Sequence[Any], weighted: bool) -> list[Row]:
    order = len(labels)
    # Blank cells at the right have been trimmed. They are zeros where blanks are in use.
    blanks = any(not row.cells or "" in row.cells for row in rows)
    lower = all(len(row.cells) == index + 1 for index, row in enumerate(rows))
    entries = {}
    for i, (line, cells) in enumerate(rows):
        if len(rows) != order or len(cells) > order or len(cells) < order and not (blanks or lower):
            columns = zip_longest(*(row.cells for row in rows), fillvalue="")
            if all(sum(_entry(c) == 1 for c in each) == 2 and all(each) for each in columns):
                raise GraphFileError("an incidence matrix is not read; list the edges", line)
            size = f"it has {len(rows)} rows, and this one has {len(cells)} entries"
            raise GraphFileError(f"the matrix is not square: {size}", line)
        for j, cell in enumerate(cells):
            if (value := _entry(cell)) is None:
                raise GraphFileError(f"the matrix entry {excerpt(cell)} is not a number", line)
            if value:
                entries[i, j] = value
    blank_below = not any(any(row.cells[:i]) for i, row in enumerate(rows))
    triangle = blank_below or not any(any(row.cells[i + 1 :]) for i, row in enumerate(rows))
    for (i, j), value in () if triangle else entries.items():
        if (other := entries.get((j, i), 0)) != value:
            u, v = labels[i], labels[j]
            pair = f"the entry for ({u}, {v}) is {value:g} and for ({v}, {u}) it is {other:g}"
            raise GraphFileError(f"the matrix is not symmetric: {pair}", rows[i].line)
    if odd := [(rows[i].line, value) for (i, j), value in entries.items() if value != 1 and i != j]:
        cause = f"the matrix entry {odd[0][1]:g} is ambiguous: a weight or parallel edges"
        doubt(weighted, cause, {"matrix": "each entry that is not 0 is one edge"}, odd[0][0])
    return [Row(rows[i].line, [labels[i], labels[j]]) for i, j in entries if i <= j or triangle]
