import json
import urllib.error
import urllib.request

import networkx as nx
import pytest
from axe_playwright_python.sync_playwright import Axe

import browsing
import ludograph as lg
from browsing import cell, click, expect, press, wait_for_move
from ludograph.certificates.certificate import CHECKER
from ludograph.course.puzzles import puzzle

AWKWARD = "source,target\n<b>x</b>,$a_1\n$a_1,St Gallen\nSt Gallen,#é\n"


@pytest.fixture
def visit(browser, site):
    """Opens dashboards. None may end with an error, an outside request or a serious fault."""
    pages = []

    def open_page(name, width=1000):
        pages.append(page := browsing.new_page(browser, width))
        page.goto(name if "://" in name else f"{site}/voila/render/dashboards/{name}.ipynb")
        page.locator(".lg-panel").first.wait_for()
        return page

    yield open_page
    for page in pages:
        check_faults(page)


def check_faults(page):
    assert page.problems == [] and page.outside == []
    assert "Traceback" not in page.inner_text("body")
    faults = Axe().run(page).response["violations"]
    serious = [f for f in faults if f["impact"] in ("serious", "critical")]
    assert [(f["id"], f["nodes"][0]["html"]) for f in serious] == []


def check_nothing_is_wider_than_a_phone(page):
    page.locator(".lg-board, .lg-tile").first.wait_for()
    rights = page.locator(".lg-board, .lg-tile, select:visible, button:visible, input:visible")
    assert max(rights.evaluate_all("all => all.map(e => e.getBoundingClientRect().right)")) <= 375


