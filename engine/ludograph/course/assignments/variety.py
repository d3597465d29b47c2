"""Whether a class's instances really differ, or only in their names and drawings."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

import networkx as nx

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
    game, options, links = task.game, dict(saved["options"]), nx.Graph()

    def link(node: Hashable, label: str, others: Iterable[Hashable]) -> None:
        links.add_node(node, label=label)
        links.add_edges_from((node, other) for other in others)

    # Each edge, option and mark becomes a node, joined to what it concerns.
    links.add_nodes_from(game.vertices, label="vertex")
    for pair in (*game.edges, *filter(game.is_pair, game.preset)):
        link(pair, "edge", pair)
    for key in game.vertex_options():
        link((key,), key, options.pop(key) or ())
    for cell, mark in game.preset.items():
        link((f"marked {mark}",), mark if isinstance(mark, str) else "colour", [cell])
    refined = nx.weisfeiler_lehman_graph_hash(links, None, "label", len(game.vertices) + 1)
    return digest({**options, "preset": None}), refined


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
