"""The base class of every game."""

from __future__ import annotations

import inspect
from collections import ChainMap
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar, Literal

import networkx as nx

from .arguments import one_of, simple_graph, whole_number
from .declarations import refuse_slips
from .move import SKIP, Cell, Edge, Mark, Move, Vertex, edge_name
from .move_index import MoveIndex
from .options import Option, SetsOption, VerticesOption, undeclared
from .position import Marks, Position
from .scene import Look, Scene

_PAIRS_NUMBERED_BY_PLACE = 2**17
"""Later pairs are numbered as they are met, or one mark could make a bit set of gigabytes."""


class Game:
    """A two-player game in which each move puts a permanent mark on a cell of a graph.

    A cell is a vertex or a pair of vertices. A new game is a subclass that names its ``players``
    and defines ``score``. By default a move claims any free vertex; define ``moves`` for another
    rule, and set ``plays_on`` to "edges" or "vertices and pairs" for other cells. Keep each
    constructor keyword in an attribute of the same name and call ``register``, and the game can be
    saved. ``start`` is the first position. A slip in a declaration, such as ``plays_on =
    "vertex"``, raises ValueError.

    Parameters
    ----------
    graph
        A simple undirected networkx graph. It is copied.
    first
        The player who starts; by default ``players[0]``.
    bias
        The number of moves that a player makes in one turn, such as ``{"Second": 2}``; by default
        one.
    preset
        Marks that are there from the start: a player's name, or a colour, for each of some cells.

    Examples
    --------
    >>> class LastVertex(lg.Game):
    ...     players = ("Ann", "Ben")
    ...     def score(self, position):
    ...         return None if position.free else -self.sign(position.turn)
    >>> lg.solve(LastVertex(nx.path_graph(3))).winner
    'Ann'
    >>> lg.solve(LastVertex(nx.path_graph(3), bias={"Ben": 2})).winner
    'Ben'
    """

    title: ClassVar[str] = ""
    """The name in menus. By default it is made from the name given to ``register``."""
    option_types: ClassVar[Mapping[str, Option]] = {}
    """What kind of thing each constructor keyword is. A subclass adds to its parents'."""
    respects_symmetry: ClassVar[bool] = False
    """Whether isomorphic positions have the same value, whatever the names of the vertices and
    the colours, and the order of the vertices in an option. A subclass never inherits it."""
    move_index: ClassVar[type[MoveIndex] | None] = None
    """A way to follow these very rules on a large graph. A subclass never inherits it."""
    players: ClassVar[tuple[str, str]] = ("First", "Second")
    """The first of these maximises the score, and starts unless ``first`` says otherwise."""
    plays_on: Literal["vertices", "edges", "vertices and pairs"] = "vertices"
    scored: ClassVar[bool] = False
    """Whether the margin counts. If so, widen ``score_range``."""
    can_tie: ClassVar[bool] = True
    colours: int | None = None
    max_skips: int | None = None

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__(**settings)
        cls.respects_symmetry = vars(cls).get("respects_symmetry", False)
        cls.move_index = vars(cls).get("move_index")

    def __init__(
        self,
        graph: nx.Graph,
        *,
        first: str | None = None,
        bias: Mapping[str, int] | None = None,
        preset: Mapping[Cell, Mark] | None = None,
    ) -> None:
        refuse_slips(self, Game)
        self.graph = simple_graph(graph)
        self.vertices: tuple[Vertex, ...] = tuple(self.graph)
        self.index = {vertex: i for i, vertex in enumerate(self.vertices)}
        self.edges: tuple[Edge, ...] = tuple(self.edge(u, v) for u, v in self.graph.edges)
        self._edge_index = {edge: i for i, edge in enumerate(self.edges)}
        self._late_pairs: dict[int, int] = {}
        self.first: str = self.players[0] if first is None else one_of("first", first, self.players)
        self.bias = self._checked_bias({} if bias is None else bias)
        self.preset: dict[Cell, Mark] = {}
        if preset is not None:
            self._take_preset(preset)

    # What a game defines

    def moves(self, position: Position) -> Iterable[Move]:
        """The legal moves of a position that is not over."""
        return (position.move_to(cell) for cell in position.free)

    def score(self, position: Position) -> int | None:
        """None while the game runs; then above 0 if ``players[0]`` won, and 0 for a tie."""
        raise NotImplementedError(f"{type(self).__name__} must define score(position)")

    # What a game may refine

    @property
    def score_range(self) -> tuple[int, int]:
        """Bounds on every score."""
        return -1, 1

    @property
    def summary(self) -> str:
        """The rules in a sentence or two, shown above the board."""
        return " ".join((type(self).__doc__ or "").split("\n\n")[0].split())

    def why_illegal(self, position: Position, move: Move) -> str | None:
        """Why a skip, or a move on a free cell, is forbidden; None if it is legal."""
        if move == SKIP:
            return f"{position.turn} may not skip"
        return None if move.colour is None else "a move in this game has no colour"

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        """Why a finished game ended, in a sentence, and the cells that show it."""
        return "", ()

    def estimate(self, position: Position) -> float:
        """A rough guide to the score. It orders moves and never decides a verdict."""
        return 0.0

    def symmetry_key(self, position: Position) -> Hashable:
        """Equal only for positions of equal value. A subclass never inherits it."""
        return position.key

    def look(self, mark: Mark) -> Look:
        if isinstance(mark, str):
            return Look(ink=self.players.index(mark) + 1, symbol=mark[0], words=f"{mark}'s")
        return Look(ink=mark, symbol=str(mark), words=f"colour {mark}")

    def scene(self, position: Position) -> Scene:
        """The picture of a position."""
        vertices: dict[Vertex, Look] = {}
        edges: dict[Edge, Look] = {}
        for cell, mark in position.marks.items():
            (edges if self.is_pair(cell) else vertices)[cell] = self.look(mark)
        caption, focus = self.ending(position) if position.over else ("", ())
        return Scene(self.graph, vertices, edges, tuple(focus), caption)

    # What every game gets

    @cached_property
    def start(self) -> Position:
        refuse_slips(self, Game)  # again, as a constructor may declare more after calling ours
        return Position(self, Marks(self, dict(self.preset)), self.first, self.bias[self.first], 0)

    @classmethod
    def keywords(cls) -> dict[str, inspect.Parameter]:
        """The constructor's options, including those that ``**options`` passes up."""
        found: dict[str, inspect.Parameter] = {}
        for owner in cls.__mro__:
            if "__init__" in vars(owner):
                parameters = list(inspect.signature(vars(owner)["__init__"]).parameters.values())
                for each in parameters[2:]:
                    if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
                        found.setdefault(each.name, each)
                if parameters[-1].kind != inspect.Parameter.VAR_KEYWORD:
                    break
        return found

    @classmethod
    def typed_options(cls) -> dict[str, Option]:
        """The type of each keyword that has one, declared or by default, in their order."""
        declared = ChainMap(*(vars(owner).get("option_types", {}) for owner in cls.__mro__))
        found = {
            name: declared.get(name) or undeclared(each) for name, each in cls.keywords().items()
        }
        return {name: option for name, option in found.items() if option}

    @classmethod
    def vertex_options(cls) -> dict[str, VerticesOption]:
        """The options that list vertices."""
        typed = cls.typed_options().items()
        return {name: option for name, option in typed if isinstance(option, VerticesOption)}

    @classmethod
    def set_options(cls) -> dict[str, SetsOption]:
        """The options that are families of sets."""
        typed = cls.typed_options().items()
        return {name: option for name, option in typed if isinstance(option, SetsOption)}

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that build this game again on ``graph``."""
        return {name: getattr(self, name) for name in self.keywords()}

    def opponent(self, player: str) -> str:
        return self.players[player == self.players[0]]

    def sign(self, player: str) -> int:
        """1 for the player who maximises the score, and -1 for the other."""
        return 1 if player == self.players[0] else -1

    def edge(self, u: Vertex, v: Vertex) -> Edge:
        """A pair of vertices, the way round that ``marks`` lists it."""
        return (u, v) if self.index[u] < self.index[v] else (v, u)

    def cells(self) -> Iterable[Cell]:
        """Everything that can take a mark."""
        if self.plays_on != "vertices and pairs":
            return self.vertices if self.plays_on == "vertices" else self.edges
        pairs = ((u, v) for i, v in enumerate(self.vertices) for u in self.vertices[:i])
        return (*self.vertices, *(pair for pair in pairs if pair not in self._edge_index))

    def is_pair(self, cell: Cell) -> bool:
        """Whether a cell of this game is a pair of vertices, as a vertex can be a tuple too."""
        if self.plays_on == "vertices" or not isinstance(cell, tuple):
            return False
        return self.plays_on == "edges" or cell not in self.index

    def number(self, cell: Cell) -> int:
        """A cell's place in bit sets."""
        if self.plays_on == "edges":
            return self._edge_index[cell]
        if not self.is_pair(cell):
            return self.index[cell]
        i, j = self.index[cell[0]], self.index[cell[1]]
        if (place := j * (j - 1) // 2 + i) >= _PAIRS_NUMBERED_BY_PLACE:
            late = self._late_pairs
            place = late.setdefault(place, _PAIRS_NUMBERED_BY_PLACE + len(late))
        return len(self.vertices) + place

    def name_of(self, cell: Cell) -> str:
        if not self.is_pair(cell):
            return f"vertex {cell}"
        return f"edge {self.graph.get_edge_data(*cell, {}).get('label') or edge_name(cell)}"

    def describe(self, move: Move) -> str:
        if move == SKIP:
            return "skip"
        where = self.name_of(move.cell)
        return where if move.colour is None else f"{where} in colour {move.colour}"

    def legal_moves(self, position: Position) -> Iterable[Move]:
        if self._last_word == "why_illegal":
            return (m for m in self.moves(position) if self.why_illegal(position, m) is None)
        return self.moves(position)

    def objection(self, position: Position, move: Move) -> str | None:
        """Why any move at all cannot be made; None if it can."""
        if not isinstance(move, Move):
            return f"{move!r} is not a Move: write Move(vertex=...) or Move(edge=(..., ...))"
        if position.over:
            return "the game is over"
        if move != SKIP:
            if reason := self._why_no_cell(move):
                return reason
            if (mark := position.marks.get(move.cell)) is not None:
                return f"{self.name_of(move.cell)} is already {self.look(mark).words}"
        if self._last_word == "both":
            return self.why_illegal(position, move)
        if move in position.moves:
            return None
        return self.why_illegal(position, move) or f"the rules do not allow {self.describe(move)}"

    def why_not_colour(self, colour: Any) -> str | None:
        if colour is None:
            return "the move needs a colour"
        whole = isinstance(colour, Integral) and not isinstance(colour, bool)
        if not whole or not 1 <= colour <= (self.colours or 0):
            return f"there is no colour {colour!r}: the colours are 1 to {self.colours}"
        return None

    @property
    def _bias_words(self) -> str:
        """A sentence for each player with a bias, to end a ``summary``."""
        biased = ((player, n) for player, n in self.bias.items() if n > 1)
        return "".join(f" {player} claims {n} {self.plays_on} a turn." for player, n in biased)

    @cached_property
    def _most_moves(self) -> int:
        """Roughly how many moves a position can have."""
        cells = len(self.edges if self.plays_on == "edges" else self.vertices)
        partners = cells // 2 if self.plays_on == "vertices and pairs" else 1
        return cells * max(self.colours or 1, partners)

    @cached_property
    def _last_word(self) -> str:
        """Which of ``moves`` and ``why_illegal`` a subclass changed last, and so is the rule."""
        for owner in type(self).__mro__:
            defined = [name for name in ("moves", "why_illegal") if name in vars(owner)]
            if defined:
                return "both" if len(defined) == 2 else defined[0]
        raise AssertionError("Game defines both")

    def _why_no_cell(self, move: Move) -> str | None:
        if self.plays_on == ("edges" if move.edge is None else "vertices"):
            return f"this game is played on {self.plays_on}"
        for vertex in move.edge or (move.vertex,):
            if vertex not in self.graph:
                return f"the graph has no vertex {vertex!r}"
        if move.edge is None:
            return None
        if move.edge[0] == move.edge[1]:
            return "an edge needs two different ends"
        present = self.graph.has_edge(*move.edge)
        if self.plays_on == "edges":
            return None if present else f"the graph has no edge {edge_name(move.edge)}"
        return f"edge {edge_name(move.edge)} is already there" if present else None

    def _checked_bias(self, bias: Mapping[str, int]) -> dict[str, int]:
        if not isinstance(bias, Mapping):
            raise ValueError(f"bias must look like {{{self.players[1]!r}: 2}}, not {bias!r}")
        for player in bias:
            one_of("a player in bias", player, self.players)
        return {p: whole_number(f"{p}'s bias", bias.get(p, 1), 1) for p in self.players}

    def _take_preset(self, preset: Mapping[Cell, Mark]) -> None:
        if not isinstance(preset, Mapping):
            raise ValueError(f"preset must map vertices or edges to marks, not {preset!r}")
        for cell, mark in preset.items():
            pair = self.is_pair(cell)
            if reason := self._why_no_cell(Move(edge=cell) if pair else Move(vertex=cell)):
                raise ValueError(f"preset: {reason}")
            if self.colours is None or (pair and self.plays_on != "edges"):
                one_of(f"preset: the owner of {self.name_of(cell)}", mark, self.players)
            elif reason := self.why_not_colour(mark):
                raise ValueError(f"preset: {reason}")
            if self.preset.setdefault(self.edge(*cell) if pair else cell, mark) != mark:
                raise ValueError(f"preset: {self.name_of(cell)} has two marks")

    def _identity(self) -> tuple[Any, ...]:
        preset = {frozenset(c) if self.is_pair(c) else c: m for c, m in self.preset.items()}
        options = {**self.options, "preset": preset}
        return set(self.vertices), set(map(frozenset, self.edges)), options

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(other) is type(self) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((type(self), len(self.vertices), len(self.edges)))

    def __getstate__(self) -> dict[str, Any]:
        # The solver's tables stay behind when a game travels to another process.
        return {name: value for name, value in vars(self).items() if name != "_prover"}

    def __repr__(self) -> str:
        size = f"{len(self.vertices)} vertices and {len(self.edges)} edges"
        return f"<{type(self).__name__} on {size}>"


def position_of(subject: Any) -> Position:
    """The position that a game, a position or a record stands for."""
    position = subject.start if isinstance(subject, Game) else getattr(subject, "position", subject)
    if not isinstance(position, Position):
        raise TypeError(f"expected a game, a position or a record, not {type(subject).__name__}")
    return position


def sample_move(position: Position) -> Move:
    """One legal move, which shows what kind of move the player makes. ``SKIP`` if there is none."""
    moves = () if position.over else position.game.legal_moves(position)
    return next((move for move in moves if move != SKIP), SKIP)
