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
        ("id,name\nsee 1,A\n2,B\n3,C", "does not look like an id"),
        ("1,A\n2,B", "headings"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, cause):
    (path := tmp_path / "roster.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_roster(path)


def test_marks_as_a_spreadsheet_leaves_them(tmp_path):
    students = [Student(Owner("a", name, ""), []) for name in ("007", "12")]
    manifest = Manifest("a", "A", "", [WriteProof(id="q1", points=3)], students)
    text = "ID;Question;Points\n7;Q1;2,5\n12;q1;1.5E+00\nTotal;;4\n"
    (path := tmp_path / "marks.csv").write_text(text)
    assert read_marks(path, manifest) == {"007": {"q1": (2.5, "")}, "12": {"q1": (1.5, "")}}
