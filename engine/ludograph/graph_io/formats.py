"""Tell a text's format from its content, and hand it to its reader."""

import re
from collections.abc import Callable

import networkx as nx

from .cells import UNUSABLE, Row, Table, split_table
from .dot import parse_dot
from .errors import GraphFileError, excerpt, no_graph
from .graph6 import looks_like_graph6, parse_graph6
from .numbered import parse_dimacs, parse_matrix_market, parse_pajek
from .plain_text import content_lines
from .printouts import networkx_neighbours, plainer
from .records import looks_like_tgf, parse_gdf, parse_gml, parse_tgf, parse_xml
from .structures import parse_structure
from .tables import TABLE_FORMATS, read_table
from .typed import looks_like_neighbours, looks_like_pairs, parse_neighbours, parse_pairs
from .unpacking import is_zip
from .workbook import sheet_rows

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
_SIGNATURES = {
    "mtx": r"\s*%%MatrixMarket",
    "graphml": r"\s*<(\?xml|!|(\w+:)?graphml|gexf|html|svg)",
    "gdf": r"\s*nodedef>",
    "pajek": _COMMENTS + r"\*(vertices|network)\b",
    "dot": _COMMENTS + r'(strict\s+)?(di)?graph\b\s*+("[^"]*"|[\w.]*+)' + _COMMENTS + r"\{",
    "gml": _COMMENTS + r'(\w+[ \t]+("[^"]*"|[\d.]+)\s+)*+graph\s*\[(?!\s*[{\[]|\s*Undirected)',
    "dimacs": r"(?:\s++|[c#%][^\n]*+)*+p[ \t]+[a-z]+[ \t]+\d+[ \t]+\d+",
}
_BRACKETED = re.compile(_COMMENTS + r"(\w+\s*=\s*)?([A-Za-z_][\w.]*(?=\(\s*[(\[{]|\[[{\[]))?[(\[{]")
_VERTICES_THEN_EDGES = re.compile(r"\s*(\w+\s*=\s*)?Graph\[\s*\{[^{}]*\}\s*,\s*\{")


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


def parse_workbook(data: bytes, format: str | None, sheet: str) -> nx.Graph:
    if not is_zip(data):
        raise GraphFileError("the file is not an .xlsx workbook")
    if format in _READERS:
        raise GraphFileError(f"the file is a workbook, not {format}")
    rows = sheet_rows(data, sheet)
    format = None if format in ("xlsx", "csv") else format
    if all(len(cells) == 1 and UNUSABLE not in cells[0] for _, cells in rows):
        return parse_text(_one_column(rows), "", format)
    return read_table(Table(rows), format if format in TABLE_FORMATS else None)


def _signed(text: str) -> str | None:
    flags = re.IGNORECASE | re.DOTALL
    return next((name for name, mark in _SIGNATURES.items() if re.match(mark, text, flags)), None)


def _detect(text: str, suffix: str) -> str | None:
    if looks_like_graph6(text[:65536], suffix):
        return "graph6"
    if looks_like_tgf(text):
        return "tgf"
    lines = [line for _, line in content_lines(text[:65536], ("c ", "#"))][:-1]
    if len(lines) > 1 and all(re.fullmatch(r"e\s+\d+\s+\d+", line) for line in lines):
        return "dimacs"
    return "adjlist" if suffix == ".adjlist" else None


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
    if format not in (None, "pairs") or _VERTICES_THEN_EDGES.match(text):
        return False
    if not bracketed:
        return format == "pairs" or looks_like_pairs(text)
    # Dashes within quotation marks or negative numbers do not make a list of pairs.
    linked = re.search(r"[\w\"]\s*(<?-+>?|[–↔→\uf3d4]|\\\[)\s*[\w\"]", text[:200])
    nested = re.search(r"(?<!Graph)[(\[{][^)\]}]*(\(|(?<!\\)\[|\{|:)|^\s*\(", text[:200])
    return bool(linked) and not nested and looks_like_pairs(text)


def parse_text(text: str, suffix: str, format: str | None) -> nx.Graph:
    if not text.strip():
        raise no_graph()
    if format in (None, "adjlist") and (lists := networkx_neighbours(text)) is not None:
        return read_table(split_table(lists), "adjlist")
    format = format or _signed(text)
    if format not in _READERS:
        text = plainer(text)
    format = format or _detect(text, suffix)
    if format in _READERS:
        return _READERS[format](text)
    if format == "csv":
        return read_table(split_table(text))
    text = re.sub(r"(?i)^(\s*)edges\s*:(?=\s*[(\[{])", r"\1", text)
    bracketed = _is_bracketed(text, format)
    if _is_pairs(text, format, bracketed):
        return parse_pairs(text, format)
    if bracketed or _VERTICES_THEN_EDGES.match(text):
        return parse_structure(text, format)
    if format in (None, "adjlist") and looks_like_neighbours(text):
        return parse_neighbours(text, format)
    table = split_table(text)
    pasted = (len(cells) == 1 and re.fullmatch(r"\d+( \d+)+", cells[0]) for _, cells in table.rows)
    if table.rows and all(pasted):
        table = split_table(_one_column(table.rows))
    return read_table(table, format)
