"""The first proof that a learner meets, which also shows how to read one."""

from ...core.common_graphs import path
from ...played import Proof, Reply, wins
from ...played.scripts import script
from ..rules import VertexColouring


@script("colouring/paths", "With two colours, Bob wins on every path of four or more vertices")
def paths(proof: Proof) -> None:
    proof.step(
        "Alice gives [some vertex](c) a colour. Words and drawing go together: point at one, and "
        "the other lights up. Press **Next** to go on.",
        show=VertexColouring(path(6), 2),
        side="Bob",
        play="c=1",
    )
    proof.step(
        "The key step is yours. Find a winning move for Bob.",
        ask=Reply("e=2"),
        hints=[
            "Can one move leave a vertex with no colour?",
            "Threaten [$d$](d), by colouring the vertex beyond it.",
        ],
    )
    proof.step(
        "He gives the other colour to a vertex [two steps away](e). The "
        "[vertex in between](d) now has neighbours of both colours, so he has won.",
        play="e=2",
        check=wins("Bob", already=True),
    )
    proof.step(
        "On a path of four or more vertices, [every vertex](b) has [another](d) two steps away. So "
        "this wins wherever Alice starts, on infinitely many paths.",
        show=VertexColouring(path(4), 2),
        play="b=1 d=2",
        check=wins("Bob", already=True),
    )
