"""Bob's wins on the forbidden graphs of Theorems 9 to 11."""

from ...core import Cell, Move
from ...played import Fact, Proof, Reply, copy_of, verified, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from .. import graphs
from ..claims.evidence import precoloured
from ..strategies.bob import BobStrategy
from ..theory.variants import AA, B_, BA
from .parts import C4, P5, available, bob_on, in_colours, used_up, view

_BOB_WINS = verified("Bob", BobStrategy())


@script("colouring/passing-the-turn", "Bob makes Alice start", "colouring/theorem-11")
def passing(proof: Proof) -> None:
    proof.step(
        "With two colours, Alice loses if she must start on $P_5$ or $C_4$. On $P_5 \\cup P_2$, "
        "Bob colours [the lone edge](x-y), and she must start on [the path](a-b-c-d-e).",
        **bob_on(graphs.path_and_edge(), B_),
        play="x-y=1",
        example=False,
        check=_BOB_WINS,
    )
    proof.step(
        "On $C_4 \\cup P_2$ he does [the same](x-y), and she must start on [the "
        "square](a-b-c-d-a).",
        **bob_on(graphs.square_and_edge(), B_),
        play="x-y=1",
        check=_BOB_WINS,
    )
    proof.step(
        "The bull has no lone edge, and there are three colours. Find a winning move for Bob.",
        **bob_on(graphs.bull(), B_),
        ask=Reply("v1-v2=1"),
        hints=["Which edge meets all the others?"],
    )
    proof.step(
        "[This edge](v1-v2) meets all the others, so its colour is used up. Alice must start on [a "
        "$P_5$](x1-v1-w1-v2-y1) with two colours.",
        play="v1-v2=1",
        check=[used_up(1), copy_of(P5, "x1-v1-w1-v2-y1"), _BOB_WINS],
    )
    proof.step(
        "The diamond, too, has three colours and [such an edge](u1-u2). Bob colours it, and she "
        "must start on [a $C_4$](v-u1-w-u2-v) with two colours. So none of these four graphs is "
        "nice.",
        **bob_on(graphs.diamond(), B_),
        play="u1-u2=1",
        check=[used_up(1), copy_of(C4, "v-u1-w-u2-v"), _BOB_WINS],
    )


def _threats(stage: Stage, name: str) -> list[Cell] | None:
    """Where Bob could take an edge's last colour. None if it is coloured, or has two left."""
    now, (edge,) = view(stage), stage.cells(name)
    if now.colour(edge) or len(left := now.options(edge)) > 1:
        return None
    return [other for other in now.game.neighbours(edge) if left and now.fits(other, left[0])]


def _double_threat(edge: str, places: str) -> Fact:
    def holds(stage: Stage) -> bool:
        afters = [stage.after(move) for move in stage.position.moves]
        waiting = (after for after in afters if not view(after).colour(*stage.cells(edge)))
        lost = all(after.position.over or _threats(after, edge) for after in waiting)
        return lost and {*stage.cells(places)} <= {*stage.cells(_threats(stage, edge) or ())}

    return Fact(f"{places} threaten {edge}, and only colouring it saves it", holds)


def _saves_e2(stage: Stage, move: Move) -> Objection:
    if (threats := _threats(stage.after(move), "e2")) is None:
        return None
    return ("Bob can still put 3 on the red edge.", threats) if threats else "Now $e_2$ is stuck."


