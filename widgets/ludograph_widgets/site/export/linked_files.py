"""The pictures and files that a lesson's text names."""

import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from .addresses import rewritten, target_of


def with_attachments(markup: str, cell: Any) -> str:
    """Jupyter keeps a picture that was pasted into a cell inside that cell."""

    def change(_attribute: str, address: str) -> str:
        name = unquote(address).removeprefix("attachment:")
        if address.startswith("attachment:") and name in cell.get("attachments", {}):
            [(kind, data), *_] = cell["attachments"][name].items()
            return f"data:{kind};base64,{data}"
        return address

    return rewritten(markup, change)


def linked_files(markup: str, course: Path, notebook: str, pages: Collection[str]) -> set[str]:
    """The course's files that must come along. Warns of each that cannot."""
    found: set[str] = set()

    def note(attribute: str, address: str) -> str:
        target, problem = target_of(address, notebook), ""
        if target is None:
            if address.startswith("attachment:"):
                problem = "which is not attached to its cell"
            elif attribute != "href" and address.startswith(("http", "//")):
                problem = "which visitors will fetch from another host"
        elif target.startswith(("/", "../")):
            problem = "which is outside the course's folder"
        elif not (course / target).is_file():
            problem = "which is not a file in the course's folder"
        elif target not in pages:
            found.add(target)
        if problem:
            warnings.warn(f"{notebook} names {address}, {problem}", stacklevel=1)
        return address

    rewritten(markup, note)
    return found
