"""Turns the solver's answers into one player's lemmas. Subclasses know a family of games."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from ..core import Game, Move, Position
from ..core.bit_sets import members
from ..core.recursion import Call
from ..solver.provers import Theory, prover_for
from .lemmas import Lemma, SubsetIndex, Use, clock

_IMAGES_FOR_EACH_LEMMA = 24
"""A lemma is filed under so many symmetries for each lemma that its proof added."""


class Builder:
    """``prove`` takes only positions from which the prover does reach the goal."""

    def __init__(
        self, game: Game, prover: str, goal: int, symmetries: Sequence[Sequence[int]]
    ) -> None:
        self.game, self.prover, self.goal = game, prover, goal
        self.sign = self.game.sign(prover)
        self.symmetries = symmetries
        """Where each cell goes."""
        self.cells = self.game.edges if self.game.plays_on == "edges" else self.game.vertices
        self.size = len(self.cells)
        self.playable = sum(1 << self.game.number(cell) for cell in self.game.cells())
        self.lemmas: list[Lemma] = []
        self._filed: dict[Hashable, SubsetIndex] = defaultdict(lambda: SubsetIndex(2 * self.size))

    # What a family of games defines

    def won(self, position: Position) -> Use | None:
        """The cells that show the goal to be plainly reached, if it is."""
        raise NotImplementedError

    def known(self, position: Position) -> Use | None:
        """An earlier lemma that covers the position."""
        raise NotImplementedError

    def lemma_for(self, position: Position) -> Call[Lemma]:
        raise NotImplementedError

    def filing(self, free: int, groups: Sequence[int]) -> tuple[int, Hashable]:
        """A lemma's key and detail in the index."""
        raise NotImplementedError

    def written_marks(self, lemma: Lemma) -> dict[str, Any]:
        raise NotImplementedError

    # What they share

    def free(self, position: Position) -> int:
        return self.playable & ~sum(position.marks.bits.values())

    def filed(self, position: Position) -> SubsetIndex:
        return self._filed[clock(position)]

    def reaches_goal(self, position: Position) -> Call[bool]:
        score, goal = position.score, self.sign * self.goal
        bounds = prover_for(self.game).bounds(position) if score is None else [(score, score)]
        for low, high in bounds:
            worst, best = sorted((self.sign * low, self.sign * high))
            if worst >= goal or best < goal:
                break
            yield None
        return worst >= goal

    def prove(self, position: Position) -> Call[Use]:
        if use := self.won(position) or self.known(position):
            return use
        before = len(self.lemmas)
        lemma = yield self.lemma_for(position)
        return (yield self.keep(lemma, before))

    def keep(self, lemma: Lemma, before: int) -> Call[Use]:
        self.lemmas.append(lemma)
        index, count = self._filed[lemma.clock], len(self.lemmas) - before
        parts = [list(members(cells)) for cells in (lemma.free, *lemma.groups)]
        for number, to in enumerate(self.symmetries[: _IMAGES_FOR_EACH_LEMMA * count]):
            free, *groups = [sum([1 << to[cell] for cell in part]) for part in parts]
            index.add(*self.filing(free, groups), lemma, number)
            if number % 64 == 63:
                yield None
        return lemma.as_it_stands

    def ranked(self, position: Position, moves: Iterable[Move]) -> Call[list[Position]]:
        """The positions after these moves, the most promising for the mover first."""
        if isinstance(prover := prover_for(self.game), Theory):
            rank = {move: place for place, move in enumerate(prover.ranked(position))}
            return [position._after_legal(move) for move in sorted(moves, key=rank.__getitem__)]
        promise: list[tuple[float, int, Position]] = []
        sign = self.game.sign(position.turn)
        for move in moves:
            child = position._after_legal(move)
            promise.append((-sign * self.game.estimate(child), len(promise), child))
            if len(promise) % 16 == 0:
                yield None
        return [child for *_, child in sorted(promise)]

    def best_of(self, children: Sequence[Position]) -> Call[tuple[Position, Use] | None]:
        """A winning move's position and its proof. One that needs no new lemma is preferred."""
        for child in children:
            if use := self.won(child):
                return child, use
        options = []
        for child in children:
            if use := self.known(child):
                options.append((child, use))
            yield None
        if options:
            return min(options, key=lambda each: each[1].free.bit_count())
        for child in children:
            if (yield self.reaches_goal(child)):
                return child, (yield self.prove(child))
        return None

    def written(self, symmetries: dict[int, int]) -> Iterator[dict[str, Any]]:
        """The lemmas that the last one needs. ``symmetries`` numbers those that they use."""
        needed: set[Lemma | None] = {*self.lemmas[-1:]}
        for lemma in reversed(self.lemmas):
            if lemma in needed:
                needed.update(use.lemma for use in lemma.uses)
        numbers: dict[Lemma, int] = {}
        for lemma in filter(needed.__contains__, self.lemmas):
            numbers[lemma] = len(numbers)
            turn, left, skips = lemma.clock
            data = {"turn": turn, "free": list(members(lemma.free)), **self.written_marks(lemma)}
            uses = [
                [numbers[use.lemma], symmetries.setdefault(use.symmetry, len(symmetries))]
                for use in lemma.uses
                if use.lemma
            ]
            optional = {"left": left * (left > 1), "skips": skips, "uses": uses}
            yield data | lemma.plan | {key: value for key, value in optional.items() if value}
