"""Theorem 9: the one special component that Alice's first move allows."""

from ...played import Fact, Find, Proof, Reply, lacks
from ...played.scripts import script
from .. import graphs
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
        "First, why the printed list is too strict. It allows only one satellite that is no star "
        "book. But [two nets](w0-w1-w2-w0 w0'-w1'-w2'-w0') are line [B,A]-perfect, and so line "
        "[A,A]-perfect.",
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
        "What can it be? The seven families contain no [3-caterpillar](e1 e2 e0 f1,1 f1,2 f2,1 "
        "f2,2), so the structure lemma leaves two kinds.",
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
            "So the other pendants are [leaves](x w), and it is a full tree. It is no candy, so "
            "there is at least one of them: it has type $E_1$.",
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
        "In a full tree, all but two edges are leaf edges. With $\\Delta \\le 2$ it is a short "
        "path, and a galaxy, so she skips. Let there be three colours or more. Find a winning move "
        "for Alice.",
        **alice_on(tree, AA),
        check=danger("w1-v-w2"),
        ask=Reply("v-w1=1"),
        hints=["She has time to colour both edges in danger."],
    )
    proof.step(
        "She colours [one of the two](v-w1). After Bob's next move in this tree, [the other](v-w2) "
        "sees at most two colours.",
        play="v-w1=1 w2-z1=2",
        check=available("v-w2", 3),
    )
    proof.step(
        "So she can [colour it](v-w2), and no edge of the tree is in danger.",
        play="v-w2=3",
        check=danger(),
    )
    proof.step(
        "If the special component is a satellite, or there is none, she skips. From then on she "
        "[answers in Bob's component](w0-w1 w2-z1), as in game [B,A]. So every graph as in (3) is "
        "nice.",
        **alice_on(satellite(2, 2), AA),
        play="skip w0-w1=1 w2-z1=1",
        check=ALICE_WINS,
    )
    proof.step(
        "Its subgraphs are as in (3) too. We have seen that the seven families give nothing "
        "special. A full tree without a leaf edge is a full tree. Without [a middle edge](v-w1), "
        "it is a star and a double star.",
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
