"""The notebooks that ``assign`` writes: each student's, the class's, the solutions, nbgrader's."""

import json
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from ...core.formulas import as_markdown, with_dollars
from .answers import CODE_MARK, Work
from .formats import Table
from .kinds import Task, WriteStrategy
from .kinds.written import IMPORTS, STRATEGY_STUB
from .manifest import Manifest, Student
from .sealed import seal

_HOW = (
    "Answer by clicking. Each answer is recorded at once, and you can change it. Nothing here "
    "tells you whether it is right. The last section says how to hand in."
)
_RUN_ALL = "To see the boards, choose **Run ▸ Run All Cells**."
_DOLLAR = "<span>&#36;</span>"
"""Jupyter would pair two bare ones into a formula, even if they were escaped."""
_HANDING_IN = (
    "## Handing in\n\nPress **Download answers**, and hand in that file, `{}`. In JupyterLab you "
    "may save this notebook and hand it in instead. **Binder forgets your files:** download your "
    "answers before you leave, and restore them when you come back."
)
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
    return as_markdown(text, _DOLLAR)


def _lecturers(text: str) -> str:
    """The lecturer's Markdown and LaTeX, as Jupyter needs it written."""
    return with_dollars(text, _DOLLAR)


def _literal(table: Table) -> str:
    return repr(json.dumps(table, separators=(",", ":")))


def _text(*paragraphs: str) -> Any:
    return new_markdown_cell("\n\n".join(filter(None, paragraphs)))


def _heading(task: Task) -> Any:
    return _text(f"## {task.title}", _lecturers(task.prompt), _plain(task.asked()))


def _rules(manifest: Manifest) -> list[Any]:
    """The lecturer's own games, which every notebook must define before it uses them."""
    if not manifest.rules:
        return []
    code = f"# The rules of this assignment's games.\n{manifest.rules.strip()}"
    return [new_code_cell(code, metadata=dict(_FIXED))]


def _locked(cells: list[Any]) -> list[Any]:
    """nbgrader puts these back as they were, whatever a student did to them."""
    return [_for_nbgrader(cell, f"--setup{k}") for k, cell in enumerate(cells)]


def _opening(manifest: Manifest, student: Student, addressed: str) -> list[Any]:
    text = _text(f"# {_plain(manifest.title)}", addressed, _lecturers(manifest.instructions), _HOW)
    code = (
        f"# Your questions.\n{IMPORTS}from ludograph_widgets.assignments import Sheet\n\n"
        f"sheet = Sheet({_literal(student.paper())})"
    )
    return [text, *_rules(manifest), new_code_cell(code, metadata={**_HIDDEN, **_FIXED})]


def _asking(task: Task) -> Any:
    return new_code_cell(f"sheet.question({task.id!r})", metadata=dict(_FIXED))


def _trying(task: WriteStrategy) -> Any:
    return new_code_cell(
        "# Play against your strategy. It will be tried on this game and others like it.\n"
        f"game = sheet.example({task.id!r})\n"
        f"lw.play(game, players={{{task.player!r}: MyStrategy()}}, hints=False)"
    )


def strategies_in(manifest: Manifest) -> list[WriteStrategy]:
    return [task for task in manifest.questions if isinstance(task, WriteStrategy)]


def student_notebook(manifest: Manifest, student: Student) -> Any:
    cells = _opening(manifest, student, _plain(f"For {student.full_name}."))
    # Running the cell replaces this, so a page that runs by itself, as in Voila, never shows it.
    cells[-1].outputs = [new_output("display_data", {"text/markdown": _RUN_ALL})]
    for task in student.tasks:
        cells.append(_heading(task))
        if isinstance(task, WriteStrategy):
            code = f"{CODE_MARK.format(task.id)}\n{STRATEGY_STUB}"
            about = {"ludograph_question": task.id, "deletable": False}
            cells += [new_code_cell(code, metadata=about), _trying(task)]
        else:
            cells.append(_asking(task))
    handing_in = _HANDING_IN.format(student.owner.answers_file)
    if strategies_in(manifest):
        handing_in += " **Your code is only in the notebook,** so save it and hand it in too."
    cells += [_text(handing_in), new_code_cell("sheet.answers()", metadata=dict(_FIXED))]
    return _notebook(cells, ludograph=Work(student.owner).table())


