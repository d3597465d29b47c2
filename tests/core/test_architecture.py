import ast
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from itertools import chain
from pathlib import Path

import pytest

from ludograph import catalogue
from ludograph.catalogue import FOLDERS

ROOT = Path(__file__).resolve().parents[2]
FILES = {
    ".".join(path.relative_to(ROOT / top).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("engine", "widgets")
    for path in (ROOT / top).glob("*/**/*.py")
}
# From the bottom up. A part may import only from the lines above its own.
ENGINE = [
    ["core"],
    ["graph_io"],
    ["records"],
    ["solver", "proofs"],
    ["censuses", "certificates", "played"],
    ["paper"],
    FOLDERS,
    ["catalogue"],
    ["course"],
    [""],
]
WIDGETS = [
    ["markup", "course_files"],
    ["drawing"],
    ["board"],
    ["panels"],
    ["assignments", "site"],
    ["cli", ""],
]
LAYERS = [
    [f"{package}.{part}".strip(".") for part in layer]
    for package, layers in (("ludograph", ENGINE), ("ludograph_widgets", WIDGETS))
    for layer in layers
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}


def tree(module):
    return ast.parse(FILES[module].read_text(encoding="utf-8"))


def imports(module):
    package = module if FILES[module].stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in FILES else base


def part_of(module):
    return ".".join(module.split(".")[:2])


@pytest.mark.parametrize("part", HEIGHT)
def test_imports_run_one_way(part):
    modules = [module for module in FILES if part_of(module) == part]
    assert modules
    for module in modules:
        for used in {part_of(name) for name in imports(module) if name in FILES} - {part}:
            assert HEIGHT[used] < HEIGHT[part], f"{module} imports {used}"


def test_every_module_has_a_layer():
    assert set(map(part_of, FILES)) == set(HEIGHT)


def test_no_modules_import_each_other():
    uses = {module: set(imports(module)) - {module} for module in FILES}
    # A position and its game name each other's types, and nothing more.
    uses["ludograph.core.position"].remove("ludograph.core.game")
    assert len(list(TopologicalSorter(uses).static_order())) >= len(FILES)


def test_the_engine_draws_nothing():
    used = {
        name for module in FILES if module.split(".")[0] == "ludograph" for name in imports(module)
    }
    assert "networkx" in used
    assert not {name.split(".")[0] for name in used} & {"matplotlib", "ipywidgets", "anywidget"}


def test_the_engine_solves_without_numpy_and_starts_the_solver_only_when_asked():
    program = (
        "import sys, ludograph as lg\n"
        "assert 'wasmtime' not in sys.modules\n"
        "lg.solve(lg.EdgeColouring(lg.graphs['path'](), 2))\n"
        "assert 'wasmtime' in sys.modules and 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_whatever_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = chain(project["dependencies"], *project["optional-dependencies"].values())
    declared = {"ludograph", *(line.partition(">")[0] for line in lines)}
    outside = {name.split(".")[0] for module in FILES for name in imports(module)}
    outside -= {*sys.stdlib_module_names, *FILES}
    providers = packages_distributions()
    used = {providers.get(name, [name])[0].lower().replace("_", "-") for name in outside}
    assert "networkx" in used and used <= declared | {"js", "pyodide"}  # a browser has these


def test_game_blind_code_names_no_game_or_option():
    """Only the lessons' own panels and kinds of question may know a paper."""
    blind = ("records", "solver", "censuses", "proofs", "played", "cli", "board", "drawing", "site")
    modules = [module for module in FILES if part_of(module).partition(".")[2] in blind]
    telling = {*catalogue.games, "terminals", "targets", "skipper", "bipartite"}
    assert modules
    for module in modules:
        words = {node.value for node in ast.walk(tree(module)) if isinstance(node, ast.Constant)}
        assert not words & telling, module
