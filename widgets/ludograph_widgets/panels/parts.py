"""The small pieces that panels share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets

from ludograph import Undecided

from ..board.page import PageWidget, script
from ..board.protocol import SliderState
from ..board.scheduler import lock
from ..markup import html
from .guide import start_guide


class _Style(PageWidget):
    """Brings the style sheet and the watch on the kernel to a panel that shows no picture."""


class Slider(PageWidget, SliderState):
    """A slider for whole numbers. ipywidgets' own has no name that a screen reader can find."""

    _esm = script("slider.js")

    def __init__(self, description: str, least: int, start: int, most: int) -> None:
        super().__init__(description=description, min=least, value=start, max=most)


class Panel(widgets.VBox):
    """A column of widgets in the house style."""

    def __init__(self, children: Iterable[widgets.Widget] = (), card: bool = False) -> None:
        start_guide()
        self._style = _Style(layout={"display": "none"})
        super().__init__([*children, self._style])
        self.add_class("lg-panel")
        if card:
            self.add_class("lg-card")


class Slot(widgets.VBox):
    """A place for widgets that come and go. It closes the old ones, which stops their searches."""

    children: tuple[widgets.Widget, ...]

    def hold(self, *children: widgets.Widget) -> None:
        old, self.children = self.children, children
        for child in old:
            if child not in children:
                _close(child)


def _close(widget: widgets.Widget) -> None:
    for child in getattr(widget, "children", ()):
        _close(child)
    widget.close()


def prose(markup: str = "", maths: bool = False) -> widgets.HTML:
    """Shows what a template made. A student's text is never shown with ``maths``."""
    made = (widgets.HTMLMath if maths else widgets.HTML)(markup)
    made.add_class("lg-prose")
    if not maths:
        made.add_class("mathjax_ignore")
    return made


def callout(text: str, good: bool | None = None) -> str:
    return html("parts.callout", text, good)


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children).add_class("lg-wrap")


def halves(left: widgets.Widget, right: widgets.Widget) -> widgets.HBox:
    """Side by side, or one above the other on a narrow screen."""
    return row(left, right).add_class("lg-halves")


def button(label: str, on_click: Callable[[], Any]) -> widgets.Button:
    made = widgets.Button(description=label)
    made.on_click(_locked(on_click))
    return made


def watch(widget: widgets.Widget, on_change: Callable[[], Any]) -> Any:
    """Call ``on_change`` when the widget's value changes, and return the widget."""
    widget.observe(_locked(on_change), "value")
    if hasattr(getattr(widget, "style", None), "description_width"):
        widget.style.description_width = "initial"
    return widget


def _locked(action: Callable[[], Any]) -> Callable[[Any], None]:
    def run(_event: Any) -> None:
        with lock:
            action()

    return run


@contextmanager
def reporting(line: widgets.HTML) -> Iterator[None]:
    """Show a refusal as a sentence, in place of a traceback."""
    line.value = ""
    try:
        yield
    except (ValueError, Undecided) as error:
        text = str(error)
        line.value = callout(text if text.endswith(".") else f"{text}.", False)
