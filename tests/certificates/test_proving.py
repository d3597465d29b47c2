"""Certificates are made for every game and option, say what is true, and can be played."""

import json
import random

import networkx as nx
import pytest

import ludograph as lg
from certified_games import NAMES, claimed_score, seeded_certificate, seeded_record, true_score
from ludograph.certificates import making
from ludograph.certificates.check_certificate import GAMES
from ludograph.certificates.symmetries import symmetries
from ludograph.colouring.claims.evidence import two_nets
from ludograph.core import registry
from ludograph.records.record import memory_after

CATERPILLAR = nx.path_graph(6)
CATERPILLAR.add_edges_from((v, f"{v}{leaf}") for v in range(1, 5) for leaf in "ab")
NAMED = {
    "Heawood": (lg.TotalDomination(lg.graphs["heawood"]()), "Staller wins"),
    "GP(7,1)": (
        lg.TotalDomination(lg.graphs["generalised-petersen"](7, 1), "Staller"),
        "Dominator wins",
    ),
    "lobster": (lg.EdgeColouring(lg.graphs["mini-lobster"](), 3, skipper="Alice"), "Bob wins"),
    "two nets": (lg.EdgeColouring(two_nets(), 3, skipper="Alice"), "Alice wins"),
    "caterpillar": (lg.VertexColouring(CATERPILLAR, 3), "Bob wins"),
    "K5": (lg.EdgeBalance(nx.complete_graph(5)), "a tie"),
    "Hex": (lg.balance.hex_game(4), "Short wins"),
}


@pytest.fixture
def no_solver(monkeypatch):
    def forbid():
        monkeypatch.setattr(lg.solver.search, "prover_for", pytest.fail)
        monkeypatch.setattr(lg.certificates.builder, "prover_for", pytest.fail)

    return forbid


def play_out(certificate, player, dice):
    """The certificate's strategy against random moves."""
    strategy, position = certificate.strategies[player], certificate.record.position
    memory = memory_after(certificate.record, strategy)
    while not position.over:
        ours = position.turn == player
        move = strategy.advise(position, memory)[0].move if ours else dice.choice(position.moves)
        memory, position = strategy.remember(memory, position, move), position.after(move)
    return position.score


def keeps_its_promise(certificate, games):
    dice, sign = random.Random(1), certificate.record.game.sign
    return all(
        sign(player) * (play_out(certificate, player, dice) - certificate.value.score) >= 0
        for player in certificate.strategies
        for _ in range(games)
    )


@pytest.mark.parametrize("name", NAMED)
def test_the_named_games_have_small_certificates_that_win(name, no_solver):
    game, outcome = NAMED[name]
    text = lg.prove(game).to_json()
    no_solver()
    certificate = lg.ValueCertificate.from_json(text)
    assert str(certificate.value) == outcome and len(text) < 60_000
    assert certificate.record.game == game and keeps_its_promise(certificate, 20)


@pytest.mark.parametrize("name", NAMES)
def test_a_certificate_claims_what_plain_minimax_finds(name):
    scores = set()
    for seed in range(16):
        certificate = seeded_certificate(name, seed)
        data = json.loads(certificate.to_json())
        assert certificate.record == seeded_record(name, seed)
        assert certificate.value.score == claimed_score(data) == true_score(data), seed
        scores.add(certificate.value.score)
    assert len(scores) > 1


@pytest.mark.parametrize("name", NAMES)
def test_its_strategy_holds_against_every_reply_without_the_solver(name, no_solver):
    certificates = [seeded_certificate(name, seed) for seed in range(16)]
    no_solver()
    for certificate in certificates:
        if len(certificate.strategies) == 1:
            [(player, strategy)] = certificate.strategies.items()
            assert lg.verify(certificate.record, player, strategy)
        assert keeps_its_promise(certificate, 5)


