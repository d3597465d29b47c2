"""A played proof, by mouse, by keyboard, with a clicker, and after the tab is closed."""

import nbformat
import pytest
from playwright.sync_api import expect

import browsing
from browsing import cell, click, press
from ludograph_widgets.course_files import copy_lessons

CELL = """import networkx as nx, ludograph as lg, ludograph_widgets as lw
from ludograph.played import Find, Proof
proof = Proof("Paths")
proof.step("[One edge](a-b) at $c$.", show="a-b-c", at=dict(a=(0, 0), b=(1, 0), c=(2, 0)))
proof.step("Find a $P_4$.", add="c-d b-e", at=dict(d=(3, 0), e=(1, 1)),
           ask=Find(nx.path_graph(4), "a-b-c-d"), hints=["End at [$d$](d)."])
proof.step("Two cases.", line_graph=True, cases="logic")
with proof.case("A game"):
    proof.step("Play.", show=lg.TotalDomination(nx.cycle_graph("wxyz")))
with proof.case("A contraction"):
    proof.step("Contract.", contract="bc-cd")
lw.proof(proof)
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    copy_lessons(course := tmp_path_factory.mktemp("course"))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "3", "language": "python"}
    nbformat.write(notebook, course / "30-mine.ipynb")
    with browsing.ludograph("serve", course, "--preheat", "0") as url:
        yield f"{url}/voila/render/30-mine.ipynb"


def at(proof, number):
    expect(proof).to_have_attribute("data-step", str(number))


def test_a_student_points_answers_plays_on_and_comes_back(browser, address):
    page = browsing.new_page(browser)
    page.goto(address)
    proof = page.locator(".lg-proof")
    proof.get_by_text("One edge").hover()
    expect(proof.locator(".lg-pointer path")).to_have_count(1)
    cell(proof, "c").hover()
    expect(proof.locator(".lg-pointed math")).to_have_count(1)
    press(proof, "Next")
    at(proof, 1)
    expect(proof.locator(".lg-vertex[transform^=translate]")).to_have_count(0)  # it has glided
    for edge in ("ab", "bc", "be"):
        click(proof, edge)
    expect(proof).to_contain_text("the red vertex meets 3 edges")
    click(proof, "ab")
    cell(proof, "cd").press("Enter")
    expect(proof).to_contain_text("Right. The proof goes on with another answer")
    page.keyboard.press("ArrowRight")
    proof.get_by_role("button", name="A game").click()
    press(proof, "Play on from here")
    click(board := page.locator(".lg-board"), "w")
    browsing.wait_for_move(board, 2)
    press(proof, "← Back to the proof")
    expect(board).to_have_count(0)
    page.goto("about:blank")
    page.goto(address)
    at(proof, 3)
    expect(proof.get_by_role("img", name="closed")).to_have_count(1)
    press(proof, "Read it all")
    expect(proof.locator(".lg-read-figure svg")).to_have_count(5)
    assert page.problems == []


def test_a_lecturer_teaches_with_a_clicker_and_no_motion(browser, address):
    page = browsing.new_page(browser, reduced_motion="reduce")
    page.goto(address)
    press(proof := page.locator(".lg-proof"), "Projector")
    page.keyboard.press("PageDown")
    at(proof, 1)
    assert proof.locator(".lg-vertex[transform]").count() == 0
    page.keyboard.press("PageDown")
    expect(proof).to_contain_text("The drawing shows an answer")
    for number in (2, 3, 4):
        page.keyboard.press("PageDown")
        at(proof, number)
    expect(proof).to_contain_text("Proved")
    page.keyboard.press("PageUp")
    at(proof, 2)
    assert page.problems == []
