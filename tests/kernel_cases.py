"""Seeded random games with every option, for comparing a kernel with the generic solver."""

from itertools import combinations
from math import isqrt

import networkx as nx

import ludograph as lg


def graph(rng, n, m):
    """A random graph whose vertices are not in the order of their names."""
    names = rng.sample(range(n), n)
    return nx.relabel_nodes(nx.gnm_random_graph(n, m, seed=rng), dict(enumerate(names)))


def with_preset(rng, build, most):
    """The game `build(preset)`, with the marks of a few random moves as its preset."""
    return build(dict(wander(rng, build(None).start, rng.randint(0, most)).marks))


def wander(rng, position, moves):
    """Play at random, but stop short of ending the game."""
    for _ in range(moves):
        if position.over or (after := position.after(rng.choice(position.moves))).over:
            break
        position = after
    return position


def colouring(rng, size=7):
    if rng.random() < 0.5:
        cls, G = lg.VertexColouring, graph(rng, size, rng.randint(size - 1, 2 * size))
        colours = rng.choice([2, 3, 3, 3, 4, 4])
    else:
        cls, G = lg.EdgeColouring, graph(rng, rng.randint(5, size + 1), size)
        colours = max(degree for _, degree in G.degree) + rng.choice([0, 0, 1])
    first, skipper = rng.choice(cls.players), rng.choice([None, None, *cls.players])
    skips = rng.choice([None, 0, 1, 2, 9]) if skipper else None
    return with_preset(rng, lambda preset: cls(G, colours, first, skipper, skips, preset=preset), 1)


def _turns(rng, cls):
    """Who starts, and the bias."""
    claims = rng.choice([(1, 1)] * 6 + [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1)])
    return rng.choice(cls.players), dict(zip(cls.players, claims, strict=True))


def closed_domination(rng, size=11):
    G = graph(rng, size, rng.randint(size - 1, 2 * size))
    if rng.random() < 0.3:
        G = nx.random_labeled_tree(size, seed=rng)
    cls = lg.MakerBreakerDomination
    turns, targets = _turns(rng, cls), rng.choice([None, None, rng.sample(list(G), size - 3)])
    return with_preset(rng, lambda preset: cls(G, *turns, targets=targets, preset=preset), 2)


def maker_breaker(rng, size=9):
    """Few small sets, or more large ones than the narrow kernel takes."""
    on_edges = rng.random() < 0.3
    G = graph(rng, size - 2, size) if on_edges else nx.empty_graph(size)
    cells, half = list(G.edges if on_edges else G), (size + 1) // 2
    sizes, count = rng.choice(
        [
            ([2, 3, 3, 3, 4], rng.randint(size // 2, size)),
            ([3, 4, 4, 4], rng.randint(size, 2 * size)),
            ([half] * 9 + [half + 1] * 9 + [half - 1], rng.randint(80, 250)),
            ([half + 1] * 9 + [half], rng.randint(80, 250)),
        ]
    )
    sets = [rng.sample(cells, rng.choice(sizes)) for _ in range(count)]
    turns = _turns(rng, lg.MakerBreaker)
    return with_preset(rng, lambda preset: lg.MakerBreaker(G, sets, *turns, preset=preset), 1)


def switching(rng, size=9):
    """About `size` free cells: of Hex, of Hex with edges added or removed, or of any graph."""
    preset = {}
    if rng.random() < 0.6:
        G = nx.Graph(lg.graphs["hex"](isqrt(size - 1) + rng.choice([1, 2, 2, 3])))
        cells = [v for v in G if v not in ("s", "t")]
        stones = rng.sample(cells, len(cells) - size)
        preset = {v: ("Short", "Cut")[i % 2] for i, v in enumerate(stones)}
        G.remove_edges_from(rng.sample(list(G.edges), rng.choice([0, 0, 2, 5])))
        G.add_edges_from(rng.sample(cells, 2) for _ in range(rng.choice([0, 0, 0, 2])))
    else:
        G = graph(rng, size, rng.randint(size, 5 * size // 2))
        sides, width = rng.sample(range(size), size), rng.randint(2, min(4, size // 2))
        G.add_edges_from([*(("s", v) for v in sides[:width]), *(("t", v) for v in sides[-width:])])
    shuffled = nx.empty_graph(rng.sample(list(G), len(G)))
    shuffled.add_edges_from(G.edges)
    game = lg.VertexSwitching(shuffled, ("s", "t"), *_turns(rng, lg.VertexSwitching), preset=preset)
    return switching(rng, size) if game.start.over else game


def domination(rng, size=11):
    G = graph(rng, size, rng.randint(3 * size // 2, 3 * size))
    if rng.random() < 0.4:
        G = nx.random_regular_graph(rng.choice([3, 3, 4]), size + size % 2, seed=rng)
    first = rng.choice(lg.TotalDomination.players)
    staller, dominator = rng.choice([(1, 1)] * 6 + [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)])
    bias = {"Staller": staller, "Dominator": dominator}
    targets = rng.choice([None, rng.sample(list(G), rng.randint(size // 2, size))])
    return with_preset(
        rng, lambda preset: lg.TotalDomination(G, first, bias, targets=targets, preset=preset), 2
    )


def painter_builder(rng, size=5):
    n, bipartite = rng.randint(size - 1, size), rng.random() < 0.5
    G = graph(rng, n, rng.choice([0, 1, 2, 3, 4]))
    if bipartite and not nx.is_bipartite(G):
        G = nx.empty_graph(n)
    bias = {"Builder": rng.choice([1, 1, 1, 2, 3]), "Painter": rng.choice([1, 1, 1, 2])}
    colours, first = rng.choice([2, 3, 3]), rng.choice(lg.PainterBuilder.players)
    return with_preset(
        rng,
        lambda preset: lg.PainterBuilder(G, colours, bias, bipartite, first=first, preset=preset),
        2,
    )


def painter_builder_ending(rng):
    """Few uncoloured vertices among many edges, where cliques, sides and spare edges decide."""
    n, colours, bipartite = rng.randint(5, 8), rng.choice([2, 3, 3, 4]), rng.random() < 0.6
    preset = {v: rng.randint(1, colours) for v in range(rng.choice([2, 3, 3, 4]), n)}
    side, density = [rng.random() < 0.5 for _ in range(n)], rng.choice([0.2, 0.4, 0.7])
    G = nx.empty_graph(n)
    for u, v in combinations(G, 2):
        clash = u in preset and preset[u] == preset[v] or bipartite and side[u] == side[v]
        if not clash and rng.random() < density:
            G.add_edge(u, v)
    bias, first = {"Builder": rng.choice([1, 1, 1, 2])}, rng.choice(lg.PainterBuilder.players)
    return lg.PainterBuilder(G, colours, bias, bipartite, first=first, preset=preset)


def _on_edges(rng, cls, size, *terminals):
    G, first = graph(rng, rng.randint(5, size - 1), size), rng.choice(cls.players)
    return with_preset(rng, lambda preset: cls(G, *terminals, first=first, preset=preset), 3)


def balance(rng, size=9):
    return _on_edges(rng, lg.EdgeBalance, size)


def terminal(rng, size=9):
    return _on_edges(rng, lg.TerminalBalance, size, (0, 1))


def shannon(rng, size=9):
    return _on_edges(rng, lg.ShannonSwitching, size, (0, 1))
