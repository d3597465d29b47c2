"""Lists as people type them: edges such as `1-2, 2-3`, and neighbours such as `1: 2 3`."""

import re
from itertools import pairwise

import networkx as nx

from .builder import from_lists, is_integer, number
from .cells import split_line
from .doubts import AmbiguousFile, note_rows
from .errors import GraphFileError, check_one_graph, directed, excerpt
from .plain_text import content_lines

_ARROW = r"-{1,3}>|<-|=>|[→←⟶\uf3d5]|\\\[DirectedEdge\]"
# Strongest first: where a file has 'a -- b', a single hyphen is part of a name.
_LINKS = (
    r"<-{1,2}>|[↔⟷\uf3d4]|\\\[UndirectedEdge\]",
    _ARROW,
    r"(?<!-)-{2,3}(?!-)",
    r"(?<=\s)[-–—−~](?=\s)",
    r"[–—]",
    r"(?<=\S)[-−]|(?<=\s)-(?!\d)",
)
_QUOTED = r'"[^"]*"'
_COLON = re.compile(r'("[^"]*"|[^:,;\t"]+)\s*:(?!//)(.*)')
Entry = tuple[int, str, str]
"""A line's number, its vertex, and the text after the colon."""
_INVARIANTS = {"Acyclic", "Chromatic Number", "Diameter", "Girth", "Number of Edges"}
_SHORT = re.compile(r"[^\W\d]?\d*")


def _lines(text: str) -> list[tuple[int, str]]:
    lines = content_lines(text, ("%", "//"))
    # '#1' is a name if it is also used away from the start of a line.
    names = set(re.findall(r"(?<=[^\n#])#\w+", text))
    lines = [(n, c) for n, c in lines if not (first := re.match(r"#\w*", c)) or first[0] in names]
    return [(line, re.sub(r"\s(#|//)\s.*", "", content).strip()) for line, content in lines]


def _items(text: str) -> list[tuple[int, str]]:
    lines = _lines(text)
    if lines and (opening := re.match(r"(\w+\s*[=:]\s*)?[{\[]?", lines[0][1])):
        lines[0] = lines[0][0], lines[0][1][opening.end() :]
        if opening[0].endswith(("{", "[")):
            last = lines[-1][1].rstrip(";. ")
            # An unclosed list keeps a mark, which parse_pairs reports.
            unclosed = "" if last.endswith(("]", "}")) else "{"
            lines[-1] = lines[-1][0], last.rstrip("]} ") + unclosed
    lines = [(n, re.sub(r"\t(?=[-<–→↔]+>?\s)|(?<=[->–→↔])\t", " ", line)) for n, line in lines]
    pieces = ((n, re.findall(rf"(?:{_QUOTED}|[^,;\t])+", line)) for n, line in lines)
    return [(n, item.strip()) for n, items in pieces for item in items if item.strip()]


def _link(items: list[tuple[int, str]]) -> str | None:
    bare = [re.sub(_QUOTED, "x", item) for _, item in items[:1000]]
    uses = {link: sum(bool(re.search(link, item)) for item in bare) for link in _LINKS}
    found = [link for link in _LINKS if uses[link]]
    linked = sum(any(re.search(link, item) for link in found) for item in bare)
    if 3 * linked < 2 * len(bare) or not found:
        return None
    if all(_SHORT.fullmatch(word) for item in bare for word in re.findall(r"\w+", item)):
        return "|".join(found)
    return next((link for link in found if 2 * uses[link] > len(bare)), None)


def looks_like_pairs(text: str) -> bool:
    head = text[:100_000]
    if (link := _link(_items(head))) is None:
        return False
    if re.search(f"{_LINKS[0]}|{_ARROW}", head):
        return True
    rows = [re.split(r"\s*[,;\t]\s*| +", line) for _, line in _lines(head)]
    if len(rows) > 1:
        rows = rows[not re.search(link, " ".join(rows[0])) :]
    if any(sum(number(cell) is not None for cell in row[:2]) == 2 for row in rows):
        return False
    if len(rows) == 1 or len({len(row) for row in rows}) > 1 or len(rows[0]) == 1:
        return True
    if any(re.fullmatch(r"[-–—−~]+", cell) for cell in rows[0]):
        return True
    # Names such as A-1 in columns: a vertex comes again, where an edge would not.
    cells = [cell for row in rows for cell in row[:2]]
    if len(set(cells)) < len(cells):
        return False
    if all(re.fullmatch(r"\d+-\d+", cell) for cell in cells):
        return True
    if len(rows[0]) == 2 and all(re.search(link, cell) for cell in cells):
        readings = {"pairs": "each line has two edges", "edgelist": "the names have hyphens"}
        raise AmbiguousFile("the hyphens are ambiguous", readings)
    return True


