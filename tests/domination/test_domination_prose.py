"""The moves, lines and numbers that the lessons give in words, read from the lessons."""

import re

import networkx as nx
import pytest

import ludograph as lg
from lesson_text import exercise, exercises, quote
from ludograph import domination as dom

VERTEX = r"\b[a-z]\d?\b"


def best(question):
    return {move.vertex for move in lg.analyse(question.position).best}


def follow(position, moves):
    """Play a line of Staller's. Give the forced replies and its double trap, if it ends in one."""
    forced = []
    for name in moves:
        if name not in position.free:
            return None
        position = position.after(lg.Move(vertex=name))
        traps = [trap for trap in dom.traps(position) if "diamond" not in trap.kind]
        if not traps:
            return None
        if traps[0].kind == "double trap":
            return (forced, set(traps[0].vertices)) if name == moves[-1] else None
        forced += traps[0].answers
        position = position.after(lg.Move(vertex=forced[-1]))
    return None


def check_line(position, words, double):
    """The words name her moves and the forced replies in turn."""
    named = re.findall(VERTEX, words)
    assert follow(position, named[::2]) == (named[1::2], set(double.split("–")))


@pytest.mark.parametrize(
    ("lesson", "number", "pattern"),
    [
        ("10c", 1, r"^(\w+),.*replies (\w+) and (\w+) also"),
        (11, 1, r"^(\w+),.*; or (\w+),"),
        (12, 1, r"^(\w+),.*image: (\w+),"),
    ],
)
def test_a_solution_names_all_of_dominators_winning_moves(lesson, number, pattern):
    question = exercise(lesson, "FindWinningMove", number)
    assert set(quote(question.solution, pattern)) == best(question)


def test_the_far_tip_and_the_chord_win_on_the_necklace():
    question = exercise(9, "FindWinningMove", 3)
    (tip,) = quote(question.solution, r"says (\w+),.* Either end of its chord wins too")
    (hers,) = question.position.marks
    assert best(question) == {tip, *nx.common_neighbors(question.position.game.graph, hers, tip)}


def test_a_solution_starts_with_the_winner():
    questions = [each for lesson in range(8, 13) for each in exercises(lesson, "WhoWins")]
    assert questions
    for question in questions:
        assert quote(question.solution, r"^(\w+)") == (lg.solve(question.position).winner,)


@pytest.mark.parametrize(
    ("lesson", "kind", "number"),
    [
        (10, "FindWinningMove", 1),
        (11, "WinThisGame", 2),
        ("11b", "WinThisGame", 1),
        ("11b", "WinThisGame", 2),
    ],
)
def test_the_line_in_a_solution_wins(lesson, kind, number):
    question = next(q for q in exercises(lesson, kind) if q.prompt.startswith(f"{number}. "))
    line = quote(question.solution, r"(?:line is|Play) (.*), with the double trap (\S+)\.")
    check_line(question.position, *line)


@pytest.mark.parametrize(
    ("lesson", "kind"), [("10b", "WhoWins"), ("10c", "WinThisGame"), ("10d", "WinThisGame")]
)
def test_the_route_in_a_solution_wins(lesson, kind):
    question = exercise(lesson, kind, 2)
    pattern = r"(\w+), a diamond trap; then (\w+), which forces (\w+); then (\w+), a vertex-diamond"
    tip, third, forced, last = (lg.Move(vertex=v) for v in quote(question.solution, pattern))
    (trap,) = dom.traps(opened := question.position.after(tip))
    for reply in trap.answers:
        position = opened.after(lg.Move(vertex=reply), third)
        assert dom.traps(position)[0].answers == (forced.vertex,)
        assert dom.traps(position.after(forced, last))[0].kind == "vertex-diamond trap"


def test_the_mirrored_line_on_ten_vertices_wins():
    question = exercise("10d", "WinThisGame", 1)
    named = quote(
        question.solution, r"Play (\w+), which forces (\w+); then (\w+), a vertex-diamond"
    )
    hers, forced, last = (lg.Move(vertex=v) for v in named)
    assert dom.traps(position := question.position.after(hers))[0].answers == (forced.vertex,)
    assert dom.traps(position.after(forced, last))[0].kind == "vertex-diamond trap"


def test_the_pairs_in_a_solution_protect_g3():
    (question,) = (q for q in exercises(10, "WhoWins") if "G3" in q.prompt)
    pairs = re.findall(r"(\w\d) with (\w\d)", question.solution)
    assert dom.check_pairing(question.position.game, pairs)


def test_the_corner_of_the_fork_in_a_solution_wins():
    question = exercise("10b", "WinThisGame", 1)
    assert {*quote(question.solution, r"Claim (\w+),")} <= best(question)


def test_the_band_of_the_exercise_has_no_pairing():
    question = exercise(12, "FindWinningMove", 1)
    assert "has no pairing" in question.prompt
    assert dom.find_pairing(question.position.game.graph) is None


def test_the_bias_that_lesson_20_names_beats_dominator_somewhere():
    hers, his = quote(20, r"the row \((\d) : (\d)\) of the table below has graphs that are not D")
    bias = {"Staller": int(hers), "Dominator": int(his)}
    assert any(dom.outcome(graph, bias) != "D" for graph in dom.cubic_graphs(12))


def test_the_most_vertices_of_the_petersen_graph_that_can_be_protected():
    (most,) = quote(9, r"(\w+) at most\. Ten vertices")
    report = dom.check_pairing(lg.graphs["petersen"](), zip("abcde", "jighf", strict=True))
    assert (most, len(report.exposed)) == ("Five", 5)
