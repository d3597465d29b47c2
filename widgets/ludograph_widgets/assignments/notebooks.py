"""The notebooks that ``assign`` writes: the students', the solutions, and nbgrader's source."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from ludograph.course.assignments.answers import CODE_MARK
from ludograph.course.assignments.formats import Data
from ludograph.course.assignments.manifest import paper_of, tasks_of
from ludograph.course.assignments.wording import asked, full_name, points_text

from .answer_store import label_of, stem_of

_HOW = (
    "Answer by clicking. If you see no boards, or have just reopened this notebook, choose "
    "**Run ▸ Run All Cells**. Each answer is recorded at once, and you can change it. Nothing "
    "here tells you whether it is right. The last section says how to hand in."
)
_HANDING_IN = (
    "## Handing in\n\nPress **Download answers**, and hand in that file, `{}`. In JupyterLab you "
    "may save this notebook and hand it in instead. **Binder forgets your files:** download your "
    "answers before you leave, and restore them when you come back."
)
_STUB = """class MyStrategy(lg.Strategy):
    def advise(self, position, memory):
        return lg.Advice(position.moves[0], "The first legal move.")"""
_IMPORTS = "import ludograph as lg\nimport ludograph_widgets as lw\n"
_HIDDEN = {"jupyter": {"source_hidden": True}}
_FIXED = {"editable": False, "deletable": False}


def write_notebook(path: Path, notebook: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        nbformat.write(notebook, file)


def _notebook(cells: list[Any], **metadata: Any) -> Any:
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel, **metadata})


def _plain(text: str) -> str:
    """Text that Markdown leaves as it is."""
    return re.sub(r"[\\`*_\[\]<>&#$~|!]", lambda found: f"&#{ord(found[0])};", text)


def _literal(data: Any) -> str:
    return repr(json.dumps(data, separators=(",", ":")))


def _heading(task: Data) -> Any:
    title = f"## Question {task['number']} ({points_text(task['points'])})"
    return new_markdown_cell(
        "\n\n".join(filter(None, (title, task["prompt"], _plain(asked(task)))))
    )


def _paper(manifest: Data, student: Data) -> Data:
    paper = paper_of(manifest, student)
    for task, question in zip(paper["tasks"], manifest["questions"], strict=True):
        if "games" in question:
            task["game"] = question["games"][0]
    return paper


def _rules(manifest: Data) -> list[Any]:
    """The lecturer's own games, which every notebook must define before it uses them."""
    if not manifest["rules"]:
        return []
    code = f"# The rules of this assignment's games.\n{manifest['rules'].strip()}"
    return [new_code_cell(code, metadata=dict(_FIXED))]


def _locked(cells: list[Any]) -> list[Any]:
    """nbgrader puts these back as they were, whatever a student did to them."""
    return [_for_nbgrader(cell, f"--setup{k}") for k, cell in enumerate(cells)]


def _opening(manifest: Data, paper: Data, addressed: str) -> list[Any]:
    parts = f"# {_plain(manifest['title'])}", addressed, manifest["instructions"], _HOW
    code = (
        f"# Your questions.\n{_IMPORTS}from ludograph_widgets.assignments import Sheet\n\n"
        f"sheet = Sheet({_literal(paper)})"
    )
    text = "\n\n".join(filter(None, parts))
    sheet = new_code_cell(code, metadata={**_HIDDEN, **_FIXED})
    return [new_markdown_cell(text), *_rules(manifest), sheet]


def _asking(task: Data) -> Any:
    return new_code_cell(f"sheet.question({task['id']!r})", metadata=dict(_FIXED))


def _trying(task: Data) -> Any:
    return new_code_cell(
        "# Play against your strategy. It will be tried on this game and others like it.\n"
        f"game = sheet.example({task['id']!r})\n"
        f"lw.play(game, players={{{task['player']!r}: MyStrategy()}}, hints=False)"
    )


