"""Answers kept by the browser, for Voila, which saves no notebook."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..board.picture import STYLE, static
from ..board.scheduler import lock


class BrowserCopy(anywidget.AnyWidget):
    """Stores ``text`` under ``key``, and reports what an earlier visit or another tab stored."""

    _esm = static("dom.js", "browser_copy.js")
    _css = STYLE
    key = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)

    def __init__(self, key: str, on_found: Callable[[bytes], None]) -> None:
        super().__init__(key=key)
        self._on_found = on_found
        self.on_msg(self._receive)

    def _receive(self, _widget: Any, message: dict[str, str], _buffers: list[Any]) -> None:
        with lock:
            self._on_found(message["text"].encode(errors="replace"))