def parse_pairs(text: str, format: str | None = None) -> nx.Graph:
    items = _items(text)
    link = _link(items) or "|".join(_LINKS)
    edges, splitter = [], re.compile(rf"{_QUOTED}|({link})")
    for index, (line, item) in enumerate(items):
        if re.search(_ARROW, re.sub(f"{_QUOTED}|{_LINKS[0]}", "", item)):
            raise directed(f"{excerpt(item)} has an arrow", line)
        if item.endswith("{") and index == len(items) - 1:
            raise GraphFileError("the file is cut short: the list is not closed", line)
        marked = splitter.sub(lambda match: "\0" if match[1] else match[0], item)
        marked = "\0".join(part.strip() for part in marked.split("\0"))
        above = index == 0 and len(items) > 1 and items[1][0] > line and "\0" not in marked
        if above and not _SHORT.fullmatch(item) and item not in text.partition(item)[2]:
            note_rows("Skipped as a title", [(line, [item])])
            continue
        spaced = marked.split()
        for chain in spaced if all("\0" in word for word in spaced) else [marked]:
            names = [re.sub(r"^(\w?\d*)\.$", r"\1", name) for name in chain.split("\0")]
            if len(names) < 2 or not all(names) or any(map(_is_not_a_name, names)):
                raise GraphFileError(f"{excerpt(item)} is not an edge such as a-b", line)
            hyphens = len(names) > 2 and "-" in item and not re.search(r"--|<->| - ", item)
            if hyphens and not all(map(_SHORT.fullmatch, names)):
                advice = "a path, or names with hyphens; write each edge as a -- b"
                raise GraphFileError(f"{excerpt(item)} is ambiguous: {advice}", line)
            edges += [(line, pair) for pair in pairwise(name.strip('"') for name in names)]
    return from_lists(edges, format, "pairs")


def _is_not_a_name(name: str) -> bool:
    """Brackets or a weight left over, as in '(1' or '2 0.5' or 'b: 3'."""
    if name.startswith('"') and name.endswith('"'):
        return False
    first, _, rest = name.partition(" ")
    unbalanced = name.count("(") != name.count(")")
    weighted = bool(rest) and bool(_SHORT.fullmatch(first)) and not rest[0].isalpha()
    return unbalanced or weighted or bool(re.search(r'[\[\]{}:="]|^\\[a-z]', name))


def looks_like_neighbours(text: str) -> bool:
    lines = [content for _, content in _lines(text[:100_000])]
    matches = [match for line in lines if (match := _COLON.fullmatch(line))]
    # In 'a:1 b:2' the colons belong to the names, and in "1 2 {'w': 3}" to the attributes.
    plain = [m for m in matches if ":" not in m[2] and not re.search(r"\S \{", m[1])]
    return 2 * len(plain) > len(lines)


def _of_one_graph(entries: list[Entry]) -> list[Entry]:
    """Without the lines such as 'Girth: 3' that House of Graphs may put after the lists."""
    heads = [head for _, head, _ in entries]
    # Lists that start again from the first vertex, after a gap, are another graph's.
    starts = [k for k, head in enumerate(heads) if head == heads[0]]
    whole = len(starts) > 1 and len(set(heads[: starts[1]])) == starts[1] > 1
    if whole and entries[starts[1]][0] > entries[starts[1] - 1][0] + 1:
        check_one_graph(len(starts))
    end = next((k for k, head in enumerate(heads) if not is_integer(head)), 0)
    names, tail = {word for _, _, rest in entries for word in rest.split()}, set(heads[end:])
    plainly = end and tail & _INVARIANTS and not tail & names and not any(map(is_integer, tail))
    return entries[:end] if plainly else entries


def parse_neighbours(text: str, format: str | None = None) -> nx.Graph:
    entries, lines = [], _lines(text)
    for line, content in lines:
        if match := _COLON.fullmatch(content):
            entries.append((line, match[1].strip().strip('"'), match[2].strip()))
        elif entries or is_integer(content.split()[0]):
            raise GraphFileError(f"expected 'vertex: neighbours', not {excerpt(content)}", line)
    heading = r"(?i)(adjacency lists?|graph|edges):|(vertex|node):(neighbo|adjacen).*"
    if entries and re.fullmatch(heading, ":".join(entries[0][1:])):
        del entries[0]
    entries = _of_one_graph(entries)
    used, heads = {line for line, _, _ in entries}, {head for _, head, _ in entries}
    note_rows("Skipped as no list of neighbours", [(n, [c]) for n, c in lines if n not in used])
    spaced = any(" " in head for head in heads)
    lists = [(entry[0], [entry[1], *_neighbours(entry, heads, spaced)]) for entry in entries]
    return from_lists(lists, format, "adjlist")


def _neighbours(entry: Entry, heads: set[str], spaced: bool) -> list[str]:
    line, head, rest = entry
    if re.fullmatch(r"(?i)vertices|nodes|edges", head):
        raise GraphFileError(f"{excerpt(head)} heads a list; give the edges alone", line)
    rest = rest.rstrip(";,")
    if rest[:1] + rest[-1:] in ("[]", "{}", "()"):
        rest = re.sub(r"(?<!\w)'|'(?!\w)", '"', rest[1:-1].strip())
    if rest in heads or rest.lower() in ("-", "–", "none", "∅"):
        return [rest] if rest in heads else []
    separator = next((mark for mark in ",;\t" if mark in re.sub(_QUOTED, "", rest)), None)
    others = list(filter(None, split_line(rest, separator, line)))
    if spaced and not separator and len(others) > 1 and not heads.issuperset(others):
        raise GraphFileError("names have spaces, so put commas between neighbours", line)
    for other in others:
        if other not in heads and _is_not_a_name(other) or re.fullmatch(r".+\(\d+\)", other):
            raise GraphFileError(f"{excerpt(other)} is not the name of a neighbour", line)
    return others
