"""The moves, lines and numbers that the lessons give in words, read from the lessons."""

import re

import networkx as nx
import pytest

import ludograph as lg
from lesson_text import exercise, exercises, quote, table
from ludograph import domination as dom
from ludograph.domination import graphs
from ludograph.domination.claims.evidence import made_of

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


def held(piece, hers, *his):
    preset = {hers: "Staller"} | dict.fromkeys(his, "Dominator")
    return dom.piece_game(piece, preset=preset).start


def check_line(position, words, double):
    """The words name her moves and the forced replies in turn."""
    named = re.findall(VERTEX, words)
    assert follow(position, named[::2]) == (named[1::2], set(double.split("–")))


@pytest.mark.parametrize(
    ("lesson", "number", "pattern"),
    [(10, 2, r"^(\w+),"), (11, 1, r"^(\w+),.*; or (\w+),"), (12, 1, r"^(\w+),.*image: (\w+),")],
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
    ("lesson", "kind", "number"), [(10, "FindWinningMove", 1), (11, "WinThisGame", 2)]
)
def test_the_line_in_a_solution_wins(lesson, kind, number):
    question = exercise(lesson, kind, number)
    line = quote(question.solution, r"(?:line is|Play) (.*), with the double trap (\S+)\.")
    check_line(question.position, *line)


def test_the_line_of_lemma_2_3():
    hers, *line = quote(10, r"Holding (\w+), Staller plays (.*?), with a double .*? write (\S+)\.")
    check_line(held(graphs.g2(), hers), *line)


def test_the_table_of_lemma_2_2_meets_every_reply():
    (opening,), (rows,) = quote(10, r"Her first move, (\w+), forces"), table(10, "Dominator's")
    cases = {reply: line for reply, *line in rows}
    for reply in set(graphs.g1()) - {"u0", opening}:
        check_line(held(graphs.g1(), opening, "u0", reply), *cases.get(reply, cases["any other"]))


def test_the_lines_on_tau():
    (opening,), (rows,) = quote(11, r"Staller opens at (\w+)\. The paper gives"), table(11, "Line")
    added = quote(11, r"\*\*Line C:\*\* (.*), with the double trap (\S+)\.")
    for line in (*(row[1:] for row in rows), added):
        check_line(held(graphs.tau(), opening), *line)


def test_no_reply_spoils_all_the_lines_on_a_small_petersen_graph():
    (opening,), (rows,) = quote(11, r"and Staller opens at (\w+)\."), table(11, "$n$")
    for n, start, written in rows:
        graph = graphs.figure_6(int(n))
        lines = [line.split(", ") for line in re.findall(r"\[(.*?)\]", written)]
        for reply in set(graph) - {start, opening}:
            position = held(graph, opening, start, reply)
            assert any(follow(position, line) for line in lines), (n, start, reply)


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


def test_the_small_mixtures_are_s_except_the_smallest_omega():
    (most,) = quote(10, r"only mixtures with at most (\d+) vertices remain.* is the smallest ω")
    small = [graph for graph in made_of(True, True) if len(graph) <= int(most)]
    (exception,) = (graph for graph in small if dom.outcome(graph) != "S")
    assert len(small) == 8 and nx.is_isomorphic(exception, graphs.omega(1))
