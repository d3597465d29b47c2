"""The hidden tests that nbgrader runs. Each returns the points, or fails for none."""

from pathlib import Path

from IPython.core.getipython import get_ipython
from IPython.display import HTML, clear_output, display

from ludograph import Record, Strategy
from ludograph.course.assignments.answers import read_work
from ludograph.course.assignments.kinds import WriteStrategy
from ludograph.course.assignments.kinds.task import Mark
from ludograph.course.assignments.manifest import read_hidden_test
from ludograph.course.assignments.verdicts import VERDICT_KEY, verdict_table

from ..drawing.html_figure import figure_html
from ..markup import html


def check_strategy(strategy: type[Strategy], task: str) -> float:
    """Play a student's strategy against every reply, in each of a question's games.

    ``ludograph`` writes this call into nbgrader's hidden tests. It runs the student's code. It
    returns the points earned, or raises ``AssertionError`` if there are none, and it shows the
    first game that beats the strategy.

    Parameters
    ----------
    strategy
        The student's subclass of ``lg.Strategy``, not an instance of it.
    task
        A ``strategy`` question from the manifest, as JSON text.

    Examples
    --------
    >>> import json
    >>> from ludograph_widgets.assignments import check_strategy
    >>> game = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> task = {"id": "q1", "kind": "strategy", "points": 4, "partial": 0, "prompt": "",
    ...         "solution": "", "player": "Dominator", "seconds": 10,
    ...         "games": [json.loads(lg.Record(game).to_json())]}
    >>> class MyStrategy(lg.Pairing):
    ...     def __init__(self):
    ...         super().__init__([(0, 2), (1, 3)])
    >>> check_strategy(MyStrategy, json.dumps(task))
    4.0
    """
    question = read_hidden_test(task)
    if not isinstance(question, WriteStrategy):
        raise ValueError(f"{question.id} does not ask for a strategy: mark it with check_answer")
    share, failures = question.try_out(strategy)
    tally = f"fails in {len(failures)} of {len(question.games)} games"
    if failures:
        words, lost = failures[0]
        scene = None if lost is None else lost.game.scene(lost.position)
        _show_only(Mark(share, f"Your strategy {tally}. {words}", scene), lost)
    else:
        _show_only(None)
    if not share:
        raise AssertionError(f"the strategy {tally}")
    return question.points_for(share)


def check_answer(file: str, task: str) -> float:
    """Mark a clicked answer, from the answers file that was handed in with the notebook.

    ``ludograph assign --nbgrader`` writes this call into the hidden tests. It shows the feedback,
    and returns the points earned, or raises ``AssertionError`` if there are none.

    Parameters
    ----------
    file
        The path of the answers file, which the student's ``Sheet`` wrote.
    task
        A question from the manifest, joined with an instance and its model answer, as JSON text.

    Examples
    --------
    >>> import json, pathlib
    >>> from ludograph_widgets.assignments import check_answer
    >>> game = lg.TotalDomination(nx.cycle_graph(4))
    >>> task = {"id": "q1", "kind": "who-wins", "points": 2, "partial": 0, "prompt": "",
    ...         "solution": "", "game": json.loads(lg.Record(game).to_json()),
    ...         "answer": "Dominator"}
    >>> answer = {"value": "Dominator", "instance": "74cf02ae311c678f", "time": "2027-01-20"}
    >>> answers = {"ludograph_answers": 1, "assignment": "week3", "student": "0001",
    ...            "token": "5f0c2b7e9a41d386", "answers": {"q1": answer}}
    >>> _ = pathlib.Path("week3-0001.answers.json").write_text(json.dumps(answers))
    >>> check_answer("week3-0001.answers.json", json.dumps(task))
    <IPython.core.display.HTML object>
    2.0
    """
    question = read_hidden_test(task)
    if not Path(file).exists():
        raise AssertionError(f"{file} was not handed in")
    mark = question.mark(read_work(Path(file).read_bytes()))
    _show_only(mark)
    if not mark.share:
        raise AssertionError(mark.words)
    return question.points_for(mark.share)


def _show_only(mark: Mark | None, lost: Record | None = None) -> None:
    """nbgrader gives 0 if a cell shows anything from stderr, even a warning, so that is cleared."""
    page = html("questions.verdict", mark, figure_html) if mark else ""
    if get_ipython():
        clear_output()
    if mark:
        display(HTML(page), metadata={VERDICT_KEY: verdict_table(mark.words, lost)})
