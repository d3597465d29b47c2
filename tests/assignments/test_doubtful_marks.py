"""Whatever could make a mark wrong is said, and a folder is written whole or not at all."""

import errno
import json
from pathlib import Path

import pytest

from assignment_class import READY, assign, entry, grade, hand_in, model_answers
from ludograph.course.assignments.kinds import WriteProof
from ludograph_widgets.cli import main

PROOF = """ludograph_assignment = 1
id = "w1"
title = "Total"
seed = 1
[[question]]
kind = "proof"
points = 3
prompt = "Why?"
"""
ROSTER = "id,name\n0001,Ada Lovelace\n0002,Kurt Gödel\n0003,Alan Turing\n"


class Course:
    def __init__(self, capsys, text=PROOF):
        Path("a.toml").write_text(text)
        Path("r.csv").write_text(ROSTER, "utf-8")
        Path("in").mkdir()
        self.manifest, self._capsys, self._runs = assign(Path("set"), "a.toml", "r.csv"), capsys, 0

    def answers(self, number, text="A proof."):
        student = self.manifest.students[number - 1]
        answers = {"q1": entry(student.tasks[0], text)}
        return model_answers(self.manifest, student) | {"answers": answers}

    def submit(self, number, text):
        hand_in(Path(f"in/{number}.json"), self.answers(number, text))

    def mark(self, *rows):
        text = "\n".join(("Student ID,Question,Points,Comment", *rows))
        Path("set/private/marks.csv").write_text(text, "utf-8")

    def grade(self):
        """The totals, and what was printed."""
        self._runs += 1
        self._capsys.readouterr()
        rows = grade("set", "in", Path(f"out{self._runs}"))
        return [row["Total"] for row in rows.values()], self._capsys.readouterr().out

    def page(self, name):
        return Path(f"out{self._runs}/{name}.html").read_text("utf-8")


@pytest.fixture
def course(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Course(capsys)


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("mine.json", lambda text: text[:-9], "damaged or cut short"),
        ("mine.json", lambda text: text.replace('"w1"', '"w2"'), "for the assignment &#39;w2"),
        ("w1-0002 (1).ipynb", lambda _: "", "the file is empty"),
        ("Kurt Gödel_17_assignsubmission_file_/scan.pdf", lambda _: "%PDF", "another kind"),
        ("godelkurt_LATE_51_907_scan.pdf", lambda _: "%PDF", "another kind"),
    ],
)
def test_a_student_is_told_why_their_file_was_not_graded(course, name, spoil, cause):
    (path := Path("in", name)).parent.mkdir(exist_ok=True)
    path.write_text(spoil(json.dumps(course.answers(2))))
    Path("in/nobody.pdf").write_text("%PDF")
    totals, said = course.grade()
    assert totals == ["", "", ""] and said.count("seems to be from") == 1
    page = course.page("feedback/0002")
    assert cause in page and path.name in page and "no submission" not in page
    assert "no submission" in course.page("feedback/0003")


def test_a_mark_is_for_the_proof_that_was_read(course):
    course.submit(1, "First try.")
    course.submit(2, "First try.")
    course.grade()
    course.mark("0001,q1,1,Too short.", "0002,q1,2,")
    course.submit(1, "Second try.")  # while the lecturer was reading the first
    course.submit(2, "First  try.\n")
    for _ in range(2):
        totals, said = course.grade()
        assert totals == ["", "2", ""] and "Too short" not in course.page("feedback/0001")
        assert "Lovelace: q1: the answer has changed since you gave it 1" in said
    course.mark("0001,q1,1,Still too short.", "0002,q1,2,")
    course.submit(2, "Second try.")
    assert course.grade()[0] == ["1", "", ""]
    course.mark("0001,q1,3,", "0002,q1,2.5,")
    course.submit(1, "Third try.")
    totals, said = course.grade()
    assert totals == ["3", "2.5", ""] and said.count("the answer is new too") == 1
    assert "q1:" not in course.grade()[1]


def test_a_mark_for_nothing_is_queried_and_an_empty_proof_is_listed(course):
    course.submit(1, "A proof.")
    course.submit(2, " \n")
    assert course.grade()[0] == ["", "0", ""]
    assert course.page("proofs").count("Nothing was written") == 2
    course.mark("0002,q1,2,", "0003,q1,0,")
    totals, said = course.grade()
    assert totals == ["", "2", "0"]
    assert "Gödel: q1: your mark of 2 counts, but no answer" in said
    assert "Turing: q1: your mark of 0 counts, but no answer" in said
    course.submit(3, "A late proof.")
    assert course.grade()[0] == ["", "2", ""]


def test_a_comment_keeps_its_lines_and_its_formulas(course):
    course.submit(1, "A proof.")
    course.mark('0001,q1,2,"Why is \\(u \\nsim v\\)?\n\n2*3*4 <b> costs \\$5."')
    course.grade()
    before, after = course.page("feedback/0001").split("</math>")
    assert "Why is <math" in before and "?<br><br>2*3*4 &lt;b&gt; costs $5." in after


@pytest.mark.parametrize("points", [1.667, 1.664, 0.005, 5 / 3])
def test_full_marks_are_the_maximum_exactly(points):
    task = WriteProof(id="q1", points=points)
    assert task.points_for(1) == points >= task.points_for(0.999)


@pytest.mark.parametrize(
    ("command", "last_file"),
    [(["assign", "a.toml", "r.csv"], "w1-0003.ipynb"), (["grade", "set", "in"], "proofs.html")],
)
@pytest.mark.parametrize("output", ["new/folder", "empty"])
def test_a_full_disk_leaves_nothing(course, monkeypatch, capsys, command, last_file, output):
    def open_until_full(path, *arguments, **keywords):
        if path.name == last_file:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, *arguments, **keywords)

    Path("empty").mkdir()
    before, real_open = set(Path().rglob("*")), Path.open
    monkeypatch.setattr(Path, "open", open_until_full)
    assert main([*command, "-o", output]) == 1
    assert f"{Path(output)}: No space left on device, so nothing" in capsys.readouterr().err
    assert set(Path().rglob("*")) == before


def test_a_paper_has_no_answers_and_is_graded_from_marks_alone(tmp_path, capsys):
    manifest = assign(tmp_path, "first-games", READY / "roster.csv", "--paper")
    private = tmp_path / "private"
    papers, solved = (
        (private / name).read_text("utf-8").split("<article")[1:]
        for name in ("papers.html", "paper-solutions.html")
    )
    for student, paper, solution in zip(manifest.students, papers, solved, strict=True):
        assert student.full_name in paper and paper.count("<svg") == 3
        assert not any(words in paper for words in ("Model answer", "is lit", "undo", "alternate"))
        move = student.tasks[1]
        wins = [m for m in move.game.start.moves if move.judge([m]).share]
        (listed, _) = (part.split(".")[0] for part in solution.split("moves that win: ")[1:])
        assert set(listed.split("; ")) == set(map(move.game.describe, wins))
    marks = private / "marks.csv"
    marks.write_text(marks.read_text("utf-8").replace('"",""', '"1",""'), "utf-8")
    capsys.readouterr()
    assert main(["grade", str(tmp_path), "--marks", str(marks)]) == 0
    assert capsys.readouterr().out.startswith("    3 graded")
