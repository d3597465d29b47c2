"""``--rules``: the user's own games, from a Python file that they name."""

import hashlib
import sys
import tokenize
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import networkx as nx

from ludograph import Game
from ludograph.censuses.identity import known_by_name
from ludograph.core import registry

from .game_options import game_on

_MODULE = "users_rules"


def _run(code: CodeType | str) -> None:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    exec(code, vars(module))


_run_once = lru_cache(maxsize=1)(_run)


@contextmanager
def running_rules(path: Path | None) -> Iterator[str]:
    """Run the file, and yield its text. An error in its code, then or later, becomes one line."""
    if path is None:
        yield ""
        return
    if path.suffix != ".py":
        raise ValueError(f"{path.name}: --rules needs a Python file, whose name ends in .py")
    try:
        with tokenize.open(path) as file:
            source = file.read()
        code = compile(source, str(path), "exec")
    except (SyntaxError, UnicodeError) as error:
        raise ValueError(f"{path.name}: {error}") from None
    before = dict(registry.games)
    try:
        _run(code)
        if registry.games == before:
            raise ValueError(f"{path.name} names no game: add lg.register('my-game', MyGame)")
        yield source
    except Exception as error:  # the user's code may raise anything
        frames = traceback.extract_tb(error.__traceback__)
        if not (lines := [frame.lineno for frame in frames if frame.filename == str(path)]):
            raise
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"{path.name}, line {lines[-1]}: {cause}") from None


class RulesText(str):
    """A census file names its question by ``repr``, so edited rules are another question."""

    def __repr__(self) -> str:
        return hashlib.sha256(self.encode()).hexdigest()[:8]


@known_by_name
def own_game_on(graph: nx.Graph, rules: RulesText, game: str, **given: Any) -> Game:
    """For a census's workers, which may be on machines that lack the file."""
    _run_once(str(rules))
    return game_on(graph, game, **given)
