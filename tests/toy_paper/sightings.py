"""Run by test_toy_paper.py, in a copy of the engine that has the toy paper."""

import json

import nbformat

import ludograph as lg
import ludograph_widgets as lw
from assignment_class import assign, grade, hand_in, model_answers
from ludograph_widgets.cli import main
from ludograph_widgets.panels.listing import Listing
from panel_driving import boards, find, labelled, press, text

ASSIGNMENT = """
ludograph_assignment = 1
id = "huddles"
title = "Huddles"
seed = "toy"

[[question]]
kind = "who-wins"
game = "huddle"
graph = "comb"
parameters = { teeth = 3 }
options = { group_size = 2, gates = [0, 1] }
"""


def test_the_playground():
    playground = lw.explore("comb")
    assert ("Huddle!", "huddle") in labelled(playground, "Game").options
    labelled(playground, "Game").value = "huddle"
    labelled(playground, "Size of a huddle").value = 2
    labelled(playground, "South gate").value = 4
    game = playground.board.sitting.game
    assert (type(game), game.group_size, game.gates) == (lg.cops.Huddle, 2, (0, 4))
    assert lg.Record.from_json(playground.board.record.to_json()).game == game


def test_solve(tmp_path, capsys):
    (path := tmp_path / "path.txt").write_text("a b\nb c\nc d\nd e\n")
    for flags, winner in [("2", "Crowd"), ("3", "Cop"), ("2 --gates b,d", "Cop")]:
        assert (
            main(["solve", str(path), "--json", "--game", "huddle", "--group-size", *flags.split()])
            == 0
        )
        assert json.loads(capsys.readouterr().out)["winner"] == winner


def test_census(tmp_path):
    asked = ["--question", "fewest-to-lose", "--first", "cop", "--workers", "1"]
    assert main(["census", "--atlas", "3", *asked, "-o", str(file := tmp_path / "out")]) == 0
    census = lg.read_census(file)
    assert (census.question, census.counts) == ("fewest_to_lose(first='Cop')", {1: 1, 2: 6})


def test_the_atlas():
    atlas = lw.atlas("huddle")
    assert [(e["key"], e["group"]) for e in find(atlas, Listing)[0].entries] == [
        ("cops/lemma-1", "Huddles")
    ]
    press(atlas, "Check again")
    assert "Crowd wins on all 4 cycles" in text(atlas)
    assert isinstance(boards(atlas)[0].sitting.game, lg.cops.Huddle)


def test_puzzles():
    puzzles = lw.puzzles(depth=1)
    labelled(puzzles, "Game").value = "huddle"
    position = boards(puzzles)[0].position
    assert isinstance(position.game, lg.cops.Huddle)
    assert any(position.after(move).winner == "Crowd" for move in position.moves)


def test_the_home_page(tmp_path, monkeypatch):
    lesson = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("# 22. Huddles")])
    nbformat.write(lesson, tmp_path / "22-huddles.ipynb")
    (tmp_path / "dashboards").mkdir()
    monkeypatch.chdir(tmp_path / "dashboards")
    assert "Crowds and cops" in text(lw.home())


def test_an_assignment(tmp_path):
    (tmp_path / "a.toml").write_text(ASSIGNMENT)
    (tmp_path / "roster.csv").write_text("id,name\n1,One\n2,Two\n")
    manifest = assign(tmp_path / "out", tmp_path / "a.toml", tmp_path / "roster.csv")
    for student in manifest.students:
        game = student.tasks[0].game
        assert game.graph.has_edge(*game.gates) and min(map(game.graph.degree, game.gates)) == 2
    hand_in(tmp_path / "in" / "1.json", model_answers(manifest, manifest.students[0]))
    assert grade(tmp_path / "out", tmp_path / "in", tmp_path / "marks")["1"]["Marked so far"] == "1"
