"""Theorem 12: the games in which Bob may wait."""

import networkx as nx

from ...played import Fact, Find, Proof, Reply, copy_of, lacks, wins
from ...played.scripts import script
from ..graphs.families import vase
from ..rules import EdgeColouring
from ..strategies.alice import AliceStrategy

P5, C4 = nx.path_graph(5), nx.cycle_graph(4)


@script("colouring/theorem-12", "Without $P_5$ and $C_4$, only vases and double stars are left")
def structure(proof: Proof) -> None:
    ring = {"a": (0, 1), "b": (1, 0.3), "c": (0.6, -0.8), "d": (-0.6, -0.8), "e": (-1, 0.3)}
    proof.step(
        "Take a component that has no $P_5$ and no $C_4$. A cycle of length five or more would "
        "contain a [$P_5$](a-b-c-d-e), so every cycle is a triangle.",
        show="a-b-c-d-e-a",
        at=ring,
        check=copy_of(P5, "a-b-c-d-e"),
        cases="logic",
    )
    with proof.case("It has a triangle"):
        proof.step(
            "Call [the triangle](a-b-c-a) $abc$. What else can be attached to it?",
            delete="d e",
            add="a-c",
            at={"a": (0, 0), "b": (1, 0), "c": (0.5, -0.85)},
        )
        proof.step(
            "No other vertex $x$ is adjacent to two corners, for that makes a [$C_4$](x-a-c-b-x).",
            add="a-x-b",
            at={"x": (0.5, 0.85)},
            check=copy_of(C4, "x-a-c-b-x"),
        )
        proof.step(
            "Suppose that two corners have outside neighbours, $x$ and $y$. Find the $P_5$.",
            delete="x-b",
            add="b-y",
            at={"x": (-0.85, 0.5), "y": (1.85, 0.5)},
            ask=Find(P5, "x-a-c-b-y"),
            hints=["A $P_5$ has five vertices, so it uses them all.", "Go through [$c$](c)."],
        )
        proof.step(
            "So only one corner, say $a$, has outside neighbours. If one of them had a further "
            "neighbour $y$, there would again be a [$P_5$](y-x-a-b-c).",
            delete="b-y",
            add="x-y",
            at={"y": (-1.7, 0)},
            check=copy_of(P5, "y-x-a-b-c"),
        )
        proof.step(
            "So the outside neighbours are [leaves](x y z), and the component is a vase.",
            delete="x-y",
            add="y-a-z",
            at={"y": (-1, -0.3), "z": (0, 1)},
            check=[copy_of(vase(3)), lacks(P5, C4)],
        )
    with proof.case("It is a tree"):
        proof.step(
            "It has no $P_5$, so a [longest path](a-b-c-d) has at most three edges, and its ends "
            "are leaves.",
            show="a-b-c-d",
            at={"a": (-1, 0), "b": (0, 0), "c": (1, 0), "d": (2, 0)},
        )
        proof.step(
            "Any other branch is a single edge at $b$ or $c$. With two edges it would start a "
            "[longer path](y-x-b-c-d).",
            add="b-x-y",
            at={"x": (-0.5, 0.8), "y": (-1.5, 0.8)},
            check=copy_of(P5, "y-x-b-c-d"),
        )
        proof.step(
            "So the component is [an edge](b-c) with leaves at its ends: a double star.",
            delete="x-y",
            add="b-y c-z",
            at={"y": (-0.5, -0.8), "z": (1.5, 0.8)},
            check=lacks(P5, C4),
        )


@script("colouring/lemma-42", "Alice wins on a vase")
def vases(proof: Proof) -> None:
    game = EdgeColouring(vase(2), colours=4, first="Bob", skipper="Bob")

    def meeting(edge: str, count: int) -> Fact:
        words = f"{edge} meets {count} edges"
        return Fact(words, lambda s: sum(d - 1 for _, d in s.graph.degree(*s.cells(edge))) == count)

    proof.step(
        "There are at least $\\Delta$ colours. Only the [two spokes](w2-w1-w3) meet as many as "
        "$\\Delta$ edges, so only they can get stuck. Bob starts.",
        show=game,
        side="Alice",
        strategy=AliceStrategy(),
        check=[meeting("w1-w2", 4), meeting("w1-v1", 3), meeting("w2-w3", 2)],
        cases="moves",
    )
    with proof.case("He colours a spoke", covers="w1-w2"):
        proof.step(
            "Alice colours [the other spoke](w1-w3), and no edge is in danger.",
            play="w1-w2=1 w1-w3=2",
            check=wins("Alice"),
        )
    with proof.case("A flower or the rim", covers="w1-v1 w2-w3"):
        proof.step(
            "Bob has coloured [a flower](w1-v1). Save both spokes with one move.",
            play="w1-v1=1",
            ask=Reply("w2-w3=1"),
            hints=["A spoke is safe once it sees some colour twice."],
        )
        proof.step(
            "She repeats his colour on [the rim](w2-w3), or on a flower if he took the rim. "
            "[Both spokes](w2-w1-w3) now see one colour twice, so a colour is left for each.",
            play="w2-w3=1",
            check=wins("Alice"),
        )
    with proof.case("He skips", covers="skip"):
        proof.step(
            "She colours [one spoke](w1-w2). After his next move [the other](w1-w3) sees at most "
            "two of the three or more colours, and she colours it.",
            play="skip w1-w2=1",
            check=wins("Alice"),
        )
