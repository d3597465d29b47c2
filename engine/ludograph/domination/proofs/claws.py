"""Theorem 1.7: it holds for two claws and for rings of claws, and fails for others."""

from collections.abc import Callable

import networkx as nx

from ...core.common_graphs import Point, drawn
from ...played import Choose, Fact, Find, Option, Proof, Reply, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ..graphs.families import claw_ring, mobius_ladder
from ..graphs.pieces import piece_game, three_claws
from ..rules import TotalDomination
from ..theory.cubic_structure import claw_partition, cubic_graphs, isomorphism
from ..theory.exact_values import outcome
from .lines import HERS, run, unspoilt
from .pairs import settle
from .wording import drawn_is

_SQUARE = nx.cycle_graph(4)


def _claw(i: int) -> str:
    return f"t{i} t{i}-x{i} t{i}-y{i} t{i}-z{i} x{i} y{i} z{i}"


def _star(graph: nx.Graph, centre: str) -> str:
    return " ".join([centre, *(f"{leaf} {centre}-{leaf}" for leaf in graph[centre])])


@script("domination/theorem-1.7", "The argument for Theorem 1.7, and a counterexample")
def argument(proof: Proof) -> None:
    proof.sound = False
    ladder = mobius_ladder(6)
    claws = claw_partition(ladder, induced=True) or []
    one, two, three = (_star(ladder, str(claw[0])) for claw in claws)
    squares = [f"u{i}-u{i + 1}-v{i + 1}-v{i}-u{i}" for i in (0, 2, 4)]
    proof.step(
        f"**Step 1.** The graph splits into $k$ claws, such as [this]({_claw(2)}). Call the "
        "centres $t_i$, and the leaves $x_i$, $y_i$ and $z_i$.",
        show=nx.Graph(nx.restricted_view(three_claws(), [], _between_leaves())),
    )
    proof.step(
        "**Step 2.** Join [each $x_i$ to $x_{i+1}$](x1-x2-x3), counting modulo $k$, and likewise "
        "[the $y_i$](y1-y2-y3) and [the $z_i$](z1-z2-z3). Three of the claws are drawn.",
        show=three_claws(),
    )
    proof.step(
        "**Step 3.** After Dominator's first move, Staller finds three consecutive claws where it "
        "does not hinder her. She claims [the middle centre](t2), and wins on those three."
    )
    proof.step(
        f"Now test the theorem. This graph, a *Möbius ladder*, splits into [one]({one}), "
        f"[two]({two}), [three]({three}) claws. So it should be S.",
        show=ladder,
        check=drawn_is("splits into claws", claw_partition),
    )
    proof.step(
        "But it also splits in a way that Dominator likes. Click the edges of a 4-cycle.",
        ask=Find(_SQUARE, squares[0]),
        hints=["Use two neighbouring rungs, such as $u_0v_0$ and $u_1v_1$."],
    )
    proof.step(
        f"It splits into [one]({squares[0]}), [two]({squares[1]}), [three]({squares[2]}) 4-cycles, "
        "so it is D by Proposition 1.9. Which step assumed too much?",
        check=[
            *(copy_of(_SQUARE, s) for s in squares),
            drawn_is("is D", lambda g: outcome(g) == "D"),
        ],
        ask=Choose(
            Option(
                "1: the names",
                lambda stage: not claw_partition(stage.graph),
                "That only gives names to what the theorem assumes.",
            ),
            Option(
                "2: the edges",
                lambda stage: not isomorphism(claw_ring(3), stage.graph),
                "Yes. The leaves can be joined in many other ways.",
            ),
            Option(
                "3: her win",
                lambda _: outcome(claw_ring(3)) != "S",
                "Given step 2, she does win, as the next proof shows. Look earlier.",
            ),
        ),
        hints=["It is the same kind of step as in Theorem 1.6."],
    )
    proof.step(
        "Step 2 chooses the edges between the leaves: [three](x1-x2-x3-x4-x1) "
        "[separate](y1-y2-y3-y4-y1) [cycles](z1-z2-z3-z4-z1), which each visit all the claws, in "
        "the same order. Call that graph a *ring of claws*. The argument is about these alone.",
        show=claw_ring(4),
    )


def _between_leaves() -> list[tuple[str, str]]:
    return [(u, v) for u, v in three_claws().edges if u[0] == v[0]]


@script("domination/theorem-1.7-corrected", "Staller wins on a ring of claws")
def rings(proof: Proof) -> None:
    lines = [
        f"{a}{near} {a}{far}! {b}{near} : {b}{far} {c}{near}"
        for near, far in ("31", "13")
        for a, b, c in ("yzx", "xzy", "xyz")
    ]
    proof.step(
        f"Take three consecutive claws of the ring: [one]({_claw(1)}), [two]({_claw(2)}), "
        f"[three]({_claw(3)}).",
        show=piece_game(three_claws()),
        **HERS,
    )
    proof.step(
        "Staller will need only [the middle centre](t2), and "
        "[the six leaves of the outer claws](x1 y1 z1 x3 y3 z3)."
    )
    proof.step(
        "She chooses the three claws so that Dominator's first move misses those seven. If he "
        "starts on [a leaf](x2), she makes its claw the middle one. If he starts on "
        "[a centre](t1), she makes its claw an outer one.",
    )
    proof.step(
        "She claims $t_2$. His reply takes at most one of [the six leaves](x1 y1 z1 x3 y3 z3). By "
        "symmetry, all but $x_1$ stay free.",
        play="t2",
        check=unspoilt(*lines),
    )
    run(proof, "Let him take $x_1$.", lines[0], "x1", ask=True)
    proof.step("She wins although Dominator started. So a ring of three or more claws is S.")


