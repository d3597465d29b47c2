"""Ludograph's own files: their JSON, and the version number that each carries."""

import json
from typing import Any


class NewerVersion(ValueError):
    """A file that a later Ludograph wrote. Unlike a damaged one, it must never be replaced."""


def parse_json(data: bytes | str) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        start = (data.encode() if isinstance(data, str) else data).lstrip(b"\xef\xbb\xbf \t\r\n")
        if not start:
            raise ValueError("the file is empty") from None
        if start.startswith(b"{"):
            place = ""
            if isinstance(error, json.JSONDecodeError):
                place = f", at line {error.lineno}, column {error.colno}"
            raise ValueError(f"the file is damaged or cut short{place}") from None
        raise ValueError("the file is of another kind, such as a PDF or a web page") from None


def check_version(data: Any, key: str, noun: str, newest: int) -> dict[str, Any]:
    """Return the parsed file, unless it is not what ``noun`` says, or is too new for us."""
    if not isinstance(data, dict) or type(data.get(key)) is not int or data[key] < 1:
        raise ValueError(f'this is not {noun}: it has no version number called "{key}"')
    if data[key] > newest:
        raise NewerVersion(
            f"this is {noun} in format version {data[key]}, and this Ludograph reads up to "
            f"version {newest}: install a newer one"
        )
    return data
