"""Certificates on the command line, on a board, on a claim's card and in the errata."""

import asyncio
import json
import re
import runpy
from pathlib import Path

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.certificates.certificate import CHECKER
from ludograph.certificates.check_certificate import check
from ludograph_widgets.board import certifying, sitting
from ludograph_widgets.cli import main
from ludograph_widgets.panels.kept_text import Download
from panel_driving import boards, click, find, labelled, press, text

DOCS = Path(__file__).resolve().parents[2] / "docs"
HEXAGON = lg.TotalDomination(nx.cycle_graph(6))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(lg.Record(HEXAGON, [lg.Move(0)]).to_json())
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_saved_game_is_proved_and_checked(run):
    assert run("prove game.json -o proof.json")[0] == 0
    code, out, _ = run("check proof.json")
    assert code == 0 and out.startswith("VERIFIED: Staller wins")
    assert 'after the moves [{"vertex": 0}], with Staller to move' in out
    assert run("prove game.json")[1] == Path("proof.json").read_text()
    Path("proof.json").write_text(Path("proof.json").read_text().replace('{"vertex":0}', ""))
    code, out, err = run("check proof.json")
    assert (code, out) == (1, "") and err.startswith("NOT VERIFIED: Staller's last lemma")
    assert "not a certificate" in run("check game.json")[2]


def test_a_graph_file_takes_the_flags_of_solve(run):
    Path("graph.txt").write_text("a-b, b-c, c-d")
    code, out, _ = run("prove graph.txt --game vertex-colouring --colours 2 --skipper alice")
    assert code == 0 and 'Option skipper: "Alice"' in check(out)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.json -o game.json", "is the game itself"),
        ("game.json -o missing/proof.json", "cannot be written"),
        ("game.json -o proof.json --seconds 0", "allow more time with --seconds"),
        ("two.jsonl -o proof.json", "holds several games"),
        ("graph.txt -o proof.json", "name a game with --game"),
        ("graph.txt -o proof.json --game painter-builder --colours 2", "for painter-builder"),
    ],
)
def test_a_refusal_writes_nothing(run, line, words):
    Path("graph.txt").write_text("a-b, b-c")
    Path("two.jsonl").write_text(f"{(saved := Path('game.json').read_text())}\n{saved}")
    code, _, err = run(f"prove {line}")
    assert code == 1 and words in err
    assert not Path("proof.json").exists() and Path("game.json").read_text() == saved


def test_the_checker_is_saved_but_never_over_another_file(run):
    assert run("check --save-checker")[0] == run("check --save-checker")[0] == 0
    assert Path(CHECKER.name).read_bytes() == CHECKER.read_bytes()
    Path(CHECKER.name).write_text("# with a referee's notes")
    assert run("check --save-checker")[0] == 1 and "notes" in Path(CHECKER.name).read_text()


def listening(board):
    files = {}
    board.send = lambda message, buffers=None: files.update({message["name"]: buffers[0]})
    return files


def test_a_board_saves_the_certificate_of_its_position_and_the_checker():
    files = listening(board := lw.play(HEXAGON, opponent="person"))
    click(board, 0)
    board.handle({"do": "prove"})
    board.handle({"do": "checker"})
    assert lg.ValueCertificate.from_json(files["certificate.json"]).record == board.record
    assert files[CHECKER.name] == CHECKER.read_bytes()
    assert "after move 1): Staller wins" in board.view["notice"] and not board.view["busy"]


def test_a_board_without_hints_or_certificates_offers_none():
    files = listening(board := lw.play(HEXAGON, hints=False))
    board.handle({"do": "prove"})
    assert not board.view["tools"]["prove"] and not files
    assert not lw.play(lg.PainterBuilder(nx.empty_graph(3), 2)).view["tools"]["prove"]
    board = lw.play(lg.EdgeBalance(nx.complete_graph(9)))
    board.handle({"do": "prove"})
    assert "too large for a certificate" in board.view["complaint"] and not board.view["busy"]


def test_play_goes_on_while_a_certificate_is_made_and_it_can_be_stopped(monkeypatch):
    async def sit():
        files = listening(board := lw.play(lg.EdgeBalance(nx.frucht_graph()), opponent="random"))
        board.handle({"do": "prove"})
        await asyncio.sleep(0.1)
        click(board, (0, 1))
        while len(board.record.moves) < 2:
            await asyncio.sleep(0.02)
        assert board.view["certifying"] and "Making a certificate" in board.view["notice"]
        board.handle({"do": "prove"})
        assert not (board.view["certifying"] or board.view["busy"] or board.view["notice"])
        monkeypatch.setattr(certifying, "SECONDS", 0.01)
        board.handle({"do": "prove"})
        while board.view["busy"]:
            await asyncio.sleep(0.02)
        assert "No certificate was finished in 0.01 s" in board.view["complaint"] and not files

    asyncio.run(asyncio.wait_for(sit(), 60))


