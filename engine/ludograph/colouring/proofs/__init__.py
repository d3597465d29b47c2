"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import bob_waits

PROOFS = scripts_in(bob_waits)
