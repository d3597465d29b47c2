"""The statements of Forcan and Mikalački, in the version of 11 June 2022 and in our words."""

from functools import partial

import networkx as nx

from ...core.common_graphs import cycle
from ...proofs.claim import ClaimFactory
from .. import graphs
from ..graphs.pieces import piece_game
from ..rules import TotalDomination
from . import evidence

LESSONS = (
    "08-maker-breaker",
    "09-pairing",
    "10-traps",
    "10b-forks-and-routes",
    "10c-triangles-and-diamonds",
    "10d-three-small-mixtures",
    "11-generalised-petersen",
    "11b-three-small-petersen-graphs",
    "12-is-it-true",
)
_SOURCE = "Forcan and Mikalački, Maker–Breaker total domination games on cubic graphs"
_HOLDING_U1 = {"u1": "Staller"}
claim = ClaimFactory("domination", _SOURCE, LESSONS)


def _either_first(graph: nx.Graph) -> list[TotalDomination]:
    """A graph's class, D, S or N, is the outcome of both these games."""
    return [TotalDomination(graph, first) for first in TotalDomination.players]


CLAIMS = (
    claim(
        "Vertex types", 8,
        "In a connected cubic graph on at least 6 vertices, with $k_1$ diamonds and $k_2$ "
        "triangles, $T_1 = 2k_1$ and $T_2 = T_1 + 3k_2$. The other vertices have type 3.",
        "all connected cubic graphs with 6 to 14 vertices", evidence.types,
        proof="cited", example=lambda: TotalDomination(graphs.GRAPHS["mixed-ring"](), "Staller"),
    ),
    claim(
        "Theorem 1.1", 9,
        "A cubic graph whose vertices split into diamonds is D.",
        "necklaces, solved up to 20 vertices, with the pairing checked up to 100",
        evidence.theorem_1_1,
        proof="sound", example=lambda: TotalDomination(graphs.necklace(3), "Staller"),
    ),
    claim(
        "Theorem 1.2", "10b",
        "A connected cubic graph whose vertices split into triangles is D if it has 6 vertices, "
        "and S otherwise.",
        "all such graphs with up to 22 vertices, and a ring of 34 triangles", evidence.theorem_1_2,
        proof="repaired",
        note="The paper is about connected graphs throughout, as its abstract says. The printed "
        "cases omit Dominator's second moves outside the four nearest triangles. The fork lemma "
        "takes them in.",
        example=lambda: TotalDomination(graphs.triangle_ring(2)),
    ),
    claim(
        "Theorem 1.3", "10c",
        "A connected cubic graph whose vertices split into triangles and diamonds, with at least "
        "one of each, is S, except that η and the graphs $\\Omega_c$ are N.",
        "all such graphs with up to 22 vertices, and a ring on 100 vertices", evidence.theorem_1_3,
        proof="repaired",
        note="The paper is about connected graphs throughout, and Theorems 1.1 and 1.2 treat those "
        "with units of one kind. The printed list of cases has gaps, and one line of it calls an "
        "exception D where it is N. Lesson 10c gives another argument.",
        example=lambda: TotalDomination(graphs.mixed_ring(1, 2)),
        certified=lambda: _either_first(graphs.omega(1)),
    ),
    claim(
        "Definition 1.4", 11,
        "For $n \\ge 3$ and $1 \\le k < n$, the generalised Petersen graph $GP(n,k)$ has an outer "
        "cycle $u_0, \\dots, u_{n-1}$, a spoke from each $u_i$ to an inner vertex $v_i$, and an "
        "edge from each $v_i$ to $v_{i+k}$. Indices count modulo $n$.",
        "that it is cubic unless n = 2k, for n from 3 to 20 and every k", evidence.definition_1_4,
        proof="definition",
        note="If n = 2k, the inner vertices have degree 2. Our boards leave out that case.",
        example=lambda: TotalDomination(graphs.generalised_petersen(5, 2)),
    ),
    claim(
        "Theorem 1.5", 11,
        "The generalised Petersen graph $GP(n,2)$ is S for $n \\ge 6$.",
        "solved for n from 6 to 12, with Staller's strategy checked for n up to 20, and for 50",
        evidence.theorem_1_5,
        proof="repaired",
        note="The printed proof treats a first move of Dominator's at only one end of a spoke. On "
        "τ, as we rebuild it from the text, its cases also miss the replies r1 and r2.",
        example=lambda: TotalDomination(graphs.generalised_petersen(9, 2)),
    ),
    claim(
        "Theorem 1.6", 12,
        "Every cubic bipartite graph is D.",
        "connected cubic bipartite graphs in order of size, up to 14 vertices",
        evidence.theorem_1_6,
        proof="flawed", corrected="theorem-1.6-corrected",
        note="This concerns the statement as printed in the version of 11 June 2022. Its proof "
        "treats one graph of each order.",
        example=lambda: TotalDomination(graphs.heawood()),
        certified=lambda: _either_first(graphs.heawood()),
    ),
    claim(
        "Theorem 1.6, corrected", 12,
        "For $m \\ge 3$, the band that joins each $u_i$ to $v_i$, $v_{i+1}$ and $v_{i+2}$, "
        "counting modulo $m$, is D.",
        "solved for m from 3 to 10, with Dominator's strategy checked for m up to 7",
        evidence.bands,
        proof="ours",
        note="The printed strategy has a rule about common neighbours that Staller can exploit. "
        "Ours keeps its main idea: answer next to her move.",
        example=lambda: TotalDomination(graphs.band(7), "Staller"),
    ),
    claim(
        "Theorem 1.7", 12,
        "A connected cubic graph whose vertices split into $k$ claws is D for $k = 2$, and S for "
        "$k \\ge 3$.",
        "all such graphs with two or three claws", evidence.theorem_1_7,
        proof="flawed", corrected="theorem-1.7-corrected",
        note="This concerns the statement as printed in the version of 11 June 2022. Its proof "
        "treats one way of joining the claws, for each $k$.",
        example=lambda: TotalDomination(graphs.claw_ring(3)),
        certified=lambda: _either_first(graphs.mobius_ladder(6)),
    ),
    claim(
        "Theorem 1.7, corrected", 12,
        "A connected cubic graph whose vertices split into two claws is D. For $k \\ge 3$, the "
        "ring of $k$ claws is S.",
        "all such graphs with two claws, and the rings of 3, 4, 5 and 25 claws",
        evidence.claw_rings,
        proof="ours", example=lambda: TotalDomination(graphs.claw_ring(3)),
    ),
    claim(
        "Definition 1.8", 11,
        "The Cartesian product of graphs $G$ and $H$ has a vertex for each pair of a vertex of $G$ "
        "and a vertex of $H$. Two pairs are joined if they agree in one place and are adjacent in "
        "the other. A prism is the product of a cycle and an edge.",
        "that the prism on an n-cycle is GP(n,1), for n from 3 to 20", evidence.definition_1_8,
        proof="definition",
        example=lambda: TotalDomination(graphs.generalised_petersen(5, 1), "Staller"),
    ),
    claim(
        "Pairing lemma", 9,
        "A graph that has a pairing is D.",
        "one pairing of each graph with up to 6 vertices that has any", evidence.pairing_lemma,
        proof="missing",
        note="The paper uses this standard fact without stating it.",
        example=lambda: TotalDomination(graphs.generalised_petersen(3, 1), "Staller"),
    ),
    claim(
        "Proposition 1.9", 9,
        "If the vertices split into parts that each induce a graph that is D, the graph is D.",
        "all parts that are D, one of 4 vertices and one of up to 5, joined by a matching",
        evidence.proposition_1_9,
        proof="cited",
        example=lambda: TotalDomination(graphs.generalised_petersen(4, 1), "Staller"),
    ),
    claim(
        "Proposition 1.10", 8,
        "The 4-cycle is D.",
        "the whole game, with either player first", evidence.proposition_1_10,
        proof="cited", example=lambda: TotalDomination(cycle(4), "Staller"),
    ),
    claim(
        "Definition 2.1", 10,
        "G1 is two triangles joined by two edges, with their two other neighbours. G2 is a "
        "triangle joined to three others, with one further neighbour. G3 is a triangle joined to "
        "a diamond. G4 is a triangle joined to two diamonds.",
        "that each lies in a connected cubic graph, among unions of triangles and diamonds with "
        "up to 22 vertices",
        evidence.definition_2_1,
        proof="definition",
        note="The printed edge lists of G1, G2 and G4 omit edges that the proofs use. We draw "
        "the pieces with those edges.",
        example=lambda: piece_game(graphs.g1()),
    ),
    claim(
        "Lemma 2.2", 10,
        "Staller, to move, wins on G1, even if Dominator holds u0.",
        "the whole game on the piece, with and without u0",
        partial(evidence.won_on_piece, graphs.g1, "lemma-2.2", his="u0"),
        proof="sound",
        note="The proof uses the edges u2v2 and u3v3, which Definition 2.1 omits.",
        example=lambda: piece_game(graphs.g1(), preset={"u0": "Dominator"}),
    ),
    claim(
        "Lemma 2.3", 10,
        "Staller, to move, wins on G2 if u1 is hers and these are free: u2, u3, v1, v2, v3, v and "
        "z3.",
        "the whole game on the piece, with Dominator holding any of the other vertices",
        partial(evidence.won_on_piece, graphs.g2, "lemma-2.3", hers="u1", his="x1 x2 x3 z1 z2"),
        proof="sound",
        note="The proof uses the edges u2v2 and u3z3, which Definition 2.1 omits.",
        example=lambda: piece_game(graphs.g2(), preset=_HOLDING_U1),
    ),
    claim(
        "Lemma 2.4", 10,
        "Staller, to move, wins on G3 if u1 is hers and these are free: u3 and the diamond.",
        "the whole game on the piece, with and without Dominator on u2",
        partial(evidence.won_on_piece, graphs.g3, "lemma-2.4", hers="u1", his="u2"),
        proof="sound", example=lambda: piece_game(graphs.g3(), preset=_HOLDING_U1),
    ),
    claim(
        "Lemma 2.5", 10,
        "Staller, moving first, wins on G4.",
        "the whole game on the piece", partial(evidence.won_on_piece, graphs.g4, "lemma-2.5"),
        proof="sound",
        note="The proof uses the edge y4y1, which Definition 2.1 omits.",
        example=lambda: piece_game(graphs.g4()),
    ),
    claim(
        "Lemma 2.6", "10c",
        "On η, Dominator wins if he starts at h1 or h3. Staller wins if he starts elsewhere, "
        "or if she starts.",
        "the whole game, with both players' strategies", evidence.lemma_2_6,
        proof="slip",
        note="Dominator's cases on Y and K leave out a first move of Staller's at k2 or k4. He "
        "takes the other, as the proof has him do in H and M, and the cases then apply.",
        example=lambda: TotalDomination(graphs.eta()),
    ),
    claim(
        "Lemma 2.7", "10b",
        "On $\\Omega_c$, Dominator wins if he starts at a1. Staller wins if she starts.",
        "chains of 1, 2 and 3 diamonds", evidence.lemma_2_7,
        proof="sound",
        note="With one diamond in the chain, b1 wins for Dominator too.",
        example=lambda: TotalDomination(graphs.omega(1)),
    ),
    claim(
        "Claim 2.8", 11,
        "The prism $GP(n,1)$ is D for $n \\ge 3$.",
        "solved for n from 3 to 9, with the pairing checked for n up to 50", evidence.claim_2_8,
        proof="sound",
        example=lambda: TotalDomination(graphs.generalised_petersen(5, 1), "Staller"),
    ),
    claim(
        "Remark 2.9", 12,
        "A connected cubic graph is S if every first move of Dominator's leaves free a copy of "
        "G1, G4, τ or three consecutive claws.",
        "the four pieces, and the graphs that meet the condition among unions of triangles and "
        "diamonds up to 22 vertices, rings of 4 and 5 claws, and GP(9,2) to GP(12,2)",
        evidence.remark_2_9,
        proof="immediate",
        note="The remark sums up earlier proofs, and rightly asks for a copy that stays free: η "
        "contains G4 and is N.",
        certified=lambda: _either_first(graphs.eta()),
        example=lambda: TotalDomination(graphs.triangle_ring(2)),
    ),
    claim(
        "Graph Q", 11,
        "Staller, moving first, wins on Q: two even cycles joined through a path with an odd "
        "number of vertices. The ends of the path, and every second vertex from there along the "
        "path and round the cycles, each have a further neighbour of their own.",
        "cycles of 4, 6 and 8 vertices, and paths of 1, 3 and 5", evidence.graph_q,
        proof="missing",
        note="The paper gives the strategy in a figure that our copy lacks. The labels and the "
        "strategy are our reconstruction, which asks for the further neighbours on 4-cycles too.",
        example=lambda: piece_game(graphs.q(3, 4, 3)),
    ),
)  # fmt: skip
