"""What the assignment files share: the way from parsed JSON or TOML to typed records."""

import csv
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

VERSION = 1
Table = dict[str, Any]
"""A JSON object or a TOML table, on its way into a record or out of one."""
T = TypeVar("T")
_WORDS = {
    str: "text in quotation marks",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    dict: "a table, as {name = 3}",
}


@contextmanager
def within(place: str) -> Iterator[None]:
    """Begin the message of any ``ValueError`` with the place where it arose."""
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{place}: {error}") from None


def _fits(value: Any, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _fits(value, parts[0])
    if origin is UnionType:
        return any(_fits(value, part) for part in parts)
    if origin is list:
        return type(value) is list and all(_fits(item, parts[0]) for item in value)
    # Not isinstance, which would take true for a number.
    return (
        hint in (Any, type(value)) or origin is type(value) or (hint, type(value)) == (float, int)
    )


def _in_words(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return " or ".join(_in_words(part) for part in parts if part is not NoneType)
    return parts[1] if origin is Annotated else _WORDS.get(origin or hint, "a list")


def entry(table: Table, key: str, hint: Any = Any) -> Any:
    """A value that must be there, and of this type. ``Annotated`` may say the type in words."""
    if key not in table:
        raise ValueError(f"{key} is missing")
    if not _fits(table[key], hint):
        raise ValueError(f"{key} must be {_in_words(hint)}, not {table[key]!r:.80}")
    return table[key]


def parsed(cls: type[T], table: Table, **known: Any) -> T:
    """A dataclass, with each field that is not ``known`` checked against its annotation."""
    for field in fields(cls):  # type: ignore[arg-type]
        needed = field.default is MISSING and field.default_factory is MISSING
        if field.name not in known and (needed or field.name in table):
            known[field.name] = entry(table, field.name, field.type)
    return cls(**known)


def check_range(key: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise ValueError(f"{key} must be from {least} to {most}, not {value}")


def parse_json(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        if not data.strip():
            raise ValueError("the file is empty") from None
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise ValueError("the file is damaged or cut short") from None
        raise ValueError("the file is of another kind, such as a PDF or a web page") from None


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
