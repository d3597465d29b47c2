"""Mark one answer against the manifest's instance. Nothing in the answer is believed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import networkx as nx

from ... import colouring, domination
from ...core.arguments import one_of, whole_number
from ...core.game import Game
from ...core.move import SKIP, Edge, IllegalMove, Move
from ...core.position import Position
from ...core.scene import Look, Scene
from ...core.value import Undecided
from ...records.record import Record
from ...records.saved_format import decode_move
from .conditions import CONDITIONS, MAX_EDGES, MAX_VERTICES, graph_from, holds
from .formats import Data, fingerprint, game_of
from .opponent import Opponent, in_order

MAX_ITEMS = 1_000


@dataclass(frozen=True)
class Mark:
    share: float | None
    """The share of the points; None while a person or nbgrader has yet to give it."""
    words: str
    scene: Scene | None = None
    refused: bool = False
    """Whether the answer is one that the notebook could not have recorded."""


def mark(task: Data, entry: Data) -> Mark:
    if entry.get("value") is None:
        return Mark(0, "No answer was recorded.")
    if task["kind"] == "proof":
        return Mark(None, "The lecturer has yet to mark this.")
    try:
        if entry.get("instance") != fingerprint(task):
            raise ValueError("it was given for another graph or game than the one that was set")
        return _MARKERS[task["kind"]](task, entry["value"])
    except Undecided as error:
        return Mark(None, f"The lecturer has yet to mark this, as {error}.")
    except (ValueError, RecursionError) as error:
        return Mark(0, f"This answer earns nothing: {str(error)[:300]}.", refused=True)


def _listed(value: Any) -> list[Any]:
    if not isinstance(value, list) or len(value) > MAX_ITEMS:
        raise ValueError(f"it is not a list of up to {MAX_ITEMS:,} items")
    return value


def moves_in(value: Any) -> list[Move]:
    return list(map(decode_move, _listed(value)))


def pairs_in(value: Any, game: Game) -> list[Edge]:
    for pair in _listed(value):
        if not (isinstance(pair, list) and len(pair) == 2 and all(v in game.graph for v in pair)):
            raise ValueError(f"{pair!r} is not a pair of the graph's vertices")
    return list(dict.fromkeys(game.edge(*pair) for pair in value))


def marked_edges(graph: nx.Graph, edges: Iterable[Edge]) -> Scene:
    return Scene(graph, {}, dict.fromkeys(edges, Look(ink=2, symbol="•", words="marked")))


def _who_wins(task: Data, value: Any) -> Mark:
    game = game_of(task)
    one_of("the answer", value, (*game.players, "tie"))
    said = "a tie" if value == "tie" else value
    if value == task["answer"]:
        return Mark(1, f"You said {said}, which is right.")
    return Mark(0, f"You said {said}, which is wrong.", game.scene(game.start))


def _mistake(position: Position, move: Move, number: int, opponent: Opponent) -> tuple[str, Scene]:
    game, player = position.game, position.turn
    better = next(m for m in in_order(position) if opponent.winner(position.after(m)) == player)
    words = (
        f"The win slipped away at move {number}, {game.describe(move)}. "
        f"There, {game.describe(better)} wins."
    )
    caption = f"The board before move {number}. " + (
        "You skipped." if move == SKIP else "Your move is lit."
    )
    focus = () if move == SKIP else (move.cell,)
    return words, replace(game.scene(position), focus=focus, caption=caption)


def _winning_move(task: Data, value: Any) -> Mark:
    game = game_of(task)
    record, opponent = Record(game, moves_in(value)), Opponent(game)
    if len(record.moves) != 1:
        raise ValueError("it is not one move")
    if opponent.winner(record.position) == game.first:
        return Mark(1, f"You played {game.describe(record.moves[0])}, which wins.")
    return Mark(0, *_mistake(game.start, record.moves[0], 1, opponent))


def _win_game(task: Data, value: Any) -> Mark:
    game = game_of(task)
    opponent, position, mistake, sound = Opponent(game), game.start, None, 0
    for number, move in enumerate(moves_in(value), 1):
        try:
            after = position.after(move)
        except IllegalMove as error:
            raise ValueError(f"move {number} is illegal, as {error}") from None
        if position.turn != game.first:
            if after.key != position.after(reply := opponent.choose(position)).key:
                raise ValueError(
                    f"move {number} is {game.describe(move)}, but the opponent's reply "
                    f"there is {game.describe(reply)}"
                )
        elif mistake is None:
            if opponent.winner(after) == game.first:
                sound += 1
            else:
                mistake = _mistake(position, move, number, opponent)
        position = after
    if position.winner == game.first:
        return Mark(1, f"You won as {game.first}.")
    unfinished = "You could still win, but the game was not finished.", game.scene(position)
    return Mark(task["partial"] if sound else 0, *(mistake or unfinished))


def _chromatic_index(task: Data, value: Any) -> Mark:
    distance = abs(whole_number("the index", value, 0) - task["answer"])
    if not distance:
        return Mark(1, f"You said {value}, which is right.")
    share = task["partial"] if distance == 1 else 0
    return Mark(share, f"You said {value}, which is wrong.", Scene(game_of(task).graph))


def _forbidden_subgraph(task: Data, value: Any) -> Mark:
    game: Any = game_of(task)
    edges = pairs_in(value, game)
    if not all(game.graph.has_edge(*edge) for edge in edges):
        raise ValueError("it marks an edge that the graph lacks")
    found = colouring.is_line_perfect(nx.Graph(edges), game.first, game.skipper).obstruction
    scene = marked_edges(game.graph, edges)
    if found is None:
        return Mark(0, "The edges that you marked hold no forbidden subgraph.", scene)
    if not (spare := len(edges) - len(found.edges)):
        return Mark(1, f"You marked a copy of {found.name}.")
    # Marking every edge shows nothing, as the question says that the graph holds one.
    share = task["partial"] if spare == 1 and len(edges) < len(game.edges) else 0
    words = f"You marked {found.name}, which is lit, and {spare} more."
    return Mark(share, words, replace(scene, focus=found.edges))


def _pairing(task: Data, value: Any) -> Mark:
    game = game_of(task)
    report = domination.check_pairing(game, pairs_in(value, game))
    if report:
        return Mark(1, "Your pairs protect every vertex.")
    share = task["partial"] if 2 * len(report.exposed) <= len(game.vertices) else 0
    words = f"No pair lies among the neighbours of {', '.join(map(str, report.exposed))}."
    return Mark(share, words, replace(report.scene(), focus=report.exposed))


def _build_graph(task: Data, value: Any) -> Mark:
    graph, wanted = graph_from(value), task["conditions"]
    if not 0 < len(graph) <= MAX_VERTICES or graph.number_of_edges() > MAX_EDGES:
        return Mark(
            0, f"A graph here has 1 to {MAX_VERTICES} vertices and at most {MAX_EDGES} edges."
        )
    missed = [name for name in CONDITIONS if not holds(graph, name, wanted)]
    if not missed:
        return Mark(1, "Your graph meets every condition.")
    words = "; ".join(CONDITIONS[name].words(wanted[name]) for name in missed)
    share = task["partial"] if len(missed) == 1 < len(wanted) else 0
    return Mark(share, f"Your graph does not meet: {words}.", Scene(graph))


_MARKERS: dict[str, Callable[[Data, Any], Mark]] = {
    "who-wins": _who_wins,
    "winning-move": _winning_move,
    "win-game": _win_game,
    "chromatic-index": _chromatic_index,
    "forbidden-subgraph": _forbidden_subgraph,
    "pairing": _pairing,
    "build-graph": _build_graph,
}
