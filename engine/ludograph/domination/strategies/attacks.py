"""Staller's plans, proof by proof. Each finds its plan in a position, or gives None."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import permutations, product

import networkx as nx

from ...core import Vertex
from ..graphs import pieces
from ..graphs.families import generalised_petersen, heawood, mixed_ring
from ..graphs.figures import figure_6
from ..graphs.mixtures import sixteen
from ..theory.cubic_structure import copies, is_subcubic, isomorphism
from ..theory.threats import Holdings
from .plans import Line, Plan, sought_fork, support
from .unit_attacks import Units, forks, routes, twins_with_a_chain, units_of

Attack = Callable[[nx.Graph, Holdings], Plan | None]


def _plan(source: str, reason: str, opening: str, *lines: str) -> Plan:
    runs = tuple(Line(source, tuple(line.split())) for line in lines)
    return Plan(source, f"{source}: {reason}", tuple(opening.split()), runs)


_G1 = _plan(
    "Lemma 2.2",
    "Staller opens on one of the two edges that join the triangles of G1.",
    "v2",
    *("u3", "v3 v1", "v3 u2", "v3 u1"),
)
_G2 = _plan("Lemma 2.3", "", "", "u2 v2 v1")
_G3 = _plan("Lemma 2.4", "", "", "z1 z3")
_G4 = _plan("Lemma 2.5", "Staller opens at the tip of a diamond of G4.", "y1", "y3", "u1 z1 z3")
_ETA = _plan(
    "Lemma 2.6",
    "Staller works from one end of η to the other.",
    "k1 y3 h1 h3 w1",
    *("k3", "w2", "w3", "m1 m3", "m3 m1"),
)
_OMEGA = _plan("Lemma 2.7", "Staller sets up both ends of Ω.", "h1 b1 z1", "h3", "z3", "a3")
_CLAWS = _plan(
    "Three claws",
    "Staller takes the middle centre. No reply stops her in both the outer claws.",
    "t2",
    *(f"{a}{side} {b}{side}" for side in (1, 3) for a, b in permutations("xyz", 2)),
)
# The paper's two lines on τ and their mirror images; then the pair that meets r1 and r2.
_TAU_PRINTED = "t1 r1 v", "r2 t w", "w r2 t", "r1 v t1"
_TAU_ADDED = "t2 r t w", "z r v t1"
_TAU_REASON = "Staller opens in the middle of τ, with runs of traps on both sides."
_TAU = _plan("Theorem 1.5", _TAU_REASON, "u", *_TAU_PRINTED, *_TAU_ADDED)
# For GP(6,2), GP(7,2) and GP(8,2): the printed lines, for Dominator on the outer cycle at l, and
# then ours, for Dominator at the other end of that spoke.
_SMALL_LINES = {
    6: (("t2 r1", "z t2 r1", "z r2", "z t2"), ("t2 r1", "z r2", "t1 w")),
    7: (("t1 r1 v", "w r2", "w t r t2"), ("t1 r1", "w r2", "t2 y3 z")),
    8: (("r2 t w", "t1 r1 v", "t2 r t w"), ("t1 y5", "w y4")),
}
_SMALL_REASON = "Staller opens on the outer cycle, where no reply spoils all her lines."
_SMALL_PETERSEN = {
    n: [
        _plan(f"Theorem 1.5, {case}", _SMALL_REASON, "u", *lines)
        for case, lines in zip(("printed case", "added case"), cases, strict=True)
    ]
    for n, cases in _SMALL_LINES.items()
}
# Two of the printed cases of Theorem 1.3, in the labels of mixed_ring(1, 1) and mixed_ring(1, 2).
_TEN = _plan(
    "Theorem 1.3, case 1.i.1.c",
    "Staller opens where an untouched twin meets the diamond.",
    "c1",
    *("c2 c3", "a2 a1", "c3 b3 b1", "c2 b3 b1", "a1 b1 b3", "a2 b1 b3"),
)
_FOURTEEN = _plan(
    "Theorem 1.3, case 2.ii.2.a.1",
    "Staller opens at a corner next to a diamond, and no reply spoils all her lines.",
    "a3",
    *("d3 d1", "c2 c3 d1 d3", "c2 c3 c1", "c2 c3 a2"),
)
_SIXTEEN = {
    ends: _plan(
        "Theorem 1.3, 16 vertices",
        "Staller opens next to Dominator's vertex, with two lines that share no vertex.",
        "x1",
        *lines,
    )
    for ends, lines in {
        "xy": ("k1 k3", "a2 y1 z1"),
        "xz": ("k1 k3", "a2 y1"),
        "yz": ("a2", "y1 k3 k1"),
        "zz": ("a2", "y1 z1 k1 k3"),
    }.items()
}
_HEAWOOD = _plan(
    "Heawood graph",
    "Staller opens on a side where Dominator has nothing.",
    "u1",
    *(f"u{r} u{s}" for r, s in permutations(range(2, 8), 2)),
)


@lru_cache(maxsize=64)
def _placed(plan: Plan, piece: Callable[[], nx.Graph], graph: nx.Graph) -> list[Plan]:
    return [plan.moved(copy) for copy in copies(piece(), graph)]


def _first_sound(held: Holdings, plans: list[Plan] | Iterator[Plan]) -> Plan | None:
    return next((plan for plan in plans if support(held, plan)), None)


def _on(piece: Callable[[], nx.Graph], plan: Plan) -> Attack:
    """Follow the plan on any copy of the piece where it wins."""
    return lambda graph, held: (
        _first_sound(held, _placed(plan, piece, graph)) if is_subcubic(graph) else None
    )


def _either(*attacks: Attack) -> Attack:
    return lambda graph, held: next(filter(None, (each(graph, held) for each in attacks)), None)


def _tau_as_printed(graph: nx.Graph, held: Holdings) -> Plan | None:
    plan = _on_tau(graph, held)
    return plan and replace(plan, lines=plan.lines[: len(_TAU_PRINTED)])


def _omega(graph: nx.Graph, held: Holdings) -> Plan | None:
    copy = omega_copy(graph)
    return _first_sound(held, [_OMEGA.moved(copy)] if copy else [])


def omega_copy(graph: nx.Graph) -> dict[Vertex, Vertex] | None:
    chain, rest = divmod(len(graph) - 10, 4)
    return None if rest or not 1 <= chain <= 200 else isomorphism(pieces.omega(chain), graph)


@lru_cache(maxsize=16)
def _turned(graph: nx.Graph) -> list[Plan]:
    """The plans of Theorem 1.5, in each place round GP(n,2)."""
    n = len(graph) // 2
    if n < 6 or not (to := isomorphism(generalised_petersen(n, 2), graph)):
        return []
    if n in _SMALL_PETERSEN:
        placings = list(copies(figure_6(n), graph))
        return [plan.moved(copy) for plan in _SMALL_PETERSEN[n] for copy in placings]
    return [
        _TAU.moved(
            {v: to[f"u{(middle + i - 3) % n}"] for i, v in enumerate(pieces.TAU_OUTER)}
            | {v: to[f"v{(middle + i - 4) % n}"] for i, v in enumerate(pieces.TAU_INNER)}
        )
        for middle in range(n)
    ]


def _petersen(graph: nx.Graph, held: Holdings) -> Plan | None:
    return _first_sound(held, _turned(graph))


def _q(graph: nx.Graph, held: Holdings) -> Plan | None:
    sizes = [graph.graph["q"]] if "q" in graph.graph else product((2, 3), (2, 3, 4), (1, 2, 3))
    for a, b, c in sizes if is_subcubic(graph) else ():
        round_x, round_y = (
            " ".join(f"{letter}{i}" for i in range(3, 2 * half, 2))
            for letter, half in (("x", a), ("y", b))
        )
        across = " ".join(f"u{i}" for i in range(2, 2 * c, 2))
        reason = "Staller opens where the path meets a cycle. Each side holds a run of traps."
        plan = _plan("Graph Q", reason, "x1", round_x, f"{across} y1 {round_y}")
        if found := _first_sound(held, map(plan.moved, copies(pieces.q(a, b, c), graph))):
            return found
    return None


def _by_lemma(
    lemma: Callable[[Units, Holdings], Iterator[Plan]], graph: nx.Graph, held: Holdings
) -> Plan | None:
    units = units_of(graph)
    return _first_sound(held, lemma(units, held)) if units else None


def _search(_graph: nx.Graph, held: Holdings) -> Plan | None:
    return sought_fork(held)


_on_g1, _on_g4, _on_eta = _on(pieces.g1, _G1), _on(pieces.g4, _G4), _on(pieces.eta, _ETA)
_on_tau, _on_claws = _on(pieces.tau, _TAU), _on(pieces.three_claws, _CLAWS)
_small = _on(partial(mixed_ring, 1, 1), _TEN), _on(partial(mixed_ring, 1, 2), _FOURTEEN)
_sixteen = [_on(partial(sixteen, ends), plan) for ends, plan in _SIXTEEN.items()]
_fork, _route, _twins = (partial(_by_lemma, each) for each in (forks, routes, twins_with_a_chain))
_mixture = _either(_on_g1, _on_g4, _fork, _route, _twins, _on_eta, *_small, *_sixteen)

ATTACKS: dict[str, Attack] = {
    "lemma-2.2": _on_g1,
    "lemma-2.3": _on(pieces.g2, _G2),
    "lemma-2.4": _on(pieces.g3, _G3),
    "lemma-2.5": _on_g4,
    "lemma-2.6": _either(_on_g4, _on_eta),
    "lemma-2.7": _either(_omega, _mixture, _search),
    "theorem-1.2": _either(_on_g1, _fork),
    "theorem-1.3": _either(_mixture, _search),
    "theorem-1.5": _either(_petersen, _on_tau),
    "tau-as-printed": _tau_as_printed,
    "claws": _on_claws,
    "q": _q,
    "remark-2.9": _either(_on_g1, _on_g4, _on_claws, _on_tau),
    "local-search": _search,
}
ANY = _either(_mixture, _on_claws, _petersen, _on_tau, _on(heawood, _HEAWOOD), _search)


def remark_pieces(graph: nx.Graph) -> Iterator[tuple[str, dict[Vertex, Vertex]]]:
    """The copies of the four subgraphs of Remark 2.9, each with its name."""
    for piece in (pieces.g1(), pieces.g4(), pieces.three_claws(), pieces.tau()):
        yield from ((piece.name, copy) for copy in copies(piece, graph))
