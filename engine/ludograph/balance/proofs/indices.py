"""Edge-balance: the indices of odd complete graphs, a tie on K4, and a stolen strategy."""

from dataclasses import replace
from itertools import combinations

import networkx as nx

from ...core import Cell, Look, Move, Scene
from ...core.common_graphs import complete, drawn, ring
from ...played import Choose, Fact, Option, Pick, Proof, Reply
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ...solver import solve
from ..rules import EdgeBalance
from ..theory.complete_graphs import odd_complete_labellings
from ..theory.indices import Labelling, index_set, index_witnesses


def _plainly(labelling: Labelling) -> Scene:
    """A complete graph has no room for letters on its edges, so the red ones are dashed."""
    scene = labelling.scene()
    edges = {e: replace(look, symbol="", faint=look.ink != 1) for e, look in scene.edges.items()}
    return replace(scene, edges=edges)


def _has_index(labelling: Labelling, index: int) -> Fact:
    words = f"the labelling is edge-friendly with index {index}"
    return Fact(words, lambda _: labelling.friendly and labelling.index == index)


@script("balance/complete-odd", "For odd $n \\ge 5$, no index of $K_n$ is above $n-4$")
def upper_bound(proof: Proof) -> None:
    two_red = next(odd_complete_labellings(7))
    cycle = {*nx.utils.pairwise(two_red.graph, cyclic=True)}
    none_red = Labelling(two_red.graph, frozenset(cycle | {(0, 2), (0, "y"), (1, 4), (3, "x")}))
    hub = {(u, v) for u, v in combinations(range(4), 2)} | {(4, "y"), (4, 0), (4, 1)}
    one_red = Labelling(two_red.graph, frozenset(hub | {("y", 2), ("y", 3)}))

    def most_blue(count: int, why: str) -> Option:
        return Option(str(count), lambda _: 2 * count - 8 <= 2 < 2 * (count + 1) - 8, why)

    proof.step(
        "Let $n \\ge 7$ be odd, and let blue have at least as many vertices as red. Each edge "
        "counts at both ends, and the edge counts differ by at most 1. So the balances add up to "
        "at most 2.",
        show=_plainly(one_red),
        check=_has_index(one_red, 3),
    )
    proof.step(
        "All degrees are even, so a [blue vertex](0 1 2 3) has balance at least 2. A [red "
        "vertex](x) has balance at least $-(n-1)$. Split into three cases, by the number of red "
        "vertices.",
        cases="logic",
    )
    with proof.case("None"):
        proof.step(
            "No balance is negative, and they add up to at most 2. So there is at most "
            "[one blue vertex](0), and the index is at most 1.",
            show=_plainly(none_red),
            check=_has_index(none_red, 1),
        )
    with proof.case("One"):
        proof.step(
            "[The red vertex](x) must pay for nearly all the blue ones. The picture is $K_7$. On "
            "$K_9$, how many blue vertices does this count allow?",
            ask=Choose(
                most_blue(4, "The count allows a total of 2, and not only of 0."),
                most_blue(5, "Their balances may add up to $8 + 2$."),
                most_blue(6, "Then the balances would add up to at least $12 - 8 = 4$."),
            ),
            hints=["Its balance is at least $-8$, and the total is at most 2."],
        )
        proof.step(
            "In general there are at most $(n+1)/2$ [blue vertices](0 1 2 3). So the index is at "
            "most $(n-1)/2$, and that is at most $n-4$.",
        )
    with proof.case("Two or more"):
        proof.step(
            "With [two red vertices](x y), at most $n-2$ are blue. So the index is at most $n-4$.",
            show=_plainly(two_red),
            check=_has_index(two_red, 3),
        )
    proof.step(
        "That leaves $K_5$. Its ten edges split evenly, so the balances add up to 0, and the same "
        "three cases give an index of at most 1.",
        show=_plainly(index_witnesses(complete(5))[1]),
        check=Fact("K5 has the indices 0 and 1", lambda stage: index_set(stage.graph) == {0, 1}),
    )


