"""The mixtures on which the first player wins: the graphs Ω and η."""

from ...played import Proof, Reply, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ..graphs.pieces import eta, g4, omega
from ..rules import TotalDomination
from ..strategies.dominator import DominatorStrategy
from .lines import HERS, choice_of_lines, run, trap_that_wins
from .pairs import leaves, lit_pairs, numbered, protecting, settle
from .wording import diamond, triangle, unit


def _closed_end(proof: Proof, fixed: str) -> None:
    """The three cases on the triangle B of Ω, whose corners 2 and 3 lead to the tips of H."""
    with proof.case("She takes $b_1$", lambda v: v == "b1"):
        proof.step(
            "She takes $b_1$. He takes $h_1$, which dominates [three of the four](b2 h2 h4). "
            "Click a pair that protects the last, $b_3$.",
            play="b1 h1",
            ask=protecting("b3", "b2 h3", fixed),
            hints=["$b_3$ has just two free neighbours."],
        )
        proof.step(
            f"He pairs {lit_pairs('b2~h3')}, to protect $b_3$. All four are now safe.",
            check=leaves(f"b2~h3 {fixed}"),
        )
    with proof.case("She takes $b_2$ or $b_3$", lambda v: v in ("b2", "b3")):
        settle(proof, "By symmetry, she takes $b_2$.", "b2 b1", "h1~h3", fixed)
    with proof.case("She takes $h_1$ or $h_3$", lambda v: v in ("h1", "h3")):
        settle(proof, "By symmetry, she takes $h_1$.", "h1 h3", "b1~b3", fixed)


@script("domination/lemma-2.7", "The first player wins on Ω", "domination/theorem-1.3")
def on_omega(proof: Proof) -> None:
    graph, fixed = omega(1), "a2~a3 h2~h4 z1~z3 z2~z4"
    proof.step(
        f"Let Staller start. [This route](h1-b2-b1-a1-a2-z1) leads from {diamond('H')} to "
        f"[the first diamond of the chain]({unit('z', 4)}), however long the chain is. So she wins "
        "by the route lemma.",
        show=TotalDomination(graph, "Staller"),
        **HERS,
    )
    lead = "Her $h_1$ is a diamond trap, and he replies, say, at $h_3$."
    run(proof, lead, "b3 b1! a1 b2! z1 : a3 z2 z3 z4", "h1 h3")
    proof.step(
        "Now let Dominator start. He takes $a_1$, in the middle of that route. It "
        "dominates [three vertices](a2 a3 b1).",
        show=TotalDomination(graph),
        side="Dominator",
        play="a1",
    )
    proof.step(
        f"He pairs {lit_pairs('a2~a3')}, to protect $a_1$; and {lit_pairs('h2~h4')}, to protect "
        "$h_1$ and $h_3$. He protects each diamond of the chain as in a necklace, pairing "
        "[the tips](z1 z3) and [the ends of the chord](z2 z4).",
        overlay=numbered(fixed),
    )
    proof.step(
        "Only [four vertices](b2 b3 h2 h4) are neither dominated nor protected. He cannot pair for "
        "them all yet. So he keeps to his pairs, and waits until Staller first takes one of $b_1$, "
        "$b_2$, $b_3$, $h_1$ and $h_3$.",
        check=leaves(fixed, "b2 b3 h2 h4"),
        cases=lambda stage: _unpaired(stage, fixed),
    )
    _closed_end(proof, fixed)
    proof.step(
        "In each case every vertex is then dominated, or protected by a pair. So he wins, as in "
        "the pairing lemma.",
        strategy=DominatorStrategy(graph),
        check=wins("Dominator"),
    )


