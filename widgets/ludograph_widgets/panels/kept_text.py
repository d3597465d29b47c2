"""Text that the page holds: in its address, in its notebook, or ready to download."""

from collections.abc import Callable
from typing import Any

from ..board.page import PageWidget, script
from ..board.protocol import DownloadState, Found, LaterAnswers, ReceiptState, Retyped, TextState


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


class Receipt(PageWidget, ReceiptState):
    """Puts recorded answers into the open notebook and the download, or says that it cannot.

    The kernel cannot do this: once the page is reloaded, JupyterLab ignores updates to outputs.
    """

    _esm = script("receipt.js")
    accepts = Retyped | LaterAnswers

    def __init__(
        self, on_later: Callable[[str], None], on_retyped: Callable[[str], None] = lambda _: None
    ) -> None:
        super().__init__()
        self._on_later, self._on_retyped = on_later, on_retyped

    def _obey(self, message: Any) -> None:
        if "text" in message:
            self._on_retyped(message["text"])
        else:
            self._on_later(message["answers"])