def _two_claws(cycles: str, of_s: str, **places: Point) -> nx.Graph:
    """Leaves a to f on these cycles. The centre s has the leaves ``of_s``, and t has the rest."""
    graph = nx.Graph((leaf, "s" if leaf in of_s else "t") for leaf in "abcdef")
    for cycle in cycles.split():
        nx.add_cycle(graph, cycle)
    spots = (-1, 1), (-2.4, 0), (-1, -1), (1, -1), (2.4, 0), (1, 1), (-0.9, 0), (0.9, 0)
    return drawn(graph, "", {**dict(zip("abcdefst", spots, strict=True)), **places})


def _is(model: nx.Graph) -> Callable[[nx.Graph], object]:
    return lambda graph: isomorphism(model, graph)


def _squares(proof: Proof, lead: str, graph: nx.Graph, one: str, other: str) -> None:
    def splits(stage: Stage) -> bool:
        return {v for edge in stage.cells(f"{one} {other}") for v in edge} == {*stage.graph}

    proof.step(
        f"{lead} The graph splits into [one 4-cycle]({one}) and [another]({other}), so it is D.",
        show=graph,
        check=[copy_of(_SQUARE, one), copy_of(_SQUARE, other), Fact("they cover it", splits)],
    )


@script("domination/two-claws", "Dominator wins on two claws", "domination/theorem-1.7-corrected")
def two_claws(proof: Proof) -> None:
    in_a_row = _two_claws("abcdef", "abc")
    alternate = _two_claws("abcdef", "ace", s=(-0.6, 0.35), t=(0.6, -0.35))
    triangles = _two_claws("abd cef", "abc", a=(-2.4, 0), b=(-0.9, 0), s=(-1, 1), d=(-1, -1))
    nx.set_node_attributes(triangles, {"c": (1, 1), "t": (1, -1), "f": (0.9, 0)}, "pos")
    places: dict[str, Point] = {"a": (0, 1.5), "b": (1, 0.4), "c": (2.2, 0.4), "t": (3.4, 0.4)}
    places |= {"f": (4.4, 1.5), "s": (0, -0.7), "d": (2.2, -0.7), "e": (4.4, -0.7)}
    uneven = _two_claws("abcdef", "abd", **places)
    proof.step(
        f"The centres $s$ and $t$ have all their edges in [their]({_star(in_a_row, 's')}) "
        f"[claws]({_star(in_a_row, 't')}). Each leaf has two more edges, so the six leaves form "
        "two 3-cycles or a hexagon. On a hexagon, the leaves of $s$ can sit in three ways.",
        show=in_a_row,
        example=False,
        cases=lambda _: filter(claw_partition, cubic_graphs(8)),
    )
    with proof.case("Two 3-cycles", _is(triangles)):
        lead = "The graph is connected, so one 3-cycle, $a$, $b$, $d$, has just two leaves of $s$."
        _squares(proof, lead, triangles, "s-a-d-b-s", "c-e-t-f-c")
    with proof.case("Three in a row", _is(in_a_row)):
        _squares(
            proof, "The leaves of $s$ are $a$, $b$ and $c$.", in_a_row, "s-a-b-c-s", "t-d-e-f-t"
        )
    with proof.case("Every second one", _is(alternate)):
        lead = "The leaves of $s$ are $a$, $c$ and $e$. This is the cube, which the paper treats."
        _squares(proof, lead, alternate, "s-a-b-c-s", "t-d-e-f-t")
    with proof.case("Two together, and one apart", _is(uneven)):
        _uneven(proof, uneven)
    proof.step("However the two claws are joined, Dominator wins moving second. So the graph is D.")


def _uneven(proof: Proof, graph: nx.Graph) -> None:
    proof.step(
        "Here is [the hexagon](a-b-c-d-e-f-a), bent. The leaves of $s$ are $a$, $b$ and $d$. We "
        "may swap left with right, and [this row](b c t) with [that](s d e). So Staller starts at "
        "$f$, $b$ or $c$.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        check=wins("Dominator"),
        cases="moves",
    )
    with proof.case("She takes $f$", "f"):
        proof.step(
            "She takes $f$. Find a reply that keeps his win.",
            play="f",
            ask=Reply("a"),
            hints=["Two pairs protect [this 4-cycle](c-d-e-t-c). Look after the other four."],
        )
        settle(proof, "", "a", "b~s c~e d~t")
    with proof.case("She takes $b$", "b"):
        settle(proof, "She takes $b$.", "b a", "f~s c~e d~t")
    with proof.case("She takes $c$", "c"):
        proof.step(
            "She takes $c$. He takes $s$, and waits for her next move.", play="c s", cases="moves"
        )
        with proof.case("She takes $a$, $b$ or $d$", "a b d"):
            settle(proof, "Say $a$: the other two will be a pair.", "a t", "b~d e~f")
        with proof.case("She takes $e$ or $t$", "e t"):
            settle(proof, "Say $e$: the other will be paired with $a$.", "e f", "a~t b~d")
        with proof.case("She takes $f$", "f"):
            settle(proof, "She takes $f$.", "f e", "a~b d~t")
