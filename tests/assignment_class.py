"""Set an assignment and hand in answers, as a class would."""

import csv
import json
from unittest import mock

from ludograph.course.assignments.answers import Answer, Owner, Work
from ludograph.course.assignments.manifest import read_manifest
from ludograph_widgets.cli import main
from ludograph_widgets.course_files import lessons_folder

READY = lessons_folder() / "assignments"


def assign(folder, assignment, roster=READY / "roster.csv", *flags):
    assert main(["assign", str(assignment), str(roster), "-o", str(folder), *flags]) == 0
    return read_manifest(folder / "private" / "manifest.json")


def assign_online(folder, assignment, roster=READY / "roster.csv", *flags):
    """As on a machine with no Node.js, so that no site is built."""
    with mock.patch.dict("os.environ", PATH=str(folder)):
        return assign(folder, assignment, roster, "--online", *flags)


def codes_in(folder):
    with (folder / "private" / "codes.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["Student ID"]: row for row in csv.DictReader(file)}


def entry(task, value, time="2030-01-01"):
    return {"value": value, "instance": task.fingerprint, "time": time}


def mark(task, entry):
    return task.mark(Work(Owner("", "", ""), {task.id: Answer(**entry)}))


def model_answers(manifest, student):
    """An answers file that is right throughout."""
    answers = {
        task.id: entry(task, "A proof." if task.by_lecturer else task.instance.answer)
        for task in student.tasks
        if not task.in_code
    }
    return {**Work(student.owner).table(), "answers": answers}


def hand_in(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data))


def grade(folder, submissions, output, *flags):
    """The gradebook's rows, by id."""
    assert main(list(map(str, ["grade", folder, submissions, "-o", output, *flags]))) == 0
    with (output / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["ID number"]: row for row in csv.DictReader(file)}
