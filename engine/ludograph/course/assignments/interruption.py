"""A way to stop a student's code, even if it never returns."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


class OutOfTime(BaseException):
    """Not an ``Exception``, which the student's code might catch."""


@contextmanager
def interrupt_after(seconds: float) -> Iterator[None]:
    """Windows has no such timer. There, nbgrader's limit on a cell stops the code."""

    def stop(*_: object) -> None:
        raise OutOfTime

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
