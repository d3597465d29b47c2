"""The proofs that the lessons play."""

from ...played.scripts import scripts_in
from . import builder, painter

PROOFS = scripts_in(painter, builder)
