import json

import openpyxl
import pytest

from ludograph.course.assignments.answers import Owner
from ludograph.course.assignments.kinds import WriteProof
from ludograph.course.assignments.manifest import Manifest, Student
from ludograph.course.assignments.roster import read_marks, read_roster

CLASS = {"007": "Student Öne", "012": "Student Two"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Class list\r\n\r\nName;Student no.\r\nStudent Öne;007\r\n;\r\nStudent Two;012\r\n",
        'First name\tSurname\tID number\nStudent\tÖne\t="007"\nStudent\tTwo\t\'012\n',
        "Student,ID,SIS User ID\n  Points Possible,,\nStudent Öne,1,007\nStudent Two,2,012\n",
        "Name,ID number,Username\nStudent Öne,,007\nStudent Two,,012\n",
        "Name,ID\nStudent Öne,007\nStudent Two,012\nTotal,19\n",
        "Group,Name,ID\n-,Student Öne,007\nA,Student Two,012\n",
        "| id | name |\n|---|---|\n| 007 | Student Öne |\n| 012 | Student Two |\n",
    ],
)
def test_rosters_as_people_have_them(tmp_path, text, encoding):
    (path := tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    assert read_roster(path) == CLASS


def test_a_workbook_roster(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Class list"], [], ["Student ID", "Name"], *CLASS.items()):
        book.active.append(row)
    book.create_sheet("Rooms").append(["Monday", "B12"])
    book.save(tmp_path / "roster.xlsx")
    assert read_roster(tmp_path / "roster.xlsx") == CLASS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,name\n1,A\n1,B", "lines 2 and 3 share the id 1"),
        ("id,name\n1.2E+07,A", "saved as a number"),
        ("id,name\n,A", "line 2: A has no id"),
        ("id,name\n1,One, Student", "line 2 has more cells"),
        ("id,name\n#N/A,A\n2,B", "line 2: A has no id"),
        ("id,name\nNaN,A\n2,B", "line 2: A has no id"),
        ("id,name\nsee 1,A\n2,B\n3,C", "does not look like an id"),
        ("1,A\n2,B", "headings"),
        ("ID,Name,ID,Name\n1,A,3,C\n2,B,,", "side by side"),
        ("Student ID,Name,Student ID 2,Name 2\n1,A,3,C", "side by side"),
        ("ID,Name,,Student ID,Name\n1,A,,3,C", "side by side"),
        ("Username,Name\nMonday,\naholt,A\nbvale,B", "line 2: 'Monday' is unlike the other ids"),
        ("ID,Name\nG1,\n771,A\n772,B", "line 2: 'G1' is unlike"),
        ("Name,ID\nMax,\nBo,772", "line 2: Max has no id"),
        ("Student,ID,SIS User ID\nA,1,771\nB,2,", "B has no id: .* delete that column to use 'ID'"),
        ('Student,ID\nA,"1\nB,2', "line 2: a quotation mark"),
        ('id,name\n1,"A\n2,B\n3,C"', "line 2: a stray quotation mark"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, cause):
    (path := tmp_path / "roster.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_roster(path)


def roster_of(tmp_path, text):
    (path := tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    return read_roster(path)


def test_the_shared_rosters(shared):
    samples = json.loads((shared / "reported" / "expected.json").read_text(encoding="utf-8"))
    rosters = {name: each for name, each in samples.items() if name.startswith("roster-")}
    with pytest.raises(ValueError, match="side by side"):
        assert rosters.pop(name := "roster-side-by-side.csv")["or_refused"]
        read_roster(shared / "reported" / name)
    assert rosters
    for name, expected in rosters.items():
        assert (
            list(map(list, read_roster(shared / "reported" / name).items())) == expected["students"]
        )


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Nom;Prénom;Numéro d'identification;Adresse de courriel", "Holt;Ada;771;a@example.org"),
        ("Nombre,Apellido(s),Número de ID", "Ada,Holt,771"),
        ("Cognome,Nome,Matricola", "Holt,Ada,771"),
        ("Matr.-Nr.;Familienname;Vorname", "771;Holt;Ada"),
        ("Studentnummer;Voornaam;Tussenvoegsel;Achternaam", "771;Ada;;Holt"),
        ("Student ID,Name,Surname", "771,Ada,Holt"),
        ("Student ID,Name,Surname", "771,Ada Holt,Holt"),
        ("Student ID,First name,Name", "771,Ada,Ada Holt"),
        ("Student ID,First name,Full name", "771,Addy,Ada Holt"),
        ("Student ID,Name (first),Name (last)", "771,Ada,Holt"),
        ("Student ID,Student's Surname,Student's Given Name(s)", "771,Holt,Ada"),
        ("Student ID,Legal First Name,Preferred Name,Legal Last Name", "771,Ada,Addy,Holt"),
        ("Student #,Student name,Tutor name", "771,Ada Holt,Dr Orr"),
        ("Student ID,Name,Student ID", "771,Ada Holt,771"),
        ("Student ID,Name,Country", "771,Ada Holt,Student ID"),
        ("LastName,FirstName,ID,SIS User ID,Section", "Holt,Ada,51,771,S1"),
        ("Last Name,First Name,Username,Student ID,Last Access", "Holt,Ada,aholt,771,"),
        ("OrgDefinedId,Last Name,First Name", "#771,Holt,Ada"),
        ("Username,Last Name,First Name,End-of-Line Indicator", "#771,Holt,Ada,#"),
        ("#\tName\tStudent ID", "1\tAda Holt\t771"),
        ("Name          Student ID", "Ada Holt      771"),
    ],
)
def test_headings_give_the_id_and_the_whole_name(tmp_path, headings, cells):
    assert roster_of(tmp_path, f"{headings}\n{cells}\n") == {"771": "Ada Holt"}


@pytest.mark.parametrize(
    "line",
    [
        "Monday,,,",
        "Group 2,,,",
        "Mean,,6.5,",
        "Max,,10,",
        ",Class average,65%,",
        ",Durchschnitt,6,",
        "Median,,,",
        "Average,All groups,6,",
        ",Points Possible,(read only),",
        ",Test Student,,",
        "9,Dr Orr,,Teacher",
        "# late enrolments,,,",
        "Student ID,Name,Mark,Role",
        ",,see Ada,",
    ],
)
def test_a_row_that_is_no_student_is_skipped_and_named(tmp_path, line):
    roster = roster_of(tmp_path, f"Student ID,Name,Mark,Role\n771,Max,5,\n{line}\n772,Min,7,\n")
    assert roster == {"771": "Max", "772": "Min"}
    assert any(note.startswith("Skipped") and "line 3 (" in note for note in roster.notes)


def test_canvas_makes_up_a_student_in_any_language(tmp_path):
    text = f"Student,ID,SIS User ID,SIS Login ID\nAda,51,771,ah\nÉtudiant test,52,,{'8f' * 20}\n"
    assert roster_of(tmp_path, text) == {"771": "Ada"}


def test_real_students_are_kept(tmp_path):
    roster = roster_of(tmp_path, "Name,ID\nTest Student,771\nMax,772\n,773\nGuest,visitor\n")
    assert list(roster) == ["771", "772", "773", "visitor"]
    assert "or no name: line 4 ('773'), line 5 ('Guest, visitor')." in roster.notes[-1]


def test_a_list_of_usernames_keeps_those_without_digits(tmp_path):
    roster = roster_of(tmp_path, "Username\nMonday\nah12\nbv7\ncorr\ndk3\n")
    assert list(roster) == ["ah12", "bv7", "corr", "dk3"]


def test_lists_one_below_the_other_keep_their_own_columns(tmp_path):
    text = "ID,Name\n771,Ada\n\nTuesday\nName,Email,ID\nBo,b@example.org,772\n"
    assert roster_of(tmp_path, text) == {"771": "Ada", "772": "Bo"}


def test_the_notes_name_the_columns(tmp_path):
    roster = roster_of(tmp_path, "Class list\nID,Jméno\n771,Ada\n")
    assert roster.notes == [
        "1 student, with ids from 'ID' and no names: head their column Name.",
        "Skipped as a title: line 1 ('Class list').",
        "Ignored: column 2 ('Jméno').",
    ]


def marks_of(tmp_path, names, text):
    students = [Student(Owner("a", each, ""), [], name) for each, name in names.items()]
    (path := tmp_path / "marks.csv").write_text(text)
    return read_marks(path, Manifest("a", "A", "", [WriteProof(id="q1", points=3)], students))


def test_marks_as_a_spreadsheet_leaves_them(tmp_path):
    text = 'ID;Question;Points;Comment\n7;Q1;2,5;"a,b\n# c,d"\n12,0;q1;1.5E+00\nTotal;;4\n'
    with pytest.warns(UserWarning, match="marks.csv: Skipped .* line 5"):
        marks = marks_of(tmp_path, {"007": "", "12": ""}, text)
    assert marks == {"007": {"q1": (2.5, "a,b\n# c,d")}, "12": {"q1": (1.5, "")}}


LONG = {"202612000000": "Ada", "202611999901": "Bo", "202612000377": "Cy", "202612000378": "Cy"}


@pytest.mark.parametrize("written", ["2.02612E+11", "2,02612E+11", "2.03E+11", "202612000000"])
def test_a_rounded_id_is_restored_by_the_name(tmp_path, written):
    text = f"Student ID;Name;Question;Points\n{written};Bo;q1;1\n{written};Ada;q1;2\n"
    with pytest.warns(UserWarning, match="rounded .* is 202611999901"):
        marks = marks_of(tmp_path, LONG, text)
    assert marks == {"202611999901": {"q1": (1, "")}, "202612000000": {"q1": (2, "")}}


@pytest.mark.parametrize(
    ("cells", "remedy"),
    [
        ("2.02612E+11,Cy", r"type the id again \(202612000377 or 202612000378\)"),
        ("2.02612E+11,", "Format the column as text"),
        ("2.02612E+11,Di", "Format the column as text"),
        ("3.02612E+11,Bo", "Format the column as text"),
    ],
)
def test_a_rounded_id_that_fits_no_one_student_has_a_remedy(tmp_path, cells, remedy):
    with pytest.raises(ValueError, match=f"line 2: a spreadsheet has rounded .*{remedy}"):
        marks_of(tmp_path, LONG, f"Student ID,Name,Question,Points\n{cells},q1,1\n")
