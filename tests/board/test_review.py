import networkx as nx

import ludograph as lg
import ludograph_widgets as lw
from ludograph.core import registry
from ludograph.course.review import explain, judge_moves
from ludograph.records import links
from ludograph_widgets.panels import review
from panel_driving import click, press, text


def played(game, vertices):
    return lg.Record(game, [lg.Move(vertex=v) for v in vertices])


THROWN = played(lg.TotalDomination(lg.graphs["cycle"](4), first="Staller"), "abc")
HOPELESS = played(lg.TotalDomination(lg.graphs["cycle"](6)), "abcd")


def moves_left(position, winner):
    """By brute force, if the winner hurries and the loser holds out."""
    if position.over:
        return 0 if position.winner == winner else 99
    lengths = [moves_left(position.after(move), winner) for move in position.moves]
    return 1 + (min if position.turn == winner else max)(lengths)


def test_a_game_lost_from_the_start_says_so_and_offers_the_other_side():
    panel = lw.review(HOPELESS)
    assert "Dominator was lost before the first move" in text(panel)
    assert panel.board.view["cursor"] == 1 and "Every move loses" in text(panel)
    press(panel, "Play it as Staller")
    assert panel.board.position.turn == "Staller" and panel.board.sitting.persons_turn


def test_a_lost_players_move_is_compared_with_the_longest_defence():
    game = lg.TotalDomination(nx.Graph(["ab", "bc", "cd", "de", "ec", "ef", "fg", "ge"]))
    lengths = {m: 1 + moves_left(game.start.after(m), "Staller") for m in game.start.moves}
    longest = max(lengths.values())
    assert min(lengths.values()) < longest < 99
    for move, length in lengths.items():
        words = explain(judge_moves(lg.Record(game, [move]))[0], seconds=600)[0]
        shorter = f"end by move {length};" in words and f"until move {longest}." in words
        assert shorter if length < longest else "None holds out longer" in words


def test_a_try_that_is_won_says_so():
    panel = lw.review(THROWN)
    press(panel, "Try again from here")
    click(panel.board, "c")
    click(panel.board, panel.board.position.free[0])
    assert "You won this try" in text(panel) and "Find a better" not in text(panel)
    panel.board.handle({"do": "undo"})
    assert "Find a better" in text(panel)


def test_search_longer_goes_to_the_mistake_that_it_finds(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(review, "SECONDS", 0)
        panel = lw.review(THROWN)
    assert panel.board.view["cursor"] == 3
    press(panel, "Search longer")
    assert panel.board.view["cursor"] == 2 and "Better was vertex c" in text(panel)


def test_nothing_of_the_example_shows_while_a_link_is_reviewed(monkeypatch):
    panel, seen = lw.review(THROWN, follow_links=True), []
    assert "lg-waiting" in panel._dom_classes

    def judge(*arguments):
        seen.append((text(panel), panel.board.view["length"]))
        return judge_moves(*arguments)

    monkeypatch.setattr(review, "judge_moves", judge)
    panel.board._handle_custom_msg({"do": "open_link", "code": links.pack(HOPELESS)}, [])
    ((words, length),) = seen
    assert "Reviewing" in words and "Move" not in words and length == len(HOPELESS.moves)
    assert "lg-waiting" not in panel._dom_classes
    panel.board._handle_custom_msg({"do": "open_link", "code": "damaged"}, [])
    assert "Your game was not opened" in text(panel)


def test_a_game_of_ones_own_is_reviewed_on_its_board(monkeypatch):
    class Mine(lg.TotalDomination):
        pass

    monkeypatch.setitem(registry.games, "mine", Mine)
    board = lw.play(played(Mine(THROWN.game.graph, first="Staller"), "abc"), opponent="person")
    board.handle({"do": "review"})
    assert board.view["cursor"] == 2 and "Better was vertex c" in board.view["notice"]
    board.handle({"do": "restart"})
    board.handle({"do": "undo"})
    click(board, "d")
    assert "Better was" not in board.view["notice"]
