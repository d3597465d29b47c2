"""Whether a class's instances really differ, or only in their names and drawings."""

from collections import Counter
from collections.abc import Hashable, Iterator

import networkx as nx

from ...core.symmetry import as_graph
from .formats import digest
from .kinds import GameTask, Task
from .manifest import Manifest

_FAIR_SAMPLE = 8
_ENOUGH = 0.75
"""The share of a class that the number of different instances should reach."""


def shape(task: Task) -> Hashable:
    """Equal for instances that are the same but for the names of vertices and colours.

    This is colour refinement, which takes a few different graphs, such as regular ones, for one.
    """
    if not (isinstance(task, GameTask) and (saved := task.instance.game)):
        return digest(task.instance.conditions)
    game = task.game
    refined = nx.weisfeiler_lehman_graph_hash(
        as_graph(game.start), node_attr="kind", iterations=len(game.vertices) + 1
    )
    in_the_graph = {"preset", *game.vertex_options(), *game.set_options()}
    return digest({k: v for k, v in saved["options"].items() if k not in in_the_graph}), refined


def notes_on(manifest: Manifest) -> Iterator[str]:
    """A sentence for each question on which copying, or guessing, would pay."""
    size = len(manifest.students)
    for k, question in enumerate(manifest.questions):
        tasks = [student.tasks[k] for student in manifest.students]
        if question.more_variety and len(counts := Counter(map(shape, tasks))) < _ENOUGH * size:
            noun = "instance" if len(counts) == 1 else "different instances"
            yield (
                f"{question.id} has only {len(counts)} {noun} for {size} students, and "
                f"{max(counts.values())} share one. "
                f"Allow {question.more_variety} to make copying harder."
            )
        if question.guessable and size >= _FAIR_SAMPLE:
            answer, count = Counter(task.model for task in tasks).most_common(1)[0]
            if count >= 0.9 * size:
                yield f"the answer to {question.id} is {answer} for {count} of {size} students."
