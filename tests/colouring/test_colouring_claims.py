from ludograph.colouring import CLAIMS, graphs
from ludograph.colouring.claims import evidence
from ludograph.colouring.theory.variants import B_, BA

DEFINITIONS_AND_PROBLEMS = {13, 21, 26, 40, 41, *range(43, 47), *range(51, 56), *range(61, 65), 68}


def test_every_numbered_statement_has_a_claim():
    titles = [claim.title.removesuffix(", corrected").split() for claim in CLAIMS]
    numbers = {int(number) for kind, number in titles if kind not in ("Table", "Section")}
    assert numbers == set(range(1, 72)) - DEFINITIONS_AND_PROBLEMS


def test_the_checks_notice_false_statements(monkeypatch):
    assert not evidence.characterisation([BA, B_])
    assert not evidence.alice_wins([graphs.caterpillar()], BA)
    monkeypatch.setitem(evidence.TABLE_1, "candy", [("candy",)])
    assert not evidence.table_1()
