"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import bridges, hex_theorems, indices, trees

PROOFS = scripts_in(indices, trees, bridges, hex_theorems)
