"""A file's answers are taken over only for a question that is surely the same."""

import json
from functools import partial, wraps

import networkx as nx
import pytest

import ludograph as lg
from ludograph.core import Undecided
from ludograph_widgets.cli import main

pytestmark = pytest.mark.filterwarnings("ignore:.*asked again")
GRAPHS = lg.atlas_graphs(4)
K = 2


def helper():
    return K


def with_keyword_default():
    def question(graph, *, k=K):
        return len(graph) > k

    return question


def disguised():
    @wraps(lg.domination.outcome)
    def question(graph):
        return len(graph) > K

    return question


WAYS_TO_READ_K = {
    "helper": lambda: lambda graph: len(graph) > helper(),
    "generator": lambda: lambda graph: any(v >= K for v in graph),
    "keyword": with_keyword_default,
    "decorator": disguised,
}


@pytest.mark.parametrize("make", WAYS_TO_READ_K.values(), ids=WAYS_TO_READ_K)
def test_a_changed_constant_never_gets_the_old_answers(make, tmp_path, monkeypatch):
    first = lg.census(GRAPHS, make(), 1, output=(path := tmp_path / "out"))
    with pytest.warns(UserWarning, match="asked again.*resume=True"):
        assert lg.census(GRAPHS, make(), 1, output=path).counts == first.counts
    before = path.read_bytes()
    monkeypatch.setitem(globals(), "K", 3)
    with pytest.raises(ValueError, match="another question: it has True for B.*yours gives False"):
        lg.census(GRAPHS, make(), 1, output=path)
    assert path.read_bytes() == before


def test_our_own_question_is_sure_only_with_plain_options(tmp_path):
    sure = partial(lg.VertexColouring, colours=2)
    lg.census(GRAPHS, sure, 1, output=(path := tmp_path / "out"))
    path.write_text(path.read_text().replace('"Bob"', '"kept"'))
    assert "kept" in lg.census(GRAPHS, sure, 1, output=path).counts
    for name in None, "mine":
        with pytest.raises(ValueError, match="another question"):
            lg.census(GRAPHS, partial(lg.VertexColouring, colours=3), 1, output=path, name=name)

    class Odd(int):
        def __repr__(self):
            return "K"

    lg.census(GRAPHS, partial(lg.VertexColouring, colours=Odd(2)), 1, output=tmp_path / "odd")
    with pytest.raises(ValueError, match="another question"):
        lg.census(GRAPHS, partial(lg.VertexColouring, colours=Odd(3)), 1, output=tmp_path / "odd")


@pytest.mark.parametrize("promise", [{"name": "size"}, {"resume": True}])
def test_a_name_or_consent_asks_only_new_graphs(promise, tmp_path):
    asked = []

    def size(graph):
        return asked.append(graph) or len(graph)

    lg.census(GRAPHS[:10], size, 1, output=tmp_path / "out", **promise)
    assert lg.census(GRAPHS, size, 1, output=tmp_path / "out", **promise).total == 18
    assert asked == GRAPHS
    with pytest.raises(ValueError, match="another question"):
        lg.census(GRAPHS, size, 1, output=tmp_path / "out", name="other", resume=True)


@pytest.mark.parametrize("resume", [False, True])
def test_a_version_1_file_of_ones_own_question_resumes_and_is_retried(resume, tmp_path):
    (path := tmp_path / "old").write_text(
        '{"ludograph-census": 1, "question": "is_connected 0a1b2c3d"}\n'
        '{"graph6": "A?", "vertices": 2, "edges": 0, "answer": "undecided"}\n'
        '{"graph6": "A_", "vertices": 2, "edges": 1, "answer": true}\n'
    )
    result = lg.census(
        ["A?", "A_", "Bw"], nx.is_connected, 1, output=path, seconds=5, resume=resume
    )
    assert [row["answer"] for row in result.rows()] == [False, True, True]
    assert lg.read_census(path).rows() == result.rows()
    assert json.loads(path.read_text().splitlines()[0])["ludograph-census"] == 2


def test_another_question_does_not_fill_in_the_undecided(tmp_path):
    answers = {1: "undecided", 2: "a", 3: "a", 4: "a"}

    def question(graph):
        return answers[len(graph)]

    lg.census(GRAPHS, question, 1, output=(path := tmp_path / "out"))
    before = path.read_bytes()
    answers.update({1: "b", 4: "b"})
    with pytest.raises(ValueError, match="another question"):
        lg.census(GRAPHS, question, 1, output=path)
    assert path.read_bytes() == before


def test_more_time_retries_the_undecided_wherever_a_kill_falls(tmp_path):
    asked, hard = [], {2, 3}

    def size(graph):
        asked.append(len(graph))
        if len(graph) in hard:
            raise Undecided("out of time")
        return len(graph)

    def run(seconds):
        asked.clear()
        return lg.census(GRAPHS, size, 1, output=path, seconds=seconds, name="size").counts

    path = tmp_path / "out"
    assert run(1)["undecided"] == 6
    assert run(1)["undecided"] == 6 and asked == []
    hard.remove(2)
    assert run(2)["undecided"] == 4 and asked == [2, 2, 3, 3, 3, 3]
    assert run(2)["undecided"] == 4 and asked == []
    hard.clear()
    assert run(None) == {1: 1, 2: 2, 3: 4, 4: 11} and asked == [3, 3, 3, 3]
    whole = path.read_bytes()
    for cut in range(len(whole), 0, -97):
        path.write_bytes(whole[:cut])
        run(None)
        assert [row["answer"] for row in lg.read_census(path).rows()] == list(map(len, GRAPHS))


def test_the_command_retries_what_ran_out_of_time(tmp_path, capsys):
    command = ["census", "--atlas", "2", "--question", "outcome", "--workers", "1"]
    command += ["-o", str(path := tmp_path / "out")]
    assert main(command) == 0
    solved = capsys.readouterr().out
    path.write_text(path.read_text().replace('"S"', '"undecided", "seconds": 1'))
    assert main([*command, "--seconds", "1"]) == 0 and "undecided" in capsys.readouterr().out
    assert main([*command, "--seconds", "60"]) == 0 and capsys.readouterr().out == solved
