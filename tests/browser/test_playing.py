import pytest

import browsing
import ludograph as lg
from browsing import cell, click, expect, lit, press, wait_for_move

FIRST_GAME = lg.VertexColouring(lg.graphs["grid"](2, 3), 3)


def win_by_the_hints(board):
    """Follow the lit moves to the end of the welcome lesson's first game, checking each hint."""
    press(board, "Tools")
    press(board, "Always hint")
    for moves_made in (0, 2, 4):
        wait_for_move(board, moves_made)
        marks = {
            each.get_attribute("data-name"): int(
                each.get_attribute("aria-label").split("colour ")[1]
            )
            for each in board.locator(".lg-vertex.lg-inked").all()
        }
        best = lg.analyse(lg.VertexColouring(FIRST_GAME.graph, 3, preset=marks)).best
        shown = lit(board)
        assert {lg.Move(v, None, c) for v in shown for c in shown[v]} == set(best)
        press(board, f"Colour {best[-1].colour}")
        click(board, best[-1].vertex)
    expect(board.locator(".lg-status")).to_have_text("Alice wins.")
    expect(board).to_contain_text("Every vertex is coloured.")


def play_by_keyboard(board):
    press(board, "Restart")
    wait_for_move(board, 0)
    cell(board, "a1").focus()
    for key in ("ArrowRight", "ArrowDown", "b", "3", "Enter"):
        board.page.keyboard.press(key)
    wait_for_move(board, 2)
    expect(cell(board, "b2")).to_have_attribute("aria-label", "Vertex b2: colour 3")
    board.page.keyboard.press("u")
    wait_for_move(board, 0)


def load_a_game_in_a_guessed_encoding(board):
    expect(board.locator(".lg-tools")).to_be_visible()
    expect(board.get_by_label("Encoding")).to_be_hidden()
    saved = '{"ludograph": 1, "game": "edge-balance", "vertices": ["Łódź", "Bern"], "edges": []}'
    file = {"name": "game.json", "mimeType": "application/json", "buffer": saved.encode("cp1250")}
    board.locator("input[type=file]").set_input_files(file)
    expect(board).to_contain_text("taken as Windows-1252")
    board.get_by_label("Encoding").select_option("cp1250")
    expect(cell(board, "Łódź")).to_be_visible()
    expect(board).not_to_contain_text("taken as")


@pytest.fixture(scope="module")
def welcome_in_voila(site):
    return f"{site}/voila/render/00-welcome.ipynb"


def test_a_game_in_voila(browser, welcome_in_voila):
    page = browsing.new_page(browser)
    page.goto(welcome_in_voila)
    board = page.locator(".lg-board").first
    expect(board.locator(".lg-summary")).to_be_visible()
    win_by_the_hints(board)
    play_by_keyboard(board)
    load_a_game_in_a_guessed_encoding(board)
    wait_for_move(page.locator(".lg-board").nth(1), 0)
    assert page.problems == []


def test_builder_taps_two_vertices_on_a_phone(browser, welcome_in_voila):
    page = browsing.new_page(browser, 375, 700, has_touch=True)
    page.goto(welcome_in_voila)
    board = page.locator(".lg-board", has_text="Painter colours")
    board.wait_for()
    wait_for_move(board, 1)
    for end in "bc":
        cell(board, end).tap()
    expect(cell(board, "bc")).to_have_attribute("aria-label", "Edge bc: built")
    for each in page.locator(".lg-board").all():
        box = each.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 375


def test_a_game_in_jupyterlab(browser, tmp_path):
    with browsing.ludograph("open", tmp_path) as url:
        page = browsing.new_page(browser, 1300, 1000)
        page.goto(f"{url}/lab/tree/00-welcome.ipynb?token={browsing.TOKEN}")
        browsing.run_first_code_cell(page)
        board = page.locator(".lg-board").first
        win_by_the_hints(board)
        play_by_keyboard(board)
        # JupyterLab would have taken the key "b" as an order to insert a cell here.
        expect(page.locator(".jp-CodeCell").nth(1)).to_contain_text("WhoWins(short)")
