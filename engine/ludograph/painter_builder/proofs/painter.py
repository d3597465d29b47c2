"""How many colours Painter needs: the smallest board, the coin, and the weights."""

from collections.abc import Callable

from ...core import Move, Position
from ...played import Choose, Fact, Option, Proof, Reply, verified, wins
from ...played.facts import follows
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..strategies.builders import DoublingBuilder
from ..strategies.painters import GreedyRandomPainter, PotentialPainter
from ..theory.matches import Match
from .boards import midgame, placed, seen_in, sees

BUILDER_HAS_WON = wins("Builder", already=True)


@script("painter_builder/four-vertices", "Builder beats two colours on four vertices")
def four_vertices(proof: Proof) -> None:
    proof.step(
        "At the start all vertices are alike, and so are both colours. So Painter gives colour 1 "
        "to the vertex [$a$](a).",
        show=placed({"a": (0, 1), "b": (1.4, 1), "c": (1.4, 0), "d": (0, 0)}, 2),
        example=False,
        side="Builder",
        play="a=1",
    )
    proof.step(
        "Builder joins [$b$](b) to $a$. Now $b$ sees colour 1, and is stuck if it ever sees 2. "
        "Painter has three kinds of move, as $c$ and $d$ are alike.",
        play="a-b",
        check=sees("b", 1),
        cases="moves",
    )
    with proof.case("Colour 2 on $c$", covers="c=2"):
        proof.step(
            "He joins $b$ to [$c$](c), and $b$ is stuck.", play="c=2 b-c", check=BUILDER_HAS_WON
        )
    with proof.case("Colour 1 on $c$", covers="c=1"):
        proof.step(
            "Painter keeps colour 2 off the board. Find a winning edge.",
            play="c=1",
            ask=Reply("c-d"),
            hints=["Leave her no move but colour 2.", "Make [$d$](d) see what $b$ sees."],
        )
        proof.step(
            "Now [both uncoloured vertices](b d) see colour 1, so she must use colour 2.",
            play="c-d",
            check=sees("b d", 1),
        )
        proof.step(
            "Whichever she colours, he joins it to the other, which is stuck.",
            play="b=2 b-d",
            check=BUILDER_HAS_WON,
        )
    with proof.case("Colour 2 on $b$", covers="b"):
        proof.step(
            "Both colours are on the board. He joins [$c$ to $d$](c-d), so that whichever she "
            "colours, the other sees a colour.",
            play="b=2 c-d",
            check=wins("Builder"),
        )
        proof.step(
            "Say that she gives colour 1 to $d$. He joins $c$ to $b$, which has colour 2, and $c$ "
            "is stuck. With colour 2 on $d$, he would use $a$.",
            play="d=1 b-c",
            check=BUILDER_HAS_WON,
        )


def _last_edge_had_no_toss(stage: Stage) -> bool:
    return stage.position.over and "p" in (stage.record.moves[-1].edge or ())


FOLLOWS_THE_PAPER = follows("Painter", GreedyRandomPainter())
_SEVEN = {"p": (0, 1), "y": (1.3, 1), "q": (2.6, 1), "a": (3.9, 0)}
_SEVEN |= {"b": (0, 0), "c": (1.3, 0), "d": (2.6, 0)}


