"""Questions and model answers in words."""

from typing import Any

from ...colouring.theory.structure import FORBIDDEN
from ...colouring.theory.variants import variant
from ...core.move import edge_name
from ...records.record import Record
from ...records.saved_format import decode_move
from .conditions import MAX_EDGES, in_words
from .formats import Data, game_of


def points_text(points: float) -> str:
    return "1 point" if points == 1 else f"{points:g} points"


def full_name(student: Data) -> str:
    return f"{student['name']} ({student['id']})" if student["name"] else student["id"]


def asked(task: Data) -> str:
    """What the student must do. The lecturer's own prompt stands before it."""
    kind = task["kind"]
    if kind == "proof":
        return ""
    if kind == "strategy":
        return f"Write a strategy for {task['player']} that wins against every reply."
    if kind == "build-graph":
        limit = "" if "edges" in task["conditions"] else f" with at most {MAX_EDGES} edges"
        return f"Draw a graph{limit} with these properties: {in_words(task['conditions'])}."
    game: Any = game_of(task)
    if kind == "pairing":
        return "Pair vertices so that every vertex has both members of some pair as neighbours."
    if kind == "forbidden-subgraph":
        which = variant(game.first, game.skipper)
        return (
            f"This graph is not line {which}-perfect. Mark the edges of one forbidden subgraph "
            f"({', '.join(FORBIDDEN[which])}), and no others. It need not be induced."
        )
    if kind == "chromatic-index":
        limit = "" if game.max_skips is None else f" (at most {game.max_skips} in all)"
        return (
            f"Give the game chromatic index of this graph, when {game.first} starts and "
            f"{game.skipper or 'nobody'} may skip{limit}."
        )
    colours = f" There are {game.colours} colours." if game.colours else ""
    if kind == "who-wins":
        return f"{game.summary}{colours} {game.first} is to move. Who wins with best play?"
    if kind == "winning-move":
        return f"Make one move after which {game.first} wins with best play.{colours}"
    return f"Win this game as {game.first}, against perfect play.{colours} You may undo moves."


def moves_text(record: Record) -> str:
    played = zip(record.positions, record.moves, strict=False)
    return "; ".join(f"{at.turn}: {record.game.describe(move)}" for at, move in played)


def model_answer(task: Data) -> str:
    kind, answer = task["kind"], task.get("answer")
    if kind in ("proof", "strategy"):
        return ""
    if kind in ("who-wins", "chromatic-index"):
        return "A tie." if answer == "tie" else f"{answer}."
    if kind in ("winning-move", "win-game"):
        record = Record(game_of(task), list(map(decode_move, task["answer"])))
        if kind == "winning-move":
            return f"A winning move is {record.game.describe(record.moves[0])}."
        return f"{moves_text(record)}."
    pairs = task["answer"]["edges"] if kind == "build-graph" else task["answer"]
    noun = "pairs" if kind == "pairing" else "edges"
    return f"The {noun} {', '.join(edge_name(tuple(pair)) for pair in pairs)}."
