"""Printed statements, each with a check that can be run again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..core import Game
from ..core.arguments import one_of
from .evidence import Finding

PROOF_VERDICTS = {
    "sound": "We found no fault in the printed proof.",
    "slip": "The printed proof holds, apart from a small slip.",
    "repaired": "The printed proof needs a repair.",
    "flawed": "The printed proof does not prove it.",
    "immediate": "The paper treats this as immediate, with no separate proof.",
    "cited": "The paper cites other work for the proof.",
    "missing": "Our copy of the paper has no proof.",
    "definition": "This goes with a definition, which needs no proof.",
    "classical": "This is a classical result, from outside the four papers.",
    "ours": "This statement is ours, not the paper's.",
}
"""What we may say of a printed proof, with the words that a claim's card shows."""


@dataclass(frozen=True)
class Claim:
    """A statement of a paper, in our words, with a check that can be run again.

    A check covers finitely many cases, so it can refute a statement but is not a proof.
    ``lg.claims`` holds the course's claims by key, and ``lw.claim`` shows one as a card.

    Parameters
    ----------
    key
        Such as ``"domination/theorem-1.6"``.
    title
        Such as ``"Theorem 1.6"``.
    statement
        Plain text; mathematics may stand between dollar signs.
    source
        The paper's authors and title.
    status
        ``"checked"`` if the check finds it true, ``"refuted"`` if the check finds a
        counterexample, and ``"unchecked"`` if there is no check.
    scope
        The range that the check covers, or why there is no check.
    proof
        The verdict on the printed proof, which is judged apart from the statement: ``"sound"``,
        ``"slip"``, ``"repaired"`` or ``"flawed"``. With no proof to judge, it is ``"immediate"``,
        ``"cited"``, ``"missing"``, ``"definition"``, ``"classical"`` for a known result that the
        paper does not state, or ``"ours"`` for a statement of our own.
    lesson
        The notebook that treats it, without ``.ipynb``.
    checker
        A function of no arguments that returns a ``Finding``.
    note
        Whatever else a reader should know, such as the reason for the verdict.
    corrected
        For a refuted claim, the key of the statement that does hold.
    example
        A function of no arguments that returns a small game showing the statement at work.
    certified
        A function of no arguments that returns the games on whose values a refutation, or a
        correction, rests. The card offers a certificate for each, as ``prove`` makes them.

    Examples
    --------
    >>> claim = lg.claims["domination/proposition-1.10"]
    >>> claim.statement, claim.status, claim.proof
    ('The 4-cycle is D.', 'checked', 'cited')
    >>> claim.check().holds
    True
    """

    key: str
    title: str
    statement: str
    source: str
    status: Literal["checked", "refuted", "unchecked"]
    scope: str
    proof: str
    lesson: str
    checker: Callable[[], Finding] | None = field(default=None, repr=False)
    note: str = ""
    corrected: str | None = None
    example: Callable[[], Game] | None = field(default=None, repr=False)
    certified: Callable[[], Sequence[Game]] | None = field(default=None, repr=False)

    def check(self) -> Finding:
        """Recompute the statement over ``scope``."""
        if self.checker is None:
            raise ValueError(f"{self.title} has no check: {self.scope}")
        finding = self.checker()
        # A check of no cases fails, which here would pass for the refutation.
        if self.status == "refuted" and not finding.cases:
            raise ValueError(f"the check of {self.title} had no cases, so it refutes nothing")
        return finding


@dataclass(frozen=True)
class ClaimFactory:
    """Makes one paper's claims. ``typeset`` is applied to each statement, scope and note."""

    folder: str
    source: str
    lessons: Sequence[str]
    typeset: Callable[[str], str] = str

    def __call__(
        self,
        title: str,
        lesson: int | str,
        statement: str,
        scope: str,
        checker: Callable[[], Finding] | None = None,
        *,
        proof: str,
        example: Callable[[], Game],
        note: str = "",
        key: str = "",
        corrected: str = "",
        source: str = "",
        certified: Callable[[], Sequence[Game]] | None = None,
    ) -> Claim:
        """A claim that is refuted if it names its correction, and unchecked if it has no checker.

        ``lesson`` is the number that starts the name of one of ``lessons``, such as 4 or "4b".
        ``key``, by default made from the title, and ``corrected`` leave out the folder. ``proof``
        has no default: read the proof.
        """
        notebooks = {name.partition("-")[0].lstrip("0"): name for name in self.lessons}
        return Claim(
            key=f"{self.folder}/{key or '-'.join(title.lower().replace(',', '').split())}",
            title=title,
            statement=self.typeset(statement),
            source=source or self.source,
            status="refuted" if corrected else "checked" if checker else "unchecked",
            scope=self.typeset(scope),
            proof=one_of("proof", proof, tuple(PROOF_VERDICTS)),
            lesson=notebooks[str(lesson).lstrip("0")],
            checker=checker,
            note=self.typeset(note),
            corrected=f"{self.folder}/{corrected}" if corrected else None,
            example=example,
            certified=certified,
        )
