"""A prover that asks a compiled kernel, and the generic solver until or unless it can."""

import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from ...core import Position
from ..generic import GenericProver
from . import memory
from .layout import FRAME_HEADER, HEADER, NODES, OPEN, WIN
from .loader import Kernel

SLICE = 0.005
"""Seconds between yields, roughly."""


@dataclass(frozen=True)
class Query:
    """A position as a kernel reads it. The limits size the stack, so they must hold."""

    board: list[int]
    state: list[int]
    max_moves: int
    max_depth: int


class KernelProver:
    kernel: ClassVar[Kernel]
    ties: ClassVar[bool] = False
    """Whether there are other scores than 1 and -1."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.nodes = 0
        self._account: Any = None

    def query(self, position: Position, target: int) -> Query | None:
        """Ask whether best play scores at least ``target``; None past the kernel's limits."""
        raise NotImplementedError

    @cached_property
    def _generic(self) -> GenericProver:
        return GenericProver(self.game)

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        low, high = self.game.score_range if position.score is None else (position.score,) * 2
        if low < high and self.kernel.run is None:
            low, high = yield from self._meanwhile(position)
        while low < high:
            # Settle the winner first, then the margin.
            target = min(max(1, low + 1), high)
            if (query := self.query(position, target)) is None:
                yield from self._generic.bounds(position)
                return
            if (yield from self._answer(query, (low, high))):
                low = target
            else:
                high = target - 1 if self.ties else low
        yield low, high

    def _meanwhile(self, position: Position) -> Generator[tuple[int, int], None, tuple[int, int]]:
        """Search generically until that succeeds or the kernel has loaded."""
        fits = self.query(position, 1) is not None
        steps = self._generic.bounds(position)
        while True:
            began, deadline = time.thread_time(), time.monotonic() + SLICE
            for low, high in steps:
                if low == high or time.monotonic() > deadline:
                    break
            if fits:
                self.kernel.missed(time.thread_time() - began)
            if low == high or (fits and self.kernel.run):
                return low, high
            yield low, high

    def _answer(self, query: Query, known: tuple[int, int]) -> Generator[Any, None, bool]:
        import numpy as np

        run, width = self.kernel.run, len(query.state)
        assert run is not None
        start = [0, 0, len(query.board), width, query.max_moves, *query.board]
        start += [0] * FRAME_HEADER + query.state
        frames = (query.max_depth + 1) * (FRAME_HEADER + width + query.max_moves)
        stack = np.empty(HEADER + len(query.board) + frames, np.int64)
        stack[: len(start)] = start
        if self._account is None:
            self._account = np.array(memory.new_account(), np.int64)
        table, nodes = np.frombuffer(memory.table(), np.int64), 128
        while True:
            began = time.monotonic()
            verdict = run(stack, table, self._account, nodes)
            if verdict != OPEN:
                self.nodes += int(stack[NODES])
                return verdict == WIN
            took = time.monotonic() - began
            nodes = max(1, min(int(nodes * SLICE / max(took, 1e-6)), 4 * nodes, 8192))
            yield known


def members(bits: int) -> Iterator[int]:
    """The members of a bit set."""
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
