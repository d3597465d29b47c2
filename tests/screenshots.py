"""Picture a lesson from top to bottom: python tests/screenshots.py NOTEBOOK FOLDER [WIDTH]"""

import os
import sys
from pathlib import Path

import browsing
from ludograph_widgets.site import JUPYTER_FILES

SCREEN_HEIGHT = 1800


def screens(page, folder, stem):
    """Save the whole page as numbered screens, and return their paths."""
    width = page.viewport_size["width"]
    height = page.evaluate(
        "Math.max(...[...document.querySelectorAll('body *')].map(e => e.scrollHeight))"
    )
    page.set_viewport_size({"width": width, "height": height + 40})
    page.wait_for_timeout(700)
    paths = []
    for number, top in enumerate(range(0, height, SCREEN_HEIGHT)):
        paths.append(Path(folder, f"{stem}-{number}.png"))
        clip = {"x": 0, "y": top, "width": width, "height": min(SCREEN_HEIGHT, height - top)}
        page.screenshot(path=paths[-1], clip=clip)
    return paths


def main(notebook, folder, width=860):
    notebook = Path(notebook).resolve()
    os.environ["JUPYTER_PATH"] = str(JUPYTER_FILES)
    with (
        browsing.voila(notebook.parent, "--template=ludograph", "--show_tracebacks=True") as url,
        browsing.chromium() as browser,
    ):
        page = browsing.new_page(browser, int(width))
        page.goto(f"{url}/voila/render/{notebook.name}")
        page.locator(".lg, .lg-panel").first.wait_for()
        page.wait_for_timeout(4000)
        print(*screens(page, folder, notebook.stem), *page.problems, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
