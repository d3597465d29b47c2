"""A learner's controls over their saved work."""

from collections.abc import Callable

import ipywidgets as widgets

from ludograph.course import progress

from ..board.stores import store
from .kept_text import Download
from .parts import Slot, button, callout, prose, reporting, row, watch
from .upload import Upload


class ProgressControls(widgets.VBox):
    """Download, load and clear. ``on_change`` is called when the work is no longer what it was."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._learner = watch(widgets.Text(description="Your name, to hand in"), self._changed)
        self.download = Download(name="progress.json", label="Download progress")
        self.upload = Upload("Load progress", self._load, self._tell)
        self._note, self._question = prose(), Slot()
        controls = row(self._learner, self.download, self.upload, button("Clear all", self._ask))
        # This ends the page. Without room kept for it, a phone would show no answer to a tap.
        answer = widgets.VBox([self._note, self._question], layout={"min_height": "9em"})
        super().__init__([controls, answer])
        store().listeners.append(self._changed)
        self._changed()

    def _changed(self) -> None:
        self.download.text = progress.to_json(store().pages, self._learner.value)
        self._on_change()

    def _tell(self, words: str = "", good: bool | None = False) -> None:
        self._question.hold()
        self._note.value = callout(words, good) if words else ""

    def _load(self, data: bytes, _name: str) -> None:
        self._tell()
        with reporting(self._note):
            pages, learner = progress.from_bytes(data)
            store().add(pages)
            self._learner.value = self._learner.value or learner
            self._changed()
            self._tell("Loaded. Where you had work here too, the later of the two is kept.", True)

    def _ask(self) -> None:
        self._tell("This erases your games and answers in every lesson, but not assignments.", None)
        self._question.hold(
            row(button("Erase my work", self._clear), button("Keep it", self._tell))
        )

    def _clear(self) -> None:
        store().clear()
        self._learner.value = ""
        self._changed()
        self._tell("Your work is erased. Close any lessons that are still open.", True)
