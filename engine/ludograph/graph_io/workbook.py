"""The cells of an Excel workbook."""

import datetime
import io
import re
import warnings
from typing import Any

from .cells import UNUSABLE, Row, trimmed
from .errors import MAX_EDGES, GraphFileError, excerpt, no_graph
from .plain_text import same_spelling

# Counts the empty cells too, which a far-flung cell can conjure up by the billion.
_MAX_CELLS = 10 * MAX_EDGES


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return f"{UNUSABLE}a date (format the cells as text, and type them again)"
    if cell.data_type == "e":
        return f"{UNUSABLE}the error {value}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else " ".join(same_spelling(str(value)).split())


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
            if cells:
                rows.append(Row(line, [_text(cell) for cell in cells]))
        if rows := trimmed([row for row in rows if not re.match(r"#\s", row.cells[0])]):
            sheets[sheet.title] = rows
    return sheets


def _is_notes(rows: list[Row]) -> bool:
    return all(len(cells) == 1 and len(cells[0].split()) > 2 for _, cells in rows)


def all_sheets(data: bytes) -> dict[str, list[Row]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter
            return _sheets(data)
    except (GraphFileError, ImportError):
        raise
    except Exception as error:  # openpyxl lets through whatever its parts raise
        raise GraphFileError("the workbook is damaged, or declares XML entities") from error


def sheet_rows(data: bytes, wanted: str) -> list[Row]:
    """The rows of the sheet named `wanted`, or else of the only sheet that holds data."""
    if not (sheets := all_sheets(data)):
        raise no_graph()
    titles = [title for title in sheets if not _is_notes(sheets[title])] or list(sheets)
    if wanted in sheets or (not wanted and len(titles) == 1):
        return sheets[wanted or titles[0]]
    choices = " or ".join(f'format="xlsx:{title}"' for title in titles[:6])
    if wanted:
        raise GraphFileError(f"no sheet named {excerpt(wanted)} holds data; use {choices}")
    raise GraphFileError(f"the workbook has {len(titles)} sheets with data; choose with {choices}")
