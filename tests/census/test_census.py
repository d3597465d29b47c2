import gzip
import json
import shutil
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import count

import networkx as nx
import psutil
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph_widgets.cli import main
from panel_driving import boards, find, text

pytestmark = pytest.mark.filterwarnings("ignore:.*asked again")
GRAPHS = lg.atlas_graphs(5)
CUBIC = [graph for n in (4, 6, 8, 10, 12) for graph in lg.domination.cubic_graphs(n)]
needs_geng = pytest.mark.skipif(
    not (shutil.which("geng") or shutil.which("nauty-geng")), reason="nauty is not installed"
)


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()[1:]]


def test_the_table_of_cubic_graphs_on_local_processes():
    result = lg.census(CUBIC, lambda graph: lg.domination.outcome(graph))
    assert result.table()[10] == Counter(D=5, N=9, S=5)
    assert result.table()[12] == Counter(D=21, N=35, S=29)
    assert [len(graph) for graph in result.smallest("S", 6)] == [10] * 5 + [12]


def test_counterexamples_come_smallest_first():
    result = lg.census(reversed(GRAPHS), nx.is_bipartite, 1)
    assert nx.is_isomorphic(result.counterexamples[0], nx.cycle_graph(3))


def test_a_game_is_solved_and_a_hard_one_is_undecided():
    graphs = [nx.path_graph(2), nx.random_regular_graph(5, 40, seed=1), nx.cycle_graph(4)]
    result = lg.census(graphs, lg.EdgeBalance, 1, seconds=0.3)
    assert result.counts == {2: 1, "undecided": 1, 0: 1}


def test_an_endless_stream_is_read_only_a_little_ahead():
    read = count()

    def stop(so_far):
        if so_far.total > 3000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lg.census(("A_" for _ in read), len, 2, progress=stop)
    assert next(read) < 20_000


@pytest.mark.parametrize("cut", [0, 7, 60, 200, 1001, -1])
def test_it_resumes_from_wherever_the_file_was_cut(tmp_path, cut):
    path = tmp_path / "census.jsonl"
    whole = lg.census(GRAPHS, nx.is_connected, 1, output=path)
    written = path.read_bytes()
    path.write_bytes(written[:cut])
    assert lg.census(GRAPHS, nx.is_connected, 1, output=path).table() == whole.table()
    assert path.read_bytes() == written and lg.read_census(path).table() == whole.table()


def test_it_will_not_mix_censuses_or_touch_another_file(tmp_path):
    def has(size):
        return lambda graph: len(graph) == size

    path, essay = tmp_path / "census.jsonl", tmp_path / "essay.txt"
    lg.census(GRAPHS, has(3), 1, output=path)
    essay.write_text("my essay")
    before = path.read_bytes()
    for graphs, question, output, cause in [
        (GRAPHS, has(4), path, "another question"),
        (GRAPHS[1:], has(3), path, "other graphs"),
        (GRAPHS[:5], has(3), path, "from graph 6 on"),
        (GRAPHS, has(3), essay, "not a census file"),
    ]:
        with pytest.raises(ValueError, match=cause):
            lg.census(graphs, question, 1, output=output)
    assert (path.read_bytes(), essay.read_text()) == (before, "my essay")


def test_a_file_of_version_1_opens(tmp_path):
    (path := tmp_path / "old.jsonl").write_text(
        '{"ludograph-census": 1, "question": "outcome()"}\n'
        '{"graph6": "C~", "vertices": 4, "edges": 6, "answer": "D"}\n'
    )
    assert lg.census(["C~", "EFz_"], partial(lg.domination.outcome), 1, output=path).total == 2