def upload(page, name, text, within=".lg-upload"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator(f"{within} input[type=file]").set_input_files(file)


def board_of(page):
    return page.locator(".lg-board:not(.lg-editor)")


def open_tools(board):
    board.get_by_text("Tools", exact=True).click()


def downloaded(board, label):
    with board.page.expect_download() as download:
        press(board, label)
    return download.value.path().read_bytes()


def test_a_phone_goes_from_the_home_page_to_a_refuted_theorem(visit, site):
    page = visit(site, width=375)
    expect(page.locator(".lg-dashboards svg")).to_have_count(4)
    expect(page.locator(".lg-map a").first).to_contain_text("Welcome")
    expect(page.locator("section", has_text="Painter–Builder").locator("a")).to_have_count(3)
    check_nothing_is_wider_than_a_phone(page)
    check_faults(page)

    page.locator(".lg-tile", has_text="Playground").click()
    expect(board_of(page)).to_be_visible()
    check_nothing_is_wider_than_a_phone(page)

    page.get_by_role("navigation").get_by_text("Atlas").click()
    expect(page.locator("h1")).to_contain_text("Theorem atlas")
    expect(page.get_by_role("button", name="Check again")).to_be_visible()
    check_nothing_is_wider_than_a_phone(page)
    page.get_by_label("Search").fill("theorem 10")
    expect(page.locator(".lg-card .lg-tag-refuted")).to_be_visible()
    press(page, "Check again")
    expect(page.locator(".lg-card .lg-bad")).to_be_visible()
    expect(board_of(page)).to_be_visible()


def test_an_upload_a_bad_upload_and_a_reload(visit):
    page = visit("playground")
    board = board_of(page)
    page.get_by_label("Game", exact=True).select_option(label="Vertex colouring")
    expect(board).to_contain_text("click a vertex")
    upload(page, "friends.csv", "Name,Friend\n<i>Ada</i>,Bo\nBo,Cy\n")
    expect(page.get_by_role("img", name="The graph if line 1 is an edge")).to_contain_text("Friend")
    check_faults(page)
    press(page, "Line 1 is a header")
    expect(cell(board, "<i>Ada</i>")).to_be_attached()
    expect(page.locator(".lg-readings")).to_be_hidden()
    upload(page, "mine.csv", AWKWARD)
    click(board, "<b>x</b>")
    wait_for_move(board, 2)
    expect(cell(board, "$a_1").locator("text")).to_have_text("$a_1")
    upload(page, "<i>bad</i>.txt", "1 2\n2 2\n")
    expect(page.locator(".lg-bad")).to_contain_text("loop at vertex 2")
    assert page.locator(".lg-panel b, .lg-panel i:not([class])").count() == 0
    upload(page, "huge.txt", "1 2\n" * 2_100_000)
    expect(page.locator(".lg-bad")).to_contain_text("limit of 8 MB")
    page.reload()
    expect(cell(board, "<b>x</b>")).to_have_attribute("aria-label", "Vertex <b>x</b>: colour 1")
    wait_for_move(board, 2)
    expect(page.get_by_label("Game", exact=True)).to_have_value("Vertex colouring")


def test_the_verdict_and_the_certificate_follow_the_editor(visit):
    page = visit("playground")
    board, editor = board_of(page), page.locator(".lg-editor")
    page.get_by_label("Graph", exact=True).select_option(label="Path")
    expect(board.locator(".lg-vertex")).to_have_count(5)
    page.get_by_label("Colours").fill("2")
    page.keyboard.press("Enter")
    press(board, "Who wins?")
    press(page, "What do the theorems say?")
    expect(board).to_contain_text("Bob wins")
    certificate = page.locator(".lg-picture .lg-caption")
    expect(certificate).to_contain_text("Not line")
    press(page, "Edit the graph")
    cell(editor, "e").click()
    press(editor, "Delete vertex")
    expect(board.locator(".lg-verdict-line")).to_contain_text("Alice wins")
    expect(certificate).not_to_contain_text("Not line")
    editor.locator("svg").click(position={"x": 60, "y": 40})
    for end in "ea":
        cell(editor, end).click()
    expect(cell(board, "ae")).to_be_attached()
    before = cell(board, "e").get_attribute("data-x")
    cell(editor, "e").drag_to(editor.locator("svg"), target_position={"x": 400, "y": 40})
    expect(cell(board, "e")).not_to_have_attribute("data-x", before)
    press(editor, "Undo edit")
    expect(cell(board, "e")).to_have_attribute("data-x", before)


def test_set_up_save_load_link_export_and_projector(visit):
    page = visit("playground")
    board = board_of(page)
    open_tools(board)
    press(board, "Set up")
    board.get_by_label("Place").select_option("Colour 2")
    click(board, "ab")
    click(board, "bc")
    expect(board.locator(".lg-remark")).to_contain_text("already touches colour 2")
    expect(board.locator(".lg-remark")).to_be_in_viewport()
    press(board, "Play from here")
    expect(board).to_contain_text("Your turn")
    click(board, "cd")
    wait_for_move(board, 2)
    saved = downloaded(board, "Save game").decode()
    assert lg.Record.from_json(saved).game.preset == {("a", "b"): 2}
    assert downloaded(board, "PNG").startswith(b"\x89PNG")
    press(board, "Link")
    expect(board.locator(".lg-link")).to_be_visible()
    wait_for_move(board_of(visit(board.locator(".lg-link").input_value())), 2)
    press(board, "Restart")
    upload(page, "game.json", json.dumps({**json.loads(saved), "ludograph": 9}), ".lg-tools")
    expect(board).to_contain_text("install a newer one")
    upload(page, "game.json", saved, ".lg-tools")
    wait_for_move(board, 2)
    small = cell(board, "a").bounding_box()["width"]
    press(board, "Projector")
    assert cell(board, "a").bounding_box()["width"] > 1.3 * small


def test_a_certificate_goes_from_a_card_to_a_board_and_back(visit, site):
    page = visit(f"{site}/voila/render/dashboards/atlas.ipynb#claim=domination/theorem-1.6", 375)
    expect(page.locator(".lg-card .lg-tag-refuted")).to_be_visible()
    press(card := page.locator(".lg-card"), "Certificate")
    proof = downloaded(card, "Download certificate")
    assert downloaded(card, "Download checker") == CHECKER.read_bytes()
    check_nothing_is_wider_than_a_phone(page)
    open_tools(board := board_of(page).last)
    upload(board, "proof.json", proof.decode(), ".lg-tools")
    expect(board).to_contain_text("The certificate holds")
    click(board, "u1")
    expect(board.locator(".lg-reason-line")).to_contain_text("of the certificate gives this move")
    later = lg.ValueCertificate.from_json(downloaded(board, "Certificate"))
    assert len(later.record.moves) == 2 and later.value.winner == "Staller"


def test_a_crowded_graph_on_a_phone_zooms_and_takes_the_nearest_edge(visit):
    page = visit("playground", width=375)
    board = board_of(page)
    board.get_by_label("Bob is played by").select_option(label="Person")
    upload(page, "k24.g6", nx.to_graph6_bytes(nx.complete_graph(24), header=False).decode())
    expect(board.locator(".lg-vertex")).to_have_count(24)
    press(board, "Zoom in")
    assert cell(board, "0").bounding_box()["width"] > 30
    # Later edges cross this one, and their targets cover it.
    edge = board.locator(".lg-edge").nth(6)
    x, y = edge.locator(".lg-shape").evaluate(
        """path => {
            path.closest(".lg-drawing").scrollIntoView({block: "center"});
            path.scrollIntoView({block: "center", inline: "center"});
            const {x, y} = path.getPointAtLength(0.47 * path.getTotalLength());
            const at = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
            return [at.x, at.y];
        }"""
    )
    page.mouse.click(round(x), round(y))
    expect(edge).to_contain_class("lg-inked")


def test_review_and_try_again(visit, site):
    from ludograph.records.links import pack

    game = lg.TotalDomination(lg.graphs["cycle"](4), first="Staller")
    record = lg.Record(game, [lg.Move(vertex=v) for v in "abc"])
    page = visit(f"{site}/voila/render/dashboards/review.ipynb#game={pack(record)}")
    expect(page.locator(".lg-panel")).to_contain_text("Move 2 threw the game away")
    page.locator(".lg-mistake").click()
    expect(page.locator(".lg-bad")).to_contain_text("Better was vertex c")
    press(page, "Try again from here")
    wait_for_move(board_of(page), 1)
    click(board_of(page), "c")
    wait_for_move(board_of(page), 3)
    page.set_viewport_size({"width": 375, "height": 900})
    check_nothing_is_wider_than_a_phone(page)


def test_a_puzzle_on_a_phone(visit):
    page = visit("puzzles", width=375)
    page.get_by_label("Depth").select_option(label="Win in 1")
    expect(page.locator(".lg-card")).to_contain_text("takes one move")
    position = puzzle(depth=1, seed=1).question.position
    click(board_of(page), next(m.vertex for m in position.moves if position.after(m).over))
    expect(page.locator(".lg-good")).to_contain_text("You won")
    page.reload()
    expect(page.locator(".lg-card")).to_contain_text("takes one move")
    wait_for_move(board_of(page), 1)


@pytest.mark.parametrize(
    "path",
    [
        "/voila/files/00-welcome.ipynb",
        "/voila/api/contents/00-welcome.ipynb",
        "/voila/tree",
        "/voila/render/../README.md",
        "/voila/render/assignments/colouring.toml",
        "/api/kernels",
    ],
)
def test_only_the_courses_pages_are_served(site, path):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        urllib.request.urlopen(site + path)
    assert refusal.value.code == 404 and b"Traceback" not in refusal.value.read()
