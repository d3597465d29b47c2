"""A Builder who forces more and more colours while his graph stays a forest.

His *pool* is a set of uncoloured vertices in different trees. Each has a *label*: j of the colours
that it sees. A stage leaves a smaller pool whose labels have j + 1. Lesson 15 proves that he wins
if n > 28^k.
"""

import random
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace

from ...core import Advice, Edge, Look, Position, Scene, Vertex
from .builders import Builder, History, Plan, join
from .sheet import Labels, Sheet


class ForestBuilder(Builder):
    """Pair the pool, wait for new colours, and show one to each pair.

    The *pool* is some uncoloured vertices, each with a *label*: some colours that it sees. To
    *show* one a colour is to join it to a vertex of that colour. He never closes a cycle, and beats
    k colours on more than 28^k vertices. Lesson 15 proves it.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(100, 2, pb.PotentialPainter(), pb.ForestBuilder())
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    0
    """

    name = "Forest Builder"

    def plan(self, sheet: Sheet, dice: random.Random) -> Plan:
        steps = _stages(sheet)
        while advice := _winning_edge(sheet) or next(steps, None):
            yield advice

    def illustrate(self, scene: Scene, position: Position, memory: History) -> Scene:
        sheet, plan = self._replayed(position, memory)
        if position.turn == "Builder" and not position.over:
            next(plan, None)  # a new stage may begin with this move
        return labelled(scene, sheet.labels, sheet.seen) if sheet.labels else scene


def labelled(scene: Scene, labels: Labels, seen: Labels) -> Scene:
    """Writes its label beside each uncoloured vertex of the pool, and marks those raised."""
    looks = {}
    for vertex in labels.keys() & seen.keys():
        label, raised = _written(labels[vertex]), seen[vertex] != labels[vertex]
        words = f"in the pool with the label {label}" + ", raised" * raised
        looks[vertex] = Look(symbol="↑" * raised, note=label, words=words)
    key = "The pool's labels are in braces, and ↑ marks a raised vertex."
    return replace(scene, vertices={**scene.vertices, **looks}, caption=scene.caption or key)


def _written(label: Iterable[int]) -> str:
    return "{" + ",".join(map(str, sorted(label))) + "}"


def _winning_edge(sheet: Sheet) -> Advice | None:
    vertex = sheet.heaviest()
    if len(sheet.seen[vertex]) == sheet.colours - 1:
        for source in sheet.painted.get(sheet.least_colour(vertex), ()):
            if sheet.components[source] != sheet.components[vertex]:
                return join(vertex, source, f"This shows {vertex} the only colour that it lacks.")
    return None


def _stages(sheet: Sheet) -> Plan:
    sheet.labels = dict.fromkeys({sheet.components[v]: v for v in sheet.seen}.values(), frozenset())
    while len(labels := sheet.labels) > 1:
        raised = yield from _Stage(sheet).play()
        longer = {v: [labels[v] | {c} for c in sorted(sheet.seen[v] - labels[v])] for v in raised}
        # Any new colour would do for the proof. A common label leaves fewer vertices unpaired.
        votes = Counter(label for options in longer.values() for label in options)
        sheet.labels = {v: max(options, key=votes.__getitem__) for v, options in longer.items()}
    # A forest has one tree more than uncoloured vertices, so there is always another to join.
    # The small trees go first, as a large one may hold a colour that a winning edge will need.
    sizes = Counter(sheet.components[v] for v in sheet.vertices)
    for other in sorted(sheet.vertices, key=lambda v: sizes[sheet.components[v]]) * 2:
        if sheet.components[other] != sheet.components[vertex := sheet.heaviest()]:
            yield join(vertex, other, "The pool has run out, so Builder joins any two trees.")


class _Stage:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.pool = sheet, sheet.labels
        self.title = f"Stage {len(next(iter(self.pool.values()))) + 1}"
        self.pairs: list[Edge] = []

    def play(self) -> Generator[Advice, None, list[Vertex]]:
        """Play the stage. Return uncoloured vertices, in different trees, that see a new colour."""
        yield from self._pair()
        if 4 * len(self._raised()) < len(self._intact()):
            yield from self._wait()
            yield from self._show()
        return self._raised()

    def _pair(self) -> Plan:
        seen = self.sheet.seen
        single: dict[frozenset[int], Vertex] = {}
        for v in (v for v in self.pool if v in seen):
            if (u := single.pop(self.pool[v], None)) not in seen:
                single[self.pool[v]] = v
                continue
            self.pairs.append((u, v))
            reason = f"if Painter colours one of {u} and {v}, the other sees a new colour."
            yield join(u, v, f"{self.title}, pair: {reason}")

    def _wait(self) -> Plan:
        sheet, tree = self.sheet, self.sheet.components
        intact = self._intact()
        partner = {u: v for pair in intact for u, v in (pair, pair[::-1])}
        donors = self._donors()
        reserved = {tree[v] for v in (*partner, *donors)}
        others = list({tree[v]: v for v in sheet.vertices if tree[v] not in reserved}.values())
        shortage = len(intact) - len(donors)
        while shortage > 0 and others:
            while intact[-1][0] not in partner:
                intact.pop()
            reason = "there are too few donors, so Builder spends a move on an idle tree."
            yield join(intact[-1][0], others.pop(), f"{self.title}, wait: {reason}")
            if (painted := next(reversed(sheet.colour))) in partner:
                del partner[partner.pop(painted)]
                shortage -= 2

    def _show(self) -> Plan:
        sheet = self.sheet
        donors: Iterator[Vertex] = iter(self._donors())
        for u, v in self._intact():
            if u in sheet.seen and v in sheet.seen and (donor := next(donors, None)) is not None:
                reason = f"one of {u} and {v} sees a new colour until Painter has coloured both."
                # The donor and its neighbours hold one colour more than any label has.
                coloured = (w for w in (donor, *sheet.around[donor]) if w in sheet.colour)
                source = next(w for w in coloured if sheet.colour[w] not in self.pool[u])
                yield join(u, source, f"{self.title}, show: {reason}", u, v)

    def _intact(self) -> list[Edge]:
        return [(u, v) for u, v in self.pairs if u in self.sheet.seen and v in self.sheet.seen]

    def _donors(self) -> list[Vertex]:
        """A coloured vertex of the pool from each tree with one; those with no survivor first."""
        tree = self.sheet.components
        alive = {tree[v] for v in self.pool if v in self.sheet.seen}
        paired = {tree[u] for u, _ in self._intact()}
        painted = (v for v in self.pool if v in self.sheet.colour)
        donors = {tree[v]: v for v in painted if tree[v] not in paired}
        return sorted(donors.values(), key=lambda v: tree[v] in alive)

    def _raised(self) -> list[Vertex]:
        seen, tree = self.sheet.seen, self.sheet.components
        raised = (v for v in self.pool if v in seen and seen[v] != self.pool[v])
        return list({tree[v]: v for v in raised}.values())
