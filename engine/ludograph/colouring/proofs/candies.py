"""Alice's wins on candies and star books, and on the graphs that reduce to them."""

import networkx as nx

from ...core import Move
from ...played import Fact, Proof, Reply, wins
from ...played.facts import follows
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from .. import graphs
from ..claims.evidence import tight
from ..strategies.printed_rules import PrintedBookStrategy
from ..theory.exact_values import line_clique_number
from ..theory.structure import THEOREM_10
from ..theory.variants import B_, BA
from .figures import book, diamond, satellite, tetrahedron
from .parts import (
    ALICE_WINS,
    alice_on,
    available,
    consists_of,
    danger,
    is_a,
    is_used_up,
    used_up,
    using_up,
    view,
)

_HUBS_MATCH = Fact("the hubs have the same colours", lambda s: view(s).at["v1"] == view(s).at["v2"])


def _matching(stage: Stage, move: Move) -> Objection:
    at = view(stage.after(move)).at
    if lone := at["v1"] ^ at["v2"]:
        return f"Colour {min(lone)} is at only one of the hubs.", "v1 v2"
    return None


@script("colouring/lemma-47", "Alice wins on a candy", "colouring/theorem-11")
def candy(proof: Proof) -> None:
    def by_rule_2(stage: Stage, move: Move) -> Objection:
        if objection := _matching(stage, move):
            return objection
        on_sheet = {*move.cell} & {"w2", "w3"}
        return (
            None if on_sheet else ("The hubs match, but that was no untouched sheet.", [move.cell])
        )

    shown = graphs.candy(3, 2, 2)
    proof.step(
        "Alice has at least $\\Delta$ colours, here five. Her plan is that [the two hubs](v1 v2) "
        "*match* whenever Bob is to move: the same colours occur on the edges at each. At the "
        "start there are none.",
        **alice_on(shown, B_),
        check=[_HUBS_MATCH, danger("v1-w1-v2 v1-w2-v2 v1-w3-v2")],
    )
    proof.step(
        "Bob colours [an edge at one hub](v1-w1). Follow rule 2.",
        play="v1-w1=1",
        ask=Reply("v2-w2=1", objection=by_rule_2),
        hints=[
            "Use his colour, at $v_2$.",
            "A sheet is untouched while both its edges are uncoloured.",
        ],
    )
    proof.step(
        "She always can, while an untouched sheet remains. His colour was new at his hub, so it is "
        "new at the other, and [the sheet](v2-w2) can take it there.",
        play="v2-w2=1",
        check=_HUBS_MATCH,
    )
    proof.step(
        "The hubs match. So [the other half of a touched sheet](v2-w1 v1-w2) sees only the colours "
        "at its own hub. Like a leaf edge, it is out of danger.",
        check=danger("v1-w3-v2"),
    )
    proof.step(
        "The edges of [an untouched sheet](v1-w3-v2) may be in danger, but they see only the "
        "colours at one hub. So no edge is stuck, and none was before her answer. If rule 1 had "
        "applied, she could have obeyed it.",
        check=available("v1-w3-v2", 2, 3, 4, 5),
    )
    proof.step(
        "She touches a sheet in each round. So unless rule 1 wins sooner, we come to [the last "
        "untouched sheet](v1-w3-v2). Who touches it?",
        cases="moves",
    )
    with proof.case("Alice does", covers=lambda move: "w3" not in move.cell):
        proof.step(
            "He plays [elsewhere](v1-x1), and she repeats his colour on [the last sheet](v2-w3). "
            "The hubs match, and no edge is in danger any more.",
            play="v1-x1=2 v2-w3=2",
            check=[_HUBS_MATCH, danger()],
        )
    with proof.case("Bob does", covers=lambda move: "w3" in move.cell):
        proof.step(
            "Bob colours half of it. Only [the other half](v2-w3) can be in danger, so rule 1 "
            "tells her to colour it. It has a colour left, provided that two colours were still "
            "unused before his move.",
            play="v1-w3=2",
            check=danger("v2-w3"),
        )
        proof.step(
            "They were. After her last move, $v_1$, say, had two uncoloured edges: [the other half "
            "of her sheet](v1-w2), and [half of the last sheet](v1-w3). So it lacked two colours, "
            "and the hubs matched. (If she has not moved yet, all were unused, and $\\Delta \\ge "
            "2$.)",
            check=available("v2-w3", 3, 4, 5),
        )
        proof.step(
            "Bob has taken only one of the two, so she gives the other to [the edge in "
            "danger](v2-w3). Now nothing is in danger, and she wins by the safety rule.",
            play="v2-w3=3",
            check=[danger(), wins("Alice")],
        )


