"""The machine's choice of move: proven where it can be, and labelled where it is not."""

import random
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from ..core import SKIP, Advice, Move, Position, Strategy
from ..core.move_index import DistinctMoves, MoveIndex
from ..core.recursion import run_for
from .pace import Pace
from .provers import Theory, prover_for
from .search import Analyser

MAX_RANKED = 600
"""On a large graph, only so many moves are looked at before the search begins."""
ANALYSIS_STEPS = 200
PACE_STEPS = 600
SMALL_GRAPH = 100
"""Judging a position takes longer with more edges than this, so ``Perfect`` judges fewer."""


class Chooser:
    """Improves its ``advice`` for as long as its steps are taken."""

    def __init__(self, position: Position, pace_steps: int | None = None) -> None:
        self.position = position
        self.analyser = Analyser(position)
        self.pace: Pace | None = None
        self._pace_steps = pace_steps
        self._promise: dict[Move, float] = {}
        self._ends_game: set[Move] = set()

    def steps(self) -> Iterator[None]:
        moves = yield from self._numbered_moves()
        yield from self._rank(moves)
        steps = self.analyser.steps()
        # Only a hint needs every optimal move: a player with a budget can stop at some.
        while not self.analyser.finished:
            yield from islice(steps, 2 * len(moves) + ANALYSIS_STEPS)
            if self._pace_steps is not None and self.analyser.analysis.distinct_best:
                break
        analysis = self.analyser.analysis
        if analysis.value.score and not self.position.game.scored:
            self.pace = Pace(self.position, analysis.value.score, analysis.distinct_best)
            yield from islice(self.pace.steps(), self._pace_steps)

    @property
    def proven(self) -> bool:
        """Whether ``advice`` is proven optimal."""
        return bool(self._ends_game or self.analyser.analysis.distinct_best)

    @property
    def advice(self) -> Advice:
        analysis, mover = self.analyser.analysis, self.position.turn
        if self._ends_game:
            return Advice(self._most_promising(list(self._ends_game)), "This wins at once.")
        if not (optimal := analysis.distinct_best):
            move = self._most_promising(self._not_ruled_out())
            return Advice(move, "Unproven: the search did not finish, so this move is a guess.")
        move = self._most_promising(self.pace.moves if self.pace else optimal)
        if analysis.value.winner != self.position.game.opponent(mover) or analysis.value.scored:
            return Advice(move, f"Proven optimal: with best play, {analysis.value}.")
        if self.pace and self.pace.finished:
            return Advice(move, "Every move loses, and this one resists longest.")
        return Advice(move, "Every move loses; that this one resists longest is a guess.")

    def _numbered_moves(self) -> Generator[None, None, MoveIndex | list[Move]]:
        distinct, moves = DistinctMoves(self.position), []
        if (index := distinct.index()) is not None:
            return index
        for move in distinct:
            moves.append(move)
            if len(moves) % MAX_RANKED == 0:
                yield
        return moves

    def _rank(self, numbered: MoveIndex | list[Move]) -> Iterator[None]:
        position, game = self.position, self.position.game
        moves: Iterable[Move] = numbered
        sign = game.sign(position.turn)
        if numbered and isinstance(prover := prover_for(game), Theory):
            self._promise = {move: -rank for rank, move in enumerate(prover.ranked(position))}
            moves = tuple(islice(self._promise, 1))
        elif len(numbered) > MAX_RANKED:
            sample = random.Random(len(position.marks)).sample(range(len(numbered)), MAX_RANKED)
            moves = (numbered[number] for number in sample)
        for move in moves:
            child = position._after_legal(move)
            if child.score is None:
                self._promise.setdefault(move, sign * game.estimate(child))
            else:
                self._promise[move] = sign * child.score * 1e9
                if child.score == game.score_range[sign > 0] and child.winner == position.turn:
                    self._ends_game = {move}
                    return
            yield

    def _not_ruled_out(self) -> Sequence[Move]:
        analysis = self.analyser.analysis
        moves = list(self._promise) or list(islice(analysis.distinct, 1))
        sign = self.position.game.sign(self.position.turn)
        values = zip(moves, map(analysis.after_distinct, moves), strict=True)
        hope = {move: max(sign * value.low, sign * value.high) for move, value in values}
        greatest = max(hope.values())
        return [move for move in moves if hope[move] == greatest]

    def _most_promising(self, moves: Sequence[Move]) -> Move:
        # A mark is progress and a skip is not.
        return max(moves, key=lambda m: (m != SKIP, self._promise.get(m, float("-inf"))))


class Perfect(Strategy):
    """The strategy that plays an optimal move, as the solver finds it.

    Parameters
    ----------
    seconds
        The time limit for each move. A move that is not proven optimal by then says so in its
        reason.

    Examples
    --------
    >>> game = lg.TotalDomination(nx.cycle_graph(6))
    >>> lg.simulate(game, {"Staller": lg.Perfect()}, games=5).rate("Staller")
    1.0
    """

    name = "Perfect play"

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds

    def advise(self, position: Position, memory: Any) -> Advice:
        edges = max(len(position.game.edges), SMALL_GRAPH)
        chooser = Chooser(position, PACE_STEPS * SMALL_GRAPH // edges)
        run_for(chooser.steps(), self.seconds)
        return chooser.advice
