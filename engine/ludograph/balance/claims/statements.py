"""The statements of the edge-balance paper, in our words. It numbers none of them."""

from typing import Any

from ...core.common_graphs import complete, petersen, wheel
from ...proofs.claim import Claim
from ..graphs import bridg_it, routes
from ..rules import EdgeBalance, ShannonSwitching, TerminalBalance
from . import evidence as checks

_SOURCE = "A paper on edge-balanced index games (our copy gives neither its title nor its authors)"
_LESSONS = {16: "16-edge-balance", 17: "17-shannons-game"}


def _claim(key: str, title: str, lesson: int, statement: str, scope: str, **more: Any) -> Claim:
    status = "refuted" if "corrected" in more else "checked" if "checker" in more else "unchecked"
    usual: dict[str, Any] = {
        "status": status,
        "proof": "flawed" if status == "refuted" else "cited",
    }
    return Claim(
        key=f"balance/{key}",
        title=title,
        statement=statement,
        source=_SOURCE,
        scope=scope,
        lesson=_LESSONS[lesson],
        **{**usual, **more},
    )


def _shannon() -> ShannonSwitching:
    return ShannonSwitching(wheel(4), ("b", "d"), "Cut")


def _terminal() -> TerminalBalance:
    return TerminalBalance(wheel(4), ("b", "d"), first="Red")


