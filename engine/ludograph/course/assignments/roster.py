"""Tables that lecturers keep: the roster, and their own marks."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from ...graph_io.builder import number
from ...graph_io.doubts import note, note_rows, noting
from ...graph_io.headers import is_missing, plain
from .formats import within
from .headed_table import IDS, NAMES, Entry, HeadedTable, is_summary, read_table, usable
from .manifest import Manifest, Student

OwnMarks = dict[str, tuple[float | None, str]]
"""For each question, the lecturer's points, if any, and comment."""

_ROSTER = IDS | NAMES | {"section": "section", "role": "roles?|rolle"}
_MARKS = {"question": "question", "points": "points|marks?|score", "comment": "comments?"}
_TEST_STUDENT = re.compile("teststudent|studenttest|testteilnehmer(in)?|estudiantedeprueba")
_STAFF = re.compile(
    "(nonediting)?teacher|instructor|lecturer|ta|teachingassistant|observer|designer"
)
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+\d\d?")
_AS_NUMBER = re.compile(rf"{_ROUNDED.pattern}|\d+[.,]0+|\d{{1,3}}([., ]\d{{3}})+")


class Roster(dict[str, str]):
    """Each student's id, with their name."""

    def __init__(self) -> None:
        self.site_ids: dict[str, dict[str, str]] = {}
        self.notes: list[str] = []
        """Sentences that say which columns were taken, and what was skipped."""

    def identified(self, student: Student) -> Student:
        return replace(student, site_ids=self.site_ids[student.id])


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    with within(path.name), noting() as notes:
        roster = _roster(read_table(path, encoding, _ROSTER, []))
    roster.notes += [f"{each}." for each in notes]
    return roster


def _filled(table: HeadedTable, fields: dict[str, str]) -> list[str]:
    return [field for field in fields if any(each.cells.get(field) for each in table.entries)]


def _is_from_canvas(table: HeadedTable) -> bool:
    headings = set(table.headings.values())
    sis = any(heading.upper().startswith("SIS ") for heading in headings)
    return sis or "ID" in headings and bool(headings & {"Student", "LastName"})


def _name_fields(table: HeadedTable) -> list[str]:
    """'Name' is the whole name, unless it stands beside a part that it does not contain."""
    first, *surnames = "first", "particle", "last", "second surname"
    fields = _filled(table, NAMES)
    parts = [field for field in (first, *surnames) if field in fields]
    whole = next((field for field in fields if field not in parts), None)
    if whole is None or {first, "last"} <= set(parts):
        return parts
    if whole == "full name" or not parts:
        return [whole]
    part = first if first in parts else parts[-1]
    pairs = [(c[part], c[whole]) for _, c in table.entries if c.get(part) and c.get(whole)]
    if 2 * sum(_words(some) < _words(name) for some, name in pairs) > len(pairs):
        return [whole]
    return [*parts, whole] if first in parts else [whole, *parts]


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))


def _name(entry: Entry, fields: list[str]) -> str:
    return " ".join(filter(None, (usable(entry, field) for field in fields)))


def _is_no_student(entry: Entry, name: str, student: str, from_canvas: bool) -> bool:
    """Staff, or the student that a course site makes up for previews."""
    made_up = _TEST_STUDENT.fullmatch(plain(name)) and (from_canvas or not student)
    login = entry.cells.get("username", "")
    previewing = (
        login.endswith("_previewuser") or from_canvas and re.fullmatch("[0-9a-f]{40}", login)
    )
    return bool(made_up or previewing or _STAFF.fullmatch(plain(entry.cells.get("role", ""))))


def _form(student: str) -> frozenset[str]:
    """The kinds of character in an id: digits, capitals, small letters and so on."""
    return frozenset(map(unicodedata.category, student))


def _is_code(student: str) -> bool:
    return bool(re.search(r"[\d@]", student))


