"""The computations behind the edge-balance claims."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations

import networkx as nx

from ...censuses import atlas_graphs
from ...core.common_graphs import complete, petersen, wheel
from ...core.move import Edge
from ...core.position import Position
from ...proofs.claim import Finding, all_hold
from ...proofs.verification import verify
from ...records.record import Record
from ...solver import solve
from ..graphs import bridg_it
from ..rules import EdgeBalance, ShannonSwitching, TerminalBalance
from ..strategies.short_and_cut import CutStrategy, ShortStrategy, switching_class
from ..theory.indices import index_set
from ..theory.lehman import two_trees

Pairs = tuple[tuple[int, int], ...]


def small_graphs(most: int, connected: bool = True) -> list[nx.Graph]:
    """Every graph with 2 to ``most`` vertices, where ``most`` is at most 7."""
    return [graph for graph in atlas_graphs(most, connected) if len(graph) > 1]


def _boards(most: int, connected: bool = True) -> Iterator[tuple[nx.Graph, Edge]]:
    for graph in small_graphs(most, connected):
        yield from ((graph, pair) for pair in combinations(graph, 2))


def _complete(sizes: Iterable[int], stated: Callable[[int], Iterable[int]]) -> Finding:
    found = {n: index_set(nx.complete_graph(n)) for n in sizes}
    words = "; ".join(f"K{n} has {{{str(sorted(values))[1:-1]}}}" for n, values in found.items())
    return Finding(all(found[n] == set(stated(n)) for n in found), len(found), f"{words}.")


def complete_even() -> Finding:
    return _complete((4, 6, 8, 10), lambda n: range(0, n - 1, 2))


def complete_odd() -> Finding:
    return _complete((5, 7, 9), range)


def complete_odd_corrected() -> Finding:
    return _complete((5, 7, 9, 11), lambda n: range(n - 3))


def no_winning_strategy() -> Finding:
    value = solve(EdgeBalance(petersen()))
    return Finding(value.winner is None, 1, f"On the Petersen graph, with best play, {value}.")


def first_player_never_loses(most: int = 6) -> Finding:
    scores = [solve(EdgeBalance(graph)).score for graph in small_graphs(most)]
    words = f"The values on these graphs are {', '.join(map(str, sorted(set(scores))))}."
    return Finding(min(scores) >= 0, len(scores), words)


def three_classes() -> Finding:
    winners = [solve(EdgeBalance(complete(4), first=first)).winner for first in ("Blue", "Red")]
    words = f"On K4, {winners.count(None)} of the 2 choices of first player lead to a tie."
    return Finding(None not in winners, 2, words)


def _merged(edges: Iterable[tuple[int, int]], keep: int, gone: int) -> Pairs:
    renamed = ((keep if u == gone else u, keep if v == gone else v) for u, v in edges)
    return tuple(sorted((min(edge), max(edge)) for edge in renamed if edge[0] != edge[1]))


def search_favours(boards: Iterable[tuple[nx.Graph, Edge]]) -> Iterator[str]:
    """Each board's class by plain minimax, which knows nothing of trees. Terminals are 0 and 1."""

    @cache
    def short_wins(edges: Pairs, his_turn: bool) -> bool:
        if his_turn and (0, 1) in edges:
            return True
        if not all(any(end in edge for edge in edges) for end in (0, 1)):
            return False
        rests = {edge: edges[:i] + edges[i + 1 :] for i, edge in enumerate(edges)}
        if his_turn:
            return any(short_wins(_merged(rest, *edge), False) for edge, rest in rests.items())
        return all(short_wins(rest, True) for rest in rests.values())

    for graph, terminals in boards:
        order = [*terminals, *sorted(set(graph) - set(terminals), key=graph.degree)]
        edges = _merged(((order.index(u), order.index(v)) for u, v in graph.edges), 0, 0)
        first, second = short_wins(edges, True), short_wins(edges, False)
        yield {(True, True): "Short", (True, False): "first", (False, False): "Cut"}.get(
            (first, second), "second"
        )


