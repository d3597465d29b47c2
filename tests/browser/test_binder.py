"""On Binder, Voila runs inside JupyterLab's server, whose defaults differ from the site's."""

import os
import sys
from pathlib import Path

import browsing
from browsing import expect
from ludograph_widgets.site import JUPYTER_FILES

ROOT = Path(__file__).resolve().parents[2]


def test_a_lesson_shows_its_formulas_and_boards_with_no_outside_request(browser, monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", str(JUPYTER_FILES), prepend=os.pathsep)
    settings = f"--config={ROOT / 'binder' / 'jupyter_server_config.json'}"
    flags = (settings, f"--ServerApp.root_dir={ROOT}", "--ip=127.0.0.1", "--allow-root")
    with browsing.server(sys.executable, "-m", "jupyterlab", *flags) as url:
        page = browsing.new_page(browser)
        page.goto(f"{url}/voila/render/notebooks/17-shannons-game.ipynb?token={browsing.TOKEN}")
        expect(page.get_by_role("navigation", name="Ludograph")).to_contain_text("Playground")
        expect(page.locator(".lg-board").first).to_be_visible()
        assert page.outside == []
        expect(page.locator("mjx-container").first).to_be_attached()
        page.goto("about:blank")
