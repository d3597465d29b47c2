"""Answers kept by the browser, for Voila, which saves no notebook."""

from collections.abc import Callable

from ..board.page import STYLE, PageWidget, script
from ..board.protocol import Found, TextState


class BrowserCopy(PageWidget, TextState):
    """Stores ``text`` under ``key``, and reports what an earlier visit or another tab stored."""

    _esm = script("browser_copy.js")
    _css = STYLE
    accepts = Found

    def __init__(self, key: str, on_found: Callable[[bytes], None]) -> None:
        super().__init__(name=key)
        self._on_found = on_found

    def _obey(self, message: Found) -> None:
        self._on_found(message["text"].encode(errors="replace"))


class Download(PageWidget, TextState):
    """The text is already on the page, so the button works after the kernel has died."""

    _esm = script("download.js")