@script("domination/lemma-2.6", "Dominator wins on η from a middle tip", "domination/theorem-1.3")
def dominator_on_eta(proof: Proof) -> None:
    graph, fixed = eta(), "h2~h4 k2~k4 m2~m4"
    left, right = "y2 y3 k2 k4", "w1 w2 w3 m2 m4"
    five, six = "y1 y2 y3 k1 k3", "h3 w1 w2 w3 m1 m3"
    proof.step(
        f"Dominator starts at a tip of the middle diamond {diamond('H')}. By symmetry, say $h_1$. "
        "It dominates [three vertices](y1 h2 h4).",
        show=TotalDomination(graph),
        example=False,
        side="Dominator",
        play="h1",
    )
    proof.step(
        "He pairs the ends of each chord, which protects [all six tips](k1 k3 h1 h3 m1 m3). That "
        f"leaves [four vertices on the left]({left}), and [five on the right]({right}).",
        overlay=numbered(fixed),
        check=leaves(fixed, f"{left} {right}"),
    )
    proof.step(
        f"He defends the left with [these vertices]({five}), and the right with [these]({six}). "
        "The sets do not meet, so he treats each as a game of its own. In each, he waits for "
        "Staller to play first.",
        cases=lambda stage: _unpaired(stage, fixed),
    )
    with proof.case("On the left", lambda v: v in five.split()):
        end = f"h1 h1-y1 {unit('y')} y2-k1 y3-k3 {unit('k', 4)}"
        proof.step(
            f"[This end]({end}) is the left end of Ω again, with $h_1$ in place of $a_1$. So the "
            "three cases of Lemma 2.7 look after the four vertices here.",
            check=copy_of(omega(1).subgraph(v for v in omega(1) if v == "a1" or v[0] in "bh"), end),
        )
    with proof.case("On the right", lambda v: v in six.split()):
        proof.step(
            f"He must look after [these five]({right}). Each time, one move dominates some of "
            "them, and two pairs protect the rest.",
            cases=lambda _: six.split(),
        )
        with proof.case("She takes $h_3$", lambda v: v == "h3"):
            settle(proof, "She takes $h_3$.", "h3 w1", "w2~w3 m1~m3", fixed, left)
        with proof.case("She takes $w_1$", lambda v: v == "w1"):
            proof.step(
                "She takes $w_1$. Find a reply that keeps his win.",
                play="w1",
                ask=Reply("m1"),
                hints=[f"One move can dominate three of [the five]({right})."],
            )
            settle(proof, "", "m1", "w2~m3 w3~h3", fixed, left)
        with proof.case("She takes $w_2$ or $w_3$", lambda v: v in ("w2", "w3")):
            settle(proof, "By symmetry, she takes $w_3$.", "w3 m1", "w2~h3 w1~m3", fixed, left)
        with proof.case("She takes $m_1$ or $m_3$", lambda v: v in ("m1", "m3")):
            settle(proof, "By symmetry, she takes $m_1$.", "m1 m3", "w1~w3 w2~h3", fixed, left)
    proof.step(
        "In every case, what he does not dominate at once is protected by a pair. So he wins "
        "at both ends, and so on η.",
        strategy=DominatorStrategy(graph),
        check=wins("Dominator"),
    )


@script("domination/staller-on-eta", "Otherwise Staller wins on η", "domination/lemma-2.6")
def staller_on_eta(proof: Proof) -> None:
    copy = f"{unit('h', 4)} h3-w1 {unit('w')} w2-m1 {unit('m', 4)}"
    proof.step(
        f"Suppose that Staller starts, or that Dominator starts outside {diamond('H')}. By "
        f"symmetry, he has nothing in $H$, {triangle('W')} or {diamond('M')}.",
        show=TotalDomination(eta()),
        example=False,
        play="y1",
        **HERS,
    )
    proof.step(
        f"Those three hold [a copy of G4]({copy}), a triangle between two diamonds. So she wins, "
        "by Lemma 2.5.",
        check=[copy_of(g4(), copy), wins("Staller")],
    )
    proof.step(
        "That leaves a start at an end of the middle chord, say $h_2$. She will travel from one "
        "end of η to the other. Her $k_1$ is a diamond trap.",
        show=TotalDomination(eta()),
        play="h2 k1",
        check=wins("Staller"),
        **HERS,
    )
    proof.step(
        "He replies somewhere in that diamond, say at $k_3$. She plays $y_3$, forcing $y_1$; "
        "then $h_1$, forcing $y_2$. Carry on with a trap that keeps her win.",
        play="k3 y3 y1! h1 y2!",
        ask=Reply("h3", objection=trap_that_wins),
        hints=["She may isolate a vertex of his: look at [the neighbours of $h_2$](h1 h3 h4)."],
    )
    proof.step("Her $h_3$ threatens to isolate $h_2$, and forces $h_4$.", play="h3 h4!")
    lines = "w2 : w3 m3", "w3 : w2 m1", "m1 : w3 m2 m3 m4", "m3 : w2 m2 m1 m4"
    choice_of_lines(proof, "w1", lines, "m2", ask=False)
    proof.step(
        "Every reply to $w_1$ leaves her a line. So only a start at $h_1$ or $h_3$ wins for him, "
        "and η is N."
    )


def _unpaired(stage: Stage, pairs: str) -> list[str]:
    return [v for v in stage.position.free if v not in pairs.replace("~", " ").split()]
