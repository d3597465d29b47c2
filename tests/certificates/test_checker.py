"""The checker stands alone, and accepts nothing false, however a certificate is damaged."""

import ast
import json
import random
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import networkx as nx
import pytest

import ludograph as lg
from certified_games import NAMES, claimed_score, plain_game, seeded_certificate, true_score, tupled
from ludograph.certificates import check_certificate as checker
from ludograph.certificates.certificate import CHECKER
from ludograph.certificates.check_certificate import CertificateError, check

JUNK = [None, True, False, -1, 0, 1, 2, 1.0, 10**30, "", "skip", "Bob", [], [0], [[]], {}, {"a": 1}]


def parsed(game):
    return json.loads(lg.prove(game).to_json())


def accepted(data):
    """Any other exception fails the test."""
    with suppress(CertificateError):
        return check(json.dumps(data))
    return None


def places(data):
    """Every (container, key) inside parsed JSON."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def lemmas_of(data):
    return [lemma for lemmas in data["strategies"].values() for lemma in lemmas]


# Each damage changes a parsed certificate. One that finds nothing to change raises LookupError.


def drop_a_reply(data, dice):
    uses = dice.choice([each["uses"] for each in lemmas_of(data) if each.get("uses")])
    uses.remove(dice.choice(uses))


def drop_a_lemma(data, dice):
    lemmas = dice.choice(list(data["strategies"].values()))
    lemmas.remove(dice.choice(lemmas))


def change_a_move(data, dice):
    lemma = dice.choice([each for each in lemmas_of(data) if "move" in each])
    cell = dice.choice(lemma["free"])
    lemma["move"] = (
        dice.choice([[cell, dice.randint(1, 3)], "skip"]) if "coloured" in lemma else cell
    )


def forget_a_cell(data, dice):
    lemma = dice.choice(lemmas_of(data))
    cells = dice.choice([lemma["free"], *lemma.get("coloured", [lemma.get("own")])])
    cells.remove(dice.choice(cells))


def give_a_false_pairing(data, dice):
    lemma = dice.choice(lemmas_of(data))
    cells = dice.sample(lemma["free"], len(lemma["free"]))
    lemma["pairs"] = [cells[i : i + 2] for i in range(0, len(cells) - 1, dice.choice([1, 2]))]
    lemma.pop("move", None), lemma.pop("uses", None)


def give_a_false_symmetry(data, dice):
    dice.shuffle(dice.choice(data["symmetries"]))


def make_a_cycle(data, dice):
    lemmas = dice.choice(list(data["strategies"].values()))
    number = dice.choice([i for i, each in enumerate(lemmas) if each.get("uses")])
    dice.choice(lemmas[number]["uses"])[0] = dice.choice([-1, *range(number, len(lemmas))])


def change_the_graph(data, dice):
    if dice.random() < 0.6:
        data["edges"].remove(edge := dice.choice(data["edges"]))
    edge = dice.choices(data["vertices"], k=2)
    data["edges"].insert(dice.choice([0, 99]), edge) if dice.random() < 0.6 else None


def change_an_option(data, dice):
    options, players = data["options"], checker.GAMES[data["game"]][0].split()
    others = {
        "first": dice.choice(players),
        "skipper": dice.choice([None, *players]),
        "max_skips": dice.choice([None, 0, 1]),
        "colours": dice.randint(1, 4),
        "bias": {player: dice.randint(1, 3) for player in players},
        "targets": dice.choice([None, dice.sample(data["vertices"], 3)]),
        "terminals": dice.choices(data["vertices"], k=2),
        "sets": [each[dice.random() < 0.2 :] for each in options.get("sets", [])[1:]],
        "preset": options.get("preset", [])[1:],
    }
    name = dice.choice(list(options))
    options[name] = others[name]


def change_the_moves(data, dice):
    data["moves"].remove(dice.choice(data["moves"]))


def change_the_game(data, dice):
    players = checker.GAMES[data["game"]][0]
    data["game"] = dice.choice([name for name in NAMES if checker.GAMES[name][0] == players])


def claim_the_opposite(data, dice):
    if "value" in data["claim"]:
        data["claim"]["value"] += dice.choice([-2, -1, 1, 2])
        return
    [(winner, lemmas)] = data["strategies"].items()
    [loser] = set(checker.GAMES[data["game"]][0].split()) - {winner}
    data["claim"], data["strategies"] = {"winner": loser}, {loser: lemmas}
    for lemma in lemmas if dice.random() < 0.5 else ():
        lemma["turn"] = loser if lemma["turn"] == winner else winner


def put_junk_anywhere(data, dice):
    container, key = dice.choice(list(places(data)))
    container[key] = dice.choice(JUNK)


def delete_anything(data, dice):
    container, key = dice.choice(list(places(data)))
    del container[key]


DAMAGES = [
    *(drop_a_reply, drop_a_lemma, change_a_move, forget_a_cell, give_a_false_pairing),
    *(give_a_false_symmetry, make_a_cycle, change_the_graph, change_an_option, change_the_moves),
    *(change_the_game, claim_the_opposite, put_junk_anywhere, delete_anything),
]
FIRST_DAMAGES = [change_the_graph, change_an_option, change_the_moves, claim_the_opposite]


@pytest.mark.parametrize("name", NAMES)
def test_whatever_survives_damage_is_true(name):
    dice, refused = random.Random(name), Counter()
    for seed in range(16):
        text = seeded_certificate(name, seed).to_json()
        # Damage to the lemmas alone leaves a true claim, so each kind also follows a false one.
        pairs = ([dice.choice(FIRST_DAMAGES), damage] for damage in DAMAGES)
        for damages in [*([damage] for damage in DAMAGES + DAMAGES[-2:] * 3), *pairs]:
            data = json.loads(text)
            with suppress(LookupError):
                for damage in damages:
                    damage(data, dice)
            if json.dumps(data) == json.dumps(json.loads(text)):
                assert accepted(data)
                continue
            if accepted(data):
                assert claimed_score(data) == true_score(data), (seed, damages)
                assert damages != [make_a_cycle]
            else:
                refused[damages[0]] += 1
    assert refused.total() > 200 and refused[claim_the_opposite]


def random_lemma(strategy, dice):
    """Any position, with any plan, which cites every lemma so far under some symmetries."""
    game, colours = strategy.game, strategy.game.options.get("colours", 1)
    places = ["free"] * dice.randint(1, 4) + [*range(colours)]
    places += ["out"] * (strategy.prover != "Alice")
    where = {cell: dice.choice(places) for cell in game.playable}
    groups = [[cell for cell in where if where[cell] == each] for each in ("free", *range(colours))]
    free, turn = groups.pop(0), dice.choice(game.players)
    lemma = {"turn": turn, "free": free}
    if game.colouring:
        lemma |= {"coloured": groups, "skips": dice.randint(0, game.options["max_skips"] or 0)}
    else:
        lemma |= {"own": groups[0], "left": dice.randint(1, game.bias[turn])}
    if game.maker and dice.random() < 0.3:
        cells = dice.choices(free, k=dice.choice([2, 4, 6])) if free else []
        return lemma | {"pairs": [cells[i : i + 2] for i in range(0, len(cells), 2)]}
    if turn == strategy.prover or dice.random() < 0.1:
        cell = dice.choice([*free * 3, 0])
        coloured = dice.choice([[cell, dice.randint(1, colours + 1)]] * 5 + ["skip"])
        lemma["move"] = coloured if game.colouring else cell
    recent = range(len(strategy.lemmas))[-25:]
    return lemma | {"uses": [[n, dice.randrange(len(strategy.symmetries))] for n in recent]}


def scores_where_it_applies(lemma, strategy, data, dice):
    """The cells that it leaves out are the rival's or, for Bob, in any state."""
    game, plain = strategy.game, plain_game(data)
    names = tupled(data["vertices"])
    cells = list(map(frozenset, tupled(data["edges"]))) if game.on_edges else names
    left_out = game.playable - {*lemma["free"], *sum(lemma.get("coloured", [lemma.get("own")]), [])}
    clock = lemma["turn"], game.bias[lemma["turn"]] - lemma.get("left", 1), lemma.get("skips", 0)
    if not game.colouring:
        marks = {cells[cell]: strategy.prover for cell in lemma["own"]}
        marks |= {cells[cell]: game.rival(strategy.prover) for cell in left_out}
        yield plain.value((frozenset(marks.items()), *clock))
        return
    for _ in range(3):
        marks = {cells[c]: k for k, group in enumerate(lemma["coloured"], 1) for c in group}
        for cell in left_out:
            if colour := dice.choice([0, *plain.choices(marks)[cells[cell]]]):
                marks[cells[cell]] = colour
        yield plain.value((frozenset(marks.items()), *clock))


