"""IPython with no terminal and no Jupyter: all that it would show is handed to a page."""

import io
import sys
from collections.abc import Callable
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ...board.faults import failure
from ...markup import html
from .outputs import output_html

MOST_PRINTED = 20_000
"""Characters at one go. An endless loop that prints must not freeze the page."""
MOST_OUTPUTS = 300
_WIDGET = "application/vnd.jupyter.widget-view+json"

Output = dict[str, Any]
"""One of ``{"widget": its id}``, ``{"html": ...}``, ``{"text": ...}`` and ``{"clear": True}``."""


class _Results(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.show_data(format_dict, md_dict)


class _Displays(DisplayPublisher):
    shell: Any

    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        self.shell.show_data(data, metadata)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.show({"clear": True})


class Printed(io.TextIOBase):
    def __init__(self, shell: "PageShell") -> None:
        self._shell = shell

    def write(self, text: str) -> int:
        if text:  # IPython writes an empty string after each result
            self._shell.show({"text": text})
        return len(text)


class PageShell(InteractiveShell):
    sinks: list[Callable[[Output], None]]
    """The last of them takes the outputs."""
    cell = ""
    """The name of the cell that is running."""
    _printed = _shown = 0
    _told: set[str] = set()

    @classmethod
    def start(cls, sink: Callable[[Output], None]) -> "PageShell":
        shell = cls.instance(
            config=Config(HistoryManager={"enabled": False}),
            displayhook_class=_Results,
            display_pub_class=_Displays,
            display_page=True,
            colors="nocolor",
        )
        shell.sinks = [sink]
        return shell

    def allow_more(self) -> None:
        """Each run and each click may show as much again."""
        self._printed = self._shown = 0

    def show(self, output: Output) -> None:
        room = MOST_PRINTED - self._printed
        if room <= 0 or self._shown >= MOST_OUTPUTS:
            return
        if "text" in output:
            self._printed += len(output["text"])
            output = {"text": output["text"][:room]}
        else:
            self._shown += 1
        self.sinks[-1](output)
        if self._printed >= MOST_PRINTED or self._shown >= MOST_OUTPUTS:
            self.sinks[-1]({"html": html("parts.callout", "The rest is too long to show.")})

    def show_data(self, data: dict[str, Any], metadata: dict[str, Any] | None) -> None:
        if _WIDGET in data:
            self.show({"widget": data[_WIDGET]["model_id"]})
        else:
            self.show({"html": output_html(data, metadata or {})})

    def show_error(self, error: BaseException) -> None:
        words = failure("This", error)
        if isinstance(error, SyntaxError):
            line = f", in line {error.lineno}: {error.text.strip()}" if error.text else "."
            words = f"Python cannot read this code: {error.msg}{line}"
        self.sinks[-1]({"html": html("parts.callout", words, False), "failed": True})

    def show_left_out(self, error: Exception) -> None:
        """Once for a cell, however many of its lines are passed over."""
        if self.cell not in self._told:
            self._told = {*self._told, self.cell}
            words = failure("Part of this", error.with_traceback(None))
            self.show({"html": html("parts.callout", f"{words}.")})

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        if error := (exc_tuple or sys.exc_info())[1]:
            self.show_error(error)

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    showindentationerror = showsyntaxerror

    def enable_gui(self, gui: Any = None) -> None:
        """``%matplotlib inline`` calls this."""

    def get_parent(self) -> dict[str, Any]:
        """As in ipykernel. It lets a cell that is run again find its saved work."""
        return {"metadata": {"cellId": self.cell}}
