"""The student's side of an assignment."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ludograph import Game
from ludograph.core.arguments import one_of
from ludograph.course.assignments.answers import MIME
from ludograph.course.assignments.formats import Data, check_version, game_of
from ludograph.course.assignments.opponent import RULE

from ..board.picture import STYLE, static
from ..panels.parts import Panel, Slot, callout, prose, reporting, row
from ..panels.upload import Upload
from .answer_store import Keeper
from .browser_copy import BrowserCopy
from .inputs import INPUTS, summary


class _Download(anywidget.AnyWidget):
    """The text is already on the page, so the button works after the kernel has died."""

    _esm = static("dom.js", "download.js")
    _css = STYLE
    name = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


class Sheet:
    """One student's questions and answers. ``paper`` is the text that ``assign`` wrote."""

    def __init__(self, paper: str) -> None:
        data = check_version(json.loads(paper), "ludograph_paper", "an assignment")
        one_of("the opponent's rule", data["opponent"], (RULE,))
        self._tasks = {task["id"]: task for task in data["tasks"]}
        # A file on a Voila server would be open to every classmate who opened this page.
        self._in_voila = "VOILA_KERNEL_ID" in os.environ
        self._keeper = Keeper(data, on_disk=not self._in_voila)
        self._redraws: list[Callable[[], None]] = []
        self._updates: list[Callable[[], None]] = []
        self._saved: Any = None
        self._keep_in_notebook()
        if self._in_voila:
            self._keep_in_browser()

    def question(self, name: str) -> Panel:
        """The place to answer one question."""
        task, stage, status = self._task(name), Slot(), prose()

        def give(value: Any) -> None:
            if value != self._keeper.value(task):
                self._keeper.record(task, value)
                self._update()

        def redraw() -> None:
            try:
                stage.hold(*INPUTS[task["kind"]](task, self._keeper.value(task), give))
            except ValueError:  # the stored answer was edited by hand
                stage.hold(*INPUTS[task["kind"]](task, None, give))

        def update() -> None:
            words = self._summary(task)
            status.value = callout(f"Recorded: {words}." if words else "No answer is recorded.")
            if self._keeper.problem:
                status.value += callout(self._keeper.problem, False)

        self._redraws.append(redraw)
        self._updates.append(update)
        redraw()
        update()
        return Panel([stage, status], card=True)

    def example(self, name: str) -> Game:
        """One of the games on which a strategy will be tried."""
        return game_of(self._task(name))

    def answers(self) -> Panel:
        """What is recorded, with buttons to download and restore it."""
        table, said = prose(), prose()
        download = _Download(name=self._keeper.path.name)

        def update() -> None:
            download.text = json.dumps(self._keeper.data)  # first, so it never lags the list
            table.value = "<ul>" + "".join(map(self._line, self._tasks.values())) + "</ul>"

        def restore(data: bytes, name: str) -> None:
            with reporting(said):
                self._keeper.restore(data)
                self._redraw()
                said.value = callout(f"The answers in {name} are restored.", True)

        def complain(words: str) -> None:
            said.value = words and callout(words, False)

        self._updates.append(update)
        self._keep_in_notebook()
        update()
        return Panel(
            [table, row(download, Upload("Restore answers", restore, complain)), said], True
        )

    def _task(self, name: str) -> Data:
        return self._tasks[one_of("the question", name, tuple(self._tasks))]

    def _summary(self, task: Data) -> str:
        with suppress(ValueError):
            if (value := self._keeper.value(task)) is not None:
                return summary(task, value)
        return ""

    def _line(self, task: Data) -> str:
        words = self._summary(task)
        words = f"recorded: {escape(words)}" if words else "<b>not answered</b>"
        if task["kind"] == "strategy":
            words = "your code is only in the notebook, so hand that in"
            if self._in_voila:
                words = "<b>needs JupyterLab</b>, as this page cannot take code"
        return f"<li>Question {task['number']}: {words}</li>"

    def _bundle(self) -> Data:
        given = sum(self._keeper.value(task) is not None for task in self._tasks.values())
        asked = sum(task["kind"] != "strategy" for task in self._tasks.values())
        words = f"Saving this notebook keeps {given} of {asked} answers in it."
        return {
            MIME: self._keeper.data,
            "text/plain": words,
            "text/html": f"<small>{words}</small>",
        }

    def _keep_in_notebook(self) -> None:
        """JupyterLab saves no widget's state, but it does save an output that is updated."""
        if self._in_voila:
            return
        name = self._saved.display_id if self._saved else True
        self._saved = display(self._bundle(), raw=True, display_id=name)

    def _keep_in_browser(self) -> None:
        def found(data: bytes) -> None:
            before = self._keeper.data
            with suppress(ValueError):
                self._keeper.merge(data)
            if self._keeper.data != before:
                self._redraw()

        def update() -> None:
            copy.text = json.dumps(self._keeper.data, sort_keys=True)

        copy = BrowserCopy("/".join(("ludograph", *self._keeper.work.owner)), found)
        self._updates.append(update)
        display(copy)

    def _redraw(self) -> None:
        for redraw in self._redraws:
            redraw()
        self._update()

    def _update(self) -> None:
        for update in self._updates:
            update()
        if self._saved:
            self._saved.update(self._bundle(), raw=True)
