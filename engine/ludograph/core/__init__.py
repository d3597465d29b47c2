"""What every game is made of. Other folders import this vocabulary from here."""

# ruff: noqa: F401
from .family import Family
from .game import Game, position_of
from .move import SKIP, Cell, Edge, IllegalMove, Mark, Move, Vertex, edge_name
from .position import Position
from .scene import Certificate, Look, Scene
from .strategy import Advice, Pairing, RandomMoves, Strategy
from .value import Undecided, Value
