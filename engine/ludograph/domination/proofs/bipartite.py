"""Theorem 1.6: the Heawood graph refutes it, and its argument holds for bands."""

from itertools import combinations

import networkx as nx

from ...core import Cell, Look, Move
from ...core.common_graphs import drawn, ring
from ...played import Choose, Fact, Option, Pick, Proof, copy_of, lacks, verified
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..graphs.families import band, heawood
from ..rules import TotalDomination
from ..strategies.dominator import DominatorStrategy
from ..theory.cubic_structure import isomorphism
from ..theory.exact_values import outcome
from ..theory.threats import Holdings
from .lines import HERS, run
from .wording import drawn_is

_US, _VS = (" ".join(f"{side}{i}" for i in range(1, 8)) for side in "uv")
_HIS, _HERS = Look(1, "D", words="Dominator's"), Look(2, "S", words="Staller's")


def _triples(graph: nx.Graph) -> list[set[str]]:
    """The neighbourhoods that lie on the side v."""
    return [{*graph[u]} for u in _US.split()]


def _rows() -> list[set[str]]:
    return [{f"v{(i + j) % 7 + 1}" for j in range(3)} for i in range(7)]


def _fano() -> nx.Graph:
    graph = nx.Graph()
    for line in ("142", "253", "371", "165", "267", "364", "4574"):
        nx.add_path(graph, [f"v{i}" for i in line])
    spots = (-2.4, 0), (2.4, 0), (0, 3.6), (0, 0), (1.2, 1.8), (0, 1.2), (-1.2, 1.8)
    return drawn(graph, "", dict(zip(_VS.split(), spots, strict=True)))


