"""What is in doubt about a file. The user is asked, by an error, or told, by a warning."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .errors import GraphFileError, excerpt

Readings = dict[str, str]
"""Each format that would settle a doubt, and when it is right: "the first line is an edge"."""
Notes = dict[str, Readings]
Parts = Iterable[tuple[int, list[str]]]
_notes: ContextVar[Notes] = ContextVar("notes")
_MOST_NAMED = 8


def _advised(text: str, readings: Readings) -> str:
    ways = ", or ".join(f'format="{format}" if {case}' for format, case in readings.items())
    return f"{text}; use {ways}" if ways else text


class AmbiguousFile(GraphFileError):
    def __init__(self, doubt: str, readings: Readings, line: int | None = None) -> None:
        super().__init__(_advised(doubt, readings), line)
        self.doubt, self.readings, _ = self.args = doubt, readings, line


class FileNotice(UserWarning):
    """The file was read, but something in it was skipped or assumed."""

    def __init__(self, name: str, notes: Notes) -> None:
        self.name, self.notes = self.args = name, notes

    def __str__(self) -> str:
        told = " ".join(f"{_advised(*each)}." for each in self.notes.items())
        return f"{self.name}: {told}" if self.name else told


@contextmanager
def noting(name: str | None = None) -> Iterator[Notes]:
    """Collect notes. With a file's name, give them as one warning if the reading succeeds."""
    notes: Notes = {}
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)
    if notes and name is not None:  # every time, where warnings.warn would give it once
        warnings.warn_explicit(FileNotice(name, notes), FileNotice, name, 0)


def note(text: str, readings: Readings | None = None) -> None:
    _notes.get({})[text] = readings or {}


def note_rows(what: str, rows: Parts, readings: Readings | None = None, noun: str = "line") -> None:
    """Say what was done with some numbered rows or columns, if there are any."""
    named = [f"{noun} {n} ({excerpt(', '.join(filter(None, cells)))})" for n, cells in rows]
    more = f" and {len(named) - _MOST_NAMED:,} more" if named[_MOST_NAMED:] else ""
    if named:
        note(f"{what}: {', '.join(named[:_MOST_NAMED])}{more}", readings)


def doubt(settled: bool, text: str, readings: Readings, line: int | None = None) -> None:
    """Ask the user, or only tell them if they have `settled` the matter by naming a format."""
    if not settled:
        raise AmbiguousFile(text, readings, line)
    note(f"Read as it stands, though {text.partition(';')[0]}")
