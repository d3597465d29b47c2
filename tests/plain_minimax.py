"""The built-in games again, as plainly as possible and sharing no code with the engine."""

from functools import cache
from itertools import combinations

import networkx as nx

PLAYERS = {
    "edge-colouring": ("Alice", "Bob"),
    "vertex-colouring": ("Alice", "Bob"),
    "total-domination": ("Dominator", "Staller"),
    "painter-builder": ("Painter", "Builder"),
    "edge-balance": ("Blue", "Red"),
    "terminal-balance": ("Blue", "Red"),
    "shannon-switching": ("Short", "Cut"),
    "maker-breaker": ("Maker", "Breaker"),
    "maker-breaker-domination": ("Dominator", "Staller"),
    "vertex-switching": ("Short", "Cut"),
}


def sign(number):
    return (number > 0) - (number < 0)


class Plain:
    """A state is (marks, turn, moves made in this turn, skips); a move is (cell, mark) or None."""

    def __init__(self, name, graph, options):
        self.name, self.graph, self.options = name, graph, options
        self.players = PLAYERS[name]
        self.edges = [frozenset(edge) for edge in graph.edges]
        self.cells = graph if "domination" in name else self.edges
        if name == "vertex-switching":
            self.cells = [v for v in graph if v not in options["terminals"]]
        if name == "maker-breaker":
            self.cells, self.sets = self.board_and_sets(options["sets"])
        preset = [(self.cell(cell), mark) for cell, mark in options.get("preset", {}).items()]
        self.start = (frozenset(preset), options.get("first", self.players[0]), 0, 0)
        self.value = cache(self.value)

    def cell(self, given):
        return given if given in self.graph else frozenset(given)

    def board_and_sets(self, given):
        if given == "triangles":
            triples = [list(combinations(three, 2)) for three in combinations(self.graph, 3)]
            given = [pairs for pairs in triples if all(pair in self.graph.edges for pair in pairs)]
            return self.edges, [set(map(frozenset, pairs)) for pairs in given]
        sets = [set(map(self.cell, cells)) for cells in given]
        on_vertices = all(cell in self.graph for cells in sets for cell in cells)
        return self.graph if on_vertices else self.edges, sets

    def subgraph(self, edges):
        graph = nx.empty_graph(self.graph)
        graph.add_edges_from(map(tuple, edges))
        return graph

    def built(self, marks):
        return self.subgraph(self.edges + [c for c in marks if isinstance(c, frozenset)])

    def choices(self, marks):
        """For each uncoloured cell, the colours that it can take."""
        if self.name == "edge-colouring":
            near = {e: [f for f in self.edges if e & f] for e in self.edges}
        else:
            near = self.built(marks).adj
        colours = set(range(1, self.options["colours"] + 1))
        return {c: colours - {marks.get(d) for d in near[c]} for c in near if c not in marks}

    def score(self, marks):
        if "colours" in self.options:
            choices = self.choices(marks)
            return 1 if not choices else None if all(choices.values()) else -1
        if self.name == "maker-breaker":
            owners = [set(map(marks.get, cells)) for cells in self.sets]
            if any(each <= {"Maker"} for each in owners):
                return 1
            return -1 if all("Breaker" in each for each in owners) else None
        if self.name == "vertex-switching":
            ends = self.options["terminals"]
            secured = self.graph.subgraph([*ends, *(v for v in marks if marks[v] == "Short")])
            standing = self.graph.subgraph(v for v in self.graph if marks.get(v) != "Cut")
            return (
                1 if nx.has_path(secured, *ends) else None if nx.has_path(standing, *ends) else -1
            )
        if "domination" in self.name:
            closed = self.name == "maker-breaker-domination"
            around = [
                {marks.get(u) for u in [*self.graph[v], *[v] * closed]}
                for v in self.options.get("targets", self.graph)
            ]
            if any(owners <= {"Staller"} for owners in around):
                return -1
            return 1 if all("Dominator" in owners for owners in around) else None
        owned = {p: self.subgraph(e for e in marks if marks[e] == p) for p in self.players}
        if self.name == "shannon-switching":
            standing = self.subgraph(e for e in self.edges if marks.get(e) != "Cut")
            if nx.has_path(owned["Short"], *self.options["terminals"]):
                return 1
            return None if nx.has_path(standing, *self.options["terminals"]) else -1
        if len(marks) < len(self.edges):
            return None
        side = {v: sign(owned["Blue"].degree(v) - owned["Red"].degree(v)) for v in self.graph}
        if self.name == "edge-balance":
            return sum(side.values())
        paths = {p: nx.all_simple_paths(owned[p], *self.options["terminals"]) for p in owned}
        blue = any(sum(side[v] for v in path) > 0 for path in paths["Blue"])
        return blue - any(sum(side[v] for v in path) < 0 for path in paths["Red"])

    def moves(self, state):
        marks, turn, _, skips = dict(state[0]), *state[1:]
        if self.score(marks) is not None:
            return []
        if turn == "Builder":
            moves = []
            for u, v in combinations(self.graph, 2):
                graph = self.built(marks)
                if not graph.has_edge(u, v) and marks.get(u, "u") != marks.get(v, "v"):
                    graph.add_edge(u, v)
                    if not self.options.get("bipartite") or nx.is_bipartite(graph):
                        moves.append((frozenset((u, v)), turn))
            return moves or [None]
        if "colours" in self.options:
            moves = [(cell, c) for cell, colours in self.choices(marks).items() for c in colours]
            may_skip = turn == self.options.get("skipper") and skips != self.options["max_skips"]
            return moves + [None] * may_skip
        return [(cell, turn) for cell in self.cells if cell not in marks]

    def after(self, state, move):
        marks, turn, made, skips = state
        other = self.players[turn == self.players[0]]
        if move is None:
            return marks, other, 0, skips + 1
        if made + 1 < self.options.get("bias", {}).get(turn, 1):
            return marks | {move}, turn, made + 1, skips
        return marks | {move}, other, 0, skips

    def value(self, state):
        values = [self.value(self.after(state, move)) for move in self.moves(state)]
        if not values:
            return self.score(dict(state[0]))
        return max(values) if state[1] == self.players[0] else min(values)
