"""The computations behind the edge-balance claims."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations, product

import networkx as nx

from ...censuses import atlas_graphs
from ...core import Edge, Position
from ...core.common_graphs import complete, wheel
from ...proofs.evidence import Finding, combined, every, overall
from ...proofs.verification import Verdict, verify
from ...records.record import Record
from ...solver import solve
from ..graphs import bridg_it, hex_board
from ..hexagons import cell_name
from ..rules import EdgeBalance, ShannonSwitching, TerminalBalance
from ..strategies.short_and_cut import CutStrategy, ShortStrategy
from ..theory.complete_graphs import odd_complete_labellings
from ..theory.hex_walk import walk_between
from ..theory.indices import index_set
from ..theory.lehman import two_trees
from ..theory.switching import switching_class
from ..vertex_switching import hex_game

Pairs = tuple[tuple[int, int], ...]


def small_graphs(most: int, connected: bool = True) -> list[nx.Graph]:
    """Every graph with 2 to ``most`` vertices, where ``most`` is at most 7."""
    return [graph for graph in atlas_graphs(most, connected) if len(graph) > 1]


def _boards(most: int, connected: bool = True) -> Iterator[tuple[nx.Graph, Edge]]:
    for graph in small_graphs(most, connected):
        yield from ((graph, pair) for pair in combinations(graph, 2))


def complete_index_sets(sizes: Iterable[int], stated: Callable[[int], Iterable[int]]) -> Finding:
    found = {n: index_set(nx.complete_graph(n)) for n in sizes}
    words = "; ".join(f"K{n} has {{{str(sorted(values))[1:-1]}}}" for n, values in found.items())
    return overall(found, all(found[n] == set(stated(n)) for n in found), f"{words}.")


def odd_complete() -> Finding:
    def reaches_each_index(n: int) -> bool:
        labellings = list(odd_complete_labellings(n))
        indices = [each.index for each in labellings if each.friendly]
        return indices == list(range(n - 4, -1, -1))

    return combined(
        complete_index_sets((5, 7, 9, 11), lambda n: range(n - 3)),
        every(range(7, 22, 2), reaches_each_index),
        success="The formula holds in {n} of {n} cases.",
    )


def no_winning_strategy() -> Finding:
    success = "Best play ties in {n} of {n} cases."
    return every((4, 5, 6), lambda n: solve(EdgeBalance(complete(n))).winner is None, success)


def first_player_never_loses(most: int = 6) -> Finding:
    scores = [solve(EdgeBalance(graph)).score for graph in small_graphs(most)]
    words = f"The values on these graphs are {', '.join(map(str, sorted(set(scores))))}."
    return overall(scores, all(score >= 0 for score in scores), words)


def three_classes() -> Finding:
    winners = [solve(EdgeBalance(complete(4), first=first)).winner for first in ("Blue", "Red")]
    words = f"On K4, {winners.count(None)} of the 2 choices of first player lead to a tie."
    return overall(winners, None not in winners, words)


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
    return overall(found, "second" not in found, f"Boards that favour each player. {counts}.")


def lehman() -> Finding:
    boards = list(_boards(6, connected=False))
    searched = dict(zip(boards, search_favours(boards), strict=True))
    success = "Lehman's test agrees with search in {n} of {n} cases."
    return every(boards, lambda board: switching_class(*board).favours == searched[board], success)


def strategies() -> Finding:
    def favoured_side_wins(game: ShannonSwitching) -> Verdict:
        favours = switching_class(game.graph, game.terminals).favours
        winner = game.start.turn if favours == "first" else favours
        return verify(game, winner, ShortStrategy() if winner == "Short" else CutStrategy())

    boards = [*_boards(4), (wheel(4), ("b", "d")), (bridg_it(2), ("s", "t"))]
    games = (ShannonSwitching(*board, first) for board in boards for first in ("Short", "Cut"))
    success = "The favoured side's strategy beats every reply in {n} of {n} cases."
    return every(games, favoured_side_wins, success)


def _has_two_spanning_trees(graph: nx.Graph) -> bool:
    trees = two_trees(graph.edges, tuple(graph)[:2])
    return trees is not None and len(trees.vertices) == len(graph)


def edge_count(most: int, compare: Callable[[int, int], bool]) -> Finding:
    """Compare the number of edges with 2n - 2, on graphs with up to ``most`` vertices."""
    graphs = filter(_has_two_spanning_trees, small_graphs(most))
    success = "The bound holds in {n} of {n} cases."
    return every(graphs, lambda graph: compare(len(graph.edges), 2 * len(graph) - 2), success)


class _RedConnects(TerminalBalance):
    """Blue wins here if Red's edges join the terminals at the end."""

    def score(self, position: Position) -> int | None:
        if position.free:
            return None
        red = nx.Graph(list(position.marks.of("Red")))
        red.add_nodes_from(self.terminals)
        return 1 if nx.has_path(red, *self.terminals) else -1


