"""Lehman's theorem in both directions, and what the trees cannot do in the terminal game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import networkx as nx

from ...core import Cell, Edge, Look, Move, Position, Scene
from ...core.common_graphs import complete, drawn
from ...played import Choose, Fact, Find, Option, Proof, Reply, copy_of, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ...solver import solve
from ..rules import ShannonSwitching, TerminalBalance
from ..theory.lehman import two_trees

_SQUARE = {"s": (0, 0), "a": (0.6, 2), "b": (3.4, 2), "t": (4, 0), "h": (2, 1)}
_INKS = 3, 4


def _in_two_colours(noun: str, parts: Iterable[Iterable[str]], position: Position) -> Scene:
    """Each free edge has the colour and the number of its part."""
    scene = position.game.scene(position)
    looks = {
        position.game.edge(*edge): Look(_INKS[k], str(k + 1), words=f"in {noun} {k + 1}")
        for k, part in enumerate(parts)
        for edge in map(tuple, part)
        if edge not in position.marks
    }
    return replace(scene, edges={**scene.edges, **looks})


def _with_secured(part: Iterable[str], position: Position) -> nx.Graph:
    """What is left of a part, together with Short's edges."""
    graph = nx.empty_graph(position.game.vertices)
    graph.add_edges_from(edge for edge in map(tuple, part) if edge not in position.marks)
    graph.add_edges_from(position.marks.of("Short"))
    return graph


@script(
    "balance/repairing-trees",
    "With two trees, Short wins",
    "balance/lehman",
    "balance/edge-count-corrected",
)
def repairing(proof: Proof) -> None:
    places = {"s": (0, 1), "a": (1.3, 2), "b": (1.3, 0), "h": (2.7, 2), "x": (2.7, 0), "t": (4, 1)}
    trees = ("sa", "ab", "bx", "xh", "ht"), ("sb", "bh", "ha", "ax", "xt")
    graph = drawn(nx.Graph([*trees[0], *trees[1]]), "Two trees", places)
    both_span = Fact(
        "each tree, with the secured edges, joins all the vertices",
        lambda stage: all(nx.is_connected(_with_secured(t, stage.position)) for t in trees),
    )

    def mends(stage: Stage, move: Move) -> Objection:
        for number, tree in enumerate(trees, 1):
            mended = _with_secured(tree, stage.position.after(move))
            if not nx.is_connected(mended):
                piece = nx.node_connected_component(mended, "s")
                return f"Tree {number} is still in two pieces. One is lit in red.", piece
        return None

    proof.step(
        "[Tree 1](s-a-b-x-h-t) and [tree 2](s-b-h-a-x-t) have no edge in common, and each joins "
        "all $n$ vertices of the subgraph. That takes $2n-2$ edges. Short ignores any others.",
        show=ShannonSwitching(graph, ("s", "t"), "Cut"),
        side="Short",
        overlay=partial(_in_two_colours, "tree", trees),
        check=both_span,
    )
    proof.step(
        "Short keeps a promise: after each of his moves, each tree still joins "
        "[all the vertices](s a b h x t), if it may borrow his secured edges.",
    )
    proof.step(
        "Cut deletes [an edge](b-x) of one tree, which falls into [two](s a b) [pieces](h x t). "
        "Keep the promise.",
        play="b-x",
        ask=Reply("a-h", objection=mends),
        hints=["Tree 2 still joins all the vertices."],
    )
    proof.step(
        "The other tree spans both pieces, so [one of its edges](a-h) joins them. That edge is "
        "free, or the first tree would have it already. He secures it, and it serves both trees.",
        play="a-h",
        check=both_span,
    )
    proof.step(
        "Cut now deletes [an edge](x-t) of tree 2. Keep the promise again.",
        play="x-t",
        ask=Reply("h-t", objection=mends),
        hints=["Which vertices has tree 2 lost?"],
    )
    proof.step(
        "Each cut has [its repair](h-t). If a deletion breaks neither tree, any move keeps the "
        "promise.",
        play="h-t",
        check=wins("Short"),
    )
    proof.step(
        "So Cut never separates the terminals. The edges run out, and then "
        "[secured ones](s-a-h-t) join them.",
        play="s-b s-a",
        check=[both_span, wins("Short", already=True)],
    )


def _has_two_trees(edges: Iterable[Edge], ends: Edge) -> bool:
    return two_trees(list(edges), ends) is not None


