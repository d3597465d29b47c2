"""The first facts about the games: bounds, the safety rule, and line graphs."""

from ...core import Cell, Move
from ...played import Choose, Fact, Find, Option, Pick, Proof, Reply, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..graphs import bull, cycle, double_star, path
from ..rules import EdgeColouring
from ..strategies.view import show_danger
from ..theory.exact_values import clique_number, line_clique_number
from ..theory.variants import AA, B_, BA, BB
from .parts import P4, P5, available, bob_on, danger, drawing, endangered, view


@script("colouring/corollary-24", "Edges that all meet form a star or a triangle")
def star_or_triangle(proof: Proof) -> None:
    def meets_both(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        if "a" in picked[0]:
            return "That edge has $a$ as an end."
        missed = [edge for edge in stage.cells("b-a-c") if not {*edge} & {*picked[0]}]
        return ("It does not meet the red edge.", missed[:1]) if missed else None

    def no_fourth(stage: Stage) -> bool:
        sides = stage.cells("a-b-c-a")
        others = set(stage.cells(stage.graph.edges)).difference(sides)
        return not any(all({*edge} & {*side} for side in sides) for edge in others)

    proof.step(
        "The [edges at one vertex](b-a-c d-a-e) all meet. At a busiest vertex there are $\\Delta$ "
        "of them. Could a set of edges all meet, with no vertex common to them all?",
        show="b-a-c d-a-e b-c b-f-g-c",
        at={
            "a": (0, 0),
            "b": (1.2, 0.7),
            "c": (1.2, -0.7),
            "d": (-1.2, 0.7),
            "e": (-1.2, -0.7),
            "f": (2.6, 0.7),
            "g": (2.6, -0.7),
        },
    )
    proof.step(
        "Take [two edges](b-a-c) of such a set, $ab$ and $ac$. As $a$ is not common to all, some "
        "third edge misses $a$, but meets them both. Click it.",
        ask=Pick("b-c", meets_both),
        hints=["It can meet $ab$ only at $b$."],
    )
    proof.step(
        "So the set holds [a triangle](a-b-c-a). [Any other edge](b-f) has at most one end on the "
        "triangle, and misses [the opposite side](a-c). So the set is just the triangle.",
        check=Fact("no fourth edge meets all three sides", no_fourth),
    )
    proof.step(
        "The largest set therefore has $\\Delta$ edges, unless [a triangle](a-b-c-a) beats that. A "
        "graph with a triangle has $\\Delta \\ge 2$, so this happens only when $\\Delta = 2$.",
        delete="d e f g",
        check=Fact("three edges all meet", lambda stage: line_clique_number(stage.graph) == 3),
    )


@script("colouring/safety-rule", "The sum never grows")
def safety(proof: Proof) -> None:
    def total(stage: Stage) -> int:
        near = [view(stage).colour(e) for e in view(stage).game.neighbours(("w1", "w2"))]
        return len(set(near) - {None}) + near.count(None)

    def sum_is(number: int) -> Fact:
        return Fact(f"the sum is {number}", lambda stage: total(stage) == number)

    def rescues(stage: Stage, move: Move) -> Objection:
        if view(after := stage.after(move)).colour(("w1", "w2")):
            return "That is safe too, but this time leave $w_1w_2$ uncoloured."
        return f"The sum is still {total(after)}." if endangered(after) else None

    proof.step(
        "There are $k = 4$ colours. [The middle edge](w1-w2) sees none, and meets [four uncoloured "
        "edges](u1-w1-u2 v1-w2-v2). Its sum is $0 + 4$, so it is in danger.",
        show=EdgeColouring(double_star(2, 2), 4, first="Bob"),
        overlay=show_danger,
        check=[sum_is(4), danger("w1-w2")],
    )
    proof.step(
        "Colouring [a neighbour](w1-u1) lowers the second number by one, and raises the first by "
        "one at most. So the sum never grows. Now it is $1 + 3$.",
        play="w1-u1=1",
        check=sum_is(4),
    )
    proof.step(
        "Make the sum fall, without colouring $w_1w_2$ itself.",
        ask=Reply("w2-v1=1", objection=rescues),
        hints=["The number of colours that it sees must stay at one."],
    )
    proof.step(
        "After [a repeat](w2-v1) the sum is $1 + 2$, less than the number of colours. It never "
        "grows again, and a stuck edge has a sum of at least $k$. So an edge that is out of danger "
        "never gets stuck.",
        play="w2-v1=1",
        check=[sum_is(3), danger()],
    )
    proof.step(
        "One case will come up often. [A leaf edge](w1-u2) meets at most $\\Delta - 1$ others. So "
        "with $\\Delta$ colours or more, a leaf edge is never in danger.",
        show=EdgeColouring(double_star(2, 2), 3),
        overlay=show_danger,
        check=danger("w1-w2"),
    )


@script("colouring/observation-15", "Which games are easier for Alice")
def chains(proof: Proof) -> None:
    proof.step(
        "We turn Alice's win in one game into a win in another, with the same colours. For "
        "example, with two colours she wins [B,−] on this path. She [repeats Bob's colour](a-b "
        "c-d) two steps along, and both remaining edges take the other.",
        show=EdgeColouring(path(5), 2, *B_),
        play="a-b=1 c-d=1",
        side="Alice",
        check=wins("Alice"),
    )
    proof.step(
        "If she gains the right to skip, or Bob loses it, she can [play as before](a-b c-d). So "
        "[X,A] needs no more colours than [X,−], and [X,−] no more than [X,B].",
        show=EdgeColouring(path(5), 2, *BA),
        play="a-b=1 c-d=1",
        side="Alice",
        check=wins("Alice"),
    )
    proof.step(
        "She wins [B,A] here. Now the game is [A,A], so she must start. Find a winning move.",
        show=EdgeColouring(path(5), 2, *AA),
        side="Alice",
        ask=Reply("skip"),
        hints=["She would like it to be Bob's turn."],
    )
    proof.step(
        "Her skip turns [A,A] into [B,A], on any graph. So [A,A] needs no more colours than [B,A].",
        play="skip",
        check=wins("Alice"),
    )
    proof.step(
        "Likewise Bob's skip turns [B,B] into [A,B]. If she wins [B,B], as on this shorter path, "
        "she has [an answer](b-c) to that skip. So [A,B] needs no more colours than [B,B].",
        show=EdgeColouring(path(4), 2, *BB),
        play="skip b-c=1",
        side="Alice",
        check=wins("Alice"),
    )
    proof.step(
        "Last, a game that she wins ends with [every edge properly coloured](a-b-c-d). That takes "
        "at least $\\chi'(G)$ colours, which is at least $\\omega(L(G))$.",
        play="a-b=2 c-d=2",
        check=wins("Alice", already=True),
    )


@script("colouring/lemma-34", "Bob wins on $P_6$ and $C_5$ with two colours", "colouring/lemma-35")
def path_and_cycle(proof: Proof) -> None:
    proof.step(
        "[$P_6$](a-b-c-d-e-f) and $C_5$ have $\\omega(L(G)) = 2$, so to be nice they must be won "
        "with two colours. Take $P_6$ first. Alice starts, and may skip.",
        **bob_on(path(6), AA),
        example=False,
        cases="moves",
    )
    with proof.case("She colours an edge", covers="a-b b-c c-d"):
        proof.step(
            "Whichever [edge](b-c) she colours, there is [another](d-e) two steps along. Bob gives "
            "it the other colour, and [the edge between](c-d) is stuck.",
            play="b-c=1 d-e=2",
            check=available("c-d"),
        )
    with proof.case("She skips", covers="skip"):
        proof.step(
            "Now Bob must colour something. Find a winning move.",
            play="skip",
            ask=Reply("c-d=1"),
            hints=["Look for an edge that has a partner two steps along on each side."],
        )
        proof.step(
            "From [the middle](c-d) he threatens colour 2 on [either end](a-b e-f). No single move "
            "guards both $bc$ and $de$.",
            play="c-d=1",
            check=[available("b-c d-e", 2), wins("Bob")],
        )
        proof.step(
            "If she guards one side, he strikes on the other, and [an edge](d-e) is stuck.",
            play="b-c=2 e-f=2",
            check=available("d-e"),
        )
    proof.step(
        "On $C_5$ he needs no plan. Two colours would have to alternate round an odd cycle, so "
        "[some edge](a-e) gets stuck however the game goes. Neither graph is nice.",
        show=EdgeColouring(cycle(5), 2, *AA),
        play="a-b=1 b-c=2 c-d=1 d-e=2",
        check=available("a-e"),
    )


@script(
    "colouring/observation-18", "Parts of $G$ match parts of $L(G)$", "colouring/observation-16"
)
def matching_parts(proof: Proof) -> None:
    def clique_of(size: int) -> Option:
        why = "The largest cliques are triangles, such as [this one](p-q-r-p)."
        return Option(str(size), lambda stage: clique_number(stage.graph) == size, why)

    edges = "_x-_a:p _a-_b:q _a-_c:r _b-_c:s _b-_y:t"
    graph = drawing(edges, _x=(-2.6, 1), _a=(-1, 0.6), _b=(1, 0.6), _c=(0, -1.6), _y=(2.6, 1))
    proof.step(
        "We match the moves on $G$ with those on $L(G)$, and then the parts. Here is a graph $G$. "
        "Two of its edges, $p$ and $s$, have been coloured.",
        show=EdgeColouring(graph, 3),
        play="p=1 s=2",
        check=[copy_of(bull()), available("q r", 3)],
    )
    proof.step(
        "In $L(G)$, each edge has become a vertex. Edges that met are now [adjacent](p-q), so the "
        "same moves are legal, and the two games are one.",
        line_graph=True,
        check=Fact("q is adjacent to all", lambda stage: stage.graph.degree("q") == 4),
    )
    proof.step(
        "Edges that all meet have become a clique. What is the clique number of this $L(G)$?",
        ask=Choose(*map(clique_of, (2, 3, 4))),
        hints=["Is $p$ adjacent to $s$?"],
    )
    proof.step(
        "Now for parts. Click four vertices of $L(G)$ that induce a path.",
        show=Stage.of(graph).line_graph().graph,
        ask=Find(P4, "p r s t"),
        hints=["All the edges between your vertices count, so avoid triangles."],
    )
    proof.step(
        "Back in $G$, [those four vertices](p r s t) are four edges. They form an edge-induced "
        "subgraph $H$.",
        show=graph,
        check=copy_of(P5, "p r s t"),
    )
    proof.step(
        "Whether two edges meet does not depend on the other edges. So $L(H)$ is [the induced "
        "subgraph](p-r-s-t) that you picked, and every induced subgraph of $L(G)$ arises so.",
        delete="q",
        line_graph=True,
        check=copy_of(P4),
    )
    proof.step(
        "So $H$ and [its line graph]({p r s t}) give the same game, with the same $\\omega(L(H))$ "
        "colours. Alice wins for every $H$ exactly when she wins on every induced subgraph of "
        "$L(G)$.",
        paint={"p s": 1, "r t": 2},
        note={"p s": "1", "r t": "2"},
    )
