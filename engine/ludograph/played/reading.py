"""One learner's way through a proof: where they are, what is closed, and what they answered."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..core import Cell
from .notation import written
from .proof import Proof
from .steps import Case, Step
from .tasks import Answer, Judgement


@dataclass
class Attempt:
    answer: Answer = Answer()
    hints: int = 0
    """How many have been shown."""
    told: bool = False
    """Whether the learner asked for the answer."""
    solved: bool = False
    judgement: Judgement | None = None


class Reading:
    def __init__(self, proof: Proof) -> None:
        if not proof.steps:
            raise ValueError("the proof has no steps yet: add some with step()")
        self.proof = proof
        self.restart()

    def restart(self) -> None:
        self._seen: set[Step] = set()
        self._attempts = {step: Attempt() for step in self.proof.steps}
        self.go_to(self.proof.steps[0])

    def go_to(self, step: Step) -> None:
        self.step = step
        self._seen.add(step)

    @property
    def attempt(self) -> Attempt:
        return self._attempts[self.step]

    def passed(self, step: Step) -> bool:
        return step in self._seen and (step.task is None or self._attempts[step].solved)

    def closed(self, case: Case) -> bool:
        return all(map(self.passed, case.all_steps()))

    @property
    def done(self) -> bool:
        return all(map(self.passed, self.proof.steps))

    @property
    def following(self) -> Step | None:
        """Where Next leads. Until the proof is done, it passes over the cases that are closed."""
        steps, here = self.proof.steps, self.step
        later = steps[steps.index(here) + 1 :]
        if self.done:
            return later[0] if later else None
        for split, case in (here, None), *((c.split, c) for c in reversed(here.enclosing)):
            if later and case in later[0].enclosing:
                break
            after = split.cases.index(case) + 1 if case else 0
            for other in split.cases[after:] + split.cases[:after]:
                if other is not case and not self.closed(other):
                    return other.steps[0]
            later = [step for step in later if all(c.split is not split for c in step.enclosing)]
        return next(iter(later or (s for s in steps if not self.passed(s) and s is not here)), None)

    @property
    def previous(self) -> Step | None:
        step, number = self.step, self.proof.steps.index(self.step)
        if step.case and step is step.case.steps[0]:
            return step.case.split
        return self.proof.steps[number - 1] if number else None

    def click(self, cell: Cell, colour: int | None) -> None:
        """Pick a cell, or let go of one. After a whole answer, another cell starts a new one."""
        picked = self.attempt.answer.cells
        if cell in picked and (len(picked) > 1 or not self.attempt.judgement):
            cells = tuple(each for each in picked if each != cell)
        else:
            whole = self.attempt.judgement and self.attempt.answer.button is None
            cells = (cell,) if whole else (*picked, cell)
        self.answer(Answer(cells, colour))

    def press(self, button: int) -> None:
        if self.step.task and 0 <= button < len(self.step.task.buttons(self.step.stage)):
            self.answer(Answer(self.attempt.answer.cells, button=button))

    def tell(self) -> None:
        if self.step.task:
            self.answer(self.step.task.model(self.step.stage))
            self.attempt.told = True

    def hint(self) -> None:
        self.attempt.hints = min(self.attempt.hints + 1, len(self.step.hints))

    def answer(self, answer: Answer) -> None:
        self.attempt.answer, self.attempt.judgement, self.attempt.told = answer, None, False
        if (judgement := self.judgement) and judgement.right:
            self.attempt.solved = True

    @property
    def judgement(self) -> Judgement | None:
        """Of the answer at this step, once it is whole."""
        task, stage, attempt = self.step.task, self.step.stage, self.attempt
        if task and not attempt.judgement and task.complete(stage, attempt.answer):
            answer, attempt.answer = attempt.answer, Answer()  # dropped if it cannot be judged
            attempt.judgement, attempt.answer = task.judge(stage, answer), answer
        return attempt.judgement

    def state(self) -> dict[str, Any]:
        """As JSON, by the names of steps and of vertices."""

        def saved(step: Step, attempt: Attempt) -> list[Any]:
            cells, colour, button = attempt.answer
            ends = [[c] if c in step.stage.graph else c for c in cells]
            names = [list(map(written, each)) for each in ends]
            return [names, colour, button, attempt.hints, attempt.told, attempt.solved]

        tried = {s.name: saved(s, a) for s, a in self._attempts.items() if a != Attempt()}
        seen = [step.name for step in self.proof.steps if step in self._seen]
        return {"at": self.step.name, "seen": seen, "attempts": tried}

    def restore(self, state: Any) -> None:
        """A step whose words have changed since counts as unread."""
        steps = {step.name: step for step in self.proof.steps}
        self._seen |= {steps[name] for name in state["seen"] if name in steps}
        self.go_to(steps.get(state["at"], self.step))
        for name in steps.keys() & state["attempts"].keys():
            picked, colour, button, hints, told, solved = state["attempts"][name]
            names, answer = steps[name].stage.names, Answer()
            with suppress(ValueError):  # its picture has changed, but what was solved stays solved
                ends = [tuple(map(names.vertex, each)) for each in picked]
                cells = names.cells(each if len(each) == 2 else each[0] for each in ends)
                answer = Answer(cells, colour, button)
            self._attempts[steps[name]] = Attempt(answer, int(hints), bool(told), bool(solved))