@script("colouring/lemma-33", "Bob wins on the 3-caterpillar", "colouring/lemma-32")
def caterpillar(proof: Proof) -> None:
    proof.step(
        "There are three colours. Bob puts 1 on [$e_0$](e0), which takes it from both [$e_1$ and "
        "$e_2$](e1 e2). We even let Alice skip.",
        **bob_on(graphs.caterpillar(), BA),
        play="e0=1",
        example=False,
        check=available("e1 e2", 2, 3),
        cases="moves",
    )
    with proof.case("She uses a new colour", covers=in_colours(2, 3)):
        proof.step(
            "Wherever she puts it, one of $e_1$ and $e_2$ is uncoloured and sees two colours. Here "
            "that is [$e_2$](e2).",
            play="e1=2",
            check=available("e2", 3),
        )
        proof.step(
            "Bob puts the third colour on [a leaf edge](f2,1) that meets $e_2$, and $e_2$ is "
            "stuck.",
            play="f2,1=3",
            check=available("e2"),
        )
    with proof.case("She repeats colour 1, or skips", covers=in_colours(1, None)):
        proof.step(
            "Say that she repeats it on [$f_{1,1}$](f1,1). After a skip, the same moves will work. "
            "Find a winning move for Bob.",
            play="f1,1=1",
            ask=Reply("f2,1=2"),
            hints=[
                "Leave an edge with one colour, which he could take away in two places.",
                "Work on $e_2$, from the side that she has not touched.",
            ],
        )
        proof.step(
            "He puts 2 on $f_{2,1}$. Now [$e_2$](e2) has only colour 3 left, and he threatens it "
            "on [$f_{2,2}$ and on $e_1$](f2,2 e1). As Alice, stop both threats.",
            play="f2,1=2",
            check=[available("e2", 3), _double_threat("e2", "f2,2 e1")],
            ask=Reply("e2=3", objection=_saves_e2),
            hints=["Blocking one threat leaves the other."],
        )
        proof.step(
            "Only colouring $e_2$ stops both threats. But that leaves [$e_1$](e1) with just colour "
            "2.",
            play="e2=3",
            check=available("e1", 2),
        )
        proof.step(
            "Bob puts 2 on [$f_{1,2}$](f1,2), and $e_1$ is stuck.",
            play="f1,2=2",
            check=available("e1"),
        )


@script("colouring/lemma-39", "Alice cannot start in two places")
def two_caterpillars(proof: Proof) -> None:
    proof.step(
        "Alice's first move touches at most one of the two 3-caterpillars, say [the upper one](e1 "
        "e2 e0 f1,1 f1,2 f2,1 f2,2).",
        **bob_on(graphs.two_caterpillars(), AA),
        play="e1=1",
        example=False,
    )
    proof.step(
        "Find a winning move for Bob.",
        ask=Reply("e0'=1"),
        hints=["How does he win on one 3-caterpillar, when he starts?"],
    )
    proof.step(
        "He colours [the middle leaf edge](e0') of the other, and stays there. This is the "
        "position of Lemma 32.",
        play="e0'=1",
        check=available("e1' e2'", 2, 3),
    )
    proof.step(
        "To him, [a move of hers in the upper one](e2) is just a skip. Lemma 32 allows for skips, "
        "so he goes on with [his double threat](f2,1'), and wins.",
        play="e2=2 f2,1'=2",
        check=[available("e2'", 3), wins("Bob")],
    )


@script("colouring/lemma-36", "Bob wins on the mini lobster")
def mini_lobster(proof: Proof) -> None:
    lobster = graphs.mini_lobster()
    lobster.nodes["t"]["pos"] = 1.1, -1.7
    proof.step(
        "The mini lobster is a 3-caterpillar with [one more edge](f0). There are three colours, "
        "and Alice starts.",
        **bob_on(lobster, AA),
        example=False,
        cases="moves",
    )
    with proof.case("She skips, or colours $e_0$ or $f_0$", covers="skip e0 f0"):
        proof.step(
            "Bob colours [$e_0$](e0). If she has taken it herself, he spends his move on "
            "[$f_0$](f0).",
            play="f0=2 e0=1",
            check=available("e1 e2", 2, 3),
        )
        proof.step(
            "Either way she is to move in [the position of Lemma 32](e1 e2 e0 f1,1 f1,2 f2,1 "
            "f2,2), and loses. A later move on $f_0$ is no better than a skip.",
            check=_BOB_WINS,
        )
    with proof.case("She colours another edge", covers="f1,1 e2"):
        proof.step(
            "By symmetry it is [$f_{1,1}$ or $e_2$](f1,1 e2). Bob gives the other of these two a "
            "second colour.",
            play="f1,1=1 e2=2",
        )
        proof.step(
            "Now [$e_1$](e1) has only colour 3 left, under a double threat from [$f_{1,2}$ and "
            "$e_0$](f1,2 e0). So she must colour it.",
            check=[available("e1", 3), _double_threat("e1", "f1,2 e0")],
        )
        proof.step(
            "She has done so. Find a winning move for Bob.",
            play="e1=3",
            ask=Reply("f0=1"),
            hints=["Which edge has only one colour left?"],
        )
        proof.step(
            "Her move left [$e_0$](e0) with one colour, and he takes it on [$f_0$](f0).",
            play="f0=1",
            check=available("e0"),
        )


