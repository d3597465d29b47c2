"""Recursion that can be paused, and that no game is too long for."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import Any, TypeAlias, TypeVar

from .value import Undecided

T = TypeVar("T")
Call: TypeAlias = Generator[Any, Any, T]
"""A recursive function that yields a ``Call`` to get its result, or None to allow a pause."""

_overall_deadline = ContextVar("overall_deadline", default=math.inf)


def unrolled(call: Call[T]) -> Generator[None, None, T]:
    """Run a call on an explicit stack, yielding after each step."""
    stack = [call]
    result: Any = None
    while stack:
        try:
            inner = stack[-1].send(result)
        except StopIteration as done:
            stack.pop()
            result = done.value
        else:
            result = None
            if inner is not None:
                stack.append(inner)
            yield
    return result


def run_for(steps: Iterator[Any], seconds: float | None) -> bool:
    """Take steps until the time is up, and say whether they ran out first."""
    if seconds is not None and not (isinstance(seconds, Real) and float(seconds) >= 0):
        raise ValueError(f"seconds must be a number, at least 0, not {seconds!r}")
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    overall = _overall_deadline.get()
    for _ in steps:
        if (now := time.monotonic()) >= overall:
            raise Undecided("the time allowed ran out")
        if now >= deadline:
            return False
    return True


def countdown(seconds: float | None) -> Callable[[], float | None]:
    """A function that gives the seconds left of these, for searches that share one limit."""
    deadline = time.monotonic() + (seconds or 0)
    return lambda: None if seconds is None else max(0.0, deadline - time.monotonic())


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Make every search inside raise ``Undecided`` once this time has passed."""
    token = _overall_deadline.set(math.inf if seconds is None else time.monotonic() + seconds)
    try:
        yield
    finally:
        _overall_deadline.reset(token)
