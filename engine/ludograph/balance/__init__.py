"""Edge-balance index sets, the games played on them, and Shannon's switching game."""

from ..paper import Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims.statements import CLAIMS
from .graphs import GRAPHS
from .provers import BalanceProver, ShannonProver, TerminalProver
from .rules import EdgeBalance, ShannonSwitching, TerminalBalance
from .strategies.short_and_cut import CutStrategy, ShortStrategy, switching_class
from .theory.indices import Labelling, index_set, index_witnesses

__all__ = [
    "CutStrategy",
    "Labelling",
    "ShortStrategy",
    "graphs",
    "index_set",
    "index_witnesses",
    "switching_class",
]

PAPER = Paper(
    title="Edge-balance",
    lessons_heading="Edge-balance and Shannon's game",
    lessons=("16-edge-balance", "17-shannons-game"),
    games={
        "edge-balance": PaperGame(EdgeBalance, BalanceProver),
        "terminal-balance": PaperGame(TerminalBalance, TerminalProver),
        "shannon-switching": PaperGame(
            ShannonSwitching,
            ShannonProver,
            puzzles=PuzzleRecipe("Short", 8, 12, {"terminals": ("a", "g")}),
        ),
    },
    claims=CLAIMS,
    graphs=GRAPHS,
)
