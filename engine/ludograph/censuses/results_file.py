"""A census's file: a heading, then a JSON line for each graph, in the stream's order.

It is only ever appended to, so a kill loses nothing. A later line may replace a graph's answer.
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from ..records.versions import check_version
from .tally import Census, Row

VERSION = 2
_KEY = "ludograph-census"
_LONGEST_LINE = 1 << 24


class ResultsFile:
    def __init__(self, file: IO[bytes], path: str | os.PathLike[str]) -> None:
        self._file, self.path = file, os.fspath(path)
        self.question = self._heading()
        """None if not even a heading has been written."""
        self.count, self._whole_to = 0, file.tell()
        self._replaced: dict[int, Row] = {}
        for row, place in self._lines(file) if self.question is not None else ():
            self._whole_to = file.tell()
            if place is None:
                self.count += 1
            else:
                self._replaced[place] = row

    def _heading(self) -> str | None:
        line = self._file.readline(_LONGEST_LINE)
        opening = f'{{"{_KEY}"'.encode()
        if not line.endswith(b"\n") and opening.startswith(line[: len(opening)]):
            self._file.seek(0)
            return None
        try:
            heading = json.loads(line)
            _, question = heading[_KEY], str(heading["question"])
        except (ValueError, TypeError, KeyError):
            raise ValueError(f"{self.path} is not a census file, so it was left alone") from None
        check_version(heading, _KEY, f"a census file ({self.path})", VERSION)
        return question

    def _lines(self, file: IO[bytes]) -> Iterator[tuple[Row, int | None]]:
        """Each row, and the place that it replaces. A line that a kill cut short is left out."""
        for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), b""), 2):
            if not line.endswith(b"\n"):
                return
            try:
                data = json.loads(line)
                size = int(data["vertices"]), int(data["edges"])
                seconds = data.get("seconds") and float(data["seconds"])
                row = Row(str(data["graph6"]), *size, data["answer"], seconds)
                hash(tuple(row.values.values()))
                place = int(data["replaces"]) if "replaces" in data else None
            except (ValueError, TypeError, KeyError):
                raise ValueError(f"{self.path}, line {number}: not a row of a census") from None
            yield row, place

    def rows(self) -> Iterator[Row]:
        """Those that the file held when it was opened. It may be appended to meanwhile."""
        with open(self.path, "rb") as file:
            file.readline(_LONGEST_LINE)
            firsts = (row for row, place in self._lines(file) if place is None)
            for place, row in enumerate(islice(firsts, self.count), 1):
                yield self._replaced.get(place, row)

    def start(self, question: str) -> None:
        if self.question is None:
            self._write([{_KEY: VERSION, "question": question}])

    def append(self, rows: dict[int, Row]) -> None:
        """``rows`` are by their places in the stream, counted from 1."""
        lines = []
        for place, row in rows.items():
            line = {k: v for k, v in row._asdict().items() if k != "seconds" or v}
            lines.append(line | {"replaces": place} if place <= self.count else line)
        if any("replaces" in line for line in lines):
            self._raise_version()
        self._write(lines)

    def _raise_version(self) -> None:
        """A reader of version 1 would count a replaced graph twice, so it must refuse the file."""
        self._file.seek(0)
        if found := re.search(rf'"{_KEY}"\s*:\s*1\b'.encode(), self._file.readline(_LONGEST_LINE)):
            self._file.seek(found.end() - 1)
            self._file.write(str(VERSION).encode())

    def _write(self, lines: list[dict[str, Any]]) -> None:
        if lines:
            self._file.seek(self._whole_to)
            self._file.truncate()
            self._file.write("".join(json.dumps(line) + "\n" for line in lines).encode())
            self._file.flush()
            self._whole_to = self._file.tell()


@contextmanager
def appending(path: str | os.PathLike[str]) -> Iterator[ResultsFile]:
    Path(path).touch()
    with open(path, "r+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(f"another census is writing to {path}") from None
        yield ResultsFile(file, path)


def rows_in(path: str | os.PathLike[str]) -> Iterator[Row]:
    with open(path, "rb") as file:
        return ResultsFile(file, path).rows()


def read_census(path: str | os.PathLike[str]) -> Census:
    """The ``Census`` in a file, finished or not.

    Parameters
    ----------
    path
        The file that ``census`` was given as its ``output``.

    Examples
    --------
    >>> _ = lg.census(lg.atlas_graphs(3), nx.is_connected, executor=1, output="connected.jsonl")
    >>> lg.read_census("connected.jsonl").counts[True]
    4
    """
    with open(path, "rb") as file:
        results = ResultsFile(file, path)
    if results.question is None:
        raise ValueError(f"{path} is empty")
    tally = Census(results.question, partial(rows_in, os.path.abspath(path)))
    for row in results.rows():
        tally.add(row)
    return tally
