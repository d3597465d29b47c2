"""Families of sets as typed text, such as ``a b c; c d e`` or ``{a-b, b-c}, {b-c, c-d}``."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any
from unicodedata import normalize

import networkx as nx

from .json_types import with_tuples
from .move import Cell, Vertex

_QUOTED = r'"(?:[^"\\\n]|\\.)*"'
_TOKEN = re.compile(rf'(?:{_QUOTED}|[^\s,;{{}}"])+|[;\n{{}}"]')
_DASH = re.compile("[-–]")


def read_sets(graph: nx.Graph, text: str, kinds: Iterable[str] = ()) -> Any:
    """The sets that a text lists. A single word that names no cell is a kind, and stays text."""
    text, names = text.strip(), _Names(graph)
    if (
        text in kinds
        or re.fullmatch(r"[\w-]{0,30}[a-z]{3}[\w-]{0,30}", text)
        and not names.cells(text)
    ):
        return text
    if not text:
        raise ValueError("no sets are given: write them like a b c; c d e, or [] for none")
    if text[0] == "[":
        return _from_json(text)
    sets = list(map(names.set_of, _groups(text)))
    if ";" in text and "{" not in text and len(sets) > 1 and max(map(len, sets)) == 1:
        # Most likely a spreadsheet's rows, with semicolons between the cells of a set.
        raise ValueError(
            "a semicolon ends a set, so every set would have one cell: put commas or spaces "
            "between the cells of a set, or write {a}, {b} if that is meant"
        )
    return sets


def written_sets(graph: nx.Graph, sets: Iterable[Iterable[Cell]]) -> str:
    """Text that ``read_sets`` reads as these sets."""

    def written(cell: Cell) -> str:
        if cell not in graph:
            return "-".join(map(written, cell))
        plain = re.fullmatch(r"[\w′']+", name := str(cell))
        return name if plain else json.dumps(name, ensure_ascii=False)

    return ", ".join("{" + ", ".join(map(written, cells)) + "}" for cells in sets) or "[]"


def _groups(text: str) -> Iterator[list[str]]:
    """With braces anywhere, they alone make the sets. Otherwise a semicolon or a line ends one."""
    tokens = _TOKEN.findall(text.replace("\r", "\n"))
    if '"' in tokens:
        raise ValueError("the sets have a quotation mark that is not closed")
    braced, inside = "{" in tokens or "}" in tokens, False
    tokens = [token for token in tokens if not (braced and token == "\n")]
    if tokens[:2] == ["{", "{"] and tokens[-2:] == ["}", "}"]:
        tokens = tokens[1:-1]
    words: list[str] = []
    for token in tokens:
        if token in "{}":
            if inside == (token == "{"):
                raise ValueError("the braces round the sets do not match")
            if not (inside := token == "{"):
                yield words
            words = []
        elif token not in ";\n":
            if braced and not inside:
                raise ValueError(f"{token} is outside the braces: put every set in braces, or none")
            words.append(token)
        elif inside:
            raise ValueError("a semicolon ends a set, and cannot stand inside braces")
        elif words:
            yield words
            words = []
    if inside:
        raise ValueError("the braces round the sets do not match")
    if words:
        yield words


def _from_json(text: str) -> Any:
    try:
        return with_tuples(json.loads(text))
    except (ValueError, RecursionError):
        raise ValueError(
            'sets that start with [ must be JSON, such as [["a", "b"], ["b", "c"]]'
        ) from None


class _Names:
    def __init__(self, graph: nx.Graph) -> None:
        self._graph = graph
        self._named: dict[str, list[Vertex]] = defaultdict(list)
        for vertex in graph:
            self._named[normalize("NFC", str(vertex))].append(vertex)

    def _vertices(self, word: str) -> list[Vertex]:
        if re.fullmatch(_QUOTED, word):
            try:
                word = json.loads(word)
            except ValueError:
                word = word[1:-1]
        return self._named.get(normalize("NFC", word), [])

    def cells(self, word: str) -> list[Cell]:
        """All that a word may mean: vertices if any, or else edges."""
        halves = [(word[: dash.start()], word[dash.end() :]) for dash in _DASH.finditer(word)]
        if len(word) == 2 and word.isalpha():  # as a board names an edge
            halves.append((word[0], word[1]))
        pairs = ((u, v) for a, b in halves for u in self._vertices(a) for v in self._vertices(b))
        return self._vertices(word) or [pair for pair in pairs if self._graph.has_edge(*pair)]

    def set_of(self, words: list[str]) -> list[Cell]:
        cells = list(map(self._cell, words))
        if len(words) == 1 and len(words[0]) == 2 and not self._vertices(words[0]):
            u, v = list(words[0])
            raise ValueError(
                f"write the set {u}{v} as {u} {v} for two vertices, or {u}-{v} for an edge"
            )
        return cells

    def _cell(self, word: str) -> Cell:
        if not (cells := self.cells(word)):
            raise ValueError(f"the sets name {word[:60]}, which is no vertex or edge of the graph")
        if len(cells) > 1:
            raise ValueError(f"{word} could be {cells[0]!r} or {cells[1]!r}: give the sets as JSON")
        return cells[0]
