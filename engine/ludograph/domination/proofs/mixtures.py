"""Theorem 1.3: few mixtures have no twins, fork or route, and Staller has lines on those."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from ...core import Cell, Vertex
from ...core.common_graphs import Point
from ...played import Choose, Fact, Option, Pick, Proof, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..claims.evidence import made_of
from ..graphs.mixtures import sixteen, triangles_between_diamonds, twins_with_chain, vee
from ..graphs.pieces import built, eta, omega, pointing, standing
from ..rules import TotalDomination
from ..strategies.attacks import omega_copy
from ..strategies.unit_attacks import forks, routes
from ..theory.cubic_structure import copies, isomorphism
from ..theory.threats import Holdings
from .forks import A, split_of, untouched_twins
from .lines import HERS, beats, choice_of_lines, needed, run, taking, unspoilt
from .wording import diamond, either, opened, tex, triangle, unit

_SIXTEEN = {
    "xz": ("k1 : x3 k2 k3 k4", "a2 a3! y1 : x2 y3"),
    "xy": ("k1 : x3 k2 k3 k4", "a2 a3! y1 x2! z1 : y2 z3"),
    "yz": ("a2 : a3 x3", "y1 x2! k3 : y3 k1 k2 k4"),
    "zz": ("a2 : a3 x3", "y1 x2! z1 y2! k1 : z3 k2 k3 k4"),
}
"""Her two lines after x1, for each pair of triangles that the diamond may be joined to."""


class Start(NamedTuple):
    """A mixture, with Dominator's first vertex."""

    graph: nx.Graph
    d: Vertex

    @property
    def home(self) -> tuple[Vertex, ...]:
        return split_of(self.graph).home[self.d]

    @property
    def groups(self) -> list[set[Vertex]]:
        corners = {v for each in split_of(self.graph).triangles if self.d not in each for v in each}
        return list(nx.connected_components(self.graph.subgraph(corners)))

    @property
    def edges_home(self) -> int:
        return nx.cut_size(self.graph, self.home, set().union(*self.groups))


def _escapes(graph: nx.Graph, held: Holdings) -> bool:
    units = split_of(graph)
    return not any(any(each(units, held)) for each in (untouched_twins, forks, routes))


def _hard_starts(_stage: Stage) -> Iterator[Start]:
    """Each start with no twins, fork or route, on the mixtures with up to 22 vertices."""
    for graph in made_of(True, True):
        held = Holdings.of(TotalDomination(graph).start)
        yield from (Start(graph, d) for d in graph if _escapes(graph, held.losing(d)))


