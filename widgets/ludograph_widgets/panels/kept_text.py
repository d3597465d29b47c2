"""Text that the page keeps, and hands back on a later visit."""

from collections.abc import Callable

from ..board.page import PageWidget, script
from ..board.protocol import DownloadState, Found, TextState


class KeptText(PageWidget, TextState):
    """The page keeps ``text`` under ``name``. ``on_found`` gets what was there, unchecked."""

    accepts = Found

    def __init__(self, name: str, on_found: Callable[[str], None]) -> None:
        super().__init__(name=name)
        self._on_found = on_found

    def _obey(self, message: Found) -> None:
        self._on_found(message["text"])


class Bookmark(KeptText):
    """A panel's choice, as ``#name=text`` in a Voila page's address, to be shared or reloaded."""

    _esm = script("bookmark.js")


class BrowserCopy(KeptText):
    """Answers in the browser's storage, for Voila, which saves no notebook."""

    _esm = script("browser_copy.js")


class Download(PageWidget, DownloadState):
    """The text is already on the page, so the button works after the kernel has died."""

    _esm = script("download.js")
