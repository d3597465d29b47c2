"""A proof, stepped through on one drawing."""

from collections.abc import Callable
from typing import Any

from ludograph import Perfect, Undecided, catalogue
from ludograph.played.captions import Caption, caption
from ludograph.played.proof import Proof
from ludograph.played.reading import Reading
from ludograph.played.stage import Stage
from ludograph.played.steps import Step
from ludograph.played.tasks import Answer, with_picks

from ..board.faults import complaint_of
from ..board.page import script
from ..board.picture import Picture
from ..board.protocol import CaseView, ProofMessage, ProofView
from ..board.sitting import Sitting
from ..board.widget import Board
from ..board.work import Work
from ..drawing.geometry import Geometry, cell_id
from ..drawing.palette import SWATCHES
from ..markup import html, phrase
from .parts import Panel, Slot
from .proof_text import caption_html, straight_through


class Stepper(Picture):
    """The drawing, the words and the buttons of a reading."""

    _esm = script("proof.js")
    accepts = ProofMessage

    def __init__(self, reading: Reading, on_change: Callable[[], None]) -> None:
        super().__init__()
        self.reading = reading
        self.playing = False
        self._on_change = on_change
        self._whole = self._complaint = ""
        self._shown: tuple[Step, Stage, Geometry] | None = None

    def handle(self, message: dict[str, Any]) -> None:
        self._complaint = ""
        try:
            super().handle(message)
        except Undecided:
            self._complaint = "The search did not finish, so that answer could not be judged."
        except Exception as error:  # the proof may be a lecturer's draft
            self._complaint = complaint_of(error)
        self._on_change()

    def _obey(self, message: ProofMessage) -> None:
        reading = self.reading
        match message["do"]:
            case "cell" if reading.step.task:
                reading.click(self.cell_named(message["id"]), message.get("colour"))
            case "choose":
                reading.press(message["number"])
            case "step" if 0 <= message["number"] < len(reading.proof.steps):
                reading.go_to(reading.proof.steps[message["number"]])
            case "next" if "next" in self._offers():
                reading.go_to(reading.following or reading.step)
            case "back":
                reading.go_to(reading.previous or reading.step)
            case "restart":
                reading.restart()
            case "hint":
                reading.hint()
            case "tell":
                reading.tell()
            case "retry":
                reading.answer(Answer())
            case "read":
                self._whole = "" if self._whole else str(straight_through(reading.proof))
            case "play":
                self.playing = not self.playing and reading.step.stage.playable

    def _offers(self) -> list[str]:
        reading, step, attempt = self.reading, self.reading.step, self.reading.attempt
        right = bool(attempt.judgement and attempt.judgement.right)
        offers = {
            "next": reading.following and reading.passed(step),
            "back": reading.previous,
            "restart": reading.done,
            "hint": attempt.hints < len(step.hints) and not right,
            "tell": step.task and not right,
            "retry": attempt.answer != Answer(),
            "play": step.stage.playable,
        }
        return [action for action, offered in offers.items() if offered]

    def refresh(self) -> None:
        reading, step, attempt = self.reading, self.reading.step, self.reading.attempt
        task, judgement = step.task, reading.judgement
        hints: list[Caption] = []
        if judgement:
            told = caption(judgement.words, judgement.stage, step.caption.mentions)
            stage = told.stage
        else:
            told = Caption((), step.stage)
            hints, stage = self._hints()
        with self.hold_sync():
            picture = self._patch(stage.scene, {})
            assert self.geometry
            # A counterexample has another graph, where the step's names would point at nothing.
            own = self.geometry if stage.scene.graph is step.stage.scene.graph else None
            right = bool(judgement and judgement.right)
            feedback = html(
                "proof.feedback",
                [caption_html(hint, self.geometry) for hint in hints],
                self._complaint or self._verdict(),
                right,
                caption_html(told, self.geometry),
            )
            # While a wrong move is shown played out, there is nothing to click but Try again.
            elsewhere = stage.subject is not step.stage.subject
            asking = (
                task if task and not (right or (elsewhere and task.clicks(step.stage))) else None
            )
            choices = asking.buttons(step.stage) if asking else []
            view: ProofView = {
                **picture,
                "clickable": asking.clicks(step.stage) if asking else "",
                "title": str(phrase(reading.proof.title)),
                "number": reading.proof.steps.index(step),
                "dots": list(map(self._dot, reading.proof.steps)),
                "splits": self._splits(),
                "words": str(caption_html(step.caption, own)),
                "sound": reading.proof.sound,
                "example": stage.example and reading.proof.sound,
                "instruction": asking.instruction(step.stage, attempt.answer) if asking else "",
                "choices": [str(phrase(label)) for label in choices],
                "colours": (colours := asking.colours(step.stage) if asking else 0),
                "swatches": SWATCHES[:colours],
                "feedback": str(feedback),
                "offers": self._offers(),
                "done": reading.done,
                "playing": self.playing,
                "whole": self._whole,
                "played": self._played(stage, self.geometry),
                "origins": self._origins(self.geometry),
                "merged": self._merged(self.geometry),
            }
            self.view, self._shown = view, (step, stage, self.geometry)

    def _hints(self) -> tuple[list[Caption], Stage]:
        """The hints so far, and the picture with all that they and the learner have lit."""
        step, attempt = self.reading.step, self.reading.attempt
        hints, stage = [], step.caption.stage
        for hint in step.hints[: attempt.hints]:
            hints.append(caption(hint, stage))
            stage = hints[-1].stage
        return hints, with_picks(stage, attempt.answer)

    def _verdict(self) -> str:
        step, attempt = self.reading.step, self.reading.attempt
        if not (step.task and attempt.judgement):
            return ""
        if not attempt.judgement.right:
            return "Not yet."
        model = step.task.model(step.stage)
        if attempt.told:
            buttons = step.task.buttons(step.stage)
            named = model.button is not None and not model.cells
            return html("proof.told", phrase(buttons[model.button or 0]) if named else "")
        same = set(model.cells) == set(attempt.answer.cells)
        same = same and model.colour in (None, attempt.answer.colour)
        return "Right." if same else "Right. The proof goes on with another answer that works."

    def _dot(self, step: Step) -> str:
        opens = step.case is not None and step is step.case.steps[0]
        kinds = {"passed": self.reading.passed(step), "asks": step.task, "opens": opens}
        return " ".join(f"lg-{kind}" for kind, applies in kinds.items() if applies)

    def _splits(self) -> list[list[CaseView]]:
        reading, step = self.reading, self.reading.step
        return [
            [
                {
                    "label": str(phrase(case.label)),
                    "number": reading.proof.steps.index(case.steps[0]),
                    "closed": reading.closed(case),
                    "current": case in step.enclosing,
                }
                for case in split.cases
            ]
            for split in (*(case.split for case in step.enclosing), step)
            if split.cases
        ]

    def _played(self, stage: Stage, geometry: Geometry) -> list[str]:
        old, new = self._shown and self._shown[1].subject, stage.subject
        before, moves = getattr(old, "moves", ()), getattr(new, "moves", ())
        fresh = moves[len(before) :] if moves[: len(before)] == before else moves
        return [cell_id(geometry, move.cell) for move in fresh if move.cell is not None]

    def _origins(self, geometry: Geometry) -> dict[str, str]:
        if self._shown is None or self._shown[2] is geometry:
            return {}
        _, stage, old = self._shown
        sources = {name: edge for edge, name in stage.line_graph_names.items()}
        sources |= {vertex: vertex for vertex in old.index}
        kept = [vertex for vertex in geometry.index if vertex in sources]
        return {cell_id(geometry, vertex): cell_id(old, sources[vertex]) for vertex in kept}

    def _merged(self, geometry: Geometry) -> dict[str, str]:
        old = self._shown[2] if self._shown else geometry
        pairs = self.reading.step.merged.items()
        drawn = [(u, v) for u, v in pairs if u in old.index and v in geometry.index]
        return {cell_id(old, gone): cell_id(geometry, kept) for gone, kept in drawn}