@script("painter_builder/greedy-random", "The printed argument, and the step that fails")
def printed_argument(proof: Proof) -> None:
    proof.step(
        "The paper argues like this. Fix a vertex [$p$](p). *First:* each time Builder adds an "
        "edge at $p$, Painter colours $p$ with chance at least $\\frac12$.",
        show=placed(_SEVEN, 3),
        side="Painter",
        strategy=GreedyRandomPainter(),
        play="a=1 p-b",
    )
    proof.step(
        "*Second:* [$p$](p) can be stuck only if it gets $k$ edges while uncoloured. By the first "
        "step, that has chance at most $2^{-k}$.",
    )
    proof.step(
        "*Third:* by the union bound, [some vertex](p y q b c d) is stuck with chance at most "
        "$n 2^{-k}$, and that is below 1. Here it is $\\frac78$. Now watch an attack.",
    )
    proof.step(
        "Builder joins two untouched vertices. Whichever way the coin falls, one takes colour 1 "
        "and the other sees it. He makes [three such vertices](p y q).",
        example=False,
        play="b=1 y-c c=1 q-d d=1",
        check=[FOLLOWS_THE_PAPER, sees("p y q", 1)],
    )
    proof.step(
        "He joins [two of them](p-y). One takes colour 2, and the other, $p$, sees 1 and 2.",
        play="p-y y=2",
        check=[FOLLOWS_THE_PAPER, sees("p", 1, 2)],
    )

    def forces_three(stage: Stage, move: Move) -> Objection:
        advice = GreedyRandomPainter().advise(stage.position.after(move), move.edge)
        if escapes := [each.move for each in advice if each.move != Move("q", None, 3)]:
            return f"Her strategy may now give ${escapes[0].vertex}$ colour {escapes[0].colour}."
        return None

    proof.step(
        "Builder needs colour 3 on the board, and not on $p$. Make her use it, with no toss.",
        ask=Reply("q-y", objection=forces_three),
        hints=["She tosses only if both ends are uncoloured.", "[$q$](q) sees colour 1 already."],
    )
    proof.step(
        "He joins $q$ to $y$, so she gives $q$ colour 3. Then he joins $p$ to $q$ and wins, "
        "whatever the coin said. Which step of the printed argument fails?",
        play="q-y q=3 p-q",
        check=[FOLLOWS_THE_PAPER, BUILDER_HAS_WON],
        ask=Choose(
            Option(
                "First: she gets a toss after each edge",
                _last_edge_had_no_toss,
                "The [last edge](p-q) wins before she can toss.",
            ),
            Option(
                "Second: a stuck vertex has $k$ edges",
                lambda stage: stage.graph.degree("p") < 3,
                "That much holds, and the $2^{-k}$ came from the first step: $p$ has [three "
                "edges](p-b p-y p-q).",
            ),
            Option(
                "Third: $n 2^{-k}$ is below 1",
                lambda stage: len(stage.graph) >= 2**3,
                "That holds: $n = 7$ and $2^k = 8$.",
            ),
        ),
        hints=["Count the tosses that $p$ survived."],
    )
    proof.step(
        "The first step fails for [the last edge](p-q), which makes $p$ stuck before she can "
        "answer. So a vertex has to survive only $k-1$ tosses.",
    )
    tops = "v1", "v2", "v3", "p", "v4", "q"
    thirteen = {"a": (6, 0)} | {v: (x, 1) for x, v in enumerate(tops)}
    thirteen |= {f"u{x + 1}": (x, 0) for x in range(6)}
    proof.step(
        "This *doubling attack* grows with $k$: here $k = 4$. Join two vertices that see $1, "
        "\\dots, j-1$, and one is left that sees $1, \\dots, j$. So [such a vertex](p) costs $2^j$ "
        "untouched ones.",
        show=placed(thirteen, 4),
        example=True,
        play="a=1 u1-v1 u1=1 u2-v2 u2=1 v1-v2 v1=2 u3-v3 u3=1 u4-p u4=1 v3-p v3=2 v2-p v2=3",
        check=[FOLLOWS_THE_PAPER, sees("p", 1, 2, 3)],
    )
    proof.step(
        "He makes [$p$](p) with $j = k-1$, and [$q$](q) with $j = k-2$. He joins $q$ to "
        "[a vertex of colour $k-1$](v2), so she gives $q$ colour $k$. Then he joins $p$ to $q$.",
        play="u5-v4 u5=1 u6-q u6=1 v4-q v4=2 v2-q q=4 p-q",
        check=[FOLLOWS_THE_PAPER, BUILDER_HAS_WON],
    )
    proof.step(
        "With [her first vertex](a), that takes $3 \\cdot 2^{k-2} + 1$ vertices, which is below "
        "$2^k$ for $k \\ge 3$. So the printed strategy fails for infinitely many $n$.",
        check=Fact(
            "the attack wins on 13 vertices",
            lambda _: not Match(13, 4, GreedyRandomPainter(), DoublingBuilder()).play(5, 0).wins,
        ),
    )


@script("painter_builder/greedy-random-corrected", "One more colour repairs the argument")
def one_more_colour(proof: Proof) -> None:
    proof.step(
        "Give Painter $k = \\lfloor \\log_2 n \\rfloor + 2$ colours: four, on seven vertices. "
        "After the same attack, [$p$](p) sees three colours, and is not stuck.",
        show=placed(_SEVEN, 4),
        side="Painter",
        strategy=GreedyRandomPainter(),
        play="a=1 p-b b=1 y-c c=1 q-d d=1 p-y y=2 q-y q=3 p-q",
        check=[FOLLOWS_THE_PAPER, sees("p", 1, 2, 3), wins("Painter")],
    )

    def chance(tosses: int) -> Callable[[Stage], bool]:
        return lambda stage: tosses + 1 == stage.record.game.colours

    proof.step(
        "To be stuck, $p$ needs four edges while it is uncoloured. After each of [the first "
        "three](p-b p-y p-q), she colours it with chance at least $\\frac12$. What bound does that "
        "give for the chance that $p$ is stuck?",
        ask=Choose(
            Option("$\\frac14$", chance(2), "True, but it counts only two of the three tosses."),
            Option("$\\frac18$", chance(3), "It must survive three tosses."),
            Option("$\\frac1{16}$", chance(4), "The fourth edge would win before any toss."),
        ),
    )
    proof.step(
        "In general the bound is $2^{-(k-1)}$. By the union bound, one of the "
        "[$n$ vertices](p y q a b c d) is stuck with chance at most $n 2^{-(k-1)} < 1$. So she has "
        "a positive chance against every Builder.",
    )
    proof.step(
        "A chance is enough. The game is finite and has no ties, so someone has a winning "
        "strategy. If Builder had one, her chance against it would be 0. So Painter has one.",
        play="p=4",
        check=wins("Painter", already=True),
    )