def both_paths() -> Finding:
    game = TerminalBalance(wheel(4), ("b", "d"), first="Red")
    verdict = verify(_RedConnects(game.graph, game.terminals, first="Red"), "Blue", ShortStrategy())
    if verdict.refutation is None:
        return overall([game], True, "Red's edges join the terminals in every game.")
    words = "In this game Blue follows the trees, and Red's edges do not join the terminals."
    return overall([game], False, words, Record(game, verdict.refutation.moves))


def trees_do_not_win() -> Finding:
    game = TerminalBalance(complete(4), ("a", "b"), first="Red")
    trees, value = two_trees(game.edges, game.terminals), solve(game)
    lost = verify(game, "Blue", ShortStrategy(), accept_tie=True).refutation
    words = f"K4 has {'two' if trees else 'no'} such trees. Red starts, and {value}."
    return overall([game], trees is not None and value.winner != "Blue", words, lost)


class _BlueWantsAPath(TerminalBalance):
    """Blue wins with a good path, whether or not Red has one too."""

    def score(self, position: Position) -> int | None:
        if position.free:
            return None
        return 1 if self.winning_path(position, "Blue") else -1


def first_player_favoured(most: int = 5) -> Finding:
    boards = (board for board in _boards(most) if _has_two_spanning_trees(board[0]))
    success = "The first player forces a good path in {n} of {n} cases."
    return every(boards, lambda board: solve(_BlueWantsAPath(*board)).winner == "Blue", success)


def second_player_never_wins() -> Finding:
    success = "The first player wins or ties in {n} of {n} cases."
    return every(_boards(5), lambda board: solve(TerminalBalance(*board)).winner != "Red", success)


def _full_boards() -> Iterator[tuple[int, frozenset[str]]]:
    """Sizes, each with a set of blue cells. The other cells are orange."""
    dice = random.Random(0)
    for n in 1, 2, 3, 4, 5, 11:
        cells = [cell_name(place) for place in product(range(n), range(n))]
        for bits in range(2 ** (n * n)) if n <= 3 else map(dice.getrandbits, [n * n] * 200):
            yield n, frozenset(cell for k, cell in enumerate(cells) if bits >> k & 1)


def hex_has_no_draw() -> Finding:
    """The game's own rules cannot tie, so this looks for each player's chain without them."""
    board_of = cache(hex_board)

    def one_chain(case: tuple[int, frozenset[str]]) -> bool:
        n, blue = case
        orange = board_of(n).subgraph(set(board_of(n)) - blue - {"s", "t"})
        sides = {"a", cell_name((n - 1, 0))[0]}
        across = any(sides <= {v[0] for v in part} for part in nx.connected_components(orange))
        down = nx.has_path(board_of(n).subgraph({"s", "t", *blue}), "s", "t")
        ends_at_the_bottom = walk_between(n, blue)[-1].blue[1] == n
        return down != across and down == ends_at_the_bottom

    success = "Exactly one player has a chain, and the walk tells which, in {n} of {n} cases."
    return every(_full_boards(), one_chain, success)


def first_player_wins_hex() -> Finding:
    games = (hex_game(n, first=first) for n in range(1, 6) for first in ("Short", "Cut"))
    success = "The first player wins in {n} of {n} cases."
    return every(games, lambda game: solve(game).winner == game.start.turn, success)
