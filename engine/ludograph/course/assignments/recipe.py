"""How a question's games are drawn: a graph, a game on it, and some random opening moves."""

import re
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Annotated, Any, Self

import networkx as nx

from ... import catalogue
from ...core import SKIP, Game, registry
from ...core.arguments import one_of, vertices_of, whole_number
from ...core.options import MOST_SETS_IN_RULES, PlayerOption, SetsOption, VerticesOption
from ...core.set_notation import read_sets
from ...graph_io import GraphFileError, read_graphs
from ...records.record import Record
from ...records.saved_format import build_game, encode, encode_move
from .formats import Beside, Table
from .opponent import in_order
from .random_graphs import MOST_VERTICES, random_graph
from .vertex_names import renamed_game, renamed_move

_MOST_GRAPHS = 20_000
_RANDOM = ("vertices", "edges", "max_degree", "crossings")


def pick(dice: Random, choices: Any) -> Any:
    """One of a list, or a single value. Only ``random()`` is the same in every Python."""
    if not isinstance(choices, list):
        return choices
    if not choices:
        raise ValueError("a list of choices is empty")
    return choices[int(dice.random() * len(choices))]


@dataclass(frozen=True)
class Recipe:
    """The fields are keys of the assignment file, but for the graphs that ``loaded`` adds."""

    game: str = ""
    options: Table = field(default_factory=dict)
    opening: Annotated[int, 0, 100] = 0
    keep_names: bool = False
    graph: str = ""
    parameters: Table = field(default_factory=dict)
    graph_file: Annotated[str, "a file's name in quotation marks"] = ""
    graph_format: Annotated[str, "a format's name in quotation marks"] = ""
    graphs: list[nx.Graph] = field(default_factory=list)

    def loaded(self, files: Beside) -> Self:
        """The recipe, checked, with the graphs of any file that it names."""
        if bool(self.graph) == bool(self.graph_file):
            raise ValueError("give either graph or graph_file")
        for key, owner in (("parameters", "graph"), ("graph_format", "graph_file")):
            if getattr(self, key) and not getattr(self, owner):
                raise ValueError(f"{key} goes only with {owner}")
        if self.graph:
            if re.search(r"[./\\]", self.graph):
                raise ValueError(
                    f"graph takes a family's name. For the file {self.graph}, write graph_file"
                )
            return self
        path = files.folder / self.graph_file.replace("\\", "/")  # as Windows writes it
        if not path.exists() and self.graph_file in ("random", *catalogue.graphs):
            raise ValueError(f"there is no file {self.graph_file}. For that family, write graph")
        stream = read_graphs(path, self.graph_format or None, encoding=files.encoding)
        try:
            graphs = list(islice(stream, _MOST_GRAPHS + 1))
        except GraphFileError as error:
            raise ValueError(str(error).replace('format="', 'graph_format = "')) from None
        if len(graphs) > _MOST_GRAPHS:
            raise ValueError(f"{path.name} holds more than the limit of {_MOST_GRAPHS:,} graphs")
        return replace(self, graphs=graphs)

    def draw(self, dice: Random, may_be_over: bool) -> tuple[Game, list[str]] | None:
        """A game on the vertices 0, 1, ..., and their former names.

        None if the opening stopped in the middle of a turn, or ended a game that must go on.
        """
        position = self._game_on(self._graph(dice)).start
        for _ in range(self.opening):
            if not position.over:
                marking = [move for move in in_order(position) if move != SKIP]
                position = position.after(pick(dice, marking or [SKIP]))
        if position.left != position.game.bias[position.turn] or position.over and not may_be_over:
            return None
        saved = encode(game := Record.reaching(position).game, ())
        saved = renamed_game(saved, saved["vertices"].index)
        if not self.keep_names:  # a family's title and labels can give the answer away
            saved = {key: saved[key] for key in saved if key not in ("title", "edge_labels")}
        numbered = Record.from_data(saved).game
        if not game.respects_symmetry:
            _check_blind_to_names(game, numbered)
        return numbered, list(map(str, game.vertices))

    def _graph(self, dice: Random) -> nx.Graph:
        if self.graph_file:
            return pick(dice, self.graphs)
        name = one_of("graph", self.graph, ("random", *catalogue.graphs))
        known = _RANDOM if name == "random" else tuple(catalogue.graphs[name].sliders)
        chosen = {}
        for key, values in sorted(self.parameters.items()):
            if key not in known:
                listed = ", ".join(known) or "none"
                raise ValueError(f"{name} has no parameter {key!r}; it has {listed}")
            chosen[key] = whole_number(key, pick(dice, values), 0, 60)
        if name != "random":
            return catalogue.graphs[name](**chosen)
        vertices = whole_number("vertices", chosen.get("vertices", 8), 5, MOST_VERTICES)
        edges = whole_number("edges", chosen.get("edges", vertices + 2), vertices - 1)
        degree = whole_number("max_degree", chosen.get("max_degree", 6), 3)
        return random_graph(dice, vertices, edges, degree, chosen.get("crossings", 0))

    def _game_on(self, graph: nx.Graph) -> Game:
        if (name := self.game) not in registry.games:
            known = ", ".join(registry.games)
            raise ValueError(f"the game {name!r} is not one of {known}; for your own, pass --rules")
        cls, options = registry.games[name], dict(self.options)
        for key, option in cls.typed_options().items():
            if isinstance(option, VerticesOption) and option.roles:
                options.setdefault(key, option.ends_of(graph))
            if isinstance(option, VerticesOption) and key in options:
                vertices_of(graph, key, options[key])  # an own game may not check them
            elif isinstance(option, SetsOption) and isinstance(options.get(key), str):
                options[key] = read_sets(graph, options[key], option.kinds)
            elif (
                isinstance(option, PlayerOption) and option.nobody and options.get(key) == "nobody"
            ):
                options[key] = None  # TOML has no word for None
            sets = options.get(key, "") if isinstance(option, SetsOption) else ""
            if isinstance(sets, list | tuple) and len(sets) > MOST_SETS_IN_RULES:
                raise ValueError(
                    f"a question can show {MOST_SETS_IN_RULES} {key}, and this has {len(sets)}: "
                    'list fewer, or name a kind such as "triangles"'
                )
        return build_game(cls, graph, options)


def _check_blind_to_names(game: Game, numbered: Game) -> None:
    """Instances rename their vertices, so play one game under both names, and compare."""
    one, other = game.start, numbered.start
    while True:
        moves, twins = in_order(one), in_order(other)
        renamed = [renamed_move(encode_move(move), game.index.get) for move in moves]
        if renamed != list(map(encode_move, twins)) or game.score(one) != numbered.score(other):
            raise ValueError(
                "the game's rules depend on the names of vertices, which instances change: give "
                "any special vertices in an option, and declare it as a VerticesOption"
            )
        if one.over:
            return
        one, other = one.after(moves[0]), other.after(twins[0])
