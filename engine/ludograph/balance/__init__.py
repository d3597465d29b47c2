"""Edge-balance index sets, the games played on them, and Shannon's switching game."""

from functools import partial

from ..paper import Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims.statements import CLAIMS, LESSONS
from .graphs import GRAPHS
from .proofs import PROOFS
from .provers import BalanceProver, ShannonProver, SwitchingProver, TerminalProver
from .rules import EdgeBalance, ShannonSwitching, TerminalBalance
from .strategies.short_and_cut import CutStrategy, ShortStrategy
from .theory.indices import Labelling, index_set, index_witnesses
from .theory.switching import switching_class
from .vertex_switching import VertexSwitching, hex_game

__all__ = [
    "CutStrategy",
    "Labelling",
    "ShortStrategy",
    "graphs",
    "hex_game",
    "index_set",
    "index_witnesses",
    "switching_class",
]

PAPER = Paper(
    title="Edge-balance",
    lessons_heading="Edge-balance and Shannon's game",
    lessons=LESSONS,
    games={
        "edge-balance": PaperGame(EdgeBalance, BalanceProver),
        "terminal-balance": PaperGame(TerminalBalance, TerminalProver),
        "shannon-switching": PaperGame(
            ShannonSwitching,
            ShannonProver,
            puzzles=PuzzleRecipe("Short", 8, 12, {"terminals": ("a", "g")}),
        ),
        "vertex-switching": PaperGame(
            VertexSwitching,
            SwitchingProver,
            puzzles=PuzzleRecipe("Short", boards=[partial(hex_game, 4)]),
        ),
    },
    claims=CLAIMS,
    proofs=PROOFS,
    graphs=GRAPHS,
    examples={f"Hex, {n} × {n}": partial(hex_game, n) for n in (3, 4, 5, 7, 9, 11)},
)
