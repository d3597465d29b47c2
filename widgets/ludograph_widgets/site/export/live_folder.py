"""The folder ``live/``: Python, its packages and the scripts, which all pages share."""

import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import markupsafe

import ludograph

from .fetching import SCRIPTS, cached, program, python_packages, run, script_packages

LIVE = "live"
_WIDGETS = Path(__file__).parents[2]


class Workshop:
    """Raises ``Unavailable`` at once, before any lesson is run, if a tool cannot be had."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._tools, self._packages = scratch, script_packages(), python_packages()
        self._bundled = scratch / "bundled"
        self._node("bundle.mjs", {"packages": self._packages, "into": self._bundled})

    def _node(self, script: str, job: dict[str, Any]) -> None:
        order = self._scratch / f"{uuid4()}.json"
        order.write_text(json.dumps({"tools": self._tools, **job}, default=str), encoding="utf-8")
        run(f"Node.js running {script}", program("node"), SCRIPTS / "build" / script, order)

    def snapshots(self, messages: list[Any]) -> dict[str, str]:
        """Each cell's HTML as its widgets first draw it, so that coming alive moves nothing."""
        with TemporaryDirectory(dir=self._scratch) as modules:
            drawn, manager = Path(modules, "drawn.json"), self._bundled / "node" / "manager.mjs"
            job = {"manager": manager, "messages": messages, "modules": modules, "into": drawn}
            self._node("snapshot.mjs", job)
            return json.loads(drawn.read_bytes())

    def write(self, site: Path, course: Path) -> dict[str, Any]:
        """Returns the files' addresses. Each name changes with its content, for the caches' sake.

        ``course`` holds the notebooks and files that the browser's Python is to find.
        """
        ours = {"ludograph": Path(ludograph.__file__).parent, "ludograph_widgets": _WIDGETS}
        # MarkupSafe has no wheel for the browser, but works without its compiled part.
        folders = {
            "packages": self._packages,
            "markupsafe": Path(markupsafe.__file__).parent,
            **ours,
        }

        def pack(what: str, into: Path) -> None:
            self._node(
                "pack.mjs", {"folders": folders | {"course": course, "into": into}, "what": what}
            )

        recipe = [
            SCRIPTS / name
            for name in ("package.json", "requirements.txt", "build/pack.py", "build/pack.mjs")
        ]
        libraries = cached("libraries", recipe, lambda into: pack("libraries", into))
        (own := self._scratch / "own").mkdir()
        pack("course", own)
        shutil.copytree(self._bundled / "browser", site / LIVE)
        files = {
            "wasm": self._tools / "node_modules" / "pyodide" / "pyodide.asm.wasm",
            "libraries": libraries / "libraries.bin",
            "course": own / "course.bin",
        }
        names = {role: _copy_by_content(path, site / LIVE) for role, path in files.items()}
        for role, pattern in (
            ("page", "page-*.js"),
            ("style", "page-*.css"),
            ("worker", "worker-*.js"),
        ):
            [names[role]] = [path.name for path in (site / LIVE).glob(pattern)]
        everything = [f"{LIVE}/{path.name}" for path in sorted((site / LIVE).iterdir())]
        shutil.copy(self._bundled / "licences.txt", site / LIVE)
        size = sum(path.stat().st_size for path in files.values())
        return {role: f"{LIVE}/{name}" for role, name in names.items()} | {
            "all": everything,
            "size": size,
        }


def _copy_by_content(path: Path, folder: Path) -> str:
    data = path.read_bytes()
    name = f"{path.stem}-{hashlib.sha256(data).hexdigest()[:10]}{path.suffix}"
    (folder / name).write_bytes(data)
    return name
