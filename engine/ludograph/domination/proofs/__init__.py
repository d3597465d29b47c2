"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import bias, pairing

PROOFS = scripts_in(pairing, bias)
