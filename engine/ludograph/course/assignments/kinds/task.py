"""What every kind of question has, and what each must define."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Annotated, Any, ClassVar, Self

from ....core import Scene, Undecided
from ....played import Proof
from ..answers import Work
from ..formats import Beside, Table, digest

TRIES = 1_000


@dataclass(frozen=True)
class Instance:
    """What differs from one student to the next."""

    game: Table | None = None
    """In the form of a saved game."""
    conditions: Table | None = None
    """What is asked for, where there is no game."""
    answer: Any = None
    """The model answer, in the form that a student's takes. A student's notebook lacks it."""
    names: list[str] = field(default_factory=list)
    """While the vertices are numbered from 0, what they were called. It is never stored."""

    def shown(self) -> Table:
        return {key: value for key in ("game", "conditions") if (value := getattr(self, key))}

    def table(self) -> Table:
        return self.shown() | {"answer": self.answer}


@dataclass(frozen=True)
class Mark:
    share: float | None
    """The share of the points; None while a person or nbgrader has yet to give it."""
    words: str
    scene: Scene | None = None
    refused: bool = False
    """Whether the answer is one that the notebook could not have recorded."""


@dataclass(frozen=True, kw_only=True)
class Task:
    """A question, with one student's instance of it once that has been dealt.

    A kind with a setting of its own adds a field, and names it in ``settings``. If marking needs
    it, it goes in ``stored`` too. The field's annotation says what the files may hold.
    """

    kind: ClassVar[str]
    """The name in the files."""
    settings: ClassVar[set[str]] = {"id", "kind", "points", "prompt", "solution"}
    """The keys that the assignment file may give."""
    needs: ClassVar[set[str]] = set()
    """Those that it must give."""
    stored: ClassVar[tuple[str, ...]] = ("id", "kind", "points", "partial", "prompt", "solution")
    """What the manifest keeps."""
    shown: ClassVar[tuple[str, ...]] = ("id", "number", "kind", "points")
    """What a student's notebook gets, besides the instance."""
    in_code: ClassVar[bool] = False
    """Whether the answer is a cell of code, which only nbgrader runs."""
    by_lecturer: ClassVar[bool] = False
    """Whether the answer is text for the lecturer to mark."""
    guessable: ClassVar[bool] = False
    """Whether there are so few possible answers that a class must get a mixture of them."""
    ruled_lines: ClassVar[int] = 1
    """The room for an answer on a printed paper. With none, there is a box to draw in."""
    more_variety: ClassVar[str] = ""
    """What to allow if instances repeat. Nothing, if the whole class is meant to share one."""

    id: str
    number: int = 0
    points: Annotated[float, 0, 1000] = 1
    partial: Annotated[float, 0, 1] = 0
    prompt: str = ""
    solution: str = ""
    variants: Annotated[int, 1, 10_000] = 0
    """How many instances the class shares. By default each student has a new one."""
    instance: Instance = Instance()

    # Drawing an instance

    def configured(self, table: Table, files: Beside) -> Self:
        """With the settings that take more reading than a field gets, such as a graph's file."""
        return self

    def for_class(self, variant: Callable[[int], Instance]) -> Self:
        """With whatever is drawn once for everybody."""
        return self

    def draw(self, dice: Random) -> Instance:
        """An instance with its model answer. Only the dice may have a say in it."""
        return Instance()

    def disguised(self, drawn: Instance, dice: Random) -> Instance:
        """An instance as one student sees it, though others may have drawn the same."""
        return drawn

    # Wording it

    def asked(self) -> str:
        """What the student must do. The lecturer's own prompt stands before it."""
        return ""

    def asked_on_paper(self) -> str:
        """The same for a printed paper, where there is nothing to click."""
        return self.asked()

    def picture(self) -> Scene | None:
        """The instance, with nothing of its answer."""
        return None

    def model_answer(self) -> str:
        return ""

    def marking_guide(self) -> str:
        """What else is right, for a person who marks a printed paper."""
        return ""

    def model_picture(self) -> Scene | None:
        """The instance, with the model answer on it where that can be drawn."""
        return self.picture()

    def model_proof(self) -> Proof | None:
        """The model answer as steps with pictures, if it is a proof."""
        return None

    # Marking an answer

    def read(self, value: Any) -> Any:
        """A stored answer in the form that the other methods take, or else a ``ValueError``."""
        return value

    def summary(self, answer: Any) -> str:
        """An answer in a few words, which must not say whether it is right."""
        return str(answer)

    def judge(self, answer: Any) -> Mark:
        """Nothing in the answer is believed. A ``ValueError`` refuses it."""
        raise NotImplementedError

    # What every kind gets

    def written(self, work: Work) -> str:
        """The student's own text or code, to be quoted in feedback."""
        text = work.answer_to(self.id).value if self.by_lecturer else None
        return work.code.get(self.id, "") if self.in_code else str(text or "").rstrip()

    def answer_digest(self, work: Work) -> str:
        """It changes with the answer, but not with the spacing of a proof. Empty for no answer."""
        answer: Any
        if self.by_lecturer:
            answer = self.written(work).split() or None
        else:
            answer = work.code.get(self.id) if self.in_code else work.answer_to(self.id).value
        return "" if answer is None else digest(answer)

    def mark(self, work: Work) -> Mark:
        given = work.answer_to(self.id)
        if given.value is None or (self.by_lecturer and not self.written(work)):
            return Mark(0, "No answer was recorded.")
        if self.by_lecturer:
            return Mark(None, "The lecturer has yet to mark this.")
        try:
            if given.instance != self.fingerprint:
                raise ValueError("it was given for another graph or game than the one that was set")
            return self.judge(self.read(given.value))
        except Undecided as error:
            return Mark(None, f"The lecturer has yet to mark this, as {error}.")
        except (ValueError, RecursionError) as error:
            return Mark(0, f"This answer earns nothing: {str(error)[:300]}.", refused=True)

    def points_for(self, share: float) -> float:
        """Only a part is rounded, and never up past the whole: nbgrader would refuse that."""
        return float(self.points if share == 1 else min(round(share * self.points, 2), self.points))

    def check(self) -> None:
        """Raise a ``ValueError`` if the instance or its model answer is damaged."""
        self.asked()
        self.model_answer()

    def table(self, keys: tuple[str, ...]) -> Table:
        return {key: getattr(self, key) for key in keys}

    @cached_property
    def model(self) -> Any:
        """The model answer, as ``read`` gives it."""
        if self.instance.answer in (None, []):
            raise ValueError("the model answer is missing")
        return self.read(self.instance.answer)

    @cached_property
    def fingerprint(self) -> str:
        """Ties an answer to its instance. Wording, points and the drawing have no part in it."""
        saved = self.instance.game or {}
        game = {key: saved.get(key) for key in ("game", "vertices", "edges", "options")}
        return digest(self.kind, game, self.instance.conditions)

    @cached_property
    def found(self) -> dict[str, Any]:
        """The model answers that ``draw`` has met, so that a small supply is quick to draw on."""
        return {}

    @property
    def title(self) -> str:
        return f"Question {self.number} ({self.points:g} point{'' if self.points == 1 else 's'})"
