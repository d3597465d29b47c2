"""The Erdős–Selfridge potential, Breaker's strategy, and what lesson 8b says of them."""

import random
from fractions import Fraction
from itertools import islice

import networkx as nx
import pytest

import ludograph as lg
from ludograph import domination as dom
from ludograph.domination.claims import potentials
from ludograph.domination.theory.potential import potential

STRATEGY = dom.PotentialStrategy()


def by_definition(position):
    game, marks = position.game, position.marks
    open_sets = [s for s in game.winning_sets if all(marks.get(c) != game.breaker for c in s)]
    return sum(Fraction(1, 2 ** sum(cell not in marks for cell in s)) for s in open_sets)


@pytest.mark.parametrize(
    "game",
    [
        dom.tic_tac_toe(4),
        dom.clique_game(6, 4),
        lg.TotalDomination(nx.petersen_graph()),
        lg.MakerBreakerDomination(nx.wheel_graph(7)),
    ],
    ids=lambda game: game.title,
)
def test_a_move_changes_the_potential_by_its_load(game):
    dice, position = random.Random(1), game.start
    while not position.over:
        now, move = potential(position), dice.choice(position.moves)
        assert Fraction(now.total, now.one) == by_definition(position)
        assert dom.potential_scene(position).caption.startswith("Potential: ")
        sign = 1 if position.turn == game.maker else -1
        change = by_definition(position.after(move)) - by_definition(position)
        assert change == sign * Fraction(now.loads[move.cell], now.one)
        position = position.after(move)


def test_the_strategy_wins_on_random_sets_under_the_bound():
    dice = random.Random(2)
    for _ in range(30):
        sets = [dice.sample(range(8), 3) for _ in range(7)]
        assert lg.verify(lg.MakerBreaker(nx.empty_graph(8), sets, "Breaker"), "Breaker", STRATEGY)


def test_the_check_notices_a_worse_strategy(monkeypatch):
    monkeypatch.setattr(potentials, "PotentialStrategy", lg.RandomMoves)
    games = list(islice(potentials._small_games(), 200))
    monkeypatch.setattr(potentials, "_small_games", lambda: games)
    assert not potentials.erdos_selfridge()


def test_the_reason_promises_only_what_the_theorem_does():
    def reason(position):
        return STRATEGY.advise(position, None)[0].reason

    assert reason(dom.tic_tac_toe(4, "Breaker").start).endswith("10/16 at most: below 1.")
    at_the_bound = dom.branch_game(4).start.after(lg.Move(vertex="a1"))
    assert reason(at_the_bound).endswith("raise it to 1, which is not below 1.")
    assert "raise" not in reason(dom.tic_tac_toe(4, "Breaker", {"Maker": 2}).start)


def test_large_sets_get_decimals():
    game = lg.MakerBreaker(nx.path_graph(1100), [range(1100), range(11)])
    assert dom.potential_scene(game).caption.startswith("Potential: 0.000488.")


def test_other_games_and_the_other_player_are_refused():
    with pytest.raises(ValueError, match="needs winning sets"):
        dom.potential_scene(lg.EdgeBalance(nx.path_graph(3)))
    with pytest.raises(ValueError, match="plays Breaker, not Maker"):
        STRATEGY.advise(dom.tic_tac_toe().start, None)


def test_what_the_lesson_says_of_tic_tac_toe():
    assert lg.solve(dom.tic_tac_toe(4)).winner == "Breaker"
    start = dom.tic_tac_toe(3, "Breaker").start
    assert {move.vertex for move in lg.analyse(start).best} == {"b2", "a1", "c1", "a3", "c3"}
    after = potential(start.after(lg.Move(vertex="b2")))
    assert (after.total, after.greatest_load, after.one) == (4, 2, 8)
