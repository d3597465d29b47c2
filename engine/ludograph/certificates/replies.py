"""Playing by a certificate. Every move is read from its lemmas, and the solver is never asked."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from ..core import SKIP, Advice, Cell, Move, Position, Strategy
from ..records.record import Record
from . import check_certificate as checker

_PLAINLY_WON = "plainly won"


class _Place(NamedTuple):
    """The lemma that is being followed, and how it is laid on the board."""

    number: int
    cells: tuple[int, ...]
    """Where each of its cells is."""
    colours: tuple[int, ...] = ()
    """The board's colour for each of its own, from 1."""


class CertifiedStrategy(Strategy):
    """Its memory is a ``_Place`` or ``_PLAINLY_WON``, or None where the certificate is silent."""

    name = "Certificate"

    def __init__(self, record: Record, checked: checker.Strategy, lemmas: list[Any]) -> None:
        self._record, self._checked, self._written = record, checked, lemmas
        self._rules, self._prover = checked.rules, checked.prover
        self._opening = dict(zip(record.positions, record.moves, strict=False))
        names = list(checked.game.vertices)
        ends = [tuple(names[v] for v in cell) for cell in checked.game.cells]
        self._cells: list[Cell] = ends if checked.game.on_edges else [v for (v,) in ends]

    def begin(self, position: Position) -> Any:
        if position != self._record.position:
            return None
        identity = tuple(range(len(self._cells)))
        last = [(len(self._written) - 1, identity)] if self._written else []
        return self._covering(self._as_checked(position), iter(last))

    def remember(self, memory: Any, position: Position, move: Move) -> Any:
        if memory is None:
            return self.begin(position.after(move))
        if memory == _PLAINLY_WON:  # it stays so, unless someone else has moved for the prover
            return self._covering(self._as_checked(position.after(move)), iter(()))
        lemma = self._written[memory.number]
        if "pairs" in lemma:
            at = self._as_checked(position.after(move))
            pairs = ({memory.cells[cell] for cell in pair} for pair in lemma["pairs"])
            return memory if all(pair & {*at.free, *at.marks} for pair in pairs) else None
        uses = (
            (number, tuple(memory.cells[cell] for cell in self._checked.symmetries[symmetry]))
            for number, symmetry in lemma.get("uses", [])
        )
        if not self._checked.game.colouring:
            return self._covering(self._as_checked(position.after(move)), uses)
        # The board may differ from the lemma's colouring, so the move is made in the lemma's.
        imagined = self._laid(memory)
        made: Any = checker.SKIP
        if move != SKIP:
            cell = next((c for c in imagined.free if self._is(position, c, move)), None)
            made = checker.ELSEWHERE if cell is None else [cell, move.colour]
        return self._covering(self._rules.after(imagined, made), uses)

    def advise(self, position: Position, memory: Any) -> list[Advice]:
        if position.turn != self._prover:
            return []
        if memory is None:
            move = self._opening.get(position)
            return [Advice(move, "This move comes before the certificate begins.")] if move else []
        if memory == _PLAINLY_WON and self._checked.game.colouring:
            at = self._as_checked(position)
            # Her cells can be coloured in time, so the first of them keeps that true.
            cell, colour = next(m for m in self._rules.moves(at) if self._keeps_won(at, m))
            reason = "The certificate is complete: no cell can now be blocked in time."
            return [Advice(position.move_to(self._cells[cell], colour), reason)]
        if memory == _PLAINLY_WON:
            return self._any_move(position, "The certificate is complete: any move will do.")
        lemma, source = self._written[memory.number], f"Lemma {memory.number} of the certificate"
        if "pairs" in lemma:
            for pair in lemma["pairs"]:
                cells = [self._cells[memory.cells[cell]] for cell in pair]
                owners = [position.marks.get(cell) for cell in cells]
                if self._prover not in owners and any(owners):
                    reason = f"{source} pairs {' with '.join(map(position.game.name_of, cells))}."
                    return [Advice(position.move_to(cells[owners.index(None)]), reason, cells)]
            return self._any_move(position, f"{source} is a pairing, and no pair needs an answer.")
        if lemma["move"] == checker.SKIP:
            return [Advice(SKIP, f"{source} says to skip.")]
        number, colour = lemma["move"] if memory.colours else (lemma["move"], None)
        if (cell := self._cells[memory.cells[number]]) in position.marks:
            name = position.game.name_of(cell)
            return self._any_move(position, f"{source} asks for {name}, which is held already.")
        move = position.move_to(cell, colour and memory.colours[colour - 1])
        return [Advice(move, f"{source} gives this move.")]

    def _any_move(self, position: Position, reason: str) -> list[Advice]:
        return [Advice(position.move_to(position.free[0]), reason)]

    def _keeps_won(self, at: checker.Position, move: Any) -> bool:
        return move != checker.SKIP and self._rules.won(self._rules.after(at, move))

    def _is(self, position: Position, number: int, move: Move) -> bool:
        return position.move_to(self._cells[number], move.colour) == move

    def _as_checked(self, position: Position) -> checker.Position:
        found = {n: position.marks.get(self._cells[n]) for n in self._checked.game.playable}
        free = {n for n, mark in found.items() if mark is None}
        colouring = self._checked.game.colouring
        marks = {n: m for n, m in found.items() if m and (colouring or m == self._prover)}
        return checker.Position(position.turn, position.left, position.skips, free, marks)

    def _laid(self, place: _Place) -> checker.Position:
        lemma = self._checked.lemmas[place.number].image(list(place.cells))
        if not place.colours:
            return lemma
        return lemma._replace(marks={n: place.colours[c - 1] for n, c in lemma.marks.items()})

    def _covering(self, at: checker.Position, uses: Iterator[tuple[int, tuple[int, ...]]]) -> Any:
        if self._rules.won(at):
            return _PLAINLY_WON
        for number, cells in uses:
            if self._rules.covers(lemma := self._laid(place := _Place(number, cells)), at):
                return place._replace(colours=self._renaming(number, lemma, at))
        return None

    def _renaming(self, number: int, lemma: checker.Position, at: checker.Position) -> Any:
        """Each of the lemma's colours goes to one that is denied to the same cells."""
        if not self._checked.game.colouring:
            return ()
        ours, theirs = self._rules.bans(lemma, lemma), self._rules.bans(lemma, at)
        named = dict(zip(sorted(ours, key=ours.get), sorted(theirs, key=theirs.get), strict=True))
        others = (colour for colour in count(1) if colour not in theirs)
        written = self._written[number]
        move = written.get("move", checker.SKIP)
        most = max(len(written["coloured"]), 1 if move == checker.SKIP else move[1])
        return tuple(named.get(colour) or next(others) for colour in range(1, most + 1))
