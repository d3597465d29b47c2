"""Tell a text's format from its content, and hand it to its reader."""

import re
from collections.abc import Callable

import networkx as nx

from .cells import UNUSABLE, Row, all_sheets
from .dot import parse_dot
from .doubts import AmbiguousFile, note
from .errors import GraphFileError, excerpt, no_graph
from .foreign import refuse_foreign
from .graph6 import looks_like_graph6, parse_graph6
from .numbered import parse_dimacs, parse_matrix_market, parse_pajek
from .printouts import plainer
from .records import looks_like_tgf, parse_gdf, parse_gml, parse_tgf, parse_xml
from .stated_counts import check_stated_counts
from .structures import parse_structure
from .table_text import Table, split_table, trimmed
from .tables import TABLE_FORMATS, read_table
from .typed import looks_like_neighbours, looks_like_pairs, parse_neighbours, parse_pairs
from .unpacking import is_zip

_READERS: dict[str, Callable[[str], nx.Graph]] = {
    "graph6": parse_graph6,
    "sparse6": parse_graph6,
    "dimacs": parse_dimacs,
    "pajek": parse_pajek,
    "mtx": parse_matrix_market,
    "gml": parse_gml,
    "graphml": parse_xml,
    "gexf": parse_xml,
    "gdf": parse_gdf,
    "tgf": parse_tgf,
    "dot": parse_dot,
    "json": parse_structure,
}
FORMATS: tuple[str, ...] = (*TABLE_FORMATS, "pairs", "csv", "xlsx", *_READERS)

_COMMENTS = r"(?:\s++|(?:#|%|//)[^\n]*+|/\*.*?\*/)*+"
_DOT_NAME = r'("(\\.|[^"\\])*"|<[^{]*>|-?[\w.\x80-\U0010ffff]*+)'
_SIGNATURES = {
    "mtx": r"[\s%]*+MatrixMarket\s+matrix",
    "graphml": r"\s*<(\?xml|!|(\w+:)?graphml|gexf|html)",
    "gdf": r"\s*nodedef>",
    "pajek": _COMMENTS + r"\*(vertices|network|partition|vector)\b",
    "dot": _COMMENTS.join(["", r"(strict\b)?", r"(di)?graph\b", _DOT_NAME, r"\{"]),
    "gml": _COMMENTS + r'(?:\w+[ \t]+(?:"[^"]*"|[\d.]+)\s+)*+graph\s*\[(?!\s*(?:[{\[]|Undirect))',
    "dimacs": r"(?:\s++|[c#%][^\n]*+)*+(p[ \t]+[a-z]+(?:[ \t]+\d+){2}|(e \d+ \d+\s+){2})",
}
_BRACKETED = re.compile(_COMMENTS + r"(\w+\s*=\s*)?([A-Za-z_][\w.]*(?=\(\s*[(\[{]|\[[{\[]))?[(\[{]")


def check_format(format: str | None) -> tuple[str | None, str]:
    """The format proper, and the name of the sheet that may follow a colon."""
    if format is None:
        return None, ""
    name, _, sheet = str(format).partition(":")
    if name.lower() not in FORMATS:
        raise GraphFileError(f"unknown format {excerpt(format)}; choose from {', '.join(FORMATS)}")
    return name.lower(), sheet


def _one_column(rows: list[Row]) -> str:
    """Text that was pasted into one column of a spreadsheet."""
    lines = {line: cells[0] for line, cells in rows}
    return "\n".join(lines.get(n + 1, "") for n in range(max(lines)))


def _sheet(data: bytes, format: str | None, wanted: str) -> list[Row]:
    """The rows of the sheet named `wanted`, or else of the only one that holds more than prose."""
    sheets = {}
    for title, rows in all_sheets(data).items():
        if rows := trimmed([row for row in rows if not row.cells[0].startswith("# ")]):
            sheets[title] = rows
    tables = [t for t in sheets if any(len(c) > 1 or len(c[0].split()) < 3 for _, c in sheets[t])]
    if not (titles := tables or list(sheets)):
        raise no_graph()
    if wanted not in sheets and (wanted or len(titles) > 1):
        cause = f"no sheet {excerpt(wanted)} holds data" if wanted else "several sheets hold data"
        readings = {f"{format or 'xlsx'}:{t}": f"the graph is on the sheet {t}" for t in titles[:6]}
        raise AmbiguousFile(cause, readings)
    if not wanted and len(sheets) > 1:
        note(f"Only the sheet {excerpt(titles[0])} was read")
    return sheets[wanted or titles[0]]


