"""Ask a question of every graph in a stream."""

from .results_file import read_census
from .runner import census
from .sources import atlas_graphs, geng
from .tally import UNDECIDED, Census

__all__ = ["UNDECIDED", "Census", "atlas_graphs", "census", "geng", "read_census"]
