"""Seeded positions for other runtimes. As a script, it solves them with a native library."""

import ctypes
import json
import random
import sys

import networkx as nx

import kernel_cases as cases
import ludograph as lg
from ludograph.solver import Search
from ludograph.solver.kernel import machine
from ludograph.solver.provers import prover_for

SIZES = {
    cases.colouring: 13,
    cases.domination: 22,
    cases.closed_domination: 70,
    cases.maker_breaker: 11,
    cases.switching: 22,
    cases.painter_builder: 8,
    cases.balance: 16,
    cases.terminal: 12,
}


def scores(games_of_each):
    rng, found = random.Random(3), []
    for make, size in SIZES.items():
        for _ in range(games_of_each):
            position = cases.wander(rng, make(rng, size).start, rng.randint(0, 4))
            found.append(lg.solve(position).score)
    return found


def fullest_games():
    """Every array is as full as it can be, and Builder's line of play as long."""
    dense, empty = nx.gnp_random_graph(64, 0.9, seed=1), nx.empty_graph(63)
    cubic = nx.random_regular_graph(3, 64, seed=1)
    yield lg.VertexColouring(dense, 40, skipper="Bob")
    yield lg.VertexColouring(nx.complete_graph(64), 63)
    yield lg.VertexColouring(dense, 64)
    yield lg.TotalDomination(nx.random_regular_graph(5, 64, seed=1), "Staller")
    yield lg.TotalDomination(nx.gnp_random_graph(64, 0.2, seed=1), "Staller", {"Staller": 3})
    yield lg.TotalDomination(nx.circulant_graph(64, [1, 2, 3]), "Staller")
    yield lg.TotalDomination(nx.random_regular_graph(5, 128, seed=1), "Staller")
    rng = random.Random(1)
    for cells in 64, 128:
        sets = [rng.sample(range(cells), 10) for _ in range(8192)]
        yield lg.MakerBreaker(nx.empty_graph(cells), sets)
    grid = nx.convert_node_labels_to_integers(nx.grid_2d_graph(10, 13))
    yield lg.VertexSwitching(grid, (6, 123))
    yield lg.VertexSwitching(nx.random_regular_graph(4, 130, seed=1), (0, 1), bias={"Cut": 2})
    yield lg.balance.hex_game(11)
    yield lg.EdgeBalance(cubic)
    yield lg.EdgeBalance(nx.complete_graph(64))
    yield lg.TerminalBalance(nx.circular_ladder_graph(16), (0, 8))
    yield lg.PainterBuilder(empty, 62, {"Builder": 1000})
    yield lg.PainterBuilder(empty, 20, {"Builder": 9}, bipartite=True)


class NativeRuntime:
    def __init__(self):
        self.library = ctypes.CDLL(sys.argv[1])

    def prepare(self, name):
        return False

    def call(self, name):
        export = getattr(self.library, name)
        export.restype = ctypes.c_size_t
        return export()

    read = staticmethod(ctypes.string_at)

    def write(self, address, data):
        ctypes.memmove(address, data, len(data))


if __name__ == "__main__":
    machine.WasmtimeRuntime = NativeRuntime
    print(json.dumps(scores(int(sys.argv[2]))))
    for game in fullest_games():
        search = Search(game)
        for _ in range(12):
            search.run(0)
        assert prover_for(game).nodes, game
    assert machine.machine().table_bytes
