"""Bounded skips, and the way back to perfect graphs and the vertex games."""

import networkx as nx

from ...core import Cell
from ...core.common_graphs import ring
from ...played import Choose, Fact, Find, Option, Pick, Proof, Reply, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from .. import graphs
from ..graphs.cliques import chair
from ..rules import EdgeColouring, VertexColouring
from ..theory.exact_values import clique_number, is_game_perfect
from ..theory.line_perfection import maffray_test
from ..theory.surveys import is_minimal_imperfect
from ..theory.variants import AA, BA, BB
from .parts import C4, P5, drawing, not_a_clique


@script(
    "colouring/corollary-71",
    "One skip serves Bob as well as many",
    "colouring/observation-69",
    "colouring/observation-70",
)
def skips(proof: Proof) -> None:
    square = graphs.cycle(4)
    path_in_bull = graphs.bull()
    path_in_bull.remove_edge("v1", "v2")
    proof.step(
        "A skip can be left unused. Here Alice starts with two colours, and Bob wins by [one "
        "move](c-d), whether or not he may skip. So a further skip never hurts its owner, on any "
        "subgraph. That is Observation 69.",
        show=EdgeColouring(square, 2, "Alice", "Bob", 1),
        play="a-b=1 c-d=2",
        check=wins("Bob", already=True),
    )
    proof.step(
        "Bob wins on this square when Alice starts. Now he must start, but he may skip once. Find "
        "his winning move.",
        show=EdgeColouring(square, 2, *BB, 1),
        side="Bob",
        ask=Reply("skip"),
        hints=["Whoever first colours an edge here loses."],
    )
    proof.step(
        "One skip hands over the start. So if Bob wins [A,B] with $s$ skips, he wins [B,B] with $s "
        "+ 1$, on any graph.",
        play="skip",
        check=wins("Bob"),
    )
    proof.step(
        "Likewise, if Alice wins [B,A] with $s$ skips, she wins [A,A] with $s + 1$. Here she "
        "skips, and then [answers him](a-b c-d). That is Observation 70.",
        show=EdgeColouring(graphs.path(5), 2, *AA, 1),
        side="Alice",
        play="skip a-b=1 c-d=1",
        check=wins("Alice"),
    )
    proof.step(
        "For the corollary, let Bob have $s \\ge 1$ skips. On a graph in LP[B,B], such as [this "
        "vase]({w1 w2 w3 v1 v2}), Alice wins on every subgraph whoever starts, however often he "
        "skips. So it is in LP[X,B]ₛ.",
        show=EdgeColouring(graphs.vase(2), 4, *BB, 1),
        side="Alice",
        check=wins("Alice"),
    )
    proof.step(
        "By Theorem 12, a graph outside LP[B,B] contains a $P_5$ or a $C_4$. Find a $P_5$ in this "
        "one.",
        show=graphs.bull(),
        ask=Find(P5, "x1-v1-w1-v2-y1"),
        hints=["Avoid the edge $v_1v_2$."],
    )
    proof.step(
        "On [that subgraph](x1-v1-w1-v2-y1), Alice loses if she must start. Bob needs at most one "
        "skip to arrange that. So the graph is not in LP[X,B]ₛ, and the two classes are the same.",
        show=EdgeColouring(path_in_bull, 2, *BB, 1),
        side="Bob",
        play="skip",
        check=wins("Bob"),
    )


@script("colouring/theorem-1", "A line perfect graph is perfect", "colouring/corollary-20")
def blocks(proof: Proof) -> None:
    def proper(stage: Stage) -> bool:
        return all(stage.looks[u].ink != stage.looks[v].ink for u, v in stage.graph.edges)

    def swap(one: int, other: int, why: str) -> Option:
        def fits(stage: Stage) -> bool:
            own = {one: other, other: one}.get(1, 1)
            return own == stage.looks["c"].ink

        return Option(f"Swap {one} and {other}", fits, why)

    graph = drawing(
        "a-b-c-a-d-b d-c c-e-f-g-c f-h-i-f-j-h",
        a=(-2.6, 1), b=(-2.6, -1), c=(0, 0), d=(-1.7, 0), e=(1.2, 0.9), f=(2.4, 0), g=(1.2, -0.9),
        h=(4.2, 0), i=(3.5, 1), j=(3.5, -1),
    )  # fmt: skip
    proof.step(
        "By Maffray's theorem, each block of a line perfect graph is [$K_4$]({a b c d}), or "
        "[bipartite](c-e-f-g-c), or [a triangular book](f-h-i-f-j-h). Each kind can be coloured "
        "with as many colours as its largest clique has vertices.",
        show=graph,
        check=Fact("it is line perfect", lambda stage: maffray_test(stage.graph)),
    )
    proof.step(
        "Colour one block. Blocks meet in single vertices and form no ring, so we can take the "
        "rest in turn, each with at most [one vertex](c) coloured already.",
        paint={"a": 1, "b": 2, "c": 3, "d": 4},
        note={"a": "1", "b": "2", "c": "3", "d": "4"},
    )
    proof.step(
        "On its own, [the square](c-e-f-g-c) would have 1 on $c$ and $f$, and 2 on $e$ and $g$. "
        "But $c$ already has 3. Which renaming of the square's colours makes it fit?",
        ask=Choose(
            swap(1, 2, "Then the square wants 2 on $c$."),
            swap(1, 3, "Then the square wants 3 on $c$, as it has."),
            swap(2, 3, "Then the square still wants 1 on $c$."),
        ),
    )
    proof.step(
        "One swap always makes [the next block](c-e-f-g-c) fit, so $\\omega(G)$ colours are "
        "enough. A subgraph of a line perfect graph is line perfect, so the same goes for every "
        "induced subgraph. That is Theorem 1.",
        paint={"f": 3, "e g i j": 2, "h": 1},
        note={"f": "3", "e g i j": "2", "h": "1"},
        check=Fact("the colouring is proper", proper),
    )
    proof.step(
        "A line game-perfect graph, such as [this candy](c-e-f-g-c), is line perfect by "
        "Observation 19. So it is perfect too. That is Corollary 20.",
        delete="a b d h i j",
        check=[copy_of(C4), Fact("the colouring is proper", proper)],
    )


