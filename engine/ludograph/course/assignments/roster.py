"""Tables that lecturers keep: the roster, and their own marks."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...graph_io.builder import number
from ...graph_io.cells import UNUSABLE, Row
from ...graph_io.headers import is_missing, is_total
from ...graph_io.plain_text import plain_text
from ...graph_io.unpacking import is_zip, unpack
from ...graph_io.workbook import all_sheets
from .formats import within
from .manifest import Manifest

Headings = Mapping[str, tuple[str, ...]]
OwnMarks = dict[str, tuple[float | None, str]]
"""For each question, the lecturer's points, if any, and comment."""

# Each column's headings, the most telling first, in lower case and without spaces or stops.
_ROSTER = {
    "id": (
        "sisuserid|idnumber|matrikelnummer|orgdefinedid",
        "(student|candidate|matric(ulation)?|registration|roll)(id|no|nr|num|number|#)|sid",
        "id|userid|identifier",
        "username|login|sisloginid|netid",
        "email(address)?",
    ),
    "name": ("(full|student|display)?names?", "student"),
    "first": ("(first|given|fore)names?|first|vorname",),
    "last": ("(last|family|sur)name|last|nachname",),
}
_MARKS = {
    "id": _ROSTER["id"],
    "question": ("question",),
    "points": ("points|marks?|score",),
    "comment": ("comments?",),
}
Table = list[tuple[int, dict[str, str]]]
"""Each row's line number, and its cells by the name of their column."""
_HEADINGS = {"id": "Student ID", "question": "Question", "points": "Points"}
_NOT_STUDENTS = ("points possible", "student, test", "test student")


def _readings(data: bytes, name: str, encoding: str | None) -> Iterable[list[Row]]:
    if is_zip(data := unpack(data)):
        yield from all_sheets(data).values()
        return
    text = plain_text(data, name, encoding)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        yield [Row(reader.line_num, list(map(_plain, cells))) for cells in reader]
    lines = enumerate(text.split("\n"), 1)
    yield [Row(n, list(map(_plain, re.split(r"\s{2,}", line.strip())))) for n, line in lines]


def _plain(cell: str) -> str:
    """Without the marks that keep a cell as text in a spreadsheet."""
    cell = "\n".join(" ".join(line.split()) for line in cell.strip().splitlines())
    return re.sub(r"""(?s)^="(.*)"$|^'(.*)'$|^'([\d=+@-].*)$""", r"\1\2\3", cell)


def _columns(rows: list[Row], headings: Headings) -> dict[str, int]:
    """The columns that the first row names. One that is empty gives way to the next best."""
    plain = [re.sub(r"[\W_]", "", cell.casefold().replace(" #", "no")) for cell in rows[0].cells]
    columns = {}
    for column, patterns in headings.items():
        found = [i for each in patterns for i, cell in enumerate(plain) if re.fullmatch(each, cell)]
        if found:
            filled = (i for i in found if any(any(row.cells[i : i + 1]) for row in rows[1:]))
            columns[column] = next(filled, found[0])
    return columns


def _is_furniture(filled: list[str]) -> bool:
    """An empty row, a rule, a comment or a row of totals."""
    if all(re.fullmatch(r"[-:=\s]+", cell) for cell in filled) or filled[0].startswith("# "):
        return True
    return is_total(filled[0]) and all(number(cell) is not None for cell in filled[1:])


def _table(path: Path, headings: Headings, needed: set[str], encoding: str | None) -> Table:
    data = path.read_bytes()
    readings = [
        [
            (columns, rows[k:])
            for k in range(min(30, len(rows)))
            if needed <= (columns := _columns(rows[k:], headings)).keys()
        ]
        for rows in _readings(data, path.name, encoding)
    ]
    if not (headers := [header for reading in readings for header in reading]):
        wanted = ", ".join(words for name, words in _HEADINGS.items() if name in needed)
        raise ValueError(f"no row has the headings that are needed, such as {wanted}")
    if is_zip(data) and sum(map(bool, readings)) > 1:
        raise ValueError("several sheets have these headings: save the right one alone")
    columns, (header, *rows) = max(headers, key=lambda each: len(each[0]))
    table = []
    for line, cells in rows:
        if cells == header.cells or _is_furniture(list(filter(None, cells))):
            continue
        if any(cells[len(header.cells) :]):
            raise ValueError(f"line {line} has more cells than the headings: quote any comma")
        row = {name: "".join(cells[i : i + 1]) for name, i in columns.items()}
        row |= {name: " ".join(row[name].split()) for name in row if name != "comment"}
        for cell in row.values():
            if cell.startswith(UNUSABLE):
                raise ValueError(f"line {line} holds {cell.removeprefix(UNUSABLE)}")
        table.append((line, row))
    return table


def read_roster(path: Path, encoding: str | None = None) -> dict[str, str]:
    """Each student's id, with their name."""
    with within(path.name):
        return _roster(_table(path, _ROSTER, {"id"}, encoding))


def _roster(table: Table) -> dict[str, str]:
    students: dict[str, str] = {}
    lines: dict[str, int] = {}
    numeric = 2 * sum(row["id"].isdigit() for _, row in table) > len(table)
    for line, row in table:
        parts = row.get("first") or row.get("name"), row.get("last")
        student, name = row["id"], " ".join(filter(None, parts))
        if not student and (not name or name.casefold() in _NOT_STUDENTS):
            continue
        if not student.strip("-") or is_missing(student) and (numeric or not student.isalpha()):
            raise ValueError(f"line {line}: {name or 'this row'} has no id")
        if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+|\d+[.,]0+|\d{1,3}([., ]\d{3})+", student):
            raise ValueError(f"line {line}: the id {student} was saved as a number: make it text")
        if len(student) > 80 or (" " in student and (numeric or not name)):
            raise ValueError(f"line {line}: {student[:80]!r} does not look like an id")
        if student.casefold() in lines and students.get(student) != name:
            raise ValueError(f"lines {lines[student.casefold()]} and {line} share the id {student}")
        students[student], lines[student.casefold()] = name, line
    if not students:
        raise ValueError("there is no student under the headings")
    return students


def read_marks(path: Path, manifest: Manifest, encoding: str | None = None) -> dict[str, OwnMarks]:
    """The lecturer's own marks, by student."""
    with within(path.name):
        return _marks(_table(path, _MARKS, {"id", "question", "points"}, encoding), manifest)


def _marks(table: Table, manifest: Manifest) -> dict[str, OwnMarks]:
    ids = dict.fromkeys(student.id for student in manifest.students)
    most = {question.id: question.points for question in manifest.questions}
    marks: dict[str, OwnMarks] = {}
    for line, row in table:
        student, text = row["id"], unicodedata.normalize("NFKC", row["points"])
        question = next((q for q in most if q.casefold() == row["question"].casefold()), None)
        if not (text or row.get("comment")):
            continue
        if student not in ids:  # a spreadsheet drops leading zeros
            alike = [each for each in ids if each.lstrip("0") == student.lstrip("0")]
            if len(alike) != 1:
                raise ValueError(f"line {line}: no one student has the id {student!r}")
            student = alike[0]
        if question is None:
            known = ", ".join(most)
            raise ValueError(f"line {line}: {row['question']!r} is not one of {known}")
        points = number(text)
        if text and (points is None or not 0 <= points <= most[question]):
            raise ValueError(f"line {line}: {text!r} is not a mark from 0 to {most[question]}")
        if question in marks.setdefault(student, {}):
            raise ValueError(f"line {line}: {student} has two marks for {question}")
        marks[student][question] = points, row.get("comment", "")
    return marks
