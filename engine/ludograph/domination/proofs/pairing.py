"""How Dominator wins: an extra move, pairs, and one part at a time."""

import networkx as nx

from ...core import Move, Pairing
from ...core.common_graphs import drawn
from ...played import Fact, Find, Proof, Reply, copy_of, verified, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ...solver import solve
from ..graphs.families import generalised_petersen, necklace
from ..rules import TotalDomination
from ..strategies.dominator import DominatorStrategy, PartitionStrategy
from ..theory.exact_values import outcome
from .pairs import leaves, protecting
from .wording import drawn_is, unit

_OPPOSITE = "ac", "bd", "eg", "fh"


def _two_squares(*joins: str) -> nx.Graph:
    graph = nx.cycle_graph("abcd")
    nx.add_cycle(graph, "efgh")
    graph.add_edges_from(map(tuple, joins))
    spots = (0, 1), (1.2, 1), (1.2, 0), (0, 0), (2.6, 1), (3.8, 1), (3.8, 0), (2.6, 0)
    return drawn(graph, "", dict(zip("abcdefgh", spots, strict=True)))


@script("domination/moving-first", "Moving first never hurts")
def moving_first(proof: Proof) -> None:
    graph, pairs = _two_squares("be", "ch"), Pairing(map(tuple, _OPPOSITE))

    def as_planned(stage: Stage, move: Move) -> Objection:
        if any({"b", move.vertex} == {*pair} for pair in _OPPOSITE):
            return None
        return "The plan asks for the corner opposite Staller's, in the same square.", "b"

    proof.step(
        "Suppose that a player has a plan that wins moving second. Here Dominator has one: in "
        "[this square](a-b-c-d-a) or [that](e-f-g-h-e), take the corner opposite Staller's. Then "
        "each corner gets a neighbour of his.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        check=verified("Dominator", pairs),
    )
    proof.step(
        "Now he has to start. He claims any vertex, say $a$, and forgets it. In his mind the "
        "board is empty, and Staller starts.",
        show=TotalDomination(graph),
        side="Dominator",
        play="a",
        note={"a": "extra"},
    )
    proof.step(
        "She claims $b$. Which move does his plan ask for?",
        play="b",
        ask=Reply("d", objection=as_planned),
        hints=["Play as if $a$ were free, and $b$ were the first move of the game."],
    )
    proof.step(
        "He takes $d$. She claims $c$, and the plan asks for the forgotten $a$. He has that "
        "already.",
        play="d c",
        note={"a": "✓ extra"},
    )
    proof.step(
        "So he remembers $a$. If a vertex is still free, he claims one, say $e$, and forgets that "
        "one instead.",
        play="e",
        wipe=True,
        note={"e": "extra"},
    )
    proof.step(
        "He always holds [what the plan would hold](a d), and perhaps [one more](e). An extra "
        "vertex never hurts, so he wins. The same words serve for Staller.",
        check=wins("Dominator"),
    )


@script("domination/pairing-lemma", "A pairing wins")
def pairing_lemma(proof: Proof) -> None:
    graph = _two_squares("be", "ch")
    strategy = DominatorStrategy(graph, map(tuple, _OPPOSITE))
    proof.step(
        "Take a pairing. Here vertices with the same small number are partners. Staller wants "
        "to isolate some vertex, say $b$. Click the pair that protects it.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        strategy=strategy,
        check=leaves("a~c b~d e~g f~h"),
        ask=protecting("b", "a c", "b~d e~g f~h"),
        hints=["Both partners must be [neighbours of $b$](a c e)."],
    )
    proof.step(
        "To isolate $b$ she needs all its neighbours, so she needs both of [this pair](a c)."
    )
    proof.step(
        "When she claims a vertex whose partner is free, Dominator claims the partner. Here she "
        "takes $a$, and he takes $c$.",
        play="a c",
    )
    proof.step(
        "If her vertex has no partner, or he holds the partner already, he claims any free vertex. "
        "Either way, she never holds both of [a pair](a c).",
    )
    proof.step(
        "Every neighbourhood contains a pair, so she never holds a whole one. He wins moving "
        "second, and so also moving first.",
        check=verified("Dominator", strategy),
    )


