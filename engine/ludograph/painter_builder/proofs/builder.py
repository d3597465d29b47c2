"""How Builder forces many colours: with two edges a turn, and with one in a forest."""

import math
from functools import partial

import networkx as nx

from ...core import Move, Position, Scene
from ...played import Choose, Fact, Option, Pick, Proof, Reply, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..rules import PainterBuilder
from ..strategies.builders import biased_guarantee
from ..strategies.forest import labelled
from ..strategies.sheet import Labels, Sheet
from .boards import midgame, placed, seen_in, sees


@script("painter_builder/biased-builder", "With two edges a turn, each colour costs half the pool")
def two_edges(proof: Proof) -> None:
    row = {f"v{i}": (i, 0) for i in range(1, 8)}

    def shows_a_further_colour(stage: Stage, move: Move) -> Objection:
        same = seen_in(stage.position.after(move)) == seen_in(stage.position)
        return "No vertex of the pool sees anything new." if same else None

    proof.step(
        "Builder keeps a *pool* of uncoloured vertices that all see the same $j$ colours. At "
        "first $j = 0$, and the pool is [the whole board](a v1 v2 v3 v4 v5 v6 v7). Each stage "
        "raises $j$ by one.",
        show=placed({"a": (4, 2)} | row, 3, bias=2),
        side="Builder",
    )
    proof.step(
        "He waits, adding any edges, until a further colour is on the board. That costs at most "
        "[one vertex](a) of the pool, since to colour one she needs a further colour.",
        play="a=1",
    )
    proof.step(
        "Now he shows that colour to every vertex of the pool. She can colour "
        "[only one](v1) for every [two edges](a-v1 a-v2).",
        play="a-v1 a-v2 v1=2",
        check=sees("v2", 1),
    )
    proof.step(
        "After the wait, a pool of $N$ still has $N-1$ vertices, and he shows it to that many. "
        "Between his first edge and his last she moves at most $\\lceil (N-2)/2 \\rceil$ times, so "
        "at least $\\lfloor N/2 \\rfloor$ [are left](v2 v4 v6 v7).",
        play="a-v3 a-v4 v3=2 a-v5 a-v6 v5=2 a-v7",
        check=sees("v2 v4 v6 v7", 1),
    )
    proof.step(
        "The pool has gone from eight to four, and $j = 1$. Begin the next stage.",
        ask=Reply("v1-v2", objection=shows_a_further_colour),
        hints=["In fighting back, she has put [a further colour](v1 v3 v5) on the board."],
    )
    proof.step(
        "He shows colour 2 to three of the four, and [two](v4 v6) are left that see two colours.",
        play="v1-v2 v2=3 v3-v4 v5-v6",
        check=sees("v4 v6", 1, 2),
    )
    proof.step(
        "So from $2^k$ vertices, one is left after $k$ stages, and it is stuck.",
        play="v4=3 v4-v6",
        check=[
            wins("Builder", already=True),
            Fact("eight vertices beat three colours", lambda _: biased_guarantee(8, 2) == 3),
        ],
    )


def _with_labels(labels: Labels, position: Position) -> Scene:
    return labelled(position.game.scene(position), labels, seen_in(position))


def _tree(stage: Stage, vertex: str) -> set[str]:
    return set(nx.node_connected_component(stage.graph, vertex))


IS_A_FOREST = Fact("the graph is a forest", lambda stage: nx.is_forest(stage.graph))


@script("painter_builder/pair", "A pair takes two moves to undo")
def pair(proof: Proof) -> None:
    game = midgame({"g": (), "a": (1,), "b": (1,)}, 4, {"x": (0, -1.5)})
    labels = dict.fromkeys("ab", frozenset({1}))

    def leaves_one_raised(stage: Stage, move: Move) -> Objection:
        if move.vertex not in labels:
            return "Then [$a$](a) is still raised. Colour a vertex of the pair."
        return None

    proof.step(
        "[$a$ and $b$](a b) are in the pool, and have the same label. Builder joins them into a "
        "*pair*. If Painter colours one, she cannot use a colour of the label, so the other is "
        "raised.",
        show=game,
        overlay=partial(_with_labels, labels),
        play="a-b",
        check=sees("a b", 1),
    )
    proof.step(
        "Suppose that she plays elsewhere, and gives $g$ a colour outside the label. He shows it "
        "to $a$, which is raised. You are Painter: colour a vertex of the pair.",
        play="g=2 g-a",
        check=sees("a", 1, 2),
        ask=Reply("a=3", objection=leaves_one_raised),
    )
    proof.step(
        "Whichever you chose, its partner is raised: here [$b$](b). So the pair holds a raised "
        "vertex until she has coloured both. His one move has cost her two.",
        play="a=3",
        check=sees("b", 1, 3),
    )


