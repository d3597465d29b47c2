import json
import re
import sys

from playwright.sync_api import expect

import browsing
from answering import download, play
from assignment_class import READY, assign, grade
from browsing import click, press
from ludograph.course.assignments.answers import read_work

NO_UPDATES = "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
HEADERS = {"Authorization": f"token {browsing.TOKEN}"}
TYPING_THAT_MISSED_THE_KERNEL = """() => {
    const model = jupyterapp.shell.currentWidget.context.model;
    const kept = model.getMetadata("ludograph");
    Object.assign(kept.answers.q6, {value: "Typed offline.", time: kept.answers.q6.time + "+"});
    model.setMetadata("ludograph", kept);
}"""


def run_all(page):
    """JupyterLab's status bar says Idle before a kernel has connected, so ask the session."""
    page.wait_for_function(
        """() => {
            const panel = window.jupyterapp?.shell.currentWidget;
            const kernel = panel?.sessionContext?.session?.kernel;
            return panel?.context?.isReady && kernel?.connectionStatus === "connected"
                && kernel.status === "idle";
        }"""
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def save(page):
    """Returns once the file is written."""
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")


def is_a_save(response):
    return response.request.method == "PUT" and "/contents/" in response.url


def test_answers_given_by_clicking_survive_and_are_graded(browser, tmp_path):
    manifest = assign(tmp_path / "set", READY / "domination.toml")
    who, game, pairing, *_ = manifest.students[0].tasks
    folder = tmp_path / "set" / "students"
    notebook, file = folder / "domination-0001.ipynb", folder / "domination-0001.answers.json"
    lab = sys.executable, "-m", "jupyterlab", "--allow-root", f"--ServerApp.root_dir={folder}"
    flags = "--ip=127.0.0.1", "--LabApp.news_url=None", "--expose-app-in-browser", NO_UPDATES
    with browsing.server(*lab, *flags) as url:
        address = f"{url}/lab/workspaces/{{}}/tree/{notebook.name}?token={browsing.TOKEN}"
        page = browsing.new_page(browser, 1200, 5200)
        page.goto(address.format("first"))
        run_all(page)
        cards = page.locator(".lg-card")
        expect(page.get_by_role("button", name="Restore answers")).to_be_visible()
        press(cards.nth(0), wrong := who.game.opponent(who.instance.answer))
        expect(cards.nth(0)).to_contain_text("Recorded:")
        play(cards.nth(1), game.instance.answer)
        with page.expect_response(is_a_save):
            page.keyboard.press("Control+s")  # the board has the focus, and must let this through
        expect(page.get_by_role("button", name="Hint", exact=True)).to_have_count(0)
        for count, (one, other) in enumerate(pairing.instance.answer):
            click(cards.nth(2), one)
            expect(cards.nth(2)).to_contain_text(f"partner for {one}")
            click(cards.nth(2), other)
            expect(cards.nth(2)).to_contain_text(re.compile(rf"Recorded: (\w+, ){{{count}}}\w+\."))
        cards.nth(4).locator("textarea").fill("Pair opposite vertices.")
        expect(page.get_by_text("keeps 4 of 5 answers")).to_be_visible()
        expect(cards.nth(5)).to_contain_text("words: 3")
        page.evaluate(TYPING_THAT_MISSED_THE_KERNEL)
        save(page)

        # The page is reloaded while its kernel lives on, and no cell is run again.
        page.reload()
        expect(cards.nth(4).locator("textarea")).to_have_value("Typed offline.")
        expect(cards.nth(0)).to_contain_text(f"Recorded: {wrong}")
        press(cards.nth(0), who.instance.answer)
        expect(cards.nth(0)).to_contain_text(f"Recorded: {who.instance.answer}")
        cards.nth(4).locator("textarea").fill("Pair the opposite vertices.")
        with page.expect_response(is_a_save):
            page.keyboard.press("Control+s")
        row = grade(tmp_path / "set", notebook, tmp_path / "reloaded")["0001"]
        assert [row[f"q{n}"] for n in range(1, 4)] == ["1", "3", "2"]
        assert "Pair the opposite" in (tmp_path / "reloaded" / "proofs.html").read_text("utf-8")
        expect(cards.nth(5)).to_contain_text("words: 4")
        download(page, tmp_path / "download" / "mine.json")
        save(page)
        page.goto("about:blank")

        # Only the saved notebook is left, as on another computer.
        (session,) = page.request.get(f"{url}/api/sessions", headers=HEADERS).json()
        assert page.request.delete(f"{url}/api/sessions/{session['id']}", headers=HEADERS).ok
        file.unlink()
        page.goto(address.format("second"))
        run_all(page)
        expect(page.get_by_role("button", name="Restore answers")).to_be_visible()
        board = cards.nth(1).locator("[data-cursor]")
        browsing.wait_for_move(board, len(game.instance.answer))
        press(cards.nth(1), "Restart")
        expect(page.get_by_text("keeps 3 of 5 answers")).to_be_visible()
        picker = cards.nth(5).locator("input[type=file]")
        picker.set_input_files(tmp_path / "download" / "mine.json")
        expect(page.get_by_text("keeps 4 of 5 answers")).to_be_visible()
        browsing.wait_for_move(board, len(game.instance.answer))
        save(page)
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    assert read_work(notebook.read_bytes()).table() == json.loads(file.read_text())
    for k, handed_in in enumerate((notebook, file, tmp_path / "download")):
        row = grade(tmp_path / "set", handed_in, tmp_path / f"out{k}")["0001"]
        assert [row[f"q{n}"] for n in range(1, 7)] == ["1", "3", "2", "0", "", ""]


def test_voila_keeps_answers_in_the_browser_and_restores_a_download(browser, tmp_path):
    manifest = assign(tmp_path / "set", READY / "domination.toml")
    who, game, *_ = manifest.students[0].tasks
    folder, file = tmp_path / "set" / "students", tmp_path / "mine.json"
    with browsing.voila(folder, "--VoilaExecutor.iopub_timeout=120") as url:
        address = f"{url}/voila/render/domination-0001.ipynb"
        page = browsing.new_page(browser, 1000, 4500)
        page.goto(address)
        cards = page.locator(".lg-card")
        expect(page.get_by_role("button", name="Restore answers")).to_be_visible()
        expect(page.get_by_text("Only this browser keeps")).to_be_visible()
        expect(page.get_by_text("Run All")).to_have_count(0)
        press(cards.nth(0), who.instance.answer)
        play(cards.nth(1), game.instance.answer)
        page.wait_for_function(
            """moves => Object.values(localStorage).some(
                text => JSON.parse(text).state?.answers?.q2?.value.length === moves
            )""",
            arg=len(game.instance.answer),
        )
        # A second tab finds both answers, and tells the first of a third.
        (other := page.context.new_page()).goto(address)
        expect(other.locator(".lg-card").nth(5)).to_contain_text("won by Staller")
        other.locator(".lg-card").nth(4).locator("textarea").fill("Pair them.")
        expect(cards.nth(5)).to_contain_text("words: 2")
        download(page, file)

        # Another computer, where an earlier release kept one answer under a key of its own.
        page, kept = browsing.new_page(browser, 1000, 4500), json.loads(file.read_text())
        kept["answers"] = {"q1": kept["answers"]["q1"]}
        key = "ludograph/{assignment}/{student}/{token}".format(**kept)
        page.add_init_script(f"localStorage[{json.dumps(key)}] = {json.dumps(json.dumps(kept))}")
        page.goto(address)
        cards = page.locator(".lg-card")
        expect(cards.nth(0)).to_contain_text("Recorded:")
        expect(cards.nth(5)).to_contain_text("Question 2: not answered")
        cards.nth(5).locator("input[type=file]").set_input_files(file)
        browsing.wait_for_move(cards.nth(1).locator("[data-cursor]"), len(game.instance.answer))
        cards.nth(4).locator("textarea").click()
        # The page has not yet noticed that the server is gone, and takes the typing.
        page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.keyboard.type(" Typed late.")
    expect(cards.nth(4)).to_contain_text("has not reached the server")
    expect(cards.nth(4).get_by_text("Recorded:")).to_be_hidden()
    download(page, file)
    assert "Typed late." in read_work(file.read_bytes()).answers["q6"].value
    assert not list(folder.glob("*.json"))
    row = grade(tmp_path / "set", file, tmp_path / "out")["0001"]
    assert (row["q1"], row["q2"]) == ("1", "3")
