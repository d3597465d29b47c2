"""One way to answer for each kind of question. None of them says whether an answer is right."""

from collections.abc import Callable, Iterable
from functools import singledispatch
from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import Move, Record, Scene, domination
from ludograph.core import Edge, Vertex
from ludograph.course.assignments import kinds
from ludograph.course.assignments.case_proofs import Line
from ludograph.course.assignments.kinds.build_graph import graph_data
from ludograph.course.assignments.kinds.proof_steps import MOST_LINES, stored
from ludograph.course.assignments.kinds.winning import TIE, moves_text
from ludograph.course.assignments.opponent import Opponent
from ludograph.domination.theory.pairings import grouped
from ludograph.records.saved_format import encode_move

from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board
from ..markup import html
from ..panels.editor import Editor
from ..panels.pairing import Pairs, after_click
from ..panels.parts import Slot, button, callout, prose, row, watch

Give = Callable[[Any], None]
Parts = list[widgets.Widget]


@singledispatch
def answer_input(task: kinds.Task, answer: Any, give: Give) -> Parts:
    """The widgets for a task, chosen by its class. Unless one is registered, a box for text.

    They start from ``answer``, as the task has read it, or None. At each change they ``give`` the
    new answer in its stored form, or None to withdraw it.
    """
    box = widgets.Textarea(
        str(answer or ""), description="Your proof", rows=10, layout={"width": "98%"}
    )
    return [watch(box, lambda: give(typed_answer(box.value)))]


def typed_answer(text: str) -> str | None:
    return text if text.strip() else None


def _choice(choices: dict[str, Any], value: Any, give: Give, picture: Any) -> Parts:
    if value is not None and value not in choices.values():
        raise ValueError("it is not one of the choices")
    buttons = widgets.ToggleButtons(
        options=list(choices.items()), value=value, style={"button_width": "auto"}
    )
    return [Picture(picture), watch(buttons, lambda: give(buttons.value))]


@answer_input.register
def _who_wins(task: kinds.WhoWins, answer: str | None, give: Give) -> Parts:
    choices = {player: player for player in task.game.players}
    return _choice(choices | ({"A tie": TIE} if task.game.can_tie else {}), answer, give, task.game)


@answer_input.register
def _number(task: kinds.ChromaticIndex, answer: int | None, give: Give) -> Parts:
    most = 2 * max(degree for _, degree in task.game.graph.degree)
    return _choice({str(k): k for k in range(1, most + 1)}, answer, give, task.game.graph)


class _OneMove(Sitting):
    def play(self, move: Move) -> bool:
        if self.cursor:
            self.complaint = "Your move is recorded. Press Undo to choose another."
        return not self.cursor and super().play(move)


class _OneMoveBoard(Board):
    def _prompt(self) -> str:
        return "Your one move is made." if self.sitting.cursor else super()._prompt()


@answer_input.register
def _one_move(task: kinds.WinningMove, answer: list[Move] | None, give: Give) -> Parts:
    sitting = _OneMove(Record(task.game, answer or ()), {}, hints=False)
    return _recording(_OneMoveBoard(sitting), lambda: sitting.record.moves, give)


@answer_input.register
def _whole_game(task: kinds.WinGame, answer: list[Move] | None, give: Give) -> Parts:
    machine = {task.game.opponent(task.game.first): Opponent(task.game)}
    sitting = Sitting(Record(task.game, answer or ()), machine, hints=False)
    # These are all the moves, as looking back through a game does not take them back.
    return _recording(Board(sitting), lambda: sitting.moves, give)


def _recording(board: Board, moves: Callable[[], Iterable[Move]], give: Give) -> Parts:
    board.sitting.opening = 0
    board.refresh()
    board.sitting.listeners.append(lambda: give(list(map(encode_move, moves())) or None))
    return [board]


@answer_input.register
def _lines(task: kinds.ProofSteps, answer: list[Line] | None, give: Give) -> Parts:
    lines, listing, said = answer or [], Slot(), prose()
    board = Board(sitting := Sitting(Record(task.game), {}, hints=False))

    def listed(number: int, line: Line) -> widgets.Widget:
        record = Record(task.game, line)

        def show() -> None:
            sitting.load(record)
            board.refresh()

        def remove() -> None:
            change([each for each in lines if each != line])

        words = prose(html("parts.paragraph", f"Line {number}. {moves_text(record)}."))
        return row(words, button("Show", show), button("Remove", remove)).add_class("lg-line")

    def redraw() -> None:
        listing.hold(*(listed(number, line) for number, line in enumerate(lines, 1)))
        remind()

    def change(new: list[Line]) -> None:
        lines[:] = new
        give(stored(lines) or None)
        redraw()

    def is_new(played: Line) -> bool:
        return bool(played) and all(line[: len(played)] != played for line in lines)

    def remind() -> None:
        new = is_new(tuple(sitting.record.moves))
        said.value = callout("The line on the board is not in your proof yet.") if new else ""

    def add() -> None:
        played = tuple(sitting.record.moves)
        others = [line for line in lines if played[: len(line)] != line]  # it may extend one
        if not is_new(played):
            said.value = callout("First play a new line on the board.", False)
        elif len(others) >= MOST_LINES:
            said.value = callout(f"A proof has at most {MOST_LINES} lines.", False)
        else:
            change([*others, played])

    sitting.listeners.append(remind)
    redraw()
    hint = "Play both sides, and add the line. Then undo to where the next case begins."
    return [
        prose(html("parts.small", hint)),
        board,
        row(button("Add this line", add), said),
        listing,
    ]


@answer_input.register
def _edges(task: kinds.ForbiddenSubgraph, answer: list[Edge] | None, give: Give) -> Parts:
    edges = answer or []

    def change(marked: list[Edge]) -> None:
        edges[:] = marked
        picture.show(task.marked(edges))
        give(list(map(list, edges)) or None)

    def click(edge: Edge) -> None:
        change([e for e in edges if e != edge] if edge in edges else [*edges, edge])

    picture = Picture(task.marked(edges), click, "edges")
    return _framed("Click an edge to mark it, and again to unmark it.", picture, lambda: change([]))


@answer_input.register
def _pairs(task: kinds.FindPairing, answer: list[Edge] | None, give: Give) -> Parts:
    pairs: list[Any] = list(domination.check_pairing(task.game, answer or []).pairs)
    chosen: list[Vertex] = []

    def scene() -> Scene:
        caption = f"Now click a partner for {chosen[0]}." if chosen else ""
        return Scene(task.game.graph, grouped(pairs, "pair"), focus=tuple(chosen), caption=caption)

    def change(new: Pairs, waiting: list[Vertex]) -> None:
        pairs[:], chosen[:] = new, waiting
        picture.show(scene())
        give(list(map(list, pairs)) or None)

    picture = Picture(scene(), lambda v: change(*after_click(pairs, chosen, v)), "vertices")
    hint = "Click two vertices to pair them, and a paired one to undo it."
    return _framed(hint, picture, lambda: change([], []))


def _framed(hint: str, picture: Picture, clear: Callable[[], None]) -> Parts:
    return [prose(html("parts.small", hint)), picture, row(button("Clear", clear))]


@answer_input.register
def _graph(task: kinds.BuildGraph, answer: nx.Graph | None, give: Give) -> Parts:
    return [Editor(nx.Graph(answer), lambda drawn: give(graph_data(drawn) if drawn else None))]