@script("domination/proposition-1.9", "One part at a time")
def parts(proof: Proof) -> None:
    graph = _two_squares("be", "ch", "eg", "fh")
    strategy = PartitionStrategy(graph, [list("abcd"), list("efgh")])
    left, right = "{a b c d}", "{e f g h}"

    def wins_her_part(stage: Stage, move: Move) -> Objection:
        if move.vertex not in "abcd":
            return "That is not in the part where she played.", left
        preset = {"a": "Staller", move.vertex: "Dominator"}
        alone = TotalDomination(graph.subgraph("abcd").copy(), "Staller", preset=preset)
        if solve(alone).winner == "Staller":
            return "In that part alone, she now takes $c$ and has both neighbours of $b$.", "a c"
        return None

    proof.step(
        f"The vertices split into parts, here [one]({left}) and [another]({right}). On each part "
        "alone, Dominator wins moving second.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        strategy=strategy,
        check=drawn_is(
            "has two parts that are D",
            lambda g: all(outcome(g.subgraph(part).copy()) == "D" for part in ("abcd", "efgh")),
        ),
    )
    proof.step(
        "He ignores [the edges between the parts](b-e c-h), and treats each part as a game of "
        "its own.",
        fade="b-e c-h",
    )
    proof.step(
        f"Staller starts at $a$. Answer so as to win the game on [her part]({left}) alone.",
        play="a",
        ask=Reply("c", objection=wins_her_part),
        hints=["That part is a 4-cycle."],
    )
    proof.step(
        "He always answers in the part where she has just played: $c$ for $a$, and now $g$ for "
        "$e$. So in each part he moves second, as his strategy there expects.",
        play="c e g",
    )
    proof.step(
        "If he has won that part already, or holds the vertex that he wants there, he plays "
        "anywhere. An extra vertex never hurts him.",
        check=verified("Dominator", strategy),
    )
    proof.step(
        f"By the end he has won [each]({left}) [part]({right}), so every vertex has a neighbour of "
        "his within its own part. He wins moving second, and the graph is D.",
        play="b d f h",
        check=wins("Dominator", already=True),
    )


@script("domination/theorem-1.1", "Dominator wins on diamonds")
def diamonds(proof: Proof) -> None:
    graph = necklace(3)
    a, b, c = (unit(letter, 4) for letter in "abc")
    proof.step(
        f"The vertices split into diamonds: here [one]({a}), [two]({b}) and [three]({c}). These "
        "will be the parts for Proposition 1.9.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
    )
    proof.step(
        "We know one small graph that is D. Click the edges of a 4-cycle.",
        ask=Find(nx.cycle_graph(4), "a1-a2-a3-a4-a1"),
        hints=[f"Stay inside [one diamond]({a})."],
    )
    proof.step(
        "Each diamond is a [4-cycle](a1-a2-a3-a4-a1) with [one more edge](a2-a4). The 4-cycle is "
        "D, and more edges never hurt Dominator, so the diamond is D.",
        check=[
            copy_of(nx.cycle_graph(4), "a1-a2-a3-a4-a1"),
            Fact("a diamond is D", lambda _: outcome(nx.diamond_graph()) == "D"),
        ],
    )
    proof.step(
        "Staller claims $a_2$. Find an answer that keeps Dominator's win.",
        play="a2",
        ask=Reply("a4"),
        hints=[f"Stay in [her diamond]({a}).", "Play as on a 4-cycle."],
    )
    strategy = DominatorStrategy(graph)
    proof.step(
        "He wins each diamond, and so the whole graph. His strategy is a pairing: "
        "[tip with tip](b1 b3), and [the ends of each chord](b2 b4).",
        play="a4",
        strategy=strategy,
        check=verified("Dominator", strategy),
    )


@script("domination/claim-2.8", "Dominator wins on prisms")
def prisms(proof: Proof) -> None:
    graph = generalised_petersen(5, 1)
    strategy = DominatorStrategy(graph, [(f"u{(i + 1) % 5}", f"v{i}") for i in range(5)])
    proof.step(
        "A prism is a ring of 4-cycles, such as [this one](u0-u1-v1-v0-u0). It has $2n$ vertices, "
        "and room for only $n$ pairs. So we want each pair to protect two vertices.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        check=copy_of(nx.cycle_graph(4), "u0-u1-v1-v0-u0"),
    )
    proof.step(
        "Click a pair that protects both [$u_0$ and $v_1$](u0 v1).",
        ask=protecting("u0 v1", "u1 v0"),
        hints=["They are opposite corners of a 4-cycle."],
    )
    proof.step("[One diagonal](u1~v0) of a 4-cycle protects [the other two corners](u0 v1).")
    proof.step(
        "Take [the same diagonal](u1~v0 u2~v1 u3~v2 u4~v3 u0~v4) in every 4-cycle: pair $u_{i+1}$ "
        "with $v_i$. These pairs share no vertex.",
        strategy=strategy,
    )
    proof.step(
        "[The pair $u_{i+1}$, $v_i$](u1~v0) protects [$u_i$ and $v_{i+1}$](u0 v1). As $i$ goes "
        "round, every vertex is protected, so the prism is D by the pairing lemma.",
        check=[leaves("u1~v0 u2~v1 u3~v2 u4~v3 u0~v4"), verified("Dominator", strategy)],
    )
