"""A census's file: a heading, then a JSON line for each graph, in the stream's order."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..records.versions import check_version
from .tally import Census, Row

VERSION = 1
_KEY = "ludograph-census"
_LONGEST_LINE = 1 << 24


class ResultsFile:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file = file
        self._name = name

    def question(self) -> str | None:
        """The question in the heading; None if not even a heading has been written."""
        self._file.seek(0)
        line = self._file.readline(_LONGEST_LINE)
        opening = f'{{"{_KEY}"'.encode()
        if not line.endswith(b"\n") and opening.startswith(line[: len(opening)]):
            self._file.seek(0)
            return None
        try:
            heading = json.loads(line)
            _, question = heading[_KEY], str(heading["question"])
        except (ValueError, TypeError, KeyError):
            raise ValueError(f"{self._name} is not a census file, so it was left alone") from None
        check_version(heading, _KEY, f"a census file ({self._name})", VERSION)
        return question

    def rows(self) -> Iterator[Row]:
        """The rows after the heading. A last line that a kill cut short is not one of them."""
        number = 1
        while (line := self._file.readline(_LONGEST_LINE)).endswith(b"\n"):
            number += 1
            try:
                data = json.loads(line)
                row = Row(
                    str(data["graph6"]), int(data["vertices"]), int(data["edges"]), data["answer"]
                )
                hash(row)
            except (ValueError, TypeError, KeyError):
                raise ValueError(f"{self._name}, line {number}: not a row of a census") from None
            yield row
        self._file.seek(-len(line), os.SEEK_CUR)

    def continue_here(self, question: str) -> None:
        self._file.truncate()
        if not self._file.tell():
            self._write([{_KEY: VERSION, "question": question}])

    def append(self, rows: list[Row]) -> None:
        self._write([row._asdict() for row in rows])

    def _write(self, lines: list[dict]) -> None:
        self._file.write("".join(json.dumps(line) + "\n" for line in lines).encode())
        self._file.flush()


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
        yield ResultsFile(file, os.fspath(path))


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
        results = ResultsFile(file, os.fspath(path))
        if (question := results.question()) is None:
            raise ValueError(f"{path} is empty")
        tally = Census(question)
        for row in results.rows():
            tally.add(row)
    return tally
