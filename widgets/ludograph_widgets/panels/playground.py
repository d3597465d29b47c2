"""Any game on any graph."""

from typing import Any

import ipywidgets as widgets
import networkx as nx

from ludograph import Game, Perfect, Record, Undecided, catalogue
from ludograph.core import registry
from ludograph.records.carrying import carried_over
from ludograph.records.saved_format import build_game

from ..board.picture import Picture
from ..board.set_up import Setup
from ..board.sitting import Sitting
from ..board.widget import Board
from ..board.work import essence
from ..drawing.captions import counted
from ..drawing.geometry import check_drawable
from .chooser import GraphChooser
from .options import OptionsForm, for_another_graph
from .parts import Panel, Slot, button, callout, prose, reporting, row, watch


def game_menu(names: list[str], chosen: str) -> widgets.Dropdown:
    titles = [(registry.title_of(name), name) for name in names]
    return widgets.Dropdown(description="Game", options=titles, value=chosen)


def _check_playable(cls: type[Game], graph: nx.Graph) -> None:
    """The rules would give an empty board a winner, which only puzzles whoever is drawing."""
    cells = "edges" if cls.plays_on == "edges" else "vertices"
    if not (graph.edges if cells == "edges" else graph):
        raise ValueError(f"There is nothing to play on: the graph has no {cells}")


def _losses(work: Record, kept: Record | None) -> str:
    """What was not carried over, in words."""
    marks, moves = (len(kept.game.preset), len(kept.moves)) if kept else (0, 0)
    counts = {"set-up mark": len(work.game.preset) - marks, "move": len(work.moves) - moves}
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count > 0)


class Playground(Panel):
    def __init__(self, graph: nx.Graph | str, game: str) -> None:
        registry.game_named(game)
        self._menu = watch(game_menu(list(registry.games), game), self._game_picked)
        entries = [("Choose one…", ""), *((title, title) for title in catalogue.examples)]
        self._examples = widgets.Dropdown(description="Example", options=entries)
        watch(self._examples, self._example_picked)
        self._remembered: dict[str, Any] = {}
        self._options, self._problem, self._stage, self._evidence = Slot(), prose(), Slot(), Slot()
        self._undoing = Slot()
        self._graph: nx.Graph | None = None
        self._built: Game | None = None
        self._on_board: Game | None = None
        """The same, except that it stays while the menus ask for a game that cannot be built."""
        self._work: Record | None = None
        """What the visitor last set up or played on this graph. Each change starts from it, so
        a change that is taken back loses nothing."""
        self._lost: Record | None = None
        """What Undo the change brings back."""
        self._changing = self._wants_theory = False
        self.board: Board | None = None
        self._theory = button("What do the theorems say?", self._toggle_theory)
        self._chooser = GraphChooser(
            self._graph_picked, graph=graph, check=self._check, on_game=self._open
        )
        parts = self._options, self._problem, self._undoing, self._stage
        menus = row(self._menu, self._examples)
        super().__init__([menus, self._chooser, *parts, row(self._theory), self._evidence])
        if self.board:
            self.board.keep(("playground", game, essence(self.board.record)))

    def _check(self, graph: nx.Graph) -> None:
        """Refuse a graph on which the chosen game could not start."""
        cls = registry.games[self._menu.value]
        _check_playable(cls, graph)
        form = OptionsForm(cls, graph, lambda: None, for_another_graph(self._remembered))
        options = form.options
        Slot([form.widget]).hold()
        build_game(cls, graph, options)

    def _graph_picked(self, graph: nx.Graph) -> None:
        check_drawable(graph)
        self._graph = graph
        if self.board:
            self._form.remember_sets()
        if self.board and not self._chooser.editing:
            self._offer_undo(self._current_work(), None)
            self.board.tools.setup = self._work = None
            kept = for_another_graph(self._remembered)
            self._remembered.clear()  # in place, as the form shares it
            self._remembered.update(kept)
        if self._built and not self._form.names_vertices:
            # The form stays, and so does whatever is being typed into it.
            if not self._chooser.editing:
                self._form.suggest_for(graph)
            self._start()
        else:
            self._game_picked()

    def _example_picked(self) -> None:
        if title := self._examples.value:
            self._open(Record(catalogue.examples[title]()))
            self._examples.value = ""  # the other menus now say what is on the board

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
            cls, options = registry.games[self._menu.value], self._form.options
            _check_playable(cls, self._graph)
            game = build_game(cls, self._graph, options)
            self._changing = True
            if self.board:
                self._carry_over(self.board, game, options)
            self._built = self._on_board = (self.board or self._make_board(game)).sitting.game
        self._changing = False
        self._show_stage()

    def _make_board(self, game: Game) -> Board:
        seats = {game.opponent(game.first): Perfect()}
        self.board = Board(Sitting(Record(game), seats), home="playground")
        self.board.sitting.listeners.append(self._follow_board)
        self._stage.hold(self.board)
        return self.board

    def _carry_over(self, board: Board, game: Game, options: dict[str, Any]) -> None:
        sitting, setting_up = board.sitting, board.tools.setup is not None
        self._work = work = self._current_work()
        record = carried_over(work, game, options) if work else Record(game)
        self._offer_undo(work, record)
        if self._chooser.editing and record.game == sitting.game and not setting_up:
            record = Record(
                record.game, record.moves or sitting.moves
            )  # only the drawing has changed
        looking_back = sitting.cursor < len(sitting.moves) == len(record.moves)
        under_way = bool(record.moves or record.game.preset)
        board.tools.load(record, sitting.cursor if looking_back else None, wait=under_way)
        if setting_up and Setup.suits(game):
            board.tools.setup = Setup(sitting.position)
        board.refresh()

    def _current_work(self) -> Record | None:
        setup = self.board and self.board.tools.setup
        return Record(setup.game) if setup else self._work

    def _offer_undo(self, work: Record | None, kept: Record | None) -> None:
        if work and (lost := _losses(work, kept)):
            self._lost = work
            undo = button("Undo the change", lambda: self._open(work))
            self._undoing.hold(row(prose(callout(f"The change took away {lost}.")), undo))
        elif work is self._lost:
            self._undoing.hold()

    def _open(self, record: Record) -> None:
        """Show a whole game. The menus follow the board."""
        board = self.board or self._make_board(record.game)
        work, self._on_board = self._current_work(), None
        self._undoing.hold()
        if work != record:
            self._offer_undo(work, None)
        board.tools.load(record)
        board.refresh()

    def _follow_board(self) -> None:
        """Note the visitor's work, and match the menus to a game that came from elsewhere."""
        assert self.board is not None
        if self._changing:
            return
        sitting, game = self.board.sitting, self.board.sitting.game
        line = Record(game, sitting.moves)
        if game is self._on_board:
            # An opening by the machine alone is nobody's work.
            movers = [sitting.seats[step.position.turn] for step in sitting.history[:-1]]
            if None in movers or not movers:
                self._work = line
            return
        if self._work != line:
            self._offer_undo(self._work, None)
        self._built = self._on_board = game
        self._graph, self._work, self._changing = game.graph, line, True
        self._menu.value = registry.name_of(game)
        self._changing = False
        self._chooser.adopt(game.graph)
        self._remembered.update(game.options)
        self._make_form()
        self._problem.value = ""
        self._show_stage()

    def _show_stage(self) -> None:
        # A board that no longer matches the menus would mislead.
        self._stage.layout.display = None if self._built else "none"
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