def shannon_classes() -> Finding:
    found = list(search_favours(_boards(5, connected=False)))
    counts = ", ".join(f"{who}: {found.count(who)}" for who in ("Short", "Cut", "first", "second"))
    return Finding("second" not in found, len(found), f"Boards that favour each player. {counts}.")


def lehman() -> Finding:
    boards = list(_boards(6, connected=False))
    results = (
        switching_class(*board).favours == searched
        for board, searched in zip(boards, search_favours(boards), strict=True)
    )
    return all_hold(results, "Lehman's test agrees with search")


def strategies() -> Finding:
    results = []
    for graph, pair in [*_boards(4), (wheel(4), ("b", "d")), (bridg_it(2), ("s", "t"))]:
        favours = switching_class(graph, pair).favours
        for first in ("Short", "Cut"):
            winner = first if favours == "first" else favours
            strategy = ShortStrategy() if winner == "Short" else CutStrategy()
            results.append(bool(verify(ShannonSwitching(graph, pair, first), winner, strategy)))
    return all_hold(results, "The favoured side's strategy beats every reply")


def _has_two_spanning_trees(graph: nx.Graph) -> bool:
    trees = two_trees(graph.edges, tuple(graph)[:2])
    return trees is not None and len(trees.vertices) == len(graph)


def edge_count() -> Finding:
    graphs = list(filter(_has_two_spanning_trees, small_graphs(5)))
    for cases, graph in enumerate(graphs, 1):
        if (m := graph.number_of_edges()) != 2 * len(graph) - 2:
            words = f"This graph has two such trees, {len(graph)} vertices and {m} edges."
            return Finding(False, cases, words, graph)
    return Finding(True, len(graphs), "Every such graph has exactly 2n − 2 edges.")


def edge_count_corrected() -> Finding:
    graphs = filter(_has_two_spanning_trees, small_graphs(7))
    return all_hold((g.number_of_edges() >= 2 * len(g) - 2 for g in graphs), "The bound holds")


class _RedConnects(TerminalBalance):
    """Blue wins here if Red's edges join the terminals at the end."""

    def score(self, position: Position) -> int | None:
        if position.free:
            return None
        red = nx.Graph(list(position.marks.of("Red")))
        red.add_nodes_from(self.terminals)
        return 1 if nx.has_path(red, *self.terminals) else -1


def both_paths() -> Finding:
    verdict = verify(_RedConnects(wheel(4), ("b", "d"), first="Red"), "Blue", ShortStrategy())
    if verdict.refutation is None:
        return Finding(True, 1, "Red's edges join the terminals in every game.")
    played = Record(TerminalBalance(wheel(4), ("b", "d"), first="Red"), verdict.refutation.moves)
    words = "In this game Blue follows the trees, and Red's edges do not join the terminals."
    return Finding(False, 1, words, played)


def trees_do_not_win() -> Finding:
    game = TerminalBalance(complete(4), ("a", "b"), first="Red")
    trees, value = two_trees(game.edges, game.terminals), solve(game)
    lost = verify(game, "Blue", ShortStrategy(), accept_tie=True).refutation
    words = f"K4 has {'two' if trees else 'no'} such trees. Red starts, and {value}."
    return Finding(trees is not None and value.winner != "Blue", 1, words, lost)


def first_player_favoured() -> Finding:
    game = TerminalBalance(wheel(4), ("b", "d"))
    value = solve(game)
    words = f"On this wheel, which has two such trees, best play gives: {value}."
    return Finding(value.winner == "Blue", 1, words, game.scene(game.start))


def second_player_never_wins() -> Finding:
    results = (solve(TerminalBalance(*board)).winner != "Red" for board in _boards(5))
    return all_hold(results, "The first player wins or ties")