@script("painter_builder/forest-builder", "One stage of the forest Builder")
def stage_of_the_forest(proof: Proof) -> None:
    first = {"a": (1,), "b": (1,), "g": (2,), "c": (2,), "d": (2,), "e": (1,), "f": (1,)}
    labels = {vertex: frozenset(seen) for vertex, seen in first.items()}
    game = midgame(first, 4, {"x": (9.8, -1.5), "y": (9.8, 0), "z": (11.2, 0), "w": (11.2, -1.5)})
    game = PainterBuilder(game.graph, 4, first="Builder", preset={**game.preset, "w": 1})
    pairs = ("a", "b"), ("c", "d"), ("e", "f")

    def intact(stage: Stage) -> list[tuple[str, str]]:
        return [each for each in pairs if seen_in(stage.position).keys() >= set(each)]

    def is_donor(stage: Stage, tree: set[str]) -> bool:
        coloured = any(v in labels and v in stage.position.marks for v in tree)
        return coloured and not any(u in tree for u, _ in intact(stage))

    def counts(pair_count: int, donor_count: int) -> Fact:
        def holds(stage: Stage) -> bool:
            donors = sum(is_donor(stage, tree) for tree in nx.connected_components(stage.graph))
            return (len(intact(stage)), donors) == (pair_count, donor_count)

        return Fact(f"there are {pair_count} intact pairs and {donor_count} donors", holds)

    def in_a_donor(stage: Stage, picked: tuple[str, ...]) -> Objection:
        if is_donor(stage, tree := _tree(stage, picked[0])):
            return None
        if any(u in tree for u, _ in intact(stage)):
            return "That tree holds an intact pair.", tree
        return "No vertex of the pool is in that tree."

    def a_new_colour(stage: Stage, picked: tuple[str, ...]) -> Objection:
        colour = Sheet.of(stage.position).colour.get(picked[0])
        if picked[0] not in (donor := _tree(stage, "e")):
            return "Take it from this pair's own donor.", donor
        if colour is None:
            return "That vertex has no colour to show."
        return f"Colour {colour} is in the pair's label already." if colour in labels["d"] else None

    proof.step(
        "The [pool's vertices](a b c d e f g) lie in different trees, and each label has $j$ "
        "colours: here $j = 1$. We show that a pool of $27t + \\binom{k}{j}$ vertices yields $t$ "
        "raised ones, still in different trees.",
        show=game,
        side="Builder",
        overlay=partial(_with_labels, labels),
        check=IS_A_FOREST,
    )
    proof.step(
        "**Pair.** While two uncoloured, unpaired vertices of the pool have equal labels, Builder "
        "[joins them](a-b c-d e-f). Meanwhile Painter colours what she likes.",
        play="a-b g=3 c-d x=1 e-f y=1",
        check=counts(3, 1),
    )
    proof.step(
        "A round uses up at most three vertices of the pool: [his two](a b), and [her one](g). At "
        "most one is left over for each of the $\\binom{k}{j}$ labels. So he makes at least $9t$ "
        "pairs.",
    )
    proof.step(
        "A pair is *intact*, *broken* or *spoilt* if she has coloured 0, 1 or 2 of its vertices. "
        "Let [$I$ be intact](a-b c-d e-f), and $R$ broken. She has had one move for each pair, so "
        "$R + 2I \\ge 9t$ of their vertices are uncoloured.",
        cases="logic",
    )
    with proof.case("She broke many pairs: $R \\ge I/4$"):
        proof.step(
            "Then $9R \\ge R + 2I \\ge 9t$. Each of those $R$ pairs holds a "
            "[raised vertex](b d), so the stage is over.",
            show=game,
            side="Builder",
            overlay=partial(_with_labels, labels),
            play="a-b a=2 c-d c=3 e-f y=1",
            check=[sees("b", 1, 2), sees("d", 2, 3)],
        )
    with proof.case("She broke few: $R < I/4$"):
        proof.step(
            "Then $9t \\le R + 2I < 9I/4$, so $I > 4t$. He will lose half of [these pairs](a-b c-d "
            "e-f) while he waits for new colours, and half of the rest while he shows them. That "
            "is why he wanted $4t$.",
        )
        proof.step(
            "A *donor* is a tree with no intact pair, in which she has coloured a vertex of this "
            "stage's pool. Click a vertex of a donor.",
            ask=Pick("g", in_a_donor),
            hints=["Which vertex of the top row has lost its label?"],
        )
        proof.step(
            "A [donor](g _g2) holds $j + 1$ colours: that vertex's own, and those of its label. "
            "So one of them is new to any pair, whatever its label. He wants a donor for each.",
        )
        proof.step(
            "A tree is *idle* if it is no donor and has no intact pair. At his turn there are more "
            "trees than uncoloured vertices (exercise 3), so more than $2I$. While donors are "
            "fewer than $I$, that leaves [an idle tree](x y z w).",
            check=Fact(
                "there is one tree more than there are uncoloured vertices",
                lambda s: nx.number_connected_components(s.graph) == len(seen_in(s.position)) + 1,
            ),
        )
        proof.step(
            "**Wait.** Until there are enough donors, he passes the time: he [joins](f-y) an "
            "intact pair to an idle tree.",
            play="f-y",
            check=IS_A_FOREST,
        )
        proof.step(
            "Sooner or later she must break a pair, and it [becomes a donor]({e f y _e1 _f1}). So "
            "the wait ends by the time that she has broken half of them, with at least $2t$ "
            "intact.",
            play="e=2",
            check=counts(2, 2),
        )
        proof.step(
            "**Show.** He shows each intact pair a new colour from a donor of its own. "
            "[Here](b-g) she colours $b$, but that raises $a$.",
            play="b-g b=2",
            check=sees("a", 1, 2),
        )
        proof.step(
            "[This pair](c-d) gets [that donor](e f y _e1 _f1). Click a vertex of the donor that "
            "he can show to it.",
            ask=Pick("_e1", a_new_colour),
            hints=["The pair's label is $\\{2\\}$, and $e$ has colour 2."],
        )
        proof.step(
            "He spends at most one move on each pair, and passes over those that she has broken. "
            "She needs two moves to spoil one. So at least half, and so at least $t$, hold a "
            "[raised vertex](a c).",
            play="d-_e1 d=3",
            check=[sees("a", 1, 2), sees("c", 2, 3), IS_A_FOREST],
        )
    proof.step(
        "In either case, the next pool has [one raised vertex from each tree](a c): $f$ is in the "
        "tree of $c$, so it is dropped. Each label gains a new colour. Every edge joined two "
        "trees, so the graph is still a forest.",
        play="f-y e=2 b-g b=2 d-_e1 d=3",
        overlay=partial(_with_labels, {"a": frozenset({1, 2}), "c": frozenset({2, 3})}),
        check=[IS_A_FOREST, Fact("a and c are apart", lambda stage: "c" not in _tree(stage, "a"))],
    )


