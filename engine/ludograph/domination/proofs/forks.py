"""The fork lemma, and Theorem 1.2."""

from collections.abc import Iterator
from itertools import combinations

import networkx as nx

from ...core import Cell
from ...core.common_graphs import Point
from ...played import Fact, Pick, Proof, copy_of, verified, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..graphs.mixtures import four_triangles, vee
from ..graphs.pieces import built, g1, lying, pointing
from ..rules import TotalDomination
from ..strategies.dominator import DominatorStrategy
from ..strategies.staller import StallerStrategy
from ..strategies.unit_attacks import Units, forks, units_of
from ..theory.cubic_structure import Unit
from ..theory.threats import Holdings
from .lines import HERS, beats, run
from .pairs import leaves
from .wording import diamond, opened, triangle

A = "[$A$]({d a2 a3})"


def split_of(graph: nx.Graph) -> Units:
    if (units := units_of(graph)) is None:
        raise ValueError("the graph does not split into triangles and diamonds")
    return units


def untouched_twins(units: Units, held: Holdings) -> Iterator[tuple[Unit, Unit]]:
    untouched = (each for each in units.triangles if all(map(held.is_free, each)))
    for one, other in combinations(untouched, 2):
        if sum(units.outer[v] in other for v in one) == 2:
            yield one, other


def _fork(
    triangles: str = "", diamonds: str = "", edges: str = "", **beyond: Point
) -> TotalDomination:
    """B, W and Y with their outer neighbours, and A. Units beyond Y may hold y1' and y2'."""
    places: dict[str, Point] = {"a1": (-1.3, 0.6), "a2": (-2.2, 0), "a3": (-1.3, -0.6)}
    places |= pointing("b", 0, 1) | {"w2": (2.1, 1.1), "w1": (3.1, 1.65), "w3": (3.1, 0.55)}
    places |= {"y3": (2.1, -1.1), "y1": (3.1, -0.55), "y2": (3.1, -1.65)}
    places |= {"w1'": (4.3, 1.65), "w3'": (4.3, 0.55)}
    edges = edges or "y1-y1' y2-y2'"
    places |= {v: p for v, p in (("y1'", (4.3, -0.55)), ("y2'", (4.3, -1.65))) if v in edges}
    edges += " b2-w2 b3-y3 w1-w1' w3-w3'"
    return opened(built("", f"a b w y {triangles}", diamonds, edges, **places | beyond))


@script(
    "domination/fork-lemma", "The fork lemma", "domination/theorem-1.2", "domination/theorem-1.3"
)
def fork_lemma(proof: Proof) -> None:
    through_w = "b2 y3! w2 b3! w1 : w3 w3'"
    proof.step(
        f"The fork {triangle('B')} is joined to the clear triangles {triangle('W')} and "
        f"{triangle('Y')}. Dominator's $d$ is in another unit, {A}. Staller will start in $B$, "
        "and run down whichever branch he does not guard.",
        show=_fork(),
        **HERS,
    )
    proof.step(
        "Only the edges that matter are drawn. $W$ and $Y$ have "
        "[four more outer neighbours](w1' w3' y1' y2'), all different. None is $d$, since $W$ and "
        "$Y$ are clear. None is in $B$, since that would make twins."
    )
    proof.step(
        "Staller claims $b_1$. We may assume that his reply is not [$b_2$ or in $W$](b2 w1 w2 w3): "
        "if it is, swap the names of the two branches.",
        play="b1",
        check=[
            beats(through_w, "a2 a3 y1 y2 y1' y2' w1'"),
            beats("b2 y3! w2 b3! w3 : w1 w1'", "w3'"),
        ],
        cases=lambda stage: set(stage.position.free) - {"b2", "w1", "w2", "w3"},
    )
    with proof.case("He takes neither $b_3$ nor $y_3$", lambda v: v not in ("b3", "y3")):
        proof.step(
            "His reply may be anywhere, but it takes at most one of [$w_1'$ and $w_3'$](w1' w3'). "
            "Say that $w_3'$ is still free. Then she has the line through two triangles (Lemma "
            "2.3), from $B$ into $W$.",
            play="w1'",
        )
        run(proof, "", through_w)
    with proof.case("He takes $y_3$", lambda v: v == "y3"):
        proof.step(
            "The line through two triangles needed $y_3$. But he has left both "
            "[$w_1'$ and $w_3'$](w1' w3') free, and that gives her another.",
            play="y3",
        )
        run(proof, "", "w2 b3! w1 w3'! w3 : b2 w1'", ask=True)
    with proof.case("He takes $b_3$", lambda v: v == "b3"):
        proof.step(
            "She plays $y_3$, forcing $b_2$. Now she has a corner of $Y$, and "
            "[$y_1'$ and $y_2'$](y1' y2') are free. Which units are they in?",
            play="b3 y3 b2!",
            cases="logic",
        )
        _beyond_y(proof)
    proof.step(
        f"Every reply to $b_1$ loses. So a fork, {triangle('B')}, wins for Staller, when no "
        "untouched triangles are twins."
    )