def _students(table: HeadedTable, key: str, names: list[str]) -> list[tuple[Entry, str, str]]:
    """The rows that are students, with their ids and names."""
    rows = [(entry, usable(entry, key), _name(entry, names)) for entry in table.entries]
    usual = [student for _, student, name in rows if student and (name or not names)]
    coded = 2 * sum(map(_is_code, usual)) > len(usual)
    forms, from_canvas = set(map(_form, usual)), _is_from_canvas(table)
    alphabet = _form("".join(filter(_is_code, usual)))
    kept, skipped, odd = [], [], []
    for entry, student, name in rows:
        wordy = coded and not _is_code(student)
        others = any(entry.cells.get(field) for field in IDS if field != key)
        bare = not name and not others and not is_missing(student)
        foreign = wordy and not _form(student) <= alphabet  # 'Monday' beside 'ah12', but not 'corr'
        heading = bare and (not student or " " in student or foreign)
        summary = is_summary(student) and wordy if student else is_summary(name)
        if heading or summary or _is_no_student(entry, name, student, from_canvas):
            skipped.append(entry.row)
        elif bare and usual and _form(student) not in forms:
            cause = f"line {entry.row.line}: {student!r} is unlike the other ids"
            raise ValueError(f"{cause}: delete the line if it is a heading, or add a name")
        else:
            kept.append((entry, student, name))
            odd += [entry.row] if wordy or names and not name else []
    note_rows("Skipped as no student of the class", skipped)
    note_rows("Taken as a student, with an unusual id or no name", odd)
    return kept


def _roster(table: HeadedTable) -> Roster:
    if "brightspace" in table.headings or any(e.row.cells[-1] == "#" for e in table.entries):
        for _, cells in table.entries:  # Brightspace puts # before ids, and at the end of a line
            cells.update({f: cells[f].removeprefix("#") for f in IDS if f in cells})
    key, *spare = _filled(table, IDS) or [next(iter(table.headings))]
    names, roster = _name_fields(table), Roster()
    lines: dict[str, int] = {}
    students = _students(table, key, names)
    numeric = 2 * sum(student.isdigit() for _, student, _ in students) >= len(students)
    for entry, student, name in students:
        line = entry.row.line
        if not student.strip("-") or is_missing(student) and (numeric or not student.isalpha()):
            other = f", or delete that column to use {table.headings[spare[0]]!r}" if spare else ""
            advice = f"fill in {table.headings[key]!r}{other}"
            raise ValueError(f"line {line}: {name or 'this row'} has no id: {advice}")
        if _AS_NUMBER.fullmatch(student):
            advice = "export the roster again, and do not save it from a spreadsheet"
            raise ValueError(f"line {line}: the id {student} was saved as a number: {advice}")
        if len(student) > 80 or (" " in student and (numeric or not name)):
            raise ValueError(f"line {line}: {student[:80]!r} does not look like an id")
        if student.casefold() in lines and roster.get(student) != name:
            raise ValueError(f"lines {lines[student.casefold()]} and {line} share the id {student}")
        if student in roster:
            note(f"Skipped line {line}, which repeats line {lines[student.casefold()]}")
        roster[student], lines[student.casefold()] = name, line
    if not roster:
        raise ValueError("there is no student under the headings")
    roster.site_ids = _site_ids(table, {student: entry for entry, student, _ in students})
    named = " and ".join(repr(table.headings[field]) for field in names)
    taken = f"names from {named}" if names else "no names: head their column Name"
    count = f"{len(roster)} student{'s' * (len(roster) > 1)}"
    roster.notes.append(f"{count}, with ids from {table.headings[key]!r} and {taken}.")
    return roster


