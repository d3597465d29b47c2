"""A whole paper in one file. docs/extending.md walks through it."""

import networkx as nx

from ..core.arguments import vertices_of, whole_number
from ..core.family import Family
from ..core.game import Game
from ..core.options import CountOption, VerticesOption
from ..paper import CensusQuestion, Paper, PaperGame, PuzzleRecipe
from ..proofs.claim import ClaimFactory
from ..proofs.evidence import every
from ..solver import solve

__all__ = ["Huddle", "fewest_to_lose"]


class Huddle(Game):
    """Crowd wants some of her vertices in one connected piece, and Cop wants to stop her."""

    title = "Huddle!"
    players = ("Crowd", "Cop")
    can_tie = False
    respects_symmetry = True
    option_types = {
        "group_size": CountOption("Size of a huddle", least=1, most=6),
        "gates": VerticesOption(roles=("North gate", "South gate"), help="these do not count"),
    }

    def __init__(self, graph, group_size=3, gates=(), **options):
        super().__init__(graph, **options)
        self.group_size = whole_number("group_size", group_size, 1)
        self.gates = vertices_of(self.graph, "gates", gates)

    def score(self, position):
        hers = self.graph.subgraph(position.marks.of("Crowd") - set(self.gates))
        if any(len(piece) >= self.group_size for piece in nx.connected_components(hers)):
            return 1
        return None if position.free else -1


def fewest_to_lose(graph, first="Crowd"):
    sizes = range(1, len(graph) + 2)
    return next(k for k in sizes if solve(Huddle(graph, k, first=first)).winner == "Cop")


def comb(teeth):
    """A path with a leaf at each vertex."""
    return nx.convert_node_labels_to_integers(
        nx.corona_product(nx.path_graph(teeth), nx.empty_graph(1))
    )


LESSONS = ("22-huddles",)
claim = ClaimFactory("cops", "A toy paper", LESSONS)
PAPER = Paper(
    title="Huddles",
    lessons_heading="Crowds and cops",
    lessons=LESSONS,
    games={"huddle": PaperGame(Huddle, puzzles=PuzzleRecipe("Crowd", 7, 9, {"group_size": 3}))},
    graphs={"comb": Family("Comb", comb, {"teeth": (2, 3, 5)})},
    questions={"fewest-to-lose": CensusQuestion(fewest_to_lose, Huddle, ["first"])},
    claims=[
        claim(
            "Lemma 1",
            22,
            "On a cycle, Crowd can huddle two vertices.",
            "cycles with 3 to 6 vertices",
            lambda: every(
                map(nx.cycle_graph, range(3, 7)),
                lambda cycle: solve(Huddle(cycle, 2)).winner == "Crowd",
                "Crowd wins on all {n} cycles.",
            ),
            proof="immediate",
            example=lambda: Huddle(nx.cycle_graph(5), 2),
        )
    ],
)
