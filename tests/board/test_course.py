"""The course's outline, map, glossary and cards, without a browser."""

import re

import nbformat
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph import catalogue
from ludograph.proofs.claim import ClaimFactory
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.markup.markdown import phrase
from ludograph_widgets.panels.glossary import sections_in
from ludograph_widgets.panels.guide import glossary_for, navigation
from ludograph_widgets.panels.home_page import lesson_pictures, where_to_continue
from ludograph_widgets.panels.outline import Lesson, lessons_in
from panel_driving import text

LESSONS, SECTIONS = lessons_in(lessons_folder()), sections_in(lessons_folder())


def write(path, *texts):
    cells = list(map(nbformat.v4.new_markdown_cell, texts))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


def test_a_later_sitting_follows_its_lesson_and_a_damaged_one_is_still_listed(tmp_path):
    write(tmp_path / "04b-more.ipynb", "# 4b. <More>")
    write(tmp_path / "04-first.ipynb", "# 4. First")
    write(tmp_path / "2024-notes.ipynb", "# Notes")
    (tmp_path / "05-damaged.ipynb").write_text("{")
    first, more, damaged = lessons = lessons_in(tmp_path)
    assert (more.number, more.title, more.part) == ("4b", "<More>", "Colouring games")
    assert damaged.title == "05-damaged"
    links = navigation(lessons, more)
    assert re.findall(r'rel="\w+" href="(.*?)"', links) == [first.file, damaged.file]
    assert "&lt;More&gt;" in links and "<More>" not in links


def test_a_claim_can_name_a_later_sitting():
    claim = ClaimFactory("folder", "Us", ["04-first", "04b-more"])
    made = [claim("Lemma", n, "So.", "none", proof="ours", example=None) for n in (4, "4b")]
    assert [each.lesson for each in made] == ["04-first", "04b-more"]


def test_every_lesson_has_a_picture_and_a_wrong_name_is_told():
    assert [file for file, svg in lesson_pictures(LESSONS).items() if "<path" not in svg] == []
    plain, wrong = lesson_pictures(
        [Lesson("30-a", "A"), Lesson("31-b", "B", picture="qube")]
    ).values()
    assert "<svg" in plain and "cannot be drawn" in wrong and "cube" in wrong


def test_one_continues_with_the_latest_lesson_until_it_is_finished():
    first, second, third = lessons = [Lesson(f"0{k}-x.ipynb", "X", tasks=2) for k in range(3)]
    done = {"state": None, "done": True, "changed": 5}
    assert where_to_continue(lessons, {}) == first
    assert where_to_continue(lessons, {second.file: {"a": done}}) == second
    assert where_to_continue(lessons, {second.file: {"a": done, "b": done}}) == third


def test_every_line_of_the_glossary_is_a_term_of_a_known_part():
    cells = nbformat.read(lessons_folder() / "glossary.ipynb", 4).cells
    lines = sum(len(re.findall(r"(?m)^- ", cell.source)) for cell in cells)
    assert sum(map(len, SECTIONS.values())) == lines
    assert set(list(SECTIONS)[1:]) <= {lesson.part for lesson in LESSONS}
    assert {paper.lessons_heading for paper in catalogue.papers.values()} <= set(SECTIONS)
    assert {name for lesson in LESSONS for name in lesson.glossary} <= set(SECTIONS)


def test_a_term_has_its_own_words_and_waits_for_its_lesson(tmp_path):
    terms = "- **Hub, size $s$.** A. (4, 5)\n- **See.** B. <!-- as: -->\n"
    write(tmp_path / "glossary.ipynb", f"## P\n{terms}- **Rim.** C. (4b) <!-- as: rim edge -->")

    def words(file):
        found = glossary_for(sections_in(tmp_path), Lesson(file, ""))
        return [term["words"] for term in found["sections"]["P"]]

    assert words("03-x") == []
    assert words("04-x") == [["Hub", "size"]]
    assert words("04b-x") == [["Hub", "size"], ["rim edge"]]


def test_a_definition_keeps_its_text_as_text():
    made = phrase("*One* <b> of `a*b*c`, $x^*y^*$")
    assert made.startswith("<em>One</em> &lt;b&gt; of <code>a*b*c</code>, <math")
    assert made.count("<em>") == 1


@pytest.mark.parametrize("key", [key for key, c in lg.claims.items() if c.status == "refuted"])
def test_a_refuted_card_says_so_and_what_holds_before_anything_is_unfolded(key):
    in_view, _, folded = text(lw.claim(key)).partition("<details>")
    assert "refuted: false" in in_view and "What does hold" in in_view
    assert "Range checked" in folded and "Range checked" not in in_view


def test_no_definition_is_said_to_lack_a_proof():
    cards = [text(lw.claim(c)) for c in lg.claims.values() if c.title.startswith("Definition")]
    assert cards and not any("has no proof" in card or "lg-tag" in card for card in cards)