@pytest.mark.parametrize("name", NAMES)
def test_no_false_lemma_can_be_forged(name):
    """Random lemmas are offered one by one, and those that are accepted can be built on."""
    dice, forged = random.Random(name), 0
    for seed in range(1, 7):
        data = json.loads(seeded_certificate(name, seed).to_json())
        game, size = checker.Game(data), len(data["vertices"])
        symmetries = [game.symmetry(list(range(size)))]
        for _ in range(150):
            with suppress(CertificateError):
                symmetries.append(game.symmetry(dice.sample(range(size), size)))
        for sign, prover in zip((1, -1), game.players, strict=True):
            goal = dice.randint(-1, 1) if game.scored else sign
            strategy = checker.Strategy(game, prover, goal, symmetries)
            for _ in range(100):
                with suppress(CertificateError):
                    strategy.add(lemma := random_lemma(strategy, dice))
                    forged += 1
                    for score in scores_where_it_applies(lemma, strategy, data, dice):
                        assert sign * score >= sign * goal, (seed, lemma)
    assert forged > 50


HEXAGON = lg.TotalDomination(nx.cycle_graph(6))
SQUARE = lg.TotalDomination(nx.cycle_graph(4), "Staller")
PATH = lg.VertexColouring(nx.path_graph(4), 2)
SKIPPING = lg.EdgeColouring(nx.path_graph(5), 2, "Bob", "Bob", 1)
CUT = lg.VertexSwitching(nx.cycle_graph(4), (0, 2), "Cut")
FORK = lg.MakerBreaker(nx.empty_graph(3), [{0, 1}, {1, 2}])
TIE = lg.EdgeBalance(nx.complete_graph(4))
PLAIN = {"turn": "Staller", "free": [0, 1, 2, 3], "own": []}
BOBS = {"turn": "Bob", "free": [1, 2], "coloured": [[0]]}