def _potential(position: Position) -> int:
    return sum(2 ** len(seen) for seen in seen_in(position).values())


def _totals(weight: int) -> Fact:
    return Fact(f"the potential is {weight}", lambda stage: _potential(stage.position) == weight)


@script("painter_builder/potential", "Painter wins on $2^k$ vertices, with no coin")
def weights(proof: Proof) -> None:
    game = midgame({"x": (1, 2), "u": (1,), "v": (1,), "y": (1, 3)}, 4)
    start = seen_in(game.start)

    def rule(move: Move) -> int:
        u, v = move.edge or (None, None)
        return 1 if u not in start or v not in start else 2 if start[u] != start[v] else 3

    def no_weight_grows(stage: Stage, move: Move) -> Objection:
        if move.vertex not in ("x", "u"):
            return "Colour an end of the new edge.", "x u"
        grown = [v for v, seen in seen_in(stage.position.after(move)).items() if seen != start[v]]
        return f"The weight of [${grown[0]}$]({grown[0]}) has doubled." if grown else None

    def own_set(stage: Stage, move: Move) -> Objection:
        if move.vertex not in ("u", "v"):
            return "Colour an end of the new edge.", "u v"
        seen = seen_in(stage.position.after(move))
        twins = [v for v in seen if list(seen.values()).count(seen[v]) > 1]
        return f"[These two]({' '.join(twins)}) see the same colours." if twins else None

    proof.step(
        "Here is part of a board with $k = 4$ and $n = 16$. [$u$](u) sees one colour and weighs 2, "
        "and [$x$](x) sees two and weighs 4. After her first move the potential is $n - 1 < 2^k$, "
        "and she never lets it grow.",
        show=game,
        side="Painter",
        strategy=PotentialPainter(),
        check=[_totals(12), verified("Painter", PotentialPainter())],
    )
    proof.step(
        "She gives each new edge a coloured end at once. So [uncoloured vertices](x u v y) are "
        "never neighbours for long, and her move affects no third vertex. Builder has three kinds "
        "of edge.",
        cases="moves",
    )
    with proof.case("It has a coloured end", covers=lambda move: rule(move) == 1):
        proof.step(
            "His [edge](u-_x2) may double the weight of $u$, for a moment.",
            play="u-_x2",
            check=_totals(14),
        )
        proof.step(
            "She colours $u$, and its whole weight goes. (If both ends are coloured, she colours "
            "any vertex.) The potential falls.",
            play="u=3",
            check=_totals(10),
        )
    with proof.case("Its ends see different colours", covers=lambda move: rule(move) == 2):
        proof.step(
            "Colour an end of [the new edge](x-u) so that no weight grows.",
            play="x-u",
            ask=Reply("u=2", objection=no_weight_grows),
            hints=["Use a colour that the other end sees already."],
        )
        proof.step(
            "One end, here $x$, sees a colour that the other does not. She gives that colour to "
            "the other, $u$. Its weight goes, and $x$ sees nothing new.",
            play="u=2",
            check=[sees("x", 1, 2), _totals(10)],
        )
    with proof.case("Its ends see the same colours", covers=lambda move: rule(move) == 3):
        proof.step(
            "She colours one end, [$u$](u). Its weight goes, and that of [$v$](v) doubles. They "
            "weighed the same, so the potential does not change.",
            play="u-v u=2",
            check=_totals(12),
        )
    proof.step(
        "Call an uncoloured vertex *heavy* if it sees $k-2$ colours, like [$x$ and $y$](x y). We "
        "show that after each of her moves none sees more, and no two heavy vertices see the same "
        "set. Then one edge cannot make a vertex stuck.",
        check=[sees("x", 1, 2), sees("y", 1, 3)],
    )
    proof.step(
        "This holds at first, as $k \\ge 3$. A vertex that stays uncoloured gains a colour only in "
        "the third case. An edge between [two heavy vertices](x~y) falls under the second, as "
        "their sets differ.",
    )
    proof.step(
        "So suppose that [the edge](u-v) is about to make a vertex heavy. Colour one end so that "
        "the other gets a set of its own.",
        play="u-v",
        ask=Reply("u=4", objection=own_set),
        hints=["Look at what [$x$](x) and [$y$](y) see."],
    )
    proof.step(
        "She can always do this. Four heavy vertices would weigh $2^k$, so besides [$v$](v) there "
        "are at most [two](x y). The ends saw $k-3$ colours, so she has three to choose from, and "
        "each heavy vertex rules out at most one. So nothing ever gets stuck.",
        play="u=4",
        check=[sees("v", 1, 4), _totals(12)],
    )
