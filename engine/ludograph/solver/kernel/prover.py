"""A prover that asks a search kernel, and the generic solver where the kernel cannot answer."""

import time
from collections.abc import Callable, Generator, Iterator
from functools import cached_property, partial
from itertools import count
from typing import Any, ClassVar, TypeAlias

from ...core import Position
from ..generic import GenericProver
from .machine import WideSet, machine

SLICE = 0.005
"""Seconds between yields, roughly."""
FIRST_NODES, FEWEST_NODES, MOST_NODES = 256, 16, 1 << 15
"""In a slice. A busy machine must not leave it nothing but the cost of the call."""
WIDE_POINTS = 128
"""The points of a kernel that has wide sets."""

Fields: TypeAlias = dict[str, int | tuple[int, ...]]
"""Values for the fields of a kernel's ``Question``. Those left out are zero."""
Asking: TypeAlias = Generator[None, None, bool | None]
"""Yields after each slice, and returns whether the kernel's maximiser wins; None with no kernel."""

_owners = count(1)


class KernelProver:
    kernel: ClassVar[str]
    """The name that its C file gives as ``KERNEL``."""
    wide_kernel: ClassVar[str | None] = None
    """A slower one with more room, for the positions that do not fit."""
    ties: ClassVar[bool] = False
    """Whether there are other scores than 1 and -1."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.nodes = 0
        self.stored = 0
        self.sides_swapped = False
        """Whether the kernel's maximiser is the game's second player."""
        self._owner = next(_owners)

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        """Ask whether best play scores at least ``target``.

        ``room`` is the length of the question's arrays. None if the position does not fit them.
        """
        raise NotImplementedError

    @cached_property
    def _generic(self) -> GenericProver:
        return GenericProver(self.game)

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        low, high = self.game.score_range if position.score is None else (position.score,) * 2
        while low < high:
            # Settle the winner first, then the margin.
            target = min(max(1, low + 1), high)
            if (won := (yield from self._reaches(position, target, (low, high)))) is None:
                yield from self._generic.bounds(position)
                return
            if won:
                low = target
            else:
                high = target - 1 if self.ties else low
        yield low, high

    def decide(self, ask: Callable[[Fields], Asking], fields: Fields) -> Asking:
        """Answer a question. A subclass may ask the kernel several variants of it."""
        return ask(fields)

    def _reaches(
        self, position: Position, target: int, known: tuple[int, int]
    ) -> Generator[tuple[int, int], None, bool | None]:
        if not (running := machine()):
            return None
        for kernel in filter(None, (self.kernel, self.wide_kernel)):
            room = _room(running.question_type(kernel))
            if (fields := self.question(position, target, room)) is not None:
                break
        else:
            return None
        asking = self.decide(partial(self._ask, kernel), fields)
        try:
            while True:
                next(asking)
                yield known
        except StopIteration as end:
            return None if end.value is None else end.value != self.sides_swapped

    def _ask(self, kernel: str, fields: Fields) -> Asking:
        if not (running := machine()):
            return None
        question = _filled(running.question_type(kernel), fields)
        progress, rest = running.new_search(self._owner, self.stored, question)
        progress.allowance = FIRST_NODES
        while running := machine():
            began, nodes_before = time.monotonic(), progress.nodes
            progress.stored = self.stored  # other searches of this game may have had a turn
            progress, rest = running.advance(kernel, progress, rest)
            self.nodes += progress.nodes - nodes_before
            self.stored = max(self.stored, progress.stored)
            if progress.finished:
                return bool(progress.won)
            fitting = int(progress.allowance * SLICE / max(time.monotonic() - began, 1e-6))
            progress.allowance = max(FEWEST_NODES, min(fitting, 4 * progress.allowance, MOST_NODES))
            yield
        return None


def _filled(struct: Any, fields: Fields) -> Any:
    values: dict[str, Any] = dict(fields)
    for name, kind in struct._fields_:
        if kind._type_ is WideSet and name in values:
            values[name] = tuple((bits % 2**64, bits >> 64) for bits in values[name])
    return struct(**values)


def _room(struct: Any) -> int:
    """Every question ends with an array that has a place for each point, or each set."""
    return struct._fields_[-1][1]._length_
