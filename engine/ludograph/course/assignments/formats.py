"""What the assignment files share: the way from parsed JSON or TOML to typed records."""

import csv
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from ...core.json_types import fits

VERSION = 1
Table = dict[str, Any]
"""A JSON object or a TOML table, on its way into a record or out of one."""
T = TypeVar("T")
_WORDS = {
    str: "text in quotation marks",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    Table: "a table, as {name = 3}",
    Table | None: "a table",
}


class Beside(NamedTuple):
    """Where the files that an assignment names are, and their encoding if the lecturer gave one."""

    folder: Path
    encoding: str | None = None


@contextmanager
def within(place: str) -> Iterator[None]:
    """Begin the message of any ``ValueError`` with the place where it arose."""
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{place}: {error}") from None


def entry(table: Table, key: str, hint: Any = Any) -> Any:
    """A value that must be there, and of this type.

    ``Annotated[int, 1, 9]`` gives a range too, and ``Annotated[str, "a name"]`` words for the type.
    """
    if key not in table:
        raise ValueError(f"{key} is missing")
    value = table[key]
    hint, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if not fits(value, hint):
        words = notes[0] if len(notes) == 1 else _WORDS.get(hint, "a list")
        raise ValueError(f"{key} must be {words}, not {value!r:.80}")
    if len(notes) == 2 and not notes[0] <= value <= notes[1]:
        raise ValueError(f"{key} must be from {notes[0]} to {notes[1]}, not {value}")
    return value


def parsed(cls: type[T], table: Table, **known: Any) -> T:
    """A dataclass, with each field that is not ``known`` checked against its annotation."""
    for field in fields(cls):  # type: ignore[arg-type]
        needed = field.default is MISSING and field.default_factory is MISSING
        if field.name not in known and (needed or field.name in table):
            known[field.name] = entry(table, field.name, field.type)
    return cls(**known)


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
