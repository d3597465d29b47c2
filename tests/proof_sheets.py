"""Picture each step of some proofs, six to a sheet: python tests/proof_sheets.py FOLDER KEY..."""

import sys
from pathlib import Path

import browsing
from ludograph.catalogue import scripts
from ludograph.played.captions import caption
from ludograph_widgets.board.page import STYLE
from ludograph_widgets.drawing.composition import compose
from ludograph_widgets.drawing.svg_writer import svg
from ludograph_widgets.panels.proof_text import caption_html

LAYOUT = """
body { margin: 0; }
main.lg { display: grid; grid-template-columns: 1fr 1fr; width: 1400px; max-width: none; }
main > div { padding: 8px 14px; border: 1px solid #ccc; }
main svg { display: block; max-height: 370px; margin: auto; }
"""


def tiles(proof):
    """Each step, and after a task one wrong answer as the learner would see it."""
    for number, step in enumerate(proof.steps, 1):
        label = " › ".join([str(number), *(case.label for case in step.enclosing)])
        yield label + " (a task)" * bool(step.task), step.caption
        answers = step.task.candidates(step.stage) if step.task else ()
        judged = (step.task.judge(step.stage, answer) for answer in answers)
        if wrong := next((each for each in judged if not each.right), None):
            yield f"{number}: a wrong answer", caption(wrong.words, wrong.stage)


def main(folder, *keys):
    with browsing.chromium() as browser:
        page = browsing.new_page(browser, 1400)
        for key in keys:
            made = [
                f"<div>{label}{svg(compose(said.stage.scene), '')}"
                f"<div class='lg-proof-words'>{caption_html(said)}</div></div>"
                for label, said in tiles(scripts[key].build())
            ]
            for first in range(0, len(made), 6):
                sheet = "".join(made[first : first + 6])
                page.set_content(f"<style>{STYLE}{LAYOUT}</style><main class=lg>{sheet}</main>")
                path = Path(folder, f"{key.replace('/', '-')}-{first // 6}.png")
                page.locator("main").screenshot(path=path)
                print(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
