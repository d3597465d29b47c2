"""The Maker–Breaker total domination game, after Forcan and Mikalački."""

from functools import partial

from ..paper import CensusQuestion, Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims.statements import CLAIMS, LESSONS
from .examples import PUZZLE_BOARDS, branch_game, clique_game, tic_tac_toe
from .graphs import GRAPHS
from .graphs.pieces import piece_game
from .maker_breaker import MakerBreaker, MakerBreakerDomination
from .proofs import PROOFS
from .provers import MakerBreakerProver
from .rules import TotalDomination
from .strategies.dominator import DominatorStrategy, PartitionStrategy
from .strategies.potential import PotentialStrategy
from .strategies.printed_rules import PrintedBandStrategy
from .strategies.staller import StallerStrategy
from .theory.classifier import classify, classify_game, claw_scene, type_scene
from .theory.cubic_structure import bipartite_graphs, cubic_graphs, vertex_types
from .theory.exact_values import domination_outcome, maker_breaker_outcome, outcome
from .theory.pairings import check_pairing, find_pairing
from .theory.potential import potential_scene
from .theory.threats import trap_scene, traps

__all__ = [
    "DominatorStrategy",
    "PartitionStrategy",
    "PotentialStrategy",
    "PrintedBandStrategy",
    "StallerStrategy",
    "bipartite_graphs",
    "branch_game",
    "check_pairing",
    "classify",
    "claw_scene",
    "clique_game",
    "cubic_graphs",
    "domination_outcome",
    "find_pairing",
    "graphs",
    "maker_breaker_outcome",
    "outcome",
    "piece_game",
    "potential_scene",
    "tic_tac_toe",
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
            puzzles=PuzzleRecipe("Maker", boards=PUZZLE_BOARDS),
        ),
    },
    claims=CLAIMS,
    proofs=PROOFS,
    graphs=GRAPHS,
    questions={
        "outcome": CensusQuestion(outcome, TotalDomination, ["bias"]),
        "domination-outcome": CensusQuestion(domination_outcome, MakerBreakerDomination, ["bias"]),
        "maker-breaker-outcome": CensusQuestion(
            maker_breaker_outcome, MakerBreaker, ["sets", "bias"]
        ),
    },
    examples={
        "Tic-tac-toe, Maker–Breaker": tic_tac_toe,
        "Tic-tac-toe, Maker–Breaker, 4 × 4": partial(tic_tac_toe, 4),
        "Triangle game on K5": partial(clique_game, 5),
        "Triangle game on K7, Breaker claims two": partial(clique_game, 7, bias={"Breaker": 2}),
        "Clique game: a K4 in K7": partial(clique_game, 7, 4),
    },
)
