"""Slow results wait for a click. No other test presses the lessons' buttons."""

import ipywidgets as widgets
import nbformat
import pytest

import ludograph_widgets as lw
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site.export.stills import still_html
from panel_driving import find, press, text

WITH_BUTTONS = sorted(
    path for path in lessons_folder().glob("*.ipynb") if b"lw.on_request(" in path.read_bytes()
)


def test_nothing_is_computed_before_the_click():
    calls = []
    panel = lw.on_request("Go", lambda: calls.append(text(panel)) or lw.table(["n"], [[42]]))
    assert calls == []
    press(panel, "Go")
    assert len(calls) == 1 and "Computing" in calls[0]
    assert "42" in text(panel) and not find(panel, widgets.Button)


def test_a_page_with_no_kernel_has_the_result():
    assert "42" in still_html(lw.on_request("Go", lambda: lw.table(["n"], [[6 * 7]])))


@pytest.mark.parametrize(
    ("make", "words"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: 7, "must return a widget")],
)
def test_a_failure_is_shown_and_may_be_tried_again(make, words):
    panel = lw.on_request("Go", make)
    for _ in range(2):
        press(panel, "Go")
        assert words in text(panel) and text(panel).count("✗") == 1


@pytest.mark.parametrize("path", WITH_BUTTONS, ids=lambda path: path.stem)
def test_every_button_in_a_lesson_gives_a_result(path, monkeypatch):
    results, names = [], {}
    monkeypatch.setattr(lw, "on_request", lambda _label, make: results.append(make))
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert results and all(isinstance(make(), widgets.Widget) for make in results)
