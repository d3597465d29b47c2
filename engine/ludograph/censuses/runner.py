"""The census itself: a bounded window of batches, recorded in the stream's order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack
from itertools import islice
from typing import Any

import networkx as nx

from ..graph_io import read_graphs
from .questions import Item, Question, ask_batch, code_of, describe
from .results_file import ResultsFile, appending
from .tally import Census, Row
from .workers import workers_of

BATCH_SECONDS = 0.3
LARGEST_BATCH = 1_000
BATCHES_PER_WORKER = 6


def census(
    graphs: Iterable[Item] | str | os.PathLike[str],
    question: Question,
    executor: Any = None,
    *,
    seconds: float | None = None,
    output: str | os.PathLike[str] | None = None,
    progress: Callable[[Census], None] | None = None,
) -> Census:
    """Ask a question of every graph, and count the answers in a ``Census``.

    Parameters
    ----------
    graphs
        A graph file, or any stream of graphs or graph6 codes.
    question
        A function of a graph. It returns text, a number, true or false, or a game, which is then
        solved.
    executor
        None for a process on each core, a number of processes, a Dask client or its scheduler's
        address, or an ``Executor``.
    seconds
        A graph whose searches take longer than this in all counts as "undecided".
    output
        A file to which each answer is appended. A census that was stopped goes on from it.
    progress
        A function that is called now and then with the census so far.

    Examples
    --------
    >>> lg.census(lg.atlas_graphs(3), lambda graph: lg.VertexColouring(graph, 2), executor=1)
    Vertices  Graphs  Alice  Bob
           1       1      1    0
           2       2      2    0
           3       4      3    1
    """
    if not callable(question):
        raise TypeError(f"a question is a function of a graph, not {question!r}")
    if isinstance(graphs, nx.Graph):
        raise TypeError("a census needs many graphs: put a single one in a list")
    if seconds is not None and not seconds > 0:
        raise ValueError(f"seconds must be above 0, not {seconds!r}")
    stream = iter(read_graphs(graphs) if isinstance(graphs, str | os.PathLike) else graphs)
    tally = Census(describe(question))
    with ExitStack() as stack:
        file = None if output is None else stack.enter_context(appending(output))
        if file:
            _catch_up(file, stream, tally, output)
        for rows in _answers(stream, question, seconds, *stack.enter_context(workers_of(executor))):
            for row in rows:
                tally.add(row)
            if file:
                file.append(rows)
            if progress:
                progress(tally)
    return tally


def _catch_up(file: ResultsFile, stream: Iterator[Item], tally: Census, name: Any) -> None:
    """Count what the file holds, making sure that it answers this question on these graphs."""
    if (asked := file.question()) is not None:
        if asked != tally.question:
            raise ValueError(f"{name} answers another question, {asked}: choose a new file")
        for row in file.rows():
            item = next(stream, None)
            # Files that exist may name a graph of any size in graph6.
            if item is None or code_of(item, not row.graph6.startswith(":")) != row.graph6:
                raise ValueError(
                    f"{name} is about other graphs, from graph {tally.total + 1:,} on: "
                    "choose a new file"
                )
            tally.add(row)
    file.continue_here(tally.question)


def _answers(
    stream: Iterator[Item],
    question: Question,
    seconds: float | None,
    executor: Any,
    capacity: Callable[[], int],
) -> Iterator[list[Row]]:
    waiting: deque[Future] = deque()
    size = 1
    while True:
        window = max(1, BATCHES_PER_WORKER * capacity())
        while len(waiting) < window and (batch := list(islice(stream, size))):
            waiting.append(executor.submit(ask_batch, question, batch, seconds))
        if not waiting:
            return
        rows, failure, took = waiting.popleft().result()
        yield rows
        if failure:
            raise ValueError(failure)
        fitting = int(len(rows) * BATCH_SECONDS / max(took, 1e-6))
        size = max(1, min(fitting, 2 * size, LARGEST_BATCH))
