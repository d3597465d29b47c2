"""A checked certificate of a game's value, and the function that makes one."""

from __future__ import annotations

import json
import os
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core import Game, Position, Strategy, Undecided, Value
from ..core.arguments import one_of
from ..core.recursion import run_for
from ..core.whole_files import write_whole
from ..records.record import Record, record_of
from ..records.saved_format import GraphCheck
from ..records.versions import check_version
from . import check_certificate as checker
from .making import VERSION, Progress, making
from .replies import CertifiedStrategy

SECONDS = 60
CHECKER = Path(__file__).with_name("check_certificate.py")


@dataclass(frozen=True, repr=False, eq=False)
class ValueCertificate:
    """A proof of who wins a game, or of its exact score, which the separate checker has accepted.

    Get one from ``prove`` or ``from_json``. ``record`` is the game that it speaks of, ``value``
    what it proves, and ``claim`` the checker's own words for that. ``strategies`` maps each player
    for whom it holds a strategy to a ``Strategy`` that reads its moves from the lemmas.

    Examples
    --------
    >>> made = lg.prove(lg.TotalDomination(nx.cycle_graph(6)))
    >>> read = lg.ValueCertificate.from_json(made.to_json())
    >>> read.value, list(read.strategies)
    (<Value: Staller wins>, ['Staller'])
    >>> bool(lg.verify(read.record, "Staller", read.strategies["Staller"]))
    True
    """

    record: Record
    value: Value
    claim: str
    lemmas: int
    strategies: dict[str, Strategy]
    _text: str

    @classmethod
    def from_json(cls, text: str | bytes) -> ValueCertificate:
        """Read and check a certificate. Raises ValueError, with the cause, unless it holds."""
        job = Job(reading(text))
        run_for(job.steps, None)
        return job.result()

    def to_json(self) -> str:
        """The certificate's file, as text."""
        return self._text

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file that ``ludograph check`` reads."""
        write_whole(Path(path), self._text.encode())

    @property
    def verdict(self) -> str:
        """The claim's first sentence."""
        return self.claim.partition("\n")[0]

    def opponents(self, you: str | None = None) -> dict[str, Strategy]:
        """The side that the certificate plays against ``you``: by default the loser or, where it
        can play either side, the player to move."""
        game, turn = self.record.game, self.record.position.turn
        sides = [game.opponent(player) for player in self.strategies]
        you = you or (turn if turn in sides else sides[0])
        rival = game.opponent(one_of("you, against this certificate,", you, tuple(sides)))
        return {rival: self.strategies[rival]}

    def __repr__(self) -> str:
        return f"<ValueCertificate: {self.value}; {self.lemmas:,} lemma{'s' * (self.lemmas != 1)}>"


Steps = Generator[None, None, ValueCertificate]


class Job:
    """A certificate that is being made or read, for as long as its ``steps`` are taken."""

    def __init__(self, work: Steps, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self.certificate: ValueCertificate | None = None
        self.steps = self._steps(work)

    @classmethod
    def proving(cls, record: Record) -> Job:
        progress = Progress()

        def work() -> Steps:
            return (yield from reading((yield from making(record, progress))))

        return cls(work(), progress)

    def _steps(self, work: Steps) -> Generator[None, None, None]:
        self.certificate = yield from work

    def result(self, seconds: float | None = None) -> ValueCertificate:
        if self.certificate is None:
            count = self.progress.lemmas
            reached = f"it had reached {count:,} lemmas" if count else "no lemma was proven yet"
            raise Undecided(f"no certificate was finished in {seconds:g} s: {reached}")
        return self.certificate


def reading(text: str | bytes, check_graph: GraphCheck = None) -> Steps:
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text))
    text = text.removeprefix("\ufeff")
    data: dict[str, Any] = check_version(
        checker.parse(text), "certificate", "a certificate", VERSION
    )
    yield
    record = Record.from_data(data, check_graph)
    claim, checked = yield from checker.checking(data)
    game, written = record.game, data["strategies"]
    score = data["claim"]["value"] if game.can_tie else game.sign(data["claim"]["winner"])
    strategies: dict[str, Strategy] = {
        player: CertifiedStrategy(record, each, written[player]) for player, each in checked.items()
    }
    value = Value(score, score, game.players, game.scored)
    return ValueCertificate(record, value, claim, sum(map(len, written.values())), strategies, text)


def prove(subject: Game | Position | Record, seconds: float | None = SECONDS) -> ValueCertificate:
    """A certificate of who wins, which a referee can check without trusting Ludograph.

    It holds the winner's strategy. For an edge-balance game it holds one for each player, and so
    proves the exact score. It has passed the checker before it is returned. There are certificates
    for the colouring, Maker–Breaker, switching and edge-balance games; any other game raises
    ValueError, as does one that is past the limits in the manual's page on certificates.

    Parameters
    ----------
    subject
        A game, which is taken at its start, a position, or a record, which is taken at its end.
    seconds
        The time limit, after which ``Undecided`` is raised; None for no limit.

    Examples
    --------
    >>> certificate = lg.prove(lg.TotalDomination(lg.graphs["heawood"]()))
    >>> certificate.verdict
    'Staller wins, whatever Dominator does.'
    >>> lg.prove(lg.EdgeBalance(nx.complete_graph(4))).verdict
    'With best play the score is exactly 0: a tie.'
    """
    job = Job.proving(record_of(subject))
    run_for(job.steps, seconds)
    return job.result(seconds)
