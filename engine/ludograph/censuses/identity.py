"""What a census's file calls its question, and whether that surely is the question asked now."""

import re
from functools import partial
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
_known_by_name: list[object] = []
_OWN = " (own)"
_VERSION_1_DIGEST = re.compile(r"^(\S+) [0-9a-f]{8}\b")


class Identity(NamedTuple):
    words: str
    sure: bool
    """A user's code can read anything, so equal words do not show that it means the same."""

    def fits(self, heading: str) -> bool:
        return self.words == _VERSION_1_DIGEST.sub(rf"\1{_OWN}", heading)


def known_by_name(question: T) -> T:
    """Mark one of Ludograph's own functions, whose answers stay the same when its code changes."""
    _known_by_name.append(question)
    return question


def identify(question: Any, name: str | None = None) -> Identity:
    """A ``name`` is the user's promise, and stands for whatever cannot be written down."""
    if type(question) is partial:
        inner = identify(question.func, name)
        shown = [repr(v) if _is_plain(v) or not name else "..." for v in question.args]
        shown += sorted(
            f"{k}={repr(v) if _is_plain(v) or not name else '...'}"
            for k, v in question.keywords.items()
        )
        sure = inner.sure and _is_plain([question.args, question.keywords])
        return Identity(f"{inner.words}({', '.join(shown)})", sure or bool(name))
    words = getattr(question, "__qualname__", type(question).__qualname__)
    ours = any(question is each for each in _known_by_name)
    if name:
        return Identity(f"{words} named {name!r}" if ours else f"named {name!r}", True)
    return Identity(words if ours else words + _OWN, ours)


def _is_plain(value: Any) -> bool:
    """Whether its ``repr`` tells all about it."""
    if type(value) is dict:
        return _is_plain(list(value.items()))
    if type(value) in (tuple, list, set, frozenset):
        return all(map(_is_plain, value))
    return value is None or type(value) in (bool, int, float, str)