@script("balance/lehman", "Without two trees, Cut wins moving first")
def breaking(proof: Proof) -> None:
    forests = ("sa", "ah", "hb"), ("ab", "bt", "th", "hs")
    graph = drawn(nx.Graph([*forests[0], *forests[1]]), "Two forests", _SQUARE)

    def cycle_in(position: Position) -> list[Cell]:
        graphs = (nx.compose(_with_secured(f, position), nx.Graph(["st"])) for f in forests)
        return next((nx.find_cycle(each) for each in graphs if not nx.is_forest(each)), [])

    def breaks(stage: Stage, move: Move) -> Objection:
        cycle = cycle_in(stage.position.after(move))
        return ("There is still a cycle, lit in red.", cycle) if cycle else None

    no_cycle = Fact("neither forest has a cycle", lambda stage: not cycle_in(stage.position))
    apart = Fact(
        "no two trees hold the terminals", lambda s: not _has_two_trees(s.graph.edges, ("s", "t"))
    )
    proof.step(
        "Suppose that no subgraph that holds [both terminals](s t) has two such trees. Some other "
        "subgraph may have them: click the four vertices of one.",
        show="s-a-b-t a-h-b s-x t-y h-x-y-h-z-x z-y",
        at=_SQUARE | {"h": (2, 1.45), "x": (1.1, -0.2), "y": (2.9, -0.2), "z": (2, 0.45)},
        note={"s t": "◆"},
        check=apart,
        ask=Find(nx.complete_graph(4), "h x y z"),
        hints=["Two trees on four vertices need six edges."],
    )
    proof.step(
        "This subgraph has [one tree](x-h-z-y) and [another](h-y-x-z). Give Short all its edges "
        "for nothing. That only helps him, so it is enough for Cut to win now.",
        check=[copy_of(nx.path_graph(4), tree) for tree in ("x-h-z-y", "h-y-x-z")],
    )
    proof.step(
        "The subgraph now acts as [one vertex](h), so contract it. Repeat while any subgraph on "
        "two or more vertices has two such trees. Two edges that get the same ends are such a "
        "subgraph.",
        contract="h-x h-y h-z",
        at={"h": _SQUARE["h"]},
    )
    proof.step(
        "[The terminals](s t) never merge. If two trees held both, we could undo each contraction "
        "and add the trees of [that part](h), one to each. That would give two trees in the old "
        "graph.",
        check=apart,
    )
    proof.step(
        "Now any $v \\ge 2$ vertices hold at most $2v-3$ edges, as [these four]({s a b h}) do. If "
        "not, take a smallest set with more, and keep exactly $2v-2$ of its edges.",
        check=Fact("they hold 5 edges", lambda s: len(s.graph.subgraph("sabh").edges) == 5),
    )
    proof.step(
        "Its [smaller subsets]({s a h}) obey the bound, so Nash-Williams splits those edges into "
        "two forests. Each has $v-1$ edges, so both are spanning trees. But then we would have "
        "contracted the set.",
    )
    proof.step(
        "Add an [imaginary edge $e$](s~t) between the terminals. Any $v$ vertices still hold at "
        "most $2v-2$ edges, so all the edges split into [two](s-a-h-b) [forests](a-b-t-h-s). Say "
        "that $e$ is in forest 1.",
        show=ShannonSwitching(graph, ("s", "t"), "Cut"),
        side="Cut",
        overlay=partial(_in_two_colours, "forest", forests),
        paint={"s~t": Look(ink=_INKS[0], symbol="e", faint=True, words="imaginary")},
    )
    proof.step(
        "Cut keeps a promise: after each of Cut's moves, neither forest has a cycle, even with "
        "[$e$](s~t) and the secured edges added to it. Make a first move that keeps it.",
        ask=Reply("h-t", objection=breaks),
        hints=["Forest 1 has $e$ already. What happens when forest 2 gets it?"],
    )
    proof.step(
        "Adding $e$ makes at most [one cycle](s~h~t~s) in forest 2, and Cut has broken it.",
        play="h-t",
        check=no_cycle,
    )
    proof.step(
        "Short secures [an edge](a-h). Its own forest is as it was, but the other forest gains an "
        "edge. Keep the promise.",
        play="a-h",
        ask=Reply("a-b", objection=breaks),
        hints=["Follow forest 2, the secured edge and [$e$](s~t)."],
    )
    proof.step(
        "Again there is at most [one cycle](a~b~t~s~h~a). It has a free edge, or it would be a "
        "cycle in the secured edge's own forest, which has none. Cut deletes that edge. If there "
        "is no cycle, any move will do.",
        play="a-b",
        check=[no_cycle, wins("Cut")],
    )
    proof.step(
        "After each of Short's moves, one forest has no cycle, and holds [$e$](s~t) and all his "
        "edges. A secured path between [the terminals](s t) would close one. So he never has it.",
    )


def _result(winner: str | None) -> Callable[[Stage], bool]:
    return lambda stage: stage.position.over and stage.position.winner == winner


@script(
    "balance/trees-do-not-win",
    "A path is not enough, and the second player never wins",
    "balance/second-player-never-wins",
)
def terminal_game(proof: Proof) -> None:
    places = {"s": (0, 0), "t": (2, 0), "a": (0, 1.4), "b": (2, 1.4)}
    graph = drawn(nx.relabel_nodes(complete(4), {"c": "s", "d": "t"}), "K4", places)
    game = TerminalBalance(graph, ("s", "t"), first="Red")

    proof.step(
        "$K_4$ has two trees, so Blue can join the terminals, even moving second. Here "
        "[Blue has done so](s-b-t). Who has won?",
        show=game,
        example=False,
        overlay=lambda position: replace(game.scene(position), focus=(), caption=""),
        play="s-a a-b s-t s-b t-a t-b",
        check=Fact("it has two trees", lambda _: _has_two_trees(graph.edges, ("s", "t"))),
        ask=Choose(
            Option("Blue", _result("Blue"), "Count the vertices on [the blue path](s b t)."),
            Option("Red", _result("Red"), "[The red edge](s-t) is a good path, and Blue has none."),
            Option("Nobody", _result(None), "Look at [the edge between the terminals](s-t)."),
        ),
        hints=["A good path needs more vertices of its own colour than of the other."],
    )
    proof.step(
        "Red has. [Blue's path](s b t) has two red vertices and one blue, while "
        "[the red edge](s-t) is a good path.",
    )
    proof.step(
        "The trees decide which edges Blue gets, and ignore who gets [the vertices](s t). In fact "
        "no strategy wins for the second player, on any graph. To see it, steal as in lesson 16.",
        check=Fact("Blue cannot win", lambda _: solve(game).winner != "Blue"),
    )
    proof.step(
        "The first player, here Red, takes [an extra edge](s-a) and then follows the strategy. The "
        "real ending differs from the pretended one at most in that edge.",
        example=True,
    )
    proof.step(
        "Owning [one more edge](s-a) moves [two balances](s a) Red's way. So a good red path stays "
        "good, and no blue path becomes good. The first player would win too, which is absurd.",
    )
