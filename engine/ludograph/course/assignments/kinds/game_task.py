"""Questions whose instance is a game, drawn by a recipe."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from string import ascii_lowercase
from typing import Any, ClassVar, Self

from ....core import Game, Scene, registry
from ....records.record import Record
from ....records.saved_format import encode
from ..formats import Beside, Table, digest, parsed
from ..opponent import Opponent
from ..recipe import Recipe, pick
from ..vertex_names import Renaming, renamed_game, vertex_named_in
from .task import TRIES, Instance, Task

SECONDS = 20.0
"""A slower instance stops the command. It is never passed over, so the clock picks nothing."""
MAX_ITEMS = 1_000
_TRIES_FOR_ANOTHER_ANSWER = 25


@dataclass(frozen=True, kw_only=True)
class GameTask(Task):
    settings = Task.settings | {"graph", "parameters", "graph_file", "graph_format"}
    settings |= {"keep_names", "variants"}
    more_variety = "larger or more varied graphs"
    wanted: ClassVar[str]
    """What ``solve`` looks for, to tell a lecturer whose recipe never gives it."""
    fixed_game: ClassVar[str] = ""
    """The game, if the question is about the graph and the lecturer has no choice of game."""
    usual_options: ClassVar[Table] = {}

    recipe: Recipe = Recipe()
    names_decided: bool = False
    """Whether the lecturer has said what becomes of the vertices' names, either way."""

    def solve(self, game: Any) -> Any:
        """The model answer, in its stored form. None if the game does not suit the question."""
        raise NotImplementedError

    def renamed(self, answer: Any, name: Renaming) -> Any:
        """A stored answer, with other names for any vertices in it."""
        return answer

    def configured(self, table: Table, files: Beside) -> Self:
        recipe = parsed(Recipe, {"game": self.fixed_game, **table}).loaded(files)
        recipe = replace(recipe, options=self.usual_options | recipe.options)
        return replace(self, recipe=recipe, names_decided="keep_names" in table or self.in_code)

    def draw(self, dice: Random) -> Instance:
        # A coin picks between two different answers, so that guessing the usual one is no help.
        by_answer: dict[str, Instance] = {}
        # Once an instance has been seen, one student's bad luck must not stop the whole class.
        tries = TRIES * (20 if any(self.found.values()) else 1)
        for attempt in range(tries):
            if drawn := self.recipe.draw(dice, may_be_over=bool(self.fixed_game)):
                game, names = drawn
                self._check_wording(names)
                if (key := digest(saved := encode(game, ()))) not in self.found:
                    self.found[key] = self.solve(game)
                if (answer := self.found[key]) is not None:
                    instance = Instance(saved, answer=answer, names=names)
                    if not self.guessable:
                        return instance
                    by_answer.setdefault(str(answer), instance)
            if len(by_answer) == 2 or (by_answer and attempt >= _TRIES_FOR_ANOTHER_ANSWER):
                return pick(dice, list(by_answer.values()))
        raise ValueError(f"{tries:,} tries did not give {self.wanted}: change the question")

    def _check_wording(self, names: list[str]) -> None:
        for key, text in ("prompt", self.prompt), ("solution", self.solution):
            if text and not self.names_decided and (vertex := vertex_named_in(text, names)):
                raise ValueError(
                    f"its {key} names the vertex {vertex}, but each student's vertices are "
                    "renamed. Add keep_names = true, or keep_names = false if no vertex is meant"
                )

    def disguised(self, drawn: Instance, dice: Random) -> Instance:
        names, saved = drawn.names, dict(drawn.game or {})
        if not self.recipe.keep_names:
            plain = [ascii_lowercase[i] if len(names) <= 26 else f"v{i}" for i in range(len(names))]
            names = sorted(plain, key=lambda _: dice.random())
            across, up = (1 if dice.random() < 0.5 else -1 for _ in range(2))
            if "layout" in saved:
                saved["layout"] = [[across * x, up * y] for x, y in saved["layout"]]
        name = names.__getitem__
        return Instance(renamed_game(saved, name), answer=self.renamed(drawn.answer, name))

    @cached_property
    def game(self) -> Game:
        game = Record.from_data(self.instance.game).game
        if self.fixed_game not in ("", name := registry.name_of(game)):
            raise ValueError(f"its game must be {self.fixed_game}, not {name}")
        return game

    def picture(self) -> Scene:
        return self.game.scene(self.game.start)


class PlayedTask(GameTask):
    """A question about play, in any game that the lecturer names."""

    settings = GameTask.settings | {"game", "options", "opening"}
    needs = {"game"}

    @property
    def setting(self) -> str:
        """The rules and the turn, for a question that has no board to state them."""
        return f"{self.game.summary}{self.colours_note} {self.game.first} is to move."

    @property
    def colours_note(self) -> str:
        return f" There are {self.game.colours} colours." if self.game.colours else ""


def solved(game: Game) -> Opponent:
    if not (opponent := Opponent(game)).ready_within(SECONDS):
        raise ValueError(f"the game was not solved in {SECONDS:.0f} s: choose a smaller graph")
    return opponent


def listed(value: Any) -> list[Any]:
    if not isinstance(value, list) or len(value) > MAX_ITEMS:
        raise ValueError(f"it is not a list of up to {MAX_ITEMS:,} items")
    return value
