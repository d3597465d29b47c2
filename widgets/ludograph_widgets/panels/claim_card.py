"""A printed statement with its status, and a button that checks it again."""

import time

import ludograph as lg
from ludograph import catalogue
from ludograph.proofs.claim import PROOF_VERDICTS

from ..board.picture import Picture
from ..board.widget import replay_board
from ..drawing.captions import counted
from ..markup import html
from .claim_certificates import certificates
from .parts import Panel, Slot, button, callout, prose, reporting, row


def claim(key: str | lg.Claim) -> Panel:
    """The card of a claim: its statement and status, and a button that checks it again.

    Where a correction rests on who wins some games, another button gives their certificates.

    Parameters
    ----------
    key
        A key of ``lg.claims``, or a ``Claim`` of your own.

    Examples
    --------
    >>> card = lw.claim("domination/theorem-1.6")
    """
    if isinstance(key, str) and key not in lg.claims:
        raise ValueError(f"there is no claim called {key!r}; see ludograph.claims")
    stated = lg.claims[key] if isinstance(key, str) else key
    outcome, witness = prose(), Slot()

    def check() -> None:
        with reporting(outcome):
            outcome.value = callout("Checking…")
            began = time.monotonic()
            finding = stated.check()
            took = f"({counted(finding.cases, 'case')}, {time.monotonic() - began:.1f} s)"
            outcome.value = callout(f"{finding.summary} {took}", finding.holds)
            if isinstance(finding.witness, lg.Record):
                witness.hold(replay_board(finding.witness))
            elif finding.witness is not None:
                witness.hold(Picture(finding.witness))

    def certify() -> None:
        outcome.value = ""
        witness.hold(certificates(stated.certified() if stated.certified else ()))

    controls = [row(button("Check again", check)).add_class("lg-recheck")] if stated.checker else []
    controls += [row(button("Certificate", certify))] if stated.certified else []
    verdict, corrected = PROOF_VERDICTS.get(stated.proof, ""), lg.claims.get(stated.corrected or "")
    paper = catalogue.papers.get(stated.key.partition("/")[0])
    section = paper and paper.lessons_heading
    words = prose(html("claim.card", stated, verdict, corrected, section), maths=True)
    return Panel([words, *controls, outcome, witness], card=True)
