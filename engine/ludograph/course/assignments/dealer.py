"""Give each student their own instance of each question."""

from dataclasses import replace
from functools import partial
from random import Random

from ...core import Undecided
from .answers import Owner
from .formats import digest
from .kinds import Instance, Task
from .manifest import Manifest, Student
from .spec import Assignment

EVERYONE = "everyone"
"""The stand-in student whose instances an nbgrader source notebook holds."""


class Dealer:
    """A student's instances depend on the assignment and their id, and on nobody else."""

    def __init__(self, assignment: Assignment, rules: str = "") -> None:
        self._assignment, self._rules = assignment, rules
        self._variants: dict[tuple[str, int], Instance] = {}
        self._questions = [q.for_class(partial(self._variant, q)) for q in assignment.questions]

    def manifest(self, students: list[Student]) -> Manifest:
        about, questions = self._assignment, self._questions
        return Manifest(about.id, about.title, self._rules, questions, students, about.instructions)

    def deal(self, student: str, name: str) -> Student:
        tasks = [q if q.in_code else self._task(q, student) for q in self._questions]
        owner = Owner(self._assignment.id, student, self._digest("token", student))
        return Student(owner, tasks, name)

    def _digest(self, *parts: object) -> str:
        return digest(str(self._assignment.seed), self._assignment.id, *parts)

    def _variant(self, question: Task, number: int) -> Instance:
        if (key := (question.id, number)) not in self._variants:
            self._variants[key] = _draw(question, Random(self._digest(*key)))
        return self._variants[key]

    def _task(self, question: Task, student: str) -> Task:
        dice = Random(self._digest("student", question.id, student))
        if question.variants:
            drawn = self._variant(question, int(dice.random() * question.variants))
        else:
            drawn = _draw(question, dice)
        return replace(question, instance=question.disguised(drawn, dice))


def _draw(question: Task, dice: Random) -> Instance:
    try:
        return question.draw(dice)
    except (ValueError, Undecided) as error:
        raise ValueError(f"question {question.id}: {error}") from None
