"""Pyodide, the widget manager and the browser's Python packages, fetched once by npm and pip."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

SCRIPTS = Path(__file__).with_name("scripts")
_FOR_PYODIDE = "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"
_OLDEST_NODE = 20


class Unavailable(ValueError):
    """Something that live pages need cannot be had on this machine."""


def cached(name: str, depends_on: list[Path], make: Callable[[Path], None]) -> Path:
    """A folder that ``make`` fills, unless it has done so for the same files before."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in depends_on)).hexdigest()
    folder = user_cache_path("ludograph", ensure_exists=True) / f"{name}-{digest[:12]}"
    if not folder.is_dir():
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (fresh := Path(scratch, name)).mkdir()
            make(fresh)
            if not folder.is_dir():  # another export may have been quicker
                fresh.rename(folder)
    return folder


def run(doing: str, *command: str | Path, folder: Path | None = None) -> str:
    finished = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if finished.returncode:
        lines = [line.strip() for line in finished.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()] or lines
        raise Unavailable(f"{doing} failed: {' '.join(errors[:3])[:400]}")
    return finished.stdout


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Unavailable(f"{name} was not found: install Node.js {_OLDEST_NODE} or later, with npm")


def script_packages() -> Path:
    """The folder that holds ``node_modules``."""
    version = run("asking Node.js its version", program("node"), "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise Unavailable(f"Node.js is {version}: install version {_OLDEST_NODE} or later")

    def install(folder: Path) -> None:
        shutil.copy(SCRIPTS / "package.json", folder)
        flags = "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"
        run("fetching Pyodide with npm", program("npm"), "install", *flags, folder=folder)

    return cached("scripts", [SCRIPTS / "package.json"], install)


def python_packages() -> Path:
    def install(folder: Path) -> None:
        flags = "--no-deps", "--no-compile", "--only-binary=:all:", "--retries=1", *_FOR_PYODIDE
        pip = sys.executable, "-m", "pip", "install", f"--target={folder}"
        run("fetching the browser's packages with pip", *pip, *flags, "-r", wanted)

    wanted = SCRIPTS / "requirements.txt"
    return cached("packages", [wanted], install)
