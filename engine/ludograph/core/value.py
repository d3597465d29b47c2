"""What is proven about a position."""

from dataclasses import dataclass


class Undecided(Exception):
    """The search has not proven what was asked for, usually because its time ran out.

    Examples
    --------
    >>> value = lg.solve(lg.EdgeBalance(nx.complete_graph(30)), seconds=0.01)
    >>> try:
    ...     value.winner
    ... except lg.Undecided as error:
    ...     print(error)
    the search has not proven who wins
    """


@dataclass(frozen=True)
class Value:
    """Proven bounds on the score with best play, which ``players[0]`` maximises.

    ``solve`` gives one. The bounds are ``low`` and ``high``. ``exact`` says that they meet, and
    ``decided`` that the winner is known. Until then, ``score`` and ``winner`` raise ``Undecided``.

    Examples
    --------
    >>> value = lg.solve(lg.EdgeBalance(nx.path_graph(2)))
    >>> value.exact, value.winner, value.score
    (True, 'Blue', 2)
    """

    low: int
    high: int
    players: tuple[str, str]
    scored: bool = False

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def decided(self) -> bool:
        """Whether the winner is known, though perhaps not the margin."""
        return self.exact or self.low > 0 or self.high < 0

    @property
    def score(self) -> int:
        if not self.exact:
            raise Undecided(f"the score is only known to be from {self.low} to {self.high}")
        return self.low

    @property
    def winner(self) -> str | None:
        """The name of the player who wins with best play; None for a tie."""
        if not self.decided:
            raise Undecided("the search has not proven who wins")
        return self.players[self.high < 0] if self.low or self.high else None

    def __repr__(self) -> str:
        return f"<Value: {self}>"

    def __str__(self) -> str:
        if not self.decided:
            return f"not proven (score {self.low} to {self.high})" if self.scored else "not proven"
        if self.winner is None:
            return "a tie"
        if not self.scored:
            return f"{self.winner} wins"
        least, most = sorted((abs(self.low), abs(self.high)))
        return f"{self.winner} wins by {least}" + ("" if self.exact else f" to {most}")
