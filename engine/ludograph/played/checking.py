"""Holds a step to the engine, so that its words and its picture cannot drift apart."""

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from ..core import Move, RandomMoves, Strategy
from ..core.move_index import DistinctMoves
from ..core.strategy import decision
from ..core.symmetry import Shapes
from ..records.record import memory_after
from .captions import caption
from .notation import move_in
from .stage import Stage
from .steps import Case, Step
from .tasks import Task

_MOST_ANSWERS_TRIED = 400


def faults_in(step: Step) -> Iterator[str]:
    stage = step.stage
    yield from (f"it is false that {fact.words}" for fact in step.facts if not fact.holds(stage))
    for hint in step.hints:
        caption(hint, stage)  # refuses a name that the drawing lacks
    if step.task:
        yield from _task_faults(step.task, stage)
    if step.split:
        yield from _gaps(step)
    if stage.strategy and step.redrawn and not _can_play_on(stage, stage.strategy):
        yield f"{stage.strategy.name} cannot play on from here"


def _task_faults(task: Task, stage: Stage) -> Iterator[str]:
    model = task.judge(stage, task.model(stage))
    caption(model.words, model.stage)
    if not model.right:
        yield f"the proof's own answer is wrong. {model.words}"
    tried = (task.judge(stage, a) for a in islice(task.candidates(stage), _MOST_ANSWERS_TRIED))
    if not (wrong := list(islice((each for each in tried if not each.right), 3))):
        yield "no answer is wrong"
    for each in wrong:
        caption(each.words, each.stage)


def _gaps(step: Step) -> Iterator[str]:
    if len(step.cases) < 2:
        yield "it has fewer than two cases"
    if step.split == "logic":
        return
    stage, tests = step.stage, [_covering(case, step.stage) for case in step.cases]
    things = list(step.split(stage) if callable(step.split) else DistinctMoves(stage.position))
    for case, covers in zip(step.cases, tests, strict=True):
        if not any(map(covers, things)):
            yield f"the case {case.label!r} covers nothing"
    left = [thing for thing in things if not any(covers(thing) for covers in tests)]
    if left and step.split == "moves":
        shapes = Shapes()
        shape = {move: shapes.number(stage.position.after(move)) for move in things}
        covered = {shape[move] for move in things if move not in left}
        left = [move for move in left if shape[move] not in covered]
    if left:
        yield f"no case covers {left[0]}"


def _covering(case: Case, stage: Stage) -> Callable[[Any], object]:
    if callable(case.covers):
        return case.covers
    moves = {move_in(stage.position, word) for word in (case.covers or "").split()}
    return lambda move: move in moves or Move(move.vertex, move.edge) in moves


def _can_play_on(stage: Stage, strategy: Strategy) -> bool:
    """Whether the strategy always has a legal move, in one game against random play."""
    position, dice = stage.position, random.Random(0)
    memory = memory_after(stage.record, strategy)
    while not position.over:
        player = strategy if position.turn == stage.side else RandomMoves()
        advice = decision(player, position, memory, dice)
        if advice is None or not position.allows(advice.move):
            return False
        memory = strategy.remember(memory, position, advice.move)
        position = position.after(advice.move)
    return True
