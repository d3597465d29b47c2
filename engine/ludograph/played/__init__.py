"""Proofs as steps over one drawing. ``lw.proof`` plays one."""

from .facts import Fact, copy_of, lacks, verified, wins
from .proof import Proof
from .tasks import Choose, Find, Option, Pick, Reply

__all__ = [
    "Choose",
    "Fact",
    "Find",
    "Option",
    "Pick",
    "Proof",
    "Reply",
    "copy_of",
    "lacks",
    "verified",
    "wins",
]