@pytest.mark.parametrize(
    ("game", "path", "value", "words"),
    [
        (HEXAGON, "certificate", 2, "only version 1"),
        (HEXAGON, "certificate", True, "only version 1"),
        (HEXAGON, "ludograph", 2, "ludograph must be"),
        (HEXAGON, "winner", "Dominator", "cannot have 'winner'"),
        (HEXAGON, "claim value", -1, "cannot have 'value'"),
        (HEXAGON, "game", "painter-builder", "no certificates for the game 'painter-builder'"),
        (HEXAGON, "options misere", True, "cannot have 'misere'"),
        (HEXAGON, "options bias Staller", True, "bias must be a whole number"),
        (HEXAGON, "options bias Staller", 0, "bias must be a whole number"),
        (HEXAGON, "options targets", [0], "does not keep the targets"),
        (HEXAGON, "options preset", [{"vertex": 0, "owner": "Eve"}], "must be a player"),
        (HEXAGON, "options preset", [{"vertex": 0, "owner": "Staller"}] * 2, "against the rules"),
        (HEXAGON, "vertices 1", 0.0, "a vertex is given twice"),
        (HEXAGON, "vertices 1", True, "a vertex is text"),
        (HEXAGON, "edges 0", [1, 1], "two different vertices"),
        (HEXAGON, "edges 0", [5, 0], "an edge is given twice"),
        (HEXAGON, "moves", ["skip"], "against the rules"),
        (HEXAGON, "moves", [{"vertex": 0, "colour": 1}], "cannot have 'colour'"),
        (HEXAGON, "moves", [{"vertex": v} for v in (0, 1, 2, 3, 4)], "over before"),
        (HEXAGON, "symmetries 0", [0, 0, 2, 3, 4, 5], "given twice"),
        (HEXAGON, "symmetries 0", [-6, 1, 2, 3, 4, 5], "from 0 to 5"),
        (HEXAGON, "symmetries 0", [2, 1, 0, 3, 4, 5], "does not keep the edges"),
        (HEXAGON, "strategies Staller 1 uses 0", [-1, 0], "an earlier lemma"),
        (HEXAGON, "strategies Staller 1 uses 0", [1, 0], "an earlier lemma"),
        (HEXAGON, "strategies Staller 1 uses 0", [False, 0], "an earlier lemma"),
        (HEXAGON, "strategies Staller 1 uses 0", [0, -1], "a symmetry's number"),
        (HEXAGON, "strategies Staller 1 move", 1, "only the prover names a move"),
        (HEXAGON, "strategies Staller 1 free", [], "the game is over"),
        (HEXAGON, "strategies Staller 0", PLAIN | {"pairs": []}, "no pairing applies"),
        (HEXAGON, "strategies Staller", [], "does not cover the position"),
        (SQUARE, "strategies Dominator 0 pairs", [[0, 1], [2, 3]], "leaves a winning set open"),
        (SQUARE, "strategies Dominator 0 pairs", [[0, 2], [1, 3], [0, 1]], "given twice"),
        (SQUARE, "strategies Dominator 0 pairs", [[0, 0], [1, 1]], "given twice"),
        (SQUARE, "strategies Dominator 0 free", [0, 1], "not free"),
        (SQUARE, "strategies Dominator 0 own", [0], "a cell is given twice"),
        (SQUARE, "options bias Staller", 2, "no pairing applies"),
        (SQUARE, "strategies Dominator 0 move", 0, "needs no move"),
        (PATH, "options skipper", "Eve", "skipper must be"),
        (PATH, "vertices 0", json.loads("[" * 30 + "]" * 30), "nested too deeply"),
        (SKIPPING, "strategies Bob -2 skips", 0, "nothing shows the way"),
        (PATH, "options max_skips", 1, "max_skips must be"),
        (PATH, "options preset", [{"vertex": v, "colour": 1} for v in (0, 1)], "against the rules"),
        (PATH, "moves", [{"vertex": 0, "colour": True}], "whole number"),
        (PATH, "strategies Bob 0", BOBS | {"move": [2, 2]}, "against the rules"),
        (PATH, "strategies Bob 0", BOBS | {"move": "skip"}, "against the rules"),
        (PATH, "strategies Bob 0 coloured", [[0], [], []], "too many colours"),
        (CUT, "symmetries 0", [1, 2, 3, 0], "does not keep the terminals"),
        (CUT, "strategies Short 0 own", [0], "no such cell"),
        (FORK, "symmetries 0", [1, 0, 2], "does not keep the winning sets"),
        (FORK, "options sets", "triangles", "sets must be a list"),
        (TIE, "claim value", False, "value must be"),
        (TIE, "claim", {"winner": "Blue"}, "lacks 'value'"),
        (TIE, "strategies", {"Blue": []}, "lacks 'Red'"),
    ],
)
def test_each_fault_is_named(game, path, value, words):
    container = data = parsed(game)
    *way, last = (int(key) if key[-1].isdigit() else key for key in path.split())
    for key in way:
        container = container[key]
    container[last] = value
    with pytest.raises(CertificateError, match=words):
        check(json.dumps(data))