@script("colouring/forbidden-graphs", "Every graph that is not [B,A]-perfect holds a forbidden one")
def shrinking(proof: Proof) -> None:
    def still_fails(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        if is_game_perfect(nx.restricted_view(stage.graph, picked, []).copy(), *BA):
            return "Without that vertex, Alice wins on every induced subgraph."
        return None

    tree = drawing(
        "a-b-d-e b-c b-f", a=(-1, 0.8), c=(-1, -0.8), f=(0.3, 1), b=(0, 0), d=(1.2, 0), e=(2.4, 0)
    )
    proof.step(
        "We take a graph that is not [B,A]-perfect, and shrink it. This tree has $\\omega = 2$, so "
        "there are two colours. Bob starts on [a leaf](a), and threatens to put the other colour "
        "on [another neighbour](c) of $b$. So Alice must colour $b$.",
        show=VertexColouring(tree, 2, *BA),
        side="Bob",
        play="a=1",
        check=wins("Bob"),
    )
    proof.step(
        "She has done so. Find a winning move for Bob.",
        play="b=2",
        ask=Reply("e=1"),
        hints=["Which colour does $d$ need?"],
    )
    proof.step(
        "Now [$d$](d) is stuck. So the tree is not [B,A]-perfect.",
        play="e=1",
        check=wins("Bob", already=True),
    )
    proof.step(
        "Click a vertex whose deletion leaves a graph that is still not [B,A]-perfect.",
        show=tree,
        ask=Pick("f", still_fails),
        hints=["Bob needed only two leaves at $b$."],
    )
    proof.step(
        "Keep deleting for as long as you can. What is left is not [B,A]-perfect, but becomes so "
        "when any vertex is deleted. So it is a forbidden graph: here, [the chair]({a b c d e}).",
        delete="f",
        check=[
            copy_of(chair()),
            Fact("it is forbidden", lambda stage: is_minimal_imperfect(stage.graph, *BA)),
        ],
    )
    proof.step(
        "Conversely, a graph that has [a forbidden graph]({a b c d e}) as an induced subgraph is "
        "not [B,A]-perfect, whatever else it has. So the list of forbidden graphs describes the "
        "class.",
        add="e-g-h-e",
        at={"g": (3.5, 0.7), "h": (3.5, -0.7)},
        check=Fact("it is not [B,A]-perfect", lambda stage: not is_game_perfect(stage.graph, *BA)),
    )


@script("colouring/odd-antiholes", "An odd antihole needs more colours than its clique number")
def antiholes(proof: Proof) -> None:
    graph = nx.complement(nx.cycle_graph("abcdefg"))
    proof.step(
        "Put $2n + 1$ vertices on a circle, and join all pairs but [neighbours on the "
        "circle](a~b~c~d~e~f~g~a). Here $n = 3$.",
        show=graph,
        at=ring(graph, 1.3),
    )
    proof.step(
        "Click three vertices that form a clique.",
        ask=Pick("a c e", not_a_clique),
        hints=["No two may be next to each other on the circle."],
    )
    proof.step(
        "[A clique]({a c e}) takes no two neighbours on the circle, so it has at most $n$ "
        "vertices. Taking every second vertex gives $n$. So $\\omega = n$.",
        check=Fact("the clique number is 3", lambda stage: clique_number(stage.graph) == 3),
    )
    proof.step(
        "Vertices of one colour must all be neighbours on the circle. For $n \\ge 2$, that allows "
        "only two. So $n$ colours leave [a vertex](g) out, and Alice loses however the game goes.",
        paint={"a b": 1, "c d": 2, "e f": 3},
        note={"a b": "1", "c d": "2", "e f": "3"},
        check=Fact(
            "no three can share a colour",
            lambda stage: clique_number(nx.complement(stage.graph)) == 2,
        ),
    )
