"""The lecturer's assignment file."""

import re
import tomllib
from itertools import islice
from pathlib import Path
from typing import Any

import networkx as nx

from ...core.arguments import one_of, whole_number
from ...graph_io import GraphFileError, read_graphs
from ...graph_io.decoding import decode, tidy
from .conditions import CONDITIONS
from .formats import Data, check_version

_MOST_GRAPHS = 20_000
_LITERAL = "put text with LaTeX between single quotation marks"
_COMMON = {"id", "kind", "points", "prompt", "solution"}
_GRAPH = {"graph", "parameters", "graph_file", "graph_format", "keep_names", "variants"}
_PLAYED = _GRAPH | {"game", "options", "opening"}
KINDS = {
    "who-wins": _PLAYED,
    "winning-move": _PLAYED,
    "win-game": _PLAYED | {"partial", "min_moves"},
    "chromatic-index": _GRAPH | {"options", "partial"},
    "forbidden-subgraph": _GRAPH | {"options", "partial"},
    "pairing": _GRAPH | {"partial"},
    "build-graph": {"conditions", "variants", "partial"},
    "strategy": _PLAYED | {"player", "seconds", "partial"},
    "proof": set(),
}
_TYPES: dict[str, tuple[Any, str]] = {
    **dict.fromkeys(
        ("id", "title", "instructions", "kind", "prompt", "solution", "game", "graph", "player"),
        (str, "text in quotation marks"),
    ),
    **dict.fromkeys(("points", "partial", "seconds"), (int | float, "a number")),
    **dict.fromkeys(("options", "parameters", "conditions"), (dict, "a table, as {name = 3}")),
    "graph_file": (str, "a file's name in quotation marks"),
    "graph_format": (str, "a format's name in quotation marks"),
    "seed": (str | int, "text or a whole number"),
    "keep_names": (bool, "true or false"),
    "question": (list, "written as [[question]]"),
}


def read_assignment(path: Path) -> Data:
    """The assignment with its defaults filled in. A ``ValueError`` names any fault."""
    try:
        data = tomllib.loads(tidy(decode(path.read_bytes())))
        check_version(data, "ludograph_assignment", "an assignment")
        needed = {"id", "title", "seed", "question"}
        _check_keys(data, needed | {"ludograph_assignment", "instructions"}, needed)
        questions: list[Data] = []
        for number, question in enumerate(data.pop("question"), 1):
            try:
                questions.append(_question(question, number, path.parent))
                if [q["id"].casefold() for q in questions].count(
                    questions[-1]["id"].casefold()
                ) > 1:
                    raise ValueError(f"the id {questions[-1]['id']!r} is used twice")
            except ValueError as error:
                raise ValueError(f"question {number}: {error}") from None
        if not questions:
            raise ValueError("there is no [[question]]")
    except ValueError as error:
        escaped = isinstance(error, tomllib.TOMLDecodeError) and re.search(r"\\|hex", str(error))
        advice = f"; {_LITERAL}" if escaped else ""
        raise ValueError(f"{path.name}: {error}{advice}") from None
    return {"instructions": "", **data, "questions": questions}


def _check_keys(table: Data, allowed: set[str], needed: set[str]) -> None:
    for key, value in table.items():
        if key not in allowed:
            raise ValueError(f"unknown key {key!r}; the keys here are {', '.join(sorted(allowed))}")
        kind, words = _TYPES.get(key, (int, "a whole number"))
        if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
            raise ValueError(f"{key} must be {words}, not {value!r}")
        if key in ("instructions", "prompt", "solution") and table.get("kind") != "strategy":
            _check_backslashes(key, value)
    for key in sorted(needed - table.keys()):
        raise ValueError(f"{key} is missing")
    for key in sorted(needed):
        if isinstance(table[key], str) and not table[key].strip():
            raise ValueError(f"{key} is empty")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", table.get("id", "q")):
        raise ValueError(f"an id has up to 40 letters, digits, - and _, unlike {table['id']!r}")


def _check_backslashes(key: str, text: str) -> None:
    r"""Between double quotation marks, TOML reads the \b of \beta as a backspace."""
    eaten = r"\t[a-z]|\n(eq?|u|ot(in)?|abla|eg|mid|leq|geq)\b"
    formulas = text.split("$")[1:-1:2]
    if re.search("[\b\f\r]", text) or any(re.search(eaten, each) for each in formulas):
        raise ValueError(f"{key} has lost a backslash: {_LITERAL}")


def _question(given: Any, number: int, folder: Path) -> Data:
    if not isinstance(given, dict):
        raise ValueError("write each question under [[question]]")
    kind = one_of("kind", given.get("kind"), tuple(KINDS))
    needed = KINDS[kind] & {"game", "player", "conditions"}
    needed |= {"prompt"} if kind == "proof" else set()
    _check_keys(given, _COMMON | KINDS[kind], needed)
    if "graph" in KINDS[kind] and ("graph" in given) == ("graph_file" in given):
        raise ValueError("give either graph or graph_file")
    for key, owner in (("parameters", "graph"), ("graph_format", "graph_file")):
        if key in given and owner not in given:
            raise ValueError(f"{key} goes only with {owner}")
    question = {
        **{"id": f"q{number}", "points": 1, "partial": 0, "prompt": "", "solution": ""},
        **{"options": {}, "parameters": {}, "opening": 0, "seconds": 10, "keep_names": False},
        **({"variants": 3} if kind == "strategy" else {}),
        "min_moves": 2,
        **given,
    }
    for key, least, most in (("points", 0, 1000), ("partial", 0, 1), ("seconds", 0.1, 600)):
        if not least <= question[key] <= most:
            raise ValueError(f"{key} must be from {least} to {most}, not {question[key]}")
    whole_number("variants", question.get("variants", 1), 1, 10_000)
    whole_number("opening", question["opening"], 0, 100)
    if "graph_file" in question:
        question["graphs"] = _graphs_in(folder / given["graph_file"], given.get("graph_format"))
    if kind == "build-graph" and "vertices" not in question["conditions"]:
        raise ValueError("conditions must give the number of vertices")
    for name, values in question.get("conditions", {}).items():
        allowed = CONDITIONS[one_of("a condition", name, tuple(CONDITIONS))].allowed
        for value in values if values and isinstance(values, list) else [values]:
            one_of(name, value, allowed)
    return question


def _graphs_in(path: Path, format: str | None) -> list[nx.Graph]:
    try:
        graphs = list(islice(read_graphs(path, format), _MOST_GRAPHS + 1))
    except GraphFileError as error:
        raise ValueError(str(error).replace('format="', 'graph_format = "')) from None
    if len(graphs) > _MOST_GRAPHS:
        raise ValueError(f"{path.name} holds more than the limit of {_MOST_GRAPHS:,} graphs")
    return graphs