def _no_double_trap(_stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    game = TotalDomination(heawood())
    position = game.start.after(*(Move(vertex=v) for v in ("u1", "v1", "v2", "v3", "v7")))
    if picked[0] not in position.free:
        return "That point is taken."
    held = Holdings.of(position).claiming(picked[0])
    if len(threats := held.threats(held.around)) > 1:
        return None
    return "That sets only one trap: the other row to a point of hers holds one of his.", threats


@script("domination/theorem-1.6", "Staller wins on the Heawood graph")
def fano(proof: Proof) -> None:
    def meet_once(graph: nx.Graph) -> bool:
        pairs = (pair for side in (_US, _VS) for pair in combinations(side.split(), 2))
        return all(len({*graph[a]} & {*graph[b]}) == 1 for a, b in pairs)

    proof.step(
        "Here $u_i$ is joined to $v_i$, $v_{i+1}$ and $v_{i+3}$, counting modulo 7. For example, "
        "[these](v1 v2 v4 u1-v1 u1-v2 u1-v4) are the neighbours of $u_1$.",
        show=heawood(),
        example=False,
        check=drawn_is("is bipartite", nx.is_bipartite),
    )
    proof.step(
        "Modulo 7, two indices differ by ±1, ±2 or ±3. Each of these occurs once between 0, 1 and "
        "3. So any two vertices on one side, like [$v_1$ and $v_5$](v1 v5), lie in exactly one "
        "neighbourhood, here that of [$u_5$](u5 u5-v1 u5-v5).",
        check=drawn_is("has one common neighbour for each two on a side", meet_once),
    )
    proof.step(
        "Staller plays on the side where Dominator did not start. Draw only that side, with each "
        "neighbourhood as a row of three points: six straight, like [this](v1-v4-v2), and "
        "[one bent](v4-v5-v7-v4). This is the *Fano plane*. She wants a whole row.",
        show=_fano(),
        paint={"v4-v5-v7-v4": 7},
        check=drawn_is(
            "joins up each neighbourhood",
            lambda graph: all(nx.is_connected(graph.subgraph(t)) for t in _triples(heawood())),
        ),
    )
    proof.step(
        "She claims any point [$p$](v1), and he claims a point [$q$](v2). If he plays on the other "
        "side, she imagines that he took some $q$ here.",
        paint={"v1": _HERS, "v2": _HIS},
        note={"v1": "p", "v2": "q"},
    )
    proof.step(
        "She claims any point [$r$](v3) off [the row $pq$](v1-v4-v2). That is a trap, and forces "
        "the third point of [the row $pr$](v1-v7-v3).",
        paint={"v3": _HERS, "v7": _HIS},
        note={"v3": "r"},
    )
    proof.step(
        "Now click a point that sets a double trap.",
        ask=Pick("v6", _no_double_trap),
        hints=["Its rows to $p$ and to $r$ must both miss his points."],
    )
    proof.step(
        "The rows [$pq$](v1-v4-v2), [$qr$](v2-v5-v3) and [$pr$](v1-v7-v3) cover six points, his "
        "two among them. She claims the seventh, [$s$](v6).",
        paint={"v6": _HERS},
        note={"v6": "s"},
    )
    proof.step(
        "Two rows share at most one point. So [$sp$](v1-v6-v5) and [$sr$](v3-v6-v4) miss $q$, meet "
        "$pr$ only at her points, and have [different third points](v4 v5). This is a double trap."
    )
    run(
        proof,
        "Here is the same game on the graph, after $u_1$, $v_1$ and $v_2$.",
        "v3 v7! v6 : v4 v5",
        "u1 v1 v2",
        show=TotalDomination(heawood()),
        **HERS,
    )
    proof.step(
        "The argument holds wherever he starts, and whatever he replies. So the Heawood graph is "
        "S, although it is cubic and bipartite.",
        check=drawn_is("is S", lambda graph: outcome(graph) == "S"),
    )


def _sides_differ(stage: Stage) -> bool:
    one, other = nx.bipartite.sets(stage.graph)
    return len(one) != len(other)


@script("domination/bipartite-argument", "The argument for Theorem 1.6", "domination/theorem-1.6")
def argument(proof: Proof) -> None:
    proof.sound = False
    proof.step(
        f"**Step 1.** Take a cubic bipartite graph. [Its]({_US}) [two sides]({_VS}) have the same "
        "size, say $m$. Call them $u_1, \\dots, u_m$ and $v_1, \\dots, v_m$.",
        show=band(7),
    )
    proof.step(
        "**Step 2.** Join each $u_i$ to $v_i$, $v_{i+1}$ and $v_{i+2}$, counting modulo $m$, as "
        "[here](u1-v1 u1-v2 u1-v3)."
    )
    proof.step(
        "**Step 3.** So each neighbourhood is [three in a row](v1 v2 v3) on one side.",
        check=drawn_is("has three in a row as neighbourhoods", lambda g: _triples(g) == _rows()),
    )
    proof.step(
        "**Step 4.** Dominator answers each of Staller's moves next to it on the same side, so "
        "that she never gets [three in a row](v1 v2 v3).",
        paint={"v2": _HERS, "v1": _HIS},
    )
    proof.step(
        "Yet Staller wins on this cubic bipartite graph. Which step assumed too much?",
        show=heawood(),
        ask=Choose(
            Option(
                "1: the sides are equal",
                _sides_differ,
                f"That is sound. [Each]({_US}) [side]({_VS}) meets every edge once, and each of "
                "its vertices meets three.",
            ),
            Option(
                "2: the edges",
                lambda stage: not isomorphism(band(7), stage.graph),
                "Yes. The graph was given, with its edges, so we may not choose them.",
            ),
            Option(
                "3: three in a row",
                lambda _: _triples(band(7)) != _rows(),
                "It fails here, but it does follow from step 2. Look earlier.",
            ),
            Option(
                "4: his answers",
                lambda _: outcome(band(7)) != "D",
                "Given step 3, this idea can be made to work. Look earlier.",
            ),
        ),
        hints=["One step does more than give names or draw a conclusion."],
    )
    proof.step(
        "Step 2 chose the edges. Could we always number the vertices so that it is true? No. The "
        "graph that it builds, called a *band*, always has [a 4-cycle](u1-v2-u2-v3-u1).",
        show=band(7),
        check=copy_of(nx.cycle_graph(4), "u1-v2-u2-v3-u1"),
    )
    proof.step(
        "The Heawood graph has none: [its shortest cycles](v1-u1-v2-u2-v5-u5-v1) have six edges. "
        "So the argument is about one graph for each $m$, and not about them all.",
        show=heawood(),
        check=lacks(nx.cycle_graph(4)),
    )


def _leaves_a_row(_stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    if taken := {"v1", "v2", "v3", "v7"} & {*picked}:
        return "A pair needs two vertices that are free, and in no other pair.", taken
    row = next((row for row in _rows()[2:4] if not {*picked} <= row), None)
    return ("She can get the lit three without both of your pair.", row) if row else None


@script("domination/theorem-1.6-corrected", "Dominator wins on bands")
def bands(proof: Proof) -> None:
    graph = band(7)
    circle = drawn(nx.cycle_graph(_VS.split()), "", ring(_VS.split()))
    proof.step(
        "In a band, each neighbourhood is [three in a row](v1 v2 v3) on one side. So the two sides "
        "are separate games. Dominator answers on the side where Staller has just played.",
        show=graph,
        check=drawn_is("has three in a row as neighbourhoods", lambda g: _triples(g) == _rows()),
    )
    proof.step(
        "Draw one side as a circle. Its links show only the order, and are not edges of the band. "
        "Staller wants [three in a row](v1-v2-v3 v1 v2 v3).",
        show=circle,
    )
    proof.step(
        "Number the circle so that her first move on it is $v_1$. He takes the vertex just before, "
        "here $v_7$. That cuts the circle into [a path](v1-v2-v3-v4-v5-v6).",
        paint={"v1": _HERS, "v7": _HIS},
        fade="v6-v7-v1",
    )
    proof.step(
        "He pairs [$v_2$ with $v_3$](v2 v3 v2-v3), so she never gets both. That leaves her two "
        "rows: from $v_3$ to $v_5$, and from $v_4$ to $v_6$. Click one more pair that "
        "stops both rows.",
        paint={"v2 v3": Look(symbol="1", words="pair 1")},
        ask=Pick("v4 v5", _leaves_a_row),
        hints=["The pair must lie inside each of the two rows."],
    )
    proof.step(
        "He pairs [$v_4$ with $v_5$](v4 v5 v4-v5), and so on along the path. One vertex may be "
        "left over at the end, here $v_6$.",
        paint={"v4 v5": Look(symbol="2", words="pair 2")},
    )
    proof.step(
        "Any three in a row on the path [start with a pair](v4 v5 v6) or [end with one](v1 v2 v3). "
        "Any other three in a row contain his vertex. So she never gets three.",
        check=Fact(
            "each row holds v7 or a pair",
            lambda _: all("v7" in r or r > {"v2", "v3"} or r > {"v4", "v5"} for r in _rows()),
        ),
    )
    strategy = DominatorStrategy(graph)
    proof.step(
        "He does the same on the other side, when she first plays there. So he wins on the band, "
        "moving second.",
        show=TotalDomination(graph, "Staller"),
        side="Dominator",
        strategy=strategy,
        play="v1 v7 u3 u2",
        check=verified("Dominator", strategy),
    )
