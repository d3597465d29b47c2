"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import indices, trees

PROOFS = scripts_in(indices, trees)
