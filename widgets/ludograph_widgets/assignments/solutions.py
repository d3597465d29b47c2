"""The lecturer's view of any student's instances, with model answers."""

from pathlib import Path

import ipywidgets as widgets

from ludograph.course.assignments.manifest import read_manifest

from ..markup import html
from ..panels.parts import Panel, prose, watch
from .figures import figure


def solutions(manifest: str | Path) -> Panel:
    r"""Pick a student, and see their questions with model answers.

    The notebook ``private/solutions.ipynb``, which ``ludograph assign`` writes, calls this. If the
    assignment uses a game of your own, register that first.

    Parameters
    ----------
    manifest
        The path of ``manifest.json``, in the same ``private`` folder.

    Examples
    --------
    >>> import pathlib
    >>> from ludograph_widgets.assignments import solutions
    >>> from ludograph_widgets.cli import main
    >>> _ = pathlib.Path("roster.csv").write_text("id,name\n0001,Ada Lovelace\n")
    >>> main(["assign", "balance", "roster.csv", "-o", "week9"])  # as `ludograph assign ...` does
    roster.csv: 1 student, with ids from 'id' and names from 'name'.
    Note: ...
    0
    >>> panel = solutions("week9/private/manifest.json")
    """
    students = read_manifest(Path(manifest)).students
    names = [(each.full_name, k) for k, each in enumerate(students)]
    menu, page = widgets.Dropdown(options=names, description="Student"), prose()

    def show() -> None:
        for task in (tasks := students[menu.value].tasks):
            task.check()
        page.value = html("questions.worked", tasks, figure)

    show()
    return Panel([watch(menu, show), page])
