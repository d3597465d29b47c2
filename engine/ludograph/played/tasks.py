"""The steps that a learner supplies. The engine judges them, so every right answer is accepted."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple

import networkx as nx

from ..core import SKIP, Cell, Move, Position
from ..core.game import sample_move
from ..core.move_index import DistinctMoves
from ..solver import Perfect, solve
from .facts import subgraph, winning_turn
from .notation import Cells, move_in
from .stage import Stage

JUDGING_SECONDS = 20.0
_SECONDS_FOR_A_SHOWN_MOVE = 0.3
_PICKED, _AT_FAULT, _RIGHT = 6, -1, 3
"""The inks of the halos."""


class Answer(NamedTuple):
    """What the learner has clicked so far."""

    cells: tuple[Cell, ...] = ()
    colour: int | None = None
    button: int | None = None


@dataclass(frozen=True)
class Judgement:
    right: bool
    words: str
    """A caption for ``stage``."""
    stage: Stage


class Task:
    def clicks(self, stage: Stage) -> str:
        """``vertices``, ``edges``, or nothing."""
        return ""

    def buttons(self, stage: Stage) -> list[str]:
        return []

    def colours(self, stage: Stage) -> int:
        """How many colours there are to choose from."""
        return 0

    def instruction(self, stage: Stage, answer: Answer) -> str:
        return ""

    def complete(self, stage: Stage, answer: Answer) -> bool:
        return answer.button is not None

    def model(self, stage: Stage) -> Answer:
        """The answer with which the proof goes on."""
        raise NotImplementedError

    def candidates(self, stage: Stage) -> Iterable[Answer]:
        """Complete answers, right and wrong, for checking the task."""
        raise NotImplementedError

    def judge(self, stage: Stage, answer: Answer) -> Judgement:
        raise NotImplementedError


def _nouns(task: Task, stage: Stage) -> tuple[str, str]:
    """What the learner clicks, as one and as several."""
    if task.clicks(stage) == "edges":
        return "an edge", "edges"
    return ("a cell", "cells") if stage.scene.tiling else ("a vertex", "vertices")


def with_picks(stage: Stage, answer: Answer) -> Stage:
    return stage.painted(answer.cells, halo=_PICKED, words="picked")


Objection = str | tuple[str, Cells] | None


def _judged(objection: Objection, stage: Stage) -> Judgement:
    words, shown = objection if isinstance(objection, tuple) else (objection or "", ())
    return Judgement(objection is None, words, stage.painted(shown, halo=_AT_FAULT))


@dataclass(frozen=True)
class Pick(Task):
    """The task of clicking vertices, or edges, that have some property.

    Parameters
    ----------
    answer
        One right answer, such as ``"a b"``. The learner picks as many cells, of the same kind.
    objection
        A function of the step's stage and the cells picked. It returns None if they are right.
        Otherwise it returns why not, or a pair of that and the cells that show it.
    any_number
        Whether answers differ in size. The learner then presses Check.

    Examples
    --------
    >>> def no_leaf(stage, picked):
    ...     edges = list(stage.graph.edges(picked))
    ...     return None if len(edges) == 1 else (f"It meets {len(edges)} edges.", edges)
    >>> proof = lg.played.Proof("Leaves")
    >>> proof.step("Click a leaf.", show="a-b-c", ask=lg.played.Pick("a", no_leaf))
    """

    answer: Cells
    objection: Callable[[Stage, tuple[Cell, ...]], Objection]
    any_number: bool = False

    def model(self, stage: Stage) -> Answer:
        return Answer(stage.cells(self.answer), button=0 if self.any_number else None)

    def clicks(self, stage: Stage) -> str:
        return "vertices" if self.model(stage).cells[0] in stage.graph else "edges"

    def buttons(self, stage: Stage) -> list[str]:
        return ["Check"] * self.any_number

    def instruction(self, stage: Stage, answer: Answer) -> str:
        one, noun = _nouns(self, stage)
        count = len(self.model(stage).cells)
        if self.any_number:
            return f"Click {noun}, then press Check."
        if count == 1:
            return f"Click {one}."
        if self.complete(stage, answer):
            return f"Click one of your {noun} to let go of it, or another to start again."
        return f"Click {count} {noun}" + (f": {len(answer.cells)} so far." if answer.cells else ".")

    def complete(self, stage: Stage, answer: Answer) -> bool:
        if self.any_number:
            return answer.button is not None and bool(answer.cells)
        return len(answer.cells) == len(self.model(stage).cells)

    def candidates(self, stage: Stage) -> Iterator[Answer]:
        model = self.model(stage)
        cells = stage.cells(stage.graph if self.clicks(stage) == "vertices" else stage.graph.edges)
        for size in {len(model.cells), 1 if self.any_number else len(model.cells)}:
            yield from (model._replace(cells=picked) for picked in combinations(cells, size))

    def judge(self, stage: Stage, answer: Answer) -> Judgement:
        if (objection := self.objection(stage, answer.cells)) is None:
            return Judgement(True, "", stage.painted(answer.cells, halo=_RIGHT, words="picked"))
        return _judged(objection, with_picks(stage, answer))


class Find(Pick):
    """The task of clicking a copy of a graph. Any copy is right.

    Parameters
    ----------
    pattern
        The networkx graph to find.
    answer
        One copy. With edges, such as ``"a-b-c"``, the learner clicks edges. With vertices, the
        learner clicks vertices, and they must induce the pattern.

    Examples
    --------
    >>> proof, path = lg.played.Proof("A path"), lg.played.Find(nx.path_graph(4), "a-b-c-d")
    >>> proof.step("Click a $P_4$.", show="a-b-c-d b-e", ask=path)
    """

    def __init__(self, pattern: nx.Graph, answer: Cells) -> None:
        super().__init__(answer, lambda stage, picked: _unlike(subgraph(stage, picked), pattern))


def _unlike(found: nx.Graph, pattern: nx.Graph) -> Objection:
    """The plainest difference between two graphs, with the cells of the first that show it."""
    if nx.is_isomorphic(found, pattern):
        return None
    pieces, wanted = (list(nx.connected_components(each)) for each in (found, pattern))
    if len(pieces) > len(wanted):
        apart = min(pieces, key=len)
        return "The red part is cut off from the rest.", list(found.edges(apart)) or apart
    most = max(degree for _, degree in pattern.degree)
    if crowded := [vertex for vertex, degree in found.degree if degree > most]:
        words = f"In your graph the red vertex meets {found.degree(crowded[0])} edges."
        return f"{words} In the one you want, none meets more than {most}.", crowded[:1]
    lengths = set(map(len, nx.simple_cycles(pattern)))
    for cycle in nx.simple_cycles(found):
        if len(cycle) not in lengths:
            words = f"Your graph has a cycle of length {len(cycle)}, and the one you want has none."
            return words, list(nx.utils.pairwise(cycle, cyclic=True))
    yours, needed = (Counter(degree for _, degree in each.degree) for each in (found, pattern))
    for degree in yours - needed:
        words = f"In your graph the vertices of degree {degree} are red. The one you want has"
        return f"{words} {needed[degree] or 'none'}.", [v for v, d in found.degree if d == degree]
    return "Your graph has the right degrees, but its edges join up in another way."


@dataclass(frozen=True)
class Reply(Task):
    """The task of making the next move. A wrong one is played out until it loses.

    Parameters
    ----------
    answer
        The proof's move, such as ``"a"``, ``"a-b=2"`` or ``"skip"``.
    forced
        If False, every move that keeps the win is right. If True, the player is under threat, and
        every move that does not lose at once is right.
    objection
        For a task that asks for something else than a win: a function of the stage and a legal
        move, which judges as that of ``Pick`` does.

    Examples
    --------
    >>> proof, square = lg.played.Proof("A square"), lg.TotalDomination(nx.cycle_graph("abcd"))
    >>> proof.step("Staller threatens.", show=square, play="b a")
    >>> proof.step("Stop her.", ask=lg.played.Reply("c", forced=True))
    >>> proof.faults()
    []
    """

    answer: str
    forced: bool = False
    objection: Callable[[Stage, Move], Objection] | None = None

    def model(self, stage: Stage) -> Answer:
        return _answer(stage, move_in(stage.position, self.answer))

    def clicks(self, stage: Stage) -> str:
        return "edges" if stage.record.game.plays_on == "edges" else "vertices"

    def buttons(self, stage: Stage) -> list[str]:
        return ["Skip"] * stage.position.allows(SKIP)

    def colours(self, stage: Stage) -> int:
        return stage.record.game.colours or 0 if sample_move(stage.position).colour else 0

    def instruction(self, stage: Stage, answer: Answer) -> str:
        what = "two vertices" if _joins(stage) else _nouns(self, stage)[0]
        how = "Pick a colour, then click" if self.colours(stage) else "Click"
        otherwise = ", or skip" if self.buttons(stage) else ""
        return f"You are {stage.position.turn}. {how} {what}{otherwise}."

    def complete(self, stage: Stage, answer: Answer) -> bool:
        return answer.button is not None or len(answer.cells) == 1 + _joins(stage)

    def candidates(self, stage: Stage) -> Iterator[Answer]:
        return (_answer(stage, move) for move in DistinctMoves(stage.position))

    def judge(self, stage: Stage, answer: Answer) -> Judgement:
        position, game = stage.position, stage.record.game
        cell = answer.cells if len(answer.cells) == 2 else (*answer.cells, None)[0]
        colour = answer.colour if self.colours(stage) else None
        move = SKIP if answer.button is not None else position.move_to(cell, colour)
        if reason := game.objection(position, move):
            return Judgement(False, f"That is not allowed: {reason}.", with_picks(stage, answer))
        if self.objection:
            return _judged(self.objection(stage, move), stage.after(move))
        after, rival = position.after(move), game.opponent(position.turn)
        line = winning_turn(after, rival)
        if line is None and not self.forced:
            kept = solve(after, JUDGING_SECONDS).winner == position.turn
            line = None if kept else _played_out(after)
        if line is None:
            return Judgement(True, "", stage.after(move))
        return Judgement(False, _told(after, line), stage.after(move, *line))


def _joins(stage: Stage) -> bool:
    """Whether the move is a new edge, which is made by clicking its ends."""
    return stage.record.game.plays_on != "edges" and sample_move(stage.position).edge is not None


def _answer(stage: Stage, move: Move) -> Answer:
    if move == SKIP:
        return Answer(button=0)
    return Answer(stage.cells(move.cell if _joins(stage) else [move.cell]), move.colour)


def _played_out(position: Position) -> list[Move]:
    line: list[Move] = []
    while not position.over:
        line.append(Perfect(_SECONDS_FOR_A_SHOWN_MOVE).advise(position, None).move)
        position = position.after(line[-1])
    return line


def _told(position: Position, line: list[Move]) -> str:
    end = position.after(*line)
    result = f"{end.winner} wins" if end.winner else "the game is tied"
    if not line:
        return f"Then {result} at once."
    reply = f"{position.turn} plays {position.game.describe(line[0])}"
    return f"Then {reply}, and {result}." + " The drawing shows one ending." * (len(line) > 1)


@dataclass(frozen=True)
class Option:
    """One of the answers that ``Choose`` offers.

    Parameters
    ----------
    label
        The words on its button.
    right
        A function of the step's stage that says whether this answer is right.
    why
        What the learner is told on choosing it. It may name cells, as a step does.
    show
        A graph, game or scene to show with that, such as a counterexample.

    Examples
    --------
    >>> tree = lg.played.Option("A tree", lambda stage: nx.is_tree(stage.graph), "It has no cycle.")
    """

    label: str
    right: Callable[[Stage], object]
    why: str
    show: Any = None


class Choose(Task):
    """The task of choosing among a few answers, such as the step that assumed too much.

    Parameters
    ----------
    *options
        An ``Option`` for each answer.

    Examples
    --------
    >>> from ludograph.played import Choose, Option
    >>> task = Choose(
    ...     Option("Yes", lambda stage: nx.is_tree(stage.graph), "It has no cycle."),
    ...     Option("No", lambda stage: not nx.is_tree(stage.graph), "Look for a cycle."),
    ... )
    >>> lg.played.Proof("Trees").step("Is this a tree?", show="a-b-c", ask=task)
    """

    def __init__(self, *options: Option) -> None:
        self.options = options

    def buttons(self, stage: Stage) -> list[str]:
        return [option.label for option in self.options]

    def model(self, stage: Stage) -> Answer:
        rights = (k for k, option in enumerate(self.options) if option.right(stage))
        return Answer(button=next(rights, 0))

    def candidates(self, stage: Stage) -> Iterator[Answer]:
        return (Answer(button=k) for k in range(len(self.options)))

    def judge(self, stage: Stage, answer: Answer) -> Judgement:
        option = self.options[answer.button or 0]
        shown = stage if option.show is None else replace(Stage.of(option.show), example=False)
        return Judgement(bool(option.right(stage)), option.why, shown)
