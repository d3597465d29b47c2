"""Build a pairing by clicking, and let the machine attack it."""

from collections.abc import Sequence
from dataclasses import replace

import networkx as nx

from ludograph import Record, TotalDomination, domination
from ludograph.core import Vertex

from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board, replay_board
from ..board.work import Work, essence
from .parts import Panel, Slot, button, callout, prose, reporting, row

Pairs = Sequence[Sequence[Vertex]]


def after_click(
    pairs: Pairs, chosen: Sequence[Vertex], vertex: Vertex
) -> tuple[Pairs, list[Vertex]]:
    """The pairs, and the vertex that waits for a partner. A click on a paired vertex frees it."""
    others = [pair for pair in pairs if vertex not in pair]
    if chosen and vertex not in chosen:
        return [*others, (chosen[0], vertex)], []
    return others, [vertex] if len(others) == len(pairs) and not chosen else []


class PairingBuilder(Panel):
    """``pairs`` holds what the learner has built so far."""

    def __init__(self, subject: nx.Graph | TotalDomination) -> None:
        self._report = domination.check_pairing(subject, ())
        self._chosen: Sequence[Vertex] = ()
        self.picture = Picture(on_click=self._click, clickable="vertices")
        self._prompt, self._verdict, self._stage = prose(), prose(), Slot()
        controls = row(
            button("Attack my pairing", self._attack),
            button("Play against it", self._play),
            button("Show a pairing", self._reveal),
            button("Clear", lambda: self._set(())),
        )
        super().__init__([self._prompt, self.picture, controls, self._verdict, self._stage], True)
        self._show()
        self._work = Work(self, "pairing", essence(self._report.game), self._state, self._restore)

    def _state(self) -> list[list[int]]:
        return [[self._report.game.index[v] for v in pair] for pair in self.pairs]

    def _restore(self, state: list[list[int]]) -> None:
        self._take([[self._report.game.vertices[i] for i in pair] for pair in state])

    @property
    def pairs(self) -> tuple[tuple[Vertex, ...], ...]:
        return self._report.pairs

    def _click(self, vertex: Vertex) -> None:
        self._set(*after_click(self.pairs, self._chosen, vertex))

    def _set(self, pairs: Pairs, chosen: Sequence[Vertex] = ()) -> None:
        self._take(pairs, chosen)
        self._work.save()

    def _take(self, pairs: Pairs, chosen: Sequence[Vertex] = ()) -> None:
        self._report, self._chosen = domination.check_pairing(self._report.game, pairs), chosen
        self._verdict.value = ""
        self._stage.hold()
        self._show()

    def _show(self) -> None:
        self.picture.show(replace(self._report.scene(), focus=tuple(self._chosen)))
        self._prompt.value = callout(
            f"Now click a partner for {self._chosen[0]}."
            if self._chosen
            else "Click two vertices to pair them. Click a paired vertex to undo its pair."
        )

    def _attack(self) -> None:
        with reporting(self._verdict):
            record, words = self._report.attack()
            if record is None:
                self._verdict.value = callout(words, bool(self._report) or None)
                self._stage.hold()
            else:
                self._verdict.value = callout(f"{words} Step back to see how.", False)
                self._stage.hold(board := replay_board(record, hints=False))
                board.handle({"do": "go_to", "cursor": len(record.moves)})

    def _play(self) -> None:
        game = self._report.game
        self._verdict.value = ""
        machine = {game.opponent(game.first): domination.DominatorStrategy(game.graph, self.pairs)}
        self._stage.hold(Board(Sitting(Record(game), machine)))

    def _reveal(self) -> None:
        with reporting(self._verdict):
            if (pairs := domination.find_pairing(self._report.game)) is None:
                words = "A complete search finds no pairing that protects every vertex."
                self._verdict.value = callout(words)
            else:
                self._set(pairs)


def build_pairing(subject: nx.Graph | TotalDomination) -> PairingBuilder:
    """Pair the vertices of a graph for Dominator, and see whether Staller can get through.

    The panel's ``pairs`` are those that the learner has made so far.

    Parameters
    ----------
    subject
        A graph, or a game of total domination.

    Examples
    --------
    >>> lw.build_pairing(nx.cycle_graph(4)).pairs
    ()
    """
    return PairingBuilder(subject)
