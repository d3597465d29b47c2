"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import (
    bias,
    bipartite,
    claws,
    exceptions,
    forks,
    mixtures,
    pairing,
    petersen,
    traps,
    winning_sets,
)

PROOFS = scripts_in(
    winning_sets, pairing, traps, forks, exceptions, mixtures, petersen, bipartite, claws, bias
)
