"""The census itself: a bounded window of batches, recorded in the stream's order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from itertools import islice
from typing import Any

import networkx as nx

from ..graph_io import read_graphs
from .identity import identify
from .questions import Item, Question, ask_batch
from .results_file import appending, rows_in
from .resuming import Resumption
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
    name: str | None = None,
    resume: bool = False,
) -> Census:
    """Ask a question of every graph, and count the answers in a ``Census``.

    Parameters
    ----------
    graphs
        A graph file, or any stream of graphs or graph6 codes.
    question
        A function of a graph. It returns text, a number, true or false, or a game, which is then
        solved. Or it returns a dict of several such values, by name.
    executor
        None for a process on each core, a number of processes, a Dask client or its scheduler's
        address, or an ``Executor``.
    seconds
        A graph whose searches take longer than this in all counts as "undecided".
    output
        A file to which each answer is appended. A census that was stopped goes on from it, and
        tries its undecided graphs again if it has more time.
    progress
        A function that is called now and then with the census so far.
    name
        What ``output`` calls the question. Its answers are taken over whenever the name is the
        same, so change the name when the meaning changes. Ludograph's own questions need none.
    resume
        True takes over the answers to an unnamed question of your own, as you know that it means
        the same. Otherwise its graphs are asked again, and must give the same answers.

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
    identity = identify(question, name)
    tally = Census(identity.words, partial(rows_in, os.path.abspath(output)) if output else None)
    with ExitStack() as stack:
        file = None if output is None else stack.enter_context(appending(output))
        resumption = Resumption(file, identity, resume, seconds)
        places: deque[int] = deque()

        def to_ask() -> Iterator[Item]:
            for place, item, stored in resumption.sorted_out(stream):
                if stored:
                    tally.add(stored, place)
                else:
                    places.append(place)
                    yield item

        workers = stack.enter_context(workers_of(executor))
        for rows in _answers(to_ask(), question, seconds, *workers):
            answered = {places.popleft(): row for row in rows}
            counted, new = resumption.compared(answered)
            # Counted first: a row that the tally refuses would make the file unreadable.
            for place, row in counted.items():
                tally.add(row, place)
            if file:
                file.append(new)
            if progress:
                progress(tally)
    return tally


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
