"""Work is found as it was left, after the tab is closed and in a new kernel."""

import nbformat
import pytest
from playwright.sync_api import expect

import browsing
import ludograph as lg
from browsing import click, press
from ludograph.records import links
from ludograph_widgets.course_files import copy_lessons

OPENING = """import networkx as nx, ludograph as lg, ludograph_widgets as lw
from ludograph.course import FindWinningMove, WhoWins, WinThisGame
square = lg.TotalDomination(nx.cycle_graph("abcd"), "Staller")
path = lg.EdgeColouring(nx.path_graph("abcd"), 2)
"""


def clicks(*names):
    return lambda place: [click(place, name) for name in names]


def set_up(place):
    place.get_by_text("Tools").click()
    press(place, "Set up")
    expect(place).to_contain_text("Setting up")
    click(place, "ab")


# For each kind: its cell, what a learner does, and what then shows.
KINDS = [
    ("lw.play(path)", clicks("ab"), "Bob played"),
    ("lw.play(path, opponent='person')", set_up, ".lg-edge.lg-inked"),
    ("lw.ask(WhoWins(square))", lambda place: press(place, "Staller"), "Take Staller's side"),
    ("lw.ask(FindWinningMove(path))", clicks("bc"), "Bob played"),
    ("lw.ask(WinThisGame(path))", clicks("ab"), "Back to that move"),
    (
        "lw.walk(square, 'Dominator', lg.Pairing(['ac', 'bd']))",
        lambda place: press(place, "Let the machine check these cases"),
        "Every case is closed",
    ),
    ("lw.build_pairing(square)", clicks("a", "c"), "Protected (✓): 2 of 4"),
    ("lw.sketch(lg.colouring.is_line_perfect, 3)", clicks("ab"), ".lg-edge.lg-inked"),
    ("lw.flip_edges(nx.path_graph('abc'))", clicks("ab"), "Edge-friendly,"),
    ("lw.game_tree(path)", lambda place: press(place, "Label the endings"), "Label the next level"),
    (
        "lw.gallery(['wheel', 'petersen'])",
        lambda place: place.get_by_label("Graph", exact=True).select_option(index=1),
        "10 vertices, 15 edges",
    ),
]


@pytest.fixture
def course(tmp_path):
    sources = [OPENING + KINDS[0][0], *(source for source, _, _ in KINDS[1:])]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "3", "language": "python"}
    nbformat.write(notebook, tmp_path / "30-mine.ipynb")
    return tmp_path


def each_kind(page):
    for number, (_, change, sign) in enumerate(KINDS):
        place = page.locator(".jp-CodeCell").nth(number).locator(".jp-Cell-outputArea")
        expect(place.locator(".lg-cell").first).to_be_attached()
        yield place, change, place.locator(sign) if sign[0] == "." else place.get_by_text(sign)


def change_everything(page):
    for place, change, shown in each_kind(page):
        expect(shown).to_have_count(0)
        change(place)
        expect(shown.first).to_be_attached()


def find_everything(page):
    for _, _, shown in each_kind(page):
        expect(shown.first).to_be_attached()


def another_tab(page):
    context = page.context
    page.close()
    tab = context.new_page()
    tab.set_default_timeout(browsing.PATIENCE_MS)
    return tab


def test_on_a_site(browser, course):
    copy_lessons(course)
    with browsing.ludograph("serve", course, "--preheat", "0") as url:
        page = browsing.new_page(browser)
        page.goto(f"{url}/voila/render/30-mine.ipynb")
        change_everything(page)
        (page := another_tab(page)).goto(url)
        expect(page.get_by_text("2 of 4 done")).to_be_visible()
        page.get_by_role("link", name="Continue").click()
        find_everything(page)
    assert not list(course.glob("*.work.json"))


def test_in_jupyterlab(browser, course):
    def run_all(page):
        page.goto(f"{url}/lab/tree/30-mine.ipynb?token={browsing.TOKEN}")
        page.locator("#jp-main-statusbar", has_text="Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()

    with browsing.ludograph("open", course) as url:
        page = browsing.new_page(browser, 1000, 7600)
        run_all(page)
        change_everything(page)
        page, token = another_tab(page), f"?token={browsing.TOKEN}"
        (session,) = page.request.get(f"{url}/api/sessions{token}").json()
        assert page.request.delete(f"{url}/api/sessions/{session['id']}{token}").ok
        run_all(page)
        find_everything(page)


def test_a_link_opens_its_own_game_each_time_and_clearing_forgets_the_play(browser, site):
    game = lg.EdgeColouring(lg.graphs["cycle"](6), 3)
    link = f"{site}/voila/render/dashboards/playground.ipynb#game={links.pack(lg.Record(game))}"
    page = browsing.new_page(browser)
    page.goto(link)
    board = page.locator(".lg-board")
    expect(board.locator(".lg-edge")).to_have_count(6)
    click(board, "ab")
    browsing.wait_for_move(board, 2)
    page.goto("about:blank")
    page.goto(link)
    page.wait_for_url(lambda address: "#" not in address)
    expect(board.locator(".lg-edge")).to_have_count(6)
    browsing.wait_for_move(board, 0)

    kept = "Object.keys(localStorage).filter((key) => key.startsWith('ludograph work')).length"
    page.goto(site)
    assert page.evaluate(kept) == 1
    press(page, "Clear all")
    press(page, "Erase my work")
    expect(page.get_by_text("Your work is erased")).to_be_visible()
    assert page.evaluate(kept) == 0
