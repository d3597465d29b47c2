"""How the time and memory of a full hint (the value of every move) grow with the board."""

import time
from collections.abc import Callable, Iterable, Iterator
from statistics import median

import networkx as nx
from solver_cases import connected

import ludograph as lg
from ludograph.solver import Analyser
from ludograph.solver.kernel.machine import forget, machine

INSTANT, LIMIT, GRAPHS = 0.2, 5.0, 5


def with_edges(m: int, seed: int) -> nx.Graph:
    return connected(2 * m // 3, m, seed)


def edge_colouring(m: int, seed: int) -> lg.Game:
    graph = with_edges(m, seed)
    return lg.EdgeColouring(graph, max(degree for _, degree in graph.degree) + seed % 2)


def domination(degree: int) -> Callable[[int, int], lg.Game]:
    return lambda n, seed: lg.TotalDomination(nx.random_regular_graph(degree, n, seed))


def painter(colours: int) -> Callable[[int, int], lg.Game]:
    return lambda n, seed: lg.PainterBuilder(nx.empty_graph(n), colours)


LADDERS: dict[str, tuple[Callable[[int, int], lg.Game], Iterable[int]]] = {
    "total domination, cubic (vertices)": (domination(3), [20, 30, 40, 50, 62]),
    "total domination, 4-regular (vertices)": (domination(4), range(16, 63, 2)),
    "edge colouring, Δ or Δ+1 colours (edges)": (edge_colouring, range(10, 63, 2)),
    "vertex colouring, 2n edges, 4 colours (vertices)": (
        lambda n, seed: lg.VertexColouring(connected(n, 2 * n, seed), 4),
        range(10, 63, 2),
    ),
    "edge-balance (edges)": (lambda m, seed: lg.EdgeBalance(with_edges(m, seed)), range(12, 63, 2)),
    "terminal game (edges)": (
        lambda m, seed: lg.TerminalBalance(with_edges(m, seed), (0, 1)),
        range(12, 49, 2),
    ),
    "Painter-Builder, 3 colours (vertices)": (painter(3), range(12, 63, 6)),
    "Painter-Builder, 4 colours (vertices)": (painter(4), range(16, 63, 3)),
    "Shannon, 4-regular (vertices)": (
        lambda n, seed: lg.ShannonSwitching(nx.random_regular_graph(4, n, seed), (0, 1)),
        [100, 200, 400, 800, 1600],
    ),
}


def hint(game: lg.Game) -> tuple[float, int]:
    """CPU seconds (infinite past the limit) and megabytes of table, starting from an empty one."""
    forget()
    running = machine()
    assert running is not None
    began = time.thread_time()
    for _ in Analyser(game).steps():
        if time.thread_time() - began > LIMIT:
            return float("inf"), running.table_bytes >> 20
    return time.thread_time() - began, running.table_bytes >> 20


def _seconds(seconds: float) -> str:
    return f"over {LIMIT:g}" if seconds > LIMIT else f"{seconds:.2g}"


def rows() -> Iterator[list[str]]:
    yield [
        "Game (what is counted)",
        f"All under {INSTANT} s up to",
        "Beyond: size, median s (worst s, table MB)",
    ]
    for name, (build, sizes) in LADDERS.items():
        instant, beyond = 0, []
        for size in sizes:
            graphs = 1 if name.startswith("Painter") else GRAPHS
            times, tables = zip(*(hint(build(size, seed)) for seed in range(graphs)), strict=True)
            if max(times) < INSTANT and not beyond:
                instant = size
                continue
            worst = f"{_seconds(max(times))}, {max(tables)}"
            beyond.append(f"**{size}**: {_seconds(median(times))} ({worst})")
            if len(beyond) == 3 or median(times) > LIMIT / 3:
                break
        yield [name, str(instant), "; ".join(beyond)]


def shannon_move() -> float:
    """The slowest move of a perfect game on 200 vertices."""
    position = lg.ShannonSwitching(nx.random_regular_graph(4, 200, 0), (0, 1)).start
    slowest = 0.0
    while not position.over:
        began = time.thread_time()
        position = position.after(lg.Perfect().advise(position, None).move)
        slowest = max(slowest, time.thread_time() - began)
    return slowest
