"""The graphs with no P6 and no C5, and those of them that Theorem 11 permits."""

from ...played import Fact, Find, Proof, copy_of, lacks
from ...played.scripts import script
from .. import graphs
from ..strategies.invariants import GALAXY
from ..theory.shapes import components
from ..theory.structure import THEOREM_12, forbidden_subgraphs
from ..theory.variants import B_
from .figures import book, cluster, diamond
from .parts import C4, C5, P5, P6, is_a, leaving

_CLUSTER = Fact("it is a cluster", lambda stage: next(components(stage.graph.edges)).galaxies)
_P5_AND_P2 = graphs.path_and_edge()


@script(
    "colouring/structure-with-a-square",
    "No $P_6$ and no $C_5$: with a 4-cycle",
    "colouring/theorem-9-corrected",
    "colouring/theorem-10-corrected",
    "colouring/theorem-11",
)
def with_a_square(proof: Proof) -> None:
    proof.step(
        "Let the graph have [a 4-cycle](a-b-c-d-a) $abcd$. We see what can be attached to it "
        "without making a $P_6$ or a $C_5$.",
        show="a-b-c-d-a",
        at={"a": (-1, 0), "b": (0, 0.9), "c": (1, 0), "d": (0, -0.9)},
    )
    proof.step(
        "Suppose that some edge has no end on the cycle. The graph is connected, so some such edge "
        "$yx$ has an end next to it. That makes [a $P_6$](y-x-a-b-c-d). So every edge has an end "
        "on the cycle.",
        add="y-x-a",
        at={"x": (-2, 0.5), "y": (-3, 0)},
        check=copy_of(P6, "y-x-a-b-c-d"),
    )
    proof.step(
        "Suppose that two consecutive corners have outside neighbours, $x$ and $y$. Find the "
        "$P_6$.",
        delete="x-y",
        add="b-y",
        at={"y": (-1, 1.4)},
        ask=Find(P6, "x-a-d-c-b-y"),
        hints=["Go from $x$ to $y$ the long way round."],
    )
    proof.step(
        "If $x$ and $y$ are one vertex, the same way round is [a $C_5$](x-a-d-c-b-x).",
        delete="y",
        add="x-b",
        at={"x": (-1.4, 1.1)},
        check=copy_of(C5, "x-a-d-c-b-x"),
    )
    proof.step(
        "So, say, only [$a$ and $c$](a c) have outside neighbours. Each such neighbour is [a "
        "leaf](x y), or is [adjacent to both](w) and to nothing else. Is $bd$ an edge?",
        delete="x-b",
        add="c-y a-w-c",
        at={"x": (-2.1, 0), "y": (2.1, 0), "w": (0, 1.7)},
        check=lacks(P6, C5),
        cases="logic",
    )
    with proof.case("$bd$ is not an edge"):
        proof.step(
            "If $ac$ is no edge either, we have a candy, with [hubs $a$ and $c$](a c).",
            check=is_a("candy"),
        )
        proof.step(
            "If [$ac$](a-c) is an edge, it is a star book.", add="a-c", check=is_a("star book")
        )
    with proof.case("$bd$ is an edge"):
        proof.step(
            "Suppose that both $a$ and $c$ have outside neighbours, $x$ and $y$. Find the $P_6$.",
            delete="w",
            add="b-d",
            ask=Find(P6, "x-a-b-d-c-y"),
            hints=["Use the new edge $bd$."],
        )
        proof.step(
            "If $x = y$, that path is a $C_5$. So only $a$, say, has outside neighbours. They are "
            "[leaves](x y), so without the edge $ac$ we have a diamond of flowers.",
            delete="c-y",
            add="a-y",
            at={"x": (-2, 0.6), "y": (-2, -0.6)},
            check=is_a("diamond of flowers"),
        )
        proof.step(
            "If [$ac$](a-c) is an edge too, it is a tetrahedron of flowers.",
            add="a-c",
            at={"b": (1.4, 1), "d": (1.4, -1), "c": (0.5, 0)},
            check=is_a("tetrahedron of flowers"),
        )