@script("colouring/lemma-37", "Bob wins on the opened trigraph")
def opened_trigraph(proof: Proof) -> None:
    proof.step(
        "There are four colours, and Alice is to move. [$e_1$ and $e_2$](e1 e2) each have only 3 "
        "and 4 left.",
        show=precoloured(graphs.opened_trigraph(), 4, g1=2, g0=1, g2=2),
        side="Bob",
        strategy=BobStrategy(),
        example=False,
        check=available("e1 e2", 3, 4),
        cases="moves",
    )
    with proof.case("She skips, or repeats 1", covers=in_colours(1, None)):
        proof.step(
            "Colour 1 fits only on an outer leaf edge, such as [$f_{1,1}$](f1,1), where it costs "
            "$e_1$ and $e_2$ nothing. Find a winning move for Bob.",
            play="f1,1=1",
            ask=Reply("f0=3"),
            hints=["Take a colour from $e_1$ and $e_2$ at once."],
        )
        proof.step(
            "He puts 3 on $f_0$. Now [$e_1$ and $e_2$](e1 e2) both need colour 4. They meet, so "
            "one of them will be stuck.",
            play="f0=3",
            check=available("e1 e2", 4),
        )
    with proof.case("She uses 3 or 4", covers=in_colours(3, 4)):
        proof.step(
            "Wherever she puts it, one of $e_1$ and $e_2$ is left uncoloured with a single colour. "
            "Here that is [$e_1$](e1).",
            play="e2=3",
            check=available("e1", 4),
        )
        proof.step(
            "Bob puts its last colour on [a leaf edge at its outer end](f1,1), and $e_1$ is stuck.",
            play="f1,1=4",
            check=available("e1"),
        )
    with proof.case("She repeats 2", covers=in_colours(2)):
        proof.step(
            "Colour 2 fits only on $f_0$. Bob puts 3 on $f_{1,1}$, so [$e_1$](e1) has only 4 left, "
            "under a double threat from [$f_{1,2}$ and $e_2$](f1,2 e2).",
            play="f0=2 f1,1=3",
            check=[available("e1", 4), _double_threat("e1", "f1,2 e2")],
        )
        proof.step(
            "She must colour $e_1$, which leaves [$e_2$](e2) only colour 3. He puts 3 on "
            "[$f_{2,1}$](f2,1), and $e_2$ is stuck.",
            play="e1=4 f2,1=3",
            check=available("e2"),
        )


@script("colouring/lemma-38", "Bob wins on the trigraph")
def trigraph(proof: Proof) -> None:
    proof.step(
        "The trigraph has $\\Delta = 4$, so there are four colours. Each side of the triangle, "
        "such as [$e_0$](e0), is opposite to [the leaf edges at the third corner](f0,1 f0,2). "
        "Alice starts.",
        **bob_on(graphs.trigraph(), AA),
        example=False,
        cases="moves",
    )
    with proof.case("She colours an edge", covers="e0 f0,1"):
        proof.step(
            "Bob gives an opposite edge another colour. Whether she took [a side](e0) or [a leaf "
            "edge](f0,1), we reach this position, up to symmetry. It is her turn.",
            play="e0=2 f0,1=1",
            check=_BOB_WINS,
        )
        proof.step(
            "Cut that side into [two leaf edges](a-_g c-_h) of its colour. Every uncoloured edge "
            "sees what it saw before, and this is the position of Lemma 37. So Bob wins.",
            delete="e0",
            add="a-_g c-_h",
            at={"_g": (-0.35, -0.9), "_h": (0.35, -0.9)},
            paint={"a-_g c-_h": 2},
            note={"a-_g c-_h": "2"},
            check=copy_of(graphs.opened_trigraph()),
        )
    with proof.case("She skips", covers="skip"):
        proof.step(
            "Bob puts 1 on [$f_{0,1}$](f0,1). Up to symmetry, she has seven replies.",
            play="skip f0,1=1",
            cases="moves",
        )
        _second_moves(proof)


