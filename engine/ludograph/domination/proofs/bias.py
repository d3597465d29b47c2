"""Dominator with two vertices a turn."""

import networkx as nx

from ...core import Cell
from ...core.common_graphs import drawn, ring
from ...played import Fact, Pick, Proof, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..rules import TotalDomination


@script("domination/guards", "Two guards for each vertex")
def guards(proof: Proof) -> None:
    places = ring("abc", 0.8) | ring("def", 2.2)
    prism = nx.Graph(["ab", "bc", "ca", "de", "ef", "fd", "ad", "be", "cf"])
    graph = drawn(prism, "A prism", places)
    ignores = dict(zip("abcdef", "bcaefd", strict=True))
    guarded = {u: [v for v in graph[u] if v != ignores[u]] for u in graph}
    matching = " ".join(f"{u}-{v}'" for u, v in ignores.items())

    def answers(_stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        if "a" in picked:
            return "Staller holds $a$."
        for u, pair in guarded.items():
            if "a" in pair and not set(pair) & set(picked):
                return f"Staller can now get [both guards]({' '.join(pair)}) of ${u}$."
        return None

    proof.step(
        "We give each vertex two of [its three neighbours](b c d) as *guards*, so that each vertex "
        "guards only two. Then two moves can answer any one of Staller's.",
        show=graph,
    )
    proof.step(
        "Make two copies of the vertices. Join $u$ [above](a b c d e f) to $v'$ [below](a' b' c' "
        "d' e' f') whenever $uv$ is an edge.",
        show=" ".join(f"{u}-{v}'" for u in graph for v in graph[u]),
        at={v + "'" * low: (1.4 * x, -1.6 * low) for x, v in enumerate(graph) for low in (0, 1)},
    )
    proof.step(
        "Any $k$ [vertices above](a b) send down $3k$ edges, and a vertex below takes at most "
        "three. So they have at least $k$ neighbours. By Hall's theorem, some "
        f"[edges]({matching}) meet every vertex exactly once.",
        check=Fact(
            "the lit edges meet every vertex once",
            lambda stage: sorted(sum(stage.cells(matching), ())) == sorted(stage.graph),
        ),
    )
    proof.step(
        "Each vertex ignores the neighbour that it is matched to, and its other two are its "
        "guards. So $a$ ignores $b$, and is guarded by [$c$ and $d$](a-c' a-d').",
        fade=matching,
    )
    proof.step(
        "Each vertex has three neighbours and is ignored by exactly one. So it guards exactly two: "
        "$a$ guards [$b$ and $d$](a'-b a'-d).",
        check=Fact(
            "a guards b and d", lambda _: [u for u in graph if "a" in guarded[u]] == [*"bd"]
        ),
    )
    proof.step(
        "Beside each vertex are its guards. Staller has claimed [$a$](a), which guards two "
        "vertices. Click the other guard of each.",
        show=TotalDomination(graph, "Staller", {"Dominator": 2}),
        side="Dominator",
        play="a",
        note={u: ",".join(pair) for u, pair in guarded.items()},
        ask=Pick("e f", answers),
        hints=["Which vertices have $a$ written beside them?"],
    )
    proof.step(
        "He always claims [those other guards](e f), if they are free, and plays any other move "
        "anywhere. So she never holds both guards of a vertex. When the board is full, every "
        "vertex has a guard of his, whoever started.",
        play="e f",
        check=wins("Dominator"),
    )
