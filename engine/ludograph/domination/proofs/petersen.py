"""Theorem 1.5 on GP(n,2), and the piece Q."""

import networkx as nx

from ...core import Cell
from ...played import Fact, Pick, Proof, copy_of, verified
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..graphs.families import generalised_petersen
from ..graphs.figures import figure_6
from ..graphs.pieces import TAU_INNER, TAU_OUTER, piece_game, q, tau
from ..rules import TotalDomination
from ..strategies.staller import StallerStrategy
from ..theory.threats import Holdings, listed
from .lines import HERS, choice_of_lines, needed, run, unspoilt, works
from .wording import tex

_ON_TAU = {
    "A": "t1 t2! r1 r2! v : y1 y6",
    "B": "r2 r1! t y4! w : z y5",
    "C": "t2 t1! r y3! t v! w : z y5",
}


def _leaves_a_or_b(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    if picked[0] not in stage.position.free:
        return "That vertex is not free."
    held = Holdings.of(stage.position).losing(picked[0])
    name = next((name for name in "AB" if works(held, _ON_TAU[name])), None)
    return (f"Line {name}, lit here, does not need it.", needed(_ON_TAU[name])) if name else None


@script("domination/tau", "Staller, moving first, wins on τ", "domination/theorem-1.5")
def on_tau(proof: Proof) -> None:
    game, (a, b, c) = piece_game(tau()), _ON_TAU.values()
    proof.step(
        "τ is a stretch of the graph, laid flat. Its middle row is "
        f"[seven vertices of the outer cycle]({' '.join(TAU_OUTER)}). Their spokes lead up and "
        "down in turn, so each inner edge runs along the top or the bottom.",
        show=game,
        example=False,
        **HERS,
    )
    proof.step(
        "Staller opens at the centre, $u$. As on the twins, that forces nothing. She needs enough "
        "lines from there that no reply spoils them all.",
        play="u",
    )
    run(proof, "Line A. Let Dominator waste his reply, on $y_2$.", a, "y2")
    run(proof, "Line B, from the same position.", b, "u y2", show=game, **HERS)
    proof.step(
        f"The paper gives these two lines. Line A needs [these vertices]({needed(a)}), and line B "
        f"needs {listed(map(tex, needed(b).split()))}. Click a reply that spoils both.",
        show=game,
        play="u",
        ask=Pick("r1", _leaves_a_or_b),
        hints=["Look along the top row."],
        **HERS,
    )
    proof.step(
        "Just [$r_1$ and $r_2$](r1 r2) spoil both lines, and they spoil their mirror images too. "
        "As we rebuild τ, the printed cases leave out these two replies. But the paper has the "
        "remedy, in its cases for $GP(8,2)$.",
        check=Fact(
            "just r1 and r2 spoil both",
            lambda s: {v for v in s.position.free if not _leaves_a_or_b(s, (v,))} == {"r1", "r2"},
        ),
    )
    run(proof, "Line C. Say that he takes $r_1$.", c, "r1", ask=True)
    proof.step(
        f"Line C needs [these vertices]({needed(c)}), and neither $r_1$ nor $r_2$. So whatever he "
        "replies to $u$, one of the three lines is left, and she wins.",
        show=game,
        play="u",
        check=unspoilt(a, b, c),
        **HERS,
    )


def _is_needed(_stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    if picked[0] not in tau():
        return "That vertex is not in τ."
    if picked[0] == "u":
        return "She opens there."
    name = next((k for k, line in _ON_TAU.items() if picked[0] in needed(line).split()), None)
    return (f"Line {name}, lit here, needs it.", needed(_ON_TAU[name])) if name else None


@script("domination/theorem-1.5", "Staller wins on GP(n,2)")
def large(proof: Proof) -> None:
    graph, strategy = generalised_petersen(9, 2), StallerStrategy("theorem-1.5")
    names = {f"u{(i - 3) % 9}": v for i, v in enumerate(TAU_OUTER)}
    names |= {f"v{(i - 4) % 9}": v for i, v in enumerate(TAU_INNER)}
    back = {name: v for v, name in names.items()}
    copy = " ".join(f"{back[u]}-{back[v]}" for u, v in tau().edges)
    named = " ".join(f"{u}-{v}" for u, v in tau().edges)
    proof.step(
        "Let $n$ be at least 9. Turn the graph so that Dominator's first vertex is on "
        "[the spoke $u_4v_4$](u4-v4 u4 v4).",
        show=TotalDomination(graph),
        **HERS,
    )
    proof.step(
        f"Lay [τ]({copy}) on $u_{{-3}}, \\dots, u_3$ and $v_{{-4}}, \\dots, v_4$, with its centre "
        "at $u_0$. These vertices are all different, since $n$ is at least 9.",
        check=copy_of(tau(), copy),
    )
    proof.step(
        f"Give the vertices of [τ]({named}) their names from the last proof. If he started at "
        "$u_4$, all of τ is free and it is Staller's move, so she wins.",
        show=(game := TotalDomination(nx.relabel_nodes(graph, names))),
        play="u4",
        check=verified("Staller", strategy),
        **HERS,
    )
    proof.step(
        f"He may also start inside [τ]({named}). Can she spare any of it? Click a vertex of τ that "
        "she needs neither for her opening nor for any of her three lines.",
        show=game,
        ask=Pick("y2", _is_needed),
        hints=["Try the ends of τ.", "If you pick a vertex that is needed, you will see the line."],
        **HERS,
    )
    proof.step(
        "No line needs [$y_2$](y2), and that is just where $v_4$ lies. So she wins from this start "
        "too, by opening at $u$.",
        show=game,
        play="y2 u",
        strategy=strategy,
        check=unspoilt(*_ON_TAU.values()),
        **HERS,
    )
    proof.step(
        "So $GP(n,2)$ is S when $n$ is at least 9. For 6, 7 and 8, as here, there is no room for "
        "τ. Each of those three graphs has a proof of its own.",
        show=figure_6(8),
    )


def _small(
    proof: Proof, n: int, inner: str, printed: tuple[str, ...], added: tuple[str, ...]
) -> None:
    """The paper's lines for a start at l, and ours for one at the inner end of that spoke."""
    proof.step(
        f"Turn the graph so that Dominator's first vertex is on [this spoke](l-{inner} l {inner}).",
        show=TotalDomination(figure_6(n)),
        example=False,
        cases="moves",
        **HERS,
    )
    for start, lines, whose in (("l", printed, "the paper's"), (inner, added, "ours")):
        with proof.case(f"He starts at {tex(start)}", start):
            proof.step(f"He takes {tex(start)}. The lines for this start are {whose}.", play=start)
            unused = set(figure_6(n)) - {start, "u", *needed(lines[0]).split()}
            choice_of_lines(proof, "u", lines, min(unused), ask=start == "l")
    proof.step(
        f"At whichever end of the spoke he starts, every reply to $u$ leaves her a line. So "
        f"$GP({n},2)$ is S."
    )


@script("domination/gp-6-2", "Staller wins on GP(6,2)", "domination/theorem-1.5")
def six(proof: Proof) -> None:
    both = "t2 t1! r1 : r r2", "z w! r2 : r1 r"
    _small(proof, 6, "y", (*both, "z w! t2 : y t1"), (*both, "t1 t2! w : z l"))


@script("domination/gp-7-2", "Staller wins on GP(7,2)", "domination/theorem-1.5")
def seven(proof: Proof) -> None:
    printed = "t1 t2! r1 r2! v : y1 y3", "w z! r2 : r1 y1", "w z! t y2! r v! t2 : t1 y3"
    added = "t1 t2! r1 : l r2", "w z! r2 : r1 y1", "t2 t1! y3 r! z : w l"
    _small(proof, 7, "y2", printed, added)


@script("domination/gp-8-2", "Staller wins on GP(8,2)", "domination/theorem-1.5")
def eight(proof: Proof) -> None:
    printed = "r2 r1! t y3! w : z y4", "t1 t2! r1 r2! v : y1 y5", "t2 t1! r y2! t v! w : z y4"
    _small(proof, 8, "y2", printed, ("t1 t2! y5 : y3 v", "w z! y4 : t y1"))


@script("domination/graph-q", "Two lines of any length")
def on_q(proof: Proof) -> None:
    proof.step(
        "[One even cycle](x1-x2-x3-x4-x5-x6-x1) is joined to [another](y1-y2-y3-y4-y1) through "
        "[a path with an odd number of vertices](u1-u2-u3). The ends of the path, and every "
        "second vertex from there, each have "
        "[a further neighbour of its own](x2' x4' x6' v1 v3 y2' y4').",
        show=piece_game(q(3, 2, 2)),
        **HERS,
    )
    proof.step(
        "Staller moves two steps at a time, on [these vertices](x1 x3 x5 u2 y1 y3). Each move "
        "threatens to isolate the vertex that she jumps over, and forces its further neighbour."
    )
    proof.step(
        "Each cycle is even, so her last move round it, [here](x5) or [here](y3), is two steps "
        "from her first. It threatens the vertices on both sides: a double trap."
    )
    choice_of_lines(proof, "x1", ["x3 x2'! x5 : x4' x6'", "u2 v1! y1 v3! y3 : y2' y4'"], "u2")
    proof.step(
        "However long the cycles and the path are, the two lines from $x_1$ need different "
        "vertices. So Staller, moving first, wins."
    )
