"""A widget's work under a stable name. The widget knows nothing of where it is kept."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from ludograph import Game, Record

from .stores import store

_holders: WeakValueDictionary[str, "Work"] = WeakValueDictionary()


def essence(subject: Game | Record) -> Any:
    """What makes a game or a line of play the one that it is. Its layout and wording do not."""
    game, moves = (subject, ()) if isinstance(subject, Game) else (subject.game, subject.moves)
    rules: list[Any] = [type(game).__name__, game.colours, game.first, game.bias, game.preset]
    with suppress(AttributeError):  # a game of one's own may not keep its options
        rules += sorted((name, _steady(value)) for name, value in game.options.items())
    return rules, game.vertices, game.edges, [(move.cell, move.colour) for move in moves]


def _steady(value: Any) -> Any:
    """A set's order changes from one run to the next."""
    return sorted(map(repr, value)) if isinstance(value, set | frozenset) else value


def _cell_running() -> tuple[str | None, int]:
    """JupyterLab's id of the cell, if any, and a number for this run of it."""
    shell: Any = get_ipython()
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}
    return request.get("metadata", {}).get("cellId"), shell.execution_count if shell else 0


class Work:
    """Brings back a widget's earlier state, and keeps each later one that ``save`` is told of.

    The name is made from the ``kind`` of widget and what it is ``about``, and not from its place.
    So work survives a lesson being edited, and never lands on a different problem. ``restore``
    raises ``ValueError``, ``LookupError`` or ``TypeError`` for a state that does not fit.
    """

    def __init__(
        self,
        widget: Widget,
        kind: str,
        about: Any,
        state: Callable[[], Any],
        restore: Callable[[Any], None],
    ) -> None:
        self._widget, self._state, self._restore = widget, state, restore
        self._cell, self._run = _cell_running()
        stem = f"{kind}-{hashlib.sha256(repr(about).encode(errors='replace')).hexdigest()[:16]}"
        self.name = next(name for n in count(1) if self._may_take(name := f"{stem}-{n}"))
        _holders[self.name] = self
        self._saved = state()
        self._touched = self._restoring = self.restored = False
        if _bring_back_all not in store().listeners:
            store().listeners.append(_bring_back_all)
        self.bring_back()

    def _may_take(self, name: str) -> bool:
        """Twins on one page get different names, but a cell that is run again keeps its own."""
        other = _holders.get(name)
        if other is None or other._widget.comm is None:
            return True
        return self._cell is not None and self._cell == other._cell and self._run != other._run

    def bring_back(self) -> None:
        if self._touched or (entry := store().get(self.name)) is None:
            return
        self._restoring = True
        with suppress(ValueError, LookupError, TypeError):  # the rules have changed since
            self._restore(entry["state"])
        fresh, self._saved = self._saved, self._state()
        self._restoring, self.restored = False, self._saved != fresh

    def save(self, done: bool = False) -> None:
        if self._restoring or not store().keeps or _holders.get(self.name) is not self:
            return
        state, before = self._state(), store().get(self.name)
        if state != self._saved or (done and not (before and before["done"])):
            self._saved, self._touched = state, True
            entry: Any = {"state": state, "done": done, "changed": time.time()}
            store().add({store().page: {self.name: entry}})


def restored_in(cell: str) -> bool:
    """Whether earlier work has changed what a cell shows."""
    return any(work.restored for work in _holders.values() if work._cell == cell)


def _bring_back_all() -> None:
    for work in list(_holders.values()):
        if work._widget.comm is not None:
            work.bring_back()
