"""Games on graphs: rules, exact solving, strategies that explain themselves, and checked claims."""

from . import balance, colouring, course, domination, painter_builder, played
from .balance.rules import EdgeBalance, ShannonSwitching, TerminalBalance
from .balance.vertex_switching import VertexSwitching
from .catalogue import claims, graphs
from .censuses import Census, atlas_graphs, census, geng, read_census
from .certificates import ValueCertificate, prove
from .colouring.rules import EdgeColouring, VertexColouring
from .core.game import Game
from .core.move import SKIP, IllegalMove, Move
from .core.options import CountOption, FlagOption, PlayerOption, SetsOption, VerticesOption
from .core.position import Position
from .core.registry import register
from .core.scene import Look, Scene
from .core.strategy import Advice, Pairing, RandomMoves, Strategy
from .core.value import Undecided, Value
from .domination.maker_breaker import MakerBreaker, MakerBreakerDomination
from .domination.rules import TotalDomination
from .graph_io import GraphFileError, read_graph, read_graphs
from .painter_builder.rules import PainterBuilder
from .proofs.claim import Claim
from .proofs.conformance import check_rules
from .proofs.evidence import Finding
from .proofs.simulation import simulate
from .proofs.verification import verify
from .records.record import Record, RecordError
from .solver import Perfect, analyse, solve

__all__ = [
    "SKIP",
    "Advice",
    "Census",
    "Claim",
    "CountOption",
    "EdgeBalance",
    "EdgeColouring",
    "Finding",
    "FlagOption",
    "Game",
    "GraphFileError",
    "IllegalMove",
    "Look",
    "MakerBreaker",
    "MakerBreakerDomination",
    "Move",
    "PainterBuilder",
    "Pairing",
    "Perfect",
    "PlayerOption",
    "Position",
    "RandomMoves",
    "Record",
    "RecordError",
    "Scene",
    "SetsOption",
    "ShannonSwitching",
    "Strategy",
    "TerminalBalance",
    "TotalDomination",
    "Undecided",
    "Value",
    "ValueCertificate",
    "VertexColouring",
    "VertexSwitching",
    "VerticesOption",
    "analyse",
    "atlas_graphs",
    "balance",
    "census",
    "check_rules",
    "claims",
    "colouring",
    "course",
    "domination",
    "geng",
    "graphs",
    "painter_builder",
    "played",
    "prove",
    "read_census",
    "read_graph",
    "read_graphs",
    "register",
    "simulate",
    "solve",
    "verify",
]
