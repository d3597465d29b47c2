"""A hidden test's verdict, on its way through nbgrader's notebook to the student's feedback."""

from contextlib import suppress
from typing import Any

from ...records.record import Record
from .formats import VERSION, Table, entry
from .kinds import Task, WriteStrategy
from .kinds.task import Mark

VERDICT_KEY = "ludograph_verdict"
"""Where it is in the metadata of the test's output."""


def verdict_table(words: str, lost: Record | None = None) -> Table:
    return {"version": VERSION, "words": words, "lost": None if lost is None else lost.to_json()}


def read_verdict(task: Task, table: Any) -> Mark | None:
    """The student's code ran in that notebook, so this is only ever shown, and never counted."""
    with suppress(ValueError):
        if isinstance(table, dict) and table.get("version") == VERSION:
            words, lost = entry(table, "words", str)[:2000], entry(table, "lost", str | None)
            if not (lost and isinstance(task, WriteStrategy)):
                return Mark(None, words)
            end = Record.from_json(lost).position
            return Mark(None, words, end.game.scene(end))
    return None
