"""What several commands share: flags and limits for files, the folder to write into, and a bar."""

import argparse
import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from ludograph.graph_io import MAX_FILE_BYTES

T = TypeVar("T")


def add_file_flags(parser: argparse.ArgumentParser) -> None:
    rules = "run this file, which registers your own games"
    parser.add_argument("--rules", type=Path, metavar="FILE.py", help=rules)
    parser.add_argument("--encoding", metavar="NAME", help="of non-Unicode text, such as cp1250")


def require_empty(folder: Path, advice: str = "choose a new folder with --output") -> None:
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty: {advice}")


def require_within_limit(path: Path, data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{path}: the file is above the limit of {MAX_FILE_BYTES:,} bytes")


def with_progress(students: Sequence[T], doing: str) -> Iterator[T]:
    """The bar redraws itself on a terminal, but only once for each quarter in a log."""
    log = {"miniters": len(students) / 4, "mininterval": 0, "maxinterval": math.inf, "delay": 1e-6}
    yield from tqdm(students, doing, unit=" students", **({} if sys.stderr.isatty() else log))
