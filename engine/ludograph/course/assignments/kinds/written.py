"""Questions whose answer is written, and which are the same for everyone."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple, Self

from ....core import Game, Strategy, Undecided
from ....core.arguments import one_of
from ....proofs.verification import verify
from ....records.record import Record
from ..answers import Work
from ..formats import Table, digest
from ..interruption import OutOfTime, interrupt_after
from ..vertex_names import renamed_game
from .game_task import PlayedTask, solved
from .task import Instance, Mark, Task
from .winning import moves_text

IMPORTS = "import ludograph as lg\nimport ludograph_widgets as lw\n"
"""What a student's code may take for granted."""
STRATEGY_STUB = """class MyStrategy(lg.Strategy):
    def advise(self, position, memory):
        return lg.Advice(position.moves[0], "The first legal move.")"""


class Failure(NamedTuple):
    """How a strategy fails in one game."""

    words: str
    lost: Record | None = None


class WriteProof(Task):
    kind = "proof"
    needs = {"prompt"}
    by_lecturer = True
    ruled_lines = 14

    def summary(self, answer: Any) -> str:
        return f"your text (words: {len(str(answer).split())})"


@dataclass(frozen=True, kw_only=True)
class WriteStrategy(PlayedTask):
    """It is tried on all of ``games``. The first is the instance, for students to practise on."""

    kind = "strategy"
    settings = PlayedTask.settings | {"player", "seconds", "partial"}
    needs = {"game", "player"}
    stored = (*Task.stored, "games", "player", "seconds")
    wanted = "a game that the player can win"
    in_code = True
    ruled_lines = 10
    more_variety = ""

    variants: Annotated[int, 1, 10_000] = 3
    games: list[Table] = field(default_factory=list)
    player: str = ""
    seconds: Annotated[float, 0.1, 600] = 10

    def __post_init__(self) -> None:
        if self.games:  # this is how a frozen record sets a field
            object.__setattr__(self, "instance", Instance(self.games[0]))

    def solve(self, game: Game) -> bool | None:
        player = one_of("player", self.player, game.players)
        return solved(game).winner(game.start) == player or None

    def for_class(self, variant: Callable[[int], Instance]) -> Self:
        drawn = map(variant, range(self.variants))
        games = [renamed_game(each.game or {}, each.names.__getitem__) for each in drawn]
        return replace(self, games=list({digest(game): game for game in games}.values()))

    def check(self) -> None:
        if not self.games:
            raise ValueError("there is no game to try a strategy on")

    def asked(self) -> str:
        return f"Write a strategy for {self.player} that wins against every reply."

    def asked_on_paper(self) -> str:
        aim = f"Describe a strategy for {self.player} that wins against every reply, and say why."
        return f"{self.setting} {aim} The figure shows one of the games that it must win."

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError("it is not code")
        return value

    def summary(self, answer: str) -> str:
        return f"your code (lines: {len(answer.strip().splitlines())})"

    def mark(self, work: Work) -> Mark:
        if self.written(work):
            return Mark(None, "nbgrader has yet to run this.")
        return Mark(None, "Its code was not handed in.")

    def try_out(self, strategy: type[Strategy]) -> tuple[float, list[Failure]]:
        """Run a student's class. Its share of the points, and how it fails in each lost game."""
        games = [Record.from_data(saved).game for saved in self.games]
        failures = [failure for game in games if (failure := self._failure(strategy, game))]
        share = self.partial if 2 * len(failures) <= len(games) else 0
        return share if failures else 1, failures

    def _failure(self, strategy: type[Strategy], game: Game) -> Failure | None:
        if strategy is None:
            return Failure("The cell defines no class called MyStrategy.")
        try:
            with interrupt_after(self.seconds):
                verdict = verify(game, self.player, strategy(), seconds=self.seconds)
        except (OutOfTime, Undecided):
            return Failure(f"The strategy was not checked within the limit of {self.seconds:g} s.")
        except Exception as error:  # the student's code may raise anything
            return Failure(f"The strategy failed with {type(error).__name__}: {error}")
        if (lost := verdict.refutation) is None:
            return None
        moves = moves_text(lost) or "No move is made"
        return Failure(f"This game beats the strategy. {moves}. {verdict.reason}", lost)