def homework_notebook(manifest: Manifest, codes: dict[str, str]) -> Any:
    """One for the whole class, and safe to publish."""
    code = (
        f"from ludograph_widgets.assignments import homework\n\nhomework({seal(manifest, codes)!r})"
    )
    cells = [_text(f"# {_plain(manifest.title)}"), *_rules(manifest), new_code_cell(code)]
    return _notebook(cells, title=manifest.title)


def solutions_notebook(manifest: Manifest) -> Any:
    text = f"# Solutions: {_plain(manifest.title)}\n\nKeep this, and the manifest, to yourself."
    code = 'from ludograph_widgets.assignments import solutions\n\nsolutions("manifest.json")'
    return _notebook([_text(text), *_rules(manifest), new_code_cell(code)])


def _for_nbgrader(cell: Any, name: str, solution: bool = False, points: Any = None) -> Any:
    about = {"grade_id": name, "grade": points is not None, "solution": solution, "task": False}
    about.update(locked=not solution, schema_version=3)
    cell.metadata["nbgrader"] = about if points is None else {**about, "points": points}
    return cell


def _test(task: Task, function: str, argument: str, hidden: bool) -> Any:
    code = "# Hidden tests mark this question."
    if hidden:
        instance = {} if task.in_code else task.instance.table()
        table = task.table(task.stored) | instance | {"solution": "", "number": task.number}
        # The import comes after the student's code, which may have used the same name.
        code += (
            f"\n### BEGIN HIDDEN TESTS\nfrom ludograph_widgets.assignments import {function}\n\n"
            f"{function}({argument}, {_literal(table)})\n### END HIDDEN TESTS"
        )
    return _for_nbgrader(new_code_cell(code), task.id, points=task.points)


def _strategy_cells(task: WriteStrategy, code: str | None) -> list[Any]:
    """With no ``code``, the source's cells; with it, a submission's."""
    model = f"### BEGIN SOLUTION\n{task.solution.strip() or STRATEGY_STUB}\n### END SOLUTION"
    # A student who wrote nothing here must not be marked on an earlier question's class.
    fresh = _for_nbgrader(new_code_cell(f"{IMPORTS}\nMyStrategy = None"), f"{task.id}--start")
    head = "# Define MyStrategy, a subclass of lg.Strategy."
    answer = new_code_cell(f"{head}\n{model}" if code is None else code)
    test = _test(task, "check_strategy", "MyStrategy", hidden=code is None)
    return [fresh, _for_nbgrader(answer, f"{task.id}--code", solution=True), test]


def strategies_notebook(manifest: Manifest, code: dict[str, str] | None = None) -> Any:
    """The strategy questions alone: nbgrader's source, or a submission with a student's code."""
    cells = _locked(_rules(manifest))
    for task in strategies_in(manifest):
        written = None if code is None else code.get(task.id, "")
        cells += [_heading(task), *_strategy_cells(task, written)]
    return _notebook(cells)


def source_notebook(manifest: Manifest, student: Student) -> Any:
    """The whole assignment as an nbgrader source, with one student's instances for all."""
    cells, file = _opening(manifest, student, _RUN_ALL), student.owner.answers_file
    _locked(cells[1:])
    for task in student.tasks:
        cells.append(_heading(task))
        if isinstance(task, WriteStrategy):
            cells += [*_strategy_cells(task, None), _trying(task)]
        elif task.by_lecturer:
            model = _text(_lecturers(task.solution) or "The proof.")
            cells.append(_for_nbgrader(model, task.id, True, task.points))
        else:
            cells += [_asking(task), _test(task, "check_answer", repr(file), hidden=True)]
    handing_in = _text("## Handing in", f"Hand in `{file}` with this notebook.")
    return _notebook([*cells, handing_in, new_code_cell("sheet.answers()")])
