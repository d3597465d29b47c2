"""Any game on any graph."""

from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import Game, Perfect, Record, Undecided, catalogue
from ludograph.core import registry
from ludograph.records.saved_format import build_game

from ..board.picture import Picture
from ..board.sitting import Sitting
from ..board.widget import Board
from ..board.work import essence
from ..drawing.geometry import check_drawable
from .chooser import GraphChooser
from .options import OptionsForm
from .parts import Panel, Slot, button, callout, prose, reporting, row, watch


def game_menu(names: list[str], chosen: str) -> widgets.Dropdown:
    titles = [(registry.title_of(name), name) for name in names]
    return widgets.Dropdown(description="Game", options=titles, value=chosen)


class Playground(Panel):
    def __init__(self, graph: nx.Graph | str, game: str) -> None:
        registry.game_named(game)
        self._menu = watch(game_menu(list(registry.games), game), self._game_picked)
        self._remembered: dict[str, Any] = {}
        self._options, self._problem, self._stage, self._evidence = Slot(), prose(), Slot(), Slot()
        self._graph: nx.Graph | None = None
        self._built: Game | None = None
        self._changing = self._wants_theory = False
        self.board: Board | None = None
        self._theory = button("What do the theorems say?", self._toggle_theory)
        self._chooser = GraphChooser(self._graph_picked, graph=graph)
        parts = self._options, self._problem, self._stage, row(self._theory), self._evidence
        super().__init__([self._menu, self._chooser, *parts])
        if self.board:
            self.board.keep(("playground", game, essence(self.board.record)))

    def _graph_picked(self, graph: nx.Graph) -> None:
        check_drawable(graph)
        self._graph = graph
        if self._built and not self._chooser.editing:
            for name in [k for cls in registry.games.values() for k in cls.vertex_options()]:
                self._remembered.pop(name, None)
        if self._built and not self._form.lists_vertices:
            # The form stays, and so does whatever is being typed into it.
            if not self._chooser.editing:
                self._form.suggest_for(graph)
            self._start()
        else:
            self._game_picked()

    def _game_picked(self) -> None:
        if self._graph is not None and not self._changing:
            self._make_form()
            self._start()

    def _make_form(self) -> None:
        cls = registry.games[self._menu.value]
        self._form = OptionsForm(cls, self._graph, self._start, self._remembered)
        self._options.hold(self._form.widget)

    def _start(self) -> None:
        self._built = None
        with reporting(self._problem):
            cls = registry.games[self._menu.value]
            self._built = game = build_game(cls, self._graph, self._form.options)
            self._changing = True
            if self.board is None:
                seats = {game.opponent(game.first): Perfect()}
                self.board = Board(Sitting(Record(game), seats), home="playground")
                self.board.sitting.listeners.append(self._follow_board)
                self._stage.hold(self.board)
            else:
                self.board.tools.load(Record(game))
                self.board.refresh()
            self._built = self.board.sitting.game
        self._changing = False
        # A board that no longer matches the menus would mislead.
        self._stage.layout.display = None if self._built else "none"
        self._show_theory()

    def _follow_board(self) -> None:
        """Make the menus match a game that came from a file, a link, a reload or set-up."""
        assert self.board is not None
        game = self.board.sitting.game
        if game is self._built or self._changing:
            return
        self._built, self._graph, self._changing = game, game.graph, True
        self._menu.value = registry.name_of(game)
        self._changing = False
        self._chooser.adopt(game.graph)
        self._remembered.update(game.options)
        self._make_form()
        self._show_theory()

    def _toggle_theory(self) -> None:
        self._wants_theory = not self._wants_theory
        self._show_theory()

    def _show_theory(self) -> None:
        entry = catalogue.games.get(self._menu.value)
        certify = self._built and entry and entry.certificate
        self._theory.layout.display = None if certify else "none"
        self._evidence.hold()
        if certify and self._wants_theory:
            try:
                self._evidence.hold(Picture(certify(self._built)))
            except (ValueError, Undecided) as error:
                self._evidence.hold(prose(callout(f"They say nothing here: {error}.")))


def explore(graph: nx.Graph | str = "cube", game: str = "edge-colouring") -> Panel:
    """The playground: pick a game, its options and a graph, and play.

    Parameters
    ----------
    graph
        The first graph shown, or its key in ``lg.graphs``. Others can be picked, typed, drawn or
        opened from a file.
    game
        The first game shown, by the name under which it is saved.

    Examples
    --------
    >>> panel = lw.explore("petersen", "total-domination")
    """
    return Playground(graph, game)
