"""What a step asserts about its picture, in a form that the engine can check."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import networkx as nx

from ..core import Cell, Move, Position, Strategy
from ..core.move_index import DistinctMoves
from ..core.strategy import advice_of
from ..proofs.verification import verify
from ..solver import solve
from .notation import Cells
from .stage import Stage


@dataclass(frozen=True)
class Fact:
    """Something that a step says of its picture. ``Proof.faults`` checks it.

    Parameters
    ----------
    words
        What is said, for the message if it is false.
    holds
        A function of the step's stage. That has the ``graph`` as drawn, the ``position`` and the
        ``record`` if a game is shown, and ``cells("a b-c")`` to look up names.

    Examples
    --------
    >>> from ludograph.played import Fact, Proof
    >>> proof = Proof("A leaf")
    >>> leaf = Fact("b is a leaf", lambda stage: stage.graph.degree("b") == 1)
    >>> proof.step("The vertex $b$ is a leaf.", show="a-b-c", check=leaf)
    >>> proof.faults()
    ['step 1 ("The vertex $b$ is a leaf."): it is false that b is a leaf']
    """

    words: str
    holds: Callable[[Stage], object]


def subgraph(stage: Stage, cells: Iterable[Cell]) -> nx.Graph:
    """Edges stand for themselves, and vertices alone for the subgraph that they induce."""
    cells = list(cells)
    if edges := [cell for cell in cells if cell not in stage.graph]:
        made = nx.Graph(edge for edge in edges if stage.graph.has_edge(*edge))
        made.add_nodes_from(cell for cell in cells if cell in stage.graph)
        return made
    return stage.graph.subgraph(cells)


def copy_of(pattern: nx.Graph, cells: Cells | None = None) -> Fact:
    """The fact that some cells form a given graph.

    Parameters
    ----------
    pattern
        A networkx graph.
    cells
        Edges, or vertices for the subgraph that they induce. By default, the whole drawing.

    Examples
    --------
    >>> proof = lg.played.Proof("A path")
    >>> path = lg.played.copy_of(nx.path_graph(4), "a-b-c-d")
    >>> proof.step("[This](a-b-c-d) is a $P_4$.", show="a-b-c-d-a", check=path)
    >>> proof.faults()
    []
    """

    def holds(stage: Stage) -> bool:
        drawn = stage.graph if cells is None else subgraph(stage, stage.cells(cells))
        return nx.is_isomorphic(drawn, pattern)

    return Fact(f"{cells or 'the drawing'} is a copy of {pattern}", holds)


def lacks(*patterns: nx.Graph, induced: bool = False) -> Fact:
    """The fact that the drawing contains none of some graphs.

    Parameters
    ----------
    *patterns
        The networkx graphs.
    induced
        Whether only induced subgraphs count.

    Examples
    --------
    >>> proof = lg.played.Proof("A short path")
    >>> proof.step("It has no $P_4$.", show="a-b-c", check=lg.played.lacks(nx.path_graph(4)))
    """

    def contains(stage: Stage, pattern: nx.Graph) -> bool:
        matcher = nx.isomorphism.GraphMatcher(stage.graph, pattern)
        return matcher.subgraph_is_isomorphic() if induced else matcher.subgraph_is_monomorphic()

    words = f"the drawing has none of {', '.join(map(str, patterns))}"
    return Fact(words, lambda stage: not any(contains(stage, each) for each in patterns))


def wins(player: str, already: bool = False) -> Fact:
    """The fact that a player wins the position shown, with best play.

    Parameters
    ----------
    player
        The player's name.
    already
        Whether the game must be over.

    Examples
    --------
    >>> proof, hexagon = lg.played.Proof("A hexagon"), lg.TotalDomination(nx.cycle_graph(6))
    >>> proof.step("Staller wins.", show=hexagon, check=lg.played.wins("Staller"))
    """
    if already:
        return Fact(f"{player} has won", lambda stage: stage.position.winner == player)
    return Fact(f"{player} wins", lambda stage: solve(stage.position).winner == player)


def verified(player: str, strategy: Strategy) -> Fact:
    """The fact that a strategy wins the position shown, against every reply.

    Parameters
    ----------
    player
        The name of the player who follows it.
    strategy
        A ``Strategy``.

    Examples
    --------
    >>> fact = lg.played.verified("Dominator", lg.Pairing([(0, 2), (1, 3)]))
    """
    words = f"{strategy.name} wins for {player}"
    return Fact(words, lambda stage: verify(stage.record, player, strategy))


def follows(player: str, strategy: Strategy) -> Fact:
    """Every move of the player's so far is one that the strategy advises."""

    def holds(stage: Stage) -> bool:
        position = stage.record.game.start
        memory = strategy.begin(position)
        for move in stage.record.moves:
            if position.turn == player:
                advised = (position.after(a.move) for a in advice_of(strategy, position, memory))
                if position.after(move).key not in [after.key for after in advised]:
                    return False
            memory, position = strategy.remember(memory, position, move), position.after(move)
        return True

    return Fact(f"{player} has followed {strategy.name}", holds)


def winning_turn(position: Position, player: str) -> list[Move] | None:
    """Moves with which a player wins before the other moves again. None if there are none."""
    if position.over or position.turn != player:
        return [] if position.winner == player else None
    for move in DistinctMoves(position):
        if (rest := winning_turn(position.after(move), player)) is not None:
            return [move, *rest]
    return None


def forced(position: Position, move: Move) -> Fact:
    """The fact that a move on any other cell loses at once, and that this one does not."""

    def loses(tried: Move) -> bool:
        return (
            winning_turn(position.after(tried), position.game.opponent(position.turn)) is not None
        )

    def holds(_stage: Stage) -> bool:
        others = (other for other in DistinctMoves(position) if not _same_cell(other, move))
        return not loses(move) and all(map(loses, others))

    return Fact(f"{position.game.describe(move)} is forced", holds)


def _same_cell(one: Move, other: Move) -> bool:
    return Move(one.vertex, one.edge) == Move(other.vertex, other.edge)
