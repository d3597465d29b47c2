"""A box for a strategy's code, on a page that has no cells."""

import linecache
from typing import Any

import ipywidgets as widgets

import ludograph as lg
from ludograph.core.platform import IN_BROWSER
from ludograph.course.assignments.kinds import WriteStrategy
from ludograph.course.assignments.kinds.written import IMPORTS, STRATEGY_STUB

from ..board.faults import failure
from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board
from ..markup import html
from ..panels.parts import Slot, button, callout, prose, row, watch
from .inputs import Give, Parts, answer_input, typed_answer

_CANNOT_RUN = "This page keeps your code but cannot run it. To try it, use Jupyter."


@answer_input.register
def strategy_box(task: WriteStrategy, answer: str | None, give: Give) -> Parts:
    box = widgets.Textarea(
        answer or STRATEGY_STUB, description="Your code", rows=12, layout={"width": "98%"}
    )
    watch(box.add_class("lg-code-box"), lambda: give(typed_answer(box.value)))
    stage = Slot([Picture(task.game)])

    def try_out() -> None:
        try:
            machine = {task.player or task.game.first: _strategy(box.value)}
            stage.hold(Board(Sitting(lg.Record(task.game), machine, hints=False)))
        except Exception as error:
            stage.hold(prose(callout(failure("Your code", error), False)))

    # On a server, a visitor's code is never run.
    trying = row(button("Play against it", try_out)) if IN_BROWSER else None
    return [box, trying or prose(html("parts.small", _CANNOT_RUN)), stage]


def _strategy(code: str) -> lg.Strategy:
    """The student's own code, run at their own click, in their own browser."""
    name = "<your code>"
    linecache.cache[name] = len(code), None, code.splitlines(keepends=True), name
    names: dict[str, Any] = {}
    exec(IMPORTS, names)
    exec(compile(code, name, "exec"), names)
    if "MyStrategy" not in names:
        raise NameError("it defines no class called MyStrategy")
    return names["MyStrategy"]()