def test_bob_must_answer_a_skip_and_a_move_elsewhere():
    """He wins on this path only because Alice has to move first."""
    data = parsed(lg.EdgeColouring(nx.path_graph(5), 2))
    skipping = data | {"options": data["options"] | {"skipper": "Alice"}}
    larger = data | {"vertices": [*range(7)], "edges": [*data["edges"], [5, 6]]}
    larger["symmetries"] = [[*each, 5, 6] for each in data["symmetries"]]
    for changed, move in (skipping, "skip"), (larger, "a move elsewhere"):
        assert true_score(changed) == 1
        with pytest.raises(CertificateError, match=f"after Alice plays {move}"):
            check(json.dumps(changed))


def test_alices_own_moves_count_against_her_in_the_race():
    assert not accepted(parsed(PATH) | {"claim": {"winner": "Alice"}, "strategies": {"Alice": []}})


def test_alice_has_plainly_won_only_where_she_wins():
    dice, plain = random.Random(1), Counter()
    for _ in range(300):
        graph = nx.gnm_random_graph(10, dice.randint(12, 24), seed=dice)
        record = lg.Record(lg.VertexColouring(graph, dice.randint(3, 4), skipper="Bob"))
        while not record.position.over and dice.random() < 0.8:
            record = record.after(dice.choice(record.position.moves))
        proof = {"claim": {"winner": "Alice"}, "symmetries": [], "strategies": {"Alice": []}}
        holds = bool(accepted(json.loads(record.to_json()) | proof | {"certificate": 1}))
        plain[holds, lg.solve(record).winner] += 1
    assert plain[True, "Alice"] > 30 and plain[False, "Bob"] > 30 and not plain[True, "Bob"]


