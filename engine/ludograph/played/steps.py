"""The parts of which a written proof is made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ..core import Vertex
from .captions import Caption
from .facts import Fact
from .stage import Stage
from .tasks import Task

Split: TypeAlias = Literal["moves", "logic"] | Callable[[Stage], Iterable[Any]]
"""What a step's cases must cover between them."""


@dataclass(eq=False)
class Step:
    name: str
    """Made from its words, so that a learner's place survives the editing of other steps."""
    stage: Stage
    caption: Caption
    case: Case | None
    """The case that it is in."""
    redrawn: bool
    """Whether it changes the picture."""
    merged: dict[Vertex, Vertex]
    """For each vertex that a contraction took away, the one that it joined."""
    facts: list[Fact]
    task: Task | None
    hints: tuple[str, ...]
    split: Split | None
    cases: list[Case] = field(default_factory=list)

    @property
    def pictured(self) -> bool:
        """Whether the picture shows what the words are about."""
        return bool(self.redrawn or self.caption.mentions or self.task)

    @property
    def enclosing(self) -> list[Case]:
        """The cases that it is in, from the outermost."""
        return [*self.case.split.enclosing, self.case] if self.case else []


@dataclass(eq=False)
class Case:
    label: str
    split: Step
    """The step that opens it, with its siblings."""
    covers: str | Callable[[Any], object] | None
    steps: list[Step] = field(default_factory=list)

    def all_steps(self) -> Iterator[Step]:
        """Its own, and those of the cases within it."""
        for step in self.steps:
            yield step
            for case in step.cases:
                yield from case.all_steps()
