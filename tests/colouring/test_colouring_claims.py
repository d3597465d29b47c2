import networkx as nx
import pytest

import ludograph as lg
from ludograph.colouring import CLAIMS, graphs
from ludograph.colouring.claims import main
from ludograph.colouring.theory.variants import B_, BA

DEFINITIONS_AND_PROBLEMS = {13, 21, 26, 40, 41, *range(43, 47), *range(51, 56), *range(61, 65), 68}


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.key)
def test_a_check_agrees_with_the_recorded_status(claim):
    finding = claim.check()
    assert finding.holds == (claim.status == "checked"), finding.summary
    assert finding.cases > 0
    if claim.status == "refuted":
        assert "agree throughout. Part (3)" in finding.summary
        assert nx.is_isomorphic(finding.witness, claim.example().graph)
        assert lg.claims[claim.corrected].status == "checked"


def test_every_numbered_statement_has_a_claim():
    titles = [claim.title.removesuffix(", corrected").split() for claim in CLAIMS]
    numbers = {int(number) for kind, number in titles if kind not in ("Table", "Section")}
    assert numbers == set(range(1, 72)) - DEFINITIONS_AND_PROBLEMS


def test_the_checks_notice_false_statements(monkeypatch):
    assert not main.characterisation([BA, B_])
    assert not main.alice_wins([graphs.caterpillar()], BA)
    monkeypatch.setitem(main.TABLE_1, "candy", [("candy",)])
    assert not main.table_1()
