"""Whether a class's instances really differ, or only in their names and drawings."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from ...core import registry
from .formats import digest
from .kinds import Instance
from .manifest import Manifest

_FAIR_SAMPLE = 8
_ENOUGH = 0.75
"""The share of a class that the number of different instances should reach."""


def shape(instance: Instance) -> Hashable:
    """Equal for instances that are the same but for the names of vertices and colours.

    This is colour refinement, which takes a few different graphs, such as regular ones, for one.
    """
    if (game := instance.game) is None:
        return digest(instance.conditions)
    options = dict(game["options"])
    links: dict[Hashable, list[Hashable]] = defaultdict(list)
    labels: dict[Hashable, Hashable] = dict.fromkeys(game["vertices"], "vertex")

    def attach(node: Hashable, label: str, *others: Hashable) -> Hashable:
        labels[node] = label
        for other in others:
            links[node].append(other)
            links[other].append(node)
        return node

    for edge in game["edges"]:
        attach(frozenset(edge), "edge", *edge)
    for key in registry.game_named(game["game"]).vertex_options():
        attach((key,), key, *(options.pop(key, None) or ()))
    for mark in options.pop("preset", ()):
        cell = mark["vertex"] if "vertex" in mark else frozenset(mark["edge"])
        if cell not in labels:
            attach(cell, "edge", *cell)
        attach((mark.get("owner"), mark.get("colour")), mark.get("owner", "colour"), cell)
    kinds = 0
    while kinds < len(set(labels.values())):
        kinds = len(set(labels.values()))
        codes = {node: hash(label) for node, label in labels.items()}
        labels = {node: (codes[node], *sorted(codes[n] for n in links[node])) for node in labels}
    return digest(options), hash(frozenset(Counter(labels.values()).items()))


def notes_on(manifest: Manifest) -> Iterator[str]:
    """A sentence for each question on which copying, or guessing, would pay."""
    size = len(manifest.students)
    for k, question in enumerate(manifest.questions):
        instances = [student.tasks[k].instance for student in manifest.students]
        if question.more_variety and len(counts := Counter(map(shape, instances))) < _ENOUGH * size:
            noun = "instance" if len(counts) == 1 else "different instances"
            yield (
                f"{question.id} has only {len(counts)} {noun} for {size} students, and "
                f"{max(counts.values())} share one. "
                f"Allow {question.more_variety} to make copying harder."
            )
        if question.guessable and size >= _FAIR_SAMPLE:
            answer, count = Counter(each.answer for each in instances).most_common(1)[0]
            if count >= 0.9 * size:
                yield f"the answer to {question.id} is {answer} for {count} of {size} students."
