"""The JSON form of a saved game, as docs/saved-games.md gives it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any

import networkx as nx

from ..core import SKIP, Edge, Game, Move, Vertex, registry
from ..core.json_types import with_tuples
from .versions import check_version

VERSION = 1
MAX_CELLS = 1_000_000
GraphCheck = Callable[[nx.Graph], None] | None


def encode(game: Game, moves: Iterable[Move]) -> dict[str, Any]:
    return {
        "ludograph": VERSION,
        "game": registry.name_of(game),
        **_encode_cells(game.vertices, game.edges),
        "options": _encode_options(game),
        "moves": [encode_move(move) for move in moves],
        **_encode_drawing(game.graph, game.edges),
    }


def encode_graph(graph: nx.Graph) -> dict[str, Any]:
    """What ``decode_graph`` reads."""
    return _encode_cells(graph, graph.edges) | _encode_drawing(graph, list(graph.edges))


def _encode_cells(vertices: Iterable[Vertex], edges: Iterable[Edge]) -> dict[str, Any]:
    return {
        "vertices": list(map(_encode_label, vertices)),
        "edges": list(map(_encode_label, edges)),
    }


def _encode_drawing(graph: nx.Graph, edges: Sequence[Edge]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    places = [place for _, place in graph.nodes(data="pos")]
    if places and all(map(is_point, places)):
        data["layout"] = [[round(float(x), 5) for x in place] for place in places]
    if graph.name:
        data["title"] = str(graph.name)
    if any(label for *_, label in graph.edges(data="label")):
        data["edge_labels"] = [str(graph.edges[edge].get("label", "")) for edge in edges]
    return data


def decode(data: Any, check_graph: GraphCheck = None) -> tuple[Game, list[Move]]:
    check_version(data, "ludograph", "a saved game", VERSION)
    if "game" not in data:
        raise ValueError('the saved game has no "game" to say which game it is')
    cls = registry.game_named(data["game"])
    options = data.get("options", {})
    if not isinstance(options, dict):
        raise ValueError('"options" must be an object')
    graph = decode_graph(data)
    if check_graph:
        check_graph(graph)
    decoded = {name: with_tuples(value) for name, value in options.items() if name != "preset"}
    if options.get("preset") is not None:
        decoded["preset"] = _decode_preset(_list_in(options, "preset"))
    moves = [decode_move(move) for move in _list_in(data, "moves", [])]
    return build_game(cls, graph, decoded), moves


def build_game(cls: type[Game], graph: nx.Graph, options: Mapping[str, Any]) -> Game:
    """Build a game from options that a user gave, naming any that is unknown or missing."""
    keywords = cls.keywords()
    for name in options:
        if name not in keywords:
            known = ", ".join(keywords) or "none"
            raise ValueError(f"{cls.__name__} has no option {name!r}; its options are {known}")
    for name, parameter in keywords.items():
        if parameter.default is parameter.empty and name not in options:
            raise ValueError(f"{cls.__name__} needs the option {name!r}")
    return cls(graph, **options)


def encode_move(move: Move) -> Any:
    if move == SKIP:
        return "skip"
    data = {"vertex" if move.edge is None else "edge": _encode_label(move.cell)}
    return data if move.colour is None else {**data, "colour": int(move.colour)}


def decode_move(data: Any) -> Move:
    if data == "skip":
        return SKIP
    kinds = data.keys() - {"colour"} if isinstance(data, dict) else None
    if kinds not in ({"vertex"}, {"edge"}):
        raise ValueError(f'{_brief(data)} is not a move: "skip", a "vertex" or an "edge"')
    colour = data.get("colour")
    if colour is not None and type(colour) is not int:
        raise ValueError(f"a colour is a whole number, not {_brief(colour)}")
    if "vertex" in data:
        return Move(vertex=_decode_vertex(data["vertex"]), colour=colour)
    return Move(edge=_decode_edge(data["edge"]), colour=colour)


def is_point(place: Any) -> bool:
    try:
        return not isinstance(place, str) and len(place) == 2 and all(map(math.isfinite, place))
    except (TypeError, OverflowError):
        return False


def _encode_label(label: Any) -> Any:
    if isinstance(label, tuple):
        return [_encode_label(part) for part in label]
    if isinstance(label, str | bool) or (isinstance(label, float) and math.isfinite(label)):
        return label
    if isinstance(label, Integral):
        return int(label)
    raise ValueError(
        f"{label!r} cannot be saved: JSON holds text, numbers and tuples of them; "
        "rename the vertices with nx.relabel_nodes"
    )


def _encode_option(value: Any) -> Any:
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: _encode_option(each) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    if isinstance(value, list | tuple):
        return [_encode_option(each) for each in value]
    return None if value is None else _encode_label(value)


def _encode_options(game: Game) -> dict[str, Any]:
    try:
        options = game.options
    except AttributeError as error:
        raise ValueError(f"the game must keep its option {error.name!r} as an attribute") from None
    encoded = {name: _encode_option(value) for name, value in options.items() if name != "preset"}
    if game.preset and "preset" in options:
        encoded["preset"] = [
            {
                **encode_move(game.start.move_to(cell)),
                "owner" if isinstance(mark, str) else "colour": _encode_label(mark),
            }
            for cell, mark in game.preset.items()
        ]
    return encoded


def _decode_vertex(data: Any) -> Vertex:
    if isinstance(data, list):
        return tuple(map(_decode_vertex, data))
    if data is None or isinstance(data, dict) or data != data:
        raise ValueError(f"{_brief(data)} cannot be a vertex")
    return data


def _decode_edge(data: Any) -> Any:
    if not isinstance(data, list) or len(data) != 2:
        raise ValueError(f"an edge is a list of two vertices, not {_brief(data)}")
    return _decode_vertex(data)


def decode_graph(data: dict[str, Any]) -> nx.Graph:
    graph = nx.Graph(name=str(data.get("title", "")))
    for vertex in map(_decode_vertex, _list_in(data, "vertices")):
        if vertex in graph:
            raise ValueError(f"vertex {vertex!r} is listed twice")
        graph.add_node(vertex)
    edges = [_decode_edge(edge) for edge in _list_in(data, "edges")]
    for edge in edges:
        for end in edge:
            if end not in graph:
                raise ValueError(f'the edge {list(edge)} has an end, {end!r}, not in "vertices"')
    graph.add_edges_from(edges)
    for edge, label in zip(edges, _list_in(data, "edge_labels", []), strict=False):
        if label:
            graph.edges[edge]["label"] = str(label)
    layout = data.get("layout")
    if isinstance(layout, dict):
        layout = [layout.get(str(vertex)) for vertex in graph]
    if layout is not None:
        if not (
            isinstance(layout, list) and len(layout) == len(graph) and all(map(is_point, layout))
        ):
            raise ValueError('"layout" must hold one [x, y] for each vertex')
        nx.set_node_attributes(graph, dict(zip(graph, map(tuple, layout), strict=True)), "pos")
    return graph


def _decode_preset(entries: list[Any]) -> dict[Any, Any]:
    preset: dict[Any, Any] = {}
    for entry in entries:
        if not isinstance(entry, dict) or ("owner" in entry) == ("colour" in entry):
            raise ValueError(f'a preset mark needs a "colour" or an "owner": {_brief(entry)}')
        move = decode_move({key: value for key, value in entry.items() if key != "owner"})
        mark = entry.get("owner", move.colour)
        if preset.setdefault(move.cell, mark) != mark:
            raise ValueError(f"preset: {move.cell!r} has two marks")
    return preset


def _list_in(data: dict[str, Any], key: str, default: list[Any] | None = None) -> list[Any]:
    found = data.get(key, default)
    if not isinstance(found, list):
        raise ValueError(f'the saved game needs a list called "{key}"')
    if len(found) > MAX_CELLS:
        raise ValueError(f'"{key}" has more entries than the limit of {MAX_CELLS:,}')
    return found


def _brief(data: Any) -> str:
    text = repr(data)
    return text if len(text) <= 60 else text[:57] + "..."
