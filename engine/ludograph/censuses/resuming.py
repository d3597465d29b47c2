"""Which of a file's answers a census may take over, and which graphs it must ask again."""

import warnings
from collections.abc import Iterator

from .identity import Identity
from .questions import Item, code_of
from .results_file import ResultsFile
from .tally import UNDECIDED, Row


class Resumption:
    """With no file, or an empty one, every graph is new."""

    def __init__(
        self, file: ResultsFile | None, question: Identity, consent: bool, seconds: float | None
    ) -> None:
        self._file, self._seconds = file, seconds
        self._trusted = question.sure or consent
        self._asked_again: dict[int, Row] = {}
        self._unwritten: dict[int, Row] = {}
        if file and file.question is not None and not question.fits(file.question):
            raise ValueError(
                f"{file.path} answers another question, {file.question}: choose a new file"
            )
        if file:
            file.start(question.words)

    def sorted_out(self, stream: Iterator[Item]) -> Iterator[tuple[int, Item, Row | None]]:
        """Each graph with its place, and with its stored row if that needs no asking."""
        place = 0
        for place, stored in enumerate(self._file.rows() if self._file else (), 1):
            assert self._file
            item = next(stream, None)
            # Files that exist may name a graph of any size in graph6.
            if item is None or code_of(item, not stored.graph6.startswith(":")) != stored.graph6:
                raise ValueError(
                    f"{self._file.path} is about other graphs, from graph {place:,} on: "
                    "choose a new file"
                )
            if place == 1 and not self._trusted:
                warnings.warn(
                    f"{self._file.path} may answer an earlier form of your question, so its graphs "
                    "are asked again. If the question means the same, resume=True (--resume) "
                    "takes over its answers",
                    stacklevel=1,
                )
            if self._trusted and not self._has_more_time(stored):
                yield place, item, stored
            else:
                self._asked_again[place] = stored
                yield place, item, None
        for later, item in enumerate(stream, place + 1):
            yield later, item, None

    def compared(self, rows: dict[int, Row]) -> tuple[dict[int, Row], dict[int, Row]]:
        """The rows to count, and those to write. None may contradict the file."""
        new, counted = self._unwritten, dict(rows)
        for place, row in rows.items():
            if (stored := self._asked_again.pop(place, None)) is None:
                new[place] = row
                continue
            both = self._merged(stored, row)
            if both.answer != stored.answer or both.undecided and self._has_more_time(stored):
                new[place] = both
            if self._trusted:
                counted[place] = both
        if self._file and not self._trusted and max(rows, default=0) < self._file.count:
            return counted, {}  # a later row may yet show that this is another question
        self._unwritten = {}
        return counted, new

    def _has_more_time(self, stored: Row) -> bool:
        return stored.undecided and (self._seconds or float("inf")) > (stored.seconds or 0)

    def _merged(self, stored: Row, row: Row) -> Row:
        """Whatever either of the two decided."""
        if UNDECIDED in (stored.answer, row.answer):
            answer = stored.answer if row.answer == UNDECIDED else row.answer
        else:
            old, new = stored.values, row.values
            if old.keys() != new.keys() or any(
                repr(old[k]) != repr(new[k]) and UNDECIDED not in (old[k], new[k]) for k in old
            ):
                assert self._file
                raise ValueError(
                    f"{self._file.path} answers another question: it has {stored.answer!r} for "
                    f"{row.graph6}, and yours gives {row.answer!r}. Choose a new file"
                )
            values = {k: old[k] if new[k] == UNDECIDED else new[k] for k in old}
            answer = values if isinstance(row.answer, dict) else row.answer
        both = row._replace(answer=answer)
        return both if both.undecided else both._replace(seconds=None)
