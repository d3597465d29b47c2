"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import bob_waits, welcome

PROOFS = scripts_in(welcome, bob_waits)
