"""Writing a file so that a crash cannot leave half of it."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Write a hidden draft, then rename it. Each process has its own, so two never mix theirs."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
