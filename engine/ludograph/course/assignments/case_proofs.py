"""Proofs by cases that a player wins, as lines of play: finding, checking and setting out one.

Each move of the prover's is a *step*. As in a played proof, the cases must cover every reply, up to
symmetry. A reply needs no case if the prover then wins at once.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import islice, pairwise
from typing import Any

from ...core import Game, Move, Position
from ...core.formulas import as_markdown
from ...core.symmetry import Shapes
from ...played import Proof
from ...played.facts import winning_turn
from ...records.record import Record
from .opponent import Opponent, in_order

Line = tuple[Move, ...]
"""Both players' moves."""
Order = Callable[[Position], list[Move]]


def _settled(position: Position, prover: str) -> bool:
    """Whether the prover has won, or can before the other player moves again."""
    return winning_turn(position, prover) is not None


def _open_cases(
    position: Position, prover: str, shapes: Shapes, order: Order = in_order
) -> Iterator[tuple[Line, Position]]:
    """The other player's whole turns that do not lose at once, with one of each symmetric kind."""

    def turns(at: Position, line: Line) -> Iterator[tuple[Line, Position]]:
        if at.over or at.turn == prover:
            yield line, at
        else:
            for move in order(at):
                yield from turns(at.after(move), (*line, move))

    seen = set()
    for line, after in turns(position, ()):
        if not _settled(after, prover) and (shape := shapes.number(after)) not in seen:
            seen.add(shape)
            yield line, after


class ProofSearch:
    """Finds a proof with the fewest steps."""

    def __init__(self, game: Game, opponent: Opponent) -> None:
        self._prover, self._opponent, self._shapes = game.first, opponent, Shapes()
        self._known: dict[tuple[Any, int], tuple[int, list[Line]] | None] = {}

    def shortest(self, position: Position, most: int) -> tuple[int, list[Line]] | None:
        """The number of steps and the lines, from a won position. None if it needs more."""
        if (key := (position.key, most)) not in self._known:
            best = None
            for move in self._opponent.winning_moves(position):
                best = self._starting(position, move, best[0] - 1 if best else most) or best
            self._known[key] = best
        return self._known[key]

    def _starting(self, position: Position, move: Move, most: int) -> tuple[int, list[Line]] | None:
        if most < 1:
            return None
        cases = list(islice(_open_cases(position.after(move), self._prover, self._shapes), most))
        steps, lines = 1 + len(cases), []  # each case will take at least one step
        for reply, after in cases:
            if steps > most or not (found := self.shortest(after, most - steps + 1)):
                return None
            steps += found[0] - 1
            lines += [(move, *reply, *rest) for rest in found[1]]
        return steps, lines or [(move,)]


class ProofChecker:
    """Holds a student's lines to the rules alone. A step serves wherever its position arises."""

    def __init__(self, game: Game, lines: list[Line]) -> None:
        self._prover, self._shapes = game.first, Shapes()
        self._steps: dict[int, set[int]] = defaultdict(set)
        """For each shape of position, the shapes that the student's moves lead to."""
        self._gaps: dict[Any, Line | None] = {}
        self._written: set[Any] = set()
        for line in lines:
            for before, after in pairwise(Record(game, line).positions):
                self._written.add(after.key)
                if before.turn == self._prover:
                    self._steps[self._shapes.number(before)].add(self._shapes.number(after))

    def gap(self, position: Position) -> Line | None:
        """Play from here that the lines do not deal with. None if they prove the win."""
        if position.key not in self._gaps:
            self._gaps[position.key] = self._first_gap(position)
        return self._gaps[position.key]

    def _own_first(self, position: Position) -> list[Move]:
        """So that a gap is shown in the student's own line, and not in its mirror image."""
        return sorted(in_order(position), key=lambda m: position.after(m).key not in self._written)

    def _first_gap(self, position: Position) -> Line | None:
        if _settled(position, self._prover):
            return None
        if position.over:
            return ()
        if position.turn != self._prover:
            for reply, after in _open_cases(position, self._prover, self._shapes, self._own_first):
                if (rest := self.gap(after)) is not None:
                    return (*reply, *rest)
            return None
        given, gaps = self._steps[self._shapes.number(position)], []
        for move in self._own_first(position) if given else ():
            if self._shapes.number(after := position.after(move)) in given:
                if (rest := self.gap(after)) is None:
                    return None
                gaps.append((move, *rest))
        return gaps[0] if gaps else ()


class ProofWriter:
    """Sets out lines as a played proof, with a picture for each step."""

    def __init__(self, proof: Proof, prover: str) -> None:
        self._proof, self._prover = proof, prover

    def write(self, record: Record, lines: list[Line]) -> None:
        """The prover is to move, and all the lines begin with the same move."""
        move, game = lines[0][0], record.game
        record, cases = record.after(move), defaultdict(list)
        for line in lines:
            if rest := line[1:]:
                turns = Record(game, (*record.moves, *rest)).positions[len(record.moves) :]
                cut = next(k for k, at in enumerate(turns) if at.turn == self._prover)
                cases[rest[:cut]].append(rest[cut:])
        said = f"{self._prover} plays {as_markdown(game.describe(move))}."
        rival = game.opponent(self._prover)
        replies = [as_markdown(", ".join(map(game.describe, reply))) for reply in cases]
        if not cases:
            said += f" Whatever {rival} does, {self._prover} then wins at once."
        elif replies != [""]:
            said += f" Up to symmetry, {rival} loses at once except by {' or '.join(replies)}."
        several = len(cases) > 1
        self._proof.step(said, show=record, example=False, cases="logic" if several else None)
        for words, (reply, rests) in zip(replies, cases.items(), strict=True):
            with self._proof.case(f"{rival} plays {words}") if several else nullcontext():
                self.write(record.after(*reply), rests)
