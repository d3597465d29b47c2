"""Runs a notebook when the site is built, in a process of its own, and notes all that it does."""

import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..pages import pages_in


@dataclass
class Rehearsal:
    stills: dict[str, str]
    """What each code cell shows with no Python, by its place in the notebook."""
    live: list[str]
    """The cells that show something to click."""
    messages: list[dict[str, Any]]
    """All that the page would be sent, for drawing the widgets as they begin."""
    drawn: dict[str, Any]
    """For ``prebuilt``."""
    files: list[str]
    """Those of the course's files that the code read."""


def rehearse(course: Path, notebook: str) -> Rehearsal:
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        settings = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
        settings |= {"IPYTHONDIR": scratch, "OPENBLAS_NUM_THREADS": "1"}
        finished = subprocess.run(
            [sys.executable, "-m", __name__, course, notebook, report],
            cwd=(course / notebook).parent,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        if not report.exists():
            said = finished.stderr.decode(errors="replace").strip().splitlines()[-1:]
            raise ValueError(f"{notebook} ended Python early. {''.join(said)}".strip())
        found = json.loads(report.read_bytes())
    if isinstance(found, str):
        raise ValueError(f"{notebook} fails with {found}")
    return Rehearsal(**found)


def code_cells(notebook: Any) -> dict[str, Any]:
    return {
        str(k): cell
        for k, cell in enumerate(notebook["cells"])
        if cell["cell_type"] == "code" and "".join(cell["source"]).strip()
    }


def _run(course: Path, notebook: str) -> Rehearsal | str:
    from .page_kernel import PageKernel
    from .stills import cell_still, is_live

    opened: set[Any] = set()
    sys.addaudithook(lambda event, about: opened.add(about[0]) if event == "open" else None)
    posted: list[str] = []
    drawn: dict[str, Any] = {}
    pages = pages_in(course)
    kernel = PageKernel(posted.append, notebook, pages, drawn)
    cells = code_cells(json.loads((course / notebook).read_bytes()))
    for name, cell in cells.items():
        tags = cell["metadata"].get("tags", ())
        error = "skip-execution" not in tags and kernel.run(name, "".join(cell["source"]), own=True)
        if error and "raises-exception" not in tags:
            return f"{type(error).__name__}: {error}"
    messages = list(map(json.loads, posted))  # now, as making the stills presses some buttons
    shown = {name: [each for each in messages if each.get("cell") == name] for name in cells}
    stills = {name: kernel.for_page(cell_still(outputs)) for name, outputs in shown.items()}
    live = [name for name, outputs in shown.items() if is_live(outputs)]
    return Rehearsal(stills, live, messages, drawn, _course_files(course, list(opened)))


def _course_files(course: Path, opened: list[Any]) -> list[str]:
    paths = {Path(os.fsdecode(each)).resolve() for each in opened if not isinstance(each, int)}
    own = [path for path in paths if path.is_relative_to(course) and path.is_file()]
    return [path.relative_to(course).as_posix() for path in own if path.suffix != ".pyc"]


if __name__ == "__main__":
    _course, _notebook, _report = sys.argv[1:]
    _found = _run(Path(_course).resolve(), _notebook)
    _data = _found if isinstance(_found, str) else asdict(_found)
    Path(_report).write_text(json.dumps(_data), encoding="utf-8")
