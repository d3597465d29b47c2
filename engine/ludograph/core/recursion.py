"""Recursion that can be paused, and that no game is too long for."""

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import Any, TypeAlias, TypeVar

from .value import Undecided

T = TypeVar("T")
Call: TypeAlias = Generator[Any, Any, T]
"""A recursive function that yields a ``Call`` to get its result, or None to allow a pause."""

_overall_deadline = ContextVar("overall_deadline", default=math.inf)
_uncounted_seconds = 0.0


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


def _now() -> float:
    return time.monotonic() - _uncounted_seconds


@contextmanager
def stopped_clock() -> Iterator[None]:
    """What is done inside counts against no time limit, so the first search is like any other."""
    global _uncounted_seconds
    began = time.monotonic()
    yield
    _uncounted_seconds += time.monotonic() - began


def _deadline(seconds: float | None) -> float:
    if seconds is not None and not (isinstance(seconds, Real) and float(seconds) >= 0):
        raise ValueError(f"seconds must be a number, at least 0, not {seconds!r}")
    return math.inf if seconds is None else _now() + seconds


def run_for(steps: Iterator[Any], seconds: float | None) -> bool:
    """Take steps until the time is up, and say whether they ran out first."""
    deadline = _deadline(seconds)
    return all(_now() < deadline for _ in in_time(steps))


def check_time() -> None:
    """Raise ``Undecided`` if the ``time_limit`` around this call has passed."""
    if _now() >= _overall_deadline.get():
        raise Undecided("the time allowed ran out")


def in_time(items: Iterable[T]) -> Iterable[T]:
    """The items, with a ``check_time`` before each. With no limit it costs nothing."""

    def checked() -> Iterator[T]:
        for item in items:
            check_time()
            yield item

    return items if _overall_deadline.get() == math.inf else checked()


def countdown(seconds: float | None) -> Callable[[], float | None]:
    """A function that gives the seconds left of these, for searches that share one limit."""
    deadline = _deadline(seconds)
    return lambda: None if seconds is None else max(0.0, deadline - _now())


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Make every search inside raise ``Undecided`` once this time, or an outer limit, is up."""
    token = _overall_deadline.set(min(_deadline(seconds), _overall_deadline.get()))
    try:
        yield
    finally:
        _overall_deadline.reset(token)
