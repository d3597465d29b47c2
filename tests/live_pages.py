"""Drive the pages of the static site."""

from playwright.sync_api import expect

from browsing import PATIENCE_MS

SHOWN = ".lg-stage:not(.lg-coming)"
_THINKING = "all => all.map(stage => Boolean(stage.querySelector('[data-busy=true], .lg-waiting')))"
_HEIGHTS = "(all, thinking) => all.map((stage, k) => thinking[k] ? 0 : stage.offsetHeight)"


def cell_with(page, words):
    """The first code cell whose code, as it was written, holds the words."""
    name = page.evaluate(
        """words => Object.entries(JSON.parse(document.getElementById("lg-settings").text).cells)
            .find(([, cell]) => cell.source.includes(words))[0]""",
        words,
    )
    return page.locator(f'.lg-code-cell[data-cell="{name}"]')


def alive(cell):
    """Scroll to a code cell, and return its widgets once Python has taken them over."""
    cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    stage = cell.locator(f"{SHOWN}:not([data-waiting])")
    expect(stage).to_be_visible(timeout=PATIENCE_MS * 2)
    return stage


def wake_all(page):
    """Returns the cells' heights, before and after, except where a machine moves first."""
    thinking = page.locator(SHOWN).evaluate_all(_THINKING)
    before = page.locator(SHOWN).evaluate_all(_HEIGHTS, thinking)
    if before:
        alive(page.locator(".lg-code-cell:has(.lg-stage)").last)
    expect(page.locator(".lg-stage[data-waiting]")).to_have_count(0)
    return before, page.locator(SHOWN).evaluate_all(_HEIGHTS, thinking)


def type_code(cell, code):
    if cell.locator(".lg-code").get_attribute("open") is None:
        cell.locator(".lg-code > summary").click()
    cell.locator(".cm-content").click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)


def run_code(cell, code):
    """Returns what the code showed."""
    type_code(cell, code)
    cell.page.keyboard.press("Shift+Enter")
    expect(cell.and_(cell.page.locator(".lg-running"))).to_have_count(0, timeout=PATIENCE_MS * 2)
    return cell.locator(SHOWN)
