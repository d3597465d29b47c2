"""Names and pictures that the proofs share."""

import re
from collections.abc import Callable

import networkx as nx

from ...played import Fact
from ...played.stage import Stage
from ..graphs.pieces import piece_game
from ..rules import TotalDomination
from ..theory.cubic_structure import is_cubic
from ..theory.threats import listed


def tex(vertex: str) -> str:
    return "$" + re.sub(r"(\d)", r"_\1", vertex) + "$"


def either(vertices: str) -> str:
    return listed(map(tex, vertices.split()), "or")


def unit(letter: str, size: int = 3) -> str:
    """The cells of the triangle, or the diamond, whose vertices have this letter."""
    return "{" + " ".join(f"{letter.lower()}{i + 1}" for i in range(size)) + "}"


def triangle(letter: str) -> str:
    return f"[${letter}$]({unit(letter)})"


def diamond(letter: str) -> str:
    return f"[${letter}$]({unit(letter, 4)})"


def opened(graph: nx.Graph, start: str = "a1") -> TotalDomination:
    """The game after Dominator's first move, whose vertex is renamed d."""
    graph, preset = nx.relabel_nodes(graph, {start: "d"}), {"d": "Dominator"}
    if is_cubic(graph):
        return TotalDomination(graph, "Staller", preset=preset)
    return piece_game(graph, preset=preset)


def drawn_is(words: str, test: Callable[[nx.Graph], object]) -> Fact:
    def holds(stage: Stage) -> object:
        return test(stage.graph)

    return Fact(f"the graph drawn {words}", holds)
