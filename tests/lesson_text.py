"""Read what a lesson says, so that a test of its prose fails when the prose changes."""

import ast
import re
from pathlib import Path

import nbformat

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"


def cells(lesson, kind):
    """Of a lesson such as "4b", or of all the sittings of lesson 4."""
    start = f"{lesson:02}*" if isinstance(lesson, int) else lesson.zfill(3)
    paths = sorted(NOTEBOOKS.glob(f"{start}-*.ipynb"))
    assert paths, f"there is no lesson {lesson}"
    found = (cell for path in paths for cell in nbformat.read(path, 4).cells)
    return [cell.source for cell in found if cell.cell_type == kind]


def quote(text, pattern):
    """The groups of the pattern's only match, in a text or in the lesson with this number."""
    if isinstance(text, int) or re.fullmatch(r"\d\d?[a-z]", text):
        text = "\n\n".join(cells(text, "markdown"))
    found = list(re.finditer(pattern, text))
    assert len(found) == 1, f"{len(found)} places match {pattern!r}"
    return found[0].groups()


def table(lesson, heading):
    """The rows of each table whose first line starts with this heading."""
    text = "\n\n".join(cells(lesson, "markdown"))
    bodies = re.findall(rf"^\| {re.escape(heading)}.*\n.*\n((?:\|.*\n?)+)", text, re.MULTILINE)
    assert bodies, f"lesson {lesson} has no table headed {heading!r}"
    return [
        [[cell.strip() for cell in row.strip("|").split("|")] for row in body.splitlines()]
        for body in bodies
    ]


def exercises(lesson, kind):
    """The lesson's questions of one class, built by its own code but with no widget."""
    statements = [node for source in cells(lesson, "code") for node in ast.parse(source).body]
    names, assigned = {}, {}

    def evaluate(node):
        for used in ast.walk(node):
            if isinstance(used, ast.Name) and used.id in assigned:
                names[used.id] = evaluate(assigned.pop(used.id))
        return eval(ast.unparse(node), names)

    found = []
    for statement in statements:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            exec(ast.unparse(statement), names)
        elif isinstance(statement, ast.Assign):
            assigned[ast.unparse(statement.targets[0])] = statement.value
        calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
        found += [evaluate(call) for call in calls if ast.unparse(call.func) == kind]
    return found


def exercise(lesson, kind, number):
    (question,) = (q for q in exercises(lesson, kind) if q.prompt.startswith(f"{number}. "))
    return question
