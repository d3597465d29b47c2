"""Write docs/statements.md from the claims."""

from itertools import groupby
from pathlib import Path

import ludograph as lg
from ludograph.proofs.claim import PROOF_VERDICTS

PAGE = Path(__file__).with_name("statements.md")
INTRODUCTION = """# Statements

Every statement that the course treats, with its lesson. `docs/make_statements.py` writes this page.

*Checked* means that `lg.claims[key].check()` finds the statement true on the finite range given,
which is not a proof. *Refuted* means that it finds a counterexample.

The printed proof is judged apart from the statement. These verdicts are model-made: a language
model read each proof, and tried doubtful steps with the engine. A claim's `note` says more.

| Proof | Meaning |
|---|---|
"""


def row(claim: lg.Claim) -> str:
    status = claim.status
    if claim.corrected:
        status = f"**{status}**; see `{claim.corrected}`"
    lesson = f"[{claim.lesson.split('-')[0]}](../notebooks/{claim.lesson}.ipynb)"
    cells = claim.title, f"`{claim.key}`", lesson, status, claim.proof, claim.scope
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def page() -> str:
    meanings = "".join(f"| {verdict} | {words} |\n" for verdict, words in PROOF_VERDICTS.items())
    lines = [INTRODUCTION + meanings]
    for _, group in groupby(lg.claims.values(), lambda claim: claim.key.split("/")[0]):
        claims = list(group)
        lines += [f"## {claims[0].source}", ""]
        lines += ["| Statement | Claim | Lesson | Status | Proof | Range |", "|---" * 6 + "|"]
        lines += [*map(row, claims), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
