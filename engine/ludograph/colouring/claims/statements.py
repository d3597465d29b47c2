"""Every numbered statement of Andres and Fong, in our words and in the paper's order."""

import re
from collections.abc import Callable
from functools import partial

import networkx as nx

from ...core.common_graphs import complete, cycle, path, star, wheel
from ...proofs.claim import Claim, ClaimFactory
from .. import graphs
from ..graphs.cliques import chair
from ..rules import EdgeColouring, VertexColouring
from ..theory.line_perfection import maffray_test, trotter_test
from ..theory.printed_lists import printed_9, printed_10
from ..theory.shapes import MEMBER_EDGES, members
from ..theory.variants import A_, AA, AB, B_, BA, BB, Variant
from . import evidence
from .evidence import EDGES, FEW_EDGES, FEW_VERTICES, VERTICES

LESSONS = (
    "01-the-colouring-game",
    "02-line-graphs-and-perfection",
    "03-when-bob-may-wait",
    "03b-the-line-graph-method",
    "04-when-nobody-may-skip",
    "04b-galaxies",
    "04c-graphs-without-long-paths",
    "04d-cocobis-and-bulls",
    "05-the-missing-net",
    "05b-using-up-a-colour",
    "05c-the-printed-strategies",
    "06-alice-starts-and-may-skip",
    "06b-the-special-component",
    "07-variants-and-open-problems",
)
SMALL = f"all graphs with up to {EDGES} edges"
SMALLER = f"all graphs with up to {FEW_EDGES} edges"
ATLAS = f"all graphs with up to {VERTICES} vertices"
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _typeset(text: str) -> str:
    """Write P5, K1,3 and χ′[A,B] with subscripts."""
    text = re.sub(r"χ′(\[.,.\])", r"$\\chi'_{\1}$", text)
    return re.sub(r"(?<=\b[PCKFEme])\d+(,\d)?", lambda m: m[0].translate(_LOWERED), text)


claim = ClaimFactory("colouring", "Andres and Fong, Line game-perfect graphs", LESSONS, _typeset)


def _game(graph: Callable[[], nx.Graph], game: Variant) -> Callable[[], EdgeColouring]:
    return lambda: evidence.tight(graph(), game)


def _bob(number: int, lesson: int, text: str, game: Callable) -> Claim:
    """One of the lemmas in which Bob wins. Each of their printed proofs is sound."""
    scope, checker = "Bob's strategy against every reply", partial(evidence.bob_wins, game)
    return claim(f"Lemma {number}", lesson, text, scope, checker, proof="sound", example=game)


def _alice(
    number: int,
    lesson: int | str,
    family: str,
    game: Variant,
    example: Callable,
    proof: str = "sound",
    note: str = "",
) -> Claim:
    edges = MEMBER_EDGES - (family == "double galaxy")
    return claim(
        f"Lemma {number}",
        lesson,
        f"Every {family} is line {game}-nice.",
        f"Alice's strategy against every reply on all members with up to {edges} edges, with "
        "ω(L(G)) colours and with one more",
        lambda: evidence.alice_wins(members(family, edges), game),
        proof=proof,
        example=_game(example, game),
        note=note,
    )


_SIX = (
    "single galaxy, double galaxy, candy, star book, diamond of flowers or tetrahedron of flowers"
)
_NINE = (
    "These are equivalent.\n(1) G is line [A,A]-perfect.\n(2) G contains none of P6, C5, the mini "
    "lobster F2, the trigraph F3 and F1 ∪ F1.\n(3) "
)
_TEN = (
    "These are equivalent.\n(1) G is line [B,A]-perfect.\n(2) G contains none of P6, C5 and the "
    f"3-caterpillar F1.\n(3) Each component is a {_SIX}"
)
_NINE_SCOPE = f"{SMALL}, and F2, F3 and two nets"
_BY_LINE_GRAPH = (
    "The printed proof passes to the line graph, and quotes a result on the vertex game. The check "
    "plays our own strategy."
)
_SKIPS = f"{SMALLER}, with s up to 2"

