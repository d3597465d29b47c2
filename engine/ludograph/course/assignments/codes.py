"""The table of personal codes: written for a mail merge, and read to keep a class's codes."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ...graph_io.doubts import note, note_rows, noting
from .formats import within
from .gradebook import write_csv
from .headed_table import IDS, NAMES, read_table, usable
from .manifest import Student
from .roster import id_column, names_in, student_meant
from .sealed import new_code, tidy_code


def write_codes(path: Path, students: Sequence[Student], codes: dict[str, str], url: str) -> None:
    """``url`` is the class's link, if it is known yet."""
    rows = [["Student ID", "Name", "Email", "Code", "Link", "Comment"]]
    for student in students:
        code, email = codes[student.id], student.site_ids.get("email", "")
        link = url and f"{url}#code={code}"
        words = f"Your homework code is {code}. Keep it to yourself."
        words += link and f" Your paper: {link}"
        rows.append([student.id, student.name, email, code, link, words])
    write_csv(path, rows)


def codes_for(
    roster: Mapping[str, str], earlier: Path | None, encoding: str | None = None
) -> dict[str, str]:
    """A code for each id. Those in an ``earlier`` table stay, and a warning names the others."""
    kept: dict[str, str] = {}
    if earlier:
        with within(earlier.name), noting(earlier.name):
            kept = _read(earlier, dict(roster), encoding)
            if new := [student for student in roster if student not in kept]:
                note(f"Not in this file, so send them their new codes: {', '.join(new)}")
    return {student: kept.get(student) or new_code() for student in roster}


def _read(path: Path, roster: dict[str, str], encoding: str | None) -> dict[str, str]:
    # The columns that we write are all named, so that none is reported as ignored.
    known = IDS | NAMES | {"code": "code", "link": "link", "comment": "comment"}
    table = read_table(path, encoding, known, ["code"])
    key, gone = id_column(table), []
    codes: dict[str, str] = {}
    for entry, name in zip(table.entries, names_in(table), strict=True):
        with within(f"line {entry.row.line}"):
            student = student_meant(usable(entry, key), name, roster)
            if student is None:
                gone.append(entry.row._replace(cells=[entry.cells[key]]))
            elif written := usable(entry, "code"):
                if codes.setdefault(student, code := tidy_code(written)) != code:
                    raise ValueError(f"{student} has two different codes")
                if other := next((s for s in codes if s != student and codes[s] == code), None):
                    raise ValueError(f"{student} has the same code as {other}")
    if not codes:
        raise ValueError("no student on the roster has a code here")
    note_rows("Skipped as not on the roster", gone)
    return codes
