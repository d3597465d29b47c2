import json

import networkx as nx
import pytest

import ludograph as lg
from ludograph_widgets.cli import main


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *flags, name="graph.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        code = main(["solve", str(tmp_path / name), *flags])
        return code, *capsys.readouterr()

    return run


def test_a_graph_file_in_words(solve):
    code, out, _ = solve("a-b, b-c", "--game", "vertex-colouring", "--colours", "2")
    assert code == 0 and "Alice wins" in out and "vertex b in colour 1 or 2" in out


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("edge-balance", {"turn": "Blue", "winner": None, "score": 0}),
        ("shannon-switching --terminals 1,3 --first cut", {"turn": "Cut", "winner": "Cut"}),
        ("shannon-switching --terminals 1 2", {"best": [{"edge": [1, 2]}]}),
        ("total-domination --first Staller --bias staller=2", {"winner": "Staller"}),
        ("total-domination --targets 1", {"winner": "Dominator"}),
        ("maker-breaker-domination --first staller", {"winner": "Dominator"}),
        ("maker-breaker --sets 1,2;2,3", {"winner": "Maker", "best": [{"vertex": 2}]}),
        ("maker-breaker --sets 1-2,3-2;2-3,3-4", {"best": [{"edge": [2, 3]}]}),
        ("maker-breaker --sets 2-stars --first Breaker", {"winner": "Maker"}),
        ("vertex-switching --terminals 1 3 --first Cut --bias Cut=2", {"winner": "Cut"}),
    ],
)
def test_options_and_json(solve, flags, expected):
    _, out, _ = solve("1 2\n2 3\n3 4\n4 1\n", "--json", "--game", *flags.split())
    assert expected.items() <= json.loads(out).items()


def test_sets_from_a_file(solve, tmp_path):
    (sets := tmp_path / "sets.txt").write_text('Zürich Bern\nBern "St Gallen"\n', encoding="utf-16")
    flags = "--game", "maker-breaker", "--sets", f"@{sets}"
    _, out, _ = solve("from,to\nZürich,Bern\nBern,St Gallen\n", *flags, name="graph.csv")
    assert out.endswith("Optimal moves (1 of 3):\n  vertex Bern\n")


@pytest.mark.parametrize(
    ("flags", "counts"),
    [
        ("--question domination-outcome", {"D": 2, "N": 3, "S": 2}),
        (
            "--question maker-breaker-outcome --sets 2-stars --bias Maker=2",
            {"B": 5, "N": 1, "M": 1},
        ),
        ("--game maker-breaker --sets 2-vertex-cliques", {"Maker": 2, "Breaker": 5}),
    ],
)
def test_a_census_of_maker_breaker_games(tmp_path, flags, counts):
    file = tmp_path / "census.jsonl"
    assert main(["census", "--atlas", "3", "--workers", "1", "-o", str(file), *flags.split()]) == 0
    assert lg.read_census(file).counts == counts


def test_a_bad_line_is_reported_and_the_rest_are_solved(solve):
    good = lg.Record(lg.EdgeBalance(nx.path_graph(2))).to_json()
    code, out, err = solve(f"{good}\n{{oops\n{good}\n", "--json", name="games.jsonl")
    assert [json.loads(line)["score"] for line in out.splitlines()] == [2, 2]
    assert code == 1 and "line 2" in err


def test_running_out_of_time_names_no_winner(solve):
    hard = lg.Record(lg.EdgeBalance(nx.random_regular_graph(5, 40, seed=1))).to_json()
    answer = json.loads(solve(hard, "--json", "--seconds", "0.05")[1])
    assert answer["undecided"] and not {"winner", "best", "score"} & answer.keys()


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("a-b", "", "--game"),
        ("a-b", "--game chess", "no game 'chess'"),
        ("a-b", "--game edge-colouring", "colours"),
        ("a-b", "--game edge-balance --colours 2", "no option"),
        ("a-b", "--game edge-balance --seconds -1", "seconds"),
        ("a-b", "--game total-domination --bias 2", "--bias"),
        ("a-b", "--game maker-breaker", "needs the option 'sets'"),
        ("a-b", "--game maker-breaker --sets a,c", "name c"),
        ("a-b", "--game maker-breaker --sets @nowhere.txt", "nowhere.txt"),
        ("a-a", "--game edge-balance", "loop"),
        ("", "", "no graph"),
        ('// {"ludograph": 1}', "", "not valid JSON"),
    ],
)
def test_errors_are_one_line(solve, text, flags, cause):
    code, out, err = solve(text, *flags.split())
    assert (code, out, err.count("\n")) == (1, "", 1) and cause in err