class ProofPlayer(Panel):
    """A proof's stepper, and under it the board on which a learner plays on."""

    def __init__(self, played: Proof, name: str) -> None:
        self.reading = Reading(played)
        self.stepper, self.detour = Stepper(self.reading, self._changed), Slot()
        super().__init__([self.stepper, self.detour])
        self._work = Work(self, "played", name, self.reading.state, self._restore)
        self.stepper.refresh()

    def _restore(self, state: Any) -> None:
        self.reading.restore(state)
        self.stepper.refresh()

    def _changed(self) -> None:
        if self.stepper.playing != bool(self.detour.children):
            self.detour.hold(*[_board(self.reading.step)] if self.stepper.playing else [])
        self.stepper.refresh()
        self._work.save(done=self.reading.done)


def _board(step: Step) -> Board:
    stage = step.stage
    side = stage.side or stage.record.game.opponent(stage.position.turn)
    board = Board(Sitting(stage.record, {side: stage.strategy or Perfect()}), stage.overlay)
    return board.keep()


def proof(key: str | Proof) -> ProofPlayer:
    """A proof to step through on a drawing, in which the learner supplies the key steps.

    Parameters
    ----------
    key
        The key of one of the course's proofs, or of a claim that one of them proves. Or a
        ``Proof`` of your own, which is first checked against the engine.

    Examples
    --------
    >>> player = lw.proof("domination/theorem-1.1")
    """
    if isinstance(key, Proof):
        if faults := key.faults():
            raise ValueError("the engine disagrees with this proof:\n" + "\n".join(faults))
        return ProofPlayer(key, key.title)
    if not isinstance(key, str):
        raise TypeError(f"proof needs a key or a Proof, not {type(key).__name__}")
    scripts = catalogue.scripts
    proving = [each for each in scripts.values() if key in each.proves and key not in scripts]
    try:
        found = proving[0] if proving else scripts[key]
    except KeyError as error:
        raise ValueError(f"there is no such proof: {error.args[0]}") from None
    return ProofPlayer(found.build(), found.key)
