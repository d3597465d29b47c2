"""Writing a proof, one step after another."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from ..core import Look, Strategy, Vertex
from ..core.arguments import one_of
from ..core.common_graphs import Point
from .captions import caption
from .checking import faults_in
from .facts import Fact, forced
from .notation import Cells, Moves, move_in
from .stage import Overlay, Stage
from .steps import Case, Split, Step
from .tasks import Task


class Proof:
    """A proof as steps over one drawing. ``lw.proof`` plays it.

    Add to it with ``step`` and ``case``, and call ``faults`` to check it against the engine.

    Parameters
    ----------
    title
        What it proves, in a few words.
    sound
        False for an argument whose fault the learner is to find. The page then calls it no proof.

    Examples
    --------
    >>> proof = lg.played.Proof("Dominator wins on a square")
    >>> square = lg.TotalDomination(nx.cycle_graph("abcd"), first="Staller")
    >>> proof.step("By symmetry, Staller starts at $a$.", show=square, play="a")
    >>> proof.step("She threatens [$b$](b), so he must take $c$.", play="c!")
    >>> proof.step("Either of [these](b d) now wins for him.", check=lg.played.wins("Dominator"))
    >>> proof.faults()
    []
    """

    def __init__(self, title: str, sound: bool = True) -> None:
        self.title = title
        self.sound = sound
        self.steps: list[Step] = []
        """In the order of reading, with those inside cases."""
        self._case: Case | None = None
        self._last: Step | None = None

    def step(
        self,
        text: str,
        *,
        show: Any = None,
        example: bool | None = None,
        side: str = "",
        strategy: Strategy | None = None,
        overlay: Overlay | None = None,
        delete: Cells = "",
        add: str = "",
        at: Mapping[str, Point] | None = None,
        contract: str = "",
        line_graph: bool = False,
        play: Moves = "",
        wipe: bool = False,
        paint: Mapping[Any, int | Look] | None = None,
        note: Mapping[Any, str] | None = None,
        fade: Cells = "",
        check: Fact | Iterable[Fact] = (),
        ask: Task | None = None,
        hints: Iterable[str] = (),
        cases: Split | None = None,
    ) -> None:
        """Add a step. It changes the last step's picture, in the order of these parameters.

        Cells are written ``"a b"`` for vertices, ``"a-b-c"`` for a path's edges, ``"a~c"`` for a
        pair that is no edge, and ``"{a b c}"`` for vertices with the edges between them.

        Parameters
        ----------
        text
            A sentence or two of Markdown. ``[words](cells)`` gives the words and the cells one
            colour. A formula that is the name of a vertex or an edge points at it.
        show
            A new picture: a graph, a game, a position, a record, a scene, or edges as for ``add``.
        example
            False if the picture is the very thing that the proof is about. Otherwise the page
            says that it is an example. It lasts until it is given again.
        side, strategy
            The player for whom the proof argues, and how they play when the learner plays on.
            By default they play perfectly.
        overlay
            A function from a position to its ``Scene``, which can show an invariant.
        delete
            Cells to take away. This and the next four leave only the picture of a game.
        add
            Paths such as ``"a-x-y"``, or ``"a-x:e"`` for an edge named e. A new vertex whose name
            starts with an underscore is drawn without it.
        at
            The places of new vertices, or new places for old ones.
        contract
            Edges such as ``"a-b"``, whose second end is merged into the first.
        line_graph
            Whether to turn the graph into its line graph, in which a-b is the vertex ab.
        play
            Moves, such as ``"a b!"`` or ``"a-b=2 skip"``. An exclamation mark asserts that the
            move is forced: a move anywhere else loses at once.
        wipe
            Whether to take off all earlier paint, notes and fading.
        paint, note, fade
            An ink or a ``Look`` for some cells; a few characters on some cells; cells to dash.
        check
            What the step asserts about its picture.
        ask, hints
            A task for the learner, and hints that are given one at a time.
        cases
            What the cases that follow must cover: ``"moves"`` for every move up to symmetry, or a
            function of the stage that lists things. ``"logic"`` is for "either it is or it is not".
        """
        if cases is not None and not callable(cases):
            one_of("cases", cases, ("moves", "logic"))
        before = self._last.stage if self._last else None
        if show is not None:
            stage = replace(Stage.of(show), example=before.example if before else True)
        elif before:
            stage = before
        else:
            raise ValueError("the first step needs a picture: give one as show=")
        stage, merged = _reshaped(stage, delete, add, at, contract, line_graph)
        if side or strategy:
            side = one_of("side", side or stage.side, stage.record.game.players)
            stage = replace(stage, side=side, strategy=strategy)
        stage = replace(stage, overlay=overlay) if overlay else stage
        stage, facts = _played(stage, play)
        stage = _painted(replace(stage, changes={}) if wipe else stage, paint, note, fade)
        redrawn = stage is not before
        stage = stage if example is None else replace(stage, example=example)
        facts += [check] if isinstance(check, Fact) else check
        said = caption(text, stage, self._last.caption.mentions if self._last else ())
        hints = (hints,) if isinstance(hints, str) else tuple(hints)
        self._last = Step(
            self._name(text), stage, said, self._case, redrawn, merged, facts, ask, hints, cases
        )
        self.steps.append(self._last)
        if self._case:
            self._case.steps.append(self._last)

    @contextmanager
    def case(
        self, label: str, covers: str | Callable[[Any], object] | None = None
    ) -> Iterator[None]:
        """In a ``with`` block, add the steps of one case. Each starts from the same picture.

        Parameters
        ----------
        label
            A few words for its button.
        covers
            The moves that it deals with, such as ``"a b"``, where a cell stands for it in any
            colour. Or a function that says whether it deals with a move, or with a thing listed.
        """
        if self._last is None or self._last.split is None:
            raise ValueError("a case must follow a step that has cases=")
        outer, split = self._case, self._last
        if (covers is None) != (split.split == "logic"):
            raise ValueError('a case says what it covers, unless its step has cases="logic"')
        self._case = case = Case(label, split, covers)
        try:
            yield
        finally:
            self._case, self._last = outer, split
        if not case.steps:
            raise ValueError(f"the case {label!r} has no steps")
        split.cases.append(case)

    def faults(self) -> list[str]:
        """Where the engine disagrees with a step: its facts, its task or its cases."""
        return [
            f'step {number} ("{step.caption.words[:50]}"): {fault}'
            for number, step in enumerate(self.steps, 1)
            for fault in faults_in(step)
        ]

    def _name(self, text: str) -> str:
        stem = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
        return f"{stem}-{sum(step.name.startswith(stem) for step in self.steps)}"


def _reshaped(
    stage: Stage,
    delete: Cells,
    add: str,
    at: Mapping[str, Point] | None,
    contract: str,
    line_graph: bool,
) -> tuple[Stage, dict[Vertex, Vertex]]:
    merged = {}
    stage = stage.without(delete) if delete else stage
    stage = stage.grown(add) if add else stage
    stage = stage.placed(at) if at else stage
    for edge in contract.split():
        stage.cells(edge)  # refuses a pair that is no edge
        kept, gone = map(stage.names.vertex, edge.split("-"))
        merged[gone] = kept
        stage = stage.contracted(kept, gone)
    placed = [vertex for vertex, place in stage.graph.nodes(data="pos") if place is not None]
    if add and placed and (unplaced := [v for v in stage.graph if v not in placed]):
        raise ValueError(f"the new vertex {unplaced[0]} needs a place: give one in at=")
    return stage.line_graph() if line_graph else stage, merged


def _played(stage: Stage, moves: Moves) -> tuple[Stage, list[Fact]]:
    if not isinstance(moves, str):
        return stage.after(*listed) if (listed := list(moves)) else stage, []
    facts = []
    for word in moves.split():
        move = move_in(stage.position, word.removesuffix("!"))
        facts += [forced(stage.position, move)] if word.endswith("!") else []
        stage = stage.after(move)
    return stage, facts


def _painted(
    stage: Stage,
    paint: Mapping[Any, int | Look] | None,
    note: Mapping[Any, str] | None,
    fade: Cells,
) -> Stage:
    for cells, look in (paint or {}).items():
        stage = stage.painted(cells, **(asdict(look) if isinstance(look, Look) else {"ink": look}))
    for cells, words in (note or {}).items():
        for cell in stage.cells(cells):
            stage = stage.painted([cell], **{"note" if cell in stage.graph else "symbol": words})
    return stage.painted(fade, faint=True) if fade else stage
