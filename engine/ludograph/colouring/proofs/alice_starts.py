"""Theorem 9: the one special component that Alice's first move allows."""

from ...played import Fact, Find, Proof, Reply, lacks
from ...played.scripts import script
from .. import graphs
from ..strategies.invariants import GALAXY
from ..theory.printed_lists import printed_9
from ..theory.structure import forbidden_subgraphs
from ..theory.variants import AA, BA
from .figures import cluster, satellite
from .parts import (
    ALICE_WINS,
    alice_on,
    available,
    danger,
    deletions_leave,
    drawing,
    is_a,
)


@script(
    "colouring/theorem-9-corrected",
    "Without the five forbidden graphs, at most one component is special",
    "colouring/theorem-9",
)
def theorem_9(proof: Proof) -> None:
    proof.step(
        "First, why (3) had to be corrected. As printed, it allows only one satellite that is no "
        "star book. But [two nets](w0-w1-w2-w0 w0'-w1'-w2'-w0') together are line [B,A]-perfect, "
        "and so line [A,A]-perfect.",
        show=graphs.side_by_side(satellite(1, 1), satellite(1, 1)),
        check=[
            lacks(*forbidden_subgraphs(*BA)),
            Fact("it fails the printed (3)", lambda stage: not printed_9(stage.graph)),
        ],
    )
    proof.step(
        "Now assume (2). A component with no 3-caterpillar is in the seven families of Theorem 10. "
        "Two components with one each would contain [$F_1 \\cup F_1$](e1 e2 e0 f1,1 f1,2 f2,1 f2,2 "
        "e1' e2' e0' f1,1' f1,2' f2,1' f2,2'). So at most one is special.",
        show=graphs.two_caterpillars(),
    )
    proof.step(
        "What can the special one be? By Theorem 10, the seven families contain no "
        "[3-caterpillar](e1 e2 e0 f1,1 f1,2 f2,1 f2,2), so it is in none of them. The structure "
        "lemma leaves two kinds.",
        show=graphs.caterpillar(),
        cases="logic",
    )
    with proof.case("A cluster"):
        proof.step(
            "It is no galaxy, so it has two long arms. Suppose that a third pendant has a rim. "
            "Find the mini lobster.",
            show=cluster("left long arm", "long arm", "top arm", "leaf"),
            ask=Find(graphs.mini_lobster(), "b1-a-b2 a-v-z v-x-y u1-z-u2"),
            hints=["It has eight edges: a 3-caterpillar whose middle leg is one edge longer."],
        )
        proof.step(
            "So the other pendants are [leaves](x w), and it is a full tree. With no such leaf it "
            "would be a candy. So it has type $E_1$.",
            delete="y",
            check=[is_a("full tree"), lacks(*forbidden_subgraphs(*AA))],
        )
    with proof.case("A triangle with leaves"):
        proof.step(
            "With [two leaves at every corner](f0,1 f0,2 f1,1 f1,2 f2,1 f2,2) it would contain the "
            "trigraph. With none at some corner it would be a star book.",
            show=graphs.trigraph(),
        )
        proof.step(
            "So [some corner](w0) has just one, and it is a satellite. It is no $(m,1)$-satellite, "
            "so $m_1, m_2 \\ge 2$.",
            show=satellite(2, 2),
            check=[is_a("satellite"), lacks(*forbidden_subgraphs(*AA))],
        )


@script(
    "colouring/lemma-65",
    "Alice spends her first move on the special component",
    "colouring/lemma-67",
    "colouring/table-1",
    "colouring/theorem-9-corrected",
)
def special(proof: Proof) -> None:
    tree = drawing(
        "x1-w1-x2 w1-v-w2 v-y z1-w2-z2",
        w1=(-1.4, 0), v=(0, 0), w2=(1.4, 0), y=(0, 1.1),
        x1=(-2.5, 0.7), x2=(-2.5, -0.7), z1=(2.5, 0.7), z2=(2.5, -0.7),
    )  # fmt: skip
    proof.step(
        "First take a full tree. With $\\Delta \\le 2$ it is a galaxy, so Alice skips, and lets "
        "Bob start. Otherwise there are three colours or more. [Leaf edges](x1-w1-x2 v-y z1-w2-z2) "
        "are never in danger.",
        **alice_on(tree, AA),
        check=danger("w1-v-w2"),
    )
    proof.step(
        "Alice starts. Find a winning move.",
        ask=Reply("v-w1=1"),
        hints=["She has time to colour both edges in danger."],
    )
    proof.step(
        "She colours [one middle edge](v-w1). After [Bob's next move](w2-z1) in this tree, [the "
        "other](v-w2) sees at most two colours.",
        play="v-w1=1 w2-z1=2",
        check=available("v-w2", 3),
    )
    proof.step(
        "So she can [colour it](v-w2), unless he has. Now no edge of the tree is in danger. That "
        "is Lemma 65.",
        play="v-w2=3",
        check=danger(),
    )
    proof.step(
        "Now take any graph as in (3). She starts on the special component if it is a full tree. "
        "With a satellite, as here, or with none, she skips. Then she always [answers in Bob's "
        "component](w0-w1 w2-z1), as in lesson 5b. So the graph is nice.",
        **alice_on(satellite(2, 2), AA),
        play="skip w0-w1=1 w2-z1=1",
        check=ALICE_WINS,
    )
    proof.step(
        "It remains to show that deleting an edge keeps (3) true. Lesson 5 did the seven families. "
        "A full tree without a leaf edge is a full tree. Without [a middle edge](v-w1), it is a "
        "star and a double star.",
        show=tree,
        fade="v-w1",
        check=[is_a("double star", without="v-w1"), deletions_leave("full tree", "double star")],
    )
    proof.step(
        "A satellite without a leaf edge is a satellite or a star book. Without [a side](w1-w2), "
        "it is a full tree. So a second special component never appears.",
        show=satellite(2, 2),
        fade="w1-w2",
        check=[
            is_a("full tree", without="w1-w2"),
            deletions_leave("satellite", "star book", "full tree"),
        ],
    )
    proof.step(
        "What is left may be too small to be special. A full tree not of type $E_1$ is [a "
        "galaxy](x1-w1-v-w2 v-y z1-w2-z2) or a candy. A satellite with $m_1$ or $m_2$ below 2 is "
        "an $(m,1)$-satellite or a star book. So (3) still holds.",
        show=tree,
        fade="w1-x2",
        check=is_a(*GALAXY, without="w1-x2"),
    )
