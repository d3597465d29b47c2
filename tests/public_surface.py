"""What programs may rely on. To record additions: python tests/public_surface.py"""

import inspect
import re
from contextlib import redirect_stdout, suppress
from importlib import import_module
from io import StringIO
from pathlib import Path

from ludograph_widgets.cli import main

RECORD = Path(__file__).with_name("released") / "surface.txt"
PAPERS = ("colouring", "domination", "painter_builder", "balance")
MODULES = (
    "ludograph",
    "ludograph.course",
    "ludograph.played",
    "ludograph_widgets",
    "ludograph_widgets.assignments",
    *(f"ludograph.{paper}" for paper in PAPERS),
    *(f"ludograph.{paper}.graphs" for paper in PAPERS if paper != "painter_builder"),
)
MADE_FOR_YOU = ("Board", "Census", "Position", "Value", "ValueCertificate")
COMMANDS = ("open", "serve", "solve", "census", "export", "assign", "grade", "progress")
COMMANDS += ("prove", "check")


def parameters(member):
    """In order. A leading * marks a keyword, and a trailing ? marks what may be left out."""
    with suppress(TypeError, ValueError):
        return [
            "*" * (p.kind in (p.KEYWORD_ONLY, p.VAR_KEYWORD))
            + p.name
            + "?" * (p.default is not p.empty or p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD))
            for p in inspect.signature(member).parameters.values()
        ]
    return []


def flags(command):
    with suppress(SystemExit), redirect_stdout(text := StringIO()):
        main([command, "--help"])
    listed = re.findall(r"^  (-\S.*?)(?:  |$)", text.getvalue(), re.MULTILINE)
    return sorted(f"*{flag}?" for flag in set(re.findall(r"(?<!\S)-[\w-]+", " ".join(listed))))


def current():
    surface = {f"command:{command}": flags(command) for command in COMMANDS}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            listed = parameters(getattr(module, name))
            surface[f"{module.__name__}.{name}"] = [] if name in MADE_FOR_YOU else listed
    lg = import_module("ludograph")
    return (
        surface
        | {f"graph:{name}": [] for name in lg.graphs}
        | {f"claim:{k}": [] for k in lg.claims}
    )


def recorded():
    return {name: rest for name, *rest in map(str.split, RECORD.read_text().splitlines())}


def still_works(old, new):
    """Every call that the old parameters allowed is allowed by the new ones."""
    in_order = [each.strip("?") for each in old if each[0] != "*"]
    return (
        [each.strip("?") for each in new[: len(in_order)]] == in_order
        and {each.strip("*?") for each in old} <= {each.strip("*?") for each in new}
        and all(each[-1] == "?" or each in old or f"*{each}" in old for each in new)
    )


def broken():
    now = current()
    return [k for k, old in recorded().items() if k not in now or not still_works(old, now[k])]


if __name__ == "__main__":
    assert not broken(), broken()
    RECORD.write_text("".join(f"{' '.join([k, *v])}\n" for k, v in sorted(current().items())))
