"""The named graphs and families of Forcan and Mikalački."""

from collections.abc import Callable

import networkx as nx

from ...core.family import Family
from .families import (
    band,
    claw_ring,
    generalised_petersen,
    heawood,
    mixed_ring,
    mobius_ladder,
    necklace,
    triangle_ring,
)
from .figures import figure_5, figure_6
from .pieces import eta, g1, g2, g3, g4, omega, q, tau, three_claws

__all__ = [
    "band",
    "claw_ring",
    "eta",
    "figure_5",
    "figure_6",
    "g1",
    "g2",
    "g3",
    "g4",
    "generalised_petersen",
    "heawood",
    "mixed_ring",
    "mobius_ladder",
    "necklace",
    "omega",
    "q",
    "tau",
    "three_claws",
    "triangle_ring",
]


def _named(title: str, build: Callable[..., nx.Graph], **sliders: tuple[int, int, int]) -> Family:
    return Family(title, build, sliders, build.__doc__ or "")


GRAPHS = {
    "necklace": _named("Necklace of diamonds", necklace, k=(2, 3, 10)),
    "triangle-ring": _named("Ring of triangles", triangle_ring, k=(1, 2, 6)),
    "mixed-ring": _named("Ring of triangles and diamonds", mixed_ring, k=(1, 1, 4), d=(1, 2, 6)),
    "eta": _named("η", eta),
    "omega": _named("ω", omega, c=(1, 1, 5)),
    "generalised-petersen": _named(
        "Generalised Petersen graph", generalised_petersen, n=(5, 7, 20), k=(1, 2, 4)
    ),
    "mobius-ladder": _named("Möbius ladder", mobius_ladder, n=(3, 6, 12)),
    "band": _named("Bipartite band", band, m=(3, 7, 16)),
    "heawood": _named("Heawood graph", heawood),
    "claw-ring": _named("Ring of claws", claw_ring, k=(3, 4, 8)),
    "piece-g1": _named("Piece G1", g1),
    "piece-g2": _named("Piece G2", g2),
    "piece-g3": _named("Piece G3", g3),
    "piece-g4": _named("Piece G4", g4),
    "piece-tau": _named("Piece τ", tau),
    "piece-claws": _named("Piece of three claws", three_claws),
    "piece-q": _named("Piece Q", q, a=(2, 3, 5), b=(2, 4, 5), c=(1, 3, 4)),
}
