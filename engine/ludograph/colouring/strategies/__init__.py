"""The strategies of the proofs. Each gives its reason for every move."""

from .alice import AliceStrategy
from .bob import BobStrategy
from .printed_rules import PrintedBookStrategy, PrintedGalaxyStrategy
from .view import show_danger

__all__ = [
    "AliceStrategy",
    "BobStrategy",
    "PrintedBookStrategy",
    "PrintedGalaxyStrategy",
    "show_danger",
]
