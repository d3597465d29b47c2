"""The counts of a census, in memory that does not grow with it."""

from bisect import insort
from collections import Counter, defaultdict
from typing import NamedTuple

import networkx as nx

from ..core.arguments import one_of
from ..graph_io.graph6 import parse_graph6

Answer = str | int | bool | None
UNDECIDED = "undecided"
MAX_ANSWERS = 1_000
KEPT = 100
"""The smallest graphs kept for each answer."""


class Row(NamedTuple):
    graph6: str
    vertices: int
    edges: int
    answer: Answer


class Census:
    """How many graphs gave each answer, by size, with the smallest graphs for each.

    ``census`` and ``read_census`` give one. It has ``total``, ``counts``, ``table()``,
    ``smallest(answer)`` and ``counterexamples``, and prints as a table.

    Examples
    --------
    >>> result = lg.census(lg.atlas_graphs(4), nx.is_bipartite, executor=1)
    >>> result.total, result.counts[False], result.counterexamples[0].size()
    (18, 5, 3)
    """

    def __init__(self, question: str) -> None:
        self.question = question
        self.total = 0
        self.counts: Counter[Answer] = Counter()
        self._by_size: dict[tuple[int, int], Counter[Answer]] = defaultdict(Counter)
        self._smallest: dict[Answer, list[tuple[int, int, str]]] = defaultdict(list)

    def add(self, row: Row) -> None:
        if row.answer not in self.counts and len(self.counts) == MAX_ANSWERS:
            raise ValueError(f"the question has more than {MAX_ANSWERS:,} different answers")
        self.total += 1
        self.counts[row.answer] += 1
        self._by_size[row.vertices, row.edges][row.answer] += 1
        kept = self._smallest[row.answer]
        insort(kept, (row.vertices, row.edges, row.graph6))
        del kept[KEPT:]

    @property
    def answers(self) -> list[Answer]:
        """The answers that occurred: numbers, then text, then ``undecided``."""
        return sorted(
            self.counts,
            key=lambda a: (a == UNDECIDED, (0, a, "") if isinstance(a, int) else (1, 0, str(a))),
        )

    def table(self, by: str = "vertices") -> dict[int, Counter[Answer]]:
        """The counts for each number of vertices, or of edges."""
        which = one_of("by", by, ("vertices", "edges")) == "edges"
        table: dict[int, Counter[Answer]] = defaultdict(Counter)
        for size, counts in self._by_size.items():
            table[size[which]].update(counts)
        return dict(sorted(table.items()))

    def smallest(self, answer: Answer, most: int = 5) -> list[nx.Graph]:
        """Graphs with that answer, fewest vertices and edges first, named by their graph6 codes."""
        codes = [code for _, _, code in self._smallest.get(answer, ())[:most]]
        return [nx.Graph(parse_graph6(code), name=code) for code in codes]

    @property
    def counterexamples(self) -> list[nx.Graph]:
        """The smallest graphs whose answer is False."""
        return self.smallest(False)

    def cells(self, by: str = "vertices") -> list[list[str]]:
        """The table as text, headings first."""
        answers = self.answers
        return [[by.capitalize(), "Graphs", *map(str, answers)]] + [
            [f"{number:,}" for number in (size, counts.total(), *(counts[a] for a in answers))]
            for size, counts in self.table(by).items()
        ]

    def text(self, by: str = "vertices") -> str:
        rows = self.cells(by)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)

    def __repr__(self) -> str:
        return self.text()