def parse_workbook(data: bytes, format: str | None, sheet: str) -> nx.Graph:
    if not is_zip(data):
        raise GraphFileError("the file is not an .xlsx workbook")
    if format in _READERS:
        raise GraphFileError(f"the file is a workbook, not {format}")
    rows = _sheet(data, format, sheet)
    format = None if format in ("xlsx", "csv") else format
    if all(len(cells) == 1 and UNUSABLE not in cells[0] for _, cells in rows):
        return parse_text(_one_column(rows), "", format)
    graph = read_table(Table(rows), format if format in TABLE_FORMATS else None)
    check_stated_counts(_one_column(rows[:30]), graph, settled=format is not None)
    return graph


def _is_bracketed(text: str, format: str | None) -> bool:
    match = _BRACKETED.match(text)
    if match is None:
        return False
    first = text[match.end() - 1 : match.end() + 1000].partition("\n")[0]
    # networkx writes the edges of a grid as '(0, 0) (0, 1) {}'.
    if grid := re.fullmatch(r"\([^()]*\)\s+\([^()]*\)\s*(\{.*\})?", first):
        return not grid[1] and format not in TABLE_FORMATS
    return not re.match(r"\([^(),]*\)[^\s,)]*\s*[,;\t]", first)


def _is_pairs(text: str, format: str | None, bracketed: bool) -> bool:
    if format not in (None, "pairs") or not bracketed:
        return format == "pairs" or format is None and looks_like_pairs(text)
    # Dashes within quotation marks or negative numbers do not make a list of pairs.
    linked = re.search(r"[\w\"]\s*(<?-+>?|[–↔→\uf3d4]|\\\[)\s*[\w\"]", text[:200])
    nested = re.search(r"[(\[{][^)\]}]*(\(|(?<!\\)\[|\{|:)|^\s*\(", text[:200])
    return bool(linked) and not nested and looks_like_pairs(text)


def parse_text(text: str, suffix: str, format: str | None) -> nx.Graph:
    """No-break spaces are still in the text, since they may be part of a name in DOT."""
    if not text.strip():
        raise no_graph()
    signs = (name for name, mark in _SIGNATURES.items() if re.match(mark, text, re.I | re.DOTALL))
    signed = format or next(signs, None)
    if signed == "dot":
        return parse_dot(text)
    text = text.replace("\xa0", " ")
    if format in (None, "csv") and signed in (None, "csv", "graphml"):
        refuse_foreign(text, suffix)
    if signed in _READERS:
        return _READERS[signed](text)
    graph = _parse_unsigned(*plainer(text, format), suffix)
    check_stated_counts(text, graph, settled=format not in (None, "csv"))
    return graph


def _parse_unsigned(text: str, format: str | None, suffix: str) -> nx.Graph:
    if format is None and looks_like_graph6(text[:65536], suffix):
        return parse_graph6(text)
    if format is None and looks_like_tgf(text):
        return parse_tgf(text)
    format = format or ("adjlist" if suffix == ".adjlist" else None)
    if format == "csv":
        return read_table(split_table(text))
    text = re.sub(r"(?i)^(\s*)edges\s*:(?=\s*[(\[{])", r"\1", text)
    bracketed = _is_bracketed(text, format)
    if _is_pairs(text, format, bracketed):
        return parse_pairs(text, format)
    if bracketed:
        return parse_structure(text, format)
    if format in (None, "adjlist") and looks_like_neighbours(text):
        return parse_neighbours(text, format)
    table = split_table(text)
    pasted = (len(cells) == 1 and re.fullmatch(r"\d+( \d+)+", cells[0]) for _, cells in table.rows)
    if table.rows and all(pasted):
        table = split_table(_one_column(table.rows))
    return read_table(table, format)
