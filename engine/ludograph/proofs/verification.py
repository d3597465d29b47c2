"""Play a strategy against every reply. This never uses the solver: the two check each other."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Any

from ..core import Game, Move, Position, Strategy, Undecided
from ..core.arguments import one_of
from ..core.recursion import Call, countdown, in_time, run_for, time_limit, unrolled
from ..core.strategy import advice_of, checked_strategy
from ..records.record import Record, memory_after, record_of

_WIN, _LOSS = Fraction(1), Fraction(0)


@dataclass(frozen=True)
class Verdict:
    """How a strategy fares at worst. It is truthy if the strategy always wins."""

    chance: Fraction
    refutation: Record | None
    """If the chance is below 1, a game that the strategy can lose."""
    reason: str
    positions: int

    def __bool__(self) -> bool:
        return self.chance == 1


def verify(
    game: Game | Position | Record,
    player: str,
    strategy: Strategy,
    *,
    seconds: float | None = None,
    accept_tie: bool = False,
) -> Verdict:
    """Play a strategy against every reply, with no help from the solver.

    The result is truthy if the strategy always wins. Its ``chance`` is the exact chance of a win
    against the opponent who suits the strategy least. Below 1, ``refutation`` is a record of a
    game that it can lose, and ``reason`` says how. Illegal advice, or none, loses.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    player
        The name of the player who follows the strategy.
    strategy
        An instance of a subclass of ``Strategy``.
    seconds
        The time limit, after which ``Undecided`` is raised.
    accept_tie
        Whether a tie counts as a win.

    Examples
    --------
    >>> square = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> verdict = lg.verify(square, "Dominator", lg.Pairing([(0, 1), (2, 3)]))
    >>> bool(verdict), verdict.refutation.position.winner
    (False, 'Staller')
    """
    record = record_of(game)
    one_of("player", player, record.game.players)
    trial = _Trial(player, checked_strategy(strategy), accept_tie)
    left = countdown(seconds)
    with time_limit(seconds):
        try:
            memory = memory_after(record, strategy)
            chance = trial.known(record.position, memory)
        except Undecided:
            if seconds is None or left():  # the strategy gave up, or an outer limit passed
                raise
            words = f"{len(trial.chances):,} positions were checked in {seconds} s, not all"
            raise Undecided(words) from None
    if chance == 1:
        return Verdict(chance, None, "The strategy holds against every reply.", len(trial.chances))
    line, reason = trial.losing_line(record.position, memory)
    return Verdict(chance, record.after(*line), reason, len(trial.chances))


class _Trial:
    def __init__(self, player: str, strategy: Strategy, accept_tie: bool) -> None:
        self.player = player
        self.strategy = strategy
        self.accept_tie = accept_tie
        self.chances: dict[Hashable, Fraction] = {}
        owner = type(strategy) if "symmetry_key" in vars(type(strategy)) else Strategy
        self._key = owner.symmetry_key

    def chance(self, position: Position, memory: Any) -> Call[Fraction]:
        key = self._key(self.strategy, position, memory)
        if key in self.chances:
            return self.chances[key]
        if position.over:
            tie = self.accept_tie and position.score == 0
            chance = _WIN if tie or position.winner == self.player else _LOSS
        else:
            chance, total, weights = _WIN, _LOSS, _LOSS
            for move, weight in self._branches(position, memory):
                after = yield from self._chance_after(position, memory, move)
                if weight:
                    total, weights = total + weight * after, weights + weight
                elif after is not _WIN and not (chance := min(chance, after)):
                    break
            if weights:
                chance = total / weights
        self.chances[key] = chance
        return chance

    def known(self, position: Position, memory: Any) -> Fraction:
        """The chance, which symmetry may have spared us from computing under this very key."""
        run_for(unrolled(self.chance(position, memory)), None)
        return self.chances[self._key(self.strategy, position, memory)]

    def losing_line(self, position: Position, memory: Any) -> tuple[list[Move], str]:
        line: list[Move] = []
        while not position.over:
            worst: tuple[Fraction, Move, Position, Any] | None = None
            for move, _ in self._branches(position, memory):
                if move is None:
                    return line, f"The strategy has no move for {self.player} here."
                if objection := position.game.objection(position, move):
                    return line, f"The strategy plays {move}, but {objection}."
                child = position.after(move), self.strategy.remember(memory, position, move)
                chance = self.known(*child)
                if worst is None or chance < worst[0]:
                    worst = chance, move, *child
                if not chance:
                    break
            assert worst is not None
            _, move, position, memory = worst
            line.append(move)
        result = f"{position.winner} wins." if position.winner else "The game is a tie."
        return line, f"{result} {position.game.ending(position)[0]}".strip()

    def _branches(self, position: Position, memory: Any) -> Iterable[tuple[Any, Any]]:
        """Each possible move with its weight; a move of None is resignation."""
        if position.turn != self.player:
            # Listed as they are tried, since there may be millions.
            moves = iter(position.game.legal_moves(position))
            if (first := next(moves, None)) is None:
                raise ValueError(f"{position.turn} has no move, yet score() says the game goes on")
            return ((move, None) for move in chain([first], moves))
        if not (advice := advice_of(self.strategy, position, memory)):
            return [(None, None)]
        return ((a.move, a.weight and Fraction(a.weight)) for a in in_time(advice))

    def _chance_after(self, position: Position, memory: Any, move: Move | None) -> Call[Fraction]:
        if move is None or (position.turn == self.player and not position.allows(move)):
            return _LOSS
        memory = self.strategy.remember(memory, position, move)
        return (yield self.chance(position._after_legal(move), memory))