def student_notebook(manifest: Data, student: Data) -> Any:
    paper = _paper(manifest, student)
    cells = _opening(manifest, paper, _plain(f"For {full_name(student)}."))
    for task in tasks_of(manifest, student):
        cells.append(_heading(task))
        if task["kind"] == "strategy":
            code = f"{CODE_MARK.format(task['id'])}\n{_STUB}"
            about = {"ludograph_question": task["id"], "deletable": False}
            cells += [new_code_cell(code, metadata=about), _trying(task)]
        else:
            cells.append(_asking(task))
    handing_in = _HANDING_IN.format(f"{stem_of(paper)}.answers.json")
    if any(task["kind"] == "strategy" for task in paper["tasks"]):
        handing_in += " **Your code is only in the notebook,** so save it and hand it in too."
    cells += [
        new_markdown_cell(handing_in),
        new_code_cell("sheet.answers()", metadata=dict(_FIXED)),
    ]
    return _notebook(cells, ludograph=label_of(paper))


def solutions_notebook(manifest: Data) -> Any:
    text = f"# Solutions: {_plain(manifest['title'])}\n\nKeep this, and the manifest, to yourself."
    code = 'from ludograph_widgets.assignments import solutions\n\nsolutions("manifest.json")'
    return _notebook([new_markdown_cell(text), *_rules(manifest), new_code_cell(code)])


def _for_nbgrader(cell: Any, name: str, solution: bool = False, points: Any = None) -> Any:
    about = {"grade_id": name, "grade": points is not None, "solution": solution, "task": False}
    about.update(locked=not solution, schema_version=3)
    cell.metadata["nbgrader"] = about if points is None else {**about, "points": points}
    return cell


def _test(task: Data, function: str, argument: str, hidden: bool) -> Any:
    code = "# Hidden tests mark this question."
    if hidden:
        # The import comes after the student's code, which may have used the same name.
        code += (
            f"\n### BEGIN HIDDEN TESTS\nfrom ludograph_widgets.assignments import {function}\n\n"
            f"{function}({argument}, {_literal({**task, 'solution': ''})})\n### END HIDDEN TESTS"
        )
    return _for_nbgrader(new_code_cell(code), task["id"], points=task["points"])


def _strategy_cells(task: Data, code: str | None) -> list[Any]:
    """With no ``code``, the source's cells; with it, a submission's."""
    model = f"### BEGIN SOLUTION\n{task['solution'].strip() or _STUB}\n### END SOLUTION"
    # A student who wrote nothing here must not be marked on an earlier question's class.
    fresh = _for_nbgrader(new_code_cell(f"{_IMPORTS}\nMyStrategy = None"), f"{task['id']}--start")
    head = "# Define MyStrategy, a subclass of lg.Strategy."
    answer = new_code_cell(f"{head}\n{model}" if code is None else code)
    test = _test(task, "check_strategy", "MyStrategy", hidden=code is None)
    return [fresh, _for_nbgrader(answer, f"{task['id']}--code", solution=True), test]


def strategies_notebook(manifest: Data, code: dict[str, str] | None = None) -> Any:
    """The strategy questions alone: nbgrader's source, or a submission with a student's code."""
    cells = _locked(_rules(manifest))
    for number, task in enumerate(manifest["questions"], 1):
        if task["kind"] == "strategy":
            written = None if code is None else code.get(task["id"], "")
            cells += [_heading({**task, "number": number}), *_strategy_cells(task, written)]
    return _notebook(cells)


def source_notebook(manifest: Data, student: Data) -> Any:
    """The whole assignment as an nbgrader source, with one student's instances for all."""
    paper = _paper(manifest, student)
    cells, file = _opening(manifest, paper, ""), f"{stem_of(paper)}.answers.json"
    _locked(cells[1:])
    for task in tasks_of(manifest, student):
        cells.append(_heading(task))
        if task["kind"] == "strategy":
            cells += [*_strategy_cells(task, None), _trying(task)]
        elif task["kind"] == "proof":
            model = new_markdown_cell(task["solution"] or "The proof.")
            cells.append(_for_nbgrader(model, task["id"], True, task["points"]))
        else:
            cells += [_asking(task), _test(task, "check_answer", repr(file), hidden=True)]
    handing_in = new_markdown_cell(f"## Handing in\n\nHand in `{file}` with this notebook.")
    return _notebook([*cells, handing_in, new_code_cell("sheet.answers()")])
