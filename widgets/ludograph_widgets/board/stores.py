"""Where a learner's work is kept: in the browser on a site, and beside the notebook in Jupyter."""

import os
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path

from IPython.core.getipython import get_ipython
from IPython.display import display

from ludograph.core.json_types import fits
from ludograph.course import progress
from ludograph.course.progress import Entry, Pages

from .page import PageWidget, script
from .protocol import FoundWork, StoreState

SUFFIX = ".work.json"


class Store:
    """The work of a whole course."""

    def __init__(self, page: str = "") -> None:
        self.page = page
        self.pages: Pages = {}
        self.listeners: list[Callable[[], None]] = []
        """Called when work from an earlier visit arrives late, as it does from a browser."""
        self.watchers: list[Callable[[], None]] = []
        """Called after every ``add``."""

    def get(self, name: str) -> Entry | None:
        return self.pages.get(self.page, {}).get(name)

    def add(self, pages: Pages) -> None:
        for page, entries in pages.items():
            known = self.pages.setdefault(page, {})
            known |= {name: progress.merged(known.get(name), new) for name, new in entries.items()}
            self._write(page, {name: known[name] for name in entries})
        for watcher in self.watchers:
            watcher()

    def clear(self) -> None:
        self.pages = {}

    def _write(self, page: str, entries: dict[str, Entry]) -> None:
        pass


class NoStore(Store):
    """In a script, every widget starts afresh."""

    def get(self, name: str) -> None:
        return None


class FileStore(Store):
    """Each notebook has a file beside it, so two open lessons never write the same one."""

    def __init__(self, notebook: Path) -> None:
        self._course = notebook.parents[notebook.parent.name == "dashboards"]
        super().__init__(notebook.relative_to(self._course).as_posix())
        self._left_alone: set[Path] = set()
        for path in self._files():
            page = path.relative_to(self._course).as_posix().removesuffix(SUFFIX) + ".ipynb"
            self.pages[page] = self._read(path)
        if not os.access(notebook.parent, os.W_OK):
            self._give_up(self._path(self.page), "its folder is read-only")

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
        kept = self._read(path)  # again, as the home page may have changed it
        kept |= {name: progress.merged(kept.get(name), entry) for name, entry in entries.items()}
        if path not in self._left_alone:
            draft = path.with_name(f".{path.name}.{os.getpid()}")
            try:
                draft.write_text(progress.to_json({page: kept}), encoding="utf-8")
                draft.replace(path)  # in one step, so that a crash cannot leave half a file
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

    def __init__(self) -> None:
        super().__init__()
        self.link = _BrowserLink(self._found)

    def _found(self, message: FoundWork) -> None:
        """Only the browser knows which page this is, as a kernel may be started in advance."""
        early, self.page = self.pages.pop("", {}), message["page"]
        for page, entries in message["pages"].items():
            whole = {name: entry for name, entry in entries.items() if fits(entry, Entry)}
            self.pages[page] = whole | self.pages.get(page, {})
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
    if shell and "VOILA_KERNEL_ID" in os.environ:
        in_browser = BrowserStore()
        display(in_browser.link)
        return in_browser
    if shell and notebook.endswith(".ipynb"):
        return FileStore(Path(shell.starting_dir) / notebook)
    return NoStore()
