"""Tell the author of a new game what is inconsistent in it."""

import random
from collections.abc import Iterator
from contextlib import suppress
from numbers import Integral

from ..core import SKIP, Game, Move, Position, Scene, registry
from ..records.record import Record


def check_rules(game: Game, *, games: int = 20, seed: int = 0) -> list[str]:
    """Play random games and list what is wrong with the rules. An empty list is good news.

    Parameters
    ----------
    game
        Your game, on a small graph.
    games
        How many to play.
    seed
        The same number gives the same games.

    Examples
    --------
    >>> class Endless(lg.Game):
    ...     def score(self, position):
    ...         return None
    >>> lg.check_rules(Endless(nx.empty_graph(1)))
    ['Second has no move, but score() says that the game goes on (after vertex 0)']
    """
    if not isinstance(game, Game):
        name = game.__name__ if isinstance(game, type) else "MyGame"
        raise TypeError(f"check_rules needs a game on some graph, such as {name}(graph)")
    problems: dict[str, str] = {}
    dice = random.Random(seed)
    for _ in range(games):
        played: list[Move] = []
        try:
            for kind, problem in _problems_in_a_game(game, played, dice):
                where = f"after {', '.join(map(str, played))}" if played else "at the start"
                problems.setdefault(kind, f"{problem} ({where})")
        except Exception as error:  # the author's code: whatever it raises is a finding
            problems.setdefault("raises", f"the rules raise {type(error).__name__}: {error}")
    return list(problems.values())


def _problems_in_a_game(
    game: Game, played: list[Move], dice: random.Random
) -> Iterator[tuple[str, str]]:
    position = game.start
    while True:
        if not isinstance(game.scene(position), Scene):
            yield "scene", "scene() must return a Scene"
        if game.score(position) != position.score:
            yield "score varies", "score() gives different answers for one position"
        if position.over:
            break
        problems = list(_problems_with_moves(position))
        yield from problems
        if problems:
            return
        if position.allows(SKIP) and game.max_skips is None and position.after(SKIP).allows(SKIP):
            yield "endless", "both players can skip for ever, so the game need not end"
            return
        played.append(dice.choice(position.moves))
        position = position.after(played[-1])
    low, high = game.score_range
    score: object = position.score
    if isinstance(score, bool) or not isinstance(score, Integral):
        yield "score type", f"score() must return a whole number or None, not {score!r}"
    elif not low <= int(score) <= high:
        yield "score range", f"the score {score} is outside score_range, {low} to {high}"
    yield from _problems_with_saving(Record(game, played))


def _problems_with_moves(position: Position) -> Iterator[tuple[str, str]]:
    game, moves = position.game, position.moves
    if not all(isinstance(move, Move) for move in moves):
        yield "move type", "moves() must give Move objects"
        return
    if not moves:
        yield "stuck", f"{position.turn} has no move, but score() says that the game goes on"
    if len(set(moves)) < len(moves):
        yield "repeats", "moves() lists a move twice"
    if set(game.legal_moves(position)) != set(moves):
        yield "moves vary", "moves() gives different answers for one position"
    colours = [None, *range(1, min(game.colours or 0, 12) + 2)]
    tried = {SKIP, *moves, *(position.move_to(cell, c) for cell in game.cells() for c in colours)}
    listed = set(moves)
    for move in tried:
        objection = game.objection(position, move)
        if move in listed and objection:
            yield "refused", f"moves() lists {move}, but it is refused: {objection}"
        elif move not in listed and not objection:
            yield "unlisted", f"{move} is allowed, but moves() does not list it"


def _problems_with_saving(record: Record) -> Iterator[tuple[str, str]]:
    game = record.game
    for name in game.keywords():
        if not hasattr(game, name):
            yield "option", f"keep the option {name!r} in self.{name}, or the game cannot be saved"
            return
    text = None
    with suppress(ValueError):  # no registered name, or labels that JSON cannot hold
        registry.name_of(game)
        text = record.to_json()
    if text and Record.from_json(text).position.score != record.position.score:
        yield "saving", "the game ends differently once saved and loaded"
