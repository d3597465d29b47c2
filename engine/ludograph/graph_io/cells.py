"""The rows of cells in a text or a workbook. Graphs, rosters and marks are all read with this."""

import csv
import datetime
import io
import re
import warnings
from typing import Any, NamedTuple

from .errors import MAX_EDGES, GraphFileError
from .plain_text import same_spelling

SEPARATORS = "\t;|,"
UNUSABLE = "\0"
"""Begins a cell that is harmless in an unused column, but cannot be a name."""
# Counts the empty cells too, which a far-flung cell can conjure up by the billion.
_MAX_CELLS = 10 * MAX_EDGES
_WORD = re.compile(r""""([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\([^()]*\)(?!\S)|\S+)""")
_KEPT_AS_TEXT = re.compile(r"""^'(.*)'$|^="(.*)"$""")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def _words(text: str, line: int) -> list[str]:
    if '"' not in text and "'" not in text and "(" not in text:
        return text.split()
    found = _WORD.findall(text)
    if any(bare.startswith('"') for _, _, bare in found):
        raise GraphFileError("a quotation mark is not closed", line)
    return ["".join(groups) for groups in found]


def split_rows(text: str, separator: str | None, first_line: int = 1) -> list[Row]:
    """The rows that are not blank. With no separator, the cells are words."""
    lines = text.split("\n")
    if separator is None:
        return [Row(n, _words(each, n)) for n, each in enumerate(lines, first_line) if each.strip()]
    reader = csv.reader((f"{each}\n" for each in lines), delimiter=separator, skipinitialspace=True)
    rows, start, quoted = [], 0, "'" in text or '="' in text
    try:
        for cells in reader:
            if reader.line_num > start + 1 or lines[start].count('"') % 2:
                # A stray quotation mark must not swallow the lines below it.
                source = lines[start : reader.line_num]
                next(csv.reader(source, reader.dialect, strict=True))
            cells = [_KEPT_AS_TEXT.sub(r"\1\2", c.strip()) if quoted else c.strip() for c in cells]
            if any(cells):
                rows.append(Row(first_line + start, cells))
            start = reader.line_num
    except csv.Error:
        cause = "a quotation mark is misplaced or not closed"
        raise GraphFileError(cause, first_line + start) from None
    return rows


def split_line(text: str, separator: str | None, line: int) -> list[str]:
    return [cell for row in split_rows(text, separator, line) for cell in row.cells]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return f"{UNUSABLE}a date (format the cells as text, and type them again)"
    if cell.data_type == "e":
        return f"{UNUSABLE}the error {value}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    lines = same_spelling("" if value is None else str(value)).strip().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets, count = {}, 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly
        rows = []
        for line, cells in enumerate(sheet.iter_rows(), 1):
            count += len(cells) + 1
            if count > _MAX_CELLS:
                raise GraphFileError(f"more cells than the stated limit of {_MAX_CELLS:,}")
            if any(texts := [_text(cell) for cell in cells]):
                rows.append(Row(line, texts))
        if rows:
            sheets[sheet.title] = rows
    return sheets


def all_sheets(data: bytes) -> dict[str, list[Row]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter
            return _sheets(data)
    except (GraphFileError, ImportError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parts raise
        raise GraphFileError("the workbook is damaged, or declares XML entities") from error
