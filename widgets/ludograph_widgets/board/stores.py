"""Where a learner's work is kept: in the browser on a site, and beside the notebook in Jupyter."""

import os
import time
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ludograph.core.platform import IN_BROWSER
from ludograph.core.whole_files import write_whole
from ludograph.course import progress
from ludograph.course.progress import SUFFIX, Entry, Pages

from .page import PageWidget, script
from .protocol import FoundWork, StoreState


def _merged(old: dict[str, Entry], new: dict[str, Entry]) -> dict[str, Entry]:
    return old | {name: progress.merged(old.get(name), entry) for name, entry in new.items()}


class Store:
    """The work of a whole course."""

    keeps = True
    arrived = True
    """False until a browser has said what it holds."""

    def __init__(self, page: str = "") -> None:
        self.page = page
        self._pages: Pages = {}
        self.listeners: list[Callable[[], None]] = []
        """Called when work from an earlier visit arrives late, as it does from a browser."""
        self.watchers: list[Callable[[Pages], None]] = []
        """Called after every ``add``, with the work in memory, so that no move costs a reading."""

    @property
    def pages(self) -> Pages:
        return self._pages

    def get(self, name: str) -> Entry | None:
        return self._pages.get(self.page, {}).get(name)

    def add(self, pages: Pages) -> None:
        for page, entries in pages.items():
            known = self._pages[page] = _merged(self._pages.get(page, {}), entries)
            self._write(page, {name: known[name] for name in entries})
        for watcher in self.watchers:
            watcher(self._pages)

    def clear(self) -> None:
        self._pages = {}

    def _write(self, page: str, entries: dict[str, Entry]) -> None:
        pass


class NoStore(Store):
    """In a script, every widget starts afresh."""

    keeps = False

    def get(self, name: str) -> None:
        return None


class FileStore(Store):
    """Each notebook has a file beside it, so two open lessons never write the same one."""

    def __init__(self, notebook: Path) -> None:
        self._course = notebook.parents[notebook.parent.name == "dashboards"]
        super().__init__(notebook.relative_to(self._course).as_posix())
        self._left_alone: set[Path] = set()
        self._pages[self.page] = self._read(self._path(self.page))
        if not os.access(notebook.parent, os.W_OK):
            self._give_up(self._path(self.page), "its folder is read-only")

    @property
    def pages(self) -> Pages:
        """Reads every lesson's file, so it is not for each move."""
        for path in self._files():
            page = path.relative_to(self._course).as_posix().removesuffix(SUFFIX) + ".ipynb"
            self._pages[page] = _merged(self._read(path), self._pages.get(page, {}))
        return {page: entries for page, entries in self._pages.items() if entries}

    def _files(self) -> list[Path]:
        return [*self._course.glob(f"*{SUFFIX}"), *self._course.glob(f"dashboards/*{SUFFIX}")]

    def _path(self, page: str) -> Path:
        """A page's name may come from a file, so it cannot lead out of the course."""
        folder = "dashboards" if page.startswith("dashboards/") else ""
        return self._course / folder / (Path(page).stem + SUFFIX)

    def _read(self, path: Path) -> dict[str, Entry]:
        try:
            pages, _ = progress.from_bytes(path.read_bytes())
        except FileNotFoundError:
            return {}
        except (ValueError, OSError) as error:
            self._give_up(path, f"{error}. Move that file away, and restart the kernel")
            return {}
        return next(iter(pages.values()), {})  # under any name, as the notebook may be renamed

    def _give_up(self, path: Path, why: str) -> None:
        if path not in self._left_alone:
            self._left_alone.add(path)
            warnings.warn(f"Your work will not be kept in {path.name}: {why}.", stacklevel=2)

    def _write(self, page: str, entries: dict[str, Entry]) -> None:
        path = self._path(page)
        kept = _merged(self._read(path), entries)  # again, as the home page may have changed it
        if path not in self._left_alone:
            try:
                write_whole(path, progress.to_json({page: kept}).encode())
            except OSError as error:
                self._give_up(path, error.strerror or "it cannot be written")

    def clear(self) -> None:
        super().clear()
        for path in self._files():
            path.unlink(missing_ok=True)


class _BrowserLink(PageWidget, StoreState):
    _esm = script("work.js")
    accepts = FoundWork

    def __init__(self, on_found: Callable[[FoundWork], None]) -> None:
        super().__init__(version=progress.VERSION)
        self._obey = on_found


class BrowserStore(Store):
    """A file on the server would be shared by the whole class."""

    arrived = False

    def __init__(self) -> None:
        super().__init__()
        self.link = _BrowserLink(self._found)
        self._apart: dict[str, Callable[[Any], None]] = {}

    def keep_apart(self, name: str, on_found: Callable[[Any], None]) -> Callable[[Any], None]:
        """Keep an assignment's answers, which are no part of the course's progress.

        ``clear`` spares them, and they are found under any address of the site. ``on_found`` gets
        each state from an earlier visit or another tab, unchecked. Returns the way to save one.
        """
        self._apart[name] = on_found
        self.link.apart = list(self._apart)

        def save(state: Any) -> None:
            self._write(name, {"answers": {"state": state, "done": False, "changed": time.time()}})

        return save

    def _found(self, message: FoundWork) -> None:
        """Only the browser knows which page this is, as a kernel may be started in advance."""
        for page, entries in message["pages"].items():
            whole = {name: entry for name, entry in entries.items() if progress.is_entry(entry)}
            if page in self._apart:
                for entry in whole.values():
                    self._apart[page](entry["state"])
            else:
                self._pages[page] = whole | self._pages.get(page, {})
        early, self.page, self.arrived = self._pages.pop("", {}), message["page"], True
        self.add({self.page: early} if early else {})
        for listener in self.listeners:
            listener()

    def _write(self, page: str, entries: dict[str, Entry]) -> None:
        if page:
            self.link.send({"page": page, "entries": entries})

    def clear(self) -> None:
        super().clear()
        self.link.send({"clear": True})


@cache
def store() -> Store:
    """The store of the page that this kernel shows."""
    shell, notebook = get_ipython(), Path(os.environ.get("JPY_SESSION_NAME", "")).name
    if shell and (IN_BROWSER or "VOILA_KERNEL_ID" in os.environ):
        in_browser = BrowserStore()
        display(in_browser.link)
        return in_browser
    if shell and notebook.endswith(".ipynb"):
        return FileStore(Path(shell.starting_dir) / notebook)
    return NoStore()
