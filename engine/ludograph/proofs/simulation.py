"""Play strategies against each other."""

import math
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ..core import Game, Move, Position, RandomMoves, Strategy
from ..core.arguments import one_of, whole_number
from ..core.move_index import MoveIndex
from ..core.strategy import checked_strategy, decision
from ..records.record import Record, memory_after, record_of

_FIRST_LOOK = 16


@dataclass(frozen=True)
class Simulation:
    records: tuple[Record, ...]
    wins: Counter[str | None]
    """The games that each player won; ties count under None."""

    def rate(self, player: str) -> float:
        return self.wins[player] / len(self.records)

    def interval(self, player: str) -> tuple[float, float]:
        """A 95% confidence interval for the player's chance to win."""
        return wilson_interval(self.wins[player], len(self.records))


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays honest at rates near 0 and 1."""
    z = 1.959964
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def simulate(
    game: Game | Position | Record,
    strategies: Mapping[str, Strategy] | None = None,
    *,
    games: int = 1,
    seed: int | None = None,
) -> Simulation:
    """Play games to the end, and count the wins.

    The result has the ``records``, the ``wins`` of each player (ties count under None),
    ``rate(player)``, and a 95% confidence ``interval(player)``. A strategy that gives no advice
    resigns, and loses.

    Parameters
    ----------
    game
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    strategies
        A ``Strategy`` for each player's name. A player with none moves at random.
    games
        How many to play.
    seed
        The same number gives the same games.

    Examples
    --------
    >>> square = lg.TotalDomination(nx.cycle_graph(4), first="Staller")
    >>> lg.simulate(square, {"Dominator": lg.Pairing([(0, 2), (1, 3)])}, games=50).wins
    Counter({'Dominator': 50})
    """
    start = record_of(game)
    playing: dict[str, Strategy] = dict.fromkeys(start.game.players, RandomMoves())
    for player, strategy in (strategies or {}).items():
        playing[one_of("a player", player, start.game.players)] = checked_strategy(strategy)
    dice = random.Random(seed)
    records = tuple(_play(start, playing, dice) for _ in range(whole_number("games", games, 1)))
    ends = [record.position for record in records]
    return Simulation(
        records, Counter(end.winner if end.over else end.game.opponent(end.turn) for end in ends)
    )


def _play(start: Record, playing: Mapping[str, Strategy], dice: random.Random) -> Record:
    position, moves = start.position, list(start.moves)
    if start.game.move_index and all(type(each) is RandomMoves for each in playing.values()):
        return start.after(*_random_moves(start.game.move_index(position), dice))
    memory = {player: memory_after(start, strategy) for player, strategy in playing.items()}
    while not position.over:
        if not (advice := decision(playing[position.turn], position, memory[position.turn], dice)):
            break
        moves.append(move := advice.move)
        following = position.after(move)
        memory = {p: playing[p].remember(memory[p], position, move) for p in playing}
        position = following
    return Record(start.game, moves)


def _random_moves(index: MoveIndex, dice: random.Random) -> list[Move]:
    """Random play to the end, which is looked for only each time that the game has doubled."""
    before, moves, next_look = dice.getstate(), list[Move](), _FIRST_LOOK
    while move := index.draw(dice.random()):
        index.play(move)
        moves.append(move)
        if len(moves) == next_look:
            if index.position_after(next_look).over:
                break
            next_look *= 2
    del moves[index.length() :]
    dice.setstate(before)  # the rolls that were made after the end belong to the next game
    for _ in moves:
        dice.random()
    return moves