@pytest.mark.parametrize("panel", [lambda: lw.play(lg.EdgeBalance(nx.path_graph(3))), lw.explore])
def test_a_loaded_certificate_plays_from_the_file(panel, monkeypatch):
    record = lg.Record(lg.TotalDomination(lg.graphs["heawood"]()), [lg.Move("u1"), lg.Move("v1")])
    file, [board] = lg.prove(record).to_json(), boards(panel())
    monkeypatch.setattr(sitting, "Thinking", pytest.fail)
    board.handle({"do": "load", "data": file.encode("utf-16")})
    assert "The certificate holds" in board.view["notice"] and board.record == record
    [seat] = [seat for seat in board.view["seats"] if seat["chosen"]]
    assert seat["options"][seat["chosen"]] == "Certificate"
    for _ in range(2):
        while not board.position.over:
            click(board, board.position.free[0])
            assert board.position.over or "certificate" in board.view["reason"]
        assert board.position.winner == seat["player"] and not board.view["complaint"]
        board.handle({"do": "restart"})
        assert board.record == record
    board.handle({"do": "load", "data": lg.Record(record.game).to_json().encode()})
    assert "Certificate" not in str(board.view["seats"]) and not board.view["notice"]


def test_a_false_certificate_is_not_opened():
    data = json.loads(lg.prove(HEXAGON).to_json())
    data["strategies"]["Staller"][-1]["uses"].pop()
    board = lw.play(game := lg.EdgeBalance(nx.path_graph(3)))
    for change, words in [({}, "lemma 3 fails"), ({"certificate": 2}, "install a newer one")]:
        board.handle({"do": "load", "data": json.dumps(data | change).encode()})
        assert words in board.view["complaint"] and board.record == lg.Record(game)


def test_play_takes_a_certificate_and_either_side_of_a_value():
    tie = lg.prove(lg.EdgeBalance(nx.complete_graph(4)))
    assert lw.play(tie).sitting.seats == {"Blue": None, "Red": tie.strategies["Red"]}
    assert lw.play(tie, you="Red").sitting.seats == {"Blue": tie.strategies["Blue"], "Red": None}
    with pytest.raises(ValueError, match="not 'Staller'"):
        lw.play(lg.prove(HEXAGON), you="Staller")


def test_a_refuted_theorems_card_offers_its_certificates():
    card = lw.claim("domination/theorem-1.6")
    press(card, "Certificate")
    for number, first in enumerate(HEXAGON.players):
        labelled(card, "Game").value = number
        proof, checker = find(card, Download)
        assert f'first: "{first}"' in check(proof.text) and "Staller wins" in text(card)
        assert boards(card)[0].sitting.seats["Staller"].name == "Certificate"
        assert checker.text == CHECKER.read_text(encoding="utf-8")


def test_the_manuals_example_holds():
    [example] = re.findall(r"(?s)```json(.*?)```", (DOCS / "certificates.md").read_text("utf-8"))
    assert lg.ValueCertificate.from_json(example).record == lg.Record(HEXAGON)


RESTS_ON_NO_VALUE = {
    "balance/complete-odd": "labellings, with no play",
    "balance/edge-count": "a count of edges",
    "balance/both-paths": "one line of play against a printed strategy",
    "painter_builder/greedy-random": "one line of play against a printed strategy",
}
FILES = dict(runpy.run_path(str(DOCS / "make_certificates.py"))["games"]())


def test_every_refutation_that_rests_on_a_value_is_certified():
    refuted = (claim for claim in lg.claims.values() if claim.status == "refuted")
    assert {claim.key for claim in refuted if not claim.certified} == set(RESTS_ON_NO_VALUE)


def test_every_erratum_that_says_who_wins_links_to_its_certificates():
    page = (DOCS / "errata.md").read_text(encoding="utf-8")
    assert set(re.findall(r"\(certificates/(.+?)\)", page)) == set(FILES)
    assert {file.name for file in (DOCS / "certificates").iterdir()} == set(FILES)
    outcome = r"\b(is|are)( not)? [DSN]\b|(Alice|Bob|Red|Blue) wins|is a tie|are ties|still lose"
    entries = re.findall(r"^\|.*|^- .*(?:\n  .*)*", page, re.MULTILINE)
    telling = [entry for entry in entries if re.search(outcome, entry)]
    assert len(telling) >= 10
    assert [entry for entry in telling if "(certificates/" not in entry] == []


@pytest.mark.parametrize("name", FILES)
def test_the_erratas_files_hold_and_are_about_their_games(name):
    certificate = lg.ValueCertificate.from_json((DOCS / "certificates" / name).read_bytes())
    assert certificate.record == lg.Record(FILES[name])
    assert certificate.value == lg.solve(FILES[name])
