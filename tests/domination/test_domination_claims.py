import json
from collections import Counter

import networkx as nx

import ludograph as lg
from ludograph import domination as dom
from ludograph.domination.claims.evidence import planned, solved


def test_every_numbered_statement_has_a_claim():
    names = [f"theorem-1.{i}" for i in (1, 2, 3, 5, 6, 7)] + [f"lemma-2.{i}" for i in range(2, 8)]
    names += ["proposition-1.9", "proposition-1.10", "claim-2.8", "remark-2.9"]
    assert {f"domination/{name}" for name in names} <= lg.claims.keys()


def test_a_check_can_fail():
    eta = dom.graphs.eta()
    assert not solved([eta], "S")
    assert planned([eta], "theorem-1.3").witness.name == "η"


def test_the_census_of_outcomes():
    found = [Counter(map(dom.outcome, dom.cubic_graphs(n))) for n in (8, 10, 12, 14)]
    expected = [(5, 0, 0), (5, 9, 5), (21, 35, 29), (24, 147, 338)]
    assert [(each["D"], each["N"], each["S"]) for each in found] == expected


def test_the_reference_outcomes(shared):
    for graphs in json.loads((shared / "truth" / "cubic-outcomes.json").read_text()).values():
        assert {code: dom.outcome(nx.from_graph6_bytes(code.encode())) for code in graphs} == graphs


def test_outcomes_of_small_complete_graphs_and_with_a_bias():
    assert [dom.outcome(nx.complete_graph(n)) for n in range(1, 6)] == list("SSNDD")
    assert dom.outcome(lg.graphs["cube"](), {"Staller": 2, "Dominator": 2}) == "N"
