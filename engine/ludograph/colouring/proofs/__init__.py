"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import (
    alice_starts,
    basics,
    bob_waits,
    bob_wins,
    candies,
    galaxies,
    line_graphs,
    missing_net,
    shapes,
    variants,
    welcome,
)

PROOFS = scripts_in(
    welcome,
    basics,
    bob_waits,
    line_graphs,
    bob_wins,
    candies,
    galaxies,
    shapes,
    missing_net,
    alice_starts,
    variants,
)