@script("balance/complete-odd-corrected", "Every index from $n-4$ down to 0 occurs")
def every_index(proof: Proof) -> None:
    three, two, one, zero = odd_complete_labellings(7)
    nine = next(odd_complete_labellings(9))
    unfair = three.flip((1, 2))

    def repairs(_stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        if unfair.is_blue(picked[0]):
            return "That edge is blue already."
        index = unfair.flip(picked[0]).index
        return None if index == 2 else f"That gives the index {index}."

    proof.step(
        "Let $n \\ge 7$ be odd. To win many vertices narrowly, lose two heavily: make every edge "
        "at [$x$ and $y$](x y) red. Number the other $n-2$ vertices round a circle.",
        show=_plainly(three),
    )
    proof.step(
        "If $n = 4m + 3$, join each of [them](0 1 2 3 4) in blue to the $m + 1$ nearest on either "
        "side, and leave the rest red. Each has balance 2, and red has one edge more than blue. "
        "The index is $n-4$.",
        check=_has_index(three, 3),
    )
    proof.step(
        "If $n = 4m + 1$, take the $m$ nearest on either side. The longest chords form one cycle, "
        "of odd length: add its [1st, 3rd, …, last chord](0-3 6-2 5-1 4-0). The first and last "
        "meet at a vertex, [call it 0](0).",
        show=_plainly(nine),
    )
    proof.step(
        "Then [that vertex](0) has balance 4, [the others](1 2 3 4 5 6) have 2, and the edges "
        "split evenly. Again the index is $n-4$.",
        check=_has_index(nine, 5),
    )
    proof.step(
        "Now lower the index by one. We have turned [one edge of the circle](1-2) red, which ties "
        "both its ends. Click a red edge to turn blue, so that the index here is 2.",
        show=_plainly(unfair),
        ask=Pick("2-x", repairs),
        hints=["Give one end its blue edge back.", "[$x$ and $y$](x y) can afford to lose one."],
    )
    proof.step(
        "That is the move. For $v = 1$, turn [its edge to $v+1$](1-2) red, and [the edge from "
        "$v+1$ to $x$](2-x) blue. It ties [$v$](1), and leaves $v+1$ as it was.",
        show=_plainly(two),
        check=_has_index(two, 2),
    )
    proof.step(
        "Do the same for [$v = 2$](2), but with [$y$](y), and go on using $x$ and $y$ in turn.",
        show=_plainly(one),
        check=_has_index(one, 1),
    )
    proof.step(
        "After $n-4$ moves the index is 0. [Both](x y) stay red all along, since each gets at most "
        "$(n-3)/2$ blue edges, out of $n-1$.",
        show=_plainly(zero),
        check=_has_index(zero, 0),
    )
    five = complete(5)
    pentagon = Labelling(five, frozenset(nx.utils.pairwise("abcde", cyclic=True)))
    proof.step(
        "For $K_5$, the last proof ended on a labelling with index 1. A blue "
        "[pentagon](a-b-c-d-e-a) gives 0.",
        show=_plainly(pentagon),
        check=_has_index(pentagon, 0),
    )


def _scores(score: int) -> Fact:
    return Fact(f"the score is {score}", lambda stage: stage.position.score == score)


@script("balance/no-winning-strategy", "$K_4$ is a tie, though its index set holds 2")
def tie_on_four(proof: Proof) -> None:
    game = EdgeBalance(drawn(complete(4), "K4", ring("abcd", turn=0.5)))

    def stops_the_triangle(stage: Stage, move: Move) -> Objection:
        value = solve(stage.position.after(move))
        return (
            None
            if value.winner != "Blue"
            else ("Blue takes [this edge](a-c) next, and has a triangle.")
        )

    proof.step(
        "Blue ends with three edges: a triangle, a star or a path. With a "
        "[triangle](a-b-c-a), Blue scores 2.",
        show=game,
        example=False,
        play="a-b a-d b-c b-d a-c c-d",
        check=_scores(2),
    )
    proof.step(
        "With a [star](a-b a-c a-d), Blue scores $-2$.",
        show=game,
        play="a-b b-c a-c b-d a-d c-d",
        check=_scores(-2),
    )
    proof.step(
        "With a [path](a-b-c-d), it is a tie. So both players *can* win, but that does not say "
        "what best play gives.",
        show=game,
        play="a-b a-d b-c a-c c-d b-d",
        check=_scores(0),
    )
    proof.step(
        "Blue has two edges. Stop Blue from winning.",
        show=game,
        side="Red",
        play="a-b c-d b-c",
        ask=Reply("a-c", objection=stops_the_triangle),
        hints=["Only a triangle wins for Blue."],
    )
    proof.step(
        "At most [one edge](a-c) completes a triangle, and Red can always take it. So Blue has no "
        "winning strategy. Nor has Red, as the next proof shows.",
        play="a-c",
        check=Fact("K4 is a tie", lambda _: solve(game).winner is None),
    )


@script("balance/strategy-stealing", "Red has no winning strategy", "balance/no-winning-strategy")
def stealing(proof: Proof) -> None:
    places = {"a": (0, 0), "b": (1.2, 0.8), "c": (2.4, 0), "d": (1.2, -0.8)}
    game = EdgeBalance(drawn(nx.Graph(["ab", "bc", "cd", "da", "bd"]), "A diamond", places))
    extra = Look(ink=1, symbol="+", faint=True, words="Blue's extra edge")
    pretended = Labelling(game.graph, frozenset({("a", "b"), ("c", "d")}))

    def can_lower(stage: Stage) -> bool:
        def score(blue: set[Cell]) -> int:
            owners = {edge: "Blue" if edge in blue else "Red" for edge in game.edges}
            return EdgeBalance(stage.graph, preset=owners).start.score or 0

        endings = (set(blue) for size in range(5) for blue in combinations(game.edges, size))
        return any(score(blue | {("b", "d")}) < score(blue) for blue in endings)

    proof.step(
        "Suppose that Red had a strategy that wins, moving second. Blue steals it. Blue takes "
        "[any edge](b-d), calls it the *extra* edge, and pretends that it is still free.",
        show=game,
        play="b-d",
        paint={"b-d": extra},
    )
    proof.step(
        "In the pretended game [Red's move](a-d) is the first. So Blue is the second player, and "
        "[answers](a-b) by the stolen strategy, with the colours swapped.",
        play="a-d a-b",
    )
    proof.step(
        "If the strategy ever calls for [the extra edge](b-d), Blue has it already, and takes "
        "another free edge as the extra one.",
        play="b-c c-d",
        check=Fact("the real game is over", lambda stage: stage.position.over),
    )
    proof.step(
        "The real game is over. Blue imagines that whoever is next takes [the extra edge](b-d): "
        "here, Red. Really it is blue. Can turning an edge blue ever lower the score?",
        show=replace(pretended.scene(), caption="The pretended ending."),
        ask=Choose(
            Option("Yes", can_lower, "Only [its ends](b d) change, and their balances go up."),
            Option("No", lambda stage: not can_lower(stage), "It raises [two balances](b d)."),
        ),
    )
    proof.step(
        "The endings differ at most in [that edge](b-d). The stolen strategy would win the "
        "pretended game, so Blue would win the real one too. (No picture can show that strategy "
        "winning, since it does not exist.)",
        show=game,
        play="b-d a-d a-b b-c c-d",
        check=Fact("Blue does no worse", lambda stage: (stage.position.score or 0) > 0),
    )
    proof.step(
        "But Red could have played [the red edges](a-d b-c) by the winning strategy, and both "
        "cannot win. So there is no such strategy.",
    )
