"""Learners keep their copies of the lessons, so a lesson may only use names that are promised."""

import ast
import re
from importlib import import_module
from pathlib import Path
from types import ModuleType

import nbformat
import pytest

from public_surface import MODULES

ROOT = Path(__file__).resolve().parents[2]
SOURCES = sorted(
    path
    for pattern in ("notebooks/**/*.ipynb", "docs/*.md", "README.md")
    for path in ROOT.glob(pattern)
    if "checkpoint" not in path.name
)


def code_of(path):
    if path.suffix == ".ipynb":
        cells = nbformat.read(path, as_version=4).cells
        return "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    blocks = re.findall(r"```python\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)
    prompted = re.compile(r"^(?:>>>|\.\.\.) (.*)", re.MULTILINE)
    return "\n".join("\n".join(prompted.findall(b)) if ">>>" in b else b for b in blocks)


def private_names(code):
    nodes = list(ast.walk(ast.parse(code)))
    bound = {"lg": import_module("ludograph"), "lw": import_module("ludograph_widgets")}
    used = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("ludograph"):
            module = import_module(node.module)
            for alias in node.names:
                used.append((module, alias.name))
                bound[alias.asname or alias.name] = getattr(module, alias.name)

    def resolve(node):
        if isinstance(node, ast.Attribute):
            return getattr(resolve(node.value), node.attr, None)
        return bound.get(node.id) if isinstance(node, ast.Name) else None

    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(owner := resolve(node.value), ModuleType):
            used.append((owner, node.attr))
    return sorted(
        f"{module.__name__}.{name}"
        for module, name in set(used)
        if module.__name__ not in MODULES or name not in getattr(module, "__all__", ())
    )


def test_a_private_name_is_noticed():
    code = "from ludograph.core.game import Game\nlg.solve(lg.balance.CLAIMS)"
    assert private_names(code) == ["ludograph.balance.CLAIMS", "ludograph.core.game.Game"]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_only_public_names_are_used(path):
    assert private_names(code_of(path)) == []
