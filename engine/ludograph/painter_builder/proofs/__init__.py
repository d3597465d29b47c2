"""The proofs that the lessons play."""

from ...played.scripts import scripts_in

PROOFS = scripts_in()