@script("colouring/lemma-56", "Alice wins on a star book")
def star_book(proof: Proof) -> None:
    proof.step(
        "A star book is a candy with [a spine](v1-v2). Alice has at least $\\omega(L(G))$ colours, "
        "here five. She plays the candy strategy, and keeps the same colours at both hubs.",
        **alice_on(book(2, 2, 2), BA),
        play="v1-x1=1 v2-w1=1",
        check=[_HUBS_MATCH, danger("v1-v2 v1-w2-v2")],
    )
    proof.step(
        "Bob will play at a hub, and [the spine](v1-v2) will then see only the colours at that "
        "hub. So it cannot get stuck. She answers on an untouched sheet, round after round, until "
        "one of three things happens.",
        cases="moves",
    )
    with proof.case("Bob colours the spine", covers="v1-v2"):
        proof.step(
            "[The spine](v1-v2) meets every edge, so its colour is used up. Alice skips. What is "
            "left is the game on the candy, with one colour fewer and $\\Delta$ one less.",
            play="v1-v2=2 skip",
            check=[used_up(2), _HUBS_MATCH, ALICE_WINS],
        )
    with proof.case("She touches the last sheet", covers="v1-x2 v2-y1 v1-w1"):
        proof.step(
            "After [her answer](v2-w2) the hubs match, and every sheet is touched. As on the "
            "candy, [their other halves](v1-w1 v1-w2) see only the colours at their own hub. So "
            "only [the spine](v1-v2) can be in danger.",
            play="v1-x2=2 v2-w2=2",
            check=danger("v1-v2"),
        )
        proof.step(
            "The hubs match, so the spine survives [Bob's next move](v2-y1). By rule 1 she "
            "[colours it](v1-v2).",
            play="v2-y1=3 v1-v2=4",
            check=danger(),
        )
    with proof.case("He touches the last sheet", covers="v1-w2 v2-w2"):
        proof.step(
            "Bob colours [half of it](v1-w2). Now [the other half](v2-w2) and [the spine](v1-v2) "
            "may both be in danger. The spine is not stuck. We show next that the other half has "
            "at least two colours left.",
            play="v1-w2=2",
            check=danger("v2-w2 v1-v2"),
        )
        proof.step(
            "Before his move, one hub had three uncoloured edges: [the spine](v1-v2), [half of the "
            "last sheet](v1-w2), and [half of the sheet that she had just touched](v1-w1). So "
            "three colours were unused, as they also are at the start. He has taken one.",
            check=available("v2-w2", 3, 4, 5),
        )
        proof.step(
            "If at most one of the two is in danger, rule 1 wins. Suppose that both are. Make the "
            "hubs match again.",
            ask=Reply("v2-y1=2", objection=_matching),
            hints=["Colour 2 is at $v_1$, but not at $v_2$."],
        )
        proof.step(
            "Such a move exists. With two colours left, $v_2w_2$ is in danger only if it meets two "
            "uncoloured edges: the spine, and [another at its hub](v2-y1). Bob's colour is on no "
            "edge but his, so that one can take it.",
            play="v2-y1=2",
            check=_HUBS_MATCH,
        )
        proof.step(
            "The hubs match, and no sheet is untouched. So only [the spine](v1-v2) can be in "
            "danger, and she colours it after Bob's next move.",
            check=[danger("v1-v2"), ALICE_WINS],
        )


@script("colouring/lemma-56-as-printed", "Ignoring the spine can lose it")
def printed_book(proof: Proof) -> None:
    def on_candy(stage: Stage) -> bool:
        smaller = Stage.of(tight(graphs.candy(1, 2, 2), B_)).after(*stage.record.moves)
        return bool(wins("Alice").holds(smaller))

    printed = PrintedBookStrategy()
    still_winning = [Fact("she is winning on the candy", on_candy), follows("Alice", printed)]
    proof.step(
        "There are four colours. The printed proof has Alice leave [the spine](v1-v2) to Bob, and "
        "follow a strategy that wins on [the candy](x1-v1-x2 v1-w1-v2 y1-v2-y2) with three.",
        show=tight(book(1, 2, 2), BA),
        side="Alice",
        strategy=printed,
        example=False,
    )
    proof.step(
        "Bob colours [half the sheet](v1-w1), and she [repeats his colour](v2-y1). No edge of the "
        "candy is in danger now, so on the candy any move wins.",
        play="v1-w1=1 v2-y1=1",
        check=still_winning,
    )
    proof.step(
        "Bob plays [colour 2](v1-x1), and she plays [colour 3](v1-x2). That is a winning move on "
        "the candy. Now find a winning move for Bob in the book.",
        play="v1-x1=2 v1-x2=3",
        check=still_winning,
        ask=Reply("v2-w1=4"),
        hints=["Nothing holds Bob to the first three colours."],
    )
    proof.step(
        "He plays [the fourth colour](v2-w1), and [the spine](v1-v2) is stuck. So not every "
        "winning strategy for the candy will do: she must colour the spine in time.",
        play="v2-w1=4",
        check=available("v1-v2"),
    )


def _leaves(family: str) -> Fact:
    """Colour 1 is used up, and the other colours are enough for what is left."""

    def holds(stage: Stage) -> bool:
        rest = stage.position.free
        enough = line_clique_number(nx.Graph(rest)) < view(stage).game.colours
        return is_used_up(stage, 1) and enough and consists_of(rest, [family])

    return Fact(f"a {family} is left, with enough colours", holds)


