"""Staller's wins on the pieces G1 to G4, and along a route."""

from ...played import Proof, Reply, wins
from ...played.scripts import script
from ..graphs.pieces import built, g1, g2, g3, g4, lying, piece_game
from .lines import HERS, beats, choice_of_lines, fatal, needed, run, trap_that_wins
from .wording import diamond, opened, triangle, unit

_HOLDING_U1 = {"u1": "Staller"}


@script("domination/lemma-2.3", "A line through two triangles")
def two_triangles(proof: Proof) -> None:
    game, line = piece_game(g2(), preset=_HOLDING_U1), "u2 z3! v2 u3! v1 : v3 v"
    proof.step(
        f"Staller holds the corner $u_1$ of the triangle {triangle('U')}. She will walk into the "
        f"next triangle, {triangle('V')}, setting a trap at every move.",
        show=game,
        example=False,
        **HERS,
    )
    proof.step(
        "She claims $u_2$. Now she has two of [the neighbours of $u_3$](u1 u2 z3), so Dominator "
        "must take the third, $z_3$.",
        play="u2",
    )
    proof.step(
        "He does. Set another trap, and keep her win.",
        play="z3!",
        ask=Reply("v2", objection=trap_that_wins),
        hints=["She has one of [the neighbours of $u_2$](u1 u3 v2).", f"Head for {triangle('V')}."],
    )
    proof.step("Her $v_2$ threatens to isolate $u_2$, so it forces $u_3$.", play="v2 u3!")
    run(proof, "", "v1 : v3 v", ask=True)
    proof.step(
        f"She needed only [these seven vertices]({needed(line)}) to be free. So the line works "
        "wherever just one edge joins her triangle to another, as long as $z_3$ and $v$ are "
        "different vertices. They need not lie in triangles.",
        show=game,
        check=beats(line, "x1 x2 x3 z1 z2"),
        **HERS,
    )


@script("domination/lemma-2.4", "A triangle beside a diamond")
def beside_a_diamond(proof: Proof) -> None:
    proof.step(
        f"Staller holds $u_1$. The corner $u_3$ and the diamond {diamond('Z')} are free. Find a "
        "winning move.",
        show=piece_game(g3(), preset=_HOLDING_U1),
        example=False,
        ask=Reply("z1"),
        hints=["Look for one move that threatens both in the triangle and in the diamond."],
        **HERS,
    )
    proof.step(
        "She claims the tip $z_1$. That is a trap, so he needs [$u_3$](u3). It is also a diamond "
        "trap, so he needs one of [the rest of $Z$](z2 z3 z4). He cannot have both.",
        play="z1",
        check=fatal("u3 z2 z3 z4"),
        cases="moves",
    )
    with proof.case("He takes $u_3$", "u3"):
        run(proof, "He has left the diamond alone.", "z3 : z2 z4", "u3")
    with proof.case("He takes any other vertex", "u2 z2 z3 z4"):
        proof.step(
            "Say that he takes $z_3$. She takes $u_3$, and $u_2$ is isolated.",
            play="z3 u3",
            check=wins("Staller", already=True),
        )


@script("domination/lemma-2.5", "A triangle between two diamonds")
def between_diamonds(proof: Proof) -> None:
    proof.step(
        f"Staller holds nothing yet. The diamond {diamond('Y')} will give her a first vertex "
        f"without losing the move, and {diamond('Z')} will give her the finish.",
        show=piece_game(g4()),
        example=False,
        **HERS,
    )
    proof.step(
        "She claims the tip $y_1$, a diamond trap.",
        play="y1",
        check=beats("u1 u3! z1 : u2 z2 z3 z4", "y2 y3 y4"),
        cases="moves",
    )
    with proof.case("He replies outside $Y$", "u1 u2 u3 z1 z2 z3 z4"):
        run(proof, "Say that he takes $u_1$.", "y3 : y2 y4", "u1")
    with proof.case("He replies in $Y$", "y2 y3 y4"):
        proof.step(
            "It makes no difference where, so say at $y_3$. Set a trap that keeps her win.",
            play="y3",
            ask=Reply("u1", objection=trap_that_wins),
            hints=[
                "She has one of [the neighbours of $u_2$](y1 u1 u3).",
                "Aim for the position of Lemma 2.4.",
            ],
        )
        run(proof, "", "u1 u3! z1 : u2 z2 z3 z4")


