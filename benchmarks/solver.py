"""Time the solver against its peers, and rewrite the figures in docs/performance.md.

    uv run --group benchmarks python benchmarks/solver.py

It takes about twelve minutes of one core, and needs a C++ compiler for the baseline. All times are
CPU seconds. It stops if any two solvers disagree.
"""

import os
import platform
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from statistics import geometric_mean, median

import solver_peers as peers
import solver_sizes as sizes
from matplotlib.figure import Figure
from solver_cases import CASES, Case

import ludograph as lg
from ludograph.solver.kernel.machine import forget, machine

DOCS = Path(__file__).resolve().parents[1] / "docs"
SHORTEST, LIMIT = 0.1, 60.0
LABELLINGS = 5
OURS, BASELINE, EASY, SPIEL = "Ludograph", "compiled baseline", "easyAI", "OpenSpiel"


@dataclass
class Result:
    family: str
    name: str
    value: lg.Value
    slowest: float
    seconds: dict[str, float]
    gave_up: dict[str, float]


def measure(family: str, case: Case) -> Result:
    """The peers get the first labelling. Our time is the median over several, each from cold."""
    times, values = [], set()
    for seed in range(LABELLINGS):
        game = case.game(seed)
        forget()
        machine()
        began = time.thread_time()
        values.add(lg.solve(game))
        times.append(time.thread_time() - began)
    (value,) = values
    result = Result(family, case.name, value, max(times), {OURS: median(times)}, {})

    def race(name: str, solver: Callable[[lg.Game, float], int | None], limit: float) -> None:
        game, began = case.game(0), time.thread_time()
        if (score := solver(game, limit)) is None:
            result.gave_up[name] = limit
        else:
            result.seconds[name] = time.thread_time() - began
            assert score == value.score, f"{name} scores {case.name} {score}, and we say {value}"

    if case.baseline:
        peers.baseline_library().prepare()
        race(BASELINE, peers.baseline, LIMIT)
    if case.python_peers:
        race(EASY, peers.easy_ai, LIMIT)
        # Only the better of the two counts, so this one stops once it has lost.
        race(SPIEL, peers.open_spiel, max(1.0, result.seconds.get(EASY, LIMIT)))
    print(result, flush=True)
    return result


def speed_up(results: list[Result], title: str, *names: str) -> list[str]:
    ratios = []
    for result in results:
        best = min(result.seconds.get(name, float("inf")) for name in names)
        if SHORTEST <= best <= LIMIT:
            ratios.append(best / result.seconds[OURS])
    figures = geometric_mean(ratios), min(ratios), max(ratios)
    return [title, str(len(ratios)), *(f"{number(figure)}×" for figure in figures)]


def number(value: float) -> str:
    """Two significant figures, with no exponent."""
    rounded = float(f"{value:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:f}".rstrip("0").rstrip(".")


def markdown(rows: Iterable[list[str]]) -> str:
    head, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body])


def timing_rows(results: list[Result]) -> Iterable[list[str]]:
    yield ["Position", "Best play", OURS, "(slowest labelling)", BASELINE, EASY, SPIEL]
    for family in CASES:
        yield [f"**{family}**", *[""] * 6]
        for result in (result for result in results if result.family == family):
            shown = {name: number(seconds) for name, seconds in result.seconds.items()}
            shown |= {name: f"over {number(limit)}" for name, limit in result.gave_up.items()}
            others = (shown.get(name, "") for name in (BASELINE, EASY, SPIEL))
            yield [result.name, str(result.value), shown[OURS], number(result.slowest), *others]


def plot(results: list[Result]) -> Figure:
    figure = Figure(figsize=(9, 10), layout="constrained")
    heights = [len(cases) + 1 for cases in CASES.values()]
    panels = figure.subplots(len(CASES), sharex=True, height_ratios=heights)
    styles = {
        OURS: ("o", "#0072B2"),
        BASELINE: ("s", "#D55E00"),
        EASY: ("^", "#009E73"),
        SPIEL: ("D", "#CC79A7"),
    }
    for panel, family in zip(panels, CASES, strict=True):
        rows = [result for result in results if result.family == family]
        for name, (marker, colour) in styles.items():
            done = [row.seconds.get(name, float("nan")) for row in rows]
            stopped = [row.gave_up.get(name, float("nan")) for row in rows]
            panel.plot(done, range(len(rows)), marker, color=colour, label=name)
            panel.plot(stopped, range(len(rows)), marker, color=colour, fillstyle="none")
        panel.set_yticks(range(len(rows)), [row.name for row in rows], fontsize=9)
        panel.set(xscale="log", ylim=(len(rows) - 0.4, -0.6))
        panel.set_title(family, loc="left", fontsize=10, fontweight="bold")
        panel.grid(color="0.92")
    panels[-1].set_xlabel("CPU seconds to solve (hollow: stopped unfinished)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper right", ncols=4)
    return figure


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return (
        f"Measured on one of {os.cpu_count()} cores ({model[1] if model else platform.machine()}), "
        f"with Python {platform.python_version()} and wasmtime {version('wasmtime')}."
    )


def main() -> None:
    results = [measure(family, case) for family, cases in CASES.items() for case in cases]
    summary = [
        ["Against", "Positions", "Geometric mean", "Least", "Greatest"],
        speed_up(results, "the better Python peer", EASY, SPIEL),
        speed_up(results, "the compiled baseline", BASELINE),
    ]
    slowest = number(sizes.shannon_move())
    shannon = f"In a game of Shannon on 200 vertices, `Perfect`'s slowest move took {slowest} s."
    blocks = {
        "summary": f"{markdown(summary)}\n\n{hardware()}",
        "timings": f"{markdown(timing_rows(results))}\n\n{shannon}",
        "sizes": markdown(sizes.rows()),
    }
    plot(results).savefig(DOCS / "performance.png", dpi=100)
    page = (DOCS / "performance.md").read_text(encoding="utf-8")
    for name, block in blocks.items():
        print(block, end="\n\n")
        before, _, after = page.split(marker := f"<!-- {name} -->")
        page = f"{before}{marker}\n\n{block}\n\n{marker}{after}"
    (DOCS / "performance.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
