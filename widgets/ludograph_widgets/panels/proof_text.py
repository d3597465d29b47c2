"""A proof's words as HTML: one caption, or the whole proof to read straight through."""

import re
from dataclasses import replace
from typing import Any

from markupsafe import Markup, escape

from ludograph.played.captions import Caption, caption
from ludograph.played.proof import Proof
from ludograph.played.steps import Step

from ..drawing.composition import compose
from ..drawing.geometry import Geometry, cell_id
from ..drawing.palette import THEMES, ink
from ..drawing.svg_writer import svg
from ..markup import html, markdown, phrase, unbroken

_PLACEHOLDER = re.compile(r'<a href="#name-(\d+)">(.*?)</a>', re.DOTALL)


def caption_html(said: Caption, geometry: Geometry | None = None, theme: str = "page") -> Markup:
    """With a ``geometry``, each name carries the ids of its cells."""
    parts = list(enumerate(said.parts))
    source = "".join(p if isinstance(p, str) else f"[{p.words}](#name-{k})" for k, p in parts)

    def name(found: re.Match[str]) -> str:
        mention: Any = said.parts[int(found[1])]
        ids = [cell_id(geometry, cell) for cell in mention.cells] if geometry else []
        colour = THEMES[theme][ink(mention.ink)[0]] if mention.ink else ""
        return html("proof.name", Markup(found[2]), " ".join(ids), colour)

    return unbroken(_PLACEHOLDER.sub(name, markdown(source)))


def straight_through(proof: Proof, theme: str = "page") -> Markup:
    def steps_html(steps: list[Step]) -> Markup:
        return Markup().join(map(step_html, steps))

    def step_html(step: Step) -> Markup:
        said, answer, stages = step.caption, Markup(), [step.caption.stage] * step.pictured
        if step.task:
            judged = step.task.judge(step.stage, step.task.model(step.stage))
            told = caption(judged.words, judged.stage, said.mentions)
            answer = html("proof.answer", _model_answer(step), caption_html(told, theme=theme))
            if told.stage.scene.graph is said.stage.scene.graph:
                stages = [replace(told.stage, changes={**said.stage.changes, **told.stage.changes})]
            else:
                stages.append(told.stage)
        drawings = (compose(replace(stage.scene, caption="")) for stage in stages)
        figure = Markup().join(svg(drawing, said.words, theme) for drawing in drawings)
        cases = [(phrase(case.label), steps_html(case.steps)) for case in step.cases]
        return html("proof.step", figure, caption_html(said, theme=theme), answer, cases)

    body = steps_html([step for step in proof.steps if step.case is None])
    examples = proof.sound and any(step.stage.example for step in proof.steps)
    return html("proof.whole", phrase(proof.title), body, examples, proof.sound)


def _model_answer(step: Step) -> Markup:
    assert step.task
    cells, _, button = model = step.task.model(step.stage)
    if button is not None and not cells:
        return phrase(step.task.buttons(step.stage)[button])
    names = list(map(step.stage.names.name, cells))
    colour = f" in colour {model.colour}" if model.colour else ""
    return escape(", ".join(names) + colour if all(names) else "See the figure")
