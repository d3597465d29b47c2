"""The statements of the edge-balance paper, in our words. It numbers none of them."""

from functools import partial
from operator import eq, ge

from ...core.common_graphs import complete, petersen, wheel
from ...proofs.claim import ClaimFactory
from ..graphs import bridg_it, routes
from ..rules import EdgeBalance, ShannonSwitching, TerminalBalance
from ..vertex_switching import hex_game
from . import evidence

LESSONS = ("16-edge-balance", "17-shannons-game", "17b-hex", "17c-why-hex-is-hard")
_SOURCE = "A paper on edge-balanced index games (our copy gives neither its title nor its authors)"
claim = ClaimFactory("balance", _SOURCE, LESSONS)


def _shannon() -> ShannonSwitching:
    return ShannonSwitching(wheel(4), ("b", "d"), "Cut")


def _terminal() -> TerminalBalance:
    return TerminalBalance(wheel(4), ("b", "d"), first="Red")


CLAIMS = (
    claim(
        "Even complete graphs", 16,
        r"For even $n \ge 4$, the index set of $K_n$ is $\{0, 2, \dots, n-2\}$.",
        "n = 4, 6, 8 and 10",
        partial(evidence.complete_index_sets, (4, 6, 8, 10), lambda n: range(0, n - 1, 2)),
        key="complete-even", proof="cited", example=lambda: EdgeBalance(complete(4)),
    ),
    claim(
        "Odd complete graphs, as quoted", 16,
        r"For odd $n \ge 5$, the index set of $K_n$ is $\{0, 1, \dots, n-1\}$.",
        "n = 5, 7 and 9", partial(evidence.complete_index_sets, (5, 7, 9), range),
        key="complete-odd", proof="cited", corrected="complete-odd-corrected",
        example=lambda: EdgeBalance(complete(5)),
    ),
    claim(
        "Odd complete graphs", 16,
        r"For odd $n \ge 5$, the index set of $K_n$ is $\{0, 1, \dots, n-4\}$.",
        "n = 5, 7, 9 and 11 exactly, and the labellings of our proof up to n = 21",
        evidence.odd_complete,
        key="complete-odd-corrected", proof="ours",
        note="Lesson 16 proves it.",
        example=lambda: EdgeBalance(complete(5)),
    ),
    claim(
        "No winning strategy", 16,
        "The edge-balance game has no winning strategy in general: on some graphs, such as $K_4$, "
        "neither player has one.",
        "K4, K5 and K6, which are ties", evidence.no_winning_strategy,
        proof="repaired",
        note="We read 'in general' as 'not always': on some graphs, such as the Petersen graph, "
        "the first player does win. The paper argues from the index set, which lists the endings "
        "that can be reached, and not the one that best play reaches.",
        certified=lambda: [EdgeBalance(complete(n)) for n in (4, 5)],
        example=lambda: EdgeBalance(complete(4)),
    ),
    claim(
        "Strategy stealing", 16,
        "The edge-balance game has a value on every graph, and the first player never loses with "
        "best play.",
        "all connected graphs with 2 to 6 vertices", evidence.first_player_never_loses,
        proof="ours",
        note="Lesson 16 proves it.",
        example=lambda: EdgeBalance(petersen()),
    ),
    claim(
        "Three classes of games", 16,
        "Every two-player game is won by one player whoever starts, by the other whoever starts, "
        "or by the first player.",
        "the edge-balance game on K4", evidence.three_classes,
        key="three-classes", proof="cited", corrected="shannon-classes",
        note="The classes need a game with no ties, in which an extra move never hurts.",
        certified=lambda: [EdgeBalance(complete(4), first=first) for first in ("Blue", "Red")],
        example=lambda: EdgeBalance(complete(4)),
    ),
    claim(
        "Applications", 16,
        "The games might model competition between two companies, or help to trace failures in a "
        "network.",
        "This is a suggestion, with no model or data to check",
        proof="missing", example=lambda: EdgeBalance(routes()),
    ),
    claim(
        "Lehman's classes", 17,
        "Shannon's game is won by Short whoever starts, by Cut whoever starts, or by the first "
        "player.",
        "every graph with 2 to 5 vertices and every pair of terminals, by search",
        evidence.shannon_classes,
        key="shannon-classes", proof="cited",
        example=lambda: ShannonSwitching(bridg_it(3), ("s", "t")),
    ),
    claim(
        "Lehman's theorem", 17,
        "Short wins moving second exactly when some subgraph that holds both terminals has two "
        "edge-disjoint spanning trees.",
        "every graph with 2 to 6 vertices and every pair of terminals, against a plain search",
        evidence.lehman,
        key="lehman", proof="cited", example=_shannon,
    ),
    claim(
        "Playing by the trees", 17,
        "The trees give the favoured player a winning strategy, which needs no search of the game. "
        "Short's repairs give him a path between the terminals.",
        "connected graphs with up to 4 vertices and a wheel, against every reply",
        evidence.strategies,
        key="repairing-trees", proof="cited",
        note="The paper credits a solution in polynomial time to Bruno and Weinberg. The check "
        "covers the strategies, not their running time.",
        example=_shannon,
    ),
    claim(
        "Counting edges", 17,
        "A graph with $n$ vertices and two edge-disjoint spanning trees has exactly $2n-2$ edges.",
        "graphs with up to 5 vertices", partial(evidence.edge_count, 5, eq),
        key="edge-count", proof="flawed", corrected="edge-count-corrected",
        note="The slip does no harm: a player can ignore the edges that neither tree uses.",
        example=lambda: ShannonSwitching(complete(5), ("a", "b"), "Cut"),
    ),
    claim(
        "Counting edges, corrected", 17,
        "A graph with $n$ vertices and two edge-disjoint spanning trees has at least $2n-2$ edges.",
        "graphs with up to 7 vertices", partial(evidence.edge_count, 7, ge),
        key="edge-count-corrected", proof="ours", example=_shannon,
    ),
    claim(
        "A path for both", 17,
        "If one player repairs two spanning trees to the end, both players get a path between the "
        "terminals.",
        "a wheel with 4 spokes, against every reply", evidence.both_paths,
        key="both-paths", proof="flawed", corrected="repairing-trees", example=_terminal,
    ),
    claim(
        "Trees are not enough", 17,
        "Two edge-disjoint spanning trees need not give the second player the terminal game.",
        "K4", evidence.trees_do_not_win,
        key="trees-do-not-win", proof="repaired",
        note="The paper says that nobody has a winning strategy then. We read it in this weaker "
        "way, since the first player does have one on K4.",
        certified=lambda: [TerminalBalance(complete(4), ("a", "b"), first="Red")],
        example=lambda: TerminalBalance(complete(4), ("a", "b"), first="Red"),
    ),
    claim(
        "The first player is favoured", 17,
        "On a graph with two edge-disjoint spanning trees, the terminal game favours the first "
        "player.",
        "every such graph with up to 5 vertices and every pair of terminals: the first player can "
        "force a good path",
        evidence.first_player_favoured,
        key="first-player-favoured", proof="immediate",
        note="The second player may get a good path too. The paper does not say who wins then. "
        "Our boards call it a tie, so they can show a tie where this statement holds.",
        example=lambda: TerminalBalance(wheel(4), ("b", "d")),
    ),
    claim(
        "The second player never wins", 17,
        "With best play, the first player wins or ties the terminal game.",
        "connected graphs with 2 to 5 vertices and every pair of terminals",
        evidence.second_player_never_wins,
        key="second-player-never-wins", proof="ours",
        example=lambda: TerminalBalance(complete(4), ("a", "b")),
    ),
    claim(
        "Hex has no draw", "17c",
        "If every cell of a Hex board is blue or orange, then a blue chain joins the top to the "
        "bottom, or an orange chain joins the left to the right, and not both.",
        "every colouring of the boards with 1 to 3 rows, and 200 random ones each with 4, 5 and "
        "11 rows, with the walk of the proof on each",
        evidence.hex_has_no_draw,
        proof="classical", source="Gale, The game of Hex and the Brouwer fixed-point theorem",
        note="Hein knew this when he invented the game. The proof by a walk follows Gale.",
        example=lambda: hex_game(5),
    ),
    claim(
        "The first player wins Hex", "17c",
        "On the empty Hex board with $n$ rows and $n$ columns, the first player has a winning "
        "strategy.",
        "n from 1 to 5, with either player first, by search", evidence.first_player_wins_hex,
        key="first-player-wins-hex", proof="classical", source="The argument is John Nash's",
        example=lambda: hex_game(4),
    ),
    claim(
        "The game on vertices", "17c",
        "Deciding who wins Shannon's game on vertices, on any given graph, is PSPACE-complete.",
        "No finite computation can check a statement about complexity",
        key="vertex-game-is-hard", proof="cited",
        note="The paper credits Even and Tarjan, whose theorem is about arbitrary graphs. Reisch "
        "later proved the same of positions on Hex boards. The course proves neither.",
        example=lambda: hex_game(4),
    ),
)  # fmt: skip
