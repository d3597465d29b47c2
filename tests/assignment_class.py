"""Set an assignment and hand in answers, as a class would."""

import csv
import json

from ludograph.course.assignments.formats import fingerprint
from ludograph.course.assignments.manifest import paper_of, read_manifest, tasks_of
from ludograph_widgets.assignments.answer_store import label_of
from ludograph_widgets.cli import main
from ludograph_widgets.course_files import lessons_folder

READY = lessons_folder() / "assignments"


def assign(folder, assignment, roster=READY / "roster.csv", *flags):
    assert main(["assign", str(assignment), str(roster), "-o", str(folder), *flags]) == 0
    return read_manifest(folder / "private" / "manifest.json")


def entry(task, value, time="2030-01-01"):
    return {"value": value, "instance": fingerprint(task), "time": time}


def model_answers(manifest, student):
    """An answers file that is right throughout."""
    answers = {
        task["id"]: entry(task, "A proof." if task["kind"] == "proof" else task["answer"])
        for task in tasks_of(manifest, student)
        if task["kind"] != "strategy"
    }
    return {**label_of(paper_of(manifest, student)), "answers": answers}


def hand_in(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data))


def grade(folder, submissions, output, *flags):
    """The gradebook's rows, by id."""
    assert main(list(map(str, ["grade", folder, submissions, "-o", output, *flags]))) == 0
    with (output / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["ID number"]: row for row in csv.DictReader(file)}