@script(
    "colouring/structure-with-no-square",
    "No $P_6$ and no $C_5$: with no 4-cycle",
    "colouring/theorem-9-corrected",
    "colouring/theorem-10-corrected",
    "colouring/theorem-11",
)
def with_no_square(proof: Proof) -> None:
    proof.step(
        "A cycle of length six or more contains [a $P_6$](a-b-c-d-e-f). There is no $C_5$, and now "
        "no $C_4$. So every cycle is a triangle. If there is one, how many of its corners have "
        "neighbours outside it?",
        show="a-b-c-d-e-f-a",
        at={
            "a": (0, 0),
            "b": (0.7, 0.8),
            "c": (1.9, 0.8),
            "d": (2.6, 0),
            "e": (1.9, -0.8),
            "f": (0.7, -0.8),
        },
        check=copy_of(P6, "a-b-c-d-e-f"),
        cases="logic",
    )
    triangle = {"a": (0, 0), "b": (1.2, 0.6), "c": (1.2, -0.6)}
    with proof.case("Two or three corners"):
        proof.step(
            "No outside vertex is adjacent to two corners, for that makes a $C_4$. Let $a$ and $b$ "
            "have outside neighbours $x$ and $y$. If $x$ has a further neighbour $z$, find the "
            "$P_6$.",
            show="a-b-c-a-x-z b-y",
            at=triangle | {"x": (-1.1, 0.4), "z": (-2.2, 0), "y": (2.4, 0.6)},
            ask=Find(P6, "z-x-a-c-b-y"),
            hints=["Start at $z$, and visit all three corners."],
        )
        proof.step(
            "If $z = y$, the same path is [a $C_5$](y-x-a-c-b-y). So $x$ is a leaf.",
            delete="z",
            add="x-y",
            at={"x": (-0.6, 1), "y": (0.7, 1.5)},
            check=copy_of(C5, "y-x-a-c-b-y"),
        )
        proof.step(
            "The same goes for [every outside neighbour](x y z w). So we have a triangle with "
            "leaves at its corners.",
            delete="x-y",
            add="a-z c-w",
            at={"x": (-1.1, 0.5), "z": (-1.1, -0.5), "y": (2.4, 0.6), "w": (2.4, -0.6)},
            check=lacks(P6, C5, C4),
        )
    with proof.case("One corner at most"):
        proof.step(
            "Let only $a$ have outside neighbours. A path that leaves the triangle has at most two "
            "edges. With three it would make [a $P_6$](z-y-x-a-b-c).",
            show="a-b-c-a-x-y-z",
            at=triangle | {"x": (-1, 0.7), "y": (-2.1, 0.7), "z": (-3.1, 0.2)},
            check=copy_of(P6, "z-y-x-a-b-c"),
        )
        proof.step(
            "If two outside neighbours $p$ and $q$ of $a$ are adjacent, neither has a further "
            "neighbour $r$: that would give [a path of three edges](a-p-q-r). So they form a "
            "triangle with $a$, and nothing more.",
            delete="z",
            add="a-p-q-a q-r",
            at={"p": (0, -1.2), "q": (-1.1, -0.8), "r": (-2.2, -0.8)},
            check=copy_of(P6, "r-q-p-a-b-c"),
        )
        proof.step(
            "Any other neighbour $x$ of $a$ has only [leaves](y z) beyond it, so it forms an arm. "
            "We have a cluster with centre $a$.",
            delete="r",
            add="x-z",
            at={"z": (-2.1, 0), "y": (-2.1, 1.1)},
            check=[_CLUSTER, lacks(P6, C5)],
        )
    with proof.case("There is no triangle"):
        proof.step(
            "The graph is a tree, and [a longest path](a-b-v-c-d) has at most four edges. Let $v$ "
            "be a vertex at its middle.",
            show="a-b-v-c-d",
            at={"a": (-2, 0), "b": (-1, 0), "v": (0, 0), "c": (1, 0), "d": (2, 0)},
        )
        proof.step(
            "A vertex three steps from $v$ would start [a longer path](z-y-x-v-c-d), through $v$ "
            "to an end of the first.",
            add="v-x-y-z",
            at={"x": (0, 0.9), "y": (-1, 1.2), "z": (-2, 1.2)},
            check=copy_of(P6, "z-y-x-v-c-d"),
        )
        proof.step(
            "So every vertex is within two steps of [$v$](v). Each neighbour of $v$ forms an arm, "
            "and we have a cluster.",
            delete="y-z",
            add="x-z",
            at={"z": (1, 1.2)},
            check=[_CLUSTER, lacks(P6)],
        )


