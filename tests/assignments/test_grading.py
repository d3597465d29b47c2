import json
import os
import subprocess
import sys
import zipfile

import nbformat
import openpyxl
import pytest

import ludograph as lg
from assignment_class import READY, assign, entry, grade, hand_in, model_answers
from ludograph.course.assignments.answers import MAX_BYTES, MIME
from ludograph.course.assignments.dealer import EVERYONE, Dealer
from ludograph.course.assignments.spec import read_assignment
from ludograph_widgets.assignments import check_strategy
from ludograph_widgets.cli import main

SHORT = """ludograph_assignment = 1
id = "short"
title = "Total"
seed = 1
[[question]]
kind = "who-wins"
points = 2
game = "total-domination"
graph = "cycle"
parameters = { n = [4, 6] }
[[question]]
kind = "proof"
points = 3
prompt = '**Why** is $n_1 < 2^n_1$, <i>?'
"""
STRATEGY = """[[question]]
kind = "strategy"
points = 4
game = "total-domination"
graph = "cycle"
parameters = { n = 4 }
options = { first = "Staller" }
player = "Dominator"
seconds = 1
solution = "MyStrategy = lambda: lg.Pairing(SECRET)"
"""


def set_up(tmp_path, text=SHORT, roster=None, *flags):
    (tmp_path / "a.toml").write_text(text)
    (tmp_path / "r.csv").write_text(roster or (READY / "roster.csv").read_text())
    return assign(tmp_path / "set", tmp_path / "a.toml", tmp_path / "r.csv", *flags)


def notebook_of(tmp_path, student, *answers):
    notebook = nbformat.read(tmp_path / "set" / "students" / f"short-{student}.ipynb", 4)
    notebook.cells[1].outputs = [nbformat.v4.new_output("display_data", {MIME: a}) for a in answers]
    return notebook


def test_a_messy_zip_is_graded_and_every_fault_is_named(tmp_path, capsys):
    roster = "id,name\n0001,=1+1\n0002,<b>Two</b>\n0003,Three\n0004,Four\n0005,Five\n"
    manifest = set_up(tmp_path, SHORT, roster)
    right = [model_answers(manifest, student) for student in manifest.students]
    task = manifest.students[0].tasks[0]
    older = {**right[0], "answers": {"q1": entry(task, "tie", "2020")}}
    copied = notebook_of(tmp_path, "0002", right[1], right[2])
    copied.cells.append(nbformat.v4.new_code_cell(f"open({str(tmp_path / 'ran')!r}, 'w')"))
    files = {
        "One_17_file/final.txt": json.dumps(right[0]),
        "One_17_file/older.json": json.dumps(older),
        "copied (1).ipynb": json.dumps(copied),
        "unsaved.ipynb": json.dumps(notebook_of(tmp_path, "0004")),
        "cut.ipynb": json.dumps(copied)[:99],
        "huge.json": " " * (MAX_BYTES + 1),
        "other.json": json.dumps({**right[2], "assignment": "other"}),
        "newer.json": json.dumps({**right[2], "ludograph_answers": 2}),
        "posing.json": json.dumps({**right[0], "student": "0005"}),
        "__MACOSX/._x": "",
    }
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    rows = grade(tmp_path / "set", tmp_path / "all.zip", tmp_path / "out")
    said = capsys.readouterr().out
    assert [row["q1"] for row in rows.values()] == ["2", "2", "", "", ""]
    assert [row["Total"] for row in rows.values()] == [""] * 5
    assert all(name in said for name in list(files)[1:-1]) and "MACOSX" not in said
    assert "0003 Three: the submission could not be graded" in said
    assert "0005 Five: no submission" in said and not (tmp_path / "ran").exists()
    assert rows["0001"]["Name"] == "'=1+1"
    cells = openpyxl.load_workbook(tmp_path / "out" / "gradebook.xlsx").active[2][:2]
    assert [(cell.value, cell.data_type) for cell in cells] == [("0001", "s"), ("=1+1", "s")]
    for page in ("summary.html", "feedback/0002.html"):
        assert "<b>Two" not in (tmp_path / "out" / page).read_text()


def test_the_lecturers_marks_survive_and_nothing_is_overwritten(tmp_path, capsys):
    manifest = set_up(tmp_path)
    hand_in(tmp_path / "in" / "a.json", model_answers(manifest, manifest.students[0]))
    marks = tmp_path / "set" / "private" / "marks.csv"
    marks.write_text(text := "Student ID;Question;Points;Comment\n1;q2;2,5;Neat\n")
    for output in (tmp_path / "first", tmp_path / "second"):
        assert grade(tmp_path / "set", tmp_path / "in", output)["0001"]["Total"] == "4.5"
        page = (output / "feedback" / "0001.html").read_text()
        assert "Neat" in page and "&lt;i&gt;?" in page
        assert "<strong>Why</strong> is <math" in page
    assert '"0001","","","4.5"' in (output / "canvas.csv").read_text()
    assert main(["grade", str(tmp_path / "set"), str(tmp_path / "in"), "-o", str(output)]) == 1
    assert main(["assign", "balance", str(tmp_path / "r.csv"), "-o", str(tmp_path / "set")]) == 1
    assert marks.read_text() == text
    marks.write_text(text.replace("2,5", "7"))
    assert main(["grade", str(tmp_path / "set"), str(tmp_path / "in")]) == 1
    assert "line 2: '7' is not a mark from 0 to 3" in capsys.readouterr().err


