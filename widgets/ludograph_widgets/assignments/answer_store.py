"""A student's answers, kept in a file beside the notebook."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ludograph.course.assignments.answers import Work, file_stem, read_work
from ludograph.course.assignments.formats import VERSION, Data, fingerprint


def label_of(paper: Data) -> Data:
    """An answers file that holds no answer yet."""
    owner = {key: paper[key] for key in ("assignment", "student", "token")}
    return {"ludograph_answers": VERSION, **owner, "answers": {}}


def stem_of(paper: Data) -> str:
    return f"{paper['assignment']}-{file_stem(paper['student'])}"


class Keeper:
    """Starts from the answers file and the saved notebook, either of which may be gone."""

    def __init__(self, paper: Data, on_disk: bool = True) -> None:
        self._paper, self._on_disk = paper, on_disk
        self.work = Work(paper["assignment"], paper["student"], paper["token"])
        self.path = Path(f"{stem_of(paper)}.answers.json").absolute()
        self.problem = ""
        running = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        names = running, f"{stem_of(paper)}.ipynb", self.path.name
        for name in dict.fromkeys(names if on_disk else ()):
            with suppress(OSError, ValueError):
                self.merge((self.path.parent / name).read_bytes())

    @property
    def data(self) -> Data:
        return {**label_of(self._paper), "answers": dict(self.work.answers)}

    def value(self, task: Data) -> Any:
        entry = self.work.answers.get(task["id"], {})
        return entry.get("value") if entry.get("instance") == fingerprint(task) else None

    def record(self, task: Data, value: Any) -> None:
        self._merge_file()
        self._stamp(task["id"], {"value": value, "instance": fingerprint(task)})
        self._write()

    def restore(self, data: bytes) -> None:
        """Bring back a file's answers, even where there are later ones."""
        answers = self._own(data).answers
        self._merge_file()
        for question, entry in answers.items():
            if entry.get("value") is not None:
                self._stamp(question, entry)
        self._write()

    def _stamp(self, question: str, entry: Data) -> None:
        # Time never runs backwards, even if the last answer came from a clock that was fast.
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        last = self.work.answers.get(question, {}).get("time", "")
        self.work.answers[question] = {**entry, "time": now if now > last else f"{last}+"}

    def _own(self, data: bytes) -> Work:
        work = read_work(data)
        if work.owner != self.work.owner:
            raise ValueError(
                f"these are {work.student}'s answers to another copy of {work.assignment}"
            )
        return work

    def merge(self, data: bytes) -> None:
        """Keep the later of each answer."""
        self.work.take(self._own(data).answers)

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
        draft = self.path.with_name(f".{self.path.name}.{os.getpid()}")
        try:
            draft.write_text(json.dumps(self.data), encoding="utf-8")
            draft.replace(self.path)
            self.problem = ""
        except OSError as error:
            self.problem = f"The answers file was not written ({error.strerror}): download them."
