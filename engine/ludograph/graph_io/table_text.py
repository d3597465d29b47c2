"""The table in a graph file: its separator, and which of its lines are comments."""

import re
from dataclasses import dataclass, field

from .builder import is_integer, number
from .cells import SEPARATORS, Row, split_line, split_rows
from .doubts import note, note_rows
from .errors import MAX_VERTICES, GraphFileError, check_limits, excerpt
from .headers import end_columns, header_line, is_error

_ATTRIBUTES = re.compile(r"""(?m)^(?=.*\}[ \t]*$)(.*?)[ \t,;|]\{(['"].*)?\}[ \t]*$""")
# A quoted cell, whose lines are no comments; a comment; or a rule under a header, as in Markdown.
_COMMENT = re.compile(
    r'(?m)(?<![^\n,;\t|])(?:"[^"]*+")++'
    r"|^[ \t]*+((?:#+(?=\s|$)|#[#=-]|%|//|#(?=[^\"\n]*\"[^\"\n]*$)).*|(?=.*---)[-|+: \t]+$)"
)


@dataclass
class Table:
    rows: list[Row]
    spaced: bool = False  # parted by spaces, so a name with a space in it may have been split
    headless: bool = False  # the first row is data unless it has the words of a header
    comments: list[str] = field(default_factory=list)


def _separator(lines: list[str]) -> str | None:
    """The mark that parts the most lines, or None for spaces."""
    lines = [line for line in lines if not line.lstrip().startswith("#")] or lines
    sample = [re.sub(r'"[^"]*"|\([^()]*\)', "x", line) for line in lines[:500] + lines[500:][-500:]]
    blank_cells = any("\t\t" in line or line.startswith("\t") for line in sample)
    if not blank_cells and all(re.fullmatch(r"[\d.\s]*", line) for line in sample):
        return None
    if all(re.fullmatch(r" *[^\s,;|]+ +[^\s,;|]+ +\d+(,\d+)? *", line) for line in sample):
        return None  # the commas are decimal
    inner = [line.strip().rstrip(",;") or line for line in sample]
    best = max(SEPARATORS, key=lambda mark: sum(mark in line for line in inner))
    uses = sum(best in line for line in inner)
    spaces = sum(" " in line for line in inner if best not in line)
    return best if uses and uses >= spaces else None


def _refuse_huge(text: str) -> None:
    """Notice the commonest ways to pass a limit before the slow work on each line."""
    # Each edge may be listed both ways, and a few lines may be headings or counts.
    check_limits(edges=len(re.findall(r"(?m)^[^\s#%/,;]", text)) // 2 - MAX_VERTICES)
    names: set[str] = set()
    for match in re.finditer(r"(?m)^(\d+)[ \t,;](\d+)$", text):
        names.update(match.groups())
        check_limits(vertices=len(names) - 2)


def split_table(text: str) -> Table:
    _refuse_huge(text)
    if declared := re.match(r'(?i)\s*"?sep=(.)"?[,;\t ]*(?=\n)', text):
        text = text.replace(declared[0].lstrip(), "", 1)
    comments = [match for match in _COMMENT.finditer(text) if match[1]]
    source, text = text, _COMMENT.sub(lambda match: "" if match[1] else match[0], text)
    if any(match[2] for match in _ATTRIBUTES.finditer(text)):
        note("Ignored: the edges' attributes in braces")
    text = _ATTRIBUTES.sub(r"\1", text)
    lines = text.split("\n")
    separator = declared[1] if declared else _separator(list(filter(str.strip, lines)))
    rows = split_rows(text if separator else "\n".join(map(_without_remark, lines)), separator)
    rows = trimmed(_without_hash_comments(rows, lines) if "#" in text else rows)
    if rows and len(rows[0].cells) > 2 and header_line(rows) is None:
        # numpy and SNAP write the header as a comment.
        for line, above in enumerate(source.split("\n")[: rows[0].line - 1], 1):
            cells = split_line(above.lstrip("#%/ \t").replace('"', ""), separator, line)
            if len(cells) == len(rows[0].cells) and end_columns(cells, certain=True):
                rows.insert(0, Row(line, cells))
    return Table(rows, spaced=separator is None, comments=[match[1] for match in comments])


def _without_remark(line: str) -> str:
    if "#" in line or "%" in line or "//" in line:
        before = re.match(r"[\d\s.]+(?=#\D|%|//)|.*?(?=\s(#|//)(\s|$))", line)
        line = before[0] if before and not before[0].count('"') % 2 else line
    return line.rstrip().rstrip(",;")


def _without_hash_comments(rows: list[Row], source: list[str]) -> list[Row]:
    """Tell '#1' the vertex from '#note' the comment, by how the rest of the file uses it."""
    marked = {n for n, c in rows if source[n - 1].lstrip().startswith("#") and not is_error(c[0])}
    data = [row for row in rows if row.line not in marked]
    names = {cell for row in data for cell in row.cells}
    numeric = bool(data) and all(all(map(is_integer, row.cells[:2])) for row in data[1:] or data)
    used = names | {cell for row in rows for cell in row.cells[1:]}
    widths = {len(row.cells) for row in data}
    headed = header_line(rows) or 0
    hashed = any(name.startswith("#") for name in used)
    kept, doubtful = [], []
    for line, cells in rows:
        if line in marked and cells[0] not in used and cells[0] != "#":
            if line <= headed or not (len(cells) in widths or (not data and len(cells) > 1)):
                continue
            inside = bool(data) and line > data[0].line and cells[1:2] != [] and cells[1] in names
            if cells[0][1:] in names or numeric and (is_integer(cells[0][1:]) or not inside):
                doubtful.append((line, cells))
                continue
            if not (hashed or is_integer(cells[0][1:])):
                advice = "put a space after # for a comment, or quotation marks round a name"
                raise GraphFileError(f"{excerpt(cells[0])} is ambiguous: {advice}", line)
        if remark := re.search(r"\s#( ?)", cells[-1]):
            name = cells[-1][: remark.start()].strip()
            spaced = remark[1] and '"' not in source[line - 1]
            if number(name) is not None or spaced and name in used:
                cells = [*cells[:-1], name]
        kept.append(Row(line, cells))
    note_rows("Skipped as a comment", doubtful)
    return kept


def trimmed(rows: list[Row]) -> list[Row]:
    """Without line breaks in cells, empty cells at the right, and empty columns at the left."""
    for _, cells in rows:
        cells[:] = [cell.replace("\n", " ") for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
    # A title, alone in its row, may stand further left than the table.
    wide = (cells for _, cells in rows if len(cells) - cells.count("") > 1)
    margin = min((cells.index(next(filter(None, cells))) for cells in wide), default=0)
    rows = [row for row in rows if row.cells]
    return [Row(n, cells[margin:] or cells[-1:]) for n, cells in rows] if margin else rows
