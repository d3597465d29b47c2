"""The colouring games of Andres and Fong, "Line game-perfect graphs"."""

from ..paper import CensusQuestion, Paper, PaperGame, PuzzleRecipe
from . import graphs
from .claims.statements import CLAIMS, LESSONS
from .graphs import GRAPHS
from .proofs import PROOFS
from .provers import ColouringProver
from .rules import EdgeColouring, VertexColouring
from .strategies.alice import AliceStrategy
from .strategies.bob import BobStrategy
from .strategies.invariants import show_galaxy
from .strategies.printed_rules import PrintedBookStrategy, PrintedGalaxyStrategy
from .strategies.view import show_danger
from .theory.exact_values import (
    clique_number,
    game_chromatic_index,
    game_chromatic_number,
    index_table,
    is_game_perfect,
    is_line_nice,
    is_line_perfect_by_play,
    is_nice,
    line_clique_number,
)
from .theory.line_perfection import maffray_test, trotter_test
from .theory.printed_lists import compare_theorem_10, deletion_table
from .theory.structure import forbidden_subgraphs, is_edge_perfect, is_line_perfect
from .theory.surveys import (
    beineke_graphs,
    is_minimal_imperfect,
    is_minimal_line_imperfect,
    minimal_imperfect,
    minimal_line_imperfect,
    small_graphs,
)

__all__ = [
    "AliceStrategy",
    "BobStrategy",
    "PrintedBookStrategy",
    "PrintedGalaxyStrategy",
    "beineke_graphs",
    "clique_number",
    "compare_theorem_10",
    "deletion_table",
    "forbidden_subgraphs",
    "game_chromatic_index",
    "game_chromatic_number",
    "graphs",
    "index_table",
    "is_edge_perfect",
    "is_game_perfect",
    "is_line_nice",
    "is_line_perfect",
    "is_line_perfect_by_play",
    "is_minimal_imperfect",
    "is_minimal_line_imperfect",
    "is_nice",
    "line_clique_number",
    "maffray_test",
    "minimal_imperfect",
    "minimal_line_imperfect",
    "show_danger",
    "show_galaxy",
    "small_graphs",
    "trotter_test",
]

_VARIANT = "first", "skipper", "max_skips"
PAPER = Paper(
    title="Colouring",
    lessons_heading="Colouring games",
    lessons=LESSONS,
    games={
        "edge-colouring": PaperGame(
            EdgeColouring,
            ColouringProver,
            certificate=lambda game: is_line_perfect(game.graph, game.first, game.skipper),
            puzzles=PuzzleRecipe("Bob", 8, 11, {"colours": 4}),
        ),
        "vertex-colouring": PaperGame(
            VertexColouring, ColouringProver, puzzles=PuzzleRecipe("Bob", 10, 13, {"colours": 3})
        ),
    },
    claims=CLAIMS,
    proofs=PROOFS,
    graphs=GRAPHS,
    questions={
        "game-chromatic-index": CensusQuestion(game_chromatic_index, EdgeColouring, _VARIANT),
        "game-chromatic-number": CensusQuestion(game_chromatic_number, VertexColouring, _VARIANT),
        "line-perfect": CensusQuestion(is_line_perfect, EdgeColouring, _VARIANT[:2]),
        "forbidden": CensusQuestion(is_minimal_imperfect, VertexColouring, _VARIANT),
        "line-forbidden": CensusQuestion(is_minimal_line_imperfect, EdgeColouring, _VARIANT),
    },
)
