"""Breaker's strategy in the theorem of Erdős and Selfridge, and Maker's where it just fails."""

from typing import Any

from ...core import Advice, Cell, Position, Strategy
from ..theory.potential import Potential, potential, set_game_of


class PotentialStrategy(Strategy):
    """Breaker claims a cell of the greatest load, as ``potential_scene`` shows it.

    With one cell a turn, this wins from any position in which it is his turn and the potential is
    below 1. It plays on in any other, with no promise. It also plays Dominator, who is Breaker in
    both domination games.

    References
    ----------
    Erdős and Selfridge, "On a combinatorial game".

    Examples
    --------
    >>> square = lg.MakerBreaker(nx.cycle_graph(4), [{0, 1}, {1, 2}, {2, 3}], first="Breaker")
    >>> bool(lg.verify(square, "Breaker", lg.domination.PotentialStrategy()))
    True
    """

    name = "The potential strategy"

    def advise(self, position: Position, memory: Any) -> list[Advice]:
        game = set_game_of(position)
        if position.turn != game.breaker:
            raise ValueError(f"the potential strategy plays {game.breaker}, not {position.turn}")
        now = potential(position)
        greatest = now.greatest_load
        return [_advice(position, now, c) for c, load in now.loads.items() if load == greatest]


def _advice(position: Position, now: Potential, cell: Cell) -> Advice:
    game, move, load = set_game_of(position), position.move_to(cell), now.loads[cell]
    reason = (
        f"No load is greater than that of {game.name_of(cell)}, {now.written(load)}. The potential "
        f"falls from {now.written(now.total)} to {now.written(now.total - load)}."
    )
    after = position.after(move)
    if not after.over and after.turn == game.maker and game.bias[game.maker] == 1:
        highest = now.total - load + potential(after).greatest_load
        if highest < now.one:
            reason += f" {game.maker} can raise it to {now.written(highest)} at most: below 1."
        else:
            reason += f" {game.maker} can raise it to {now.written(highest)}, which is not below 1."
    return Advice(move, reason, [cell])


class Descent(Strategy):
    """In ``branch_game``, Maker goes down into a subtree that Breaker has not touched."""

    name = "Descent"

    def advise(self, position: Position, memory: Any) -> list[Advice]:
        game = set_game_of(position)
        needs = list(game.needed_cells(position).values())
        fewest = min(map(len, needs))
        # A branch lists its vertices from the top, and an untouched subtree keeps them all open.
        tops = [need[0] for need in needs if len(need) == fewest]
        whole = [top for top in dict.fromkeys(tops) if tops.count(top) == 2 ** (fewest - 1)]
        return [
            Advice(position.move_to(top), f"Breaker has nothing at or below {top}.", [top])
            for top in whole
        ]
