"""The version number that each of Ludograph's files carries."""

from typing import Any


def check_version(data: Any, key: str, noun: str, newest: int) -> dict[str, Any]:
    """Return the parsed file, unless it is not what ``noun`` says, or is too new for us."""
    if not isinstance(data, dict) or type(data.get(key)) is not int or data[key] < 1:
        raise ValueError(f'this is not {noun}: it has no version number called "{key}"')
    if data[key] > newest:
        raise ValueError(
            f"this is {noun} in format version {data[key]}, and this Ludograph reads up to "
            f"version {newest}: install a newer one"
        )
    return data
