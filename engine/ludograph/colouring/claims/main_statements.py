"""The main theorems, their lemmas and the results of section 7, in our words."""

from collections.abc import Callable
from functools import partial
from typing import Any

import networkx as nx

from ...proofs.claim import Claim
from .. import graphs as named
from ..rules import EdgeColouring
from ..theory.variants import A_, AA, AB, B_, BA, BB, Variant
from . import main as check
from .entry import SMALL, SMALLER, claim
from .evidence import MEMBER_EDGES, tight


def _game(graph: Callable[[], nx.Graph], game: Variant) -> Callable[[], EdgeColouring]:
    return lambda: tight(graph(), game)


def _bob(number: int, lesson: int, statement: str, game: Callable[[], EdgeColouring]) -> Claim:
    scope = "Bob's strategy against every reply"
    return claim(
        f"Lemma {number}", lesson, statement, scope, partial(check.bob_wins, game), example=game
    )


def _alice(
    number: int, lesson: int, family: str, game: Variant, example: Callable, **more: Any
) -> Claim:
    edges = MEMBER_EDGES - (family == "double galaxy")
    return claim(
        f"Lemma {number}",
        lesson,
        f"Every {family} is line {game}-nice.",
        f"Alice's strategy against every reply on all members with up to {edges} edges, with "
        "ω(L(G)) colours and with one more",
        partial(check.family_is_nice, family, game, edges),
        example=_game(example, game),
        **more,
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
_OURS: dict[str, Any] = {
    "proof": "cited",
    "note": "The paper quotes a result on vertex games. The strategy that is checked is our own.",
}
_SKIPS = f"{SMALLER}, with s up to 2"

MAIN = (
    claim(
        "Theorem 9", 6,
        f"{_NINE}At most one component is a full tree of type E1 or a satellite of type E2 (one "
        f"that is not a star book), and each other is a {_SIX}.",
        _NINE_SCOPE, partial(check.theorem_9, check.printed_9),
        status="refuted", proof="flawed", corrected="colouring/theorem-9-corrected",
        note="Only part (3) is wrong: two nets satisfy (1) and (2), yet both are of type E2.",
        example=_game(check.two_nets, AA),
    ),
    claim(
        "Theorem 9, corrected", 6,
        "Theorem 9 holds if, in part (3), type E2 means a satellite with m1, m2 ≥ 2, and any "
        "number of the other components may be (m,1)-satellites.",
        _NINE_SCOPE, check.theorem_9, proof="ours",
        example=_game(named.full_tree, AA),
    ),
    claim(
        "Theorem 10", 5, f"{_TEN}.", SMALL, partial(check.characterisation, [BA], check.printed_10),
        status="refuted", proof="flawed", corrected="colouring/theorem-10-corrected",
        note="Only part (3) is wrong: it misses the (m,1)-satellites, of which the net is the "
        "smallest. A satellite contains F1 only if m1, m2 ≥ 2.",
        example=_game(named.net, BA),
    ),
    claim(
        "Theorem 10, corrected", 5,
        "Theorem 10 holds once the (m,1)-satellites are added to the families of part (3).",
        SMALL, partial(check.characterisation, [BA]), proof="ours",
        example=_game(named.net, BA),
    ),
    claim(
        "Theorem 11", 4,
        "These are equivalent.\n(1) G is line [B,−]-perfect.\n(2) G contains none of P5 ∪ P2, "
        "C4 ∪ P2, P6, C5, the bull, the diamond and the 3-caterpillar.\n(3) Isolated vertices "
        "aside, either each component is a double star or a vase of flowers, or G is one candy, "
        "shooting star, double vase or amaryllis.",
        SMALL, partial(check.characterisation, [B_]), proof="repaired",
        note="The printed proof leans on Theorem 10, which overlooks some graphs. They all contain "
        "a bull, so this theorem stands.",
        example=_game(named.candy, B_),
    ),
    claim(
        "Theorem 12", 3,
        "These are equivalent.\n(1) G is line [B,B]-perfect.\n(2) G is line [A,B]-perfect.\n"
        "(3) G is line [A,−]-perfect.\n(4) G contains neither P5 nor C4.\n"
        "(5) Each component is a vase of flowers, a double star or an isolated vertex.",
        SMALL, partial(check.characterisation, [BB, AB, A_]), example=_game(named.vase, BB),
    ),
    _bob(
        32, 5,
        "On the 3-caterpillar with 3 colours and e0 coloured, Bob wins if Alice is to move, even "
        "if she may skip.",
        lambda: check.precoloured(named.caterpillar(), 3, e0=1),
    ),
    _bob(33, 5, "The 3-caterpillar is not line [B,A]-nice.", _game(named.caterpillar, BA)),
    _bob(34, 1, "The path P6 is not line [A,A]-nice.", _game(partial(named.path, 6), AA)),
    _bob(35, 1, "The cycle C5 is not line [A,A]-nice.", _game(partial(named.cycle, 5), AA)),
    _bob(36, 6, "The mini lobster F2 is not line [A,A]-nice.", _game(named.mini_lobster, AA)),
    _bob(
        37, 6,
        "Add a leaf edge at each inner vertex of the 3-caterpillar, coloured 2, 1, 2 in order. "
        "With 4 colours Bob wins if Alice is to move, even if she may skip.",
        lambda: check.precoloured(named.opened_trigraph(), 4, g1=2, g0=1, g2=2),
    ),
    _bob(38, 6, "The trigraph F3 is not line [A,A]-nice.", _game(named.trigraph, AA)),
    _bob(39, 6, "F1 ∪ F1 is not line [A,A]-nice.", _game(named.two_caterpillars, AA)),
    claim(
        "Lemma 42", 3,
        "A graph whose components are vases of flowers, double stars or isolated vertices is line "
        "[B,B]-perfect.",
        "Alice's strategy against every reply, with ω(L(G)) colours and with one more, on one "
        f"component (up to {MEMBER_EDGES} edges), two (9 edges) and three (8 edges)",
        check.lemma_42, example=_game(named.vase, BB), **_OURS,
    ),
    _alice(47, 4, "candy", B_, named.candy, **_OURS),
    _alice(48, 4, "shooting star", B_, named.shooting_star, **_OURS),
    _alice(49, 4, "double vase", B_, named.double_vase, **_OURS),
    _alice(50, 4, "amaryllis", B_, named.amaryllis, **_OURS),
    _alice(
        56, 5, "star book", BA, named.star_book, proof="repaired",
        note="The printed proof lets Alice follow any winning strategy for the candy with one "
        "colour fewer, but Bob may use all the colours and block the spine. The repair colours "
        "the spine as soon as it is the only edge in danger.",
    ),
    _alice(57, 5, "diamond of flowers", BA, named.diamond_of_flowers),
    _alice(58, 5, "tetrahedron of flowers", BA, named.tetrahedron_of_flowers),
    _alice(
        59, 5, "single galaxy", BA, named.single_galaxy,
        note="The check plays our strategy, which serves for double galaxies too.",
    ),
    _alice(
        60, 5, "double galaxy", BA, partial(named.double_galaxy, 1, 1, 0, 0), proof="repaired",
        note="The lemma holds, but its printed strategy loses on the (1,1,0,0)-double galaxy. "
        "The check plays the repaired strategy.",
    ),
    _alice(65, 6, "full tree", AA, named.full_tree),
    _alice(66, 6, "satellite", AA, named.satellite),
    claim(
        "Lemma 67", 6,
        "Deleting an edge from a type permitted in game [A,A] leaves permitted types.",
        f"every edge of every member with up to {MEMBER_EDGES} edges", check.lemma_67,
    ),
    claim(
        "Table 1", 6, "The table lists what deleting one edge leaves of each permitted type.",
        f"every edge of every member with up to {MEMBER_EDGES} edges", check.table_1,
    ),
    claim(
        "Section 7.2", 7,
        "A graph is edge [X,Y]-perfect exactly when it is line [X,Y]-perfect and has no triangle.",
        SMALLER, check.section_7_2,
    ),
    claim(
        "Observation 69", 7,
        "Each further skip for Bob can only shrink the class of line game-perfect graphs, and "
        "each further skip for Alice can only enlarge it.",
        _SKIPS, check.observation_69,
    ),
    claim(
        "Observation 70", 7,
        "With s bounding the skips, LP[B,B]ₛ₊₁ ⊆ LP[A,B]ₛ and LP[B,A]ₛ ⊆ LP[A,A]ₛ₊₁.",
        _SKIPS, check.observation_70,
    ),
    claim(
        "Corollary 71", 7, "One skip serves Bob as well as many: LP[X,B]ₛ = LP[B,B] for s ≥ 1.",
        _SKIPS, check.corollary_71,
    ),
)  # fmt: skip