def nbgrader(course, *commands):
    """Real nbgrader, in one process, as it is slow to import."""
    code = (
        "import sys; from nbgrader.apps import NbGraderApp as App\n"
        "from contextlib import suppress; from jupyter_core.application import NoStart\n"
        "for command in sys.argv[1:]:\n"
        "    app = App.instance(); app.initialize(command.split())\n"
        "    with suppress(NoStart): app.start()\n"
        "    app.subapp.clear_instance(); App.clear_instance()"
    )
    # nbgrader looks for alembic on the path.
    path = os.pathsep.join((os.path.dirname(sys.executable), os.environ["PATH"]))
    done = subprocess.run(
        [sys.executable, "-c", code, *commands],
        cwd=course,
        capture_output=True,
        env={**os.environ, "PATH": path},
    )
    assert done.returncode == 0, done.stderr.decode()


GOOD = """import logging, os, warnings
logging.basicConfig()
class MyStrategy(lg.Pairing):
    def __init__(self):
        warnings.warn("None of this may cost a mark.")
        logging.error("Nor this.")
        os.write(2, b"Nor this.")
    def advise(self, position, memory):
        a, b, c, d = position.game.vertices
        self.pairs = (a, c), (b, d)
        return super().advise(position, memory)"""


def test_strategies_go_through_nbgrader(tmp_path, capsys):
    manifest = set_up(tmp_path, SHORT + STRATEGY.replace("points = 4", "points = 1.667"))
    for student, code in zip(manifest.students, (GOOD, None), strict=False):
        notebook = notebook_of(tmp_path, student.id, model_answers(manifest, student))
        assert "SECRET" not in json.dumps(notebook)
        (cell,) = [cell for cell in notebook.cells if "ludograph_question" in cell.metadata]
        cell.source = code or cell.source
        hand_in(tmp_path / "in" / f"{student.id}.ipynb", notebook)
    assert grade(tmp_path / "set", tmp_path / "in", tmp_path / "one")["0001"]["q3"] == ""
    course = tmp_path / "one" / "nbgrader"
    nbgrader(
        course, "generate_assignment short", "autograde short", "generate_feedback short", "export"
    )
    rows = grade(tmp_path / "set", tmp_path / "in", tmp_path / "two", "--nbgrader", course)
    assert [row["q3"] for row in rows.values()] == ["1.667", "0", ""]
    assert "1.667,1.667" in (course / "grades.csv").read_text()
    feedback = (course / "feedback" / "0002" / "short" / "short.html").read_text()
    assert "This game beats the strategy. Staller: vertex" in feedback
    feedback = (tmp_path / "two" / "feedback" / "0002.html").read_text("utf-8")
    assert "fails in 1 of 1 games. This game beats the strategy. Staller: vertex" in feedback
    assert "<svg" in feedback.partition("This game beats")[2]
    cell.source = GOOD
    hand_in(tmp_path / "in" / "0002.ipynb", notebook)
    rows = grade(tmp_path / "set", tmp_path / "in", tmp_path / "three", "--nbgrader", course)
    assert rows["0002"]["q3"] == "" and "older code" in capsys.readouterr().out


def test_a_whole_assignment_as_an_nbgrader_source(tmp_path):
    manifest = set_up(tmp_path, SHORT + STRATEGY, None, "--nbgrader")
    course = tmp_path / "set" / "private" / "nbgrader"
    nbgrader(course, "generate_assignment short")
    text = (course / "release" / "short" / "short.ipynb").read_text()
    assert "SECRET" not in text and "check_answer" not in text
    notebook = nbformat.reads(text, 4)
    next(cell for cell in notebook.cells if "YOUR CODE" in cell.source).source = GOOD
    everyone = Dealer(read_assignment(tmp_path / "a.toml")).deal(EVERYONE, "")
    folder = course / "submitted" / "0001" / "short"
    hand_in(folder / "short.ipynb", notebook)
    hand_in(folder / "short-everyone.answers.json", model_answers(manifest, everyone))
    nbgrader(course, "autograde short")
    (tmp_path / "none").mkdir()
    row = grade(tmp_path / "set", tmp_path / "none", tmp_path / "out", "--nbgrader", course)["0001"]
    assert (row["q1"], row["q2"], row["q3"], row["Total"]) == ("2", "0", "4", "6")


def test_a_strategy_that_never_returns_is_stopped(tmp_path):
    class Endless(lg.Strategy):
        def advise(self, position, memory):
            while True:
                pass

    task = {**set_up(tmp_path, SHORT + STRATEGY).table()["questions"][2], "seconds": 0.1}
    with pytest.raises(AssertionError, match="fails in 1 of 1"):
        check_strategy(Endless, json.dumps(task))
    with pytest.raises(ValueError, match="no game to try"):
        check_strategy(Endless, json.dumps({**task, "games": []}))


def test_the_ready_model_strategy_earns_full_marks():
    task = Dealer(read_assignment(READY / "domination.toml")).manifest([]).table()["questions"][4]
    exec(task["solution"], names := {"lg": lg})
    assert check_strategy(names["MyStrategy"], json.dumps({**task, "seconds": 100})) == 4
