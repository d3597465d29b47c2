"""How kernels start, pause, share their table and give way to the generic solver."""

import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest

import ludograph as lg
from ludograph.solver import Analyser, Search
from ludograph.solver.generic import GenericProver
from ludograph.solver.kernel.machine import cap_in_bytes, forget, machine
from ludograph.solver.provers import prover_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and fork")
HEAWOOD = "lg.EdgeColouring(nx.heawood_graph(), 4)"
ENDLESS = "lg.EdgeBalance(nx.random_regular_graph(3, 60, seed=1))"


def script(source, **environment):
    source = "import sys, networkx as nx, ludograph as lg\n" + textwrap.dedent(source)
    done = subprocess.run(
        [sys.executable, "-c", source],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def empty_table():
    forget()
    yield
    forget()


def close_games():
    return [
        lg.EdgeBalance(nx.random_regular_graph(3, 14, seed=3)),
        lg.EdgeColouring(nx.heawood_graph(), 4),
        lg.TotalDomination(nx.random_regular_graph(4, 24, seed=0), "Staller"),
        lg.PainterBuilder(nx.empty_graph(11), 3, bipartite=True),
    ]


def test_the_first_search_writes_no_file_and_starts_no_thread_or_process(tmp_path):
    places = dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME", "LUDOGRAPH_CACHE"], str(tmp_path))
    script(
        f"""
        import psutil
        me = psutil.Process()
        threads = me.num_threads()
        game = {HEAWOOD}
        assert lg.solve(game).winner == "Bob" and game._prover.nodes
        assert me.num_threads() == threads and not me.children()
        """,
        **places,
    )
    assert not list(tmp_path.iterdir())


def test_the_command_that_once_compiled_the_kernels_checks_them():
    command = [sys.executable, "-m", "ludograph.solver.kernel"]
    assert "ready" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_starting_the_solver_counts_against_no_time_limit():
    script("""
        import time
        from ludograph.solver.kernel import machine
        start, clock, delay = machine.WasmtimeRuntime, time.monotonic, []
        time.monotonic = lambda: clock() + sum(delay)
        machine.WasmtimeRuntime = lambda: delay.append(1000) or start()
        found = lg.census([nx.petersen_graph()], lg.domination.outcome, 1, seconds=100)
        assert delay and dict(found.counts) == {"S": 1}, found
    """)


def test_a_search_goes_on_after_the_wide_kernels_have_been_loaded(empty_table):
    begun = Search(lg.EdgeColouring(nx.heawood_graph(), 4))
    assert not begun.run(0).exact and machine().table_bytes
    machine().question_type("switching")
    assert not machine().table_bytes
    assert lg.solve(lg.balance.hex_game(4)).winner == "Short"
    assert begun.run().winner == "Bob"


@pytest.mark.parametrize(
    "damage",
    ["sys.modules['wasmtime'] = None", "runtime.NARROW_MODULE = runtime.Path(nx.__file__)"],
)
def test_a_solver_that_cannot_start_gives_one_warning_and_the_generic_answer(damage):
    done = script(f"""
        from ludograph.solver.kernel import runtime
        {damage}
        print(*(lg.solve(lg.EdgeBalance(nx.complete_graph(n))) for n in (3, 4)))
    """)
    assert done.stderr.count("the slower generic one answers") == 1
    assert done.stdout.startswith("Blue wins by 1")


@linux_only
def test_a_search_goes_on_after_a_real_interrupt():
    script(f"""
        import signal
        from ludograph.solver import Search
        endless = Search({ENDLESS})
        endless.run(0)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for _ in range(20):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.013)
                endless.run()
            except KeyboardInterrupt:
                pass
        assert not endless.run(0.05).exact
        assert lg.solve(lg.EdgeBalance(nx.petersen_graph())).score == 2
    """)


def test_threads_search_at_once(empty_table):
    alone = [lg.solve(game) for game in close_games()]
    forget()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lg.solve, close_games())) == alone


def test_python_ends_quietly_while_a_thread_is_searching():
    done = script(f"""
        import threading
        from ludograph.solver.kernel.machine import machine
        sys.kept_to_the_last = machine()
        threading.Thread(target=lg.solve, args=[{ENDLESS}], daemon=True).start()
        lg.solve({HEAWOOD})
    """)
    assert done.stderr == ""


@linux_only
def test_a_fork_finishes_a_search_while_a_thread_of_its_parent_is_in_another():
    script(f"""
        import os, signal, threading
        from ludograph.solver import Search
        begun = Search({HEAWOOD})
        assert not begun.run(0).exact
        threading.Thread(target=lg.solve, args=[{ENDLESS}], daemon=True).start()
        for _ in range(3):
            if not (child := os.fork()):
                signal.alarm(60)
                os._exit(begun.run().winner != "Bob")
            assert os.waitpid(child, 0)[1] == 0
    """)


@linux_only
@pytest.mark.parametrize(("limit", "field", "more_mb"), [("AS", "vms", 300), ("DATA", "data", 60)])
def test_it_works_under_a_limit_on_memory(limit, field, more_mb):
    script(f"""
        import psutil, resource, warnings
        warnings.simplefilter("error")
        most = psutil.Process().memory_info().{field} + ({more_mb} << 20)
        resource.setrlimit(resource.RLIMIT_{limit}, (most, most))
        assert lg.solve({HEAWOOD}).winner == "Bob"
    """)


