"""Dominator with two vertices a turn."""

from ...core import Cell
from ...core.common_graphs import complete
from ...played import Fact, Pick, Proof, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..rules import TotalDomination


@script("domination/guards", "Two guards for each vertex")
def guards(proof: Proof) -> None:
    graph = complete(4)
    ignores = dict(zip("abcd", "bcda", strict=True))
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
        "Take a cubic graph. We want each vertex to ignore one of [its three neighbours](b c d), "
        "so that no vertex is ignored twice.",
        show=graph,
    )
    proof.step(
        "Make two copies of the vertices. Join $u$ [above](a b c d) to $v'$ [below](a' b' c' d') "
        "whenever $uv$ is an edge.",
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
        "*guards*. So $a$ ignores $b$, and is guarded by [$c$ and $d$](a-c' a-d').",
        fade=matching,
    )
    proof.step(
        "Each vertex has three neighbours and is ignored by exactly one. So it guards exactly two: "
        "$a'$ guards [$b$ and $c$](a'-b a'-c).",
        check=Fact(
            "a guards b and c", lambda _: [u for u in graph if "a" in guarded[u]] == [*"bc"]
        ),
    )
    proof.step(
        "Beside each vertex are its guards. Staller has claimed [$a$](a). Click two vertices for "
        "Dominator, so that she can never hold both guards of a vertex through $a$.",
        show=TotalDomination(graph, "Staller", {"Dominator": 2}),
        side="Dominator",
        play="a",
        note={u: ",".join(pair) for u, pair in guarded.items()},
        ask=Pick("b d", answers),
        hints=["$a$ guards [two vertices](b c). Each has one other guard."],
    )
    proof.step(
        "He always claims [the other guard](b d) of those two vertices, if it is free, and plays "
        "any move left over anywhere. So she never holds both guards of a vertex, nor a whole "
        "neighbourhood.",
        play="b d",
        check=wins("Dominator", already=True),
    )
