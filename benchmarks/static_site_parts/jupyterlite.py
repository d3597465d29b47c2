"""A JupyterLite site that needs no other host, set up to show a widget as soon as it can.

It has the static site's Pyodide and widget packages. The page is the REPL, its lightest, and the
widget packages are in Pyodide's lock file, so that no time goes on ``%pip install``.
"""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from urllib.parse import quote, urlencode

from ludograph_widgets.site.export.fetching import SCRIPTS, cached, run, script_packages

VERSION = "0.8.8"
CELL = """\
import anywidget
class First(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<button id=first>Here</button>' } }"
First()"""
PAGE = "repl/index.html?" + urlencode({"kernel": "python", "code": CELL}, quote_via=quote)
WIDGET = "#first"
KERNEL_NEEDS = ["micropip", "ipython", "jedi", "comm"]
NOT_IN_PYODIDE = {
    "anywidget": ["ipywidgets", "psygnal", "typing-extensions"],
    "ipywidgets": ["comm", "ipython"],
    "psygnal": [],
    "comm": [],
}
"""Each with what it imports."""
PINS = SCRIPTS / "requirements.txt"


def site() -> Path:
    """Builds the site, unless the user's cache has it."""
    return cached("jupyterlite", [Path(__file__), PINS, SCRIPTS / "package.json"], _build)


def _build(folder: Path) -> None:
    # An environment of its own, since JupyterLite takes in every extension that it finds.
    tool = "uv", "tool", "run", f"--from=jupyterlite-core=={VERSION}", f"--constraints={PINS}"
    extras = f"--with=jupyterlite-pyodide-kernel=={VERSION}", "--with=anywidget"
    build = "jupyter-lite", "build", f"--output-dir={folder}"
    run("building JupyterLite", *tool, *extras, *build, folder=folder.parent)
    shutil.copytree(script_packages() / "node_modules" / "pyodide", folder / "pyodide")
    _add_wheels(folder / "pyodide")
    settings = json.loads((folder / "jupyter-lite.json").read_bytes())
    plugins = settings["jupyter-config-data"].setdefault("litePluginSettings", {})
    kernel = plugins.setdefault("@jupyterlite/pyodide-kernel-extension:kernel", {})
    kernel.update(pyodideUrl="./pyodide/pyodide.mjs", disablePyPIFallback=True)
    (folder / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")


def _add_wheels(pyodide: Path) -> None:
    """npm's Pyodide lists its packages but does not hold them, so they come from PyPI."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    known = lock["packages"]
    pins = dict(word.split("==") for word in PINS.read_text("utf-8").split() if "==" in word)
    for name, depends in NOT_IN_PYODIDE.items():
        own = {"name": name, "version": pins[name], "imports": [name], "depends": depends}
        known[name] = known["micropip"] | own
    lock["packages"] = needed = {}
    wanted = [*KERNEL_NEEDS, *NOT_IN_PYODIDE]
    while wanted:
        name = wanted.pop().replace("_", "-")
        needed[name] = known[name]
        wanted += known[name]["depends"]
    pip = sys.executable, "-m", "pip", "download", "--no-deps", f"--dest={pyodide}"
    pure = "--only-binary=:all:", "--platform=any", f"--python-version={lock['info']['python']}"
    exact = (f"{name}=={entry['version']}" for name, entry in needed.items())
    run("fetching JupyterLite's packages", *pip, *pure, *exact)
    for wheel in pyodide.glob("*.whl"):
        entry = needed[wheel.name.partition("-")[0].lower().replace("_", "-")]
        entry.update(file_name=wheel.name, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
