"""Resumable searches for the value of a position, and of each move in it."""

from collections.abc import Iterator, Mapping
from itertools import islice

from ..core import Game, Move, Position, Undecided, Value, position_of
from ..core.move_index import DistinctMoves
from ..core.recursion import run_for
from ..records.record import Record
from .provers import Theory, prover_for

GLANCE = 4
"""The steps that each move gets before any is searched to the end."""


def _value(game: Game, low: int, high: int) -> Value:
    return Value(low, high, game.players, game.scored)


class Search:
    """The search for one position's value. ``run`` goes on from where it stopped."""

    def __init__(self, subject: Game | Position | Record) -> None:
        self.position = position_of(subject)
        game, score = self.position.game, self.position.score
        self.value = _value(game, *(game.score_range if score is None else (score, score)))
        self._steps = self.steps()

    def steps(self) -> Iterator[None]:
        game = self.position.game
        if not self.value.exact:
            for low, high in prover_for(game).bounds(self.position):
                if low > self.value.low or high < self.value.high:
                    self.value = _value(game, max(low, self.value.low), min(high, self.value.high))
                if self.value.exact:
                    return
                yield

    def run(self, seconds: float | None = None) -> Value:
        if run_for(self._steps, seconds):
            # If an interrupt ended the generator early, the next run starts a new one.
            self._steps = self.steps()
            if not self.value.exact:
                return self.run(seconds)
        return self.value


class Analysis(Mapping[Move, Value]):
    """The value of a position, and the value after each legal move."""

    def __init__(self, position: Position, value: Value, searched: dict[Move, Value]) -> None:
        self.position = position
        self.value = value
        self.distinct = DistinctMoves(position)
        self._searched = searched
        # No move can do better for the mover than the position's value.
        low, high = position.game.score_range
        maximising = position.game.sign(position.turn) > 0
        self._unsearched = _value(
            position.game, low if maximising else value.low, value.high if maximising else high
        )

    def __getitem__(self, move: Move) -> Value:
        if move in self._searched:
            return self._searched[move]
        if not self.position.allows(move):
            raise KeyError(move)
        return self.after_distinct(self.distinct.standing_for(move))

    def __iter__(self) -> Iterator[Move]:
        return iter(self.position.moves)

    def __len__(self) -> int:
        return self.distinct.count_all()

    def after_distinct(self, move: Move) -> Value:
        """The value after one of the ``distinct`` moves, whose legality needs no check."""
        return self._searched.get(move, self._unsearched)

    def _values(self) -> Iterator[Value]:
        return map(self.after_distinct, self.distinct)

    @property
    def distinct_best(self) -> tuple[Move, ...]:
        """The ``distinct`` moves that are proven optimal so far."""
        if not self.value.exact:
            return ()
        moves = self.distinct if self._unsearched.exact else self._searched
        return tuple(move for move in moves if self.after_distinct(move) == self.value)

    @property
    def finished(self) -> bool:
        return self.value.exact and all(value.exact for value in self._values())

    @property
    def proven_best(self) -> tuple[Move, ...]:
        """The moves proven optimal so far."""
        if not (best := self.distinct_best) or self.distinct.spare_colour is None:
            return best
        chosen = set(best)
        return tuple(move for move in self if self.distinct.standing_for(move) in chosen)

    @property
    def best(self) -> tuple[Move, ...]:
        """Every move that keeps the value: in a lost position, all of them."""
        if not self.value.exact or any(
            value.low <= self.value.score <= value.high and not value.exact
            for value in self._values()
        ):
            raise Undecided("the search has not proven which moves are best")
        return self.proven_best

    def __repr__(self) -> str:
        if not self.finished:
            return f"<Analysis, unfinished: {self.value}>"
        best = self.distinct.count(self.distinct_best)
        return f"<Analysis: {self.value}; {best} of {len(self)} moves are best>"


class Analyser:
    """The search for the value of every move. ``run`` goes on from where it stopped."""

    def __init__(self, subject: Game | Position | Record) -> None:
        self._root = Search(subject)
        self.position = self._root.position
        self._searched: dict[Move, Value] = {}
        self._steps = self.steps()
        self.finished = False

    @property
    def analysis(self) -> Analysis:
        return Analysis(self.position, self._root.value, dict(self._searched))

    def steps(self) -> Iterator[None]:
        yield from self._root.steps()
        game = self.position.game
        ceiling = Analysis(self.position, self._root.value, {})._unsearched
        if ceiling.exact or self.position.over:
            pass
        elif isinstance(prover := prover_for(game), Theory):
            scores = prover.scores(self.position)
            values = {score: _value(game, score, score) for score in set(scores.values())}
            self._searched = {move: values[score] for move, score in scores.items()}
        else:
            # The move that proved the value is in the table: no hard move may keep it waiting.
            for limit in (GLANCE, None):
                for move in DistinctMoves(self.position):
                    if not (known := self._searched.get(move, ceiling)).exact:
                        yield from self._search(move, known, limit)
        self.finished = True

    def _search(self, move: Move, known: Value, limit: int | None) -> Iterator[None]:
        search = Search(self.position._after_legal(move))
        if not search.value.exact:
            search.value = known
        for _ in islice(search.steps(), limit):
            self._searched[move] = search.value
            yield
        self._searched[move] = search.value
        yield

    def run(self, seconds: float | None = None) -> Analysis:
        if run_for(self._steps, seconds) and not self.finished:
            self._steps = self.steps()  # an interrupt ended the generator early
            return self.run(seconds)
        return self.analysis


def solve(subject: Game | Position | Record, seconds: float | None = None) -> Value:
    """The ``Value`` of a game with best play on both sides.

    If the time runs out, its bounds are wider. They are never a guess.

    Parameters
    ----------
    subject
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    seconds
        The time limit; by default there is none.

    Examples
    --------
    >>> lg.solve(lg.TotalDomination(nx.cycle_graph(6)))
    <Value: Staller wins>
    """
    return Search(subject).run(seconds)


def analyse(subject: Game | Position | Record, seconds: float | None = None) -> Analysis:
    """The value after each legal move.

    The result maps each ``Move`` to its ``Value``. Its ``best`` lists every optimal move, and
    raises ``Undecided`` if the time ran out first; ``proven_best`` lists those found by then. Its
    ``value`` is that of the position itself.

    Parameters
    ----------
    subject
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    seconds
        The time limit; by default there is none.

    Examples
    --------
    >>> analysis = lg.analyse(lg.EdgeColouring(nx.path_graph("abcd"), colours=2))
    >>> analysis.best
    (Move(edge=('b', 'c'), colour=1), Move(edge=('b', 'c'), colour=2))
    >>> analysis[lg.Move(edge=("a", "b"), colour=1)]
    <Value: Bob wins>
    """
    return Analyser(subject).run(seconds)
