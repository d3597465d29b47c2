"""Draw instances of a question, with model answers. Their vertices are numbered from 0."""

import random
from itertools import combinations
from math import prod
from typing import Any

import networkx as nx

from ... import colouring, domination
from ...catalogue import graphs
from ...core import registry
from ...core.arguments import one_of, whole_number
from ...core.game import Game
from ...core.move import SKIP
from ...records.record import Record
from ...records.saved_format import build_game, encode, encode_move
from .conditions import CONDITIONS, MAX_EDGES, graph_data, holds, in_words
from .formats import Data, digest, renamed_game
from .opponent import Opponent, in_order
from .own_games import check_blind_to_names
from .random_graphs import MOST_VERTICES, random_graph

TRIES = 1_000
_TRIES_FOR_ANOTHER_ANSWER = 25
SECONDS = 20.0
"""A slower instance stops the command. It is never passed over, so the clock picks nothing."""
_GAMES: dict[str, tuple[str, Data]] = {
    "chromatic-index": ("edge-colouring", {"colours": 1}),
    "forbidden-subgraph": ("edge-colouring", {"colours": 1, "first": "Bob", "skipper": "Alice"}),
    "pairing": ("total-domination", {"first": "Staller"}),
}
_RANDOM = ("vertices", "edges", "max_degree", "crossings")
_WANTED = {
    "who-wins": "a game that is not over",
    "winning-move": "a position in which some moves win, but at most half",
    "win-game": "a win of min_moves or more, where at most half of the first moves win",
    "chromatic-index": "a graph with an edge",
    "forbidden-subgraph": "a graph that holds a forbidden subgraph, and other edges too",
    "pairing": "a graph with a pairing",
    "strategy": "a game that the player can win",
}


def pick(dice: random.Random, choices: Any) -> Any:
    """One of a list, or a single value. Only ``random()`` is the same in every Python."""
    if not isinstance(choices, list):
        return choices
    if not choices:
        raise ValueError("a list of choices is empty")
    return choices[int(dice.random() * len(choices))]


