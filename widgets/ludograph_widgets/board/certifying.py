"""The certificate that a board is making, checking, or playing by."""

import re
import time

from ludograph import Game, Perfect, Record, Strategy, Undecided, ValueCertificate
from ludograph.certificates.certificate import CHECKER, SECONDS, Job, reading
from ludograph.core.recursion import run_for

from ..drawing.captions import counted
from ..drawing.geometry import check_drawable
from .protocol import Reply
from .sitting import Sitting

_VERSION_KEY = re.compile(r'"certificate"\s*:')


def holds_certificate(text: str) -> bool:
    return _VERSION_KEY.search(text) is not None


def checker_file() -> Reply:
    return {"kind": "download", "name": CHECKER.name, "data": CHECKER.read_bytes()}


class Certifying:
    def __init__(self) -> None:
        self.job: Job | None = None
        self.opening = False
        """Whether the job checks a file, rather than making one."""
        self.opened: ValueCertificate | None = None
        self._seconds = 0.0
        self._about: tuple[Game | None, str] = None, ""
        """What was last said of a certificate, and the game that it was about."""
        self._where = ""

    def make(self, record: Record) -> None:
        self.job, self.opening, self._seconds = Job.proving(record), False, 0.0
        self._where = f"after move {len(record.moves)}" if record.moves else "from the start"
        self._about = None, ""

    def open(self, text: str) -> None:
        self.job, self.opening = Job(reading(text, check_drawable)), True

    def stop(self) -> None:
        self.job, self._about = None, (None, "")

    def seat(self, certificate: ValueCertificate, sitting: Sitting) -> None:
        """Let a person play against the certificate, whose game is on the board."""
        self.opened, opponents = certificate, certificate.opponents()
        size = counted(certificate.lemmas, "lemma")
        words = f"The certificate holds ({size}): {certificate.verdict} Try to beat it."
        self._about, sitting.opening = (sitting.game, words), len(certificate.record.moves)
        for player in sitting.game.players:
            sitting.seat(player, opponents.get(player))

    def close(self, sitting: Sitting) -> None:
        """Another game or line is coming, of which the certificate says nothing."""
        for player, strategy in self.opened.strategies.items() if self.opened else ():
            if sitting.seats.get(player) is strategy:
                sitting.seats[player] = Perfect()
        self.opened = None
        self.stop()

    def notice(self, game: Game) -> str:
        if self.job and self.opening:
            return "Checking the certificate…"
        if self.job:
            lemmas = self.job.progress.lemmas
            return "Making a certificate…" + f" {counted(lemmas, 'lemma')} so far." * bool(lemmas)
        return self._about[1] if self._about[0] == game else ""

    def strategy_for(self, game: Game, player: str) -> Strategy | None:
        if self.opened and self.opened.record.game == game:
            return self.opened.strategies.get(player)
        return None

    def work(self, seconds: float) -> ValueCertificate | None:
        """Work for a moment, and return the certificate once it is made or checked."""
        job, self.job, began = self.job, None, time.monotonic()  # a failure ends the job
        if job is None:
            return None
        try:
            finished = run_for(job.steps, seconds)
        except ValueError as error:
            if self.opening:
                raise ValueError(f"that certificate was not opened: {error}") from None
            raise
        self._seconds += time.monotonic() - began
        if not finished and (self.opening or self._seconds < SECONDS):
            self.job = job
            return None
        try:
            made = job.result(SECONDS)
        except Undecided as error:
            raise ValueError(f"{error}. The command ludograph prove can go on for longer") from None
        if not self.opening:
            size = f"{counted(made.lemmas, 'lemma')}, {self._where}"
            words = f"Saved certificate.json ({size}): {made.verdict} Load game plays against it."
            self._about = made.record.game, words
        return made