CLAIMS = [
    _claim(
        "complete-even",
        "Even complete graphs",
        16,
        r"For even $n \ge 4$, the index set of $K_n$ is $\{0, 2, \dots, n-2\}$.",
        "n = 4, 6, 8 and 10",
        checker=checks.complete_even,
        example=lambda: EdgeBalance(complete(4)),
    ),
    _claim(
        "complete-odd",
        "Odd complete graphs",
        16,
        r"For odd $n \ge 5$, the index set of $K_n$ is $\{0, 1, \dots, n-1\}$.",
        "n = 5, 7 and 9",
        checker=checks.complete_odd,
        proof="cited",
        corrected="balance/complete-odd-corrected",
        example=lambda: EdgeBalance(complete(5)),
    ),
    _claim(
        "complete-odd-corrected",
        "Odd complete graphs, corrected",
        16,
        r"For $n = 5, 7, 9$ and $11$, the index set of $K_n$ is $\{0, 1, \dots, n-4\}$.",
        "those four graphs",
        checker=checks.complete_odd_corrected,
        proof="ours",
        note="Lesson 16 proves that no odd $n$ from 5 on has an index above $n-4$.",
        example=lambda: EdgeBalance(complete(5)),
    ),
    _claim(
        "no-winning-strategy",
        "No winning strategy",
        16,
        "On a graph that is not trivial, neither player has a winning strategy in the edge-balance "
        "game, since the index set allows a win for either, or a tie.",
        "the Petersen graph",
        checker=checks.no_winning_strategy,
        corrected="balance/strategy-stealing",
        note="The paper says this 'in general', with complete graphs as its evidence. An index set "
        "lists the endings that can be reached, not the one that best play reaches.",
        example=lambda: EdgeBalance(petersen()),
    ),
    _claim(
        "strategy-stealing",
        "Strategy stealing",
        16,
        "The edge-balance game has a value on every graph, and the first player never loses with "
        "best play.",
        "all connected graphs with 2 to 6 vertices",
        checker=checks.first_player_never_loses,
        proof="ours",
        note="Lesson 16 proves it.",
        example=lambda: EdgeBalance(petersen()),
    ),
    _claim(
        "three-classes",
        "Three classes of games",
        16,
        "Every two-player game is won by one player whoever starts, by the other whoever starts, "
        "or by the first player.",
        "the edge-balance game on K4",
        checker=checks.three_classes,
        proof="cited",
        corrected="balance/shannon-classes",
        note="The classes need a game with no ties, in which an extra move never hurts.",
        example=lambda: EdgeBalance(complete(4)),
    ),
    _claim(
        "applications",
        "Applications",
        16,
        "The games might model competition between two companies, or help to trace failures in a "
        "network.",
        "This is a suggestion, with no model or data to check",
        proof="missing",
        example=lambda: EdgeBalance(routes()),
    ),
    _claim(
        "shannon-classes",
        "Lehman's classes",
        17,
        "Shannon's game is won by Short whoever starts, by Cut whoever starts, or by the first "
        "player.",
        "every graph with 2 to 5 vertices and every pair of terminals, by search",
        checker=checks.shannon_classes,
        example=lambda: ShannonSwitching(bridg_it(3), ("s", "t")),
    ),
    _claim(
        "lehman",
        "Lehman's theorem",
        17,
        "Short wins moving second exactly when some subgraph that holds both terminals has two "
        "edge-disjoint spanning trees.",
        "every graph with 2 to 6 vertices and every pair of terminals, against a plain search",
        checker=checks.lehman,
        example=_shannon,
    ),
    _claim(
        "repairing-trees",
        "Playing by the trees",
        17,
        "The trees give the favoured player a winning strategy, which needs no search of the game. "
        "Short's repairs give him a path between the terminals.",
        "connected graphs with up to 4 vertices and a wheel, against every reply",
        checker=checks.strategies,
        note="The paper credits a solution in polynomial time to Bruno and Weinberg. The check "
        "covers the strategies, not their running time.",
        example=_shannon,
    ),
    _claim(
        "edge-count",
        "Counting edges",
        17,
        "A graph with $n$ vertices and two edge-disjoint spanning trees has exactly $2n-2$ edges.",
        "graphs with up to 5 vertices",
        checker=checks.edge_count,
        corrected="balance/edge-count-corrected",
        example=lambda: ShannonSwitching(complete(5), ("a", "b"), "Cut"),
    ),
    _claim(
        "edge-count-corrected",
        "Counting edges, corrected",
        17,
        "A graph with $n$ vertices and two edge-disjoint spanning trees has at least $2n-2$ edges.",
        "graphs with up to 7 vertices",
        checker=checks.edge_count_corrected,
        proof="ours",
        example=_shannon,
    ),
    _claim(
        "both-paths",
        "A path for both",
        17,
        "If one player repairs two spanning trees to the end, both players get a path between the "
        "terminals.",
        "a wheel with 4 spokes, against every reply",
        checker=checks.both_paths,
        corrected="balance/repairing-trees",
        example=_terminal,
    ),
    _claim(
        "trees-do-not-win",
        "Trees are not enough",
        17,
        "Two edge-disjoint spanning trees need not give the second player the terminal game.",
        "K4",
        checker=checks.trees_do_not_win,
        proof="repaired",
        note="The paper says that nobody has a winning strategy then. We read it in this weaker "
        "way, since the first player does have one on K4.",
        example=lambda: TerminalBalance(complete(4), ("a", "b"), first="Red"),
    ),
    _claim(
        "first-player-favoured",
        "The first player is favoured",
        17,
        "The terminal game favours the first player: in Lehman's sense, that player wins.",
        "a wheel with 4 spokes",
        checker=checks.first_player_favoured,
        corrected="balance/second-player-never-wins",
        example=lambda: TerminalBalance(wheel(4), ("b", "d")),
    ),
    _claim(
        "second-player-never-wins",
        "The first player is favoured, corrected",
        17,
        "With best play, the first player wins or ties the terminal game.",
        "connected graphs with 2 to 5 vertices and every pair of terminals",
        checker=checks.second_player_never_wins,
        proof="ours",
        example=lambda: TerminalBalance(complete(4), ("a", "b")),
    ),
    _claim(
        "vertex-game-is-hard",
        "The game on vertices",
        17,
        "Deciding who wins Shannon's game on vertices, which includes Hex, is PSPACE-complete.",
        "No finite computation can check a statement about complexity",
        note="The paper credits Even and Tarjan. The example is the game on edges, for contrast.",
        example=lambda: ShannonSwitching(bridg_it(4), ("s", "t")),
    ),
]
