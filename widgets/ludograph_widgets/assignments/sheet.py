"""The student's side of an assignment."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, replace
from typing import Any

from IPython.display import display

from ludograph import Game
from ludograph.core.arguments import one_of
from ludograph.course.assignments.answer_store import AnswerStore
from ludograph.course.assignments.answers import MIME
from ludograph.course.assignments.formats import within
from ludograph.course.assignments.kinds import GameTask, Task
from ludograph.course.assignments.manifest import read_paper

from ..board.stores import BrowserStore, store
from ..markup import html
from ..panels.kept_text import Download, Receipt
from ..panels.parts import Panel, Slot, callout, prose, reporting, row
from ..panels.upload import Upload
from .inputs import answer_input, typed_answer

_IN_NOTEBOOK = "If the boards are missing, as after reopening, choose Run ▸ Run All Cells."


class Sheet:
    """One student's questions, and the answers that they have given so far.

    Each notebook from ``ludograph assign`` makes one. ``question(name)`` is the place to answer a
    question, and ``answers()`` lists what is recorded, with buttons to download and restore it.
    ``example(name)`` is a game to try a strategy on. Every answer is written at once to a file
    beside the notebook, and into the open notebook, so that saving keeps it. In Voila the browser
    keeps it instead. A sheet never says whether an answer is right.

    Parameters
    ----------
    paper
        The JSON text that ``assign`` wrote into the notebook: the student's own instances,
        without their answers.

    Examples
    --------
    >>> import json
    >>> from ludograph_widgets.assignments import Sheet
    >>> game = json.loads(lg.Record(lg.TotalDomination(nx.cycle_graph(4))).to_json())
    >>> task = {"id": "q1", "number": 1, "kind": "who-wins", "points": 1, "game": game}
    >>> paper = {"ludograph_paper": 1, "assignment": "week3", "student": "0001",
    ...          "token": "5f0c2b7e9a41d386", "opponent": 1, "tasks": [task]}
    >>> sheet = Sheet(json.dumps(paper))
    {...If the boards are missing...}
    >>> panel = sheet.question("q1")
    >>> sheet.example("q1")
    <TotalDomination on 4 vertices and 4 edges>
    """

    _takes_code = False
    """Whether a strategy is typed into its question's box, and not into a cell."""

    def __init__(self, paper: str) -> None:
        student = read_paper(paper)
        self._tasks = {task.id: task for task in student.tasks}
        # A file on a Voila server would be open to every classmate who opened this page.
        self._in_voila = isinstance(browser := store(), BrowserStore)
        self._store = AnswerStore(student.owner, on_disk=not self._in_voila)
        self._redraws: list[Callable[[], None]] = []
        self._updates: list[Callable[[], None]] = []
        self._saved: Any = None
        if isinstance(browser, BrowserStore):
            self._keep_in_browser(browser)
        else:
            self._saved = display(self._bundle(), raw=True, display_id=True)

    def question(self, name: str) -> Panel:
        """The place to answer one question."""
        task, stage, status = self._task(name), Slot(), prose().add_class("lg-recorded")

        def give(value: Any) -> None:
            if value != self._store.value(task):
                self._store.record(task, value)
                self._update()

        def redraw() -> None:
            try:
                stage.hold(*answer_input(task, self._answer(task), give))
            except ValueError:  # the stored answer was edited by hand
                stage.hold(*answer_input(task, None, give))

        def update() -> None:
            # The receipt comes first, so that it never lags behind the word "Recorded".
            answers = {q: a for q, a in self._store.work.answers.items() if q == task.id}
            receipt.text = json.dumps(replace(self._store.work, answers=answers).table())
            words = self._summary(task)
            status.value = callout(f"Recorded: {words}." if words else "No answer is recorded.")
            if self._store.problem:
                status.value += callout(self._store.problem, False)

        with within(f"question {name}"):
            redraw()
        receipt = Receipt(self._merge, lambda text: give(typed_answer(text)))
        receipt.typed = {"question": task.id, "instance": task.fingerprint}
        self._redraws.append(redraw)
        self._updates.append(update)
        update()
        return Panel([stage, status, receipt], card=True)

    def example(self, name: str) -> Game:
        """One of the games on which a strategy will be tried."""
        if not isinstance(task := self._task(name), GameTask):
            raise ValueError(f"the question {name} has no game")
        return task.game

    def answers(self) -> Panel:
        """What is recorded, with buttons to download and restore it."""
        table, said, tasks = prose(), prose(), self._tasks.values()
        download, receipt = Download(name=self._store.path.name), Receipt(self._merge)

        def update() -> None:
            # The download comes first, so that it never lags behind the list.
            download.text = receipt.text = json.dumps(self._store.work.table())
            receipt.promise = "" if self._in_voila else self._promise()
            table.value = html(
                "questions.recorded", tasks, self._summary, self._in_voila, self._takes_code
            )

        def restore(data: bytes, name: str) -> None:
            with reporting(said):
                self._store.restore(data)
                self._redraw()
                said.value = callout(f"The answers in {name} are restored.", True)

        def complain(words: str) -> None:
            said.value = words and callout(words, False)

        self._updates.append(update)
        update()
        buttons = row(download, Upload("Restore answers", restore, complain))
        return Panel([table, buttons, said, receipt], card=True)

    def _task(self, name: str) -> Task:
        return self._tasks[one_of("the question", name, tuple(self._tasks))]

    def _answer(self, task: Task) -> Any:
        value = self._store.value(task)
        return None if value is None else task.read(value)

    def _summary(self, task: Task) -> str:
        with suppress(ValueError):
            if (answer := self._answer(task)) is not None:
                return task.summary(answer)
        return ""

    def _promise(self) -> str:
        given = sum(self._store.value(task) is not None for task in self._tasks.values())
        asked = sum(not task.in_code for task in self._tasks.values())
        return f"Saving this notebook keeps {given} of {asked} answers in it."

    def _bundle(self) -> dict[str, Any]:
        """The answers as an output, for programs that run no ``Receipt``, such as nbclient."""
        small = html("parts.small", _IN_NOTEBOOK)
        return {MIME: self._store.work.table(), "text/plain": _IN_NOTEBOOK, "text/html": small}

    def _merge(self, answers: str) -> None:
        """Take any later answers that the page holds."""
        with suppress(ValueError):
            if self._store.catch_up(answers.encode()):
                self._redraw()

    def _keep_in_browser(self, browser: BrowserStore) -> None:
        name = "/".join(("ludograph", *astuple(self._store.work.owner)))
        save = browser.keep_apart(name, lambda answers: self._merge(json.dumps(answers)))
        self._updates.append(lambda: save(self._store.work.table()))
        self._say_where_answers_go()

    def _say_where_answers_go(self) -> None:
        words = (
            "Only this browser keeps your answers. "
            "To hand in, download them at the end of the page."
        )
        display(Panel([prose(html("parts.paragraph", words))]))

    def _redraw(self) -> None:
        for redraw in self._redraws:
            redraw()
        self._update()

    def _update(self) -> None:
        for update in self._updates:
            update()
        if self._saved:
            self._saved.update(self._bundle(), raw=True)
