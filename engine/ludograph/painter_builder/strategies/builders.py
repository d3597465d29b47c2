"""Builder's strategies. The copy of the paper that we follow has none, so these are our own.

Each is a *plan*: a generator that reads a changing sheet and yields one edge at a time.
"""

import random
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, combinations

from ...core import Advice, Edge, Move, Position, Strategy, Vertex
from ...core.arguments import whole_number
from .sheet import Sheet

Plan = Iterator[Advice]
History = tuple[Move, ...]


class Builder(Strategy):
    """A Builder who follows a plan. On a board, he replays the game to find his place in it."""

    def plan(self, sheet: Sheet, dice: random.Random) -> Plan:
        raise NotImplementedError

    def begin(self, position: Position) -> History:
        return ()

    def remember(self, memory: History, position: Position, move: Move) -> History:
        return (*memory, move)

    def advise(self, position: Position, memory: History) -> Advice | list[Advice]:
        _, plan = self._replayed(position, memory)
        if position.turn != "Builder":
            raise ValueError(f"{self.name} plays Builder's side, not Painter's")
        if (advice := next(plan, None)) and position.allows(advice.move):
            return advice
        return [Advice(move, "The plan has no move here.") for move in position.moves]

    def _replayed(self, position: Position, memory: History) -> tuple[Sheet, Plan]:
        sheet = Sheet.of(position.game.start)
        plan = self.plan(sheet, random.Random(0))
        for move in memory:
            if move.edge and getattr(next(plan, None), "move", None) != move:
                plan = iter(())  # someone else played for him
            sheet.play(move)
        return sheet, plan


def join(u: Vertex, v: Vertex, reason: str, *focus: Vertex) -> Advice:
    return Advice(Move(edge=(u, v)), reason, focus or [(u, v)])


def _anything(sheet: Sheet) -> Plan:
    return (join(u, v, "The plan has run out of vertices.") for u, v in sheet.legal_edges())


class RandomBuilder(Builder):
    """Join two uncoloured vertices at random.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(100, 7, pb.PotentialPainter(), pb.RandomBuilder())
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    5
    """

    name = "Random Builder"

    def plan(self, sheet: Sheet, dice: random.Random) -> Plan:
        pool, misses = list(sheet.seen), 0
        while len(sheet.seen) > 1 and misses < 200:  # so many misses mean a nearly complete graph
            if len(pool) > 2 * len(sheet.seen):
                pool = [v for v in pool if v in sheet.seen]
            u, v = dice.choice(pool), dice.choice(pool)
            misses += 1
            if u in sheet.seen and v in sheet.seen and sheet.can_join(u, v):
                misses = 0
                yield join(u, v, "An edge at random.")
        yield from _anything(sheet)

    def advise(self, position: Position, memory: History) -> list[Advice]:
        seen, moves = Sheet.of(position).seen, position.moves
        among = [m for m in moves if m.edge and all(end in seen for end in m.edge)]
        return [Advice(move, "An edge at random.", weight=1) for move in among or moves]


class DoublingBuilder(Builder):
    """Beats the greedy-random Painter for certain, with k >= 2 colours and n > 3 * 2^(k-2).

    He joins two uncoloured vertices that see the same colours. Whichever she colours, the other
    sees one colour more. Lesson 14 explains it.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(7, 3, pb.GreedyRandomPainter(), pb.DoublingBuilder())
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    0
    """

    name = "Doubling Builder"

    def plan(self, sheet: Sheet, dice: random.Random) -> Plan:
        return chain(self._attack(sheet), _anything(sheet))

    def _attack(self, sheet: Sheet) -> Plan:
        k = sheet.colours
        if not 2 <= k <= len(sheet.vertices).bit_length() + 1:
            return
        fresh = (v for v in sheet.vertices if v in sheet.seen and not sheet.around[v])
        p = yield from self._grow(sheet, fresh, k - 1)
        q = yield from self._grow(sheet, fresh, k - 2)
        for target, colour, aim in ((q, k - 1, "must take the last colour"), (p, k, "is stuck")):
            if target in sheet.seen and colour not in sheet.seen[target]:
                for source in sheet.painted.get(colour, [])[:1]:
                    yield join(target, source, f"Showing colour {colour}, so that {target} {aim}.")

    def _grow(
        self, sheet: Sheet, fresh: Iterator[Vertex], level: int
    ) -> Generator[Advice, None, Vertex | None]:
        """A vertex that sees colours 1 to ``level``, if Painter answers as printed."""
        if not level:
            return next(fresh, None)
        u = yield from self._grow(sheet, fresh, level - 1)
        v = yield from self._grow(sheet, fresh, level - 1)
        if u in sheet.seen and v in sheet.seen:
            yield join(u, v, f"Whichever of {u} and {v} is coloured, the other sees a new colour.")
        return next((end for end in (u, v) if end in sheet.seen), None)


class BiasedBuilder(Builder):
    """With two or more edges a turn, show a new colour to a pool faster than she can empty it.

    The *pool* is the uncoloured vertices, and to *show* one a colour is to join it to a vertex of
    that colour. ``biased_guarantee`` says how many colours he beats. Lesson 15 proves it.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(64, 6, pb.PotentialPainter(), pb.BiasedBuilder(), bias=2)
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    0
    """

    name = "Biased Builder"

    def plan(self, sheet: Sheet, dice: random.Random) -> Plan:
        pool = list(sheet.seen)
        shown: set[int] = set()
        anything = _anything(sheet)
        while pool:
            waiting = chain(self._within(sheet, pool), anything)
            while shown.issuperset(sheet.painted):
                if (advice := next(waiting, None)) is None:
                    return
                yield advice
            seers = Counter(colour for v in pool for colour in sheet.seen.get(v, ()))
            colour = max(sheet.painted.keys() - shown, key=seers.__getitem__)
            source = sheet.painted[colour][0]
            shown.add(colour)
            for v in pool:
                if v in sheet.seen and colour not in sheet.seen[v]:
                    reason = f"Stage {len(shown)}: show colour {colour} to every uncoloured vertex."
                    yield join(v, source, reason)
            pool = [v for v in pool if v in sheet.seen]

    @staticmethod
    def _within(sheet: Sheet, pool: list[Vertex]) -> Plan:
        pairs: Iterable[Edge] = combinations(pool, 2)
        reason = "Builder waits: Painter's next move needs a new colour."
        return (join(u, v, reason) for u, v in pairs if sheet.can_join(u, v))


def biased_guarantee(n: int, bias: int) -> int:
    """The most colours against which ``BiasedBuilder`` is proven to win on n vertices.

    Parameters
    ----------
    n
        The number of vertices.
    bias
        How many edges Builder adds in a turn, at least 2.

    Examples
    --------
    >>> lg.painter_builder.biased_guarantee(1024, bias=2)
    10
    """
    pool, bias, colours = whole_number("n", n, 1), whole_number("bias", bias, 2), 0
    while pool > 1:
        pool, colours = (pool - 2) * (bias - 1) // bias + 1, colours + 1
    return colours
