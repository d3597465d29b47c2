"""Puzzles, repeatable from a number."""

import re

import ipywidgets as widgets

from ludograph.course.puzzles import MAX_DEPTH, RECIPES, puzzle

from .exercise import ask
from .kept_text import Bookmark
from .parts import Panel, Slot, button, callout, prose, row, watch
from .playground import game_menu


def puzzles(game: str = "total-domination", depth: int = 2, seed: int = 1) -> Panel:
    """Positions in which few moves win, to be won against perfect play.

    Parameters
    ----------
    game
        The first game shown, by the name under which it is saved. Not all games have puzzles.
    depth
        The number of your moves in the quickest win, from 1 to 4.
    seed
        The puzzle's number. The same game, depth and number give the same puzzle.

    Examples
    --------
    >>> panel = lw.puzzles("shannon-switching", depth=1, seed=7)
    """
    stage = Slot([ask(puzzle(game, depth, seed).question)])
    following = False

    def show() -> None:
        if not following:
            stage.hold(prose(callout("Looking for a puzzle…")))
            stage.hold(ask(puzzle(games.value, depths.value, number.value).question))
            bookmark.text = f"{games.value}/{depths.value}/{number.value}"

    def follow(text: str) -> None:
        nonlocal following
        found = re.fullmatch(r"([^/]+)/(\d)/(-?\d{1,15})", text)
        if found and found[1] in RECIPES and 1 <= int(found[2]) <= MAX_DEPTH:
            following = True
            games.value, depths.value, number.value = found[1], int(found[2]), int(found[3])
            following = False
            show()

    def next_puzzle() -> None:
        number.value += 1

    games = watch(game_menu(list(dict.fromkeys([game, *RECIPES])), game), show)
    options = [(f"Win in {moves}", moves) for moves in range(1, MAX_DEPTH + 1)]
    depths = watch(widgets.Dropdown(description="Depth", options=options, value=depth), show)
    number = watch(widgets.IntText(seed, description="Number"), show)
    for field, width in ((games, "210px"), (depths, "150px"), (number, "140px")):
        field.layout.width = width
    bookmark = Bookmark("puzzle", follow)
    return Panel([row(games, depths, number, button("Next puzzle", next_puzzle)), stage, bookmark])
