"""How kernels load, pause, share their table and give way to the generic solver."""

import os
import subprocess
import sys
import textwrap

import networkx as nx
import pytest

import ludograph as lg
from ludograph.solver import Analyser, Search
from ludograph.solver.generic import GenericProver
from ludograph.solver.kernel import memory
from ludograph.solver.provers import prover_for

pytestmark = pytest.mark.usefixtures("kernels")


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
    memory.forget()
    yield
    memory.forget()


def test_a_small_board_never_imports_numba():
    script("""
        for game in lg.EdgeColouring(nx.path_graph(5), 2), lg.TotalDomination(nx.cycle_graph(6)):
            lg.analyse(game).best
        lg.analyse(lg.ShannonSwitching(nx.petersen_graph(), (0, 7))).best
        assert "numba" not in sys.modules
    """)


def test_with_no_cache_and_nowhere_to_keep_one_a_child_compiles_while_we_answer(tmp_path):
    (tmp_path / "file").touch()
    done = script(
        """
        game = lg.TerminalBalance(nx.heawood_graph(), (0, 1))
        assert not lg.solve(game, seconds=0.6).exact
        assert lg.solve(lg.TerminalBalance(nx.cycle_graph(4), (0, 1)), seconds=5).exact
        assert "numba" not in sys.modules
        print(lg.solve(game))
        from ludograph.balance.kernel_terminal import run
        assert run.stats.cache_hits and not run.stats.cache_misses
        """,
        LUDOGRAPH_CACHE=str(tmp_path / "file" / "cannot be made"),
        TMPDIR=str(tmp_path),
    )
    assert done.stdout.strip() == str(lg.solve(lg.TerminalBalance(nx.heawood_graph(), (0, 1))))
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_broken_numba_gives_a_warning_and_the_generic_answer():
    done = script("""
        import warnings
        sys.modules["numba"] = None
        with warnings.catch_warnings(record=True) as caught:
            while not caught:
                lg.solve(lg.EdgeBalance(nx.heawood_graph()), seconds=0.1)
        print(caught[0].message, lg.solve(lg.EdgeBalance(nx.complete_graph(3))))
    """)
    assert "generic solver answers" in done.stdout and "Blue wins by 1" in done.stdout


def test_a_search_goes_on_after_a_real_interrupt():
    script("""
        import signal
        from ludograph.solver import Search
        from ludograph.balance.provers import BalanceProver
        BalanceProver.kernel.load()
        endless = Search(lg.EdgeBalance(nx.random_regular_graph(3, 40, seed=1)))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        try:
            endless.run()
        except KeyboardInterrupt:
            pass
        assert not endless.run(0.05).exact
        assert lg.solve(lg.EdgeBalance(nx.petersen_graph())).score == 2
    """)


def test_interleaved_searches_in_a_full_table_keep_their_answers(monkeypatch, empty_table):
    def games():
        heawood = nx.heawood_graph()
        return [
            lg.EdgeBalance(heawood),
            lg.EdgeColouring(heawood, 4),
            lg.TotalDomination(nx.random_regular_graph(4, 22, seed=0), "Staller"),
            lg.PainterBuilder(nx.empty_graph(11), 3, bipartite=True),
        ]

    alone = [lg.solve(game) for game in games()]
    assert memory.bytes_in_use() > 2 << 20
    monkeypatch.setenv("LUDOGRAPH_TABLE_MB", "2")
    memory.forget()
    searches = [Search(game) for game in games()]
    while unfinished := [search for search in searches if not search.value.exact]:
        for search in unfinished:
            search.run(0)
    assert [search.value for search in searches] == alone
    assert memory.bytes_in_use() == 2 << 20


def test_many_small_games_keep_to_the_first_megabyte(empty_table):
    games = [lg.TotalDomination(nx.random_regular_graph(4, 18, s), "Staller") for s in range(150)]
    assert all(lg.solve(game).exact for game in games)
    stored = sum(prover_for(game)._account[memory.STORED] for game in games)
    assert 16 * stored > memory.bytes_in_use() == pytest.approx(1 << 20, abs=64)


def test_the_table_is_kept_between_moves_and_knows_a_relabelled_graph(empty_table):
    G = nx.petersen_graph()
    first, second = lg.EdgeColouring(G, 4), lg.EdgeColouring(nx.Graph(list(G.edges)[::-1]), 4)
    assert lg.solve(first) == lg.solve(second)
    assert prover_for(second).nodes < prover_for(first).nodes / 10


@pytest.mark.parametrize("text", ["lots", "0", "-5", "1.5"])
def test_a_bad_cap_is_named(monkeypatch, text):
    monkeypatch.setenv("LUDOGRAPH_TABLE_MB", text)
    with pytest.raises(ValueError, match="LUDOGRAPH_TABLE_MB"):
        memory.cap_in_bytes()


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
        (lg.TotalDomination(nx.complete_graph(n), "Staller"), "Dominator"),
        (lg.TotalDomination(nx.path_graph(n), "Staller"), "Staller"),
        (lg.PainterBuilder(nx.empty_graph(n), 1, first="Builder", preset={n - 1: 1}), "Builder"),
    ]:
        assert lg.solve(game).winner == winner
        assert (prover_for(game).nodes > 0) == (n < 64 - (type(game) is lg.PainterBuilder))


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
