"""The Painter–Builder game, after Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé."""

from ..paper import Paper, PaperGame
from .builders import BiasedBuilder, DoublingBuilder, RandomBuilder, biased_guarantee
from .claims import CLAIMS
from .exact import board, k_min, worst_case_chance
from .forest import ForestBuilder
from .kernel_prover import PainterBuilderProver
from .painters import GreedyRandomPainter, PotentialPainter, UrgentPainter
from .rules import PainterBuilder
from .trials import Match, colours_beaten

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
    lessons=("13-painter-builder", "14-coins-and-weights", "15-builder-strikes-back"),
    games={"painter-builder": PaperGame(PainterBuilder, PainterBuilderProver)},
    claims=CLAIMS,
)