def _site_ids(table: HeadedTable, entries: dict[str, Entry]) -> dict[str, dict[str, str]]:
    """Every id that the roster has for each student, unless it is damaged or shared."""
    ids: dict[str, dict[str, str]] = {student: {} for student in entries}
    for field in _filled(table, IDS | {"section": ""}):
        cells = {student: entry.cells.get(field, "") for student, entry in entries.items()}
        uses, kind = Counter(cell.casefold() for cell in cells.values()), field
        if field == "id" and _is_from_canvas(table):
            kind = "canvas"
        elif field in ("id", "student number"):
            kind = "email" if all("@" in cell for cell in cells.values()) else field
        unsound = []
        for student, cell in cells.items():
            damaged = (
                _AS_NUMBER.fullmatch(cell) or not cell.isprintable() or uses[cell.casefold()] > 1
            )
            if cell and field != "section" and damaged:
                unsound.append(entries[student].row)
            elif cell.strip("-"):
                ids[student].setdefault(kind.removeprefix("student "), cell)
        note_rows(
            f"Left out of the gradebooks, as a damaged or shared {table.headings[field]!r}", unsound
        )
    return ids


def read_marks(path: Path, manifest: Manifest, encoding: str | None = None) -> dict[str, OwnMarks]:
    """The lecturer's own marks, by student. A warning says what was skipped or restored."""
    with within(path.name), noting(path.name):
        return _marks(
            read_table(path, encoding, IDS | NAMES | _MARKS, ["question", "points"]), manifest
        )


def _rounds_to(student: str, written: str) -> bool:
    """A spreadsheet saves 202612345678 as 2.02612E+11, and that in turn as 202612000000."""
    shown = Decimal(written.replace(",", ".")).normalize()
    unit = Decimal(1).scaleb(int(shown.as_tuple().exponent))
    return student.isdecimal() and abs(Decimal(student) - shown) < unit


def id_column(table: HeadedTable) -> str:
    return [*_filled(table, IDS), "id"][0]


def names_in(table: HeadedTable) -> list[str]:
    """The name on each row."""
    fields = _name_fields(table)
    return [_name(entry, fields) for entry in table.entries]


def student_meant(written: str, name: str, names: dict[str, str]) -> str | None:
    """The id among ``names``, if any. A spreadsheet drops leading zeros and rounds long numbers."""
    rounded = _ROUNDED.fullmatch(written) or re.fullmatch(r"\d{6,40}000", written)
    if written in names and not (rounded and name and name != names[written]):
        return written
    if rounded:
        alike = [each for each in names if _rounds_to(each, written) and name in ("", names[each])]
    else:
        digits = re.sub(r"[.,]0+$", "", written).lstrip("0")
        alike = [each for each in names if each.lstrip("0") == digits]
    if len(alike) == 1 or written in names and not alike:
        return alike[0] if alike else written
    if rounded:
        choices = f" ({' or '.join(alike[:3])})" if alike and name else ""
        raise ValueError(
            f"a spreadsheet has rounded the id to {written}, and no name tells whose it is. "
            f"Format the column as text, and type the id again{choices}"
        )
    return None


def _marks(table: HeadedTable, manifest: Manifest) -> dict[str, OwnMarks]:
    names = {student.id: student.name for student in manifest.students}
    most = {question.id: question.points for question in manifest.questions}
    key = id_column(table)
    marks: dict[str, OwnMarks] = {}
    restored = []
    for entry, name in zip(table.entries, names_in(table), strict=True):
        written, asked, comment = (usable(entry, field) for field in (key, "question", "comment"))
        text = unicodedata.normalize("NFKC", usable(entry, "points"))
        if not (text or comment):
            continue
        with within(f"line {entry.row.line}"):
            student = student_meant(written, name, names)
            if student is None:
                raise ValueError(f"no one student has the id {written!r}")
            question = next((q for q in most if q.casefold() == asked.casefold()), None)
            if question is None:
                raise ValueError(f"{asked!r} is not one of {', '.join(most)}")
            points = number(text)
            if text and (points is None or not 0 <= points <= most[question]):
                raise ValueError(f"{text!r} is not a mark from 0 to {most[question]}")
            if question in marks.setdefault(student, {}):
                raise ValueError(f"{student} has two marks for {question}")
        marks[student][question] = points, comment
        if student.lstrip("0") != written.lstrip("0"):
            restored.append((entry.row.line, [f"{written} is {student}"]))
    note_rows("A spreadsheet rounded some ids. Each fits only one student", restored)
    return marks
