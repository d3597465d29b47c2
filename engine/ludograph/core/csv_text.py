"""Tables as CSV, in which a user's text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable
from typing import Any


def _cell(value: Any) -> str:
    if isinstance(value, str):
        formula = value not in ("-", "@") and value.startswith(("=", "+", "-", "@", "\t", "\r"))
        return f"'{value}" if formula else value
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)


def csv_text(rows: Iterable[Iterable[Any]]) -> str:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(map(_cell, r) for r in rows)
    return text.getvalue()
