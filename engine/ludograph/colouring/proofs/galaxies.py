"""Strategies for Alice on galaxies: ours, and the two that the paper prints."""

from typing import Any

import networkx as nx

from ...core import Cell, Move
from ...played import Fact, Pick, Proof, Reply, copy_of, verified, wins
from ...played.facts import follows
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..claims.evidence import tight
from ..strategies.invariants import GalaxyState, show_galaxy
from ..strategies.printed_rules import PrintedGalaxyStrategy
from ..strategies.view import show_danger
from ..theory.variants import B_, BA
from .figures import cluster
from .parts import (
    ALICE_WINS,
    P5,
    alice_on,
    available,
    danger,
    is_a,
    used_up,
    view,
)

_A = Fact("(a) holds", lambda stage: GalaxyState(stage.position).a)
_B = Fact("(b) holds", lambda stage: GalaxyState(stage.position).b)


def _galaxy(*pendants: str) -> dict[str, Any]:
    return alice_on(cluster(*pendants), B_) | {"overlay": show_galaxy}


def _spare(spokes: str) -> Fact:
    def holds(stage: Stage) -> bool:
        return {*stage.cells(GalaxyState(stage.position).spare)} == {*stage.cells(spokes)}

    return Fact(f"the spare spokes are {spokes}", holds)


def _restores_a(stage: Stage, move: Move) -> Objection:
    state = GalaxyState(stage.after(move).position)
    if state.strays:
        return "The colour of the red rim is still missing at $v$.", state.strays
    return None if state.spare else "That restores (a), but it leaves no spare spoke."


def _makes_a_spare(stage: Stage, move: Move) -> Objection:
    state = GalaxyState(stage.after(move).position)
    if state.strays:
        return "That breaks (a): the colour of the red rim is missing at $v$.", state.strays
    return None if state.spare else "No spoke is spare after that."


@script(
    "colouring/galaxy-strategy",
    "Alice wins on a galaxy with no long arm",
    "colouring/lemma-49",
    "colouring/theorem-11",
)
def short_arms(proof: Proof) -> None:
    shape = "triangle", "arm", "second arm"
    proof.step(
        "Alice has at least $\\omega(L(G))$ colours, so rims are never in danger. [An arm's "
        "rim](x-y p-q) is a leaf edge. [A triangle's rim](c-d) meets two edges, and a triangle "
        "means three colours or more.",
        **_galaxy(*shape),
        check=danger("c-v-d x-v-p"),
    )
    proof.step(
        "[A spoke](v-x) meets the other spokes, and one rim at most. So with more colours than "
        "spokes, nothing is in danger. That leaves the hard case: $k$ spokes and just $k$ colours. "
        "Here $k = 4$.",
        check=Fact(
            "k is 4", lambda stage: view(stage).game.colours == stage.graph.degree("v") == 4
        ),
    )
    proof.step(
        "At the start (a) holds, and so does (b). A leaf at $v$ gives a spare spoke. With no leaf, "
        "[every pendant](c-v-d x-v-p) is exposed. There are then at least two, as one alone needs "
        "more colours than it has spokes.",
        check=[_A, _B],
    )
    proof.step(
        "Here is a later position. By (a), [an uncoloured spoke](v-p) sees only the colours at "
        "$v$. So the other spokes add exactly $k - 1$ to its sum, one short of danger. It is in "
        "danger just when it meets [an uncoloured rim](p-q) too.",
        play="v-c=1 x-y=1",
        check=[_A, _B, danger("v-d v-p"), _spare("v-x")],
    )
    proof.step(
        "While anything is in danger, (b) gives [two uncoloured spokes](v-p v-x). So two colours "
        "are missing at $v$, and by (a) both fit every uncoloured spoke. Bob's move takes away at "
        "most one, so nothing gets stuck.",
        check=available("v-p v-x", 2, 3, 4),
    )
    proof.step(
        "If his move leaves at most one edge in danger, rule 1 wins. Otherwise she must make (a) "
        "and (b) true again, to protect [the uncoloured spokes](v-d v-p v-x). What has he done?",
        cases="moves",
    )

    def breaks_a(move: Move) -> bool:
        return move.colour != 1 and "v" not in move.cell

    with proof.case("He has broken (a)", covers=breaks_a):
        proof.step(
            "He has put a colour that is missing at $v$ on [a rim of an exposed pendant](p-q). "
            "Restore (a), and keep a spoke spare.",
            play="p-q=2",
            ask=Reply("v-d=2", objection=_restores_a),
            hints=["Bring colour 2 to $v$."],
        )
        proof.step(
            "This is rule 2. By (b), [another pendant](v-d) had an uncoloured spoke. By (a), that "
            "spoke saw only colours from $v$, so it can take Bob's.",
            play="v-d=2",
            check=_A,
        )
        proof.step(
            "The pendant that he attacked now has [its only rim](p-q) in a colour from $v$. So "
            "[its spoke](v-p) is spare, and (b) holds too.",
            check=[_B, _spare("v-p v-x")],
        )
    with proof.case("He has not", covers=lambda move: not breaks_a(move)):
        proof.step(
            "He may have taken [the spare spoke](v-x). Make a new one, without breaking (a).",
            play="v-x=2",
            ask=Reply("p-q=1", objection=_makes_a_spare),
            hints=["A repeat takes a spoke out of danger.", "Put a colour from $v$ on a rim."],
        )
        proof.step(
            "This is rule 3. She repeats a colour from $v$ on [the rim of an exposed "
            "pendant](p-q), and [its spoke](v-p) becomes spare. There is a colour at $v$ by now, "
            "since a first move on a rim calls for rule 2.",
            play="p-q=1",
            check=[_A, _B, _spare("v-p")],
        )
        proof.step(
            "One thing can stop a repeat, as in this other position: the only colour at $v$ is on "
            "[a spoke of the same triangle](v-c). Then that triangle has just one edge in danger. "
            "Rule 1 did not apply, so [another pendant](v-x-y) is exposed, and she repeats there.",
            **_galaxy(*shape),
            play="v-c=1",
            check=[available("c-d", 2, 3, 4), available("x-y", 1, 2, 3, 4)],
        )
    proof.step(
        "So she always hands (a) and (b) back to Bob, until rule 1 applies. [No spoke](v-d v-x "
        "v-p) ever gets stuck, and she has never needed a skip.",
        check=[_A, _B, ALICE_WINS],
    )


