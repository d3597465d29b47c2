"""Generated positions in which few moves win, graded by the length of the quickest win."""

import math
import random
from dataclasses import dataclass

import networkx as nx

from ..catalogue import games
from ..core import Position
from ..core.arguments import one_of, whole_number
from ..core.recursion import run_for
from ..records.record import Record
from ..solver import analyse, solve
from ..solver.pace import Pace
from .questions import WinThisGame

MAX_DEPTH = 4
_MOST_WINNING_CELLS = 2
_MOST_DEGREE = 4


def _planar(dice: random.Random, vertices: int, edges: int) -> nx.Graph:
    """A connected random part of a triangular lattice, which draws without crossings."""
    places = [(x + y % 2 / 2, 0.87 * y) for y in range(3) for x in range(4)][:vertices]
    pairs = [(u, v) for v in range(vertices) for u in range(v)]
    near = [(u, v) for u, v in pairs if math.dist(places[u], places[v]) < 1.1]
    while True:
        graph = nx.empty_graph(vertices)
        for u, v in sorted(near, key=lambda _: dice.random()):
            room = max(graph.degree(u), graph.degree(v)) < _MOST_DEGREE
            if room and graph.number_of_edges() < edges:
                graph.add_edge(u, v)
        if nx.is_connected(graph):
            nx.set_node_attributes(graph, dict(enumerate(places)), "pos")
            return nx.relabel_nodes(graph, dict(enumerate("abcdefghijkl")))


RECIPES = {name: game.puzzles for name, game in games.items() if game.puzzles}


@dataclass(frozen=True)
class Puzzle:
    question: WinThisGame
    depth: int
    """The solver's own moves in the quickest win against the longest resistance."""


def puzzle(game: str = "total-domination", depth: int = 2, seed: int = 0) -> Puzzle:
    """The same arguments give the same puzzle: no clock or cache has a say."""
    recipe = RECIPES[one_of("game", game, tuple(RECIPES))]
    whole_number("depth", depth, 1, MAX_DEPTH)
    dice = random.Random(f"{game} {depth} {seed}")
    while True:
        if recipe.boards:
            position = recipe.boards[int(dice.random() * len(recipe.boards))]().start
        else:
            graph = _planar(dice, recipe.vertices, recipe.edges)
            position = games[game].rules(graph, **recipe.options).start
        while not position.over and len(position.free) >= 2 * depth + 1:
            if position.turn == recipe.player and _is_puzzle(position, depth):
                moves = "one move" if depth == 1 else f"{depth} moves"
                prompt = f"{recipe.player} to play and win. The quickest win takes {moves}."
                return Puzzle(WinThisGame(Record.reaching(position), prompt), depth)
            position = position.after(position.moves[int(dice.random() * len(position.moves))])


def _is_puzzle(position: Position, depth: int) -> bool:
    if solve(position).winner != position.turn:
        return False
    analysis = analyse(position)
    if len({move.cell for move in analysis.best}) > _MOST_WINNING_CELLS:
        return False
    pace = Pace(position, analysis.value.score, analysis.best)
    run_for(pace.steps(longest=2 * depth - 1), None)
    return pace.length == 2 * depth - 1
