"""A result that takes seconds, computed at a click so that its page opens at once."""

from collections.abc import Callable

import ipywidgets as widgets

from ..board.faults import failure
from .parts import Panel, Slot, button, callout, prose, row


class OnRequest(Panel):
    def __init__(self, label: str, make: Callable[[], widgets.Widget]) -> None:
        self._label, self._make, self._stage = label, make, Slot()
        super().__init__([self._stage])
        self._offer()

    def _offer(self, *above: widgets.Widget) -> None:
        self._stage.hold(*above, row(button(self._label, self.compute)))

    def compute(self) -> None:
        self._stage.hold(prose(callout("Computing…")))
        try:
            made = self._make()
            if not isinstance(made, widgets.Widget):
                kind = type(made).__name__
                raise TypeError(f"it must return a widget, such as lw.table(...), not {kind}")
        except Exception as error:  # the function may be a student's
            self._offer(prose(callout(failure("The computation", error), False)))
        else:
            self._stage.hold(made)


def on_request(label: str, make: Callable[[], widgets.Widget]) -> Panel:
    """A button that computes something slow, and then gives way to the result.

    Parameters
    ----------
    label
        The words on the button.
    make
        A function of no arguments that returns a widget, such as a table or a census.

    Examples
    --------
    >>> panel = lw.on_request("Count", lambda: lw.table(["Graphs"], [[len(lg.atlas_graphs())]]))
    """
    if not callable(make):
        raise TypeError("make must be a function, such as lambda: lw.table(...)")
    return OnRequest(label, make)