@script(
    "colouring/long-arm",
    "Alice wins on a galaxy with a long arm",
    "colouring/lemma-48",
    "colouring/lemma-50",
    "colouring/lemma-60",
    "colouring/theorem-11",
)
def long_arm(proof: Proof) -> None:
    def restores_both(stage: Stage, move: Move) -> Objection:
        state = GalaxyState(stage.after(move).position)
        if state.strays:
            return "The colour of the red rim is missing at $v$.", state.strays
        if any(len(part.rims) > 1 for part in state.exposed):
            return "The long arm is still exposed, so Bob can do the same again.", "v-z"
        return None

    shape = "triangle", "arm", "low long arm"
    proof.step(
        "With more colours than spokes, only [the long arm's spoke](v-z) can be in danger, and she "
        "colours it at her first move. So again let there be as many colours as spokes. As "
        "before, (a) and (b) hold at the start.",
        **_galaxy(*shape),
        check=[_A, _B],
    )
    proof.step(
        "Bob colours [a rim of the long arm](z-u1). One repeat will not rescue $vz$, as it meets "
        "[another rim](z-u2). Restore (a), in such a way that the long arm is no longer exposed.",
        play="z-u1=1",
        ask=Reply("v-z=2", objection=restores_both),
        hints=["(a) says nothing about a pendant whose spokes are all coloured."],
    )
    proof.step(
        "This is the **exception**. Where rule 2 would answer a rim of the long arm, or rule 3 "
        "would colour one, she colours [its spoke](v-z) instead. In rule 3 she turns to the long "
        "arm only if no other pendant will do.",
        play="v-z=2",
    )
    proof.step(
        "She can do it: as before, two colours fitted [that spoke](v-z), and Bob took away at most "
        "one. Then (a) holds, since the long arm has no uncoloured spoke left.",
        check=_A,
    )
    proof.step(
        "The exception happens at most once, on [the long arm](v-z u1-z-u2), and her other moves "
        "work as before. So we need only check that (b) holds after it. At which of her moves does "
        "it happen?",
        check=_B,
        cases="logic",
    )
    with proof.case("A later move"):
        proof.step(
            "Her previous move, by rule 2 or 3, left [a spare spoke](v-x). If Bob has not coloured "
            "it, it is still spare after [the exception](v-z), and (b) holds.",
            **_galaxy(*shape),
            play="v-c=1 x-y=1 z-u1=2 v-z=3",
            check=[_A, _B, _spare("v-x")],
        )
        proof.step(
            "If he has [coloured it](v-x), she follows rule 3. Two edges are in danger, so "
            "[another pendant](v-d c-d) is exposed. With two colours at $v$, one of them fits its "
            "rim. So she does not use the exception now.",
            **_galaxy(*shape),
            play="v-c=1 x-y=1 v-x=2",
            check=[danger("v-d v-z"), available("c-d", 2, 3, 4)],
        )
    with proof.case("Her first move, after a rim of the long arm"):
        proof.step(
            "A long arm means three colours or more, so there are at least two [other "
            "spokes](c-v-d v-x). If one is a leaf's, or they belong to two exposed pendants, (b) "
            "holds. Otherwise the rest is one triangle, which we leave until last.",
            check=[_B, danger("c-v-d v-x")],
        )
    with proof.case("Her first move, after another edge"):
        proof.step(
            "Rule 3 sends her to the long arm only if he took [a spoke of a triangle](v-c), and no "
            "third pendant is exposed. So any third pendant is [a leaf](v-w), whose spoke is "
            "spare. With no third pendant, the rest is again one triangle.",
            **_galaxy("triangle", "long arm", "leaf"),
            play="v-c=1 v-z=2",
            check=[_A, _B, _spare("v-w")],
        )
    proof.step(
        "One graph is left: a triangle and a long arm. It has three spokes, so three colours, and "
        "$z$ can have just [two rims](u1-z-u2). Here she drops the exception, and repeats Bob's "
        "first colour.",
        **_galaxy("triangle", "long arm"),
        example=False,
        check=ALICE_WINS,
        cases="moves",
    )
    with proof.case("He takes $vz$ or $cd$", covers="v-z c-d"):
        proof.step(
            "She repeats his colour on the other of [these two](v-z c-d), and no edge is in "
            "danger.",
            play="v-z=1 c-d=1",
            check=danger(),
        )
    with proof.case("He takes another edge", covers="z-u1 v-c"):
        proof.step(
            "He has coloured [a rim of the arm](z-u1). Find a winning move for Alice.",
            play="z-u1=1",
            ask=Reply("v-c=1"),
            hints=[
                "Use up his colour. It still fits the three sides of the triangle.",
                "Two colours will be left, so do not leave three uncoloured edges at $v$.",
            ],
        )
        proof.step(
            "If he takes a rim of the arm, she repeats on a spoke of the triangle, and the other "
            "way round. That uses up the colour. It leaves [a $P_5$](u2-z-v-d-c) with two colours "
            "and Bob to move, which she wins, as in lesson 1.",
            play="v-c=1",
            check=[used_up(1), copy_of(P5, "u2-z-v-d-c"), wins("Alice")],
        )


