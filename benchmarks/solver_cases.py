"""The positions of the solver benchmark. Every graph is relabelled at random before use."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass

import networkx as nx

import ludograph as lg
from ludograph.solver import Search

Rules = Callable[[nx.Graph], lg.Game]


def shuffled(graph: nx.Graph, seed: int) -> nx.Graph:
    rng = random.Random(seed)
    name = dict(zip(graph, rng.sample(range(len(graph)), len(graph)), strict=True))
    result = nx.empty_graph(len(graph))
    result.add_edges_from(rng.sample([(name[u], name[v]) for u, v in graph.edges], graph.size()))
    return result


def solved_within(game: lg.Game, cpu_seconds: float) -> lg.Value:
    """Unlike `lg.solve`'s, this limit does not count the time that other programs take."""
    search, deadline = Search(game), time.process_time() + cpu_seconds
    for _ in search.steps():
        if time.process_time() > deadline:
            break
    return search.value


@dataclass(frozen=True)
class Case:
    name: str
    graph: nx.Graph
    rules: Rules
    python_peers: bool = False
    """Whether it is small enough to be worth their minute."""
    baseline: bool = True

    def game(self, seed: int) -> lg.Game:
        return self.rules(shuffled(self.graph, seed))


def staller_first(graph: nx.Graph) -> lg.Game:
    return lg.TotalDomination(graph, first="Staller")


def edges(colours: int) -> Rules:
    return lambda graph: lg.EdgeColouring(graph, colours)


def vertices(colours: int) -> Rules:
    return lambda graph: lg.VertexColouring(graph, colours)


def painter(n: int, colours: int, bipartite: bool = False) -> Case:
    name = f"n = {n}, {colours} colours" + ", bipartite" * bipartite
    return Case(
        name,
        nx.empty_graph(n),
        lambda graph: lg.PainterBuilder(graph, colours, bipartite=bipartite),
        baseline=False,
    )


def regular(degree: int, n: int) -> nx.Graph:
    return nx.random_regular_graph(degree, n, seed=0)


prism, grid, complete = nx.circular_ladder_graph, nx.grid_2d_graph, nx.complete_graph
PETERSEN, HEAWOOD = nx.petersen_graph(), nx.heawood_graph()

# The baseline sits out the positions beyond the first that it cannot finish.
CASES = {
    "total domination, Staller first": [
        Case("GP(5,1)", prism(5), staller_first, True),
        Case("random 4-regular, 14 vertices", regular(4, 14), staller_first, True),
        Case("GP(7,1)", prism(7), staller_first, True),
        Case("random cubic, 16 vertices", regular(3, 16), staller_first, True),
        Case("GP(9,1)", prism(9), staller_first),
        Case("random 4-regular, 20 vertices", regular(4, 20), staller_first),
        Case("random cubic, 22 vertices", regular(3, 22), staller_first),
        Case("GP(11,1)", prism(11), staller_first),
        Case("GP(13,1)", prism(13), staller_first, baseline=False),
    ],
    "edge colouring [A,-]": [
        Case("K3,3, 4 colours", nx.complete_bipartite_graph(3, 3), edges(4), True),
        Case("cube, 4 colours", prism(4), edges(4), True),
        Case("wheel of 6 spokes, 6 colours", nx.wheel_graph(7), edges(6), True),
        Case("K6, 7 colours", complete(6), edges(7)),
        Case("Petersen, 4 colours", PETERSEN, edges(4), True),
        Case("K4,4, 5 colours", nx.complete_bipartite_graph(4, 4), edges(5)),
        Case("random cubic, 12 vertices, 4 colours", regular(3, 12), edges(4)),
        Case("wheel of 8 spokes, 8 colours", nx.wheel_graph(9), edges(8)),
        Case("Heawood, 4 colours", HEAWOOD, edges(4)),
    ],
    "vertex colouring [A,-]": [
        Case("grid 3x4, 4 colours", grid(3, 4), vertices(4), True),
        Case("random 4-regular, 12 vertices, 4 colours", regular(4, 12), vertices(4), True),
        Case("random 4-regular, 14 vertices, 4 colours", regular(4, 14), vertices(4), True),
        Case("grid 4x4, 4 colours", grid(4, 4), vertices(4)),
        Case("random 4-regular, 16 vertices, 4 colours", regular(4, 16), vertices(4)),
        Case("grid 4x5, 4 colours", grid(4, 5), vertices(4)),
        Case("grid 5x5, 4 colours", grid(5, 5), vertices(4), baseline=False),
    ],
    "edge-balance": [
        Case("K5", complete(5), lg.EdgeBalance, True),
        Case("cube", prism(4), lg.EdgeBalance, True),
        Case("random, 8 vertices, 14 edges", nx.gnm_random_graph(8, 14, 0), lg.EdgeBalance, True),
        Case("Petersen", PETERSEN, lg.EdgeBalance, True),
        Case("GP(6,1)", prism(6), lg.EdgeBalance),
        Case("random, 10 vertices, 18 edges", nx.gnm_random_graph(10, 18, 0), lg.EdgeBalance),
        Case("Heawood", HEAWOOD, lg.EdgeBalance),
        Case("K7", complete(7), lg.EdgeBalance),
    ],
    "Painter-Builder": [painter(12, 3), painter(12, 3, True), painter(20, 4), painter(20, 4, True)],
}


def connected(n: int, m: int, seed: int) -> nx.Graph:
    graphs = (nx.gnm_random_graph(n, m, seed + 1000 * attempt) for attempt in range(10_000))
    return next(graph for graph in graphs if nx.is_connected(graph))


def balance_on_21_edges(seed: int) -> lg.Game:
    """By turns a cubic graph, a sparse one and a dense one."""
    shapes = nx.random_regular_graph(3, 14, seed), connected(14, 21, seed), connected(10, 21, seed)
    return lg.EdgeBalance(shapes[seed % 3])


# The games that limit a lesson or a census, by seed. The move orders were fitted on seeds from 100.
CLOSE_GAMES: dict[str, Callable[[int], lg.Game]] = {
    "total domination, 4-regular, 26 vertices": (
        lambda seed: staller_first(nx.random_regular_graph(4, 26, seed))
    ),
    "edge colouring, cubic, 14 vertices, 4 colours": (
        lambda seed: edges(4)(nx.random_regular_graph(3, 14, seed))
    ),
    "vertex colouring, 4-regular, 16 vertices, 4 colours": (
        lambda seed: vertices(4)(nx.random_regular_graph(4, 16, seed))
    ),
    "edge-balance, 21 edges": balance_on_21_edges,
}
