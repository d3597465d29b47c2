"""The Maker–Breaker total domination game, after Forcan and Mikalački."""

from ..paper import CensusQuestion, Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims.statements import CLAIMS, LESSONS
from .graphs import GRAPHS
from .graphs.pieces import piece_game
from .maker_breaker import MakerBreaker, MakerBreakerDomination
from .proofs import PROOFS
from .provers import MakerBreakerProver
from .rules import TotalDomination
from .strategies.dominator import DominatorStrategy, PartitionStrategy
from .strategies.printed_rules import PrintedBandStrategy
from .strategies.staller import StallerStrategy
from .theory.classifier import classify, classify_game, claw_scene, type_scene
from .theory.cubic_structure import bipartite_graphs, cubic_graphs, vertex_types
from .theory.exact_values import outcome
from .theory.pairings import check_pairing, find_pairing
from .theory.threats import trap_scene, traps

__all__ = [
    "DominatorStrategy",
    "PartitionStrategy",
    "PrintedBandStrategy",
    "StallerStrategy",
    "bipartite_graphs",
    "check_pairing",
    "classify",
    "claw_scene",
    "cubic_graphs",
    "find_pairing",
    "graphs",
    "outcome",
    "piece_game",
    "trap_scene",
    "traps",
    "type_scene",
    "vertex_types",
]

PAPER = Paper(
    title="Domination",
    lessons_heading="Total domination",
    lessons=LESSONS,
    games={
        "total-domination": PaperGame(
            TotalDomination, MakerBreakerProver, classify_game, PuzzleRecipe("Staller", 12, 21)
        ),
        "maker-breaker-domination": PaperGame(
            MakerBreakerDomination,
            MakerBreakerProver,
            puzzles=PuzzleRecipe("Staller", 12, 14),
        ),
        "maker-breaker": PaperGame(
            MakerBreaker,
            MakerBreakerProver,
            puzzles=PuzzleRecipe("Maker", 8, 17, {"sets": "triangles"}),
        ),
    },
    claims=CLAIMS,
    proofs=PROOFS,
    graphs=GRAPHS,
    questions={"outcome": CensusQuestion(outcome, TotalDomination, ["bias"])},
)
