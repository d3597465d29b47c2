"""A lecturer's table, whose columns are known by their headings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...graph_io import GraphFileError
from ...graph_io.builder import number
from ...graph_io.cells import SEPARATORS, UNUSABLE, Row, all_sheets, split_rows
from ...graph_io.doubts import note, note_rows
from ...graph_io.headers import is_total, plain
from ...graph_io.plain_text import plain_text
from ...graph_io.unpacking import is_zip, unpack

Patterns = Mapping[str, str]
"""For each field, its headings in lower case, without accents, spaces or stops."""

_WHOSE = "(?:students?|candidates?|participants?|legal|official|ofstudent|ofthestudent)?"
_NUMBER = "(?:id|no|nr|num|number|idnumber)"
IDS = {
    "sis": "sisuserid",
    "brightspace": "orgdefinedid",
    "number": (
        "idnumber|idnummer|matrikel(nummer|nr)?|matrnr|mtknr|numerodidentification|numerodeid"
        "|codiceidentificativo|matricola|studentnummer|(numero|no|n|code)d?etudiante?"
    ),
    "student number": (
        "sid|(student|candidate|matric(ulation)?|reg(istration)?|roll|enroll?ment)"
        f"{_NUMBER}{_WHOSE}"
    ),
    "id": "id|userid|identifier",
    "username": (
        "username|login(id)?|sisloginid|netid|anmeldename|benutzername|nomdutilisateur"
        "|nombredeusuario|gebruikersnaam"
    ),
    "email": (
        f"{_WHOSE}e?mail(addresse?|adresse|adres)?|(adresse|direccion|indirizzo)?(de)?"
        "(courriel|correo(electronico)?|e?mail)"
    ),
}
"""The fields that can tell students apart, the most telling first."""
NAMES = {
    "full name": (
        f"{_WHOSE}(full|display|sortable)names?{_WHOSE}|(name)?(last|sur)(name)?first(name)?"
        "|vollstandigername|nomcomplet|nombrecompleto|nom(et)?prenom|(nach)?namevorname"
    ),
    "name": f"{_WHOSE}names?{_WHOSE}|nom|nombres?|nome|naam",
    "student": "student|candidate",
    "first": (
        f"{_WHOSE}(first|given|fore)names?{_WHOSE}|(name)?first|vornamen?|prenoms?|voornaam"
        "|roepnaam|fornamn|fornavn|imie"
    ),
    "particle": "tussenvoegsels?|voorvoegsels?",
    "last": (
        f"{_WHOSE}(last|family|sur)names?{_WHOSE}|(name)?last|(nach|familien|zu)name|nomdefamille"
        "|(primer)?apellido[s1]?|cognome|sobrenome|achternaam|efternamn|e[ft]ternavn|nazwisko"
    ),
    "second surname": "segundoapellido|apellido2",
}
_SUMMARY = re.compile(
    "(class|group|overall)?(averages?|avg|median|maximum|minimum|st(andar)?ddev(iation)?|stdev)"
    "|durchschnitt|mittelwert|moyenne|promedio|pointspossible"
)


class Entry(NamedTuple):
    row: Row
    cells: dict[str, str]
    """By field. A field that the table lacks is not here."""


@dataclass
class HeadedTable:
    headings: dict[str, str]
    """Each field that was found, with its heading as the file spells it."""
    entries: list[Entry]


def _keys(cell: str) -> tuple[str, str]:
    """A heading with what it has in brackets, as in 'Name (first)', and without."""
    return plain(re.sub(r"[(\[]", "", cell.replace(" #", "no"))), plain(cell)


def _columns(header: Row, patterns: Patterns) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for k, cell in enumerate(header.cells[:500]):
        fields = (f for key in _keys(cell) for f in patterns if re.fullmatch(patterns[f], key))
        field = next(fields, None)
        if field and not (field in IDS and set(cell) & set(SEPARATORS)):  # as in 'Student,ID'
            columns.setdefault(field, []).append(k)
    return {field: columns[field] for field in patterns if field in columns}


def _readings(path: Path, encoding: str | None) -> Iterator[tuple[str, list[Row] | GraphFileError]]:
    """Each sheet, or the text as parted by each separator. The headings show which is right."""
    if is_zip(data := unpack(path.read_bytes())):
        yield from all_sheets(data).items()
        return
    text = plain_text(data, path.name, encoding)
    aligned = re.sub(r"(?m)^ +|( {2,})", lambda gap: "\t" if gap[1] else "", text)
    for source, separator in [*((text, mark) for mark in reversed(SEPARATORS)), (aligned, "\t")]:
        try:
            yield "", split_rows(source, separator)
        except GraphFileError as error:
            yield "", error


def _rows(path: Path, encoding: str | None, patterns: Patterns, needed: list[str]) -> list[Row]:
    """From the row that has the most headings, to the end."""
    readings, found = list(_readings(path, encoding)), []
    for sheet, rows in readings:
        for row in rows[:30] if isinstance(rows, list) else ():
            columns = _columns(row, patterns)
            if columns.keys() & IDS.keys() and columns.keys() >= set(needed):
                found.append((columns, sheet, rows, row))
    most = max((len(columns) for columns, *_ in found), default=0)
    faults = [rows for _, rows in readings if isinstance(rows, GraphFileError)]
    if faults and not found:
        raise faults[0]
    if not found:
        wanted = ", ".join(["Student ID", *map(str.capitalize, needed)])
        raise ValueError(f"no row has the headings that are needed, such as {wanted}")
    if len({sheet for _, sheet, _, _ in found}) > 1:
        raise ValueError("several sheets have these headings: save the right one alone")
    columns, sheet, rows, best = next(each for each in found if len(each[0]) == most)
    assert isinstance(rows, list)
    if sheet and len(readings) > 1:
        note(f"Only the sheet {sheet!r} was read")
    # A list with fewer columns may stand above.
    heading = best.cells[next(iter(columns.values()))[0]]
    above = (row for other, _, same, row in found if same is rows and len(other) > 1)
    start = rows.index(next((row for row in above if heading in row.cells), best))
    note_rows("Skipped as a title", [row for row in rows[:start] if not _is_rule(row)])
    return rows[start:]


def _is_rule(row: Row) -> bool:
    return bool(re.fullmatch(r"[-:=|+\s]*|sep=.?", "".join(row.cells)))


def is_summary(cell: str) -> bool:
    return is_total(cell) or bool(_SUMMARY.fullmatch(plain(cell)))


def _is_remark(row: Row) -> bool:
    """A comment, or a row of totals or averages."""
    first, *others = filter(None, row.cells)
    figures = (number(cell.rstrip("% ")) is not None for cell in others)
    return first.startswith("# ") or is_summary(first) and all(figures)


def _cell(row: Row, column: int, field: str) -> str:
    cell = row.at(column)
    if field != "comment" and re.search(r"\n.*\w[,;\t]\w", cell):
        raise ValueError(f"line {row.line}: a stray quotation mark joins it to the lines below")
    lines = [" ".join(line.split()) for line in cell.split("\n")]
    text = ("\n" if field == "comment" else " ").join(lines)
    return re.sub(r"^'(?=[\d=+@-])", "", text)  # the mark that keeps a spreadsheet's cell as text


def _check_one_list(header: Row, columns: dict[str, list[int]], body: list[Row]) -> None:
    """A heading that comes twice, over different cells, belongs to a second list."""
    key = next(iter(columns))
    for first in (columns[field][0] for field in columns if field == key or field in NAMES):
        again = re.compile(_keys(header.cells[first])[0] + "[12]?" * (first == columns[key][0]))
        for k in (k for k, cell in enumerate(header.cells) if again.fullmatch(_keys(cell)[0])):
            if any(row.at(k) and row.at(first) not in ("", row.at(k)) for row in body):
                raise ValueError(
                    f"line {header.line} has the heading {header.cells[first]!r} twice: "
                    "put lists that stand side by side one below the other, or rename a column"
                )


def read_table(
    path: Path, encoding: str | None, patterns: Patterns, needed: list[str]
) -> HeadedTable:
    """The table has a column of ids, and the `needed` fields. What is left out is noted."""
    rows = _rows(path, encoding, patterns, needed)
    heading = rows[0].cells[next(iter(_columns(rows[0], patterns).values()))[0]]
    starts = [
        k
        for k, row in enumerate(rows)
        if row.cells == rows[0].cells or heading in row.cells and len(_columns(row, patterns)) > 1
    ]
    table, skipped = HeadedTable({}, []), [rows[k] for k in starts[1:]]
    ignored: dict[int, list[str]] = {}
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header, *body = (row for row in rows[start:end] if not _is_rule(row))
        skipped += filter(_is_remark, body)
        body = [row for row in body if not _is_remark(row)]
        found = _columns(header, patterns)
        _check_one_list(header, found, body)
        filled = {k for row in body for k, cell in enumerate(row.cells) if cell}
        columns = {
            field: next((k for k in ks if k in filled), ks[0]) for field, ks in found.items()
        }
        table.headings = {field: header.cells[k] for field, k in columns.items()} | table.headings
        ignored |= {k + 1: [header.at(k)] for k in sorted(filled - set(columns.values()))}
        for row in body:
            if any(row.cells[len(header.cells) :]):
                raise ValueError(
                    f"line {row.line} has more cells than the headings: quote any comma"
                )
            cells = {field: _cell(row, k, field) for field, k in columns.items()}
            table.entries.append(Entry(row, cells))
    note_rows("Skipped as no student", sorted(skipped))
    note_rows("Ignored", ignored.items(), noun="column")
    return table


def usable(entry: Entry, field: str) -> str:
    if (cell := entry.cells.get(field, "")).startswith(UNUSABLE):
        raise ValueError(f"line {entry.row.line} holds {cell.removeprefix(UNUSABLE)}")
    return cell
