"""Theorem 10: the graphs that its list misses, and the corrected list."""

import networkx as nx

from ...core import Cell
from ...played import Choose, Fact, Find, Option, Pick, Proof, copy_of, lacks
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from .. import graphs
from ..strategies.invariants import GALAXY
from ..theory.isomorphism_types import contains
from ..theory.printed_lists import printed_9, printed_10
from ..theory.structure import THEOREM_10, forbidden_subgraphs, is_line_perfect
from ..theory.variants import AA, BA
from .figures import book, cluster, diamond, satellite, tetrahedron
from .parts import (
    C5,
    P5,
    P6,
    consists_of,
    deletions_leave,
    is_a,
    leaving,
)

_F1 = graphs.caterpillar()


@script("colouring/theorem-10", "Where the printed proof loses the net")
def gap(proof: Proof) -> None:
    def counterexample(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        graph = nx.Graph(picked)
        if found := is_line_perfect(graph, *BA).obstruction:
            return f"That fails (2): the red edges form {found.name}.", found.edges
        return (
            "That satisfies (3): each component is in the six families."
            if printed_10(graph)
            else None
        )

    proof.step(
        "Start with the counterexample, which also hides in this graph. Click edges that form a "
        "graph which satisfies (2) but not (3).",
        show="a-b-c-a d-e-f-d a-d b-e c-f",
        at={
            "a": (-1, 0),
            "b": (-2.2, 1),
            "c": (-2.2, -1),
            "d": (1, 0),
            "e": (2.2, 1),
            "f": (2.2, -1),
        },
        example=False,
        ask=Pick("a-b-c-a a-d b-e c-f", counterexample, any_number=True),
        hints=["It has six edges, and just one cycle.", "Take a triangle, and three leaves."],
    )
    proof.step(
        "Drawn on its own, this is the net. It has six edges, too few for a 3-caterpillar. Its "
        "only cycle is the triangle, and [a longest path](x1-w1-w0-w2-z1) has five vertices. So it "
        "satisfies (2).",
        show=satellite(1, 1),
        check=[copy_of(graphs.net()), lacks(P6, C5, _F1), copy_of(P5, "x1-w1-w0-w2-z1")],
    )
    proof.step(
        "It has exactly [one triangle](w0-w1-w2-w0). A candy has none, and a diamond or "
        "tetrahedron of flowers has more. In a galaxy or a star book, every triangle has a corner "
        "of degree 2. So the net fails (3).",
        check=Fact("it fails (3)", lambda stage: not printed_10(stage.graph)),
    )
    proof.step(
        "Call [a triangle](w0-w1-w2-w0) with $1$, $m_1$ and $m_2$ [leaves](y x1 z1) at its corners "
        "an $(m_1, m_2)$**-satellite**. The paper's Theorem 9, on game [A,A], permits satellites "
        "and some more trees. In place of the 3-caterpillar, it forbids three graphs that contain "
        "one.",
        check=is_a("satellite"),
    )
    proof.step(
        "The printed proof of (2) ⇒ (3) takes a component that satisfies (2), and argues in three "
        "steps. One of them is false of [the net]({w0 w1 w2 x1 z1 y}). Which?",
        ask=Choose(
            Option(
                "Step 1: It contains none of the graphs that Theorem 9 forbids",
                lambda stage: contains(stage.graph, *forbidden_subgraphs(*AA)),
                "That holds. Apart from $P_6$ and $C_5$, each of those contains a 3-caterpillar.",
            ),
            Option(
                "Step 2: So it is in the six families, or is a satellite or one of those trees",
                lambda stage: not printed_9(stage.graph),
                "That holds. The net is the (1,1)-satellite.",
            ),
            Option(
                "Step 3: Outside the six families, such a satellite or tree contains a "
                "3-caterpillar",
                lambda stage: not printed_10(stage.graph) and not contains(stage.graph, _F1),
                "The net is a satellite outside the six families, and it is too small to contain "
                "one.",
            ),
        ),
        hints=["The net is a satellite. Count its edges."],
    )
    proof.step(
        "Step 3 is true of some satellites. Find the 3-caterpillar in this one, the "
        "(2,2)-satellite.",
        show=satellite(2, 2),
        example=True,
        ask=Find(_F1, "x1-w1-x2 w1-w0-w2 w0-y z1-w2-z2"),
        hints=["You need seven of the eight edges.", "Leave out one side of the triangle."],
    )
    proof.step(
        "A 3-caterpillar has three vertices of degree 3, and in a satellite these must be the "
        "corners. Two of them need [two leaves each](x1 x2 z1 z2).",
        fade="w1-w2",
        check=is_a("full tree", without="w1-w2"),
    )
    proof.step(
        "So the $(m,1)$-satellites, with a single leaf at [two corners](w0 w2), contain no "
        "3-caterpillar. For $m \\ge 1$ they all satisfy (2) and fail (3), as the net does.",
        show=satellite(2, 1),
        check=[lacks(P6, C5, _F1), Fact("it fails (3)", lambda s: not printed_10(s.graph))],
    )


@script(
    "colouring/theorem-10-corrected",
    "Without $P_6$, $C_5$ and the 3-caterpillar, seven families are left",
)
def seven_families(proof: Proof) -> None:
    def named(label: str, families: tuple[str, ...], why: str) -> Option:
        return Option(label, lambda stage: consists_of(stage.graph.edges, families), why)

    proof.step(
        "Take a component that satisfies (2). The structure lemma gives six kinds. Four are on our "
        "list already: candies, [star books](v1-w1-v2-w2-v1-v2), diamonds of flowers and "
        "tetrahedra of flowers. Two kinds remain.",
        show=book(2, 1, 1),
        check=is_a("star book"),
        cases="logic",
    )
    with proof.case("A cluster"):
        proof.step(
            "With at most one [long arm](v-z u1-z-u2) it is a galaxy.",
            show=cluster("triangle", "long arm", "leaf"),
            check=is_a(*GALAXY),
        )
        proof.step(
            "Suppose that it has two long arms, and a third spoke. Find the 3-caterpillar.",
            show=cluster("left long arm", "long arm", "top arm"),
            ask=Find(_F1, "b1-a-b2 a-v-z v-x u1-z-u2"),
            hints=["Its middle vertex is $v$."],
        )
        proof.step(
            "So there is no third spoke, and the cluster is a candy with [hubs $a$ and $z$](a z).",
            delete="x y",
            check=is_a("candy"),
        )
    with proof.case("A triangle with leaves"):
        proof.step(
            "Suppose that some corner, here $w_0$, has no leaf. Which family is it in?",
            show=satellite(2, 2),
            delete="y",
            ask=Choose(
                named(
                    "Galaxies",
                    GALAXY,
                    "In a galaxy, only one corner of a triangle has other edges.",
                ),
                named("Candies", ("candy",), "A candy has no triangle."),
                named(
                    "Star books",
                    ("star book",),
                    "Its spine is [$w_1w_2$](w1-w2), and it has one sheet.",
                ),
            ),
        )
        proof.step(
            "Otherwise every corner has a leaf. If two corners had two each, there would be [a "
            "3-caterpillar](x1-w1-x2 w1-w0-w2 w0-y z1-w2-z2).",
            show=satellite(2, 2),
            check=copy_of(_F1, "x1-w1-x2 w1-w0-w2 w0-y z1-w2-z2"),
        )
        proof.step(
            "So [two corners](w0 w2) have just one leaf each, and it is an $(m,1)$-satellite: the "
            "seventh family.",
            delete="z2",
            check=[is_a("satellite"), lacks(_F1)],
        )


@script(
    "colouring/deletions",
    "Deleting an edge stays within the seven families",
    "colouring/theorem-10-corrected",
    "colouring/lemma-67",
    "colouring/table-1",
)
def deletions(proof: Proof) -> None:
    def delete(text: str, edge: str, *families: str, graph: nx.Graph | None = None) -> None:
        proof.step(text, show=graph, wipe=True, fade=edge, check=is_a(*families, without=edge))

    proof.step(
        "We delete each kind of edge from each family, taking both kinds of galaxy together. "
        "Stars, double stars and isolated vertices are galaxies. Where any number of leaves is "
        "allowed, deleting [a leaf edge](v-w), dashed here, does no harm.",
        show=cluster("triangle", "long arm", "leaf"),
        fade="v-w",
        check=deletions_leave(*GALAXY),
        cases="logic",
    )
    with proof.case("Galaxy"):
        delete(
            "Without [its rim](c-d), a triangle becomes two leaves. Without one spoke, it becomes "
            "a short arm. No long arm appears, so we still have a galaxy.",
            "c-d",
            *GALAXY,
        )
        delete("Without [an arm's spoke](v-z), we have a galaxy and a star.", "v-z", *GALAXY)
    with proof.case("Candy"):
        delete(
            "Without [half a sheet](v1-w1), it is a candy, or two stars if that was its only "
            "sheet.",
            "v1-w1",
            "candy",
            graph=graphs.candy(2, 2, 1),
        )
    with proof.case("Star book"):
        delete("Without [its spine](v1-v2), it is a candy.", "v1-v2", "candy", graph=book(2, 2, 1))
        delete(
            "Without [half a sheet](v1-w1), it is a star book, or a double star if that was its "
            "only sheet.",
            "v1-w1",
            "star book",
        )
    with proof.case("Diamond of flowers"):
        proof.step(
            "Click an edge whose deletion leaves a star book.",
            show=diamond(),
            check=deletions_leave(*THEOREM_10),
            ask=leaving("star book", "w-u1"),
            hints=[
                "One triangle must stay, and everything else must be leaves at two of its corners."
            ],
        )
        delete(
            "Without [an edge at $w$](w-u1), it is a star book with spine $vu_2$.",
            "w-u1",
            "star book",
        )
        delete("Without [a side at $v$](v-u1), it is a galaxy with centre $u_2$.", "v-u1", *GALAXY)
        delete("Without [the chord](u1-u2), it is a candy with hubs $v$ and $w$.", "u1-u2", "candy")
    with proof.case("Tetrahedron of flowers"):
        delete(
            "Without [an edge of the $K_4$ at $v$](v-u3), it is a diamond of flowers.",
            "v-u3",
            "diamond of flowers",
            graph=tetrahedron(),
        )
        delete(
            "Without [one of the other three](u1-u2), it is a star book with spine $vu_3$.",
            "u1-u2",
            "star book",
        )
    with proof.case("$(m,1)$-satellite"):
        delete(
            "Without [a corner's only leaf](w0-y), it is a star book. Without one of several, it "
            "is a smaller $(m,1)$-satellite.",
            "w0-y",
            "star book",
            graph=satellite(2, 1),
        )
        delete(
            "Without [a side](w1-w2), it is a cluster round the third corner. Only $w_1$ can have "
            "two leaves, so there is at most one long arm: a galaxy.",
            "w1-w2",
            *GALAXY,
        )
