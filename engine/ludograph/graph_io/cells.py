"""Split text into rows of cells: separators, quotes and comments."""

import csv
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .builder import is_integer, number
from .errors import MAX_VERTICES, GraphFileError, check_counts, excerpt
from .headers import end_columns, is_error

_WORD = re.compile(r""""([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\([^()]*\)(?!\S)|\S+)""")
_ATTRIBUTES = re.compile(r"""[ \t,;|]\{(?:['"].*)?\}\s*$""")
_GROUPS = re.compile(r'"[^"]*"|\([^()]*\)')
_SEPARATORS = "\t;|,"
# Stands for a cell that is harmless in an unused column, but cannot be a name.
UNUSABLE = "\0"


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class Table:
    rows: list[Row]
    spaced: bool = False  # parted by spaces, so a name with a space in it may have been split
    headless: bool = False  # the first row is data unless it has the words of a header
    comments: list[str] = field(default_factory=list)


def header_line(rows: list[Row]) -> int | None:
    """The line of the first row, near the top, that certainly names an edge's two ends."""
    return next((line for line, cells in rows[:30] if end_columns(cells, certain=True)), None)


def words(text: str, line: int) -> list[str]:
    if '"' not in text and "'" not in text and "(" not in text:
        return text.split()
    found = _WORD.findall(text)
    if any(bare.startswith('"') for _, _, bare in found):
        raise GraphFileError("a quotation mark is not closed", line)
    return ["".join(groups) for groups in found]


def split_line(text: str, separator: str | None, line: int) -> list[str]:
    if separator is None:
        return words(text, line)
    if '"' in text:
        mark = re.escape(separator)
        text = re.sub(rf'" +(?={mark}|$)', '"', text)
        reader = csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            raise GraphFileError("a quotation mark is misplaced or not closed", line) from None
    else:
        cells = text.split(separator)
    cells = [cell.strip() for cell in cells]
    if "'" in text or '="' in text:
        cells = [re.sub(r"""^'(.*)'$|^="(.*)"$""", r"\1\2", cell) for cell in cells]
    return cells


def _separator(lines: list[str]) -> str | None:
    """The mark that parts the most lines, or None for spaces."""
    sample = [_GROUPS.sub("x", line) for line in lines[:500] + lines[500:][-500:]]
    blank_cells = any("\t\t" in line or line.startswith("\t") for line in sample)
    if not blank_cells and all(re.fullmatch(r"[\d.\s]*", line) for line in sample):
        return None
    if all(re.fullmatch(r" *[^\s,;|]+ +[^\s,;|]+ +\d+(,\d+)? *", line) for line in sample):
        return None  # the commas are decimal
    inner = [line.strip().rstrip(",;") or line for line in sample]
    best = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in inner))
    uses = sum(best in line for line in inner)
    spaces = sum(" " in line for line in inner if best not in line)
    return best if uses and uses >= spaces else None


def _logical_lines(text: str) -> list[tuple[int, str]]:
    """Non-blank lines. A quoted cell, as a spreadsheet writes it, may run over a few lines."""
    lines: list[tuple[int, str]] = []
    open_for = 0
    for line, content in enumerate(text.split("\n"), 1):
        if open_for:
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {content}"
            open_for = 0 if content.count('"') % 2 else open_for - 1
        elif content.strip():
            attributed = content.rstrip().endswith("}")
            lines.append((line, _ATTRIBUTES.sub("", content) if attributed else content))
            if content.count('"') % 2 and re.search(r'^[^#%].*[,;\t]"[^"]*$|^"[^"]*$', content):
                open_for = 20
    return lines


