"""The hidden tests that nbgrader runs. Each returns the points, or fails for none."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from IPython.display import HTML, display

from ludograph import Record, Strategy, Undecided, verify
from ludograph.course.assignments.answers import read_work
from ludograph.course.assignments.formats import Data
from ludograph.course.assignments.marking import mark
from ludograph.course.assignments.wording import moves_text

from ..drawing.sketching import figure_html


class _OutOfTime(BaseException):
    """Not an ``Exception``, which a strategy might catch."""


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Stop even a strategy that never returns. On Windows, nbgrader's cell timeout does that."""

    def stop(*_: object) -> None:
        raise _OutOfTime

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _failure(strategy: type[Strategy], saved: Data, task: Data) -> str:
    """How the strategy fails in one game, as HTML; nothing if it wins."""
    game, seconds = Record.from_data(saved).game, task["seconds"]
    try:
        with _time_limit(seconds):
            verdict = verify(game, task["player"], strategy(), seconds=seconds)
    except (_OutOfTime, Undecided):
        return f"<p>The strategy was not checked within the limit of {seconds:g} s.</p>"
    except Exception as error:  # the student's code may raise anything
        return f"<p>The strategy failed with {escape(f'{type(error).__name__}: {error}')}</p>"
    if (lost := verdict.refutation) is None:
        return ""
    moves = moves_text(lost)
    words = f"This game beats the strategy. {moves or 'No move is made'}. {verdict.reason}"
    return f"<p>{escape(words)}</p>{figure_html(game.scene(lost.position))}"


def check_strategy(strategy: type[Strategy], task: str) -> float:
    """Play a class of strategy against every reply, in each of a question's games."""
    data = json.loads(task)
    total = len(data["games"])
    failures = list(filter(None, (_failure(strategy, game, data) for game in data["games"])))
    if not failures:
        return float(data["points"])
    display(HTML(failures[0]))
    if not data["partial"] or 2 * len(failures) > total:
        raise AssertionError(f"the strategy fails in {len(failures)} of {total} games")
    return round(float(data["partial"] * data["points"]), 2)


def check_answer(file: str, task: str) -> float:
    """Mark a clicked answer, from the answers file that was handed in with the notebook."""
    data = json.loads(task)
    if not Path(file).exists():
        raise AssertionError(f"{file} was not handed in")
    entry = read_work(Path(file).read_bytes()).answers.get(data["id"], {})
    found = mark(data, entry)
    display(HTML(f"<p>{escape(found.words)}</p>{figure_html(found.scene) if found.scene else ''}"))
    if not found.share:
        raise AssertionError(found.words)
    return round(float(found.share * data["points"]), 2)
