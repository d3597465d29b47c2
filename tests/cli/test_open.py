"""A learner's copy of the course, when a new release meets it."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output

from ludograph_widgets import course_files
from ludograph_widgets.cli import launch, main
from ludograph_widgets.course_files import EARLIER, FIRST_LESSON, MANIFEST, Copied, copy_lessons

ATLAS = "dashboards/atlas.ipynb"


@pytest.fixture
def course(tmp_path, monkeypatch):
    source = shutil.copytree(course_files.lessons_folder(), tmp_path / "course")
    monkeypatch.setattr(course_files, "lessons_folder", lambda: source)
    return source


@pytest.fixture
def copy(tmp_path, course):
    copy_lessons(tmp_path / "copy")
    return tmp_path / "copy"


def change(path, action):
    notebook = nbformat.read(path, as_version=4)
    action(notebook)
    nbformat.write(notebook, path)
    return path.read_bytes()


def add_cell(path, text):
    return change(path, lambda notebook: notebook.cells.append(new_code_cell(text)))


def run_and_save(path, shown="text/plain"):
    def run(notebook):
        cell = next(cell for cell in notebook.cells if cell.cell_type == "code")
        cell.update(execution_count=1, outputs=[new_output("display_data", {shown: "Alice"})])
        notebook.cells.append(new_code_cell())
        notebook.metadata["language_info"] = {"name": "python", "version": "3.13"}

    return change(path, run)


def test_a_learners_edits_are_never_overwritten(copy):
    (copy / FIRST_LESSON).write_text("my notes")
    (copy / "glossary.ipynb").unlink()
    run_and_save(copy / ATLAS)
    assert copy_lessons(copy) == Copied(added=["glossary.ipynb"], edited=[FIRST_LESSON])
    assert (copy / FIRST_LESSON).read_text() == "my notes"


def test_each_release_updates_the_untouched_and_names_the_edited(course, copy):
    mine = add_cell(copy / FIRST_LESSON, "mine")
    for release in ("second", "third"):
        add_cell(course / FIRST_LESSON, release)
        new = add_cell(course / ATLAS, release)
        assert copy_lessons(copy) == Copied(updated=[ATLAS], outdated=[FIRST_LESSON])
        assert ((copy / ATLAS).read_bytes(), (copy / FIRST_LESSON).read_bytes()) == (new, mine)
    assert not (copy / EARLIER).exists()


def test_a_notebook_that_was_only_run_is_updated_and_set_aside(course, copy):
    saved, new = run_and_save(copy / ATLAS), add_cell(course / ATLAS, "new")
    assert copy_lessons(copy) == Copied(updated=[ATLAS], set_aside=[ATLAS])
    (aside,) = (copy / EARLIER).rglob("*.ipynb")
    assert (aside.read_bytes(), (copy / ATLAS).read_bytes()) == (saved, new)


def test_saved_answers_count_as_edits(course, copy):
    run_and_save(copy / ATLAS, "application/vnd.ludograph.answers+json")
    add_cell(course / ATLAS, "new")
    assert copy_lessons(copy) == Copied(outdated=[ATLAS])


@pytest.mark.parametrize("manifest", ["", "[]", '{"version": 1, "files": {"a": 1}}'])
def test_a_damaged_manifest_loses_nothing(copy, manifest):
    mine = add_cell(copy / ATLAS, "mine")
    (copy / MANIFEST).write_text(manifest)
    assert not copy_lessons(copy).updated and (copy / ATLAS).read_bytes() == mine
    assert json.loads((copy / MANIFEST).read_text())["version"] == 1


def test_a_copy_from_a_newer_release_is_left_as_it_is(copy):
    (copy / MANIFEST).write_text(newer := '{"version": 2}')
    with pytest.raises(ValueError, match="version 2.*install a newer one, or open another folder"):
        copy_lessons(copy)
    assert (copy / MANIFEST).read_text() == newer


def test_a_copy_from_the_first_release_has_no_manifest(course, copy, monkeypatch, capsys):
    (copy / MANIFEST).unlink()
    shutil.copy(Path(__file__).with_name("first_release") / "atlas.ipynb", copy / ATLAS)
    new = add_cell(course / ATLAS, "new")
    add_cell(course / FIRST_LESSON, "new")
    add_cell(copy / FIRST_LESSON, "mine")
    monkeypatch.setattr(launch, "_become", lambda *_: 0)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    assert main(["open", str(copy)]) == 0 and (copy / ATLAS).read_bytes() == new
    said = capsys.readouterr().out
    assert f"not edited them: {ATLAS}." in said and f"newer versions: {FIRST_LESSON}." in said
