"""Seeded games that have certificates, and the truth about a certificate by plain minimax."""

import json
import random
from functools import cache

import networkx as nx

import ludograph as lg
from ludograph.certificates.making import MOST_FREE_CELLS
from ludograph.core import registry
from plain_minimax import Plain
from random_games import random_setup

NAMES = list(MOST_FREE_CELLS)


def seeded_record(name, seed):
    """Some have moves played, and some have their first moves as a preset."""
    dice = random.Random(f"{name} {seed}")
    graph, options = random_setup(name, dice)
    if seed % 2:  # random graphs are seldom symmetric
        shapes = nx.cycle_graph, nx.path_graph, lambda n: nx.complete_bipartite_graph(2, n - 2)
        shape = nx.relabel_nodes(dice.choice(shapes)(len(graph)), dict(enumerate(graph)))
        if name != "maker-breaker" and not shape.has_edge(*options.get("terminals", "??")):
            graph = shape
    record = lg.Record(registry.games[name](graph, **options))
    for _ in range(dice.choice([0, 0, 1, 2, 3])):
        if not record.position.over:
            record = record.after(dice.choice(record.position.moves))
    return lg.Record.reaching(record.position) if dice.random() < 0.4 else record


@cache
def seeded_certificate(name, seed):
    return lg.prove(seeded_record(name, seed))


def tupled(data):
    return tuple(map(tupled, data)) if isinstance(data, list) else data


def plain_game(data):
    """The file's game without its preset, read with no help from the engine or the checker."""
    keys = "game", "vertices", "edges"
    options = {key: value for key, value in data["options"].items() if key != "preset"}
    return _plain_game(json.dumps([*map(data.get, keys), options]))


@cache
def _plain_game(text):
    name, vertices, edges, options = json.loads(text)
    graph = nx.empty_graph(tupled(vertices))
    graph.add_edges_from(tupled(edges))
    options = {key: tupled(value) for key, value in options.items()}
    if options.get("targets") is None:
        options.pop("targets", None)
    return Plain(name, graph, options)


def true_score(data):
    plain = plain_game(data)

    def marking(entry, player):
        cell = tupled(entry["vertex"]) if "vertex" in entry else frozenset(tupled(entry["edge"]))
        return cell, entry.get("colour", player)

    preset = [marking(entry, entry.get("owner")) for entry in data["options"].get("preset", [])]
    state = frozenset(preset), *plain.start[1:]
    for entry in data["moves"]:
        move = None if entry == "skip" else marking(entry, state[1])
        assert move in plain.moves(state)
        state = plain.after(state, move)
    return plain.value(state)


def claimed_score(data):
    if "value" in data["claim"]:
        return data["claim"]["value"]
    return 1 if data["claim"]["winner"] == plain_game(data).players[0] else -1
