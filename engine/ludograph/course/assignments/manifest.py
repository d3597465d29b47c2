"""The manifest: every student's instances and model answers. Only the lecturer has it."""

import random
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase

from ...core.value import Undecided
from .formats import VERSION, Data, check_version, digest, parse_json, renamed_game, renamed_move
from .instances import Urn
from .opponent import RULE

EVERYONE = "everyone"
"""The stand-in student whose instances an nbgrader source notebook holds."""
_NEEDED = {"id", "title", "opponent", "rules", "questions", "students"}
_KEPT = ("id", "kind", "points", "partial", "prompt", "solution")


class Dealer:
    """A student's instances depend on the assignment and their id, and on nobody else."""

    def __init__(self, assignment: Data, rules: str = "") -> None:
        self.assignment, self._rules = assignment, rules
        self._urns = {question["id"]: Urn(question) for question in assignment["questions"]}
        self._variants: dict[tuple[str, int], Data] = {}

    def manifest(self, students: Sequence[Data]) -> Data:
        return {
            "ludograph_manifest": VERSION,
            "opponent": RULE,
            **{key: self.assignment[key] for key in ("id", "title", "instructions")},
            "rules": self._rules,
            "questions": list(map(self._described, self.assignment["questions"])),
            "students": list(students),
        }

    def deal(self, student: str, name: str) -> Data:
        questions = [q for q in self.assignment["questions"] if q["kind"] != "strategy"]
        instances = {q["id"]: self._instance(q, student) for q in questions}
        token = self._digest("token", student)
        return {"id": student, "name": name, "token": token, "instances": instances}

    def _digest(self, *parts: object) -> str:
        return digest(str(self.assignment["seed"]), self.assignment["id"], *parts)

    def _described(self, question: Data) -> Data:
        described = {key: question[key] for key in _KEPT}
        if question["kind"] == "strategy":
            drawn = [self._variant(question, k) for k in range(question["variants"])]
            games = [renamed_game(each["game"], each["names"].__getitem__) for each in drawn]
            described["games"] = list({digest(game): game for game in games}.values())
            described.update(player=question["player"], seconds=question["seconds"])
        return described

    def _draw(self, question: Data, dice: random.Random) -> Data:
        try:
            return self._urns[question["id"]].draw(dice)
        except (ValueError, Undecided) as error:
            raise ValueError(f"question {question['id']}: {error}") from None

    def _variant(self, question: Data, number: int) -> Data:
        if (key := (question["id"], number)) not in self._variants:
            self._variants[key] = self._draw(question, random.Random(self._digest(*key)))
        return self._variants[key]

    def _instance(self, question: Data, student: str) -> Data:
        dice = random.Random(self._digest("student", question["id"], student))
        if "variants" in question:
            drawn = self._variant(question, int(dice.random() * question["variants"]))
        else:
            drawn = self._draw(question, dice)
        if "game" not in drawn:
            return drawn
        names, answer, kind = drawn["names"], drawn["answer"], question["kind"]
        saved = dict(drawn["game"])
        if not question["keep_names"]:
            plain = [ascii_lowercase[i] if len(names) <= 26 else f"v{i}" for i in range(len(names))]
            names = sorted(plain, key=lambda _: dice.random())
            across, up = (1 if dice.random() < 0.5 else -1 for _ in range(2))
            if "layout" in saved:
                saved["layout"] = [[across * x, up * y] for x, y in saved["layout"]]
        if kind in ("winning-move", "win-game"):
            answer = [renamed_move(move, names.__getitem__) for move in answer]
        elif kind in ("forbidden-subgraph", "pairing"):
            answer = [[names[u], names[v]] for u, v in answer]
        return {"game": renamed_game(saved, names.__getitem__), "answer": answer}


def read_manifest(path: Path) -> Data:
    try:
        manifest = check_version(parse_json(path.read_bytes()), "ludograph_manifest", "a manifest")
        for key in sorted(_NEEDED - manifest.keys()):
            raise ValueError(f"the manifest is damaged: {key} is missing")
        if manifest["opponent"] != RULE:
            raise ValueError(f"the opponent's rule {manifest['opponent']} needs a newer Ludograph")
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None
    return manifest


def tasks_of(manifest: Data, student: Data) -> list[Data]:
    """Each question joined with the student's instance of it, model answer included."""
    return [
        {**question, **student["instances"].get(question["id"], {}), "number": number}
        for number, question in enumerate(manifest["questions"], 1)
    ]


def paper_of(manifest: Data, student: Data) -> Data:
    """All that a student's notebook may know."""
    shown = ("id", "number", "kind", "points", "game", "conditions")
    tasks = tasks_of(manifest, student)
    return {
        "ludograph_paper": VERSION,
        "assignment": manifest["id"],
        "student": student["id"],
        "token": student["token"],
        "opponent": manifest["opponent"],
        "tasks": [{key: task[key] for key in shown if key in task} for task in tasks],
    }
