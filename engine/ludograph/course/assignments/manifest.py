"""The manifest: every student's instances and model answers. Only the lecturer has it."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from ...core import registry
from ...records.versions import check_version, parse_json
from .answers import Owner
from .formats import VERSION, Table, entry, parsed, within
from .kinds import Instance, Task, read_task
from .opponent import RULE


@dataclass(frozen=True)
class Student:
    owner: Owner
    tasks: list[Task]
    name: str = ""
    site_ids: dict[str, str] = field(default_factory=dict)
    """What course sites know the student by, such as "email", as the roster had it."""

    @property
    def id(self) -> str:
        return self.owner.student

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id

    def table(self) -> Table:
        instances = {task.id: task.instance.table() for task in self.tasks if not task.in_code}
        who = {"id": self.id, "name": self.name, "site_ids": self.site_ids}
        return {**who, "token": self.owner.token, "instances": instances}

    def paper(self) -> Table:
        """All that the student's notebook may know."""
        tasks = [task.table(task.shown) | task.instance.shown() for task in self.tasks]
        return {"ludograph_paper": VERSION, **vars(self.owner), "opponent": RULE, "tasks": tasks}


@dataclass(frozen=True)
class Manifest:
    id: str
    title: str
    rules: str
    """The text of the lecturer's own games, for notebooks. It is never run from here."""
    questions: list[Task]
    students: list[Student]
    instructions: str = ""

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    def table(self) -> Table:
        return {
            "ludograph_manifest": VERSION,
            "opponent": RULE,
            **{key: getattr(self, key) for key in ("id", "title", "instructions", "rules")},
            "questions": [question.table(question.stored) for question in self.questions],
            "students": [student.table() for student in self.students],
        }

    def check_instances(self) -> None:
        """Find a damaged instance before it costs a mark. Own games must be registered by now."""
        for student in self.students:
            for task in student.tasks:
                name = (task.instance.game or {}).get("game")
                if self.rules and isinstance(name, str) and name not in registry.games:
                    advice = "name its Python file with --rules"
                    raise ValueError(f"{name!r} is a game of your own: {advice}")
                with within(f"the manifest is damaged: student {student.id}, {task.id}"):
                    task.check()


def _opened(data: bytes, key: str, noun: str) -> Table:
    table = check_version(parse_json(data), key, noun, VERSION)
    if (rule := entry(table, "opponent", int)) != RULE:
        raise ValueError(f"the opponent's rule {rule} needs a newer Ludograph")
    return table


def read_paper(text: str) -> Student:
    table = _opened(text.encode(), "ludograph_paper", "an assignment")
    with within("the assignment in this notebook is damaged"):
        tasks = entry(table, "tasks", list[Table])
        return Student(parsed(Owner, table), [read_task(task, for_student=True) for task in tasks])


def read_hidden_test(text: str) -> Task:
    with within("the question in this hidden test is damaged"):
        (task := read_task(parse_json(text.encode()))).check()
        return task


def read_manifest(path: Path) -> Manifest:
    with within(path.name):
        table = _opened(path.read_bytes(), "ludograph_manifest", "a manifest")
        with within("the manifest is damaged"):
            manifest = parsed(Manifest, table, questions=[], students=[])
            for number, each in enumerate(entry(table, "questions", list[Table]), 1):
                with within(f"question {number}"):
                    manifest.questions.append(read_task({**each, "number": number}))
            for number, each in enumerate(entry(table, "students", list[Table]), 1):
                with within(f"student {each.get('id', number)}"):
                    manifest.students.append(_student(each, manifest))
            return manifest


def _student(table: Table, manifest: Manifest) -> Student:
    instances = entry(table, "instances", Table)
    tasks = [
        q if q.in_code else replace(q, instance=parsed(Instance, entry(instances, q.id, Table)))
        for q in manifest.questions
    ]
    owner = parsed(Owner, table, assignment=manifest.id, student=entry(table, "id", str))
    return parsed(Student, table, owner=owner, tasks=tasks, name=entry(table, "name", str))