def _second_moves(proof: Proof) -> None:
    with proof.case("She skips again", covers="skip"):
        proof.step(
            "He puts 2 on [the opposite side](e0). As before, that is the position of Lemma 37.",
            play="skip e0=2",
            check=_BOB_WINS,
        )
    with proof.case("1 on $e_0$", covers="e0=1"):
        proof.step(
            "Colour 1 is used up. [The rest](e1 e2 f0,2 f1,1 f1,2 f2,1 f2,2) is a 3-caterpillar "
            "with three colours, and Bob starts. He wins by Lemma 33.",
            play="e0=1",
            check=[used_up(1), copy_of(graphs.caterpillar(), "e1 e2 f0,2 f1,1 f1,2 f2,1 f2,2")],
        )
    with proof.case("2 on $e_0$ or $f_{0,2}$", covers="e0=2 f0,2=2"):
        proof.step(
            "He puts 3 on the other of [these two](e0 f0,2). Then [$e_1$ and $e_2$](e1 e2) both "
            "need colour 4, so one of them will be stuck.",
            play="e0=2 f0,2=3",
            check=available("e1 e2", 4),
        )
    with proof.case("2 on $e_1$", covers="e1=2"):
        proof.step(
            "He puts 3 on $f_{2,1}$. Then [$e_2$](e2) has only 4 left, under a double threat from "
            "[$f_{0,2}$ and $f_{2,2}$](f0,2 f2,2).",
            play="e1=2 f2,1=3",
            check=[available("e2", 4), _double_threat("e2", "f0,2 f2,2")],
        )
        proof.step(
            "So she must colour $e_2$. Find a winning move for Bob.",
            play="e2=4",
            ask=Reply("f1,1=1"),
            hints=["Which colours does $e_0$ see?"],
        )
        proof.step(
            "He puts 1 on [$f_{1,1}$](f1,1), and $e_0$ is stuck.",
            play="f1,1=1",
            check=available("e0"),
        )
    with proof.case("2 on $f_{1,1}$", covers="f1,1=2"):
        proof.step(
            "He puts 3 on $f_{1,2}$. Then [$e_1$](e1) has only 4 left, under a double threat from "
            "[$e_0$ and $f_{0,2}$](e0 f0,2).",
            play="f1,1=2 f1,2=3",
            check=[available("e1", 4), _double_threat("e1", "e0 f0,2")],
        )
        proof.step(
            "She must colour $e_1$. He puts 1 on [$f_{2,1}$](f2,1), and $e_0$ is stuck.",
            play="e1=4 f2,1=1",
            check=available("e0"),
        )
    with proof.case("1 on $f_{1,1}$", covers="f1,1=1"):
        proof.step(
            "He puts 2 on $e_1$. Now [$e_0$ and $e_2$](e0 e2) both have only 3 and 4 left. It is "
            "her turn.",
            play="f1,1=1 e1=2",
            check=available("e0 e2", 3, 4),
            cases="moves",
        )
        with proof.case("She uses 3 or 4", covers=in_colours(3, 4)):
            proof.step(
                "Wherever she puts it, [one of the two](e2) is left uncoloured with a single "
                "colour. He puts that colour on [a leaf edge at $c$](f2,1), and wins.",
                play="e0=3 f2,1=4",
                check=available("e2"),
            )
        with proof.case("She does not", covers=in_colours(1, 2, None)):
            proof.step(
                "At least one [leaf edge at $c$](f2,1 f2,2) is still uncoloured. He gives it 3. "
                "Then [$e_0$ and $e_2$](e0 e2) both need colour 4, so one of them will be stuck.",
                play="f2,1=1 f2,2=3",
                check=available("e0 e2", 4),
            )
