"""``help()`` is enough for every public name, and every example in the source runs."""

import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from public_surface import MADE_FOR_YOU, MODULES

ROOT = Path(__file__).resolve().parents[2]
WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(ROOT / top).with_suffix("").parts).removesuffix(".__init__")
    for top in ("engine", "widgets")
    for path in (ROOT / top).rglob("*.py")
    if re.search(r"^ *>>> ", path.read_text(encoding="utf-8"), re.MULTILINE)
)
PUBLIC = [f"{module}.{name}" for module in MODULES for name in import_module(module).__all__]


def member(name):
    module, _, last = name.rpartition(".")
    return getattr(import_module(module), last)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_run(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    usual = {"nx": nx, "lg": lg, "lw": lw}
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    # Only the usual three imports are given, so that an example can be pasted into a notebook.
    result = doctest.testmod(import_module(module), globs=usual, optionflags=flags, verbose=False)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", [name for name in PUBLIC if callable(member(name))])
def test_help_gives_the_meaning_the_parameters_and_an_example(name):
    words = inspect.cleandoc(member(name).__doc__ or "")
    explanation, example, _ = words.partition(">>> ")
    assert example, "no example"
    if name.rpartition(".")[2] in MADE_FOR_YOU:
        return
    try:
        parameters = set(inspect.signature(member(name)).parameters)
    except ValueError:  # an exception class with Python's own constructor
        parameters = set()
    headings = re.findall(r"^\*{0,2}\w+(?:, \w+)*$", explanation, re.MULTILINE)
    assert parameters <= set(re.findall(r"\w+", " ".join(headings)))
