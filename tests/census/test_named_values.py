"""Several values for a graph, and what a researcher takes away."""

import csv
import io
from fractions import Fraction

import ipywidgets
import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.censuses import tally
from ludograph_widgets.cli import main
from ludograph_widgets.panels.kept_text import Download
from panel_driving import find, text

GRAPHS = lg.atlas_graphs(4)


def facts(graph):
    game = lg.VertexColouring(graph, 2)
    return {
        "winner": game,
        "tree": nx.is_tree(graph),
        "density": Fraction(graph.size(), len(graph)),
    }


def test_each_value_has_a_column_and_a_census_of_its_own(tmp_path):
    result = lg.census(GRAPHS, facts, 1, output=tmp_path / "out")
    assert result.names == ["winner", "tree", "density"]
    assert result.counts == lg.census(GRAPHS, lambda g: facts(g)["winner"], 1).counts
    assert result["tree"].counts == {True: 5, False: 13}
    last = {
        "graph6": "C~",
        "vertices": 4,
        "edges": 6,
        "winner": "Bob",
        "tree": False,
        "density": 1.5,
    }
    assert result.rows()[-1] == last and result["density"].rows()[-1]["answer"] == 1.5
    assert lg.read_census(tmp_path / "out").rows() == result.rows()
    written = list(csv.DictReader(io.StringIO(result.csv())))
    assert written[0]["graph6"] == "@" and written[-1] == {k: str(v) for k, v in last.items()}
    assert result.latex().count(r"\begin{tabular}") == 3
    with pytest.raises(KeyError, match="'winner', 'tree'"):
        result["trees"]


def test_a_lone_fraction_is_not_taken_for_true():
    assert lg.census(["A_"], lambda graph: Fraction(1, 2), 1).counts == {"1/2": 1}


def test_a_hard_game_leaves_only_its_own_value_undecided(tmp_path):
    hard = nx.random_regular_graph(5, 40, seed=1)

    def question(graph):
        if len(graph) == 1:
            lg.solve(lg.EdgeBalance(hard)).score  # noqa: B018 (it runs out of time)
        return {"score": lg.EdgeBalance(graph), "size": len(graph)}

    graphs = [nx.empty_graph(1), hard, nx.path_graph(2)]
    result = lg.census(graphs, question, 1, seconds=0.2)
    assert [(row["score"], row["size"]) for row in result.rows()] == [
        ("undecided", "undecided"),
        ("undecided", 40),
        (2, 2),
    ]
    assert result["size"].table() == {1: {"undecided": 1}, 2: {2: 1}, 40: {40: 1}}


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda graph: {str(len(graph)): 1}, "same values for every graph"),
        (lambda graph: {"a": 1} if len(graph) > 1 else 1, "same values for every graph"),
        (lambda graph: {"a": 1} if len(graph) < 2 else 1, "same values for every graph"),
        (lambda graph: {"edges": 1}, "other than graph6"),
        (lambda graph: {0: 1}, "as text"),
    ],
)
def test_values_that_make_no_table_are_refused_and_the_file_still_opens(question, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        lg.census(GRAPHS, question, 1, output=tmp_path / "out")
    assert lg.read_census(tmp_path / "out").total <= 1


def test_past_the_limits_rows_come_from_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tally, "MOST_ROWS_IN_MEMORY", 5)
    monkeypatch.setattr(tally, "MAX_ANSWERS", 3)
    with pytest.raises(ValueError, match="give it an output"):
        lg.census(GRAPHS, facts, 1).rows()
    result = lg.census(GRAPHS, facts, 1, output=tmp_path / "out")
    assert [row["density"] for row in result.rows()] == [g.size() / len(g) for g in GRAPHS]
    assert result["density"].answers[-1] == "other values"


def test_text_stays_text():
    result = lg.census(["A_"], lambda graph: "=50% & $x_1", 1)
    assert '''"'=50% & $x_1"''' in result.csv()
    assert r"=50\% \& \$x\_1 \\" in result.latex()


def test_the_command_writes_both_files(tmp_path, capsys):
    command = ["census", "--atlas", "3", "--question", "outcome", "--workers", "1"]
    rows, table = tmp_path / "rows.csv", tmp_path / "table.tex"
    assert main([*command, "--csv", str(rows), "--latex", str(table)]) == 0
    found = lg.census(lg.atlas_graphs(3), lg.domination.outcome, 1)
    assert rows.read_bytes().decode("utf-8-sig") == found.csv() and found.csv().count("\n") == 8
    assert table.read_text() == found.latex()
    for flags, cause in (
        (["--csv", rows, "-o", rows], "named twice"),
        (["--latex", tmp_path / "no" / "t.tex"], "no folder"),
    ):
        assert main([*command, *map(str, flags)]) == 1 and cause in capsys.readouterr().err


def test_the_report_shows_each_value_and_offers_the_files():
    report = lw.census(GRAPHS, facts, executor=1)
    assert "Alice" in text(report)
    value, answer = find(report, ipywidgets.Dropdown)
    value.value = "density"
    answer.index = len(answer.options) - 1
    value.value = "tree"
    assert "Alice" not in text(report) and answer.label == "False"
    find(report, ipywidgets.Button)[-1].click()
    rows, table = find(report, Download)
    assert rows.text.endswith(report.result.csv()) and table.text == report.result.latex()
