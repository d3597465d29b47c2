"""The walk between the colours of a full Hex board, which shows that one player has a chain."""

from collections.abc import Container
from typing import NamedTuple

from ..hexagons import Place, cell_name


class Seam(NamedTuple):
    """A border that the walker follows, by the places on her two hands and the one she faces."""

    blue: Place
    orange: Place
    ahead: Place


def on_board(n: int, place: Place) -> bool:
    return min(place) >= 0 and max(place) < n


def walk_between(n: int, blue_cells: Container[str]) -> list[Seam]:
    """From the top left corner to another. The top and the bottom side are blue."""
    walk = [Seam((0, -1), (-1, 0), (0, 0))]
    while any(on_board(n, place) for place in walk[-1]):
        blue, orange, ahead = walk[-1]
        if cell_name(ahead) in blue_cells if on_board(n, ahead) else not 0 <= ahead[1] < n:
            blue, behind = ahead, blue
        else:
            orange, behind = ahead, orange
        # Two neighbours have two common neighbours, which lie opposite each other.
        ahead = blue[0] + orange[0] - behind[0], blue[1] + orange[1] - behind[1]
        walk.append(Seam(blue, orange, ahead))
    return walk