@pytest.mark.parametrize(
    "game",
    [
        lg.VertexColouring(nx.empty_graph(0), 0),
        lg.VertexColouring(nx.path_graph(2), 0),
        lg.EdgeColouring(nx.path_graph(5), 100_000, preset={(0, 1): 99_999}),
        lg.VertexColouring(nx.path_graph(5), 2, "Bob", "Bob", preset={0: 2}),
        lg.EdgeColouring(nx.path_graph(5), 2, "Bob", "Bob", 10**6),
        lg.EdgeBalance(nx.empty_graph(3)),
        lg.MakerBreaker(nx.path_graph(3), []),
        lg.MakerBreaker(nx.path_graph(3), [[], [0]], "Breaker"),
        lg.MakerBreaker(nx.path_graph(3), "triangles", preset={(0, 1): "Maker"}),
        lg.MakerBreaker(nx.complete_graph(5), "triangles", preset={(0, 1): "Breaker"}),
        lg.TotalDomination(nx.cycle_graph(8), "Staller", {"Dominator": 10**9}),
        lg.TotalDomination(nx.cycle_graph(8), targets=[]),
        lg.VertexSwitching(nx.path_graph(2), (0, 1)),
        lg.VertexSwitching(nx.empty_graph(3), (0, 1)),
        lg.ShannonSwitching(nx.Graph([(1, 2.5), (2.5, (1, "a")), (1.0, (1, "a"))]), (1, 2.5)),
    ],
    ids=repr,
)
def test_the_edges_of_the_rules(game):
    certificate = lg.prove(game)
    assert certificate.value == lg.solve(game)
    assert game.colours == 100_000 or keeps_its_promise(certificate, 3)


def test_a_position_half_way_through_a_turn():
    game = lg.TotalDomination(nx.cycle_graph(8), bias={"Dominator": 2})
    position = game.start.after(lg.Move(0), lg.Move(1), lg.Move(2), lg.Move(3))
    certificate = lg.prove(position)
    assert certificate.record.position.left == 1 and certificate.value == lg.solve(position)


def test_bobs_lemmas_leave_out_the_rest_of_a_long_caterpillar():
    graph = nx.path_graph(12)
    graph.add_edges_from((v, f"{v}{leaf}") for v in range(1, 11) for leaf in "ab")
    certificate = lg.prove(lg.VertexColouring(graph, 3, "Bob", "Alice", 1))
    assert certificate.lemmas < 300 and keeps_its_promise(certificate, 30)


def test_a_pairing_settles_a_large_graph_in_one_lemma():
    assert lg.prove(lg.TotalDomination(lg.graphs["necklace"](10), "Staller")).lemmas == 1


@pytest.mark.parametrize(
    ("game", "count"),
    [
        (NAMED["Heawood"][0], 336),
        (lg.TotalDomination(nx.cycle_graph(6), targets=[0]), 2),
        (lg.ShannonSwitching(nx.complete_graph(5), (0, 1)), 12),
        (lg.MakerBreaker(nx.empty_graph(5), [{0, 1}, {1, 2}]), 4),
        (lg.EdgeBalance(nx.frucht_graph()), 1),
    ],
)
def test_every_symmetry_is_found(game, count):
    def found():
        yield (yield from symmetries(game))

    assert len(set([*found()][-1])) == count


def test_any_other_game_is_refused_by_name():
    class Changed(lg.TotalDomination):
        pass

    assert set(GAMES) == set(NAMES) == registry.reserved - {"painter-builder"}
    with pytest.raises(ValueError, match="no certificates for painter-builder; .* edge-balance"):
        lg.prove(lg.PainterBuilder(nx.empty_graph(3), 2))
    with pytest.raises(ValueError, match="no certificates for Changed"):
        lg.prove(Changed(nx.cycle_graph(4)))


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (lg.EdgeBalance(nx.complete_graph(8)), "28 free edges, and the limit is 18"),
        (lg.balance.hex_game(6), "36 free vertices, and the limit is 32"),
        (lg.TotalDomination(nx.cycle_graph(5000)), "5,000 vertices, and the limit is 200"),
    ],
)
def test_a_game_past_a_limit_is_refused_before_any_search(game, words, no_solver):
    no_solver()
    with pytest.raises(ValueError, match=f"too large for a certificate: it has {words}"):
        lg.prove(game)


def test_too_many_lemmas_or_too_little_time(monkeypatch):
    with pytest.raises(lg.Undecided, match="no certificate was finished in 0 s"):
        lg.prove(NAMED["K5"][0], seconds=0)
    monkeypatch.setattr(making, "MOST_LEMMAS", 20)
    with pytest.raises(ValueError, match="needs more than 20 lemmas"):
        lg.prove(NAMED["K5"][0])


def test_nothing_is_returned_that_the_checker_refuses(monkeypatch):
    monkeypatch.setattr(lg.certificates.claiming.ClaimingBuilder, "suffices", lambda *_: True)
    with pytest.raises(ValueError, match="last lemma does not cover"):
        lg.prove(NAMED["Heawood"][0])
