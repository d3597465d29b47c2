"""What the assignment files share: version numbers, digests and renamed vertices."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from ...core.game import Game
from ...records.record import Record

VERSION = 1
Data = dict[str, Any]


def check_version(data: Any, key: str, noun: str) -> Data:
    if not isinstance(data, dict) or type(data.get(key)) is not int or data[key] < 1:
        raise ValueError(f"this is not {noun}: {key} must give its version, as a whole number")
    if data[key] > VERSION:
        raise ValueError(
            f"this is {noun} in format version {data[key]}, and this Ludograph reads up to "
            f"version {VERSION}: install a newer one"
        )
    return data


def parse_json(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        if not data.strip():
            raise ValueError("the file is empty") from None
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise ValueError("the file is damaged or cut short") from None
        raise ValueError("the file is of another kind, such as a PDF or a web page") from None


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def fingerprint(task: Data) -> str:
    """Ties an answer to its instance. Wording, points and the drawing have no part in it."""
    game = {key: task.get("game", {}).get(key) for key in ("game", "vertices", "edges", "options")}
    return digest(task["kind"], game, task.get("conditions"))


def game_of(task: Data) -> Game:
    return Record.from_data(task["game"]).game


def renamed_move(move: Any, name: Callable[[Any], Any]) -> Any:
    if move == "skip":
        return move
    if "vertex" in move:
        return {**move, "vertex": name(move["vertex"])}
    return {**move, "edge": list(map(name, move["edge"]))}


def renamed_game(saved: Data, name: Callable[[Any], Any]) -> Data:
    """A saved game with other names for its vertices, which keep their order."""
    options = dict(saved["options"])
    for key in ("terminals", "targets"):
        if options.get(key) is not None:
            options[key] = list(map(name, options[key]))
    if "preset" in options:
        options["preset"] = [renamed_move(mark, name) for mark in options["preset"]]
    vertices = list(map(name, saved["vertices"]))
    edges = [list(map(name, edge)) for edge in saved["edges"]]
    return {**saved, "vertices": vertices, "edges": edges, "options": options}
