"""Whether limits hold on huge games: python benchmarks/limits.py [words in a case's name]"""

import gc
import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import networkx as nx

import ludograph as lg
import ludograph_widgets as lw
from ludograph import colouring, domination, painter_builder
from ludograph.course.review import explain, judge_moves

SECONDS = 0.2
SIZE = 2_000
COLOURS = 100_000
PETERSEN = nx.petersen_graph()

GAMES: dict[str, Callable[[int], lg.Game]] = {
    "vertex colouring": lambda n: lg.VertexColouring(nx.cycle_graph(n), 3),
    "edge colouring": lambda n: lg.EdgeColouring(nx.cycle_graph(n), 3),
    "total domination": lambda n: lg.TotalDomination(nx.random_regular_graph(20, n, seed=0)),
    "Painter-Builder": lambda n: lg.PainterBuilder(nx.empty_graph(n), 20),
    "edge-balance": lambda n: lg.EdgeBalance(nx.cycle_graph(n)),
    "terminal balance": lambda n: lg.TerminalBalance(
        nx.compose(nx.empty_graph(n), PETERSEN), (0, 7)
    ),
    "Shannon switching": lambda n: lg.ShannonSwitching(
        nx.random_regular_graph(6, n, seed=0), (0, 1)
    ),
}


def many_colours() -> lg.Game:
    return lg.EdgeColouring(PETERSEN, COLOURS)


def builder_first() -> lg.Game:
    return lg.PainterBuilder(nx.empty_graph(2_000), 3, first="Builder")


def perfect(game: lg.Game, seconds: float) -> None:
    lg.Perfect(seconds).advise(game.start, None)


def verify_random(game: lg.Game, seconds: float) -> None:
    lg.verify(game, game.first, lg.RandomMoves(), seconds=seconds)


def census(question: Callable[[nx.Graph], Any], graph: nx.Graph, seconds: float) -> None:
    lg.census([graph], question, executor=1, seconds=seconds)


def explain_last(record: lg.Record, seconds: float) -> None:
    explain(judge_moves(record, seconds / 2)[-1], seconds / 2)


def played(game: lg.Game) -> lg.Record:
    return lg.simulate(game, seed=0).records[0]


dense = partial(nx.gnp_random_graph, 150, 0.7, seed=0)
cycle = partial(nx.cycle_graph, 3_000)
TIMED: dict[str, tuple[Callable[..., Any], Callable[[], Any]]] = {
    "is_nice, G(150, 0.7)": (colouring.is_nice, dense),
    "game_chromatic_number, G(150, 0.7)": (colouring.game_chromatic_number, dense),
    "game_chromatic_index, G(150, 0.7)": (colouring.game_chromatic_index, dense),
    "outcome, cubic on 3,000": (domination.outcome, lambda: nx.random_regular_graph(3, 3_000, 0)),
    "outcome, prism on 3,000": (domination.outcome, lambda: nx.circular_ladder_graph(1_500)),
    "worst_case_chance, 2,000": (partial(painter_builder.worst_case_chance, 2_000), lambda: 20),
    "analyse, 100,000 colours": (lg.analyse, many_colours),
    "analyse, Builder on 2,000": (lg.analyse, builder_first),
    "Perfect, 100,000 colours": (perfect, many_colours),
    "Perfect, Builder on 2,000": (perfect, builder_first),
    "verify, 100,000 colours": (verify_random, many_colours),
    "verify, Builder on 2,000": (verify_random, builder_first),
    "review, 2,000 moves": (explain_last, lambda: played(GAMES["edge colouring"](2_000))),
    "census of outcome, cycle on 3,000": (partial(census, domination.outcome), cycle),
    "census of forbidden, cycle on 3,000": (partial(census, colouring.is_minimal_imperfect), cycle),
    "census of forbidden, G(150, 0.7)": (partial(census, colouring.is_minimal_imperfect), dense),
}


def seconds_of(work: Callable[[], Any]) -> float:
    began = time.perf_counter()
    with suppress(lg.Undecided):
        work()
    return time.perf_counter() - began


def megabytes_of(work: Callable[[], Any]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def overrun(function: Callable[..., Any], subject: Callable[[], Any]) -> str:
    return f"{seconds_of(partial(function, subject(), seconds=SECONDS)) / SECONDS:.1f} × the limit"


def growth(game_on: Callable[[int], lg.Game]) -> str:
    costs = []
    for n in (SIZE, 4 * SIZE):
        game = game_on(n)
        load = partial(lg.Record.from_json, played(game).to_json())
        gc.disable()  # its pauses depend on what the earlier cases left behind
        times = [min(map(seconds_of, [work] * 5)) for work in (partial(played, game), load)]
        costs.append([*times, megabytes_of(load)])
        gc.enable()
    simulate, replay, memory = (large / small for small, large in zip(*costs, strict=True))
    return f"at 4n: simulate × {simulate:.1f}, load × {replay:.1f}, its memory × {memory:.1f}"


def board(game: Callable[[], lg.Game]) -> str:
    """The longest that a page waits, over the machine's move and two seconds of a hint."""

    def longest_wait(shown: Any) -> float:
        waits, began = [0.0], time.monotonic()
        while shown.sitting.busy and time.monotonic() < began + 3.2:
            waits.append(seconds_of(shown._work))
        return max(waits)

    def new_board() -> Any:
        made = game()
        shown = lw.play(made, opponent="person")
        shown.sitting.seats[made.first], shown.sitting.always_hint = lg.Perfect(), True
        return shown

    wait, memory = longest_wait(new_board()), megabytes_of(partial(longest_wait, new_board()))
    return f"longest wait {wait:.2f} s, {memory:.0f} MB"


def domination_memory() -> str:
    graph = nx.cycle_graph(100_000)
    return f"{megabytes_of(lambda: lg.TotalDomination(graph).start.over):.0f} MB"


CASES: dict[str, Callable[[], str]] = {
    **{name: partial(overrun, *case) for name, case in TIMED.items()},
    **{f"growth, {name}": partial(growth, game_on) for name, game_on in GAMES.items()},
    "board, 100,000 colours": partial(board, many_colours),
    "board, Builder on 400": partial(
        board, lambda: lg.PainterBuilder(nx.empty_graph(400), 3, first="Builder")
    ),
    "TotalDomination, cycle on 100,000": domination_memory,
}

if __name__ == "__main__":
    for name, measure in CASES.items():
        if " ".join(sys.argv[1:]) in name:
            print(f"{name:38}{measure()}", flush=True)