@script(
    "colouring/opposite-edges",
    "Alice uses up Bob's first colour",
    "colouring/lemma-57",
    "colouring/lemma-58",
    "colouring/lemma-66",
)
def opposite_edges(proof: Proof) -> None:
    proof.step(
        "Alice has at least $\\Delta$ colours. She repeats Bob's first colour on [an opposite "
        "edge](v-u1 w-u2). That uses the colour up, and leaves a smaller graph with Bob to move.",
        **alice_on(diamond(), BA),
        play="v-u1=1 w-u2=1",
        check=used_up(1),
    )
    proof.step(
        "She has one colour fewer for [what is left](x1-v-x2 v-u2-u1-w). So we check two things in "
        "each case. The colour reaches every vertex of degree $\\Delta$, so that $\\Delta$ drops "
        "too. And what is left is a graph on which she wins.",
        check=_leaves("shooting star"),
        cases="logic",
    )
    with proof.case("A diamond of flowers"):
        proof.step(
            "Opposite sides of the 4-cycle are paired, as here, and reach all four corners. What "
            "is left is [a shooting star](x1-v-x2 v-u2-u1-w), which is a galaxy.",
            check=ALICE_WINS,
        )
        proof.step(
            "Now Bob begins on [the chord](u1-u2). Use up his colour.",
            **alice_on(diamond(), BA),
            play="u1-u2=1",
            ask=Reply("v-x1=1", objection=using_up),
            hints=["Which edges can still take colour 1?"],
        )
        proof.step(
            "The chord is paired with any flower. They miss $w$, but it has degree 2, and [a "
            "candy](x2-v-u1-w-u2-v) is left. If there is no flower, the chord uses up the colour "
            "alone, and she skips.",
            play="v-x1=1",
            check=_leaves("candy"),
        )
    with proof.case("A tetrahedron of flowers"):
        proof.step(
            "Each edge of the $K_4$ is paired with the one that it does not meet, and they reach "
            "all four corners. What is left is [a 4-cycle with the flowers](x1-v-x2 v-u2-u1-u3-v): "
            "a candy.",
            **alice_on(tetrahedron(), BA),
            play="v-u1=1 u2-u3=1",
            check=_leaves("candy"),
        )
        proof.step(
            "If Bob begins on a flower, she takes $u_1u_2$. They miss $u_3$, but its degree is "
            "less than that of $v$. What is left is [a star book](x2-v-u1-u3-u2-v-u3), with spine "
            "$vu_3$.",
            **alice_on(tetrahedron(), BA),
            play="v-x1=1 u1-u2=1",
            check=_leaves("star book"),
        )
    with proof.case("A satellite"):
        proof.step(
            "We need only the $(m,1)$-satellites now, but lesson 6b will need them all. Bob begins "
            "on [a side](w0-w1). Use up his colour.",
            **alice_on(satellite(2, 2), BA),
            play="w0-w1=1",
            ask=Reply("w2-z1=1", objection=using_up),
            hints=["His edge misses only the leaf edges at one corner."],
        )
        proof.step(
            "A side at $w_0$ is paired with any leaf edge at the third corner. If there is none, "
            "that corner has degree 2, and she skips. What is left is [a shooting star](y-w0-w2-w1 "
            "x1-w1-x2 w2-z2).",
            play="w2-z1=1",
            check=_leaves("shooting star"),
        )
        proof.step(
            "Last, $w_1w_2$ is paired with $w_0y$, and they reach all three corners. What is left "
            "is [a candy](x1-w1-x2 w1-w0-w2 z1-w2-z2) with one sheet.",
            **alice_on(satellite(2, 2), BA),
            play="w1-w2=1 w0-y=1",
            check=_leaves("candy"),
        )


@script(
    "colouring/several-components",
    "Alice never opens a component",
    "colouring/theorem-10-corrected",
)
def several_components(proof: Proof) -> None:
    proof.step(
        "Let every component be in one of the seven families. Alice has a strategy for each, in "
        "which Bob starts. He begins in [one of them](a-b).",
        **alice_on(graphs.side_by_side(graphs.cycle(4), book(1, 1, 1)), BA),
        play="a-b=1",
        check=is_a(*THEOREM_10),
    )
    proof.step(
        "[A component](a-b-c-d-a) $H$ may have more colours than it needs: here three, not two. "
        "But we proved each strategy for $\\omega(L(H))$ colours or more. So she [answers "
        "there](c-d).",
        play="c-d=1",
        check=danger("v1-v2 v1-w1-v2"),
    )
    proof.step(
        "Bob plays [there again](b-c), and nothing there needs an answer. Make a move that leaves "
        "the other component for him to start.",
        play="b-c=2",
        ask=Reply(
            "skip",
            objection=lambda stage, move: (
                ("That opens it.", [move.cell]) if move.edge and "a" not in move.cell else None
            ),
        ),
        hints=["This is game [B,A]."],
    )
    proof.step(
        "If Bob colours the last edge of a component, she skips too. So each component is played "
        "as a game of its own, which Bob starts. When he opens [the next](v1-x1), she [answers "
        "there](v2-w1).",
        play="skip v1-x1=1 v2-w1=1",
        check=ALICE_WINS,
    )
