"""The Maker–Breaker total domination game, after Forcan and Mikalački."""

from ..paper import CensusQuestion, Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims import CLAIMS
from .classifier import classify, classify_game, claw_scene, type_scene
from .cubic import bipartite_graphs, cubic_graphs, vertex_types
from .dominator import DominatorStrategy, PartitionStrategy
from .exact import outcome
from .graphs import GRAPHS
from .kernel_prover import DominationProver
from .pairings import check_pairing, find_pairing
from .pieces import piece_game
from .printed import PrintedBandStrategy
from .rules import TotalDomination
from .staller import StallerStrategy
from .threats import trap_scene, traps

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
    lessons=(
        "08-maker-breaker",
        "09-pairing",
        "10-traps",
        "11-generalised-petersen",
        "12-is-it-true",
    ),
    games={
        "total-domination": PaperGame(
            TotalDomination, DominationProver, classify_game, PuzzleRecipe("Staller", 12, 21)
        )
    },
    claims=CLAIMS,
    graphs=GRAPHS,
    questions={"outcome": CensusQuestion(outcome, TotalDomination, ["bias"])},
)
