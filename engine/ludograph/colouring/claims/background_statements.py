"""The statements of sections 1-4.2 other than the four main theorems, in our words."""

from functools import partial

from ..theory.variants import A_, B_
from . import background as check
from .entry import ATLAS, SMALL, SMALLER, claim
from .evidence import FEW_VERTICES

cited = partial(claim, proof="cited")

BACKGROUND = (
    cited("Theorem 1", 2, "Every line perfect graph is perfect (Trotter).", SMALL, check.theorem_1),
    cited(
        "Theorem 2", 2,
        "A graph is line perfect exactly when it has no odd cycle of length 5 or more (Trotter).",
        SMALL, check.theorem_2,
    ),
    cited(
        "Theorem 3", 2,
        "A graph is line perfect exactly when each block is bipartite, K4, or a triangular book "
        "K1,1,n (Maffray).",
        SMALL, check.theorem_3,
    ),
    cited(
        "Theorem 4", 2,
        "A graph is [A,−]-perfect exactly when it has none of seven induced subgraphs: P4, C4, the "
        "triangle star, the Ξ-graph, two split 3-stars, the mixed graph, two double fans (Andres).",
        f"{ATLAS}, and the four larger listed graphs", check.theorem_4,
        note="The search finds P4, C4 and the triangle star. The other four are built from their "
        "names, and play shows that each is minimal imperfect.",
    ),
    cited(
        "Theorem 5", 2,
        "A graph is [B,−]-perfect exactly when it has none of fifteen induced subgraphs (Lock; "
        "Andres and Lock).",
        ATLAS, check.theorem_5,
        note="The search finds fifteen. Ten are matched with their names in the paper; the other "
        "five (F10 and F12-F15) were not compared with the paper's figure.",
    ),
    cited(
        "Theorem 6", 2,
        "A graph is [B,B]-perfect exactly when each component is an ear animal (Andres).",
        ATLAS, check.theorem_6,
    ),
    cited(
        "Proposition 7", 2, "Expanded cocobis are [B,−]-perfect (Lock; Andres and Lock).",
        "those with up to 8 vertices, k up to 3 and parts of size up to 2", check.proposition_7,
    ),
    cited(
        "Proposition 8", 2, "Expanded bulls are [B,−]-perfect (Lock; Andres and Lock).",
        "those with up to 8 vertices and parts of size up to 3", check.proposition_8,
    ),
    cited(
        "Observation 14", 1,
        "For the vertex games, ω ≤ χ ≤ χ[A,A] ≤ χ[A,−] ≤ χ[A,B] ≤ χ[B,B], and also "
        "χ[A,A] ≤ χ[B,A] ≤ χ[B,−] ≤ χ[B,B].",
        f"all graphs with up to {FEW_VERTICES} vertices", check.observation_14,
    ),
    cited(
        "Observation 15", 1,
        "For the edge games, ω(L(G)) ≤ χ′ ≤ χ′[A,A] ≤ χ′[A,−] ≤ χ′[A,B] ≤ χ′[B,B], and also "
        "χ′[A,A] ≤ χ′[B,A] ≤ χ′[B,−] ≤ χ′[B,B].",
        SMALLER, check.observation_15,
    ),
    claim(
        "Observation 16", 2,
        "The chromatic index of G is the chromatic number of L(G), and likewise in each game.",
        "all graphs with up to 5 edges", check.observation_16,
    ),
    claim(
        "Observation 17", 2, "G is line perfect exactly when L(G) is perfect.",
        SMALL, check.observation_17,
    ),
    claim(
        "Observation 18", 2, "G is line [X,Y]-perfect exactly when L(G) is [X,Y]-perfect.",
        SMALLER, check.observation_18,
    ),
    claim(
        "Observation 19", 2,
        "The classes are nested: LP[B,B] ⊆ LP[A,B] ⊆ LP[A,−] ⊆ LP[A,A] ⊆ LP, and "
        "LP[B,B] ⊆ LP[B,−] ⊆ LP[B,A] ⊆ LP[A,A].",
        SMALLER, check.observation_19,
    ),
    claim(
        "Corollary 20", 2, "Every line [X,Y]-perfect graph is perfect.", SMALLER, check.corollary_20
    ),
    claim(
        "Observation 22", 2,
        "A graph is line [X,Y]-perfect exactly when each edge-induced subgraph is line [X,Y]-nice.",
        "all graphs with up to 4 edges", check.observation_22,
    ),
    cited(
        "Theorem 23", 2,
        "Connected graphs with at least one edge and isomorphic line graphs are isomorphic, except "
        "for K3 and K1,3 (Whitney).",
        "all connected graphs with up to 8 edges", check.theorem_23,
    ),
    claim(
        "Corollary 24", 1,
        "ω(L(G)) is the maximum degree Δ, except that it is 3 when Δ = 2 and G has a triangle.",
        SMALL, check.corollary_24,
    ),
    claim(
        "Observation 25", 1,
        "A graph with Δ ≥ 3 is line [X,Y]-nice exactly when its [X,Y]-game chromatic index is Δ.",
        SMALLER, check.observation_25,
    ),
    cited(
        "Theorem 27", 2,
        "A graph is a line graph exactly when it has none of nine induced subgraphs (Beineke).",
        ATLAS, check.theorem_27,
        note="The nine are computed as the minimal graphs that are not line graphs.",
    ),
    claim(
        "Theorem 28", 2,
        "G is line [X,Y]-perfect exactly when it contains no graph whose line graph is forbidden "
        "in the vertex game [X,Y]. Forbidden graphs that are not line graphs may be ignored.",
        SMALLER, check.theorem_28,
    ),
    claim(
        "Lemma 29", 3,
        "Among graphs without isolated vertices, only P5 has line graph P4, and only C4 has line "
        "graph C4.",
        "all graphs with up to 4 edges, which is every candidate", check.lemma_29,
    ),
    claim(
        "Proposition 30", 3,
        "A graph is line [A,−]-perfect exactly when it contains neither P5 nor C4.",
        SMALL, partial(check.forbidden_list, A_),
    ),
    claim(
        "Proposition 31", 4,
        "A graph is line [B,−]-perfect exactly when it contains none of P5 ∪ P2, C4 ∪ P2, P6, C5, "
        "the bull, the diamond and the 3-caterpillar.",
        SMALL, partial(check.forbidden_list, B_),
    ),
)  # fmt: skip
