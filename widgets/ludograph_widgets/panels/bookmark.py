"""A panel's choice, kept in a Voila page's address so that it can be shared or reloaded."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..board.picture import static
from ..board.scheduler import lock


class Bookmark(anywidget.AnyWidget):
    """Writes ``#name=text``. ``on_open`` gets the text that the page was opened with, unchecked."""

    _esm = static("bookmark.js")
    name = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)

    def __init__(self, name: str, on_open: Callable[[str], None]) -> None:
        super().__init__(name=name, layout={"display": "none"})
        self._on_open = on_open
        self.on_msg(lambda _widget, message, _buffers: self.handle(message))

    def handle(self, message: dict[str, Any]) -> None:
        with lock:
            self._on_open(str(message["text"]))