@script("domination/lemma-2.2", "Twin triangles")
def twins(proof: Proof) -> None:
    proof.step(
        f"[Two edges](u2-v2 u3-v3) join the twins {triangle('U')} and {triangle('V')}. Let "
        "Dominator hold $u_0$: if he does not, that only helps Staller.",
        show=piece_game(g1(), preset={"u0": "Dominator"}),
        example=False,
        **HERS,
    )
    lines = "u3 : u1 v1", "v3 v0! v1 : u2 u3", "v3 v0! u2 : u1 v1", "v3 v0! u1 : u2 u3"
    choice_of_lines(proof, "v2", lines, "v0")
    proof.step(
        "Every reply to $v_2$ leaves her a line. So she wins on free twins, if at least one of "
        "[the two vertices beyond them](u0 v0) is free as well.",
        check=wins("Staller"),
    )


@script("domination/route-lemma", "The route lemma", "domination/theorem-1.3")
def route(proof: Proof) -> None:
    places = lying("k", 1.8, 1.1, -1) | lying("m", 1.8, -1.1, -1)
    places |= {"b1": (3, 1.1), "b2": (4.4, 1.1), "b3": (3.7, 2)}
    places |= {"c1": (5.6, 0.7), "c2": (5.6, -0.7), "c3": (6.6, 0)}
    places |= {"a1": (4.4, -1.1), "a2": (3, -1.1), "a3": (3.7, -2)}
    graph = built("", "b c a", "k m", "k1-b1 b2-c1 c2-a1 a2-m1", **places)
    rest = "b3 b2! c1 b1! a1 c3! m1 : a3 m2 m3 m4"
    proof.step(
        f"[This route](k1-b1-b2-c1-c2-a1-a2-m1) leads from the diamond {diamond('K')} to the "
        f"diamond {diamond('M')}. Staller will travel along it, and force every reply.",
        show=piece_game(graph),
        **HERS,
    )
    proof.step(
        "Each triangle on it has an [entrance](b1 c1 a1), an [exit](b2 c2 a2) and a "
        "[third corner](b3 c3 a3). With just one triangle, this is G4, where she wins. So let "
        "there be more."
    )
    proof.step(
        "She claims the tip $k_1$ where the route starts. That is a diamond trap, so Dominator "
        f"replies in [$K$]({unit('k', 4)}). It makes no difference where.",
        play="k1",
        check=beats(rest, "k2 k3 k4"),
    )
    proof.step(
        "Say that he takes $k_3$. Set a trap that keeps her win.",
        play="k3",
        ask=Reply("b3", objection=trap_that_wins),
        hints=[
            "She holds one of [the neighbours of the entrance $b_1$](k1 b2 b3).",
            "Her next trap will threaten the exit $b_2$, so she wants a neighbour of that too.",
        ],
    )
    proof.step(
        "She claims the third corner, $b_3$. This threatens to isolate the entrance, and forces "
        "the exit $b_2$. That is no loss: she only wants the exit's neighbours.",
        play="b3 b2!",
    )
    proof.step(
        "She claims the next entrance, $c_1$. This threatens to isolate the exit $b_2$ behind her, "
        "and forces its last neighbour, $b_1$.",
        play="c1 b1!",
    )
    proof.step(
        "So it goes on. Each new entrance, here $a_1$, threatens the exit behind her, here $c_2$. "
        "He must take that triangle's third corner, $c_3$.",
        play="a1 c3!",
    )
    run(proof, "She has reached the last triangle.", "m1 : a3 m2 m3 m4", ask=True)
    proof.step(
        "What if the route passes through Dominator's triangle? Then $d$ is an exit. But after the "
        "first triangle, neither player had to claim an exit. So the very same moves win.",
        show=opened(graph, "a2"),
        play=f"k1 k3 {rest.split(':')[0]}",
        check=fatal("a3 m2 m3 m4"),
        **HERS,
    )
