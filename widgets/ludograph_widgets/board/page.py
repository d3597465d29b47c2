"""What every widget with a script shares: its modules, its styles, and checks on its messages."""

import json
import re
import reprlib
from importlib.resources import files
from typing import Any

import anywidget

from ludograph.core.json_types import fits

from ..drawing.palette import FIXED
from .scheduler import lock


def static(*names: str) -> str:
    folder = files("ludograph_widgets") / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


STYLE = f".lg{{{''.join(f'--{k}:{v};' for k, v in FIXED.items())}}}{static('style.css')}"


def modules(entry: str) -> dict[str, str]:
    """A script's source by its name, after the sources of all that it imports."""
    source = static(entry)
    imported = map(modules, re.findall(r'from "\./(.+?)"', source))
    return {name: text for each in imported for name, text in each.items()} | {entry: source}


def script(entry: str) -> str:
    """For a widget's ``_esm``, which has to be a single text."""
    return f"{static('loader.js')}export default widget({json.dumps(modules(entry))});"


class PageWidget(anywidget.AnyWidget):
    """A subclass names the messages that it ``accepts``, and acts on them in ``_obey``."""

    accepts: Any = None

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._receive)

    def handle(self, message: dict[str, Any]) -> None:
        """Act on a message from the page. ``ludograph_widgets.board.protocol`` lists them."""
        if not fits(message, self.accepts):
            raise ValueError(f"the page's message {reprlib.repr(message)} is unknown or malformed")
        self._obey(message)

    def _receive(self, _widget: Any, message: Any, buffers: list[Any]) -> None:
        with lock:
            self.handle({**message, "data": bytes(buffers[0])} if buffers else message)