def _refuse_huge(text: str) -> None:
    """Notice the commonest ways to pass a limit before the slow work on each line."""
    if text.count("\n") < MAX_VERTICES // 2:
        return
    # Each edge may be listed both ways, and a few lines may be headings or counts.
    check_counts(edges=len(re.findall(r"(?m)^[^\s#%/,;]", text)) // 2 - MAX_VERTICES)
    names: set[str] = set()
    for match in re.finditer(r"(?m)^(\d+)[ \t,;](\d+)$", text):
        names.update(match.groups())
        check_counts(vertices=len(names) - 2)


def split_table(text: str) -> Table:
    _refuse_huge(text)
    lines = _logical_lines(text)
    declared = re.fullmatch(r'(?i)"?sep=(.)"?[,;\t ]*', lines[0][1]) if lines else None
    lines = lines[bool(declared) :]
    comments = {n: line for n, line in lines if re.match(r"\s*(#+(\s|$)|#[#=-]|%|//)", line)}
    # Rules drawn under a header, as in Markdown.
    rules = {n for n, line in lines if "---" in line and not line.strip("-|+: \t")}
    lines = [(n, line) for n, line in lines if n not in comments and n not in rules]
    plain = [line for _, line in lines if not line.lstrip().startswith("#")]
    separator = declared[1] if declared else _separator(plain or [line for _, line in lines])
    if separator is None:
        lines = [(n, _without_remark(line)) for n, line in lines]
    rows = [Row(n, _cells(line, separator, n)) for n, line in lines]
    if "#" in text:
        rows = _without_hash_comments(rows, comments, dict(lines))
    rows = trimmed(rows)
    if rows and header_line(rows) is None:
        # numpy and SNAP write the header as a comment.
        for line, comment in sorted(comments.items()):
            cells = _cells("#" + comment.lstrip("#%/ \t"), separator, line)
            cells[0] = cells[0][1:]
            fits = line < rows[0].line and len(cells) == len(rows[0].cells) > 2
            if fits and end_columns(cells, certain=True):
                rows.insert(0, Row(line, cells))
    return Table(rows, spaced=separator is None, comments=list(comments.values()))


def _cells(text: str, separator: str | None, line: int) -> list[str]:
    if text.lstrip().startswith("#") and text.count('"') % 2:
        text = text.replace('"', "")
    return split_line(text, separator, line)


def _without_remark(line: str) -> str:
    if "#" not in line and "%" not in line and "//" not in line:
        return line.rstrip().rstrip(",;")
    if match := re.match(r"[\d\s.]+(?=#\D|%|//)", line):
        return match[0]
    if remark := re.search(r"\s(#|//)(\s|$)", line):
        before = line[: remark.start()]
        line = line if before.count('"') % 2 else before
    return line.rstrip().rstrip(",;")


def _without_hash_comments(
    rows: list[Row], comments: dict[int, str], source: dict[int, str]
) -> list[Row]:
    """Tell '#1' the vertex from '#note' the comment, by how the rest of the file uses it."""
    marked = {row.line for row in rows if source[row.line].lstrip().startswith("#")}
    marked -= {row.line for row in rows if row.cells and is_error(row.cells[0])}
    data = [row for row in rows if row.line not in marked]
    names = {cell for row in data for cell in row.cells}
    numeric = bool(data) and all(all(map(is_integer, row.cells[:2])) for row in data[1:] or data)
    used = names | {cell for row in rows for cell in row.cells[1:]}
    widths = {len(row.cells) for row in data}
    headed = header_line(rows)
    hashed = any(name.startswith("#") for name in used)
    kept = []
    for line, cells in rows:
        if line in marked and cells[0] not in used and cells[0] != "#":
            above = headed is not None and line < headed
            edge_like = len(cells) in widths or (not data and len(cells) > 1)
            inside = bool(data) and line > data[0].line and cells[1:2] != [] and cells[1] in names
            prose = numeric and (is_integer(cells[0][1:]) or not inside)
            if above or not edge_like or cells[0][1:] in names or line == headed or prose:
                comments[line] = source[line]
                continue
            if not (hashed or is_integer(cells[0][1:])):
                raise GraphFileError(
                    f"{excerpt(cells[0])} is ambiguous: put a space after # for a comment, "
                    "or quotation marks round a name",
                    line,
                )
        if cells and (remark := re.search(r"\s#", cells[-1])):
            name = cells[-1][: remark.start()].strip()
            spaced = cells[-1][remark.end() :].startswith(" ") and '"' not in source[line]
            if number(name) is not None or (spaced and name in used):
                cells = [*cells[:-1], name]
        kept.append(Row(line, cells))
    return kept


def trimmed(rows: list[Row]) -> list[Row]:
    """Without empty rows, empty cells at the right, and empty columns at the left."""
    for row in rows:
        while row.cells and not row.cells[-1]:
            row.cells.pop()
    rows = [row for row in rows if row.cells]
    # A title, alone in its row, may stand further left than the table.
    wide = (cells for _, cells in rows if len(cells) - cells.count("") > 1)
    margins = [next(i for i, cell in enumerate(cells) if cell) for cells in wide]
    if margin := min(margins, default=0):
        return [Row(line, cells[margin:] or cells[-1:]) for line, cells in rows]
    return rows
