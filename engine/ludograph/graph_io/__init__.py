"""Read graphs from the files that people have, or say why not."""

from .errors import MAX_EDGES, MAX_FILE_BYTES, MAX_VERTICES, GraphFileError
from .formats import FORMATS
from .reader import parse_graph, read_graph, read_graphs

__all__ = [
    "FORMATS",
    "MAX_EDGES",
    "MAX_FILE_BYTES",
    "MAX_VERTICES",
    "GraphFileError",
    "parse_graph",
    "read_graph",
    "read_graphs",
]
