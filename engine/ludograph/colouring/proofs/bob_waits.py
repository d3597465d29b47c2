"""Theorem 12: the games in which Bob may wait."""

from ...core import Move
from ...played import Find, Proof, Reply, copy_of, lacks, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..graphs import cycle, path
from ..theory.structure import THEOREM_12
from ..theory.variants import A_, BB
from .parts import (
    ALICE_WINS,
    C4,
    P5,
    alice_on,
    available,
    bob_on,
    danger,
    drawing,
    endangered,
    is_a,
)


@script(
    "colouring/whoever-starts-loses",
    "Alice loses if she must start on $P_5$ or $C_4$",
    "colouring/theorem-12",
)
def starting(proof: Proof) -> None:
    proof.step(
        "On [$P_5$](a-b-c-d-e) there are two colours, and Alice must colour an edge.",
        **bob_on(path(5), A_),
        example=False,
        cases="moves",
    )
    with proof.case("An outer edge", covers="a-b"):
        proof.step(
            "Bob puts the other colour [two steps along](c-d), and [the edge between](b-c) is "
            "stuck.",
            play="a-b=1 c-d=2",
            check=available("b-c"),
        )
    with proof.case("An inner edge", covers="b-c"):
        proof.step(
            "Again he plays [two steps along](d-e), and [the edge between](c-d) is stuck.",
            play="b-c=1 d-e=2",
            check=available("c-d"),
        )
    proof.step(
        "On $C_4$ all her first moves are alike. She colours [one edge](a-b). Find a winning move "
        "for Bob.",
        **bob_on(cycle(4), A_),
        play="a-b=1",
        ask=Reply("c-d=2"),
        hints=["What is two steps along from her edge?"],
    )
    proof.step(
        "He gives the opposite edge the other colour, and [both remaining edges](b-c a-d) are "
        "stuck. So neither graph is line [A,−]-nice.",
        play="c-d=2",
        check=available("b-c a-d"),
    )


@script("colouring/theorem-12", "Without $P_5$ and $C_4$, only vases and double stars are left")
def structure(proof: Proof) -> None:
    ring = {"a": (0, 1), "b": (1, 0.3), "c": (0.6, -0.8), "d": (-0.6, -0.8), "e": (-1, 0.3)}
    proof.step(
        "Take a component that has an edge, but no $P_5$ and no $C_4$. A cycle of length five or "
        "more would contain a [$P_5$](a-b-c-d-e), so every cycle is a triangle.",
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
            "So at most one corner, say $a$, has outside neighbours. If one of them had a further "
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
            check=[is_a("vase of flowers"), lacks(P5, C4)],
        )
    with proof.case("It is a tree"):
        proof.step(
            "A [longest path](a-b-c-d) has at most three edges, and its ends are leaves. With "
            "fewer than three the tree is a star, which counts as a double star.",
            show="a-b-c-d",
            at={"a": (-1, 0), "b": (0, 0), "c": (1, 0), "d": (2, 0)},
        )
        proof.step(
            "With three, any other branch is at $b$ or $c$. Suppose that one is two edges deep. "
            "Find a $P_5$.",
            add="b-x-y",
            at={"x": (-0.5, 0.8), "y": (-1.5, 0.8)},
            ask=Find(P5, "y-x-b-c-d"),
            hints=["Start at $y$."],
        )
        proof.step(
            "So the component is [an edge](b-c) with leaves at its ends: a double star.",
            delete="x-y",
            add="b-y c-z",
            at={"y": (-0.5, -0.8), "z": (1.5, 0.8)},
            check=[is_a("double star"), lacks(P5, C4)],
        )


def _saves_the_vase(stage: Stage, move: Move) -> Objection:
    left = endangered(stage.after(move)).intersection(stage.cells("b-a-c"))
    return ("The red edge is still in danger.", left) if left else None


@script("colouring/lemma-42", "Alice wins on vases and double stars", "colouring/theorem-12")
def garden(proof: Proof) -> None:
    graph = drawing(
        "a-b-c-a x-a-y p-q u-p-v w-q-z",
        a=(0, 0), b=(-0.7, -1.1), c=(0.7, -1.1), x=(-0.7, 1), y=(0.7, 1),
        p=(2.6, 0), q=(3.9, 0), u=(1.9, 1), v=(1.9, -1), w=(4.6, 1), z=(4.6, -1),
    )  # fmt: skip
    proof.step(
        "First, where is the danger? Alice has at least $\\omega(L(G))$ colours, here four, so no "
        "leaf edge is in danger. Nor is [a vase's rim](b-c): it meets two edges, and a triangle "
        "means three colours or more.",
        **alice_on(graph, BB),
        check=is_a(*THEOREM_12),
    )
    proof.step(
        "Only [a double star's middle edge](p-q) and [a triangle's two spokes](b-a-c) can be in "
        "danger. When Bob *opens* a component, by making the first move in it, Alice makes it safe "
        "at once. What may he do?",
        check=[danger("p-q b-a-c"), ALICE_WINS],
        cases="moves",
    )
    with proof.case("He opens a double star", covers="p-q p-u"):
        proof.step(
            "She colours [the middle edge](p-q), and that component is safe. If he has coloured it "
            "himself, she treats his move as a skip.",
            play="p-u=1 p-q=2",
            check=danger("b-a-c"),
        )
    with proof.case("A vase, on a triangle's spoke", covers="a-b"):
        proof.step(
            "If he takes one of the triangle's spokes, she colours [the other](a-c), and the vase "
            "is safe.",
            play="a-b=1 a-c=2",
            check=danger("p-q"),
        )
    with proof.case("A vase, on a flower or the rim", covers="a-x b-c"):
        proof.step(
            "Bob has coloured [a flower](a-x). Take both $ab$ and $ac$ out of danger with one "
            "move.",
            play="a-x=1",
            ask=Reply("b-c=1", objection=_saves_the_vase),
            hints=[
                "One repeat would rescue either of them.",
                "Which edge meets them both, and can take colour 1?",
            ],
        )
        proof.step(
            "She repeats his colour on [the rim](b-c), or on a flower if he took the rim. Each of "
            "[the two spokes](b-a-c) meets at most $\\Delta$ edges, and two of those now share a "
            "colour. So both are out of danger. (With no flower, they always were.)",
            play="b-c=1",
            check=danger("p-q"),
        )
    with proof.case("He skips", covers="skip"):
        proof.step(
            "If he skips, or plays in a safe component, she colours [any edge in danger](a-b), or "
            "any edge if none is. That makes its component safe, except perhaps for a vase's "
            "[second spoke](a-c).",
            play="skip a-b=1",
            check=danger("a-c p-q"),
        )
        proof.step(
            "When Bob next plays [in that vase](b-c), the second spoke sees at most two of the "
            "three or more colours. She [colours it](a-c), unless he just has.",
            play="b-c=2 a-c=3",
            check=[danger("p-q"), wins("Alice")],
        )
    proof.step(
        "So no edge gets stuck, and the graph is nice. It has no $P_5$ or $C_4$, so nor has what "
        "is left when [some edges](a-c p-q) go. By (4) ⇒ (5), that too is made of vases and double "
        "stars, and is nice.",
        show=graph,
        fade="a-c p-q",
        check=[lacks(P5, C4), is_a(*THEOREM_12, without="a-c p-q")],
    )
