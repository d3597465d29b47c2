"""A game for each statement that is about whole classes of graphs, and names no game itself."""

from collections.abc import Callable

from ...core.common_graphs import complete, cycle, path, star, wheel
from ...core.game import Game
from .. import graphs
from ..rules import EdgeColouring, VertexColouring

EXAMPLES: dict[str, Callable[[], Game]] = {
    "Theorem 1": lambda: VertexColouring(graphs.star_book(2, 1, 1), 3),
    "Theorem 2": lambda: EdgeColouring(cycle(5), 2),
    "Theorem 3": lambda: EdgeColouring(complete(4), 3, "Bob", "Alice"),
    "Theorem 4": lambda: VertexColouring(path(4), 2),
    "Theorem 5": lambda: VertexColouring(graphs.GRAPHS["chair"](), 2, "Bob"),
    "Theorem 6": lambda: VertexColouring(graphs.vase(2), 3, "Bob", "Bob"),
    "Proposition 7": lambda: VertexColouring(cycle(4), 2, "Bob"),
    "Proposition 8": lambda: VertexColouring(graphs.bull(), 3, "Bob"),
    "Observation 14": lambda: VertexColouring(cycle(4), 2, "Alice", "Alice"),
    "Observation 15": lambda: EdgeColouring(cycle(4), 2, "Alice", "Alice"),
    "Observation 16": lambda: EdgeColouring(path(5), 2),
    "Observation 17": lambda: EdgeColouring(cycle(7), 2),
    "Observation 18": lambda: VertexColouring(wheel(4), 3, "Bob"),
    "Observation 19": lambda: EdgeColouring(graphs.bull(), 3, "Bob", "Alice"),
    "Corollary 20": lambda: EdgeColouring(graphs.diamond(), 3, "Bob", "Alice"),
    "Observation 22": lambda: EdgeColouring(path(5), 2, "Bob"),
    "Theorem 23": lambda: EdgeColouring(star(3), 3),
    "Corollary 24": lambda: EdgeColouring(cycle(3), 2),
    "Observation 25": lambda: EdgeColouring(graphs.double_star(2, 2), 3, "Bob"),
    "Theorem 27": lambda: VertexColouring(star(3), 2, "Bob"),
    "Theorem 28": lambda: EdgeColouring(graphs.diamond(), 3, "Bob"),
    "Lemma 29": lambda: EdgeColouring(cycle(4), 2),
    "Proposition 30": lambda: EdgeColouring(path(5), 2),
    "Proposition 31": lambda: EdgeColouring(graphs.bull(), 3, "Bob"),
    "Lemma 67": lambda: EdgeColouring(graphs.candy(2, 1, 1), 3, "Alice", "Alice"),
    "Table 1": lambda: EdgeColouring(graphs.star_book(1, 1, 1), 3, "Alice", "Alice"),
    "Section 7.2": lambda: EdgeColouring(cycle(3), 2, "Bob", "Alice"),
    "Observation 69": lambda: EdgeColouring(graphs.bull(), 3, "Bob", "Alice", 1),
    "Observation 70": lambda: EdgeColouring(cycle(4), 2, "Bob", "Bob", 1),
    "Corollary 71": lambda: EdgeColouring(path(5), 2, "Bob", "Bob", 1),
}