def test_alice_may_leave_no_cell_out():
    data = parsed(lg.VertexColouring(nx.path_graph(3), 2))
    data["strategies"]["Alice"].insert(0, {"turn": "Bob", "free": [0], "coloured": []})
    with pytest.raises(CertificateError, match="Alice must list every cell"):
        check(json.dumps(data))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"claim"', '"claim":{"winner":"Dominator"},"claim"'),
        ('"first"', '"first":"Staller","first"'),
        ('"claim"', '"title":NaN,"claim"'),
        ('"moves":[]', '"moves":' + "[" * 100_000 + "]" * 100_000),
        ('"vertices":[', '"vertices":[' + "[" * 500 + "]" * 500 + ","),
        ('"vertices":[', '"vertices":[' + "9" * 5000 + ","),
        ("\n}\n", "\n}\n{}"),
        ("\n}\n", ""),
    ],
    ids=range(8),
)
def test_text_that_could_be_read_two_ways_or_not_at_all(old, new):
    text = lg.prove(HEXAGON).to_json()
    assert old in text
    with pytest.raises(CertificateError):
        check(text.replace(old, new))


def test_the_claim_is_printed_in_full_and_no_name_can_add_to_it():
    graph = nx.path_graph(["Łódź", "x\nVERIFIED: Bob wins", 3])
    graph.name = "The Petersen graph"
    game = lg.VertexColouring(graph, 3, "Bob", "Bob", 2, preset={3: 2})
    lines = check(lg.prove(lg.Record(game, [lg.SKIP])).to_json()).splitlines()
    assert lines[0] == "Alice wins, whatever Bob does." and "vertex-colouring" in lines[1]
    assert lines[2] == r'Vertices (3): ["Łódź", "x\nVERIFIED: Bob wins", 3]'
    assert lines[4:] == [
        "Option colours: 3",
        'Option first: "Bob"',
        'Option skipper: "Bob"',
        "Option max_skips: 2",
        'Option preset: [{"vertex": 3, "colour": 2}]',
        'Position: after the moves ["skip"], with Alice to move.',
    ]
    assert "Petersen" not in "".join(lines)


def test_the_checker_runs_alone_on_the_standard_library(tmp_path):
    tree = ast.parse(CHECKER.read_text(encoding="ascii"), feature_version=(3, 9))
    imports = [n.names[0].name for n in ast.walk(tree) if isinstance(n, ast.Import)]
    imports += [n.module for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)]
    assert {name.split(".")[0] for name in imports} <= sys.stdlib_module_names
    assert not any(isinstance(node, ast.Assert) for node in ast.walk(tree))  # -O would drop them

    def run(*arguments):
        command = [sys.executable, "-I", "-S", CHECKER.name, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).splitlines()

    shutil.copy(CHECKER, tmp_path)
    lg.prove(HEXAGON).save(tmp_path / "proof.json")
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\xff\0")
    code, lines = run("proof.json")
    assert (code, lines[0]) == (0, "VERIFIED: Staller wins, whatever Dominator does.")
    for name in ("picture.png", "missing.json", "."):
        code, [line] = run(name)
        assert code == 1 and line.startswith("NOT VERIFIED: ")
    assert run()[0] == 2
