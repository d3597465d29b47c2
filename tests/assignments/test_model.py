"""A kind of question is one class, and the stored files are checked as they are read."""

import json
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path

import ipywidgets as widgets
import pytest

from assignment_class import READY, assign, grade, hand_in, model_answers
from ludograph.course.assignments import kinds
from ludograph.course.assignments.answers import read_work
from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.kinds.task import Mark
from ludograph.course.assignments.manifest import read_manifest
from ludograph.course.assignments.spec import read_assignment
from ludograph_widgets.assignments import Sheet, solutions
from ludograph_widgets.cli import main
from panel_driving import find, text


@dataclass(frozen=True, kw_only=True)
class CountEdges(kinds.GameTask):
    kind = "count-edges"
    settings = kinds.GameTask.settings | {"times"}
    stored = (*kinds.Task.stored, "times")
    fixed_game, wanted = "total-domination", "a graph"
    times: int = 1

    def solve(self, game):
        return str(self.times * len(game.edges))

    def asked(self):
        return f"Give {self.times} times the number of edges."

    def model_answer(self):
        return self.model

    def judge(self, answer):
        return Mark(int(answer == self.model), f"You said {answer}.")


def test_a_new_kind_is_one_class_and_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "KINDS", (*kinds.KINDS, CountEdges))
    monkeypatch.chdir(tmp_path)
    head = 'ludograph_assignment = 1\nid = "a"\ntitle = "A"\nseed = 1\n[[question]]\n'
    question = 'kind = "count-edges"\ngraph = "cycle"\nparameters = { n = 7 }\ntimes = 3'
    Path("a.toml").write_text(head + question)
    manifest = assign(tmp_path / "set", "a.toml")
    assert "Give 3 times" in Path("set/students/a-0001.ipynb").read_text()
    for student, said in zip(manifest.students, ("21", "7"), strict=False):
        (box,) = find(Sheet(json.dumps(student.paper())).question("q1"), widgets.Textarea)
        box.value = said
    rows = grade("set", ".", tmp_path / "out")
    assert [row["q1"] for row in rows.values()] == ["1", "0", ""]
    assert "</i> 21" in text(solutions("set/private/manifest.json"))


def places(data, depth):
    """The path to each value in some JSON, as far down as ``depth``."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys if depth else ():
        yield (key,)
        yield from ((key, *rest) for rest in places(data[key], depth - 1))


def refusals(data, depth, read):
    """Damage each value in turn. Reading may pass or say why not, but must not crash."""
    said = set()
    for *path, last in places(data, depth):
        for junk in ("remove", None, "x", [[]], {"x": 1}):
            holder = reduce(getitem, path, damaged := deepcopy(data))
            if junk == "remove":
                del holder[last]
            else:
                holder[last] = junk
            try:
                read(json.dumps(damaged))
            except ValueError as error:
                said.add(str(error))
    return "\n".join(said)


@pytest.fixture(scope="module")
def manifest(tmp_path_factory):
    """One question of each kind."""
    names = "colouring", "domination", "balance", "pairing"
    head, *questions = "".join((READY / f"{n}.toml").read_text("utf-8") for n in names).split("[[q")
    by_kind = {each.split('"')[1]: each.partition("ludograph_a")[0] for each in questions}
    (path := tmp_path_factory.mktemp("all") / "a.toml").write_text(
        "[[q".join([head, *by_kind.values()]), "utf-8"
    )
    dealer = Dealer(read_assignment(path))
    manifest = dealer.manifest([dealer.deal("1", "")])
    assert set(map(type, manifest.questions)) == set(kinds.KINDS)
    return manifest


def test_a_damaged_manifest_names_the_cause(manifest, tmp_path):
    def read(damaged):
        (tmp_path / "m.json").write_text(damaged)
        read_manifest(tmp_path / "m.json").check_instances()

    said = refusals(manifest.table(), 5, read)
    assert "m.json: the manifest is damaged: question 2: points is missing" in said
    assert "student 1: token must be text in quotation marks, not None" in said
    assert "student 1, q1: the model answer is missing" in said


def test_a_damaged_instance_stops_grading_and_costs_no_marks(manifest, tmp_path, capsys):
    table = deepcopy(manifest.table())
    del table["students"][0]["instances"]["q2"]["game"]["edges"]
    hand_in(tmp_path / "m.json", table)
    hand_in(tmp_path / "in.json", model_answers(manifest, manifest.students[0]))
    assert main(["grade", str(tmp_path / "m.json"), str(tmp_path / "in.json")]) == 1
    assert 'student 1, q2: the saved game needs a list called "edges"' in capsys.readouterr().err
    assert not (tmp_path / "results-1").exists()


def test_a_damaged_paper_names_the_cause(manifest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paper = manifest.students[0].paper()
    said = refusals(paper, 3, lambda damaged: Sheet(damaged).answers())
    assert "the assignment in this notebook is damaged: token is missing" in said
    paper["tasks"][0].pop("game")
    with pytest.raises(ValueError, match="question q1: this is not a saved game"):
        Sheet(json.dumps(paper)).question("q1")


def test_damaged_answers_name_the_cause(manifest):
    def read(damaged):
        work = read_work(damaged.encode())
        for task in manifest.students[0].tasks:
            task.mark(work)

    said = refusals(model_answers(manifest, manifest.students[0]), 4, read)
    assert "the answers are damaged: time is missing" in said


def test_a_log_gets_few_progress_bars(tmp_path, capsys):
    head = 'ludograph_assignment = 1\nid = "a"\ntitle = "A"\nseed = 1\n[[question]]\n'
    (tmp_path / "a.toml").write_text(head + 'kind = "proof"\nprompt = "Why?"')
    (tmp_path / "r.csv").write_text("id\n" + "\n".join(map(str, range(100))))
    assign(tmp_path / "set", tmp_path / "a.toml", tmp_path / "r.csv")
    log = capsys.readouterr().err
    assert "100/100" in log and log.count("Writing") <= 5
