"""The lecturer's view of any student's instances, with model answers."""

from dataclasses import replace
from pathlib import Path

import ipywidgets as widgets

from ludograph import SKIP, Scene, domination
from ludograph.course.assignments.conditions import graph_from
from ludograph.course.assignments.formats import Data, game_of
from ludograph.course.assignments.manifest import read_manifest, tasks_of
from ludograph.course.assignments.marking import marked_edges, moves_in, pairs_in
from ludograph.course.assignments.wording import full_name, points_text

from ..drawing.sketching import figure_html
from ..panels.parts import Panel, prose, watch
from .pages import question_html, solution_html


def _scene(task: Data) -> Scene:
    """The instance, with the model answer on it where that can be drawn."""
    kind, answer = task["kind"], task.get("answer", [])
    if kind == "build-graph":
        return Scene(graph_from(answer))
    game = game_of({"game": task["games"][0]} if kind == "strategy" else task)
    if kind == "forbidden-subgraph":
        return marked_edges(game.graph, pairs_in(answer, game))
    if kind == "pairing":
        return domination.check_pairing(game, pairs_in(answer, game)).scene()
    scene = game.scene(game.start)
    if kind in ("winning-move", "win-game") and (move := moves_in(answer)[0]) != SKIP:
        return replace(scene, focus=(move.cell,), caption="A winning move is lit.")
    return scene


def _worked(task: Data) -> str:
    picture = "" if task["kind"] == "proof" else figure_html(_scene(task))
    title = f"Question {task['number']} ({points_text(task['points'])})"
    return f"<h3>{title}</h3>{question_html(task)}{picture}{solution_html(task)}"


def solutions(manifest: str | Path) -> Panel:
    """Pick a student, and see their questions with model answers."""
    data = read_manifest(Path(manifest))
    names = [(full_name(each), k) for k, each in enumerate(data["students"])]
    menu, page = widgets.Dropdown(options=names, description="Student"), prose()

    def show() -> None:
        page.value = "".join(map(_worked, tasks_of(data, data["students"][menu.value])))

    show()
    return Panel([watch(menu, show), page])