def _beyond_y(proof: Proof) -> None:
    so_far = "b1 b3 y3 b2!"
    with proof.case("One is in an untouched diamond"):
        run(
            proof,
            f"Say that $y_1'$ is the tip $k_1$ of {diamond('K')}. This is a triangle beside a "
            "diamond (Lemma 2.4).",
            "k1 : y2 k2 k3 k4",
            so_far,
            show=_fork("", "k", "y1-k1 y2-y2'", **lying("k", 4.3, -0.55)),
            **HERS,
        )
    with proof.case("One is in an untouched triangle"):
        places: dict[str, Point] = {"v2": (4.3, -0.55), "v1": (5.3, 0), "v3": (5.3, -1.1)}
        places |= {"v1'": (6.5, 0), "v3'": (6.5, -1.1)}
        proof.step(
            f"Say that $y_1'$ is the corner $v_2$ of {triangle('V')}. With no twins, $y_2'$ is not "
            "in $V$. She wants the line through two triangles, from $Y$ into $V$. For that, one of "
            "[$v_1'$ and $v_3'$](v1' v3') must not be his.",
            show=_fork("v", "", "y1-v2 y2-y2' v1-v1' v3-v3'", **places),
            play=so_far,
            **HERS,
        )
        proof.step(
            "He holds just [three vertices](d b2 b3). If $V$ is $W$ itself, it is clear, so of "
            "those it is joined only to $b_2$. Any other $V$ can be joined only to $d$. Either "
            "way, he holds at most one of [$v_1'$ and $v_3'$](v1' v3')."
        )
        run(
            proof,
            "Say that $v_3'$ is free. (If it is hers, she wins sooner.)",
            "y1 y2'! v2 y2! v1 : v3 v3'",
        )
    with proof.case("Both are in $A$"):
        places = {"a2": (4.3, -0.55), "a3": (4.3, -1.65), "a1": (5.3, -1.1), "e": (6.5, -1.1)}
        proof.step(
            "$Y$ is clear, so neither is $d$. Then [both](a2 a3) are neighbours of $d$: they are "
            "the other corners of its triangle, as drawn, or the tips of its diamond.",
            show=_fork("", "", "y1-a2 y2-a3 a1-e", **places),
            play=so_far,
            **HERS,
        )
        proof.step(
            "Let [$e$](e) be the third neighbour of $d$. It is not $b_2$ or $b_3$, whose outer "
            "neighbours are in $W$ and $Y$. So it is not his. Say that it is free: if it is hers, "
            "she wins sooner."
        )
        run(proof, "", "a2 y2! a3 : y1 e", ask=True)


def _forks_in(stage: Stage) -> list[set[Cell]]:
    units = split_of(stage.graph)
    return [{*units.home[plan.opening[0]]} for plan in forks(units, Holdings.of(stage.position))]