def _printed(graph: nx.Graph) -> dict[str, Any]:
    return {"show": tight(graph, BA), "side": "Alice", "strategy": PrintedGalaxyStrategy()}


_AS_PRINTED = follows("Alice", PrintedGalaxyStrategy())


@script("colouring/lemma-59", "The paper's pairing wins on a single galaxy")
def pairing(proof: Proof) -> None:
    def partner(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        advised = PrintedGalaxyStrategy().advise(stage.position, stage.record.moves[-1].edge)
        if picked[0] in stage.cells(advice.move.cell for advice in advised):
            return None
        return "The partner of a first spoke is the rim of the pendant before."

    galaxy = cluster("triangle", "arm", "second arm")
    proof.step(
        "With at most two pendants, a single galaxy is a short path, a triangle, [an "
        "amaryllis](c-v-d-c v-x-y) or a double vase. Those are line [B,−]-nice by Theorem 11, and "
        "the right to skip cannot hurt Alice.",
        show=cluster("triangle", "arm"),
        check=is_a("amaryllis"),
    )
    proof.step(
        "With three or more, there are as many colours as [spokes](c-v-d x-v-p), and only spokes "
        "are in danger. Number the pendants round a ring, so that the 1st follows the last.",
        **_printed(galaxy),
        overlay=show_danger,
        note={"c": "1st", "y": "2nd", "q": "3rd"},
        check=[danger("c-v-d x-v-p"), verified("Alice", PrintedGalaxyStrategy())],
    )
    proof.step(
        "Call a pendant's *first spoke* whichever of its spokes is coloured first. Pair each rim "
        "with the first spoke of the next pendant: [$cd$ with $vx$](c-d v-x), [$xy$ with $vp$](x-y "
        "v-p), and [$pq$ with $vc$ or $vd$](p-q c-v-d). Partners never meet.",
    )
    proof.step(
        "Alice keeps two things true after each of her turns. [Partners](c-d v-x) are both "
        "coloured or both uncoloured. And every colour on a rim also occurs at $v$. What can Bob "
        "colour next?",
        play="c-d=1 v-x=1",
        check=[_A, _AS_PRINTED],
        cases="moves",
    )
    with proof.case("A rim, in a new colour", covers=lambda m: "v" not in m.cell and m.colour != 1):
        proof.step(
            "Bob gives [a rim](x-y) a colour that is missing at $v$. [Its partner](v-p) is "
            "uncoloured. The colour is on no other rim, so it fits there.",
            play="x-y=2",
            check=available("v-p", 2, 3, 4),
        )
        proof.step(
            "She [repeats his colour](v-p) there. Could his move have left a spoke of his own "
            "pendant stuck? No: that spoke and the partner were both uncoloured, so two colours "
            "were missing at $v$, and he took only one.",
            play="v-p=2",
            check=[_A, _AS_PRINTED],
        )
    with proof.case(
        "A rim, in a colour from $v$", covers=lambda m: "v" not in m.cell and m.colour == 1
    ):
        proof.step(
            "[His move](p-q) costs no spoke a colour. She gives [the partner](v-c) any colour that "
            "is missing at $v$. There is one, since that spoke is uncoloured, and it is on no rim.",
            play="p-q=1 v-c=2",
            check=[_A, _AS_PRINTED],
        )
    with proof.case("A spoke", covers=lambda move: "v" in move.cell):
        proof.step(
            "Bob colours [the first spoke of a pendant](v-c). Click its partner.",
            play="v-c=2",
            ask=Pick("p-q", partner),
            hints=["Which pendant comes just before the 1st in the ring?"],
        )
        proof.step(
            "His colour was missing at $v$, so no spoke of the previous pendant has it. She "
            "repeats it on [that pendant's rim](p-q).",
            play="p-q=2",
            check=[_A, _AS_PRINTED],
        )
        proof.step(
            "[The second spoke of a triangle](v-d) has no partner. If Bob colours it, both things "
            "still hold, and she skips.",
            play="v-d=3 skip",
            check=[_A, _AS_PRINTED],
        )
    proof.step(
        "So at Bob's turn [an uncoloured spoke](v-p) sees only colours from $v$. There are as many "
        "colours as spokes, so one is always left for it.",
        check=available("v-p", 2, 3, 4),
    )


@script("colouring/lemma-60-as-printed", "The added rules break the pairing")
def broken_pairing(proof: Proof) -> None:
    graph = cluster("triangle", "arm")
    graph.add_node("z", pos=(1.2, -0.8))
    graph.add_edge("v", "z")
    proof.step(
        "This double galaxy has four colours. The ring has two pendants, so the pairs are [$cd$ "
        "with $vx$](c-d v-x) and [$xy$ with $vc$ or $vd$](x-y c-v-d). The edge $vz$ has no "
        "partner.",
        **_printed(graph),
        example=False,
        check=is_a("double galaxy"),
    )
    proof.step(
        "Bob colours $vz$, and the rules tell Alice to skip. He colours [a first spoke](v-c), and "
        "she answers on [its partner](x-y). So far, so good.",
        play="v-z=1 skip v-c=2 x-y=2",
        check=[_AS_PRINTED, wins("Alice")],
    )
    proof.step(
        "He colours [the other first spoke](v-x). Alice can still win. Find a move that does.",
        play="v-x=3",
        ask=Reply("c-d=3"),
        hints=["What would the pairing of Lemma 59 do?"],
    )
    proof.step(
        "But every pendant of the ring now has a coloured spoke. The added rule sends her to $vz$ "
        "instead, and as that is coloured, she skips. [The partner](c-d) goes unanswered.",
        play="skip",
        check=[_AS_PRINTED, available("v-d", 4)],
    )
    proof.step(
        "Bob puts the last colour on [that rim](c-d), and [the last spoke](v-d) is stuck. The "
        "lemma is true, but these rules do not prove it.",
        play="c-d=4",
        check=available("v-d"),
    )
