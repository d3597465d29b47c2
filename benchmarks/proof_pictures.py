"""The share of the course's proof text that has no picture of what it names.

A played step has a picture if it changes the drawing, names something in it, or sets a task on it.
In a lesson's own text, a proof runs from the word Proof, or else from the start of its cell, to ∎.
Worked solutions are not counted.
"""

import re
from collections import Counter
from pathlib import Path

import nbformat

from ludograph.catalogue import scripts
from ludograph_widgets.course_files import lesson_files


def count(text: str) -> int:
    return len(re.sub(r"\$.+?\$", "x", text).split())


def main() -> None:
    words: Counter[str] = Counter()
    steps = [step for each in scripts.values() for step in each.build().steps]
    for step in steps:
        words["pictured" if step.pictured else "in steps"] += count(step.caption.words)
    for path in lesson_files(Path(__file__).parents[1] / "notebooks"):
        for cell in nbformat.read(path, 4).cells:
            text = re.sub(r"(?s)<details.*?</details>", "", cell.source)
            for proof in text.split("∎")[:-1] if cell.cell_type == "markdown" else ():
                words["in lessons"] += count(re.split(r"\*Proof\b", proof)[-1])
    tasks = sum(step.task is not None for step in steps)
    print(f"{len(scripts)} proofs, {len(steps)} steps, {tasks} tasks, {words.total():,} words")
    for where in ("in steps", "in lessons"):
        print(f"No picture, {where}: {words[where]:,} words, {words[where] / words.total():.1%}")


if __name__ == "__main__":
    main()
