"""Files that released versions wrote. They are never regenerated: every release must open them."""

import ast
import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import ludograph as lg
from assignment_class import grade
from ludograph.course.assignments.codes import codes_for
from ludograph.course.assignments.manifest import read_paper
from ludograph.course.assignments.sealed import unseal
from ludograph_widgets.cli import main

FIRST = Path(__file__).with_name("version-1")
GAMES = [
    line for file in sorted(FIRST.glob("games*.jsonl")) for line in file.read_text().splitlines()
]


@pytest.mark.parametrize("line", GAMES, ids=len)
def test_a_saved_game_replays_to_its_end(line):
    position = lg.Record.from_json(line).position
    assert position.over and position.winner == json.loads(line)["winner"]


@pytest.mark.parametrize("file", sorted(FIRST.glob("certificates/*.json")), ids=lambda f: f.stem)
def test_a_certificate_holds_and_can_be_played(file):
    assert main(["check", str(file)]) == 0
    certificate = lg.ValueCertificate.from_json(file.read_bytes())
    assert certificate.value == lg.solve(certificate.record)
    for player, strategy in certificate.strategies.items():
        assert lg.verify(certificate.record, player, strategy, accept_tie=True)


def test_a_census_resumes(tmp_path):
    file = shutil.copy(FIRST / "census.jsonl", tmp_path)
    assert lg.read_census(file).counts == {"Alice": 6, "Bob": 1}
    question = ["--game", "vertex-colouring", "--colours", "2"]
    assert main(["census", "--atlas", "4", *question, "--workers", "1", "-o", file]) == 0
    assert lg.read_census(file).total == 18


def test_a_census_with_named_values_and_a_retried_graph_opens():
    rows = lg.read_census(FIRST.with_name("version-2") / "census.jsonl").rows()
    assert [(row["graph6"], row["size"], row["half"]) for row in rows] == [
        ("@", 1, 0.5),
        ("A_", 2, 1),
    ]


@pytest.mark.parametrize(("name", "points"), [("colouring", "10"), ("domination", "8")])
def test_an_assignment_is_graded_as_it_was(name, points, tmp_path):
    rows = grade(FIRST / name / "manifest.json", FIRST / name / "submissions", tmp_path / "out")
    assert rows["001"]["Marked so far"] == points


def test_a_code_opens_its_paper_on_a_classs_page_and_is_kept():
    folder = FIRST / "homework"
    call = nbformat.read(folder / "pairing.ipynb", as_version=4).cells[-1].source
    sealed = ast.parse(call).body[-1].value.args[0].value
    [code] = codes_for({"0001": "Student One"}, folder / "codes.csv").values()
    assert read_paper(unseal(sealed, code).paper).id == "0001"
    exec(call, {})


def test_a_students_notebook_runs_and_finds_its_answers(tmp_path):
    answers = FIRST / "domination" / "submissions" / "answers.json"
    shutil.copy(answers, tmp_path / "domination-001.answers.json")
    notebook = nbformat.read(FIRST / "domination" / "student.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    (tmp_path / "handed-in").mkdir()
    nbformat.write(notebook, tmp_path / "handed-in" / "work.ipynb")
    rows = grade(FIRST / "domination" / "manifest.json", tmp_path / "handed-in", tmp_path / "out")
    assert rows["001"]["Marked so far"] == "8"
