"""Saved games and moves under other names for their vertices."""

from collections.abc import Callable
from typing import Any

from ...core import registry
from .formats import Table

Renaming = Callable[[Any], Any]


def renamed_move(move: Any, name: Renaming) -> Any:
    if move == "skip":
        return move
    if "vertex" in move:
        return {**move, "vertex": name(move["vertex"])}
    return {**move, "edge": list(map(name, move["edge"]))}


def renamed_game(saved: Table, name: Renaming) -> Table:
    """The vertices keep their order."""
    options = dict(saved["options"])
    for key in registry.game_named(saved["game"]).vertex_options():
        if options[key] is not None:
            options[key] = list(map(name, options[key]))
    if "preset" in options:
        options["preset"] = [renamed_move(mark, name) for mark in options["preset"]]
    vertices = list(map(name, saved["vertices"]))
    edges = [list(map(name, edge)) for edge in saved["edges"]]
    return {**saved, "vertices": vertices, "edges": edges, "options": options}
