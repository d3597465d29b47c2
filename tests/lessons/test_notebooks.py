import re
import runpy
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import ludograph as lg
from ludograph_widgets.course_files import lesson_files

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = sorted(p for p in (ROOT / "notebooks").rglob("*.ipynb") if "checkpoint" not in p.name)
LESSONS = lesson_files(ROOT / "notebooks")

# Run in the notebook's kernel, to notice a question with no right answer, or with no wrong one.
COLLECT_QUESTIONS = """
import ludograph as _lg, ludograph_widgets as _lw
_asked, _ask = [], _lw.ask
_lw.ask = lambda question: _asked.append(question) or _ask(question)
"""
CHECK_QUESTIONS = """
assert len(_asked) >= {written}, "fewer questions were asked than the cells hold"
for _question in _asked:
    _value = _lg.solve(_question.position, 60)
    _player = getattr(_question, "player", _question.position.turn)
    assert _value.decided, _question.prompt
    assert isinstance(_question, _lg.course.WhoWins) or _value.winner == _player, _question.prompt
    if isinstance(_question, _lg.course.FindWinningMove):
        _moves = _question.position.moves
        assert not all(_question.judge(_move).right for _move in _moves), _question.prompt
"""


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def text_of(path):
    return "\n".join(cell.source for cell in read(path).cells)


@each(NOTEBOOKS)
def test_runs_cleanly_and_every_question_has_an_answer(path, tmp_path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells), "outputs must be cleared"
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    written = len(re.findall(r"\b(?:WhoWins|FindWinningMove|WinThisGame)\(", code))
    assert written or path not in LESSONS, "a lesson with no question to check"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(COLLECT_QUESTIONS))
    notebook.cells.append(nbformat.v4.new_code_cell(CHECK_QUESTIONS.format(written=written)))
    NotebookClient(notebook, timeout=240, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


@each(NOTEBOOKS)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\(([\w./-]+\.ipynb)", text_of(path))
    assert [link for link in links if not (path.parent / link).exists()] == []


@each(LESSONS)
def test_follows_the_pattern(path):
    cells, text = read(path).cells, text_of(path)
    assert all(f"**{word}:**" in cells[0].source for word in ("Goals", "Assumes", "Length"))
    assert text.count("solution=") + text.count("<details") >= 3
    solved = [cell for cell in cells if cell.cell_type == "code" and "solution=" in cell.source]
    assert all(cell.metadata.get("jupyter", {}).get("source_hidden") for cell in solved)
    asks_for_an_argument = r"\*\*\d+\.\*\*[^<]*?\b(Prove|Show|Explain|Why)\b"
    assert any(re.search(asks_for_an_argument, cell.source) for cell in cells)
    assert "glossary.ipynb" in text
    if path != LESSONS[-1]:
        assert LESSONS[LESSONS.index(path) + 1].name in cells[-1].source


def test_every_claim_is_treated_in_its_lesson():
    texts = {path.stem: text_of(path) for path in LESSONS}
    assert [key for key, claim in lg.claims.items() if key not in texts.get(claim.lesson, "")] == []


def test_the_table_of_statements_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "make_statements.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"]()