def _not_a_fork(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    units = split_of(stage.graph)
    if {*picked} in _forks_in(stage):
        return None
    if {*picked} != {*units.home[picked[0]]}:
        return "Those are not the corners of one triangle."
    if "d" in picked:
        return "A fork is untouched, and this triangle holds $d$.", "d"
    unclear = {*units.home["d"], *units.home[units.outer["d"]]}
    return "It needs two clear neighbours, and the lit triangles are not clear.", unclear


def _is_fork(corners: str) -> Fact:
    return Fact(f"{corners} is a fork", lambda stage: {*corners.split()} in _forks_in(stage))


_NO_TWINS = Fact(
    "no untouched triangles are twins",
    lambda stage: not any(untouched_twins(split_of(stage.graph), Holdings.of(stage.position))),
)


@script("domination/theorem-1.2", "Graphs made of triangles")
def triangles(proof: Proof) -> None:
    places: dict[str, Point] = {"a1": (0, 1.1), "a2": (1.1, 0), "a3": (0, -1.1)}
    places |= {"b1": (3.8, 1.1), "b2": (2.7, 0), "b3": (3.8, -1.1)}
    prism = built("", "a b", "", "a1-b1 a2-b2 a3-b3", **places)
    pairing = DominatorStrategy(prism, [("a1", "b2"), ("a2", "b3"), ("a3", "b1")])
    proof.step(
        "With 6 vertices there is only this graph. Pair each corner of one triangle with the outer "
        "neighbour of the next corner: [one](a1 b2), [two](a2 b3), [three](a3 b1). This is a "
        "pairing, so the graph is D.",
        show=TotalDomination(prism, "Staller"),
        example=False,
        side="Dominator",
        strategy=pairing,
        check=[leaves("a1~b2 a2~b3 a3~b1"), verified("Dominator", pairing)],
    )
    places = vee("a2 a3 a1", 0, 1) | vee("b2 b3 b1", 0, -1)
    places |= vee("u1 u2 u3", 3.2, 1) | vee("v1 v2 v3", 3.2, -1)
    proof.step(
        "A cubic graph has an even number of vertices, so any larger one has at least four "
        f"triangles. Dominator starts at $d$, in {A}.",
        show=opened(built("", "a b u v", "", "a2-b2 a3-b3 a1-u1 b1-v1 u2-v2 u3-v3", **places)),
        example=True,
        **HERS,
    )
    proof.step(
        f"If two untouched triangles are twins, like {triangle('U')} and {triangle('V')}, he holds "
        "at most one of [the two vertices beyond them](d b1). So Staller wins on the twins, by "
        "Lemma 2.2.",
        check=[copy_of(g1(), "d-u1-u2-u3-u1 b1-v1-v2-v3-v1 u2-v2 u3-v3"), wins("Staller")],
    )
    edges = "a1-x1 a2-y2 a3-z2 x3-y1 y3-z1 x2-z3"
    proof.step(
        f"So suppose that there are no such twins. We look for a fork. Let {triangle('X')} be the "
        f"triangle joined to $d$. All but {A} and $X$ are clear. Three edges between $A$ and $X$ "
        "would cut them off from the rest, so there are one or two.",
        show=opened(built("", "a x y z", "", edges, **four_triangles())),
        check=_NO_TWINS,
        cases="logic",
        **HERS,
    )
    with proof.case("One edge joins $X$ to $A$"):
        proof.step(
            "Click the three corners of a fork.",
            ask=Pick("x1 x2 x3", _not_a_fork),
            hints=[
                f"Here the clear triangles are {triangle('Y')} and {triangle('Z')}.",
                "A fork need not be clear itself.",
            ],
        )
        proof.step(
            f"[The other two edges](x3-y1 x2-z3) from {triangle('X')} go to clear triangles. With "
            "no twins, these are different. So $X$ is a fork.",
            check=_is_fork("x1 x2 x3"),
        )
    with proof.case("Two edges join $X$ to $A$"):
        _two_edges(proof)
    proof.step(
        f"Either way there is a fork, here {triangle('X')}. So Staller wins by the fork lemma. "
        "Dominator started, so the graph is S.",
        strategy=(strategy := StallerStrategy("theorem-1.2")),
        check=verified("Staller", strategy),
    )


def _two_edges(proof: Proof) -> None:
    places = vee("a1 a2 a3", 0, 1) | vee("x1 x2 x3", 0, -1)
    places |= {"y1": (2.9, 1.9), "y2": (3.9, 1.4), "y3": (5.4, 1.9)}
    places |= {"z1": (2.9, -1.9), "z2": (3.9, -1.4), "z3": (5.4, -1.9)}
    places |= {"u2": (3.6, 0.5), "u3": (3.6, -0.5), "u1": (4.5, 0), **pointing("v", 5.6, 1)}
    edges = "a1-x1 a2-x2 a3-y1 x3-z1 y2-u2 z2-u3 u1-v1 y3-v2 z3-v3"
    proof.step(
        f"Only [two edges](a3-y1 x3-z1) lead from {A} and {triangle('X')} to the clear triangles. "
        "There are at least two clear triangles, so one of them gets at most one of these edges.",
        show=opened(built("", "a x y z u v", "", edges, **places)),
        check=_NO_TWINS,
        **HERS,
    )
    proof.step(
        f"Take such a triangle, say {triangle('Y')}. [Two of its edges](y2-u2 y3-v2) go to clear "
        "triangles. With no twins, these are different. So it is a fork.",
        check=_is_fork("y1 y2 y3"),
    )