@linux_only
def test_the_table_stops_growing_when_memory_is_refused():
    script("""
        import psutil, resource
        from ludograph.solver.kernel.machine import machine
        game = lg.PainterBuilder(nx.empty_graph(12), 3, bipartite=True)
        lg.solve(lg.EdgeBalance(nx.petersen_graph()))
        most = psutil.Process().memory_info().data + (2 << 20)
        resource.setrlimit(resource.RLIMIT_DATA, (most, resource.RLIM_INFINITY))
        assert lg.solve(game).winner == "Builder"
        assert 32 * game._prover.stored > 4 << 20 > machine().table_bytes
    """)


def test_interleaved_searches_in_a_full_table_keep_their_answers(monkeypatch, empty_table):
    alone = [lg.solve(game) for game in close_games()]
    assert machine().table_bytes > 2 << 20
    monkeypatch.setenv("LUDOGRAPH_TABLE_MB", "2")
    forget()
    searches = [Search(game) for game in close_games()]
    while unfinished := [search for search in searches if not search.value.exact]:
        for search in unfinished:
            search.run(0)
    assert [search.value for search in searches] == alone
    assert machine().table_bytes == 2 << 20


def test_many_small_games_keep_to_the_first_megabyte(empty_table):
    games = [lg.EdgeBalance(nx.gnm_random_graph(10, 15, seed)) for seed in range(150)]
    assert all(lg.solve(game).exact for game in games)
    stored = sum(prover_for(game).stored for game in games)
    assert 16 * stored > machine().table_bytes == pytest.approx(1 << 20, abs=64)


def test_the_table_is_kept_between_moves_and_knows_a_relabelled_graph(empty_table):
    G = nx.petersen_graph()
    first, second = lg.EdgeColouring(G, 4), lg.EdgeColouring(nx.Graph(list(G.edges)[::-1]), 4)
    assert lg.solve(first) == lg.solve(second)
    assert prover_for(second).nodes < prover_for(first).nodes / 10


@pytest.mark.parametrize("text", ["lots", "0", "-5", "1.5"])
def test_a_bad_cap_is_named(monkeypatch, text):
    monkeypatch.setenv("LUDOGRAPH_TABLE_MB", text)
    with pytest.raises(ValueError, match="LUDOGRAPH_TABLE_MB"):
        cap_in_bytes()


def test_a_subclass_gets_the_generic_solver():
    class Misere(lg.TotalDomination):
        def score(self, position):
            return None if (score := super().score(position)) is None else -score

    assert isinstance(prover_for(Misere(nx.star_graph(2))), GenericProver)
    assert lg.solve(lg.TotalDomination(nx.path_graph(2))).winner == "Staller"
    assert lg.solve(Misere(nx.path_graph(2))).winner == "Dominator"


@pytest.mark.parametrize("n", [62, 63, 64, 65])
def test_answers_do_not_change_at_the_word_size(n):
    for game, winner in [
        (lg.VertexColouring(nx.path_graph(n), 1), "Bob"),
        (lg.PainterBuilder(nx.empty_graph(n), 1, first="Builder", preset={n - 1: 1}), "Builder"),
    ]:
        assert lg.solve(game).winner == winner
        assert (prover_for(game).nodes > 0) == (n <= 64 - (type(game) is lg.PainterBuilder))


@pytest.mark.parametrize("n", [63, 64, 65, 127, 128, 129])
def test_answers_do_not_change_at_one_word_or_two(n):
    for game, winner in [
        (lg.TotalDomination(nx.complete_graph(n), "Staller"), "Dominator"),
        (lg.TotalDomination(nx.path_graph(n), "Staller"), "Staller"),
        (lg.VertexSwitching(nx.path_graph(n + 2), (0, n + 1), "Cut"), "Cut"),
        (lg.VertexSwitching(nx.complete_bipartite_graph(2, n), (0, 1)), "Short"),
    ]:
        assert lg.solve(game).winner == winner
        assert (prover_for(game).nodes > 0) == (n <= 128)


def test_only_what_is_still_open_must_fit_a_word():
    G = nx.disjoint_union(nx.path_graph(100), nx.petersen_graph())
    preset = {(v, v + 1): 1 + v % 2 for v in range(99)}
    assert lg.solve(lg.EdgeColouring(G, 4, preset=preset)).winner == "Bob"
    assert lg.solve(lg.EdgeBalance(G, preset=dict.fromkeys(preset, "Red"))).score == 2 - 100
    assert lg.solve(lg.TotalDomination(G, targets=range(100, 110))).winner == "Staller"
    assert lg.solve(lg.VertexColouring(nx.petersen_graph(), 5000)).winner == "Alice"


def test_a_proven_move_is_offered_before_the_hard_moves_are_settled(empty_table):
    analyser = Analyser(lg.VertexColouring(nx.grid_2d_graph(5, 5), 4))
    for _ in analyser.steps():
        if analyser.analysis.proven_best:
            break
    assert analyser.analysis.proven_best and not analyser.analysis.finished


def test_perfect_play_does_not_wait_for_the_value_of_every_move():
    position = lg.VertexColouring(nx.grid_2d_graph(5, 5), 4).start
    advice = lg.Perfect().advise(position, None)
    assert advice.reason.startswith("Proven optimal")
    assert lg.solve(position.after(advice.move)).winner == "Alice"