@script(
    "colouring/theorem-11", "Without the seven forbidden graphs, only the permitted ones are left"
)
def theorem_11(proof: Proof) -> None:
    permitted = lacks(*forbidden_subgraphs(*B_))
    proof.step(
        "Assume (2), and take a component. It has no $P_6$ and no $C_5$, so the structure lemma "
        "lists what it can be. [A candy](v1-w1-v2-w2-v1 x1-v1 v2-y1) is permitted. What of the "
        "rest?",
        show=graphs.candy(2, 1, 1),
        check=permitted,
        cases="logic",
    )
    with proof.case("Diamond, tetrahedron or star book"):
        proof.step(
            "A diamond or tetrahedron of flowers contains [a diamond](v-u1-w-u2-v u1-u2), which is "
            "forbidden.",
            show=diamond(),
            check=copy_of(graphs.diamond(), "v-u1-w-u2-v u1-u2"),
        )
        proof.step(
            "[So does](v1-w1-v2-w2-v1-v2) a star book with two sheets or more. With one sheet, it "
            "is a triangle with leaves.",
            show=book(2, 1, 1),
            check=copy_of(graphs.diamond(), "v1-w1-v2-w2-v1-v2"),
        )
    with proof.case("A triangle with leaves"):
        proof.step(
            "Leaves at two corners make [a bull](x1-v1-w1-v2-y1 v1-v2). So they are at one corner "
            "at most, and the component is a vase.",
            show=book(1, 2, 1),
            check=copy_of(graphs.bull(), "x1-v1-w1-v2-y1 v1-v2"),
        )
    with proof.case("A cluster"):
        proof.step(
            "Suppose that three pendants have rims. Find a $P_5 \\cup P_2$: a path of four edges, "
            "and an edge that does not touch it.",
            show=cluster("triangle", "arm", "second arm"),
            ask=Find(_P5_AND_P2, "y-x-v-p-q c-d"),
            hints=["Go in along one pendant, and out along another."],
        )
        proof.step(
            "So at most two have rims. With one or none, and any number of [leaves](w) at $v$, we "
            "have a vase, a double star or a single vertex.",
            show=cluster("long arm", "leaf"),
            check=is_a("double star"),
        )
        proof.step(
            "Now let exactly two pendants have rims. [Two triangles](v-c-d-v-x-p-v) make a double "
            "vase.",
            show=cluster("triangle", "second triangle", "leaf"),
            check=[is_a("double vase"), permitted],
        )
        proof.step(
            "[A triangle](v-c-d-v) and [an arm](v-z u1-z-u2) make an amaryllis.",
            show=cluster("triangle", "long arm", "leaf"),
            check=[is_a("amaryllis"), permitted],
        )
        proof.step(
            "[A short arm](v-a-b) and [any other arm](v-z u1-z-u2) make a shooting star.",
            show=cluster("left arm", "long arm", "leaf"),
            check=[is_a("shooting star"), permitted],
        )
        proof.step(
            "With two long arms, [a leaf at $v$](v-w) would make a 3-caterpillar. Without one, we "
            "have a candy with hubs $a$ and $z$.",
            show=cluster("left long arm", "long arm", "leaf"),
            check=[copy_of(graphs.caterpillar()), is_a("candy", without="v-w")],
        )
    proof.step(
        "So each component is permitted. If one is not a vase, a double star or a single vertex, "
        "then by Theorem 12 it contains a $P_5$ or [a $C_4$](v1-w1-v2-w2-v1). [An edge in another "
        "component](p-q) would complete a forbidden graph, so there is none. That is (3).",
        add="p-q",
        at={"p": (3.3, 0.6), "q": (3.3, -0.6)},
        check=copy_of(graphs.square_and_edge(), "v1-w1-v2-w2-v1 p-q"),
    )


@script(
    "colouring/theorem-11-subgraphs",
    "Deleting an edge keeps a graph as in (3)",
    "colouring/theorem-11",
)
def theorem_11_subgraphs(proof: Proof) -> None:
    proof.step(
        "We show that deleting an edge from a graph as in (3) leaves another. Then all its "
        "subgraphs are as in (3), and so are nice. Isolated vertices aside, vases and [double "
        "stars](w1-w2 u1-w1-u2 v1-w2-v2) break only into vases and double stars, by Theorem 12.",
        show=graphs.double_star(2, 2),
        check=lacks(P5, C4),
        cases="logic",
    )
    with proof.case("A candy"):
        proof.step(
            "A candy without one leaf edge is still a candy. So is a candy without [half a "
            "sheet](v1-w1), which turns [the other half](w1-v2) into a leaf edge.",
            show=graphs.candy(2, 2, 1),
            fade="v1-w1",
            check=is_a("candy", without="v1-w1"),
        )
        proof.step(
            "If that was [the only sheet](v1-w2-v2), two stars are left. A star is a double star, "
            "so they may stand side by side.",
            delete="v1-w1",
            fade="v1-w2",
            check=is_a("double star", without="v1-w2"),
        )
    with proof.case("A shooting star, double vase or amaryllis"):
        proof.step(
            "It is a galaxy in which at most two pendants have rims. Click an edge whose deletion "
            "leaves a shooting star.",
            show=cluster("triangle", "long arm", "leaf"),
            ask=leaving("shooting star", "v-d"),
            hints=["A shooting star has no triangle, and two pendants with rims."],
        )
        proof.step(
            "Deleting [a triangle's spoke](v-d) leaves a short arm. Deleting a rim or a leaf edge "
            "adds no pendant with a rim, and no long arm. So again at most two pendants have rims, "
            "and by the last proof such a galaxy is permitted.",
            fade="v-d",
            check=is_a(*GALAXY, without="v-d"),
        )
        proof.step(
            "Deleting [the spoke of an arm with rims](v-z) cuts off a star. At $v$, at most one "
            "pendant with a rim remains, so that part is a vase, a double star or a single vertex. "
            "Again the graph is as in (3).",
            wipe=True,
            fade="v-z",
            check=is_a(*THEOREM_12, without="v-z"),
        )
