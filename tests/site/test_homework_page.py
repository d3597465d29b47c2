"""A class answers through one link, on the static site and through ``serve``."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import browsing
from answering import download, play
from assignment_class import READY, assign, assign_online, codes_in, grade
from browsing import PATIENCE_MS, press
from ludograph.course.assignments.answers import read_work

CODE = "class MyStrategy(lg.Strategy):\n    pass  # mine\n"


@pytest.mark.parametrize("static", [pytest.param(True, marks=pytest.mark.live_site), False])
def test_a_code_opens_a_paper_whose_download_is_graded(browser, tmp_path, static):
    folder, assignment = tmp_path / "set", READY / "domination.toml"
    with ExitStack() as stack:
        if static:
            manifest = assign(folder, assignment, READY / "roster.csv", "--online")
            url = stack.enter_context(browsing.file_server(folder / "site")).url
        else:
            manifest = assign_online(folder, assignment)
            url = stack.enter_context(
                browsing.ludograph("serve", folder / "online", "--preheat", "0")
            )
        mine, other = manifest.students[:2]
        who, game, *_ = mine.tasks
        codes = {student: row["Code"] for student, row in codes_in(folder).items()}
        page = browsing.new_page(browser, 375)
        page.goto(url)
        page.get_by_label("Your code").fill("0000 0000 0000 0000")
        expect(page.get_by_text("opens no paper")).to_be_visible(timeout=PATIENCE_MS * 2)
        page.get_by_label("Your code").fill(codes[mine.id].lower())
        expect(page.get_by_text(f"For {mine.full_name}")).to_be_visible()
        cards = page.locator(".lg-card")
        press(cards.nth(0), who.instance.answer)
        play(cards.nth(1), game.instance.answer)
        cards.nth(4).locator("textarea").fill(CODE)
        cards.nth(5).locator("textarea").fill("Pair opposite vertices.")
        expect(cards.last).to_contain_text("words: 3")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        expect(page.get_by_role("button", name="Play against it")).to_have_count(int(static))
        page.wait_for_function(
            "Object.values(localStorage).some(text => text.includes('opposite'))"
        )

        page.reload()
        expect(cards.last).to_contain_text("words: 3", timeout=PATIENCE_MS * 2)
        download(page, file := tmp_path / "handed-in" / "mine.json")

        # A classmate's link, on the same computer.
        press(page, "Close my paper")
        expect(cards).to_have_count(0)
        page.goto(f"{url}#code={codes[other.id]}")
        expect(page.get_by_text(f"For {other.full_name}")).to_be_visible(timeout=PATIENCE_MS * 2)
        expect(cards.last).to_contain_text("Question 1: not answered")
        assert "code=" not in page.url and (page.problems, page.outside) == ([], [])
        page.context.close()
    public = [*folder.glob("site/**/*.*"), *folder.glob("online/**/*.*")]
    assert public and not any(mine.owner.token.encode() in each.read_bytes() for each in public)
    assert read_work(file.read_bytes()).answers["q5"].value.strip() == CODE.strip()
    rows = grade(folder, file.parent, tmp_path / "out")
    assert (rows[mine.id]["q1"], rows[mine.id]["q2"], rows[other.id]["q1"]) == ("1", "3", "")
    assert "Pair opposite" in (tmp_path / "out" / "proofs.html").read_text("utf-8")
    [handed_on] = (tmp_path / "out" / "nbgrader" / "submitted").rglob("*.ipynb")
    assert "# mine" in handed_on.read_text("utf-8")
