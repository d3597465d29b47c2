"""The exports, put through a small model of each course site's importer.

The models follow Canvas's ``lib/gradebook_importer.rb``, Moodle's
``grade/import/csv/classes/load_data.php``, and Brightspace's page "Importing grades".
"""

import csv
import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from assignment_class import assign, grade

ASSIGNMENT = """ludograph_assignment = 1
id = "a"
title = "Week 1"
seed = "plum"
[[question]]
kind = "proof"
prompt = "Prove it."
points = 5
"""


@dataclass(frozen=True)
class User:
    name: str
    id: str
    number: str
    login: str
    email: str


# Two namesakes, each of whose numbers is the site's own id for the other.
USERS = [
    User("Ada Holt", "51", "52", "aholt", "a1@example.org"),
    User("Ada Holt", "52", "51", "aholt2", "a2@example.org"),
    User("Zoë Vale", "53", "0773", "zvale", "z@example.org"),
    User("Cy Orr", "54", "774", "corr", "c@example.org"),
]
MARKS = dict(zip(USERS, (1, 2.5, 4, None), strict=True))


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8"), newline="")))


def canvas(path, login="login"):
    """The marks by user. A row that fits nobody is left for the lecturer to match, under None."""
    assert not path.read_bytes().startswith(b"\xef\xbb\xbf")  # illegal before a quotation mark
    header, points, *rows = rows_of(path)
    assert "Student" in header[0] and "ID" in header[1]
    assert header[2:] == ["SIS User ID", "SIS Login ID", "Section", "Week 1"]
    assert "Points Possible" in points[0] and float(points[5]) == 5
    marks = {}
    for row in rows:
        ways = ("id", row[1]), ("number", row[2]), (login, row[3]), ("name", row[0])
        fits = (user for key, cell in ways for user in USERS if getattr(user, key) == cell)
        marks[next(fits, None)] = float(row[5]) if row[5] else None
    return marks


def moodle(path, column):
    """The lecturer maps one column to the user's field of that name."""
    key = {"ID number": "number", "Username": "login", "Email address": "email"}[column]
    header, *rows = rows_of(path)
    marks, user = {}, None
    for row in (dict(zip(header, cells, strict=True)) for cells in rows):
        if row[column]:  # a blank id keeps the user of the row above
            (user,) = (each for each in USERS if getattr(each, key) == row[column])
        marks[user] = None if row["Week 1"] == "-" else float(row["Week 1"])
    return marks


def brightspace(path):
    header, *rows = rows_of(path)
    assert header == ["OrgDefinedId", "Username", "Week 1 Points Grade", "End-of-Line Indicator"]
    assert all(row[-1] == "#" for row in rows)
    users = {(user.number, user.login): user for user in USERS}
    return {users[row[0], row[1]]: float(row[2]) if row[2] else None for row in rows}


def graded(tmp_path, headings, cells, edit=lambda roster: roster):
    (tmp_path / "a.toml").write_text(ASSIGNMENT)
    roster = "\n".join([headings, *(cells.format(**vars(user)) for user in USERS)])
    (tmp_path / "r.csv").write_text(edit(roster), encoding="utf-8")
    students = assign(tmp_path / "set", tmp_path / "a.toml", tmp_path / "r.csv").students
    rows = (f"{s.id},q1,{mark or ''}" for s, mark in zip(students, MARKS.values(), strict=True))
    (tmp_path / "m.csv").write_text("\n".join(["Student ID,Question,Points", *rows]))
    (tmp_path / "in").mkdir()
    grade(tmp_path / "set", tmp_path / "in", tmp_path / "out", "--marks", tmp_path / "m.csv")
    return tmp_path / "out"


@pytest.mark.parametrize(
    ("headings", "cells", "login"),
    [
        ("Student,ID,SIS User ID,SIS Login ID,Section", "{name},{id},{number},{login},S1", "login"),
        ("Student,ID,SIS User ID,SIS Login ID,Section", "{name},{id},,,S1", "login"),
        ("Student,ID,Section", "{name},{id},S1", "login"),
        ("Name,Student ID", "{name},{number}", "login"),
        ("id,name", "{number},{name}", "login"),
        ("Name,Username", "{name},{login}", "login"),
        ("Name,Email", "{name},{email}", "email"),
        ("Name,ID", "{name},{email}", "email"),
    ],
)
def test_canvas_gives_each_mark_to_its_student(tmp_path, headings, cells, login):
    assert canvas(graded(tmp_path, headings, cells) / "canvas.csv", login) == MARKS


def test_canvas_cannot_confuse_namesakes_whose_ids_it_does_not_know(tmp_path):
    marks = canvas(graded(tmp_path, "Name,Email", "{name},{email}") / "canvas.csv")
    assert marks.keys() == {None, *USERS[2:]} and marks[USERS[2]] == 4


@pytest.mark.parametrize(
    ("headings", "cells", "columns"),
    [
        ("Name,ID number,Email address", "{name},{number},{email}", ["ID number", "Email address"]),
        ("Name,ID number,Email address", "{name},,{email}", ["Email address"]),
        ("Name,ID-Nummer,Anmeldename", "{name},{number},{login}", ["ID number", "Username"]),
        ("id,name", "{number},{name}", ["ID number"]),
        ("id,name,username", "{id},{name},{login}", ["Username"]),
        (
            "Identifier,Full name,Email address",
            "Participant {id},{name},{email}",
            ["Email address"],
        ),
    ],
)
def test_moodle_gives_each_mark_to_its_student(tmp_path, headings, cells, columns):
    path = graded(tmp_path, headings, cells) / "moodle.csv"
    assert rows_of(path)[0] == [*columns, "Name", "Week 1"]
    for column in columns:
        assert moodle(path, column) == MARKS


@pytest.mark.parametrize("other", ["", "a1@example.org", "2.02612E+11"])
def test_an_id_that_is_missing_shared_or_damaged_is_not_exported(tmp_path, other):
    columns = "Name,ID number,Email", "{name},{number},{email}"
    out = graded(tmp_path, *columns, lambda roster: roster.replace("z@example.org", other))
    assert rows_of(out / "moodle.csv")[0] == ["ID number", "Name", "Week 1"]
    assert rows_of(out / "canvas.csv")[4][:4] == ["Zoë Vale", "", "0773", ""]
    assert not (out / "brightspace.csv").exists()


def test_brightspace(tmp_path):
    columns = "OrgDefinedId,Username,Name,End-of-Line Indicator", "#{number},#{login},{name},#"
    assert brightspace(graded(tmp_path, *columns) / "brightspace.csv") == MARKS


def test_assign_says_which_columns_it_took_and_what_it_skipped(tmp_path, capsys):
    graded(tmp_path, "Student,ID,Quiz", "{name},{id},3", lambda text: f"{text}\nTest Student,9,")
    said = capsys.readouterr().out
    assert "r.csv: 4 students, with ids from 'ID' and names from 'Student'." in said
    assert "line 6 ('Test Student, 9')" in said and "column 3 ('Quiz')" in said


def test_a_manifest_with_one_id_for_each_student_is_exported_as_before(tmp_path):
    folder = Path(__file__).parents[1] / "released" / "version-1" / "colouring"
    (student, *_) = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["students"]
    grade(folder / "manifest.json", folder / "submissions", tmp_path / "out")
    assert rows_of(tmp_path / "out" / "canvas.csv")[2][:4] == [student["name"], "", "001", ""]
    assert rows_of(tmp_path / "out" / "moodle.csv")[1][0] == "001"
