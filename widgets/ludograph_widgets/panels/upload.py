"""A button that opens a file from the visitor's computer."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..board.picture import STYLE, static
from ..board.scheduler import lock


class Upload(anywidget.AnyWidget):
    """Unlike ``FileUpload``, it refuses a file that is too large for the kernel's connection."""

    _esm = static("dom.js", "upload.js")
    _css = STYLE
    label = traitlets.Unicode().tag(sync=True)
    most_bytes = traitlets.Int(8_000_000).tag(sync=True)

    def __init__(
        self, label: str, on_file: Callable[[bytes, str], None], on_problem: Callable[[str], None]
    ) -> None:
        super().__init__(label=label)
        self.on_file = on_file
        self._on_problem = on_problem
        self.on_msg(self._receive)

    def _receive(self, _widget: Any, message: dict[str, str], buffers: list[Any]) -> None:
        with lock:
            if "problem" in message:
                self._on_problem(message["problem"])
            else:
                self.on_file(bytes(buffers[0]) if buffers else b"", message["name"])