def test_a_failing_question_names_the_graph_and_keeps_what_came_before(tmp_path):
    with pytest.raises(ValueError, match=r"failed on B\?: ZeroDivisionError"):
        lg.census(GRAPHS, lambda graph: 6 // (len(graph) - 3), 1, output=tmp_path / "out")
    assert len(rows_of(tmp_path / "out")) == 3


def test_the_command_resumes_after_a_kill(tmp_path):
    source, output = tmp_path / "graphs.g6.gz", tmp_path / "out.jsonl"
    codes = [graph.name for n in (12, 14) for graph in lg.domination.cubic_graphs(n)] * 4
    source.write_bytes(gzip.compress("\n".join(codes).encode()))
    arguments = ["census", str(source), "--question", "outcome", "-o", str(output)]
    process = psutil.Popen([sys.executable, "-m", "ludograph_widgets.cli", *arguments])
    while process.poll() is None and not (output.exists() and output.stat().st_size > 2000):
        time.sleep(0.01)
    workers = [child for child in process.children() if "popen_loky" in " ".join(child.cmdline())]
    process.kill()
    process.wait()
    assert 0 < output.read_bytes().count(b"\n") < len(codes)
    assert main(arguments) == 0
    assert [row["graph6"] for row in rows_of(output)] == codes
    assert lg.read_census(output).table()[14] == Counter(D=4 * 24, N=4 * 147, S=4 * 338)
    assert not [w for w in workers if w.is_running() and w.status() != psutil.STATUS_ZOMBIE]


def test_dask_gives_the_same_result_when_a_worker_is_killed(tmp_path):
    distributed = pytest.importorskip("distributed")

    def slow_outcome(graph):
        time.sleep(0.03)
        return lg.domination.outcome(graph)

    with (
        distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        distributed.Client(cluster) as client,
    ):
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=90)

            def kill_one(so_far):
                if so_far.total > 20:
                    workers[0].kill()

            output = tmp_path / "out.jsonl"
            address = cluster.scheduler_address
            result = lg.census(CUBIC, slow_outcome, address, output=output, progress=kill_one)
            assert len(client.nthreads()) == 1
            assert lg.census(GRAPHS, len, client).total == len(GRAPHS)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert result.table() == lg.census(CUBIC, lg.domination.outcome, 1).table()
    assert [row["graph6"] for row in rows_of(output)] == [graph.name for graph in CUBIC]


@needs_geng
def test_geng(capsys, tmp_path):
    flags = ["--geng=-c -d3 -D3", "--vertices", "8", "10", "--workers", "1"]
    assert main(["census", *flags, "--question", "outcome", "--plot", str(tmp_path / "p.png")]) == 0
    assert "10      19  5  9  5" in capsys.readouterr().out
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG")
    for arguments, cause in (("-c 5 essay.txt", "flags and numbers"), ("-c", "geng failed")):
        with pytest.raises(ValueError, match=cause):
            list(lg.geng(arguments))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--question outcome", "name the graphs"),
        ("--atlas 3", "either --game or --question"),
        ("--atlas 9 --question outcome", "limit of 7"),
        ("--atlas 3 --question outcome --colours 2", "takes no --colours"),
        ("--atlas 3 --game edge-colouring --workers 1", "needs the option 'colours'"),
    ],
)
def test_errors_are_one_line(capsys, flags, cause):
    assert main(["census", *flags.split()]) == 1
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1


def test_forbidden_graphs_agree_with_the_survey():
    result = lg.census(lg.atlas_graphs(6), lg.colouring.is_minimal_imperfect, 1)
    assert result.counts[True] == len(lg.colouring.minimal_imperfect(vertices=6)) > 0
    result = lg.census(lg.colouring.small_graphs(7), lg.colouring.is_minimal_line_imperfect, 1)
    assert sorted(graph.size() for graph in result.smallest(True)) == [5, 5, 7]


def test_a_graph_in_the_report_is_one_click_from_a_board():
    import ipywidgets

    report = lw.census(GRAPHS, lambda g: lg.VertexColouring(g, 2), show="Bob", executor=1)
    assert "<td>34</td>" in text(report)
    find(report, ipywidgets.Button)[0].click()
    assert boards(report)[0].sitting.game.graph.size() == 3
