"""Questions on what a paper's theory finds in a graph: a number, a subgraph or a pairing."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import networkx as nx

from .... import colouring, domination
from ....colouring.theory.structure import FORBIDDEN
from ....colouring.theory.variants import variant
from ....core import Edge, Look, Scene, edge_name
from ....core.arguments import whole_number
from ..vertex_names import Renaming
from .game_task import SECONDS, GameTask, listed
from .task import Mark


class ChromaticIndex(GameTask):
    kind = "chromatic-index"
    settings = GameTask.settings | {"options", "partial"}
    fixed_game, usual_options = "edge-colouring", {"colours": 1}
    wanted = "a graph with an edge"
    guessable = True
    game: colouring.EdgeColouring

    def solve(self, game: colouring.EdgeColouring) -> int | None:
        rules = game.first, game.skipper, game.max_skips
        return colouring.game_chromatic_index(game.graph, *rules, seconds=SECONDS) or None

    def asked(self) -> str:
        limit = "" if self.game.max_skips is None else f" (at most {self.game.max_skips} in all)"
        return (
            f"Give the game chromatic index of this graph, when {self.game.first} starts and "
            f"{self.game.skipper or 'nobody'} may skip{limit}."
        )

    def picture(self) -> Scene:
        return Scene(self.game.graph)

    def model_answer(self) -> str:
        return f"{self.model}."

    def read(self, value: Any) -> int:
        return whole_number("the index", value, 0)

    def judge(self, answer: int) -> Mark:
        if answer == self.model:
            return Mark(1, f"You said {answer}, which is right.")
        share = self.partial if abs(answer - self.model) == 1 else 0
        return Mark(share, f"You said {answer}, which is wrong.", Scene(self.game.graph))


class PairsTask(GameTask):
    """The answer is a list of pairs of vertices."""

    def picture(self) -> Scene:
        return Scene(self.game.graph)

    def renamed(self, answer: list[Any], name: Renaming) -> list[Any]:
        return [[name(u), name(v)] for u, v in answer]

    def read(self, value: Any) -> list[Edge]:
        graph = self.game.graph
        for pair in listed(value):
            if not (isinstance(pair, list) and len(pair) == 2 and all(v in graph for v in pair)):
                raise ValueError(f"{pair!r} is not a pair of the graph's vertices")
        return list(dict.fromkeys(self.game.edge(*pair) for pair in value))

    def summary(self, answer: list[Edge]) -> str:
        return ", ".join(map(edge_name, answer))


class ForbiddenSubgraph(PairsTask):
    kind = "forbidden-subgraph"
    settings = GameTask.settings | {"options", "partial"}
    fixed_game, usual_options = "edge-colouring", {"colours": 1, "first": "Bob", "skipper": "Alice"}
    wanted = "a graph that holds a forbidden subgraph, and other edges too"
    game: colouring.EdgeColouring

    def solve(self, game: colouring.EdgeColouring) -> list[Any] | None:
        found = colouring.is_line_perfect(game.graph, game.first, game.skipper).obstruction
        if found and len(found.edges) < len(game.edges):
            return sorted(map(sorted, found.edges))
        return None

    def asked(self) -> str:
        which = variant(self.game.first, self.game.skipper)
        return (
            f"This graph is not line {which}-perfect. Mark the edges of one forbidden subgraph "
            f"({', '.join(FORBIDDEN[which])}), and no others. It need not be induced."
        )

    def model_answer(self) -> str:
        return f"The edges {self.summary(self.model)}."

    def marking_guide(self) -> str:
        return "Any other copy of a forbidden subgraph is right too."

    def model_picture(self) -> Scene:
        return self.marked(self.model)

    def marked(self, edges: Iterable[Edge]) -> Scene:
        look = Look(ink=2, symbol="•", words="marked")
        return Scene(self.game.graph, {}, dict.fromkeys(edges, look))

    def judge(self, answer: list[Edge]) -> Mark:
        game, scene = self.game, self.marked(answer)
        if not all(game.graph.has_edge(*edge) for edge in answer):
            raise ValueError("it marks an edge that the graph lacks")
        found = colouring.is_line_perfect(nx.Graph(answer), game.first, game.skipper).obstruction
        if found is None:
            return Mark(0, "The edges that you marked hold no forbidden subgraph.", scene)
        if not (spare := len(answer) - len(found.edges)):
            return Mark(1, f"You marked a copy of {found.name}.")
        # Marking every edge shows nothing, as the question says that the graph holds one.
        share = self.partial if spare == 1 and len(answer) < len(game.edges) else 0
        words = f"You marked {found.name}, which is lit, and {spare} more."
        return Mark(share, words, replace(scene, focus=found.edges))


class FindPairing(PairsTask):
    kind = "pairing"
    settings = GameTask.settings | {"partial"}
    fixed_game, usual_options = "total-domination", {"first": "Staller"}
    wanted = "a graph with a pairing"

    def solve(self, game: domination.TotalDomination) -> list[Any] | None:
        return sorted(map(sorted, domination.find_pairing(game) or ())) or None

    def asked(self) -> str:
        return "Pair vertices so that every vertex has both members of some pair as neighbours."

    def model_answer(self) -> str:
        return f"The pairs {self.summary(self.model)}."

    def marking_guide(self) -> str:
        return "Any disjoint pairs are right if each vertex has one among its neighbours."

    def model_picture(self) -> Scene:
        return domination.check_pairing(self.game, self.model).scene()

    def judge(self, answer: list[Edge]) -> Mark:
        if report := domination.check_pairing(self.game, answer):
            return Mark(1, "Your pairs protect every vertex.")
        share = self.partial if 2 * len(report.exposed) <= len(self.game.vertices) else 0
        words = f"No pair lies among the neighbours of {', '.join(map(str, report.exposed))}."
        return Mark(share, words, replace(report.scene(), focus=report.exposed))
