"""The counts of a census, in memory that does not grow past a bound."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import networkx as nx

from ..core.arguments import one_of
from ..core.csv_text import csv_text
from ..core.latex_text import latex_text
from ..graph_io.graph6 import parse_graph6

Answer = str | int | float | bool | None
UNDECIDED = "undecided"
OTHERS = "other values"
MAX_ANSWERS = 1_000
KEPT = 100
"""The smallest graphs kept for each answer."""
MOST_ROWS_IN_MEMORY = 100_000
GRAPH_COLUMNS = "graph6", "vertices", "edges"


class Row(NamedTuple):
    graph6: str
    vertices: int
    edges: int
    answer: Answer | dict[str, Answer]
    seconds: float | None = None
    """The time limit, if it left something undecided."""

    @property
    def values(self) -> dict[str, Answer]:
        return self.answer if isinstance(self.answer, dict) else {"answer": self.answer}

    @property
    def undecided(self) -> bool:
        return UNDECIDED in self.values.values()


class Census:
    """How many graphs gave each answer, by size, with the smallest graphs for each.

    ``census`` and ``read_census`` give one. It has ``total``, ``counts``, ``table()``,
    ``smallest(answer)`` and ``counterexamples``, and prints as a table. ``rows()`` and ``csv()``
    give a row for each graph, and ``latex()`` the table. If the question returned named values,
    the counts are of the first, and ``result[name]`` is the census of any of its ``names``.

    Examples
    --------
    >>> result = lg.census(lg.atlas_graphs(4), nx.is_bipartite, executor=1)
    >>> result.total, result.counts[False], result.counterexamples[0].size()
    (18, 5, 3)
    """

    def __init__(self, question: str, stored: Callable[[], Iterable[Row]] | None = None) -> None:
        self.question = question
        self.total = 0
        self.counts: Counter[Answer] = Counter()
        self._by_size: dict[tuple[int, int], Counter[Answer]] = defaultdict(Counter)
        self._smallest: dict[Answer, list[tuple[int, int, str]]] = defaultdict(list)
        self._rows: dict[int, Row] = {}
        self._stored = stored
        self._named: dict[str, Census] = {}

    def add(self, row: Row, place: int | None = None) -> None:
        """``place`` is the graph's in the stream, counted from 1; by default the next."""
        if isinstance(row.answer, dict) and not self._named and self.counts.keys() <= {UNDECIDED}:
            self._named = {name: self._column(name) for name in row.answer}
        named = row.answer if isinstance(row.answer, dict) else {}
        if row.answer != UNDECIDED and named.keys() != self._named.keys():
            raise ValueError(
                f"the question must name the same values for every graph: {row.graph6} has "
                f"{list(named) or 'none'}, and the others {self.names or 'none'}"
            )
        if not self._named and row.answer not in self.counts and len(self.counts) == MAX_ANSWERS:
            raise ValueError(f"the question has more than {MAX_ANSWERS:,} different answers")
        values = self._values(row)
        for name, column in self._named.items():
            column._count(row, values[name])
        self._count(row, next(iter(values.values())))
        if self.total <= MOST_ROWS_IN_MEMORY:
            self._rows[place or self.total] = row

    def _column(self, name: str) -> "Census":
        """The census of one named value. It starts with the graphs left undecided so far."""
        column = Census(self.question, partial(self._rows_of, name))
        column.total, column.counts = self.total, self.counts.copy()
        column._by_size, column._smallest = deepcopy((self._by_size, self._smallest))
        return column

    def _rows_of(self, name: str) -> Iterable[Row]:
        return (row._replace(answer=self._values(row)[name]) for row in self._in_order())

    def _values(self, row: Row) -> dict[str, Answer]:
        values = row.values
        return {name: values.get(name, UNDECIDED) for name in self._named} or values

    def _count(self, row: Row, answer: Answer) -> None:
        # A named value may be a measurement that differs for every graph.
        if answer not in self.counts and len(self.counts) >= MAX_ANSWERS and answer != UNDECIDED:
            answer = OTHERS
        self.total += 1
        self.counts[answer] += 1
        self._by_size[row.vertices, row.edges][answer] += 1
        kept = self._smallest[answer]
        insort(kept, (row.vertices, row.edges, row.graph6))
        del kept[KEPT:]

    @property
    def names(self) -> list[str]:
        """Of the question's values. There are none if it gave a single answer."""
        return list(self._named)

    def __getitem__(self, name: str) -> "Census":
        if name not in self._named:
            raise KeyError(f"no value is named {name!r}; the names are {self.names}")
        return self._named[name]

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each graph, in the stream's order, as ``pandas.DataFrame`` takes them."""
        names = self._headings()
        return [dict(zip(names, cells, strict=True)) for cells in self._cells_of_rows()]

    def csv(self) -> str:
        """``rows()`` as the text of a CSV file, with headings."""
        return csv_text(chain([self._headings()], self._cells_of_rows()))

    def _headings(self) -> list[str]:
        return [*GRAPH_COLUMNS, *(self.names or ["answer"])]

    def _cells_of_rows(self) -> Iterable[list[Any]]:
        return ([*row[:3], *self._values(row).values()] for row in self._in_order())

    def _in_order(self) -> Iterable[Row]:
        if len(self._rows) == self.total:
            return (self._rows[place] for place in sorted(self._rows))
        if self._stored:
            return self._stored()
        raise ValueError(
            f"past {MOST_ROWS_IN_MEMORY:,} graphs, only a census's file keeps the rows: "
            "give it an output"
        )

    @property
    def answers(self) -> list[Answer]:
        """The answers that occurred: numbers, then text, then ``undecided``."""
        return sorted(
            self.counts,
            key=lambda a: (
                a == UNDECIDED,
                (0, a, "") if isinstance(a, int | float) else (1, 0, str(a)),
            ),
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

    def latex(self, by: str = "vertices") -> str:
        """The table as a ``tabular``, which needs no package. Named values have one each."""
        if self._named:
            return "\n".join(f"% {latex_text(k)}\n{v.latex(by)}" for k, v in self._named.items())
        heading, *rows = (" & ".join(map(latex_text, row)) + r" \\" for row in self.cells(by))
        opening = rf"\begin{{tabular}}{{{'r' * (2 + len(self.counts))}}}"
        return "\n".join([opening, heading, r"\hline", *rows, r"\end{tabular}", ""])

    def text(self, by: str = "vertices") -> str:
        if self._named:
            return "\n\n".join(f"{name}\n{each.text(by)}" for name, each in self._named.items())
        rows = self.cells(by)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)

    def __repr__(self) -> str:
        return self.text()
