"""The ready assignments of the twelve-week syllabus."""

import re
from pathlib import Path

import pytest

from assignment_class import READY, entry, mark
from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.spec import read_assignment
from ludograph.course.assignments.variety import shape

SYLLABUS = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
WEEKS = dict(re.findall(r"(?m)^\| (\d+) \|.*`(.+)`", SYLLABUS.partition("**Twelve weeks**")[2]))


def test_each_teaching_week_has_its_own():
    assert list(map(int, WEEKS)) == list(range(1, 12))
    assert sorted(WEEKS.values()) == sorted(path.stem for path in READY.glob("*.toml"))


@pytest.mark.parametrize("name", WEEKS.values())
def test_it_is_varied_and_its_model_answers_earn_full_marks(name):
    dealer = Dealer(read_assignment(READY / f"{name}.toml"))
    for tasks in zip(*(dealer.deal(student, "").tasks for student in "123"), strict=True):
        if tasks[0].more_variety:
            assert len(set(map(shape, tasks))) > 1
            for task in tasks:
                assert mark(task, entry(task, task.instance.answer)).share == 1
        else:
            assert tasks[0].solution