def _pool_needed(k: int, j: int) -> int:
    return 1 if j == k else 27 * _pool_needed(k, j + 1) + math.comb(k, j)


@script(
    "painter_builder/theorem-1",
    "A pool of $28^k$ is enough, and Theorem 1 follows",
    "painter_builder/forest-builder",
)
def counting(proof: Proof) -> None:
    def size(j: int) -> dict[str, str]:
        return {f"N{j}": f"{_pool_needed(3, j):,}"}

    def option(number: int, why: str) -> Option:
        return Option(str(number), lambda _: number == _pool_needed(3, 2), why)

    proof.step(
        "Let $N_j$ be a size of pool that is enough when labels have $j$ colours. One vertex that "
        "sees all $k$ is stuck, so $N_k = 1$. The diagram has the four pools for $k = 3$, and that "
        "is [$N_3$](N3).",
        show="N0-N1:stage·1 N1-N2:stage·2 N2-N3:stage·3",
        at={f"N{j}": (j, 0) for j in range(4)},
        note=size(3),
    )
    proof.step(
        "A stage turns a pool of $27t + \\binom{k}{j}$ into a pool of $t$. So what is [$N_2$](N2)?",
        ask=Choose(
            option(27, "That forgets the vertices that find no partner: one for each label."),
            option(28, "There is more than one label with two of the three colours."),
            option(30, "It is $27 \\cdot 1 + \\binom32$."),
        ),
    )
    proof.step(
        "Work [backwards](N0-N1-N2-N3) with $N_j = 27 N_{j+1} + \\binom{k}{j}$. By the binomial "
        "theorem, $N_0 = \\sum_j \\binom{k}{j} 27^j = 28^k$.",
        note=size(2) | size(1) | size(0),
        check=Fact("N0 is 28^k", lambda _: all(_pool_needed(k, 0) == 28**k for k in range(12))),
    )
    proof.step(
        "After Painter's first move, [the first pool](N0) has $n - 1$ vertices, all with the empty "
        "label. So if $n > 28^k$, Builder wins, and his graph is a forest.",
    )
    proof.step(
        "If $k \\le 0.01 \\log_2 n$, then [$28^k$](N0) is at most $n^{0.05}$, far below $n$. A "
        "forest is bipartite, so that is the lower bound of Theorem 1. Lesson 14 proved the upper "
        "bound.",
        check=Fact("28 is at most 2^5", lambda _: 0.01 * math.log2(_pool_needed(1, 0)) <= 0.05),
    )
