"""Text that the page holds: in its address, or ready to download."""

from collections.abc import Callable

from ..board.page import PageWidget, script
from ..board.protocol import DownloadState, Found, TextState


class Bookmark(PageWidget, TextState):
    """A panel's choice, as ``#name=text`` in a Voila page's address, to be shared or reloaded.

    ``on_found`` gets what was there, unchecked.
    """

    _esm = script("bookmark.js")
    accepts = Found

    def __init__(self, name: str, on_found: Callable[[str], None]) -> None:
        super().__init__(name=name)
        self._on_found = on_found

    def _obey(self, message: Found) -> None:
        self._on_found(message["text"])


class Download(PageWidget, DownloadState):
    """The text is already on the page, so the button works after the kernel has died."""

    _esm = script("download.js")
