"""Start Ludograph's servers on this machine, and drive their pages in Chromium."""

import http.server
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site import EXTENSIONS

PATIENCE_MS = 60_000
TOKEN = "ludograph-test"
UNWANTED = [
    # Each new window would draw its own address bar as a web page, in a process of its own.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton", "InitialWebUI"],
    *["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
    # From Playwright's own list, which ours replaces.
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
    *["HttpsUpgrades", "LensOverlay", "MediaRouter", "OptimizationHints", "AimEnabled"],
    *["NetworkTimeServiceQuerying", "PreconnectToSearch"],
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED)}",
    # Nothing can leave this machine. Playwright's routes would do too, but turn off the cache.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--max-opt=1 --min-semi-space-size=64",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
expect.set_options(timeout=PATIENCE_MS // 2)


def find_browser():
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return os.environ.get("LUDOGRAPH_BROWSER") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        yield browser
        browser.close()


@contextmanager
def server(*command):
    """Run a server on a free local port with settings of its own, and yield its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as scratch:
        folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
        environment = {**os.environ, **{name: f"{scratch}/{name}" for name in folders}}
        log = Path(scratch, "log")
        with log.open("w") as output:
            process = subprocess.Popen(
                [*map(str, command), f"--port={port}", "--no-browser"],
                env={**environment, "JUPYTER_TOKEN": TOKEN},
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            _wait_for(url, process, log)
            yield url
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


def ludograph(*arguments):
    return server(sys.executable, "-m", "ludograph_widgets.cli", *arguments)


def site_app(*arguments):
    """The server behind ``ludograph serve``, for settings finer than its flags allow."""
    module = "ludograph_widgets.site.server"
    return server(sys.executable, "-m", module, lessons_folder(), "--Site.ip=127.0.0.1", *arguments)


def voila(folder, *arguments):
    """Plain Voila on any folder of notebooks."""
    allowed = [f"--VoilaConfiguration.extension_allowlist={name}" for name in EXTENSIONS]
    return server(
        sys.executable, "-m", "voila", folder, "--Voila.ip=127.0.0.1", *allowed, *arguments
    )


@contextmanager
def file_server(folder, sub_path="games"):
    """A plain host that shows a folder under a sub-path. It has an ``url``, and lists in ``sent``
    each file with its size. While ``down`` is set, it drops every connection.
    """

    class Files(http.server.SimpleHTTPRequestHandler):
        def translate_path(self, path):
            inside = path.removeprefix(f"/{sub_path}") if path.startswith(f"/{sub_path}/") else None
            return super().translate_path(inside or "/nothing is here")

        def do_GET(self):
            if not host.down:
                super().do_GET()

        def copyfile(self, source, output):
            host.sent.append((self.path, os.fstat(source.fileno()).st_size))
            with suppress(ConnectionError):  # the page has been closed
                super().copyfile(source, output)

        def log_message(self, *_):
            pass

    host = http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
    host.url, host.sent, host.down = f"http://127.0.0.1:{host.server_port}/{sub_path}/", [], False
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.shutdown()
        host.server_close()


def _wait_for(url, process, log):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while process.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(f"{url}/api", timeout=5).close()
            return
        except urllib.error.HTTPError:
            return
        except OSError:
            time.sleep(0.05)
    raise RuntimeError(f"the server did not start:\n{log.read_text()}")


def new_page(browser, width=1000, height=900, **options):
    """A page kept to this machine. ``problems`` lists its errors, ``outside`` its tries."""
    page = browser.new_context(viewport={"width": width, "height": height}, **options).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.problems, page.outside = [], []

    def note_failure(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            page.outside.append(request.url)

    def hear(said):
        # anywidget says this on a slow machine, and static/slow_browser.js recovers from it.
        if said.type == "error" and "Failed to initialize model" not in said.text:
            page.problems.append(said.text)

    page.on("requestfailed", note_failure)
    page.on("pageerror", lambda error: page.problems.append(str(error)))
    page.on("console", hear)
    return page


def cell(board, name):
    return board.locator(f'.lg-cell[data-name="{name}"]')


def click(board, name):
    """Click a vertex or an edge with the mouse, where its symbol would be."""
    target = cell(board, name)
    target.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    x, y = target.evaluate(
        """cell => {
            const at = new DOMPoint(+cell.dataset.x, +cell.dataset.y);
            const {x, y} = at.matrixTransform(cell.ownerSVGElement.getScreenCTM());
            return [x, y];
        }"""
    )
    board.page.mouse.click(x, y)


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def wait_for_move(board, number):
    expect(board).to_have_attribute("data-cursor", str(number))


def lit(board):
    """The highlighted optimal moves, as {cell's name: colours}."""
    expect(board.locator(".lg-hint-line")).not_to_be_empty()
    expect(board).to_have_attribute("data-busy", "false")
    return {
        each.get_attribute("data-name"): [
            int(c) for c in each.get_attribute("data-colours").split()
        ]
        for each in board.locator(".lg-cell.lg-best").all()
    }


def run_first_code_cell(page):
    """In JupyterLab, once the kernel is ready."""
    page.locator("#jp-main-statusbar", has_text="Idle").wait_for()
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
