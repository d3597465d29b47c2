"""The named graphs and families of Forcan and Mikalački."""

from ...core import Family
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
from .mixtures import triangles_between_diamonds, twins_with_chain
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
    "triangles_between_diamonds",
    "twins_with_chain",
]


GRAPHS = {
    "necklace": Family("Necklace of diamonds", necklace, {"k": (2, 3, 10)}),
    "triangle-ring": Family("Ring of triangles", triangle_ring, {"k": (1, 2, 6)}),
    "mixed-ring": Family(
        "Ring of triangles and diamonds", mixed_ring, {"k": (1, 1, 4), "d": (1, 2, 6)}
    ),
    "eta": Family("η", eta),
    "omega": Family("Ω", omega, {"c": (1, 1, 5)}),
    "generalised-petersen": Family(
        "Generalised Petersen graph", generalised_petersen, {"n": (5, 7, 20), "k": (1, 2, 4)}
    ),
    "mobius-ladder": Family("Möbius ladder", mobius_ladder, {"n": (3, 6, 12)}),
    "band": Family("Bipartite band", band, {"m": (3, 7, 16)}),
    "heawood": Family("Heawood graph", heawood),
    "claw-ring": Family("Ring of claws", claw_ring, {"k": (3, 4, 8)}),
    "piece-g1": Family("Piece G1", g1),
    "piece-g2": Family("Piece G2", g2),
    "piece-g3": Family("Piece G3", g3),
    "piece-g4": Family("Piece G4", g4),
    "piece-tau": Family("Piece τ", tau),
    "piece-claws": Family("Piece of three claws", three_claws),
    "piece-q": Family("Piece Q", q, {"a": (2, 3, 5), "b": (2, 4, 5), "c": (1, 3, 4)}),
}
