"""The form of this paper's claims."""

import re
from collections.abc import Callable
from typing import Any

from ...proofs.claim import Claim, Finding
from .evidence import EDGES, FEW_EDGES, VERTICES
from .examples import EXAMPLES

LESSONS = (
    "01-the-colouring-game",
    "02-line-graphs-and-perfection",
    "03-when-bob-may-wait",
    "04-when-nobody-may-skip",
    "05-the-missing-net",
    "06-alice-starts-and-may-skip",
    "07-variants-and-open-problems",
)
SMALL = f"all graphs with up to {EDGES} edges"
SMALLER = f"all graphs with up to {FEW_EDGES} edges"
ATLAS = f"all graphs with up to {VERTICES} vertices"


_LOWERED = str.maketrans("0123456789n", "₀₁₂₃₄₅₆₇₈₉ₙ")


def _typeset(text: str) -> str:
    """Write P5 and K1,3 with subscripts."""
    return re.sub(r"(?<=\b[PCKFEme])\d+(,\d)?(,n)?", lambda m: m[0].translate(_LOWERED), text)


def claim(
    title: str, lesson: int, statement: str, scope: str, checker: Callable[[], Finding], **more: Any
) -> Claim:
    return Claim(
        key="colouring/" + "-".join(title.lower().replace(",", "").split()),
        title=title,
        statement=_typeset(statement),
        source="Andres and Fong, Line game-perfect graphs",
        scope=_typeset(scope),
        note=_typeset(more.pop("note", "")),
        lesson=LESSONS[lesson - 1],
        checker=checker,
        **{"status": "checked", "proof": "sound", "example": EXAMPLES.get(title), **more},
    )
