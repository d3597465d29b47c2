"""A lesson's page: its contents, its progress and its terms."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import browsing
from browsing import expect, press
from ludograph_widgets.course_files import copy_lessons

TEXT = """# 13z. Bias again

Not `bias`, nor [bias](glossary.ipynb), nor $\\text{bias}$, but this bias, once: bias. No galaxy.

## The reason

**Proof.** Plain. ∎
"""
CODE = """import ludograph as lg, ludograph_widgets as lw
game = lg.TotalDomination(lg.graphs["cycle"](4))
lw.ask(lg.course.WhoWins(game, solution="Be online."))"""


def test_a_lesson_on_a_phone_has_contents_progress_and_its_own_papers_terms(browser, tmp_path):
    copy_lessons(tmp_path)
    kernel = {"kernelspec": {"name": "python3", "display_name": "3", "language": "python"}}
    notebook = new_notebook(cells=[new_markdown_cell(TEXT), new_code_cell(CODE)], metadata=kernel)
    nbformat.write(notebook, tmp_path / "13z-bias.ipynb")
    with browsing.ludograph("serve", tmp_path, "--preheat", "0") as url:
        page = browsing.new_page(browser, 375, 700, has_touch=True)
        page.goto(f"{url}/voila/render/13z-bias.ipynb")
        terms, definition = page.locator(".lg-term"), page.get_by_role("tooltip")
        expect(terms).to_have_text(["bias"])
        assert terms.evaluate("term => term.previousSibling.data").endswith("but this ")
        terms.tap()
        expect(definition).to_contain_text("edges that Builder adds")
        expect(definition).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")
        expect(definition).to_be_hidden()
        expect(page.locator(".lg-written-proof")).to_have_text("Proof. Plain. ∎")

        turn = page.get_by_role("navigation", name="Previous and next")
        expect(turn.get_by_role("link")).to_contain_text(["13. ", "14. "])
        expect(turn).to_contain_text("0 of 1 done")
        press(page, "Dominator")
        expect(turn).to_contain_text("✓ 1 of 1 done")
        expect(terms).to_have_text(["bias", "online"])

        press(page, "Contents")
        page.get_by_role("link", name="The reason").click()
        expect(page.get_by_role("navigation", name="Contents")).to_be_hidden()
        assert page.url.endswith("#The-reason") and page.problems == []
        page.goto("about:blank")
