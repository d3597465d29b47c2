"""How Dominator wins: pairs, and one part at a time."""

import networkx as nx

from ...core import Pairing
from ...played import Proof, Reply, copy_of, verified
from ...played.scripts import script
from ..graphs.families import necklace
from ..rules import TotalDomination


@script("domination/theorem-1.1", "Dominator wins on diamonds")
def diamonds(proof: Proof) -> None:
    game = TotalDomination(necklace(3), first="Staller")
    pairs = Pairing((f"{x}{i}", f"{x}{i + 2}") for x in "abc" for i in (1, 2))
    proof.step(
        "The vertices split into diamonds: here [one](a1 a2 a3 a4), [two](b1 b2 b3 b4) and "
        "[three](c1 c2 c3 c4).",
        show=game,
        side="Dominator",
        strategy=pairs,
    )
    proof.step(
        "Each diamond holds a [4-cycle](a1-a2-a3-a4-a1) through all its vertices.",
        check=copy_of(nx.cycle_graph(4), "a1-a2-a3-a4-a1"),
    )
    proof.step(
        "Staller claims $a_2$. Find an answer that keeps Dominator's win.",
        play="a2",
        ask=Reply("a4"),
        hints=["Stay in [her diamond](a1 a2 a3 a4).", "Play as on a 4-cycle."],
    )
    proof.step(
        "He answers in her diamond, as on a 4-cycle, and so wins each diamond (Proposition 1.9).",
        play="a4",
        check=verified("Dominator", pairs),
    )
