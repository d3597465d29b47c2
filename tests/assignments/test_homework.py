"""One page for a class: its sealed papers, and the table of codes."""

import ast
import json
from base64 import b64decode, b64encode

import nbformat
import pytest

from assignment_class import READY, assign, assign_online, codes_in
from ludograph.course.assignments.codes import codes_for
from ludograph.course.assignments.manifest import read_paper
from ludograph.course.assignments.sealed import tidy_code, unseal
from ludograph.graph_io.doubts import FileNotice
from ludograph_widgets.cli import main

ROSTER = "Student ID,Name,Email\n0012,Zoë Quill,zq@example.org\n77,=Bo,bo@example.org\n"
URL = "https://example.org/week3/"
ONE, TWO = "0123-4567-89AB-CDEF", "GHJK-MNPQ-RSTV-WXYZ"


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    top = tmp_path_factory.mktemp("homework")
    (top / "roster.csv").write_text(ROSTER, encoding="utf-8")
    manifest = assign_online(
        top / "set", READY / "domination.toml", top / "roster.csv", "--url", URL
    )
    [page] = (path for path in (top / "set" / "online").rglob("*") if path.is_file())
    call = ast.parse(nbformat.read(page, as_version=4).cells[-1].source).body[-1].value
    return manifest, codes_in(top / "set"), call.args[0].value, page


def test_each_code_opens_its_own_paper_which_holds_no_answer(dealt):
    manifest, codes, sealed, page = dealt
    for student in manifest.students:
        row = codes[student.id]
        found = unseal(sealed, row["Code"])
        assert found.name == student.full_name
        assert json.loads(found.paper) == json.loads(json.dumps(student.paper()))
        assert {task.instance.answer for task in read_paper(found.paper).tasks} == {None}
        assert row["Link"] == f"{URL}#code={row['Code']}" and row["Link"] in row["Comment"]
        assert unseal(sealed, row["Link"]) == found
        secrets = student.name, student.owner.token, row["Email"], row["Code"]
        assert not any(secret in page.read_text("utf-8") for secret in secrets)
    assert codes["77"]["Name"] == "'=Bo"


def test_a_wrong_code_or_a_changed_paper_opens_nothing(dealt):
    _, codes, sealed, _ = dealt
    code, table = codes["77"]["Code"], json.loads(sealed)
    with pytest.raises(ValueError, match="opens no paper"):
        unseal(sealed, code[:-1] + "01"[code[-1] == "0"])
    labels, papers = list(table["papers"]), list(table["papers"].values())
    flipped = [
        b64encode(b64decode(p)[:-1] + bytes([b64decode(p)[-1] ^ 1])).decode() for p in papers
    ]
    for changed in flipped, papers[::-1], [paper[:-7] for paper in papers]:
        text = json.dumps(table | {"papers": dict(zip(labels, changed, strict=True))})
        with pytest.raises(ValueError, match="damaged"):
            unseal(text, code)
    with pytest.raises(ValueError, match="newer"):
        unseal(json.dumps(table | {"ludograph_homework": 2}), code)


@pytest.mark.parametrize(
    "typed", [" o123 4567 89ab cdef.", "OI23–4567–89AB–CDEF", "０l23456789abcdef"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert tidy_code(typed) == ONE


def test_codes_are_kept_from_week_to_week_and_a_new_student_is_named(tmp_path):
    file = tmp_path / "codes.csv"
    file.write_text(f"Student ID;Name;Code\n12;Zoë;{ONE.lower()}\n5;Gone;{TWO}\n", encoding="utf-8")
    with pytest.warns(FileNotice, match=r"not on the roster: line 3 \('5'\).*new codes: 77"):
        codes = codes_for({"0012": "Zoë", "77": "Bo"}, file)
    assert codes["0012"] == ONE and codes["77"] == tidy_code(codes["77"]) not in (ONE, TWO)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (f"1,{ONE}\n2,{ONE}", "line 3: 2 has the same code as 1"),
        (f"1,{ONE}\n1,{TWO}", "line 3: 1 has two different codes"),
        ("1,0123-4567", "line 2: A code has 16"),
        (f"9,{ONE}", "no student on the roster"),
    ],
)
def test_a_damaged_table_of_codes_is_refused(rows, cause, tmp_path):
    (file := tmp_path / "codes.csv").write_text(f"Student ID,Code\n{rows}\n")
    with pytest.raises(ValueError, match=f"codes.csv.*{cause}"):
        codes_for({"1": "", "2": ""}, file)


def test_the_command_keeps_codes_and_says_what_to_do_with_no_node(dealt, tmp_path, capsys):
    _, codes, _, page = dealt
    top = page.parents[3]
    earlier = "--codes", str(top / "set" / "private" / "codes.csv")
    assign_online(tmp_path / "next", READY / "pairing.toml", top / "roster.csv", *earlier)
    said = capsys.readouterr()
    assert "install Node.js" in said.err and "codes.csv" not in said.err
    assert "ludograph export" in said.out and "ludograph serve" in said.out
    assert [r["Code"] for r in codes_in(tmp_path / "next").values()] == [
        r["Code"] for r in codes.values()
    ]
    start = ["assign", "pairing", str(top / "roster.csv"), "-o", str(tmp_path / "never")]
    for flags, cause in (earlier, "with --online"), (["--online", "--url", "x.org"], "https://"):
        assert main([*start, *flags]) == 1 and cause in capsys.readouterr().err
    assign(tmp_path / "plain", READY / "pairing.toml", top / "roster.csv")
    assert not (tmp_path / "plain" / "private" / "codes.csv").exists()
