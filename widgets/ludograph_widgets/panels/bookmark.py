"""A panel's choice, kept in a Voila page's address so that it can be shared or reloaded."""

from collections.abc import Callable

from ..board.page import PageWidget, script
from ..board.protocol import Found, TextState


class Bookmark(PageWidget, TextState):
    """Writes ``#name=text``. ``on_open`` gets the text that the page was opened with, unchecked."""

    _esm = script("bookmark.js")
    accepts = Found

    def __init__(self, name: str, on_open: Callable[[str], None]) -> None:
        super().__init__(name=name, layout={"display": "none"})
        self._on_open = on_open

    def _obey(self, message: Found) -> None:
        self._on_open(message["text"])
