"""Winning a small game of Hex with bridges."""

from itertools import product

import networkx as nx

from ...core import Cell, Move
from ...played import Fact, Pick, Proof, Reply
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..vertex_switching import hex_game

_LEFT_WAY, _RIGHT_WAY, _TO_THE_TOP = "b3 a4 b4", "d3 d2 c3 c4 d4", "c1 d1"


def _pairs_win(*written: str) -> Fact:
    """The pairs are free and disjoint, and any one cell from each completes Short's chain."""

    def holds(stage: Stage) -> bool:
        pairs, marks = [pair.split() for pair in written], stage.position.marks
        cells = [cell for pair in pairs for cell in pair]
        if len(set(cells)) < len(cells) or any(cell in marks for cell in cells):
            return False
        chains = ({"s", "t", *marks.of("Short"), *chosen} for chosen in product(*pairs))
        return all(nx.has_path(stage.graph.subgraph(chain), "s", "t") for chain in chains)

    return Fact(f"the pairs {written} win for Short", holds)


def _no_bridge_to_the_top(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    if others := set(picked) - set(nx.common_neighbors(stage.graph, "c2", "s")):
        return "Each cell must touch both c2 and the top side.", others
    return None


@script("balance/bridges", "Short wins on four rows")
def bridges(proof: Proof) -> None:
    def elsewhere(move: Move) -> bool:
        return move.vertex not in f"{_LEFT_WAY} {_TO_THE_TOP}".split()

    proof.step(
        "Short starts at c2. Click the two cells that make a bridge from there to the top.",
        show=hex_game(4),
        example=False,
        side="Short",
        play="c2",
        ask=Pick(_TO_THE_TOP, _no_bridge_to_the_top),
        hints=["Which free cells touch both c2 and the top side?"],
    )
    proof.step(
        f"[That bridge]({_TO_THE_TOP}) settles the top. Towards the bottom he has two threats. "
        "One is to take [b3](b3), which touches c2 and has [a bridge](a4 b4) to the bottom.",
    )
    proof.step(
        "The other is to take [d3](d3), which has [a bridge](d2 c3) to c2 and [another](c4 d4) to "
        "the bottom.",
    )
    proof.step(
        f"[The first threat]({_LEFT_WAY}) and [the second]({_RIGHT_WAY}) have no cell in common, "
        f"with each other or with [the top bridge]({_TO_THE_TOP}). So no move of Cut's can spoil "
        "both.",
        cases="moves",
    )
    with proof.case("She spoils the first threat", covers=_LEFT_WAY):
        proof.step(
            "Say she takes b3. Find a winning reply.",
            play="b3",
            ask=Reply("d3"),
            hints=["The second threat is untouched."],
        )
        proof.step(
            "With d3 he has three bridges: [to the top](c1 d1), [between his cells](d2 c3) and "
            "[to the bottom](c4 d4). They share no cell, so he can answer in each, and wins.",
            play="d3",
            check=_pairs_win("c1 d1", "d2 c3", "c4 d4"),
        )
    with proof.case("She enters the top bridge", covers=_TO_THE_TOP):
        proof.step(
            "He takes its other cell, and is joined to the top. She must move again, and both "
            "threats still stand. So one of the other two cases follows.",
            play="c1 d1",
        )
    with proof.case("She plays anywhere else", covers=elsewhere):
        proof.step(
            "Say she takes c3. He takes b3, and wins with two bridges: [to the top](c1 d1) and "
            "[to the bottom](a4 b4).",
            play="c3 b3",
            check=_pairs_win("c1 d1", "a4 b4"),
        )
