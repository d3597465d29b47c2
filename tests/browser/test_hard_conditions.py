"""Slow browsers, cut lines and stopped kernels, in Voila and in JupyterLab."""

import json
import socket
import threading
from contextlib import contextmanager, suppress

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import browsing
from browsing import click, expect, press, wait_for_move

LATE = """
const [later, timeout] = [setTimeout, AbortSignal.timeout];
AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms === 2000 ? 0 : ms);
window.setTimeout = (wake, ms, ...rest) => {
    if (ms !== 100 || !new Error().stack.includes("get_model")) return later(wake, ms, ...rest);
    const wait = () => later(document.getElementById("lg-style") ? wake : wait, 300);
    later(wait, 2000);
};
"""
"""As in a busy browser: anywidget's time runs out, and outputs wake only after theirs has."""
BOARD = "lw.play(lg.VertexColouring(lg.graphs['path'](5), 3), opponent='person')"


@contextmanager
def cuttable(url):
    """A relay to our own server. Yields its address, and a function that cuts or mends it."""
    lines, whole = [], threading.Event()

    def carry(source, target):
        with suppress(OSError), source:
            while data := source.recv(1 << 16):
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def accept(listener):
        with suppress(OSError):
            while near := listener.accept()[0]:
                if not whole.is_set():
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])))
                lines.extend((near, far))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=carry, args=ends, daemon=True).start()

    def connect(on):
        (whole.set if on else whole.clear)()
        while not on and lines:
            with suppress(OSError):
                lines.pop().shutdown(socket.SHUT_RDWR)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        connect(True)
        threading.Thread(target=accept, args=(listener,), daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", connect
        connect(False)
        listener.shutdown(socket.SHUT_RDWR)


def move(board, vertex, number):
    click(board, vertex)
    wait_for_move(board, number)


def first_vertex(board):
    return board.locator(".lg-vertex").first.get_attribute("data-name")


def test_a_slow_page_plays_survives_a_cut_and_offers_a_reload(browser, site):
    with cuttable(site) as (url, connect):
        page = browsing.new_page(browser)
        page.add_init_script(LATE)
        page.goto(f"{url}/voila/render/dashboards/playground.ipynb")
        board, notice = page.locator(".lg-board"), page.locator(".lg-offline")
        wait_for_move(board, 0)
        connect(False)
        expect(notice).to_have_text("The connection to the server is lost. Trying to reconnect…")
        expect(board.locator(".lg-drawing")).to_have_attribute("inert", "")
        connect(True)
        expect(notice).to_have_count(0)
        move(board, board.locator(".lg-cell.lg-clickable").first.get_attribute("data-name"), 2)

        kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        token = next(c["value"] for c in page.context.cookies() if c["name"] == "_xsrf")
        page.request.delete(f"{url}/api/kernels/{kernel}", headers={"X-XSRFToken": token})
        expect(notice).to_contain_text("session has ended")
        page.set_viewport_size({"width": 375, "height": 400})
        board.get_by_role("button", name="Tools").scroll_into_view_if_needed()
        expect(notice).not_to_be_in_viewport()
        click(board, first_vertex(board))
        expect(notice).to_be_in_viewport()
        press(notice, "Reload")
        expect(notice).to_have_count(0)
        wait_for_move(board, 2)
        page.goto("about:blank")


def test_jupyterlab_through_run_all_a_slow_reload_and_a_restart(browser, tmp_path):
    cells = [
        new_markdown_cell("# The top"),
        new_code_cell(f"import ludograph as lg, ludograph_widgets as lw\n{BOARD}"),
        new_code_cell("import os, time\nwhile not os.path.exists('go'): time.sleep(0.1)\n" + BOARD),
        new_markdown_cell("Words.\n\n" * 60),
        new_markdown_cell("The foot"),
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(new_notebook(cells=cells, metadata=kernel), tmp_path / "own.ipynb")

    def menu(name, item):
        page.get_by_role("menuitem", name=name, exact=True).click()
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    with browsing.ludograph("open", tmp_path) as url:
        page = browsing.new_page(browser, 1300, 1000)
        page.goto(f"{url}/lab/tree/own.ipynb?token={browsing.TOKEN}")
        boards, notices = page.locator(".lg-board"), page.locator(".lg-offline")
        page.locator("#jp-main-statusbar", has_text="Idle").wait_for()
        with page.expect_response(lambda answer: "no_track_activity" in answer.url):
            menu("Run", "Run All Cells")
        expect(page.get_by_role("heading", name="The top")).to_be_in_viewport()
        expect(page.locator("#jp-main-statusbar")).to_contain_text("Busy")
        assert notices.count() == page.get_by_text("Jupyter news").count() == 0
        (tmp_path / "go").touch()
        expect(boards).to_have_count(2)
        with page.expect_response(
            lambda answer: answer.request.method == "PUT" and "own.ipynb" in answer.url
        ):
            page.keyboard.press("Control+s")

        page.add_init_script(LATE)
        page.reload()
        expect(boards).to_have_count(2)
        move(boards.last, first_vertex(boards.last), 1)
        assert notices.count() == 0

        menu("Kernel", "Restart Kernel…")
        page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(notices).to_contain_text(["stopped or restarted"] * 2)
        menu("Run", "Run All Cells")
        expect(notices).to_have_count(0)
        expect(boards).to_have_count(2)
        move(boards.last, first_vertex(boards.last), 1)


def test_the_theme_follows_the_system_until_a_choice_that_outlasts_links(browser, site):
    page = browsing.new_page(browser, color_scheme="dark")
    # The theme needs none of Voila's scripts, which are most of a page's time.
    page.route("**/voila.js", lambda route: route.abort())
    dark, light, body = "rgb(17, 17, 17)", "rgb(255, 255, 255)", page.locator("body")
    page.goto(site)
    expect(body).to_have_css("background-color", dark)
    press(page, "Dark theme")
    expect(body).to_have_css("background-color", light)
    page.get_by_role("link", name="Playground").first.click()
    page.wait_for_url("**/playground.ipynb")
    expect(body).to_have_css("background-color", light)
    page.goto(f"{site}/voila/render/dashboards/playground.ipynb?theme=dark")
    expect(body).to_have_css("background-color", dark)
