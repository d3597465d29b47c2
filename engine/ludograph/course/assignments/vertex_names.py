"""Saved games and moves under other names for their vertices, and text that the new names spoil."""

import re
from collections.abc import Callable, Collection
from typing import Any

from ...core import registry
from ...core.formulas import formulas_in, with_dollars
from .formats import Table

Renaming = Callable[[Any], Any]
# In "give each vertex a colour" and "for every edge $ab$", no particular vertex is meant.
_GENERAL = re.compile(r"(?i)\b(?:each|every|any|an?|some|no|one) (?:\w+ )?(?:vertex|edge) \S+")
_CALLED = re.compile(
    r"(?i)\b(?:(?:vertex|vertices|nodes?) \W?|(?:at|from|to) (?=[b-z]\b))([\w'′]+)"
)
_EDGE = re.compile(r"\bedges? (?!(?:of|if|in|on|be|he|go|do|no|an)\b)(\w[-–]?\w)\b")
_NUMBERS = ("k", "m", "n")
"""Alone in a formula, these count something."""


def vertex_named_in(text: str, names: Collection[str]) -> str:
    """A vertex that a lecturer's text seems to speak of, or nothing."""
    text = _GENERAL.sub("", with_dollars(text))
    in_maths = ",".join(re.sub(r"[_{} ]", "", formula) for formula in formulas_in(text)).split(",")
    symbols = [each for each in in_maths if not each.isdecimal() and each not in _NUMBERS]
    long_names = (name for name in names if len(name) > 1 and not name.isdecimal())
    spoken = (name for name in long_names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
    found = [word for word in (*symbols, *_CALLED.findall(text), *spoken) if word in names]
    for edge in (*symbols, *_EDGE.findall(text)):
        ends = ((edge[:cut], edge[cut:].lstrip("-–")) for cut in range(1, len(edge)))
        found += [u for u, v in ends if u != v and u in names and v in names]
    return found[0] if found else ""


def renamed_move(move: Any, name: Renaming) -> Any:
    if move == "skip":
        return move
    if "vertex" in move:
        return {**move, "vertex": name(move["vertex"])}
    return {**move, "edge": list(map(name, move["edge"]))}


def _renamed_sets(sets: list[list[Any]], vertices: list[Any], name: Renaming) -> list[list[Any]]:
    # Saved, an edge and a vertex that is a tuple are both lists.
    if all(cell in vertices for cells in sets for cell in cells):
        return [list(map(name, cells)) for cells in sets]
    return [[list(map(name, edge)) for edge in cells] for cells in sets]


def renamed_game(saved: Table, name: Renaming) -> Table:
    """The vertices keep their order."""
    options = dict(saved["options"])
    rules = registry.game_named(saved["game"])
    for key in rules.vertex_options():
        if options[key] is not None:
            options[key] = list(map(name, options[key]))
    for key in rules.set_options():
        if isinstance(options[key], list):  # a kind of set, such as "triangles", names no vertex
            options[key] = _renamed_sets(options[key], saved["vertices"], name)
    if "preset" in options:
        options["preset"] = [renamed_move(mark, name) for mark in options["preset"]]
    vertices = list(map(name, saved["vertices"]))
    edges = [list(map(name, edge)) for edge in saved["edges"]]
    return {**saved, "vertices": vertices, "edges": edges, "options": options}