CLAIMS = (
    claim(
        "Theorem 1", 7,
        "Every line perfect graph is perfect (Trotter).",
        SMALL, evidence.theorem_1,
        proof="cited", example=lambda: VertexColouring(graphs.star_book(2, 1, 1), 3),
    ),
    claim(
        "Theorem 2", 2,
        "A graph is line perfect exactly when it has no odd cycle of length 5 or more (Trotter).",
        SMALL, partial(evidence.agrees_with_definition, trotter_test, "Trotter"),
        proof="cited", example=lambda: EdgeColouring(cycle(5), 2),
    ),
    claim(
        "Theorem 3", 7,
        "A graph is line perfect exactly when each block is bipartite, K4, or a triangular book "
        "(Maffray).",
        SMALL, partial(evidence.agrees_with_definition, maffray_test, "Maffray"),
        proof="cited", example=lambda: EdgeColouring(complete(4), 3, "Bob", "Alice"),
    ),
    claim(
        "Theorem 4", "3b",
        "A graph is [A,−]-perfect exactly when it has none of seven induced subgraphs: P4, C4, the "
        "triangle star, the Ξ-graph, two split 3-stars, two double fans, and one of each (Andres).",
        f"{ATLAS}, and the four larger listed graphs", evidence.theorem_4,
        proof="cited", example=lambda: VertexColouring(path(4), 2),
        note="The search finds P4, C4 and the triangle star. The other four are built from their "
        "names, and play shows that each is minimal imperfect.",
    ),
    claim(
        "Theorem 5", "4d",
        "A graph is [B,−]-perfect exactly when it has none of fifteen induced subgraphs (Lock; "
        "Andres and Lock).",
        ATLAS, evidence.theorem_5,
        proof="cited", example=lambda: VertexColouring(chair(), 2, "Bob"),
        note="The search finds fifteen. Ten are matched with their names in the paper; the other "
        "five (F10 and F12-F15) were not compared with the paper's figure.",
    ),
    claim(
        "Theorem 6", "3b",
        "A graph is [B,B]-perfect exactly when each component is an ear animal (Andres).",
        ATLAS, evidence.theorem_6,
        proof="cited", example=lambda: VertexColouring(graphs.vase(2), 3, "Bob", "Bob"),
    ),
    claim(
        "Proposition 7", "4d",
        "Expanded cocobis are [B,−]-perfect (Lock; Andres and Lock).",
        "those with up to 8 vertices, k up to 3 and parts of size up to 2", evidence.proposition_7,
        proof="cited", example=lambda: VertexColouring(cycle(4), 2, "Bob"),
    ),
    claim(
        "Proposition 8", "4d",
        "Expanded bulls are [B,−]-perfect (Lock; Andres and Lock).",
        "those with up to 8 vertices and parts of size up to 3", evidence.proposition_8,
        proof="cited", example=lambda: VertexColouring(graphs.bull(), 3, "Bob"),
    ),
    claim(
        "Theorem 9", 6,
        f"{_NINE}At most one component is a full tree of type E1 or a satellite of type E2, and "
        f"each other is a {_SIX}.",
        _NINE_SCOPE, partial(evidence.theorem_9, printed_9),
        proof="flawed", corrected="theorem-9-corrected", example=_game(evidence.two_nets, AA),
        note="Only part (3) is wrong: two nets satisfy (1) and (2), yet both are of type E2.",
        certified=lambda: [evidence.tight(evidence.two_nets(), AA)],
    ),
    claim(
        "Theorem 9, corrected", "6b",
        "Theorem 9 holds if, in part (3), type E2 means a satellite with m1, m2 ≥ 2, and any "
        "number of the other components may be (m,1)-satellites.",
        _NINE_SCOPE, evidence.theorem_9,
        proof="ours", example=_game(graphs.full_tree, AA),
    ),
    claim(
        "Theorem 10", 5,
        f"{_TEN}.",
        SMALL, partial(evidence.characterisation, [BA], printed_10),
        proof="flawed", corrected="theorem-10-corrected", example=_game(graphs.net, BA),
        note="Only part (3) is wrong: it misses the (m,1)-satellites, of which the net is the "
        "smallest. A satellite contains F1 only if m1, m2 ≥ 2.",
        certified=lambda: [evidence.tight(graphs.net(), BA)],
    ),
    claim(
        "Theorem 10, corrected", 5,
        "Theorem 10 holds once the (m,1)-satellites are added to the families of part (3).",
        SMALL, partial(evidence.characterisation, [BA]),
        proof="ours", example=_game(graphs.net, BA),
    ),
    claim(
        "Theorem 11", 4,
        "These are equivalent.\n(1) G is line [B,−]-perfect.\n(2) G contains none of P5 ∪ P2, "
        "C4 ∪ P2, P6, C5, the bull, the diamond and the 3-caterpillar.\n(3) Isolated vertices "
        "aside, either each component is a double star or a vase of flowers, or G is one candy, "
        "shooting star, double vase or amaryllis.",
        SMALL, partial(evidence.characterisation, [B_]),
        proof="repaired", example=_game(graphs.candy, B_),
        note="The printed proof leans on Theorem 10, which overlooks some graphs. They all contain "
        "a bull, so this theorem stands.",
    ),
    claim(
        "Theorem 12", 3,
        "These are equivalent.\n(1) G is line [B,B]-perfect.\n(2) G is line [A,B]-perfect.\n"
        "(3) G is line [A,−]-perfect.\n(4) G contains neither P5 nor C4.\n"
        "(5) Each component is a vase of flowers, a double star or an isolated vertex.",
        SMALL, partial(evidence.characterisation, [BB, AB, A_]),
        proof="slip", example=_game(graphs.vase, BB),
        note="One step says that the diamond contains P5. It has only four vertices, but it "
        "contains C4, which serves as well.",
    ),
    claim(
        "Observation 14", 2,
        "For the vertex games, ω ≤ χ ≤ χ[A,A] ≤ χ[A,−] ≤ χ[A,B] ≤ χ[B,B], and also "
        "χ[A,A] ≤ χ[B,A] ≤ χ[B,−] ≤ χ[B,B].",
        f"all graphs with up to {FEW_VERTICES} vertices", evidence.observation_14,
        proof="cited", example=lambda: VertexColouring(cycle(4), 2, "Alice", "Alice"),
    ),
    claim(
        "Observation 15", 1,
        "For the edge games, ω(L(G)) ≤ χ′ ≤ χ′[A,A] ≤ χ′[A,−] ≤ χ′[A,B] ≤ χ′[B,B], and also "
        "χ′[A,A] ≤ χ′[B,A] ≤ χ′[B,−] ≤ χ′[B,B].",
        SMALLER, evidence.observation_15,
        proof="cited", example=lambda: EdgeColouring(cycle(4), 2, "Alice", "Alice"),
    ),
    claim(
        "Observation 16", 2,
        "The chromatic index of G is the chromatic number of L(G), and likewise in each game.",
        "all graphs with up to 5 edges", evidence.observation_16,
        proof="immediate", example=lambda: EdgeColouring(path(5), 2),
        note="The paper gives it with the definition of a line graph.",
    ),
    claim(
        "Observation 17", 2,
        "G is line perfect exactly when L(G) is perfect.",
        SMALL, evidence.observation_17,
        proof="cited", example=lambda: EdgeColouring(cycle(7), 2),
        note="The paper credits Trotter, and notes that it follows from Observation 16.",
    ),
    claim(
        "Observation 18", 2,
        "G is line [X,Y]-perfect exactly when L(G) is [X,Y]-perfect.",
        SMALLER, evidence.observation_18,
        proof="immediate", example=lambda: VertexColouring(wheel(4), 3, "Bob"),
        note="The paper derives it from Observation 16.",
    ),
    claim(
        "Observation 19", 3,
        "The classes are nested: LP[B,B] ⊆ LP[A,B] ⊆ LP[A,−] ⊆ LP[A,A], and "
        "LP[B,B] ⊆ LP[B,−] ⊆ LP[B,A] ⊆ LP[A,A]. All lie in LP, the class of line perfect graphs.",
        SMALLER, evidence.observation_19,
        proof="immediate", example=lambda: EdgeColouring(graphs.bull(), 3, "Bob", "Alice"),
        note="The paper derives it from Observation 15.",
    ),
    claim(
        "Corollary 20", 7,
        "Every line [X,Y]-perfect graph is perfect.",
        SMALLER, evidence.corollary_20,
        proof="immediate", example=lambda: EdgeColouring(graphs.diamond(), 3, "Bob", "Alice"),
        note="The paper derives it from Theorem 1 and Observation 19.",
    ),
    claim(
        "Observation 22", 2,
        "A graph is line [X,Y]-perfect exactly when each edge-induced subgraph is line [X,Y]-nice.",
        "all graphs with up to 4 edges", evidence.observation_22,
        proof="immediate", example=lambda: EdgeColouring(path(5), 2, "Bob"),
        note="It restates the definitions.",
    ),
    claim(
        "Theorem 23", "3b",
        "Connected graphs with at least one edge and isomorphic line graphs are isomorphic, except "
        "for the triangle and the claw (Whitney).",
        "all connected graphs with up to 8 edges", evidence.theorem_23,
        proof="cited", example=lambda: EdgeColouring(star(3), 3),
    ),
    claim(
        "Corollary 24", 1,
        "ω(L(G)) is the maximum degree Δ, except that it is 3 when Δ = 2 and G has a triangle.",
        SMALL, evidence.corollary_24,
        proof="sound", example=lambda: EdgeColouring(cycle(3), 2),
    ),
    claim(
        "Observation 25", 1,
        "A graph with Δ ≥ 3 is line [X,Y]-nice exactly when χ′[X,Y] = Δ.",
        SMALLER, evidence.observation_25,
        proof="immediate", example=lambda: EdgeColouring(graphs.double_star(2, 2), 3, "Bob"),
        note="The paper derives it from Observation 16 and Corollary 24.",
    ),
    claim(
        "Theorem 27", "3b",
        "A graph is a line graph exactly when it has none of nine induced subgraphs (Beineke).",
        ATLAS, evidence.theorem_27,
        proof="cited", example=lambda: VertexColouring(star(3), 2, "Bob"),
        note="The nine are computed as the minimal graphs that are not line graphs.",
    ),
    claim(
        "Theorem 28", "3b",
        "G is line [X,Y]-perfect exactly when it contains no graph whose line graph is forbidden "
        "in the vertex game [X,Y]. Forbidden graphs that are not line graphs may be ignored.",
        SMALLER, evidence.theorem_28,
        proof="sound", example=lambda: EdgeColouring(graphs.diamond(), 3, "Bob"),
    ),
    claim(
        "Lemma 29", "3b",
        "Among graphs without isolated vertices, only P5 has line graph P4, and only C4 has line "
        "graph C4.",
        "all graphs with up to 4 edges, which is every candidate", evidence.lemma_29,
        proof="immediate", example=lambda: EdgeColouring(cycle(4), 2),
        note="The paper derives it from Theorem 23.",
    ),
    claim(
        "Proposition 30", "3b",
        "A graph is line [A,−]-perfect exactly when it contains neither P5 nor C4.",
        SMALL, partial(evidence.forbidden_list, A_),
        proof="sound", example=lambda: EdgeColouring(path(5), 2),
    ),
    claim(
        "Proposition 31", "4d",
        "A graph is line [B,−]-perfect exactly when it contains none of P5 ∪ P2, C4 ∪ P2, P6, C5, "
        "the bull, the diamond and the 3-caterpillar.",
        SMALL, partial(evidence.forbidden_list, B_),
        proof="sound", example=lambda: EdgeColouring(graphs.bull(), 3, "Bob"),
    ),
    _bob(
        32, 4,
        "Take the 3-caterpillar with 3 colours, and colour its middle leaf edge e0. Bob wins if "
        "Alice is to move, even if she may skip.",
        lambda: evidence.precoloured(graphs.caterpillar(), 3, e0=1),
    ),
    _bob(33, 4, "The 3-caterpillar is not line [B,A]-nice.", _game(graphs.caterpillar, BA)),
    _bob(34, 1, "The path P6 is not line [A,A]-nice.", _game(partial(graphs.path, 6), AA)),
    _bob(35, 1, "The cycle C5 is not line [A,A]-nice.", _game(partial(graphs.cycle, 5), AA)),
    _bob(36, 6, "The mini lobster F2 is not line [A,A]-nice.", _game(graphs.mini_lobster, AA)),
    _bob(
        37, 6,
        "Add a leaf edge at each inner vertex of the 3-caterpillar, coloured 2, 1, 2 in order. "
        "With 4 colours Bob wins if Alice is to move, even if she may skip.",
        lambda: evidence.precoloured(graphs.opened_trigraph(), 4, g1=2, g0=1, g2=2),
    ),
    _bob(38, 6, "The trigraph F3 is not line [A,A]-nice.", _game(graphs.trigraph, AA)),
    _bob(39, 6, "F1 ∪ F1 is not line [A,A]-nice.", _game(graphs.two_caterpillars, AA)),
    claim(
        "Lemma 42", 3,
        "A graph whose components are vases of flowers, double stars or isolated vertices is line "
        "[B,B]-perfect.",
        "Alice's strategy against every reply, with ω(L(G)) colours and with one more, on one "
        f"component (up to {MEMBER_EDGES} edges), two (9 edges) and three (8 edges)",
        evidence.lemma_42,
        proof="sound", example=_game(graphs.vase, BB),
        note=_BY_LINE_GRAPH,
    ),
    _alice(47, 4, "candy", B_, graphs.candy, note=_BY_LINE_GRAPH),
    _alice(48, "4b", "shooting star", B_, graphs.shooting_star, note=_BY_LINE_GRAPH),
    _alice(49, "4b", "double vase", B_, graphs.double_vase, note=_BY_LINE_GRAPH),
    _alice(50, "4b", "amaryllis", B_, graphs.amaryllis, note=_BY_LINE_GRAPH),
    _alice(
        56, "5b", "star book", BA, graphs.star_book, proof="repaired",
        note="The printed proof lets Alice follow any winning strategy for the candy with one "
        "colour fewer, but Bob may use all the colours and block the spine. The repair colours "
        "the spine as soon as it is the only edge in danger.",
    ),
    _alice(57, "5b", "diamond of flowers", BA, graphs.diamond_of_flowers),
    _alice(58, "5b", "tetrahedron of flowers", BA, graphs.tetrahedron_of_flowers),
    claim(
        "Lemma 59", "5c",
        "Every single galaxy is line [B,A]-nice.",
        f"the printed pairing against every reply, on all members with up to {MEMBER_EDGES} edges "
        "and three or more pendants; our strategy on the smaller ones",
        evidence.lemma_59,
        proof="sound", example=_game(graphs.single_galaxy, BA),
        note="With at most two pendants the paper gives no pairing, and uses game [B,−] instead.",
    ),
    _alice(
        60, "5c", "double galaxy", BA, partial(graphs.double_galaxy, 1, 1, 0, 0), proof="repaired",
        note="The lemma holds, but its printed strategy loses on the (1,1,0,0)-double galaxy. "
        "The check plays the repaired strategy.",
    ),
    _alice(65, "6b", "full tree", AA, graphs.full_tree),
    _alice(66, "6b", "satellite", AA, graphs.satellite),
    claim(
        "Lemma 67", "6b",
        "Deleting an edge from a graph in one of Theorem 9's families leaves only components that "
        "are in those families.",
        f"every edge of every member with up to {MEMBER_EDGES} edges", evidence.lemma_67,
        proof="sound", example=lambda: EdgeColouring(graphs.candy(2, 1, 1), 3, "Alice", "Alice"),
    ),
    claim(
        "Table 1", "6b",
        "The table lists what deleting one edge can leave of a graph in each family.",
        f"every edge of every member with up to {MEMBER_EDGES} edges", evidence.table_1,
        proof="immediate",
        example=lambda: EdgeColouring(graphs.star_book(1, 1, 1), 3, "Alice", "Alice"),
        note="The table is itself the proof of Lemma 67.",
    ),
    claim(
        "Section 7.2", 7,
        "A graph is edge [X,Y]-perfect exactly when it is line [X,Y]-perfect and has no triangle.",
        SMALLER, evidence.section_7_2,
        proof="immediate", example=lambda: EdgeColouring(cycle(3), 2, "Bob", "Alice"),
        note="The paper derives it from Corollary 24.",
    ),
    claim(
        "Observation 69", 7,
        "Each further skip for Bob can only shrink the class of line game-perfect graphs, and "
        "each further skip for Alice can only enlarge it.",
        _SKIPS, evidence.observation_69,
        proof="sound", example=lambda: EdgeColouring(graphs.bull(), 3, "Bob", "Alice", 1),
    ),
    claim(
        "Observation 70", 7,
        "With s bounding the skips, LP[B,B]ₛ₊₁ ⊆ LP[A,B]ₛ and LP[B,A]ₛ ⊆ LP[A,A]ₛ₊₁.",
        _SKIPS, evidence.observation_70,
        proof="sound", example=lambda: EdgeColouring(cycle(4), 2, "Bob", "Bob", 1),
    ),
    claim(
        "Corollary 71", 7,
        "One skip serves Bob as well as many: LP[X,B]ₛ = LP[B,B] for s ≥ 1.",
        _SKIPS, evidence.corollary_71,
        proof="sound", example=lambda: EdgeColouring(path(5), 2, "Bob", "Bob", 1),
    ),
)  # fmt: skip
