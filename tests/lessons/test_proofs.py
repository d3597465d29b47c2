"""The course's proofs agree with the engine, read well, and leave no statement out."""

import re
import runpy
from pathlib import Path

import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.catalogue import scripts
from ludograph_widgets.panels.proof_text import straight_through

TABLE = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_statements.py"))
LESSONS = TABLE["lessons_by_proof"]()
PROVED_IN_PRINT = ("sound", "slip", "repaired", "flawed")
each_proof = pytest.mark.parametrize("key", scripts)


@each_proof
def test_the_engine_agrees_with_every_step(key):
    proof = scripts[key].build()
    assert proof.faults() == []
    assert any(step.facts for step in proof.steps), "it asserts nothing that can be checked"
    assert any(step.task for step in proof.steps), "the learner supplies no step"


@each_proof
def test_a_step_is_a_sentence_or_two(key):
    said = [re.sub(r"\$.+?\$", "x", step.caption.words) for step in scripts[key].build().steps]
    assert [words for words in said if len(words.split()) > 48] == []


@each_proof
def test_next_leads_through_every_step_to_the_end(key):
    player = lw.proof(key)
    stepper, reading, pages = player.stepper, player.reading, []
    for step in reading.proof.steps:
        assert reading.step is step
        for action in ["hint"] * len(step.hints) + ["tell"] * bool(step.task):
            stepper.handle({"do": action})
            pages.append(stepper.view["feedback"])
        assert "lg-wrong" not in stepper.view["feedback"]
        pages.append(stepper.view["words"])
        stepper.handle({"do": "next"})
    assert stepper.view["done"]
    pages.append(re.sub(r'aria-label=".*?"', "", straight_through(reading.proof), flags=re.DOTALL))
    assert re.findall(r".{0,30}(?:\$|\]\(|\\[a-z]+|#name-).{0,30}", "".join(pages)) == []


@each_proof
def test_a_lesson_plays_it_and_it_names_real_claims(key):
    assert key in LESSONS
    assert set(scripts[key].proves) - {key} <= set(lg.claims)


@pytest.mark.parametrize("key", [k for k, c in lg.claims.items() if c.proof in PROVED_IN_PRINT])
def test_whatever_a_paper_proves_is_played(key):
    assert TABLE["played"](lg.claims[key], LESSONS)
