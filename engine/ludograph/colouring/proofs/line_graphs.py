"""The paper's method: carry results about the vertex games over to line graphs."""

import networkx as nx

from ...core import Cell
from ...played import Choose, Fact, Find, Option, Pick, Proof, copy_of
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from .. import graphs
from ..graphs import cliques
from .parts import C4, C5, P4, P5, P6, drawing, is_a, not_a_clique

_CLAW = cliques.claw()


def _has_claw(graph: nx.Graph) -> bool:
    return nx.isomorphism.GraphMatcher(graph, _CLAW).subgraph_is_isomorphic()


@script("colouring/theorem-28", "A forbidden list for vertices gives one for edges")
def transfer(proof: Proof) -> None:
    def meeting(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        if stage.cells("h")[0] in picked:
            return "Choose among $p$, $q$ and $r$."
        return None if {*picked[0]} & {*picked[1]} else "Those two share no vertex."

    graph = drawing(
        "_a-_b:p _b-_c:q _c-_d:r _d-_e:s _c-_f:t",
        _a=(-2.8, 0.9), _b=(-1.6, 0), _c=(0, 0), _d=(1.6, 0), _e=(2.8, 0.9), _f=(0, -1.6),
    )  # fmt: skip
    proof.step(
        "By Observation 18, [this graph $G$](p q r s t) is line [X,Y]-perfect exactly when its "
        "line graph is [X,Y]-perfect.",
        show=graph,
    )
    proof.step(
        "That fails exactly when $L(G)$ has a forbidden graph $F$ of the vertex game as an induced "
        "subgraph. In game [A,−], one such $F$ is $P_4$. Click the vertices of an induced $P_4$.",
        line_graph=True,
        ask=Find(P4, "p q r s"),
        hints=["Leave out one corner of the triangle."],
    )
    proof.step(
        "The vertices of $F$ are [edges of $G$](p q r s). They form a graph $H$ with $L(H) = F$. "
        "So $G$ fails exactly when it contains an $H$ whose line graph is forbidden.",
        show=graph,
        check=copy_of(P5, "p q r s"),
    )
    proof.step(
        "Some $F$ have no such $H$. Take the claw: a vertex $h$ with [three neighbours](p q r), no "
        "two of them adjacent. In $H$, three edges would meet the edge $h$, but not each other.",
        show="p-h-q h-r",
        at={"h": (0, 0), "p": (-1.4, 0.5), "q": (1.4, 0.5), "r": (0, -1)},
        check=copy_of(_CLAW),
    )
    proof.step(
        "Here three edges meet $h$. Click two of $p$, $q$ and $r$ that meet each other.",
        show=drawing(
            "_a-_b:h _a-_c:p _b-_d:q _b-_e:r",
            _a=(0, 0),
            _b=(1.5, 0),
            _c=(-1.2, 0.6),
            _d=(2.7, 0.6),
            _e=(2.7, -0.6),
        ),
        ask=Pick("q r", meeting),
    )
    proof.step(
        "An edge has only two ends, so [two of the three](q-r) always share one. So no line graph "
        "has an induced claw. A forbidden graph that is no line graph can be struck off the list.",
        line_graph=True,
        check=Fact("it has no induced claw", lambda stage: not _has_claw(stage.graph)),
    )


@script("colouring/proposition-30", "From seven forbidden graphs to two", "colouring/lemma-29")
def seven_to_two(proof: Proof) -> None:
    proof.step(
        "A graph with an induced claw is no line graph, so we strike it off Theorem 4's list. "
        "Click the four vertices of an induced claw in this split 3-star.",
        show=drawing(
            "h1-h2 h1-a-h2 h1-b-h2 h1-c-h2",
            h1=(-1.5, 0),
            h2=(1.5, 0),
            a=(0, 1.3),
            b=(0, 0.55),
            c=(0, -0.8),
        ),
        example=False,
        ask=Find(_CLAW, "h1 a b c"),
        hints=["First find three vertices with no edge between them."],
    )
    proof.step(
        "The double fan has [a claw]({h1 a c e}) too. Three graphs on the list are made of split "
        "3-stars and double fans, so those three go.",
        show=graphs.double_fan(),
        check=copy_of(_CLAW, "h1 a c e"),
    )
    proof.step(
        "The triangle star goes, for [this claw]({h1 a b c}).",
        show=graphs.triangle_star(),
        check=copy_of(_CLAW, "h1 a b c"),
    )
    proof.step(
        "The Ξ-graph goes, for [this one]({h1 a c e}). Only $P_4$ and $C_4$ are left.",
        show=graphs.xi_graph(),
        check=copy_of(_CLAW, "h1 a c e"),
    )
    proof.step(
        "Now we look for the graphs that have those line graphs. Here are [$P_5$](p q r s) and "
        "[$C_4$](t u v w).",
        show=drawing(
            "_a-_b:p _b-_c:q _c-_d:r _d-_e:s _f-_g:t _g-_h:u _h-_i:v _i-_f:w",
            _a=(0, -0.8), _b=(0, 0.8), _c=(1.3, 0), _d=(2.6, 0.8), _e=(2.6, -0.8),
            _f=(3.8, 0.8), _g=(5.4, 0.8), _h=(5.4, -0.8), _i=(3.8, -0.8),
        ),
    )  # fmt: skip
    proof.step(
        "Their line graphs are [$P_4$](p-q-r-s) and [$C_4$](t-u-v-w-t). These are connected, and "
        "are not triangles, so by Whitney's theorem nothing else gives them, isolated vertices "
        "aside. By Theorem 28, the edge game forbids just $P_5$ and $C_4$.",
        line_graph=True,
        check=[copy_of(P4, "p q r s"), copy_of(C4, "t u v w")],
    )


@script(
    "colouring/ear-animals", "Vases and double stars turn into ear animals", "colouring/lemma-42"
)
def ear_animals(proof: Proof) -> None:
    def head(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        apart = list(nx.non_neighbors(stage.graph, picked[0]))
        return ("It is not adjacent to the vertices ringed in red.", apart) if apart else None

    proof.step(
        "Take a double star, with [two leaf edges](p1 p2) at one end and [three](q1 q2 q3) at the "
        "other. The paint is no colouring: it only helps you to follow the edges.",
        show=drawing(
            "_a-_b:m _a-_c:p1 _a-_d:p2 _b-_e:q1 _b-_f:q2 _b-_g:q3",
            _a=(-1, 0), _b=(1, 0), _c=(-2.2, 1.2), _d=(-2.2, -1.2),
            _e=(1.4, 1.5), _f=(3.6, 0.3), _g=(2, -1.4),
        ),
        paint={"p1 p2": 1, "q1 q2 q3": 3},
        check=is_a("double star"),
    )  # fmt: skip
    proof.step(
        "Here is its line graph. Click the vertex that can serve as the head of an ear animal.",
        line_graph=True,
        ask=Pick("m", head),
        hints=["The head is adjacent to every other vertex."],
    )
    proof.step(
        "The middle edge is [the head](m). The leaf edges at each end all meet, so they form [one "
        "ear](p1 p2) and [another](q1 q2 q3). The body is empty.",
        check=copy_of(graphs.ear_animal(0, 0, 0, [2, 3])),
    )
    proof.step(
        "Now a vase. Call the triangle's spokes $h$ and $a$, and its rim $b$. Here are [two "
        "flowers](c1 c2).",
        show=drawing(
            "_v-_x:h _v-_y:a _x-_y:b _v-_p:c1 _v-_q:c2",
            _v=(0, 0), _x=(2, 1.1), _y=(2, -1.1), _p=(-2, 1.1), _q=(-2, -1.1),
        ),
        paint={"c1 c2": 1, "b": 3},
        check=is_a("vase of flowers"),
    )  # fmt: skip
    proof.step(
        "In the line graph, [the head](h) is adjacent to all. The rest is a body: [$a$](a) is "
        "joined to [the rim](b) and to [the clique of flowers](c1 c2), which are not joined to "
        "each other.",
        line_graph=True,
        check=copy_of(graphs.ear_animal(1, 1, 2, [])),
    )
    proof.step(
        "So each component of the line graph is [an ear animal]({h a b c1 c2}). By Theorem 6 the "
        "line graph is [B,B]-perfect, and by Observation 18 the graph is line [B,B]-perfect.",
    )


@script("colouring/proposition-31", "From fifteen forbidden graphs to seven")
def fifteen_to_seven(proof: Proof) -> None:
    def turns_into(label: str, graph: nx.Graph, why: str) -> Option:
        return Option(label, lambda stage: nx.is_isomorphic(nx.line_graph(graph), stage.graph), why)

    proof.step(
        "The chair is one of the fifteen. Click the four vertices of an induced claw.",
        show=drawing("a-b-d-e b-c", a=(-1, 0.7), c=(-1, -0.7), b=(0, 0), d=(1.2, 0), e=(2.4, 0)),
        example=False,
        ask=Find(_CLAW, "a b c d"),
        hints=["Its centre has three neighbours."],
    )
    proof.step(
        "Eight of the fifteen have [a claw]({a b c d}), so they are no line graphs. We show that "
        "the other seven are the line graphs of the seven graphs in Proposition 31.",
        check=[copy_of(cliques.chair()), copy_of(_CLAW, "a b c d")],
    )
    proof.step(
        "The line graph of a path is a path with one vertex fewer, and that of a cycle is the same "
        "cycle. Here are [$P_6$](p q r s t) and [$C_5$](a b c d e).",
        show=drawing(
            "_0-_1:p _1-_2:q _2-_3:r _3-_4:s _4-_5:t _a-_b:a _b-_c:b _c-_d:c _d-_e:d _e-_a:e",
            _0=(2.6, 1), _1=(1.3, 1), _2=(0, 0.7), _3=(0, -0.7), _4=(1.3, -1), _5=(2.6, -1),
            _a=(4.8, 1.1), _b=(5.9, 0.3), _c=(5.5, -1), _d=(4.1, -1), _e=(3.7, 0.3),
        ),
        check=[copy_of(P6, "p q r s t"), copy_of(C5, "a b c d e")],
    )  # fmt: skip
    proof.step(
        "Their line graphs are [$P_5$](p-q-r-s-t) and [$C_5$](a-b-c-d-e-a), the first two on the "
        "list for vertices.",
        line_graph=True,
        check=[copy_of(P5, "p q r s t"), copy_of(C5, "a b c d e")],
    )
    proof.step(
        "[A lone edge](x) turns into an isolated vertex. This is $C_4 \\cup P_2$.",
        show=drawing(
            "_a-_b:p _b-_c:q _c-_d:r _d-_a:s _x-_y:x",
            _a=(0, 0.8), _b=(1.6, 0.8), _c=(1.6, -0.8), _d=(0, -0.8), _x=(3, 0.8), _y=(3, -0.8),
        ),
        check=copy_of(graphs.square_and_edge()),
    )  # fmt: skip
    proof.step(
        "It gives $C_4 \\cup K_1$, with [the isolated vertex](x). In the same way $P_5 \\cup P_2$ "
        "gives $P_4 \\cup K_1$. That makes four.",
        line_graph=True,
        check=copy_of(cliques.square_and_vertex()),
    )
    proof.step(
        "The fifth is the 4-wheel: [one vertex](h) joined to [a 4-cycle](a-b-c-d-a). Which graph "
        "has it as its line graph?",
        show=cliques.four_wheel(),
        ask=Choose(
            turns_into(
                "The bull", graphs.bull(), "Its line graph has only seven edges. This has eight."
            ),
            turns_into(
                "The diamond", graphs.diamond(), "Its chord meets all four sides of a 4-cycle."
            ),
            turns_into(
                "$K_4$",
                nx.complete_graph(4),
                "It has six edges, so its line graph has six vertices.",
            ),
        ),
        hints=["Look for five edges, of which one meets all the others."],
    )
    proof.step(
        "It is the diamond. [One edge](h) meets all the others, and those form [a 4-cycle](a b c "
        "d).",
        show=drawing(
            "_p-_u:a _u-_q:b _q-_w:c _w-_p:d _p-_q:h",
            _p=(-2, 0),
            _q=(2, 0),
            _u=(0, 1.4),
            _w=(0, -1.4),
        ),
        check=[copy_of(graphs.diamond()), copy_of(C4, "a b c d")],
    )
    proof.step(
        "In the bull, too, [one edge](h) meets all the others. But those form [a path](a b c d).",
        show=drawing(
            "_x-_p:a _p-_w:b _w-_q:c _q-_y:d _p-_q:h",
            _x=(-2.6, 1),
            _p=(-1, 0.8),
            _q=(1, 0.8),
            _w=(0, -1.4),
            _y=(2.6, 1),
        ),
        check=copy_of(graphs.bull()),
    )
    proof.step(
        "So its line graph is the sixth, the 4-fan: [one vertex](h) joined to [a path](a-b-c-d).",
        line_graph=True,
        check=copy_of(cliques.four_fan()),
    )
    proof.step(
        "Last comes the 3-caterpillar. At each of [its three inner vertices](a b c), three edges "
        "meet.",
        show=graphs.caterpillar(),
        at={
            "p": (-3, 0.9),
            "q": (-3, -0.9),
            "a": (-1.7, 0),
            "c": (1.7, 0),
            "r": (3, 0.9),
            "s": (3, -0.9),
            "d": (0, -1.7),
        },
    )
    proof.step(
        "So its line graph is [three triangles in a chain](e1-e2-e0-e1 e1-f1,1-f1,2-e1 "
        "e2-f2,1-f2,2-e2), the seventh. No component of the seven is a triangle, so by Whitney's "
        "theorem no other graphs give them, isolated vertices aside. By Theorem 28, the edge game "
        "forbids just the graphs of Proposition 31.",
        line_graph=True,
        check=copy_of(cliques.f11()),
    )


@script(
    "colouring/cocobis-and-bulls",
    "The four families turn into cocobis and bulls",
    *(f"colouring/lemma-{number}" for number in (47, 48, 49, 50)),
)
def cocobis_and_bulls(proof: Proof) -> None:
    proof.step(
        "Here is a candy. We paint four sets of edges: [the leaf edges at one hub](a1 a2), [the "
        "left halves](b1 b2) and [the right halves](c1 c2) of the sheets, and [the leaf edges at "
        "the other hub](d). The paint is no colouring.",
        show=drawing(
            "_u-_p:a1 _u-_q:a2 _u-_s:b1 _u-_t:b2 _s-_v:c1 _t-_v:c2 _v-_r:d",
            _u=(-1.7, 0), _v=(1.7, 0), _s=(0, 1.5), _t=(0, -1.5),
            _p=(-3.4, 1), _q=(-3.4, -1), _r=(3.4, 0),
        ),
        paint={"a1 a2": 1, "b1 b2": 5, "c1 c2": 3, "d": 4},
        check=is_a("candy"),
    )  # fmt: skip
    proof.step(
        "Each edge becomes a vertex, and keeps its paint. Click four vertices that form a clique.",
        line_graph=True,
        ask=Pick("a1 a2 b1 b2", not_a_clique),
        hints=["Which four edges met at one vertex?"],
    )
    proof.step(
        "The edges at each hub form a clique: [one here]({a1 a2 b1 b2}), [one there]({c1 c2 d}). "
        "Between the two run only [the pairs that made a sheet](b1-c1 b2-c2). That is an expanded "
        "cocobi, with a pair $B_i$, $C_i$ for each sheet. Proposition 7 gives Lemma 47.",
        check=copy_of(graphs.expanded_cocobi(2, [1, 1], [1, 1], 1)),
    )
    proof.step(
        "The other three families have two pendants, and leaves at the centre. In this amaryllis, "
        "paint the arm's [rims](a1 a2) and [spoke](b), [the leaf edges at the centre](c), and the "
        "triangle's [spokes](d1 d2) and [rim](e).",
        show=drawing(
            "_w-_p:a1 _w-_q:a2 _w-_v:b _v-_y:c _v-_s:d1 _v-_t:d2 _s-_t:e",
            _w=(-2, 0.3), _p=(-3.6, 1.3), _q=(-3.6, -0.9),
            _v=(0, 0), _y=(-0.5, -2), _s=(2.6, 1.3), _t=(2.6, -1.1),
        ),
        paint={"a1 a2": 1, "b": 2, "c": 3, "d1 d2": 4, "e": 5},
        check=is_a("amaryllis"),
    )  # fmt: skip
    proof.step(
        "[The edges at the centre]({b c d1 d2}) form the clique $B \\cup C \\cup D$. [The arm's "
        "rims](a1 a2) form $A$, which is joined to the arm's spoke, $B$. [The triangle's rim](e) "
        "is joined to its spokes, $D$. That is an expanded bull.",
        line_graph=True,
        check=copy_of(graphs.expanded_bull(2, 1, 1, 2)),
    )
    proof.step(
        "A shooting star has a short arm in place of the triangle. So only [one spoke](d1) meets "
        "[that rim](e), and again we have an expanded bull.",
        delete="d2",
        check=[
            copy_of(graphs.expanded_bull(2, 1, 1, 1)),
            copy_of(nx.line_graph(graphs.shooting_star(2, 1))),
        ],
    )
    proof.step(
        "A double vase has a second triangle in place of the arm, with [two spokes](b1 b2) and "
        "[one rim](a).",
        show=drawing(
            "_p-_q:a _v-_p:b1 _v-_q:b2 _v-_y:c _v-_s:d1 _v-_t:d2 _s-_t:e",
            _p=(-2.6, 1.5), _q=(-2.6, -0.7), _v=(0, 0), _y=(0, -2.2), _s=(2.6, 1.5), _t=(2.6, -0.7),
        ),
        paint={"a": 1, "b1 b2": 2, "c": 3, "d1 d2": 4, "e": 5},
        check=is_a("double vase"),
    )  # fmt: skip
    proof.step(
        "Its line graph is an expanded bull too, with [one vertex](a) in $A$. So Proposition 8 "
        "gives Lemmas 48 to 50. (An arm with no rims would leave $A$ empty. That is an induced "
        "subgraph of an expanded bull, which serves as well.)",
        line_graph=True,
        check=copy_of(graphs.expanded_bull(1, 2, 1, 2)),
    )
