"""The Painter–Builder game, after Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé."""

from ..paper import Paper, PaperGame
from .claims.statements import CLAIMS, LESSONS
from .proofs import PROOFS
from .provers import PainterBuilderProver
from .rules import PainterBuilder
from .strategies.builders import BiasedBuilder, DoublingBuilder, RandomBuilder, biased_guarantee
from .strategies.forest import ForestBuilder
from .strategies.painters import GreedyRandomPainter, PotentialPainter, UrgentPainter
from .theory.exact_values import board, k_min, worst_case_chance
from .theory.matches import Match, colours_beaten

__all__ = [
    "BiasedBuilder",
    "DoublingBuilder",
    "ForestBuilder",
    "GreedyRandomPainter",
    "Match",
    "PotentialPainter",
    "RandomBuilder",
    "UrgentPainter",
    "biased_guarantee",
    "board",
    "colours_beaten",
    "k_min",
    "worst_case_chance",
]

PAPER = Paper(
    title="Painter–Builder",
    lessons_heading="Painter–Builder",
    lessons=LESSONS,
    games={"painter-builder": PaperGame(PainterBuilder, PainterBuilderProver)},
    claims=CLAIMS,
    proofs=PROOFS,
)
