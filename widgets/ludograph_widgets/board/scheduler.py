"""Work in short slices on the kernel's event loop, so that a page never freezes."""

import asyncio
import threading
import time
from collections.abc import Callable

SLICE_SECONDS = 0.05
ABANDONED_AFTER = 8.0
"""A page that waits for a search says so every two seconds; a closed tab says nothing."""

lock = threading.RLock()
"""JupyterLab delivers widget messages on a thread of their own, beside the cells' thread."""


class Worker:
    """Calls ``work`` while ``busy`` holds and a page is watching."""

    def __init__(self, busy: Callable[[], bool], work: Callable[[], None]) -> None:
        self._busy = busy
        self._work = work
        self._heard = float("-inf")
        self._round = 0

    def heard_from_page(self) -> None:
        self._heard = time.monotonic()

    @property
    def watched(self) -> bool:
        return time.monotonic() - self._heard < ABANDONED_AFTER

    def wake(self, delay: float = 0.0) -> None:
        """Start working after a delay, in place of any slice that was due."""
        self._round += 1
        if not (self.watched and self._busy()):
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # no kernel, as in a script: work at once
            self._drain()
        else:
            # The short wait lets clicks that have arrived go first.
            loop.call_later(max(delay, 0.004), self._slice, self._round)

    def _slice(self, due_in_round: int) -> None:
        with lock:
            if due_in_round == self._round and self._busy():
                self._work()
                if due_in_round == self._round:
                    self.wake()

    def _drain(self) -> None:
        heard, self._heard = self._heard, float("-inf")  # so that work cannot start another drain
        while self._busy():
            self._work()
        self._heard = heard
