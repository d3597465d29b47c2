"""Bytes into text: what is recognised, what is a guess, and how the user settles it."""

import json
import re
import warnings

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from assignment_class import assign, grade
from ludograph.core.text import ENCODINGS, EncodingError, decode
from ludograph.graph_io import parse_graph
from ludograph_widgets.cli import main
from ludograph_widgets.panels.upload import Upload
from panel_driving import find, labelled, press, text

POLISH = "Łódź,Kraków\nKraków,Gdańsk\n".encode("cp1250")
TOWNS = ["Łódź", "Kraków", "Gdańsk"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
TEXTS = [
    "1 2",
    "1,2\r\n1,3\r\n2,3\r\n3,4\r\n",
    "BMW,Citroën\n",
    "OTTO é\n",
    "é a\n\x1a",
    "\x1b[32mé 2\x1b[0m\n",
    "1 2\n" * 100_000 + "2 Zoé",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("written", TEXTS, ids=range(len(TEXTS)))
def test_only_windows_1252_is_a_guess(written, encoding):
    found = decode(written.encode(encoding))
    assert found == written
    assert bool(found.notice) == (encoding == "cp1252" and not written.isascii())


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("written", ["東京 大阪\n大阪 京都\n", "Москва,Киев\n", "Łódź 🙂\n"])
def test_any_script_in_unicode(written, encoding):
    assert decode(written.encode(encoding)) == written


@pytest.mark.parametrize("read", [lg.read_graph, lambda *a, **k: next(lg.read_graphs(*a, **k))])
def test_a_guess_is_announced_every_time_and_a_named_encoding_never(read, tmp_path):
    (path := tmp_path / "towns.csv").write_bytes(POLISH)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        assert list(read(path, encoding="cp1250")) == TOWNS and not caught
        for _ in range(2):
            read(path)
    assert len(caught) == 2
    assert all(word in str(caught[1].message) for word in ("towns.csv", "Windows-1252", "'£ódŸ'"))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_byte_order_mark_outweighs_any_name(encoding):
    assert decode(b"a b", encoding) == "a b"
    assert decode("Łódź".encode("utf-8-sig"), encoding) == "Łódź"


@pytest.mark.parametrize("used", ["iso-8859-2", "utf-8"])
@pytest.mark.filterwarnings("error::UnicodeWarning")
def test_xml_may_declare_a_code_page_and_may_be_wrong(used):
    xml = '<?xml version="1.0" encoding="ISO-8859-2"?><graphml><graph><node id="Łódź"/></graph>'
    assert list(parse_graph(f"{xml}</graphml>".encode(used))) == ["Łódź"]


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (POLISH, "polish", "there is no encoding 'polish'"),
        (b"a b", "zlib", "there is no encoding 'zlib'"),
        (POLISH, "utf-8", "not text in the encoding utf-8"),
        ("Ťa b".encode("cp1250"), None, "name its encoding"),
        ("é a\n".encode() + "é b".encode("cp1252"), None, "mixed"),
    ],
)
def test_refusals_name_the_cause(data, encoding, cause):
    with pytest.raises(EncodingError, match=cause):
        decode(data, encoding)


@pytest.mark.parametrize("saved", [False, True])
def test_the_command_line(saved, tmp_path, capsys):
    record = lg.Record(lg.EdgeColouring(nx.path_graph([*TOWNS, "Opole"]), 2))
    as_saved = json.dumps(json.loads(record.to_json()), ensure_ascii=False).encode("cp1250")
    (path := tmp_path / "towns").write_bytes(as_saved if saved else POLISH + b"Gda\xf1sk,Opole")
    command = ["solve", str(path), *["--game", "edge-colouring", "--colours", "2"] * (not saved)]
    assert main(command) == 0
    assert capsys.readouterr().err.count("taken as Windows-1252") == 1
    assert main([*command, "--encoding", "cp1250"]) == 0
    printed = capsys.readouterr()
    assert "Gdańsk" in printed.out and not printed.err


def test_an_upload_offers_a_menu():
    playground = lw.explore()
    find(playground, Upload)[0].on_file(POLISH + POLISH, "towns.csv")
    press(playground, "A repeated edge counts once")
    assert "taken as Windows-1252" in text(playground)
    labelled(playground, "Encoding").value = "cp1250"
    assert list(playground.board.sitting.game.vertices) == TOWNS
    assert "1252" not in text(playground)


def test_a_roster_an_assignments_graph_and_marks(tmp_path, capsys):
    heading = 'ludograph_assignment = 1\nid = "a"\ntitle = "A"\nseed = 1\n[[question]]\n'
    question = 'kind = "who-wins"\ngame = "edge-balance"\ngraph_file = "g.csv"\nkeep_names = true'
    (tmp_path / "a.toml").write_text(heading + question)
    (tmp_path / "g.csv").write_bytes(POLISH)
    (tmp_path / "roster.csv").write_bytes("id,name\n1,Michał Żak\n".encode("cp1250"))
    (marks := tmp_path / "m.csv").write_bytes(
        "id,question,points,comment\n1,q1,1,Świetnie".encode("cp1250")
    )
    (empty := tmp_path / "submissions").mkdir()
    files, named = (tmp_path / "a.toml", tmp_path / "roster.csv"), ("--encoding", "cp1250")
    assign(tmp_path / "guessed", *files)
    grade(tmp_path / "guessed", empty, tmp_path / "first", "--marks", marks)
    assert re.findall(r"(\w+)\.csv: .*Windows-1252", capsys.readouterr().err) == [
        "g",
        "roster",
        "m",
    ]
    (student,) = assign(tmp_path / "named", *files, *named).students
    assert (student.name, list(student.tasks[0].game.vertices)) == ("Michał Żak", TOWNS)
    grade(tmp_path / "named", empty, tmp_path / "second", "--marks", marks, *named)
    assert "Świetnie" in (tmp_path / "second/feedback/1.html").read_text(encoding="utf-8")
    assert "1252" not in capsys.readouterr().err


def test_an_empty_name_does_not_hide_the_guess():
    assert "Windows-1252" in decode(POLISH, "").notice
