"""Which of the paper's results settles a cubic graph, with the evidence drawn on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import networkx as nx

from ...core import Look, Scene, Undecided, Vertex
from ..graphs.families import claw_ring, generalised_petersen
from ..rules import TotalDomination
from ..strategies.attacks import remark_pieces
from ..strategies.dominator import band_defence, exception_defence, prism_defence
from .cubic_structure import (
    Unit,
    checked_cubic,
    claw_partition,
    diamonds,
    isomorphism,
    square_partition,
    triangles,
    vertex_types,
)
from .pairings import find_pairing, grouped
from .threats import listed

MAX_VERTICES = 400
_MEANING = {
    "D": "Dominator wins whoever starts",
    "S": "Staller wins whoever starts",
    "N": "the first player wins",
}


@dataclass(frozen=True)
class Classification:
    """``outcome`` and ``claim`` are None where no result applies."""

    graph: nx.Graph
    outcome: str | None
    claim: str | None
    """A key of ``ludograph.claims``."""
    reason: str
    kind: str = ""
    """What each member of ``witness`` is: a "part", a "pair" or a "subgraph"."""
    witness: tuple[Unit, ...] = ()

    def __str__(self) -> str:
        verdict = f"{self.outcome}: {_MEANING[self.outcome]}. " if self.outcome else ""
        return verdict + self.reason

    def scene(self) -> Scene:
        shown = self.witness[:1] if self.kind == "subgraph" else self.witness
        looks = grouped(shown, self.kind)
        edges = {
            (u, v): Look(ink=looks[u].ink)
            for u, v in self.graph.edges
            if u in looks and looks[u] == looks.get(v)
        }
        return Scene(self.graph, looks, edges, caption=str(self))


def classify(graph: nx.Graph) -> Classification:
    """The result that gives a cubic graph's outcome, without solving the game.

    Theorems 1.6 and 1.7 are used only for the families that their proofs cover.

    The answer's ``outcome`` is as for the function ``outcome``, and its ``claim`` is a key of
    ``lg.claims``. Both are None if no result applies. ``lw.draw`` shows the evidence.

    Parameters
    ----------
    graph
        A cubic graph (every vertex has three neighbours) with at most 400 vertices.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs".

    Examples
    --------
    >>> found = lg.domination.classify(lg.domination.graphs.necklace(3))
    >>> found.outcome, found.claim
    ('D', 'domination/theorem-1.1')
    """
    graph = checked_cubic(graph)
    if len(graph) > MAX_VERTICES:
        raise ValueError(f"the graph has {len(graph):,} vertices; the limit is {MAX_VERTICES}")
    for outcome, claim, reason, kind, witness in _results(graph):
        return Classification(graph, outcome, f"domination/{claim}", reason, kind, tuple(witness))
    reason = "No result of the paper settles this graph."
    if nx.is_bipartite(graph):
        reason += " It is bipartite, but Theorem 1.6 is false as printed."
    return Classification(graph, None, None, reason)


def _results(graph: nx.Graph) -> Iterator[tuple[str, str, str, str, list[Unit]]]:
    gems, n = diamonds(graph), len(graph)
    if 4 * len(gems) == n:
        yield "D", "theorem-1.1", "Theorem 1.1: the graph splits into diamonds.", "part", gems
    if prism := prism_defence(graph):
        reason = "Claim 2.8: it is a prism, and the numbers show its pairing."
        yield "D", "claim-2.8", reason, "pair", list(prism.pairs)
    units = triangles(graph) + gems
    if sum(map(len, units)) == n and nx.is_connected(graph):
        if exception := exception_defence(graph):
            reason = (
                f"{exception.source}: it is one of the exceptions to Theorem 1.3, "
                f"and Dominator wins by starting at {exception.opening}."
            )
            yield "N", exception.source.lower().replace(" ", "-"), reason, "part", units
        number, kinds = ("1.3", "triangles and diamonds") if gems else ("1.2", "triangles")
        reason = f"Theorem {number}: it is connected and splits into {kinds}."
        yield "S", f"theorem-{number}", reason, "part", units
    if n >= 12 and (to := isomorphism(generalised_petersen(n // 2, 2), graph)):
        cycles = [tuple(to[f"{letter}{i}"] for i in range(n // 2)) for letter in "uv"]
        reason = f"Theorem 1.5: it is GP({n // 2},2), with outer vertices 1 and inner vertices 2."
        yield "S", "theorem-1.5", reason, "part", cycles
    if band := band_defence(graph):
        reason = "It is a band, the family that the proof of Theorem 1.6 covers."
        yield "D", "theorem-1.6-corrected", reason, "part", list(map(tuple, band.regions))
    if n >= 12 and n % 4 == 0 and isomorphism(claw_ring(n // 4), graph):
        reason = "It is a ring of claws, the family that the proof of Theorem 1.7 covers."
        yield "S", "theorem-1.7-corrected", reason, "part", claw_partition(graph) or []
    if squares := square_partition(graph):
        reason = "Propositions 1.9 and 1.10: the graph splits into 4-cycles."
        yield "D", "proposition-1.9", reason, "part", squares
    if cover := free_pieces(graph):
        names = " or ".join(sorted({name for name, _ in cover}))
        reason = (
            f"Remark 2.9: whichever vertex Dominator takes, a subgraph ({names}) stays free. "
            f"One of the {len(cover)} that show this is drawn."
        )
        yield "S", "remark-2.9", reason, "subgraph", [piece for _, piece in cover]
    with suppress(Undecided):
        if pairs := find_pairing(graph):
            reason = "A search found a pairing, which the numbers show."
            yield "D", "pairing-lemma", reason, "pair", list(pairs)


def free_pieces(graph: nx.Graph) -> list[tuple[str, Unit]]:
    """Subgraphs of Remark 2.9 with no vertex common to them all, or an empty list."""
    common: set[Vertex] = set(graph)
    chosen = []
    for name, copy in remark_pieces(graph):
        if not common.issubset(image := tuple(copy.values())):
            common.intersection_update(image)
            chosen.append((name, image))
            if not common:
                return chosen
    return []


def type_scene(graph: nx.Graph) -> Scene:
    """A cubic graph with each vertex's type, and the counts T1, T2 and T3.

    ``vertex_types`` explains the types, and ``lw.draw`` shows the picture.

    Parameters
    ----------
    graph
        A cubic graph: one in which every vertex has three neighbours.

    Examples
    --------
    >>> lg.domination.type_scene(lg.domination.graphs.necklace(2)).caption
    'T1 = 4, T2 = 4, T3 = 0. Diamonds: 2. Triangles: 0.'
    """
    types = vertex_types(graph)
    t1, t2, t3 = (list(types.values()).count(k) for k in (1, 2, 3))
    looks = {v: Look(ink=2 + k, symbol=str(k), words=f"type {k}") for v, k in types.items()}
    counts = f"Diamonds: {len(diamonds(graph))}. Triangles: {len(triangles(graph))}."
    return Scene(graph, looks, caption=f"T1 = {t1}, T2 = {t2}, T3 = {t3}. {counts}")


def claw_scene(graph: nx.Graph) -> Scene:
    """A cubic graph split into claws, induced ones if it can be.

    A claw is a vertex, its centre, with its three neighbours. It is induced if no two of those are
    adjacent. ``lw.draw`` shows the picture.

    Parameters
    ----------
    graph
        A cubic graph: one in which every vertex has three neighbours.

    Examples
    --------
    >>> lg.domination.claw_scene(lg.graphs["cube"]()).caption
    'The graph splits into claws, with centres e and c.'
    """
    graph = checked_cubic(graph)
    claws = claw_partition(graph, induced=True) or claw_partition(graph)
    if not claws:
        return Scene(graph, caption="The graph does not split into claws.")
    words = f"The graph splits into claws, with centres {listed(claw[0] for claw in claws)}."
    return Classification(graph, None, None, words, "claw", tuple(claws)).scene()


def classify_game(game: TotalDomination) -> Classification:
    if game.preset or game.targets is not None or max(game.bias.values()) > 1:
        raise ValueError("the paper's theorems are about the game with no bias, targets or preset")
    return classify(game.graph)