def _with(home: int, groups: list[int], shape: Callable[[Start], object]) -> Callable[..., object]:
    """Covers the starts in a unit of this size, with groups of these sizes and the shape stated."""
    return lambda start: (
        (len(start.home), [len(group) // 3 for group in start.groups]) == (home, groups)
        and shape(start)
    )


def _is_one_of_sixteen(start: Start) -> bool:
    placings = (copy for ends in _SIXTEEN for copy in copies(sixteen(ends), start.graph))
    return len(start.graph) == 16 and any(copy["a1"] == start.d for copy in placings)


def _sends(more: int) -> Callable[[Stage], bool]:
    def right(stage: Stage) -> bool:
        start = Start(stage.graph, "d")
        return start.edges_home == len(start.groups[0]) // 3 + more

    return right


@script("domination/theorem-1.3", "Few mixtures escape twins, forks and routes")
def few_escape(proof: Proof) -> None:
    group = "{x1 x2 x3 y1 y2 y3 z1 z2 z3}"
    proof.step(
        f"Dominator starts at $d$, in the unit {A}. Staller wins if there are untouched twins, a "
        "fork or a route. So suppose that there are none. We shall see that few graphs are left.",
        show=opened(sixteen("xz")),
        check=Fact(
            "there are no twins, fork or route",
            lambda stage: _escapes(stage.graph, Holdings.of(stage.position)),
        ),
        **HERS,
    )
    proof.step(
        "Set aside $A$ and all the diamonds. The untouched triangles fall into connected *groups*. "
        f"Here there is [one group]({group}).",
    )
    proof.step(
        "How large can a group be? There is no fork, so no triangle in it is joined to two clear "
        f"ones. And at most one untouched triangle is not clear: the one joined to $d$, here "
        f"{triangle('X')}.",
    )
    proof.step(
        f"So a triangle that is joined to two others in its group, like {triangle('Y')}, has "
        f"{triangle('X')} as one of them, and there is no third. $X$ itself is joined to at most "
        "one, since all the others are clear.",
    )
    proof.step(
        f"So [a group]({group}) is a path of $t$ triangles, where $t$ is 1, 2 or 3. There are no "
        "twins, so just [one edge](x3-y1 y3-z1) joins each to the next.",
    )
    proof.step(
        "The group has $3t$ corners, and [the $t-1$ edges along the path](x3-y1 y3-z1) use two "
        "each. From the other corners, [$t+2$ edges](d-x1 a2-y2 a3-z2 x2-k1 z3-k3) leave the "
        "group. How many of them can we be sure go to $A$?",
        ask=Choose(
            Option("$t$", _sends(0), f"Yes: only [two](x2-k1 z3-k3) can go to {diamond('K')}."),
            Option("$t+1$", _sends(1), "Here $t$ is 3, and [three edges](d-x1 a2-y2 a3-z2) do."),
            Option("$t+2$", _sends(2), "[Some](x2-k1 z3-k3) may go to an untouched diamond."),
        ),
        hints=["What would there be, if the group met two untouched diamonds?"],
    )
    proof.step(
        f"With no route, a group meets at most one untouched diamond, like {diamond('K')}, which "
        "takes at most two edges. So a group of $t$ triangles sends "
        "[at least $t$ edges](d-x1 a2-y2 a3-z2) to $A$.",
    )
    proof.step(
        f"Only three edges leave {A} if it is a triangle, and two if it is a diamond. So there are "
        "at most that many untouched triangles.",
    )
    proof.step(
        "A cubic graph has an even number of vertices, so a mixture has an even number of "
        f"triangles. If {A} is a diamond, there are two. If it is a triangle, there are two or "
        "four, counting $A$.",
        cases=_hard_starts,
    )
    in_a_diamond = _with(4, [1, 1], lambda start: isomorphism(eta(), start.graph))
    with proof.case("Diamond $A$, two groups", in_a_diamond):
        proof.step(
            "[$A$]({d h2 h3 h4}) is a diamond, so [each](d-y1) [triangle](h3-w1) sends it just one "
            "edge. The other two edges of each go to the tips of one diamond. This is η, which is "
            "N by Lemma 2.6.",
            show=opened(eta(), "h1"),
        )
    small = _with(
        4, [2], lambda s: omega_copy(s.graph) or isomorphism(triangles_between_diamonds(), s.graph)
    )
    with proof.case("Diamond $A$, one group", small):
        proof.step(
            "The two triangles are [joined once](a1-b1). Two more edges go to "
            "[$A$]({d h2 h3 h4}), and two to one other diamond. If both edges to $A$ come from "
            "one triangle, this is $\\Omega_1$, which is N by Lemma 2.7.",
            show=opened(omega(1), "h1"),
        )
        proof.step(
            "If [the two edges to $A$](d-y1 h3-w1) come from different triangles, it is this graph "
            "with 14 vertices. We put it aside for later.",
            show=opened(triangles_between_diamonds(), "h1"),
            check=wins("Staller"),
            **HERS,
        )
    _in_a_triangle(proof)
    proof.step(
        "So apart from η and the graphs $\\Omega_c$, three kinds are left: twins with a chain, one "
        "graph with 14 vertices, and a few with 16, such as this. It remains to show that Staller "
        "wins on these.",
        check=wins("Staller"),
    )


def _starts_no_route(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    found = routes(split_of(stage.graph), Holdings.of(stage.position))
    if picked in (plan.opening for plan in found):
        return None
    if picked[0] in ("h1", "h3"):
        return "A route from there would enter $A$ at $d$. It may only leave at $d$.", "b1-d"
    return "A route starts at a tip of an untouched diamond."


def _in_a_triangle(proof: Proof) -> None:
    once = _with(3, [1], lambda start: start.edges_home == 1 and omega_copy(start.graph))
    with proof.case("Two triangles, joined once", once):
        proof.step(
            f"One edge joins {A} to the only other triangle, {triangle('B')}. With no route, the "
            "other two from $B$ go to the tips of one diamond. [The other two](a2-z1 a3-y3) from "
            "$A$ can only be the ends of a chain. This is an $\\Omega_c$, which is N by Lemma 2.7.",
            show=opened(omega(2)),
            check=copy_of(omega(2)),
        )
    twice = _with(3, [1], lambda start: start.edges_home == 2)
    with proof.case("Two, joined more often", twice):
        proof.step(
            f"Three edges between {A} and the only other triangle, {triangle('B')}, would leave no "
            "room for a diamond. So they are twins, and [their other two edges](d-h1 b1-k1) are "
            "the ends of a chain of diamonds.",
            show=opened(twins_with_chain(2)),
            **HERS,
        )
    with proof.case("Four triangles", _with(3, [3], _is_one_of_sixteen)):
        places: dict[str, Point] = pointing("a", 0, 1) | pointing("b", -1.1, -1)
        places |= standing("h", -3.3) | standing("k", 5.1)
        places |= vee("x1 x3 x2", 2, 1) | vee("y1 y3 y2", 2, -1)
        edges = "a1-b1 b2-h1 b3-h3 a2-x1 a3-y1 x3-y3 x2-k1 y2-k3"
        proof.step(
            "Three triangles are untouched, and only [three edges](d-b1 a2-x1 a3-y1) leave $A$. So "
            "a group of $t$ triangles sends exactly $t$ to $A$. Its other two go to the tips of "
            "one diamond, which no other group can reach.",
            show=opened(built("", "a b x y", "h k", edges, **places)),
            **HERS,
        )
        proof.step(
            "Suppose that there are several groups, as here. Click a tip where a route starts.",
            ask=Pick("k1", _starts_no_route),
            hints=["A route may pass through $A$, if it leaves at $d$."],
        )
        proof.step(
            "[A route](k1-x2-x1-a2-d-b1-b2-h1) starts at the diamond of a group that is not joined "
            "to $d$, here at $k_1$. It enters $A$, leaves at $d$, and ends at the diamond beyond, "
            "here at $h_1$. But we supposed that there is no route.",
        )
        proof.step(
            f"So there is one group: a path {triangle('X')}, {triangle('Y')}, {triangle('Z')}, "
            "with $X$ joined to $d$. With $A$ and one diamond, that makes 16 vertices.",
            show=opened(sixteen("xz")),
            **HERS,
        )


@script("domination/twins-with-a-chain", "Twins with a chain", "domination/theorem-1.3")
def chain(proof: Proof) -> None:
    graph = twins_with_chain(2)
    proof.step(
        f"The twins {triangle('A')} and {triangle('B')} are closed up by a chain of diamonds. "
        "If Dominator starts in a diamond, Staller wins on the untouched twins. So let him start "
        "in $A$: either [on an edge to $B$](a2 a3), or at $a_1$.",
        show=TotalDomination(graph),
        cases=lambda stage: stage.cells("a1 a2 a3"),
        **HERS,
    )
    with proof.case("He starts at $a_2$ or $a_3$", lambda v: v != "a1"):
        proof.step(
            "By symmetry, say $a_2$. Staller will use only "
            f"[the diamond next to $B$]({unit('k', 4)}), so the chain may have any length.",
            play="a2",
        )
        choice_of_lines(proof, "b2", ["k1 : b3 k2 k3 k4", "a3 : a1 b1"], "h1")
    with proof.case("He starts at $a_1$", lambda v: v == "a1"):
        proof.step(
            f"Suppose that the chain has at least two diamonds, so that its ends {diamond('H')} "
            f"and {diamond('K')} differ. With just one, the graph has 10 vertices, and a proof "
            "of its own.",
            play="a1",
        )
        lines = "k1 : b3 k2 k3 k4", "a3 b1! h1 : a2 h2 h3 h4"
        choice_of_lines(proof, "b2", lines, "h3", ask=False)
    proof.step(
        "Wherever he starts, Staller wins. So twins with a chain of two or more diamonds are S.",
        check=wins("Staller"),
    )


def _by_reply(proof: Proof, text: str, opening: str, lines: dict[str, str]) -> None:
    """Her opening, and a line for each set of replies. The learner finishes the last line."""
    facts = [beats(line, replies) for replies, line in lines.items()]
    proof.step(text, play=opening, check=facts, cases="moves")
    for number, (replies, line) in enumerate(lines.items(), 1):
        with proof.case(f"He takes {either(replies)}", replies):
            run(proof, taking(replies.split()), line, replies.split()[0], ask=number == len(lines))


@script("domination/ten-vertices", "The mixture with 10 vertices", "domination/theorem-1.3")
def ten(proof: Proof) -> None:
    proof.step(
        f"The twins {triangle('A')} and {triangle('B')} are closed up by one diamond, "
        f"{diamond('H')}. The proof for twins with a chain met every start of Dominator's but "
        "$a_1$, and its mirror image $b_1$.",
        show=TotalDomination(twins_with_chain(1)),
        example=False,
        play="a1",
        **HERS,
    )
    lines = {
        "h1": "b3 a2! b2 : a3 h3",
        "h2 h3 h4": "a2 b3! a3 : h1 b2",
        "a2": "b2 a3! h3 : b3 h1 h2 h4",
        "b2": "a2 b3! h1 : a3 h2 h3 h4",
    }
    text = (
        "Staller claims $b_1$. Swapping [one join](a2-b2) with [the other](a3-b3) is a symmetry, "
        "so a reply at $a_3$ or $b_3$ is like one at $a_2$ or $b_2$."
    )
    _by_reply(proof, text, "b1", lines)
    proof.step("Every reply to $b_1$ leaves her a line. So this graph is S.")


@script("domination/fourteen-vertices", "The mixture with 14 vertices", "domination/theorem-1.3")
def on_fourteen(proof: Proof) -> None:
    lines = (
        "k1 : y3 k2 k3 k4",
        "w3 y2! w2 h3! k3 : w1 k1 k2 k4",
        "w3 y2! w2 h3! w1 : y3 k3",
        "w3 y2! w2 h3! y3 : k1 w1",
    )
    proof.step(
        f"A start in a triangle leaves her a route. So let Dominator start in a diamond, "
        f"{diamond('H')}. By symmetry, he has not taken $h_3$. Staller will use none of "
        "[the other three](h1 h2 h4), so say that he took $h_1$.",
        show=TotalDomination(triangles_between_diamonds()),
        example=False,
        play="h1",
        check=Fact(
            "her lines work wherever in h1, h2, h4 he starts",
            lambda _: all(
                unspoilt(*lines).holds(
                    Stage.of(TotalDomination(triangles_between_diamonds(), preset=preset))
                )
                for preset in ({v: "Dominator", "y1": "Staller"} for v in ("h2", "h4"))
            ),
        ),
        **HERS,
    )
    choice_of_lines(proof, "y1", lines, "w3")
    proof.step("Every reply to $y_1$ leaves her a line. So this graph is S.")


@script("domination/sixteen-vertices", "The mixtures with 16 vertices", "domination/theorem-1.3")
def on_sixteen(proof: Proof) -> None:
    proof.step(
        f"The group is a path {triangle('X')}, {triangle('Y')}, {triangle('Z')}, with "
        "[an edge to $d$](d-x1). Four more edges leave it: one from $X$, one from $Y$ and two from "
        f"$Z$. Two of them go to $A$. Which two go to the diamond {diamond('K')}?",
        show=opened(sixteen("xz")),
        example=False,
        cases=lambda _: {"".join(two) for two in combinations("xyzz", 2)},
        **HERS,
    )
    for ends, (first, second) in _SIXTEEN.items():
        one, other = list(ends.upper())
        label = f"Those from ${one}$ and ${other}$" if one != other else f"Both from ${one}$"
        with proof.case(label, ends.__eq__):
            proof.step(
                "Staller claims $x_1$, next to $d$. One line needs "
                f"[these vertices]({needed(first)}), and another needs [these]({needed(second)}). "
                "He cannot spoil both.",
                show=(game := opened(sixteen(ends))),
                play="x1",
                check=unspoilt(first, second),
                **HERS,
            )
            spoils_second, spoils_first = second.split()[0], first.split()[0]
            lead = f"Say that he spoils the second, at {tex(spoils_second)}."
            run(proof, lead, first, spoils_second)
            lead = f"Or say that he spoils the first, at {tex(spoils_first)}."
            run(
                proof,
                lead,
                second,
                f"x1 {spoils_first}",
                ask=ends in ("xz", "zz"),
                show=game,
                **HERS,
            )
    proof.step(
        "In all four cases, $x_1$ starts two lines that need different vertices. So Staller wins.",
        check=wins("Staller"),
    )
