"""Small seeded games of every kind, with every option."""

import random

import networkx as nx

import ludograph as lg
from ludograph.core import registry

NAMES = [
    "edge-colouring",
    "vertex-colouring",
    "total-domination",
    "painter-builder",
    "edge-balance",
    "terminal-balance",
    "shannon-switching",
    "maker-breaker",
    "maker-breaker-domination",
    "vertex-switching",
]
LABELS = ["a", "Zürich", "St Gallen", "#1", 7, (0, 1), "$x", 0]
SIZES = {
    "total-domination": (7, 12),
    "painter-builder": (4, 1),
    "maker-breaker": (6, 7),
    "maker-breaker-domination": (7, 8),
    "vertex-switching": (8, 12),
}


def random_setup(name, dice):
    players = registry.games[name].players
    n, m = SIZES.get(name, (5, 6))
    shape = nx.gnm_random_graph(n, dice.randint(m - 1, m), seed=dice)
    graph = nx.relabel_nodes(shape, dict(enumerate(dice.sample(LABELS, n))))
    options = {"first": dice.choice(players)}
    if "colouring" in name:
        skipper = dice.choice([None, *players])
        limit = dice.choice([None, 0, 1, 2]) if skipper else None
        options.update(colours=dice.randint(2, 3), skipper=skipper, max_skips=limit)
    if name in ("total-domination", "painter-builder", *NAMES[-3:]):
        options["bias"] = {player: dice.choice([1, 1, 2]) for player in players}
    if "domination" in name and dice.random() < 0.5:
        options["targets"] = dice.sample(list(graph), 4)
    if name == "painter-builder":
        options.update(colours=dice.randint(2, 3), bipartite=dice.random() < 0.5)
    if name in ("terminal-balance", "shannon-switching"):
        options["terminals"] = tuple(dice.sample(list(graph), 2))
    if name == "vertex-switching":
        apart = [(u, v) for u in graph for v in graph if u != v and not graph.has_edge(u, v)]
        options["terminals"] = dice.choice(apart)
    if name == "maker-breaker":
        edges = [edge[:: dice.choice([1, -1])] for edge in graph.edges]
        cells = dice.choice([list(graph), edges])
        options["sets"] = [
            dice.sample(cells, dice.randint(2, 4)) for _ in range(dice.randint(3, 6))
        ]
    return graph, options


def random_game(name, seed):
    graph, options = random_setup(name, random.Random(seed))
    return registry.games[name](graph, **options)


def random_record(name, seed):
    return lg.simulate(random_game(name, seed), seed=seed).records[0]
