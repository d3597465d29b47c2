"""What every widget with a script shares: its modules, its styles, and checks on its messages."""

import json
import reprlib
from importlib.resources import files
from typing import Any, ClassVar

import anywidget
import ipywidgets
from traitlets import Dict, Unicode

from ludograph.core.json_types import fits

from ..drawing.palette import FIXED
from .scheduler import lock

_STATIC = files("ludograph_widgets") / "static"
_SITE_STYLES = files("ludograph_widgets") / "site/jupyter/voila/templates/ludograph/static"
"""A page needs these before any kernel speaks, and Voila serves only its template's folder."""


def static(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def site_styles(*names: str) -> str:
    return "\n".join((_SITE_STYLES / name).read_text(encoding="utf-8") for name in names)


STYLE = (
    f".lg,.lg-panel,.lg-page{{{''.join(f'--{k}:{v};' for k, v in FIXED.items())}}}"
    + site_styles("theme.css", "blocks.css")
    + static("style.css", "panels.css", "cards.css", "course_map.css", "proof.css")
)


def script(entry: str) -> str:
    """For a widget's ``_esm``: a few lines that run the named script from the library."""
    return f"{static('loader.js')}export default widget({json.dumps(entry)});"


class Library(ipywidgets.Widget):
    """Every script and the styles, sent to the page once for all of a kernel's widgets."""

    sources = Dict().tag(sync=True)
    style = Unicode(STYLE).tag(sync=True)
    navigation = Unicode().tag(sync=True)
    glossary = Dict().tag(sync=True)
    """``panels/guide.py`` sets these two."""
    _current: ClassVar["Library | None"] = None

    @classmethod
    def current(cls) -> "Library":
        if cls._current is None or cls._current.comm is None:
            names = (each.name for each in _STATIC.iterdir() if each.name.endswith(".js"))
            cls._current = cls(sources={name: static(name) for name in names})
        return cls._current


class PageWidget(anywidget.AnyWidget):
    """A subclass names the messages that it ``accepts``, and acts on them in ``_obey``."""

    _esm = script("")
    _library = Unicode().tag(sync=True)
    accepts: Any = None

    def __init__(self, **traits: Any) -> None:
        super().__init__(_library=Library.current().model_id, **traits)
        self.on_msg(self._receive)

    def handle(self, message: dict[str, Any]) -> None:
        """Act on a message from the page. ``ludograph_widgets.board.protocol`` lists them."""
        if not fits(message, self.accepts):
            raise ValueError(f"the page's message {reprlib.repr(message)} is unknown or malformed")
        self._obey(message)

    def _receive(self, _widget: Any, message: Any, buffers: list[Any]) -> None:
        with lock:
            self.handle({**message, "data": bytes(buffers[0])} if buffers else message)
