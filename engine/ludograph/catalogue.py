"""The list of papers, and their games, graphs, claims, proofs and census questions by name."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn, TypeVar

from .censuses.identity import known_by_name
from .core import common_graphs, registry
from .paper import Paper
from .solver.provers import specialists

FOLDERS = (
    "colouring",
    "domination",
    "painter_builder",
    "balance",
)
"""Each has a ``PAPER``. Menus list them in this order."""

T = TypeVar("T")


class _Index(dict[str, T]):
    """A dictionary that refuses a name twice, and suggests what a mistyped one may have meant."""

    def __init__(self, parts: Iterable[Mapping[str, T]]) -> None:
        for part in parts:
            for name in self.keys() & part.keys():
                raise ValueError(f"two papers use the name {name!r}")
            self.update(part)

    def __missing__(self, name: str) -> NoReturn:
        near = " or ".join(map(repr, get_close_matches(str(name).lower(), self, 3)))
        raise KeyError(f"nothing is named {name!r}" + (f"; did you mean {near}?" if near else ""))


def _adopt(folder: str) -> Paper:
    package = import_module(f".{folder}", __package__)
    for name, game in package.PAPER.games.items():
        registry.register(name, known_by_name(game.rules))
        registry.reserved.add(name)
        if game.prover:
            specialists[game.rules] = game.prover
    for name in package.__all__:
        known_by_name(getattr(package, name))
    return package.PAPER


papers = {folder: _adopt(folder) for folder in FOLDERS}
games = _Index(paper.games for paper in papers.values())
graphs = _Index([common_graphs.GRAPHS, *(paper.graphs for paper in papers.values())])
claims = _Index({claim.key: claim} for paper in papers.values() for claim in paper.claims)
scripts = _Index({each.key: each} for paper in papers.values() for each in paper.proofs)
examples = _Index(paper.examples for paper in papers.values())
questions = _Index(paper.questions for paper in papers.values())
