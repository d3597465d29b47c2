"""Lemmas for the colouring games. Bob's speak only of the part of the graph where he attacks."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from ..core import SKIP, Move, Position
from ..core.bit_sets import members
from ..core.recursion import Call
from .builder import Builder
from .lemmas import Lemma, Use, clock


class ColouringBuilder(Builder):
    """What Alice's lemmas and Bob's share."""

    @cached_property
    def near(self) -> list[int]:
        game: Any = self.game
        return [sum(1 << game.number(each) for each in game.neighbours(c)) for c in self.cells]

    @cached_property
    def colours(self) -> int:
        return self.game.colours or 0

    def around(self, cells: int) -> int:
        found = 0
        for cell in members(cells):
            found |= self.near[cell]
        return found

    def seen(self, position: Position, cell: int) -> list[int]:
        """The cell's neighbours in each colour that it sees."""
        near = self.near[cell]
        return [group & near for group in position.marks.bits.values() if group & near]

    def filing(self, free: int, groups: Iterable[int]) -> tuple[int, Hashable]:
        groups = list(groups)
        bans = sorted(filter(None, (self.around(group) & free for group in groups)))
        return sum(groups) << self.size | free, tuple(bans)

    def covering(self, position: Position, keys: Iterable[int]) -> Use | None:
        entries, groups = self.filed(position).entries, position.marks.bits.values()
        for key in keys:
            free, marked = key & self.playable, key >> self.size
            _, detail = self.filing(free, (group & marked for group in groups))
            if found := entries.get(key, {}).get(detail):
                return Use(*found, free, marked)
        return None

    def key(self, position: Position) -> int:
        free = self.free(position)
        return (self.playable ^ free) << self.size | free

    def moves(self, position: Position, cells: int) -> Iterator[Move]:
        """The moves on some cells, with only one of the colours that are not yet used."""
        bits = position.marks.bits
        unused = next(colour for colour in range(1, len(bits) + 2) if colour not in bits)
        for cell in members(cells & self.free(position)):
            for colour in [*bits, unused] if unused <= self.colours else bits:
                if not bits.get(colour, 0) & self.near[cell]:
                    yield position.move_to(self.cells[cell], colour)

    def skipping(self, position: Position) -> list[Position]:
        return [position._after_legal(SKIP)] if position.allows(SKIP) else []

    def lemma(
        self, position: Position, zone: int, uses: Sequence[Use], child: Position | None = None
    ) -> Lemma:
        """A lemma about the cells of ``zone``, in which the prover's move leads to ``child``."""
        groups = {c: group & zone for c, group in position.marks.bits.items() if group & zone}
        plan: dict[str, Any] = {}
        if child is not None:
            plan["move"] = "skip"
            for cell in members(self.free(position) ^ self.free(child)):
                colour = child.marks[self.cells[cell]]
                plan["move"] = [cell, [*groups, colour].index(colour) + 1]
        distinct = list(dict.fromkeys(use for use in uses if use.lemma))
        return Lemma(
            clock(position), self.free(position) & zone, (*groups.values(),), distinct, plan
        )

    def whole_lemma(self, position: Position) -> Call[Lemma]:
        """The rival is to move, and every move is answered."""
        children = yield self.ranked(position, self.moves(position, self.playable))
        uses = []
        for child in children + self.skipping(position):
            uses.append((yield self.prove(child)))
        return self.lemma(position, self.playable, uses)

    def written_marks(self, lemma: Lemma) -> dict[str, Any]:
        return {"coloured": [list(members(group)) for group in lemma.groups]}


class AliceBuilder(ColouringBuilder):
    def shortage(self, position: Position) -> int:
        """How many more colours the free cells need, in all, to outnumber their free neighbours."""
        free, lack = self.free(position), 0
        for cell in members(free):
            threats = len(self.seen(position, cell)) + (self.near[cell] & free).bit_count()
            lack += max(0, threats + 1 - self.colours)
        return lack

    def won(self, position: Position) -> Use | None:
        """Whether she can colour the unsafe cells one by one, before Bob blocks any."""
        free = self.free(position)
        spare = {cell: self.colours - len(self.seen(position, cell)) for cell in members(free)}
        unsafe = sum(1 << c for c in spare if spare[c] <= (self.near[c] & free).bit_count())
        for group in position.marks.bits.values():
            # A cell that can take this colour is safe unless a neighbour can too.
            takers = free & ~self.around(group)
            unsafe &= ~takers | self.around(takers)
        while unsafe:
            before = unsafe
            for cell in members(before):
                his_moves = unsafe.bit_count() - (position.turn == self.prover)
                if spare[cell] > his_moves + (self.near[cell] & unsafe).bit_count():
                    unsafe ^= 1 << cell  # it can be her last
            if unsafe == before:
                return None
        return Use(None, 0, 0, 0)

    def known(self, position: Position) -> Use | None:
        return self.covering(position, [self.key(position)])

    def lemma_for(self, position: Position) -> Call[Lemma]:
        if position.turn != self.prover:
            return (yield self.whole_lemma(position))
        children = yield self.ranked(position, self.moves(position, self.playable))
        child, use = yield self.best_of(
            sorted(children, key=self.shortage) + self.skipping(position)
        )
        return self.lemma(position, self.playable, [use], child)


class BobBuilder(ColouringBuilder):
    def witnesses(self, position: Position, cell: int, zone: int) -> int:
        """Neighbours that show the cell every colour which those in the zone do not."""
        return sum(group & -group for group in self.seen(position, cell) if not group & zone)

    def won(self, position: Position) -> Use | None:
        for cell in members(self.free(position)):
            if len(self.seen(position, cell)) == self.colours:
                return Use(None, 0, 1 << cell, self.witnesses(position, cell, 0))
        return None

    def known(self, position: Position) -> Use | None:
        keys = self.filed(position).within(self.key(position))
        return self.covering(position, sorted(keys, key=int.bit_count))

    def lemma_for(self, position: Position) -> Call[Lemma]:
        if position.turn == self.prover:
            return (yield self._attack(position, self.skipping(position)))
        # If he wins even after Alice plays far away, only her moves nearby need other answers.
        passed = Position(self.game, position.marks, self.prover, 1, position.skips)
        if (threat := self.known(passed)) is None:
            before = len(self.lemmas)
            if not (yield self.reaches_goal(passed)) or not (lemma := (yield self._attack(passed))):
                return (yield self.whole_lemma(position))
            threat = yield self.keep(lemma, before)
        uses = [threat]
        for child in self.skipping(position):
            uses.append((yield self.prove(child)))
        zone = answered = 0
        for use in uses:
            zone |= use.free | use.marked
        while waiting := zone & self.free(position) & ~answered:
            answered |= waiting
            for child in (yield self.ranked(position, self.moves(position, waiting))):
                uses.append(use := (yield self.prove(child)))
                zone |= use.free | use.marked
        # The lemma must show why Alice has no other moves there.
        for cell in members(answered):
            zone |= self.witnesses(position, cell, zone)
        return self.lemma(position, zone, uses)

    def _attack(self, position: Position, skips: Sequence[Position] = ()) -> Call[Lemma | None]:
        children = yield self.ranked(position, self.moves(position, self.playable))
        if (found := (yield self.best_of([*children, *skips]))) is None:
            return None
        child, use = found
        cell = self.free(position) ^ self.free(child)
        return self.lemma(position, use.free | use.marked | cell | self.around(cell), [use], child)
