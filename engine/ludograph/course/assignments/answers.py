"""A student's answers, as an answers file or a saved notebook holds them."""

import re
from dataclasses import dataclass, field
from typing import Any

from ...records.versions import check_version, parse_json
from .formats import VERSION, Table, digest, entry, parsed, within

MIME = "application/vnd.ludograph.answers+json"
MAX_BYTES = 20 * 2**20
CODE_MARK = "# Answer to {}: keep this line, and all your code in this cell."


@dataclass(frozen=True)
class Owner:
    """Whose answers these are. The token stops a student from using another's id."""

    assignment: str
    student: str
    token: str

    @property
    def stem(self) -> str:
        return f"{self.assignment}-{file_stem(self.student)}"

    @property
    def answers_file(self) -> str:
        return f"{self.stem}.answers.json"


@dataclass(frozen=True, kw_only=True)
class Answer:
    value: Any = None
    """In the form that its kind of question stores. None withdraws an earlier answer."""
    instance: Any = None
    """The fingerprint of the instance that was answered."""
    time: str


@dataclass
class Work:
    owner: Owner
    answers: dict[str, Answer] = field(default_factory=dict)
    code: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def answer_to(self, question: str) -> Answer:
        return self.answers.get(question, Answer(time=""))

    def take(self, answers: dict[str, Answer]) -> None:
        """Keep the later answer to each question."""
        for question, answer in answers.items():
            if answer.time >= self.answer_to(question).time:
                self.answers[question] = answer

    def table(self) -> Table:
        """The answers file."""
        answers = {question: vars(answer) for question, answer in self.answers.items()}
        return {"ludograph_answers": VERSION, **vars(self.owner), "answers": answers}


def file_stem(student: str) -> str:
    """A name that is safe on every file system, and that no other id shares."""
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", student)
    return safe if safe == student else f"{safe[:60]}-{digest(student)[:6]}"


def read_work(data: bytes) -> Work:
    """Read an answers file or a notebook, whatever its name. No code is run."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file is larger than the limit of {MAX_BYTES // 2**20} MiB")
    table = parse_json(data)
    if not (isinstance(table, dict) and "cells" in table):
        return _answers(table)
    try:
        return _notebook(table)
    except (AttributeError, TypeError):
        raise ValueError("the notebook is damaged") from None


def _answers(data: Any) -> Work:
    table = check_version(data, "ludograph_answers", "a file of answers", VERSION)
    with within("the answers are damaged"):
        given = entry(table, "answers", Table)
        answers = {question: parsed(Answer, entry(given, question, Table)) for question in given}
        return Work(parsed(Owner, table), answers)


def _notebook(notebook: Table) -> Work:
    outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", ()))
    found = [_answers(each["data"][MIME]) for each in outputs if MIME in each.get("data", {})]
    if (label := notebook.get("metadata", {}).get("ludograph")) is not None:
        work = _answers(label)
    elif len({each.owner for each in found}) == 1:
        work = found[0]
    else:
        raise ValueError("the notebook is not one student's copy of an assignment")
    for each in found:
        if each.owner == work.owner:
            work.take(each.answers)
        else:
            whose = f"{each.owner.student}'s {each.owner.assignment}"
            work.notes.append(f"a cell copied from {whose} was ignored")
    for cell in notebook["cells"]:
        source = "".join(cell.get("source", "")).encode(errors="replace").decode()
        named = re.search(r"(?m)^# Answer to ([\w-]+):", source)
        question = named[1] if named else cell.get("metadata", {}).get("ludograph_question")
        if question and cell.get("cell_type") == "code":
            # Copies of the cell are joined in order, as running the notebook would join them.
            work.code[question] = f"{work.code.get(question, '')}\n\n{source}".strip()
    return work
