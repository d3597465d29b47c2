import json

import ipywidgets as widgets
import pytest

from assignment_class import READY, mark
from ludograph.course.assignments import kinds
from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.spec import read_assignment
from ludograph_widgets import Picture
from ludograph_widgets.assignments import Sheet, solutions
from ludograph_widgets.panels.editor import Editor
from panel_driving import click, find, text


def give_model_answer(panel, task):
    answer = task.instance.answer
    if task.guessable:
        find(panel, widgets.ToggleButtons)[0].value = answer
    elif isinstance(task, kinds.BuildGraph):
        (editor,) = find(panel, Editor)
        for _ in answer["vertices"]:
            editor.handle({"do": "add"})
        for ends in answer["edges"]:
            editor.handle({"do": "join", "ends": ends})
    elif isinstance(task, kinds.ForbiddenSubgraph):
        for edge in answer:
            click(find(panel, Picture)[0], tuple(edge))
    else:
        (board,) = find(panel, Picture)
        moves, sitting = task.model, board.sitting
        while sitting.cursor < len(moves):
            if sitting.machines_turn:
                sitting.work(1)
            else:
                assert sitting.play(moves[sitting.cursor])


@pytest.mark.parametrize("name", ["colouring", "painter-builder"])
def test_answers_are_recorded_reloaded_and_marked(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dealer = Dealer(read_assignment(READY / f"{name}.toml"))
    manifest = dealer.manifest([student := dealer.deal("a/b", "")])
    paper = json.dumps(student.paper())
    tasks = [task for task in student.tasks if not task.by_lecturer]
    sheet = Sheet(paper)
    for task in tasks:
        give_model_answer(sheet.question(task.id), task)
    (file,) = tmp_path.iterdir()
    answers, again = json.loads(file.read_text())["answers"], Sheet(paper)
    for task in tasks:
        assert mark(task, answers[task.id]).share == 1
        assert "Recorded:" in text(again.question(task.id))
    file.write_text("damaged")
    give_model_answer(Sheet(paper).question("q1"), tasks[0])
    assert file.with_suffix(".old1").read_text() == "damaged"
    (tmp_path / "manifest.json").write_text(json.dumps(manifest.table()))
    assert text(solutions("manifest.json")).count("Model answer") == len(manifest.questions)
