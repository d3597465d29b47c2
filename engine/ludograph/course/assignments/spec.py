"""The lecturer's assignment file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from ...graph_io.plain_text import plain_text
from ...records.versions import check_version
from .formats import VERSION, Beside, Table, entry, parsed, within
from .kinds import Task, kind_of
from .toml_text import read_toml


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    seed: Annotated[str | int, "text or a whole number"]
    questions: list[Task]
    instructions: str = ""


def read_assignment(path: Path, encoding: str | None = None) -> Assignment:
    """A ``ValueError`` names any fault."""
    with within(path.name):
        data = read_toml(plain_text(path.read_bytes(), path.name, encoding))
        check_version(data, "ludograph_assignment", "an assignment", VERSION)
        needed = {"id", "title", "seed", "question"}
        _check_keys(data, needed | {"ludograph_assignment", "instructions"}, needed)
        assignment = parsed(Assignment, data, questions=[])
        tables = entry(data, "question", Annotated[list[Table], "written as [[question]]"])
        for number, table in enumerate(tables, 1):
            with within(f"question {number}"):
                question = _question(table, number, Beside(path.parent, encoding))
                if question.id.casefold() in (q.id.casefold() for q in assignment.questions):
                    raise ValueError(f"the id {question.id!r} is used twice")
                assignment.questions.append(question)
        if not tables:
            raise ValueError("there is no [[question]]")
        return assignment


def _question(table: Table, number: int, files: Beside) -> Task:
    cls = kind_of(table)
    _check_keys(table, cls.settings, cls.needs)
    question = parsed(cls, {"id": f"q{number}", **table}, number=number)
    return question.configured(table, files)


def _check_keys(table: Table, allowed: set[str], needed: set[str]) -> None:
    for key in table:
        if key not in allowed:
            raise ValueError(f"unknown key {key!r}; the keys here are {', '.join(sorted(allowed))}")
    for key in sorted(needed):
        if not str(entry(table, key)).strip():
            raise ValueError(f"{key} is empty")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", str(table.get("id", "q"))):
        raise ValueError(f"an id has up to 40 letters, digits, - and _, unlike {table['id']!r}")
