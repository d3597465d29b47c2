"""Boards and lesson widgets for Ludograph's games."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .board.picture import Picture
    from .board.widget import Board, play, replay
    from .drawing.exports import export
    from .drawing.figure import chart, draw
    from .panels.census_report import census
    from .panels.claim_card import claim
    from .panels.edge_flipper import flip_edges
    from .panels.exercise import ask
    from .panels.gallery import classify, gallery
    from .panels.game_tree import game_tree
    from .panels.home_page import home
    from .panels.line_graph import beside_line_graph
    from .panels.matches import matches
    from .panels.pairing import build_pairing
    from .panels.playground import explore
    from .panels.puzzles import puzzles
    from .panels.review import review
    from .panels.sheets import sheet, sketch
    from .panels.statement_atlas import atlas
    from .panels.tables import table
    from .panels.walker import walk

__all__ = [
    "Board",
    "Picture",
    "ask",
    "atlas",
    "beside_line_graph",
    "build_pairing",
    "census",
    "chart",
    "claim",
    "classify",
    "draw",
    "explore",
    "export",
    "flip_edges",
    "gallery",
    "game_tree",
    "home",
    "matches",
    "play",
    "puzzles",
    "replay",
    "review",
    "sheet",
    "sketch",
    "table",
    "walk",
]

# Names load on first use, so that the command line starts without matplotlib and ipywidgets.
_HOMES = {
    "Board": "board.widget",
    "Picture": "board.picture",
    "ask": "panels.exercise",
    "beside_line_graph": "panels.line_graph",
    "build_pairing": "panels.pairing",
    "census": "panels.census_report",
    "chart": "drawing.figure",
    "claim": "panels.claim_card",
    "classify": "panels.gallery",
    "draw": "drawing.figure",
    "explore": "panels.playground",
    "flip_edges": "panels.edge_flipper",
    "matches": "panels.matches",
    "gallery": "panels.gallery",
    "game_tree": "panels.game_tree",
    "play": "board.widget",
    "replay": "board.widget",
    "sheet": "panels.sheets",
    "sketch": "panels.sheets",
    "export": "drawing.exports",
    "review": "panels.review",
    "puzzles": "panels.puzzles",
    "atlas": "panels.statement_atlas",
    "home": "panels.home_page",
    "table": "panels.tables",
    "walk": "panels.walker",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return list(__all__)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    import_module(".drawing.cell_results", __name__).draw_results(_shell)
