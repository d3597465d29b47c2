"""Write docs/statements.md from the claims."""

import re
from itertools import groupby
from pathlib import Path

import ludograph as lg
from ludograph.catalogue import scripts
from ludograph.proofs.claim import PROOF_VERDICTS

PAGE = Path(__file__).with_name("statements.md")
NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
INTRODUCTION = """# Statements

Every statement that the course treats, with its lesson. `docs/make_statements.py` writes this page.

*Checked* means that `lg.claims[key].check()` finds the statement true on the finite range given,
which is not a proof. *Refuted* means that it finds a counterexample.

*Played* gives the lesson that steps through a proof, and the key that `lw.proof` takes. Where a
statement is false, the proof played is its refutation, or that of what does hold.

The printed proof is judged apart from the statement. These verdicts are model-made: a language
model read each proof, and tried doubtful steps with the engine. A claim's `note` says more.

| Proof | Meaning |
|---|---|
"""


def link(lesson: str) -> str:
    return f"[{lesson.split('-')[0]}](../notebooks/{lesson}.ipynb)"


def lessons_by_proof() -> dict[str, str]:
    """For each proof that a lesson plays, the first that does."""
    return {
        key: path.stem
        for path in sorted(NOTEBOOKS.glob("*.ipynb"), reverse=True)
        for key in re.findall(r'lw\.proof\(\\"(.+?)\\"\)', path.read_text(encoding="utf-8"))
    }


def played(claim: lg.Claim, lessons: dict[str, str]) -> list[str]:
    proving = (k for k, each in scripts.items() if {claim.key, claim.corrected} & {*each.proves})
    return [f"{link(lessons[key])} `{key}`" for key in proving if key in lessons]


def row(claim: lg.Claim, lessons: dict[str, str]) -> str:
    status = claim.status
    if claim.corrected:
        status = f"**{status}**; see `{claim.corrected}`"
    cells = claim.title, f"`{claim.key}`", link(claim.lesson), status, claim.proof
    where = ", ".join(played(claim, lessons))
    return "| " + " | ".join(c.replace("|", "\\|") for c in (*cells, where, claim.scope)) + " |"


def page() -> str:
    meanings = "".join(f"| {verdict} | {words} |\n" for verdict, words in PROOF_VERDICTS.items())
    lines, lessons = [INTRODUCTION + meanings], lessons_by_proof()
    for _, group in groupby(lg.claims.values(), lambda claim: claim.key.split("/")[0]):
        claims = list(group)
        lines += [f"## {claims[0].source}", ""]
        lines += [
            "| Statement | Claim | Lesson | Status | Proof | Played | Range |",
            "|---" * 7 + "|",
        ]
        lines += [*(row(claim, lessons) for claim in claims), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