class Urn:
    """A question's instances. It remembers answers, so that a small supply is quick to draw on."""

    def __init__(self, question: Data) -> None:
        self._question = question
        self._answers: dict[str, Any] = {}

    def draw(self, dice: random.Random) -> Data:
        """``answer`` is the model answer, and ``names`` what the vertices were called."""
        question, kind = self._question, self._question["kind"]
        if kind == "proof":
            return {"answer": None}
        if kind == "build-graph":
            return self._conditions(dice)
        # A coin picks between two different answers, so that guessing the usual one is no help.
        found: Data = {}
        # Once an instance has been seen, one student's bad luck must not stop the whole class.
        tries = TRIES * (20 if any(self._answers.values()) else 1)
        for attempt in range(tries):
            game, names = _game(question, dice)
            if game is not None:
                if (key := digest(saved := encode(game, ()))) not in self._answers:
                    self._answers[key] = _model_answer(question, game)
                if (answer := self._answers[key]) is not None:
                    instance = {"game": saved, "names": names, "answer": answer}
                    if kind not in ("who-wins", "chromatic-index"):
                        return instance
                    found.setdefault(str(answer), instance)
            if len(found) == 2 or (found and attempt >= _TRIES_FOR_ANOTHER_ANSWER):
                return pick(dice, list(found.values()))
        raise ValueError(f"{tries:,} tries did not give {_WANTED[kind]}: change the question")

    def _conditions(self, dice: random.Random) -> Data:
        """Of several choices, one that few graphs meet, or none, is passed over."""
        given = sorted(self._question["conditions"].items())
        choices = prod(len(values) for _, values in given if isinstance(values, list))
        tries = max(TRIES, 20 * TRIES // choices)
        for _ in range(TRIES):
            wanted = {name: pick(dice, values) for name, values in given}
            if (key := digest(wanted)) not in self._answers:
                self._answers[key] = _graph_with(wanted, random.Random(key), tries)
            if self._answers[key] is not None:
                return {"conditions": wanted, "answer": self._answers[key]}
        raise ValueError(f"{tries:,} random graphs held none such that {in_words(wanted)}")


def _graph(question: Data, dice: random.Random) -> nx.Graph:
    if "graphs" in question:
        return pick(dice, question["graphs"])
    name = one_of("graph", question["graph"], ("random", *graphs))
    known = _RANDOM if name == "random" else tuple(graphs[name].sliders)
    chosen = {}
    for key, values in sorted(question["parameters"].items()):
        if key not in known:
            raise ValueError(
                f"{name} has no parameter {key!r}; it has {', '.join(known) or 'none'}"
            )
        chosen[key] = whole_number(key, pick(dice, values), 0, 60)
    if name != "random":
        return graphs[name](**chosen)
    vertices = whole_number("vertices", chosen.get("vertices", 8), 5, MOST_VERTICES)
    edges = whole_number("edges", chosen.get("edges", vertices + 2), vertices - 1)
    degree = whole_number("max_degree", chosen.get("max_degree", 6), 3)
    return random_graph(dice, vertices, edges, degree, chosen.get("crossings", 0))


def _game(question: Data, dice: random.Random) -> tuple[Game | None, list[str]]:
    """The game after its random opening, or None if that ended it or stopped mid-turn."""
    graph = _graph(question, dice)
    name, options = _GAMES.get(question["kind"]) or (question["game"], {})
    if name not in registry.games:
        known = ", ".join(registry.games)
        raise ValueError(f"the game {name!r} is not one of {known}; for your own, pass --rules")
    cls, options = registry.game_named(name), {**options, **question["options"]}
    if options.get("skipper") == "nobody":
        options["skipper"] = None
    if "terminals" in cls.keywords():
        options.setdefault("terminals", (list(graph)[0], list(graph)[-1]))
    position = build_game(cls, graph, options).start
    for _ in range(question["opening"]):
        if not position.over:
            marking = [move for move in in_order(position) if move != SKIP]
            position = position.after(pick(dice, marking or [SKIP]))
    game = position.game
    ended = position.over and question["kind"] not in _GAMES
    if ended or position.left != game.bias[position.turn]:
        return None, []
    saved = encode(game := Record.reaching(position).game, ())
    saved = renamed_game(saved, saved["vertices"].index)
    if not question["keep_names"]:  # a family's title and labels can give the answer away
        saved = {key: saved[key] for key in saved if key not in ("title", "edge_labels")}
    numbered = Record.from_data(saved).game
    if not cls.__module__.startswith("ludograph."):
        check_blind_to_names(game, numbered)
    return numbered, list(map(str, game.vertices))


def _model_answer(question: Data, game: Any) -> Any:
    """None if the game does not suit the question."""
    kind, graph, start = question["kind"], game.graph, game.start
    if kind == "chromatic-index":
        variant = game.first, game.skipper, game.max_skips
        return colouring.game_chromatic_index(graph, *variant, seconds=SECONDS) or None
    if kind == "forbidden-subgraph":
        found = colouring.is_line_perfect(graph, game.first, game.skipper).obstruction
        proper = found and len(found.edges) < len(game.edges)
        return sorted(map(sorted, found.edges)) if found and proper else None
    if kind == "pairing":
        pairs = domination.find_pairing(game)
        return sorted(map(sorted, pairs)) if pairs else None
    if not (opponent := Opponent(game)).ready_within(SECONDS):
        raise ValueError(f"the game was not solved in {SECONDS:.0f} s: choose a smaller graph")
    winner = opponent.winner(start)
    if kind == "who-wins":
        return winner or "tie"
    if kind == "strategy":
        return True if winner == one_of("player", question["player"], game.players) else None
    if winner != start.turn:
        return None
    winning = [move for move in in_order(start) if opponent.winner(start.after(move)) == winner]
    if 2 * len(winning) > len(start.moves):
        return None
    if kind == "winning-move":
        return [encode_move(winning[0])]
    record = Record(game)
    while not record.position.over:
        record = record.after(opponent.choose(record.position))
    own = sum(position.turn == winner for position in record.positions[:-1])
    return list(map(encode_move, record.moves)) if own >= question["min_moves"] else None


def _graph_with(wanted: Data, dice: random.Random, tries: int) -> Data | None:
    pairs = list(combinations(range(wanted["vertices"]), 2))
    for _ in range(tries):
        edges = wanted.get("edges", pick(dice, list(range(min(len(pairs), MAX_EDGES) + 1))))
        graph = nx.empty_graph(wanted["vertices"])
        graph.add_edges_from(sorted(pairs, key=lambda _: dice.random())[:edges])
        if all(holds(graph, name, wanted) for name in CONDITIONS):
            return graph_data(graph)
    return None
