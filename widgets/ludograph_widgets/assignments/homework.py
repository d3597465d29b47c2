"""One page for a whole class, on which a personal code opens a student's own sheet."""

from typing import Any

from ludograph.course.assignments.sealed import Unsealed, unseal

from ..board.page import PageWidget, script
from ..board.protocol import CodeBoxState, Found
from ..board.stores import store
from ..markup import html
from ..panels.parts import Panel, Slot, prose, reporting
from . import strategy_box  # noqa: F401 (it registers its input)
from .sheet import Sheet


class _CodeBox(PageWidget, CodeBoxState):
    _esm = script("code_box.js")
    accepts = Found

    def __init__(self, on_code: Any) -> None:
        super().__init__()
        self._obey = lambda message: on_code(message["text"])


class _WholeSheet(Sheet):
    """Has no cells round it, so it takes code in a box, and has its own words on saving."""

    _takes_code = True

    def _say_where_answers_go(self) -> None:
        pass


def homework(sealed: str) -> Panel:
    """A box for a personal code, and then that student's questions.

    Parameters
    ----------
    sealed
        The JSON text that ``ludograph assign --online`` wrote into the notebook: each student's
        instances, without their answers, and enciphered with that student's code.

    Examples
    --------
    >>> from ludograph_widgets.assignments import homework
    >>> panel = homework('{"ludograph_homework": 1, "assignment": "week3", "papers": {}}')
    """
    store()  # now, as its link to the browser cannot be shown in answer to a click
    problem, paper = prose(), Slot()

    def enter(code: str) -> None:
        paper.hold()
        box.owner = ""
        with reporting(problem):
            if code:
                found = unseal(sealed, code)
                paper.hold(*_questions(found))
                box.owner = found.name

    box = _CodeBox(enter)
    return Panel([box, problem, paper])


def _questions(found: Unsealed) -> list[Any]:
    sheet = _WholeSheet(found.paper)
    parts = [_text("questions.opening", found.instructions)]
    for task in sheet._tasks.values():
        parts += [_text("questions.heading", task.title, *found.wording[task.id])]
        parts += [sheet.question(task.id)]
    return [*parts, _text("questions.handing_in"), sheet.answers()]


def _text(macro: str, *values: str) -> Any:
    return prose(html(macro, *values))
