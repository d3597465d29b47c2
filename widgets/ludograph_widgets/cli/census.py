"""``ludograph census``."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

import ludograph as lg
from ludograph import catalogue
from ludograph.core import registry
from ludograph.core.whole_files import write_whole

from .common import add_file_flags
from .game_options import (
    add_format_flag,
    add_game_flags,
    checked_options,
    flag_of,
    format_spelled,
    game_on,
)
from .rules_file import RulesText, own_game_on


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
        "--question", choices=catalogue.questions, help="or give --game, to count its winners"
    )
    parser.add_argument("--seconds", type=float, help="the time limit for each graph")
    parser.add_argument("--output", "-o", type=Path, help="append answers here, and resume from it")
    parser.add_argument("--name", help="what the output calls a question with your own rules")
    parser.add_argument(
        "--resume", action="store_true", help="trust the output's answers to your own rules"
    )
    parser.add_argument("--csv", type=Path, help="write a row for each graph")
    parser.add_argument("--latex", type=Path, help="write the table as LaTeX")
    parser.add_argument("--plot", type=Path, help="write a plot, as .png, .svg or .pdf")
    parser.add_argument("--by", choices=("vertices", "edges"), default="vertices")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="a Dask scheduler")
    add_format_flag(parser)
    add_file_flags(parser)
    add_game_flags(parser)
    parser.set_defaults(run=_census)


@format_spelled()
def _census(options: argparse.Namespace) -> int:
    if options.plot and options.plot.suffix not in (".png", ".svg", ".pdf"):
        raise ValueError("--plot must end in .png, .svg or .pdf")
    _check_paths(options)
    graphs, question = _graphs(options), _question(options)
    # On a terminal the line updates itself. A log gets one a minute.
    pause = 0.2 if sys.stderr.isatty() else 60
    with (
        tqdm(unit=" graphs", mininterval=pause, maxinterval=60, delay=pause, leave=False) as bar,
        TemporaryDirectory() as scratch,
    ):
        result = lg.census(
            graphs,
            question,
            options.scheduler or options.workers,
            seconds=options.seconds,
            # Only a file holds all the rows of a large census.
            output=options.output or options.csv and Path(scratch, "rows.jsonl"),
            progress=lambda so_far: bar.update(so_far.total - bar.n),
            name=options.name,
            resume=options.resume,
        )
        if options.csv:
            write_whole(options.csv, result.csv().encode("utf-8-sig"))
    if options.latex:
        write_whole(options.latex, result.latex(options.by).encode())
    print(result.text(options.by), end="\n\n")
    for answer in result.answers:
        print(f"Smallest with the answer {answer}:", *(g.name for g in result.smallest(answer, 10)))
    if options.plot:
        from ..drawing.census_plot import plot_census

        plot_census(result, options.by).savefig(options.plot, dpi=150)
    return 0


def _check_paths(options: argparse.Namespace) -> None:
    """Now, and not after a run of hours."""
    written = [path for path in (options.output, options.csv, options.latex, options.plot) if path]
    every = [path.resolve() for path in (*written, options.file, options.rules) if path]
    for path in written:
        if not path.parent.is_dir():
            raise ValueError(f"there is no folder {path.parent}, to write {path.name} in")
        if every.count(path.resolve()) > 1:
            raise ValueError(f"{path} is named twice, so one use would overwrite the other")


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
    if options.file:
        return lg.read_graphs(options.file, options.format, encoding=options.encoding)
    return lg.atlas_graphs(options.atlas)


def _question(options: argparse.Namespace) -> Callable[..., Any]:
    if (options.question is None) == (options.game is None):
        raise ValueError(f"give either --game or --question ({', '.join(catalogue.questions)})")
    if options.game:
        given = checked_options(options, registry.game_named(options.game))
        if rules := options.rules_text:
            return partial(own_game_on, rules=RulesText(rules), game=options.game, **given)
        return partial(game_on, game=options.game, **given)
    question = catalogue.questions[options.question]
    given = checked_options(options, question.game)
    for name in given.keys() - set(question.keywords):
        raise ValueError(f"the question {options.question} takes no {flag_of(name)}")
    return partial(question.ask, **given)
