from dataclasses import replace
from functools import cache

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from lesson_text import NOTEBOOKS
from ludograph.catalogue import papers
from ludograph.proofs.claim import PROOF_VERDICTS, ClaimFactory
from ludograph.proofs.evidence import combined, every, overall
from panel_driving import press, text

HOLDS, FAILS = every([1, 2], bool, "all {n}"), every([0, 1, 0], bool)
EMPTY = every([], bool, "all {n}")
claim = ClaimFactory("toy", "Nobody", ["03-toys"])


@cache
def finding_of(key):
    return lg.claims[key].check()


def toy(checker=None, **more):
    return claim("Lemma 1", 3, "a < b\nand so on", "Two cases", checker, example=None, **more)


@pytest.mark.parametrize("key", lg.claims)
def test_a_claim_is_as_it_says(key):
    stated = lg.claims[key]
    assert stated.lesson in papers[key.partition("/")[0]].lessons
    assert (NOTEBOOKS / f"{stated.lesson}.ipynb").exists()
    assert not stated.example().start.over
    if stated.corrected:
        assert lg.claims[stated.corrected].status == "checked"
    if stated.status == "unchecked":
        with pytest.raises(ValueError, match="has no check"):
            stated.check()
    else:
        finding = finding_of(key)
        assert finding.cases > 0
        assert ("checked" if finding else "refuted") == stated.status, finding.summary


@pytest.mark.parametrize("key", ["colouring/theorem-9", "colouring/theorem-10"])
def test_the_nets_refute_only_part_3(key):
    assert "agree throughout. Part (3)" in finding_of(key).summary
    assert nx.is_isomorphic(finding_of(key).witness, lg.claims[key].example().graph)


def test_the_smallest_cubic_counterexamples():
    bipartite, claws = finding_of("domination/theorem-1.6"), finding_of("domination/theorem-1.7")
    assert nx.is_isomorphic(bipartite.witness, nx.heawood_graph())
    assert "8 of the 13" in bipartite.summary
    assert lg.domination.outcome(claws.witness.graph) == "D"
    assert "27 of the 40" in claws.summary and "5 of the 8" in claws.summary


@pytest.mark.parametrize(
    "finding",
    [
        EMPTY,
        overall([], True, "Fine."),
        lg.Finding(True, 0, "Fine."),
        combined(),
        combined(HOLDS, EMPTY),
        combined(HOLDS, combined(EMPTY, HOLDS)),
        combined(FAILS, EMPTY),
    ],
)
def test_no_cases_neither_confirm_nor_refute(finding):
    assert (finding.holds, finding.cases) == (False, 0)
    assert "no cases" in finding.summary
    assert not toy(lambda: finding, proof="sound").check()
    with pytest.raises(ValueError, match="refutes nothing"):
        toy(lambda: finding, proof="flawed", corrected="lemma-2").check()


def test_parts_add_up():
    assert combined(HOLDS, HOLDS) == lg.Finding(True, 4, "No case fails. All 2; all 2.")
    failure = lg.Finding(False, 5, "It fails on 2 of 3 cases. The first is 0.")
    assert combined(HOLDS, FAILS) == failure


def test_the_witness_is_the_first_graph_that_fails_or_the_first_game_lost():
    cycles = [nx.cycle_graph(n) for n in (4, 5, 7)]
    assert len(every(cycles, nx.is_bipartite).witness) == 5
    games = [lg.TotalDomination(graph, "Staller") for graph in cycles]
    pairing = lg.Pairing([(0, 2), (1, 3)])
    lost = every(games, lambda game: lg.verify(game, "Dominator", pairing)).witness
    assert lost.game is games[1] and lost.position.winner == "Staller"


def test_the_verdict_on_a_proof_has_no_default():
    with pytest.raises(TypeError, match="proof"):
        toy()
    with pytest.raises(ValueError, match="proof"):
        toy(proof="fine")


@pytest.mark.parametrize("verdict", PROOF_VERDICTS)
def test_only_a_sound_proof_is_said_to_have_no_fault(verdict):
    words = text(lw.claim(toy(proof=verdict)))
    assert ("no fault" in words) == (verdict == "sound")
    assert PROOF_VERDICTS[verdict].partition("'")[0] in words


def test_a_card_escapes_its_text_and_reports_an_empty_check():
    card = lw.claim(replace(toy(lambda: EMPTY, proof="ours"), source="<i>"))
    assert "a &lt; b<br>and so on" in card.children[0].value
    assert "&lt;i&gt;" in card.children[0].value
    press(card, "Check again")
    assert "✗ There were no cases" in text(card)
