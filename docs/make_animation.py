"""Film a proof in Chromium for the README: python docs/make_animation.py"""

import io
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import nbformat
from PIL import Image

from ludograph.catalogue import scripts
from ludograph_widgets.course_files import copy_lessons

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import browsing

KEY, STEPS = "balance/lehman", (0, 1, 2, 6, 7, 8, 9, 10)
FILM = Path(__file__).with_name("proof.gif")
READING_MS = 2600


def film(page: Any) -> list[tuple[Image.Image, int]]:
    """Each frame, with how long it lasts."""
    frames, proof = [], page.locator(".lg-proof")
    box = {**proof.bounding_box(), "height": proof.bounding_box()["height"] + 46}

    def record(seconds: float, then_ms: int) -> None:
        end = time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            image = Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")
            frames.append((image, round(1000 * (time.monotonic() - began))))
        frames[-1] = frames[-1][0], then_ms

    steps = scripts[KEY].build().steps
    for number in STEPS:
        proof.locator(".lg-dot").nth(number).dispatch_event("click")
        record(1.0, READING_MS)
        step = steps[number]
        for cell in step.task.model(step.stage).cells if step.task else ():
            browsing.click(proof, step.stage.names.name(cell))
            record(0.5, 200)
    return frames


def main() -> None:
    notebook = nbformat.v4.new_notebook()
    notebook.cells = [
        nbformat.v4.new_code_cell(f"import ludograph_widgets as lw\nlw.proof({KEY!r})")
    ]
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "3", "language": "python"}
    with tempfile.TemporaryDirectory() as course:
        copy_lessons(Path(course))
        nbformat.write(notebook, Path(course, "film.ipynb"))
        with browsing.ludograph("serve", course) as url, browsing.chromium() as browser:
            page = browsing.new_page(browser, 760, 900)
            page.goto(f"{url}/voila/render/film.ipynb")
            page.locator(".lg-vertex").first.wait_for()
            images, durations = zip(*film(page), strict=True)
    images[0].save(FILM, save_all=True, append_images=images[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
