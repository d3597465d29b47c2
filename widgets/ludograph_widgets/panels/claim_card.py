"""A printed statement with its status, and a button that checks it again."""

import time
from html import escape

import ludograph as lg

from ..board.picture import Picture
from ..board.widget import replay
from ..drawing.captions import counted
from .parts import Panel, Slot, button, callout, prose, reporting, row

_STATUS = {"checked": "checked on a finite range", "refuted": "refuted", "unchecked": "not checked"}
_PROOF = {
    "sound": "We found no fault in the printed proof.",
    "repaired": "The printed proof needs a repair.",
    "cited": "The paper cites other work for the proof.",
    "missing": "Our copy of the paper has no proof.",
    "flawed": "The printed proof does not prove it.",
    "ours": "This statement is ours, not the paper's.",
}


def claim(key: str | lg.Claim) -> Panel:
    """The card of a claim, such as ``"domination/theorem-1.6"``."""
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
                witness.hold(replay(finding.witness))
            elif finding.witness is not None:
                witness.hold(Picture(finding.witness))

    controls = [row(button("Check again", check))] if stated.checker else []
    return Panel([prose(claim_markup(stated), maths=True), *controls, outcome, witness], card=True)


def claim_markup(stated: lg.Claim) -> str:
    tag = f'<span class="lg-tag lg-tag-{stated.status}">{_STATUS[stated.status]}</span>'
    paragraphs = [f"<b>{escape(stated.title)}</b>{tag}", escape(stated.statement)]
    if stated.note:
        paragraphs.append(escape(stated.note))
    if corrected := lg.claims.get(stated.corrected or ""):
        paragraphs.append(f"<b>What does hold:</b> {escape(corrected.statement)}")
    scope = f"{'Range checked: ' if stated.checker else ''}{stated.scope.rstrip('.')}."
    proof = _PROOF.get(stated.proof, "")
    paragraphs.append(f"<small>{escape(scope)} {proof}<br>{escape(stated.source)}</small>")
    return "".join(f"<p>{each}</p>" for each in paragraphs).replace("\n", "<br>")
