"""A student's answers, kept in a file beside the notebook."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ...core.whole_files import write_whole
from .answers import Answer, Owner, Work, read_work
from .kinds import Task


class AnswerStore:
    """Starts from the answers file and the saved notebook, either of which may be gone."""

    def __init__(self, owner: Owner, on_disk: bool = True) -> None:
        self.work, self._on_disk = Work(owner), on_disk
        self.path = Path(owner.answers_file).absolute()
        self.problem = ""
        running = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        names = running, f"{owner.stem}.ipynb", self.path.name
        for name in dict.fromkeys(names if on_disk else ()):
            with suppress(OSError, ValueError):
                self.merge((self.path.parent / name).read_bytes())

    def value(self, task: Task) -> Any:
        answer = self.work.answer_to(task.id)
        return answer.value if answer.instance == task.fingerprint else None

    def record(self, task: Task, value: Any) -> None:
        self._merge_file()
        self._stamp(task.id, Answer(value=value, instance=task.fingerprint, time=""))
        self._write()

    def restore(self, data: bytes) -> None:
        """Bring back a file's answers, even where there are later ones."""
        answers = self._own(data).answers
        self._merge_file()
        for question, answer in answers.items():
            if answer.value is not None:
                self._stamp(question, answer)
        self._write()

    def _stamp(self, question: str, answer: Answer) -> None:
        # Time never runs backwards, even if the last answer came from a clock that was fast.
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        last = self.work.answer_to(question).time
        self.work.answers[question] = replace(answer, time=now if now > last else f"{last}+")

    def _own(self, data: bytes) -> Work:
        work = read_work(data)
        if work.owner != self.work.owner:
            student, assignment = work.owner.student, work.owner.assignment
            raise ValueError(f"these are {student}'s answers to another copy of {assignment}")
        return work

    def merge(self, data: bytes) -> None:
        """Keep the later of each answer."""
        self.work.take(self._own(data).answers)

    def catch_up(self, data: bytes) -> bool:
        """Merge, and keep the result. Whether anything was new."""
        before = self.work.table()
        self.merge(data)
        self._merge_file()
        if changed := self.work.table() != before:
            self._write()
        return changed

    def _merge_file(self) -> None:
        """Another kernel may have written to the file. One that is not ours is set aside."""
        if not self._on_disk:
            return
        with suppress(OSError):
            try:
                self.merge(self.path.read_bytes())
            except ValueError:
                names = (self.path.with_suffix(f".old{k}") for k in count(1))
                self.path.rename(next(name for name in names if not name.exists()))

    def _write(self) -> None:
        if not self._on_disk:
            return
        try:
            write_whole(self.path, json.dumps(self.work.table()).encode())
            self.problem = ""
        except OSError as error:
            self.problem = f"The answers file was not written ({error.strerror}): download them."
