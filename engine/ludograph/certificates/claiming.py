"""Lemmas for the games in which a move claims a cell, and one more cell never hurts."""

from collections.abc import Hashable, Sequence
from functools import cached_property, reduce
from itertools import combinations
from operator import and_, or_
from typing import Any

from ..core import Position
from ..core.bit_sets import members
from ..core.position import Marks
from ..core.recursion import Call
from .builder import Builder
from .lemmas import Lemma, Use, clock

_PAIRING_STEPS = 300


class ClaimingBuilder(Builder):
    """A lemma speaks only of the cells that its winning lines need."""

    @cached_property
    def _enough(self) -> dict[int, bool]:
        return {}

    def own(self, position: Position) -> int:
        return position.marks.bits.get(self.prover, 0)

    def suffices(self, own: int) -> bool:
        """Whether these cells reach the goal when the rival has all the others."""
        if own not in self._enough:
            game, owners = self.game, (self.game.opponent(self.prover), self.prover)
            marks = {self.cells[c]: owners[own >> c & 1] for c in members(self.playable)}
            score = Position(game, Marks(game, marks), self.prover, 1, 0).score
            self._enough[own] = score is not None and self.sign * (score - self.goal) >= 0
        return self._enough[own]

    def won(self, position: Position) -> Use | None:
        if not self.suffices(own := self.own(position)):
            return None
        for cell in members(own):
            if self.suffices(own ^ 1 << cell):
                own ^= 1 << cell
        return Use(None, 0, 0, own)

    def filing(self, free: int, groups: Sequence[int]) -> tuple[int, Hashable]:
        return groups[0] << self.size | groups[0] | free, None

    def known(self, position: Position) -> Use | None:
        index = self.filed(position)
        offered, _ = self.filing(self.free(position), [self.own(position)])
        if (key := min(index.within(offered), key=int.bit_count, default=None)) is None:
            return None
        own = key >> self.size
        return Use(*index.entries[key][None], key & self.playable & ~own, own)

    def written_marks(self, lemma: Lemma) -> dict[str, Any]:
        return {"own": list(members(lemma.groups[0]))}

    def lemma_for(self, position: Position) -> Call[Lemma]:
        moves = (position.move_to(self.cells[cell]) for cell in members(self.free(position)))
        children = yield self.ranked(position, moves)
        if position.turn == self.prover:
            child, use = yield self.best_of(children)
            cell = self.own(child) ^ self.own(position)
            move = {"move": cell.bit_length() - 1}
            return Lemma(clock(position), use.free | cell, (use.marked & ~cell,), [use], move)
        # A move outside the cells of some reply is answered by that reply too.
        uses, unanswered = [], self.playable
        for child in children:
            if unanswered & self.free(position) & ~self.free(child):
                uses.append(use := (yield self.prove(child)))
                unanswered &= use.free | use.marked
        return self._answering(position, uses)

    def _answering(self, position: Position, uses: list[Use]) -> Lemma:
        def common(uses: Sequence[Use]) -> int:
            return reduce(and_, (use.free | use.marked for use in uses), self.playable)

        for use in sorted(uses, key=lambda use: -(use.free | use.marked).bit_count()):
            others = [other for other in uses if other is not use]
            if others and not common(others) & self.free(position):
                uses = others
        own = reduce(or_, (use.marked for use in uses), common(uses))
        free = reduce(or_, (use.free for use in uses)) & ~own
        return Lemma(clock(position), free, (own,), uses)


class BreakerBuilder(ClaimingBuilder):
    """Against a maker who claims one cell a turn, a pairing ends the proof."""

    @cached_property
    def _sets(self) -> list[int]:
        return sorted(set(self.game.bit_sets.values()))  # type: ignore[attr-defined]

    def suffices(self, own: int) -> bool:
        return all(cells & own for cells in self._sets)

    def lemma_for(self, position: Position) -> Call[Lemma]:
        if (lemma := (yield self._paired(position))) is not None:
            return lemma
        return (yield super().lemma_for(position))

    def best_of(self, children: Sequence[Position]) -> Call[tuple[Position, Use] | None]:
        if not any(self.won(child) or self.known(child) for child in children):
            for child in children:
                if lemma := (yield self._paired(child)):
                    return child, (yield self.keep(lemma, len(self.lemmas)))
        return (yield super().best_of(children))

    def _paired(self, position: Position) -> Call[Lemma | None]:
        own, free = self.own(position), self.free(position)
        open_sets = list({cells & free for cells in self._sets if not cells & own})
        pairs = yield self._pairs(open_sets, [_PAIRING_STEPS])
        if pairs is None:
            return None
        unpaired = [cells for cells in self._sets if not any(cells & p == p for p in pairs)]
        for cell in members(own):
            if all(cells & own & ~(1 << cell) for cells in unpaired):
                own ^= 1 << cell
        written = {"pairs": [list(members(pair)) for pair in pairs]}
        return Lemma(clock(position), sum(pairs), (own,), plan=written)

    def _pairs(self, open_sets: list[int], steps: list[int]) -> Call[list[int] | None]:
        """Disjoint pairs, one inside each set. It gives up when ``steps[0]`` is spent."""
        if not open_sets:
            return []
        smallest = min(open_sets, key=int.bit_count)
        for u, v in combinations(members(smallest), 2):
            steps[0] -= 1 + len(open_sets) // 64
            if steps[0] < 0:
                break
            pair = 1 << u | 1 << v
            rest = [cells & ~pair for cells in open_sets if cells & pair != pair]
            if any(cells.bit_count() < 2 for cells in rest):
                continue
            if (found := (yield self._pairs(rest, steps))) is not None:
                return [pair, *found]
        return None
