"""``ludograph census``."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import ludograph as lg
from ludograph.core import registry

from .game_options import add_game_flags, checked_options, game_on
from .rules_file import RulesText, add_rules_flag, own_game_on, running_rules

_VARIANT = ("first", "skipper", "max_skips")
QUESTIONS: dict[str, tuple[Callable[..., Any], type[lg.Game], tuple[str, ...]]] = {
    "outcome": (lg.domination.outcome, lg.TotalDomination, ("bias",)),
    "game-chromatic-index": (lg.colouring.game_chromatic_index, lg.EdgeColouring, _VARIANT),
    "game-chromatic-number": (lg.colouring.game_chromatic_number, lg.VertexColouring, _VARIANT),
    "line-perfect": (lg.colouring.is_line_perfect, lg.EdgeColouring, _VARIANT[:2]),
    "forbidden": (lg.colouring.is_minimal_imperfect, lg.VertexColouring, _VARIANT),
    "line-forbidden": (lg.colouring.is_minimal_line_imperfect, lg.EdgeColouring, _VARIANT),
}
"""Each question's function, the game whose players its flags name, and those flags."""


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("census", help="ask a question of every graph in a stream")
    parser.add_argument("file", nargs="?", type=Path, help="a graph6 file, which may be gzipped")
    parser.add_argument(
        "--atlas", type=int, metavar="N", help="all graphs with up to N ≤ 7 vertices"
    )
    parser.add_argument(
        "--geng", metavar="FLAGS", help="flags for nauty's geng, as --geng='-c -d3 -D3'"
    )
    parser.add_argument("--edges", type=int, metavar="N", help="all graphs with up to N ≤ 10 edges")
    parser.add_argument("--vertices", nargs="+", type=int, metavar="N", help="the sizes for geng")
    parser.add_argument(
        "--question", choices=QUESTIONS, help="or give --game, to count its winners"
    )
    parser.add_argument("--seconds", type=float, help="the time limit for each graph")
    parser.add_argument("--output", "-o", type=Path, help="append answers here, and resume from it")
    parser.add_argument("--plot", type=Path, help="write a plot, as .png, .svg or .pdf")
    parser.add_argument("--by", choices=("vertices", "edges"), default="vertices")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="a Dask scheduler")
    add_rules_flag(parser)
    add_game_flags(parser)
    parser.set_defaults(run=_census)


def _census(options: argparse.Namespace) -> int:
    if options.plot and options.plot.suffix not in (".png", ".svg", ".pdf"):
        raise ValueError("--plot must end in .png, .svg or .pdf")
    with running_rules(options.rules) as rules:
        graphs, question = _graphs(options), _question(options, rules)
    result = lg.census(
        graphs,
        question,
        options.scheduler or options.workers,
        seconds=options.seconds,
        output=options.output,
        progress=_Progress(),
    )
    print("\r\033[K" * sys.stderr.isatty(), end="", file=sys.stderr)
    print(result.text(options.by), end="\n\n")
    for answer in result.answers:
        print(f"Smallest with the answer {answer}:", *(g.name for g in result.smallest(answer, 10)))
    if options.plot:
        from ..drawing.census_plot import plot_census

        plot_census(result, options.by).savefig(options.plot, dpi=150)
    return 0


def _graphs(options: argparse.Namespace) -> Iterable[Any]:
    from_geng = options.geng is not None or options.vertices is not None
    others = options.file, options.atlas, options.edges
    if sum(each is not None for each in others) + from_geng != 1:
        raise ValueError("name the graphs in one way: a file, --atlas, --edges or --geng")
    if from_geng:
        sizes = options.vertices or [""]
        return chain.from_iterable([lg.geng(f"{options.geng or ''} {n}") for n in sizes])
    if options.edges is not None:
        return lg.colouring.small_graphs(options.edges)
    return options.file or lg.atlas_graphs(options.atlas)


def _question(options: argparse.Namespace, rules: str) -> Callable[..., Any]:
    if (options.question is None) == (options.game is None):
        raise ValueError(f"give either --game or --question ({', '.join(QUESTIONS)})")
    if options.game:
        given = checked_options(options, registry.game_named(options.game))
        if rules:
            return partial(own_game_on, rules=RulesText(rules), game=options.game, **given)
        return partial(game_on, game=options.game, **given)
    function, cls, flags = QUESTIONS[options.question]
    given = checked_options(options, cls)
    for name in given.keys() - set(flags):
        raise ValueError(f"the question {options.question} takes no --{name.replace('_', '-')}")
    return partial(function, **given)


class _Progress:
    """A line that updates itself on a terminal, and a line a minute in a log."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, so_far: lg.Census) -> None:
        terminal = sys.stderr.isatty()
        if time.monotonic() - self._last > (0.2 if terminal else 60):
            self._last = time.monotonic()
            print(f"{so_far.total:,} graphs", end="\r" if terminal else "\n", file=sys.stderr)
