"""A button that opens a file from the visitor's computer."""

from collections.abc import Callable

from ..board.page import PageWidget, script
from ..board.protocol import Refused, Uploaded, UploadState


class Upload(PageWidget, UploadState):
    """Unlike ``FileUpload``, it refuses a file that is too large for the kernel's connection."""

    _esm = script("upload.js")
    accepts = Uploaded | Refused

    def __init__(
        self, label: str, on_file: Callable[[bytes, str], None], on_problem: Callable[[str], None]
    ) -> None:
        super().__init__(label=label)
        self.on_file = on_file
        self._on_problem = on_problem

    def _obey(self, message: Uploaded | Refused) -> None:
        if "problem" in message:
            self._on_problem(message["problem"])
        else:
            self.on_file(message.get("data", b""), message["name"])
