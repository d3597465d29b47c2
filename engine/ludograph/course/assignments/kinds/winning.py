"""Questions on who wins a game, and how."""

from dataclasses import dataclass, replace
from typing import Any

from ....core import SKIP, Game, IllegalMove, Move, Position, Scene
from ....core.arguments import one_of
from ....records.record import Record
from ....records.saved_format import decode_move, encode_move
from ..opponent import Opponent, in_order
from ..vertex_names import Renaming, renamed_move
from .game_task import PlayedTask, listed, solved
from .task import Mark

TIE = "tie"


class WhoWins(PlayedTask):
    kind = "who-wins"
    wanted = "a game that is not over"
    guessable = True

    def solve(self, game: Game) -> str:
        return solved(game).winner(game.start) or TIE

    def asked(self) -> str:
        return f"{self.setting} Who wins with best play?"

    def model_answer(self) -> str:
        return "A tie." if self.model == TIE else f"{self.model}."

    def read(self, value: Any) -> str:
        return one_of("the answer", value, (*self.game.players, TIE))

    def judge(self, answer: str) -> Mark:
        said = "a tie" if answer == TIE else answer
        if answer == self.model:
            return Mark(1, f"You said {said}, which is right.")
        return Mark(0, f"You said {said}, which is wrong.", self.game.scene(self.game.start))


class MovesTask(PlayedTask):
    """The answer is a list of moves, and the model's first move wins."""

    def renamed(self, answer: list[Any], name: Renaming) -> list[Any]:
        return [renamed_move(move, name) for move in answer]

    def model_picture(self) -> Scene:
        scene, move = self.picture(), self.model[0]
        if move == SKIP:
            return scene
        return replace(scene, focus=(move.cell,), caption="A winning move is lit.")

    def marking_guide(self) -> str:
        return winning_moves_text(self.game)

    def read(self, value: Any) -> list[Move]:
        return list(map(decode_move, listed(value)))


class WinningMove(MovesTask):
    kind = "winning-move"
    wanted = "a position in which some moves win, but at most half"

    def solve(self, game: Game) -> list[Any] | None:
        move = rare_win(game, solved(game))
        return None if move is None else [encode_move(move)]

    def asked(self) -> str:
        return (
            f"Make one move after which {self.game.first} wins with best play.{self.colours_note}"
        )

    def asked_on_paper(self) -> str:
        return f"{self.setting} Give one move after which {self.game.first} wins with best play."

    def model_answer(self) -> str:
        return f"A winning move is {self.summary(self.model)}."

    def summary(self, answer: list[Move]) -> str:
        return ", ".join(map(self.game.describe, Record(self.game, answer).moves))

    def judge(self, answer: list[Move]) -> Mark:
        record, opponent = Record(self.game, answer), Opponent(self.game)
        if len(answer) != 1:
            raise ValueError("it is not one move")
        if opponent.winner(record.position) == self.game.first:
            return Mark(1, f"You played {self.summary(answer)}, which wins.")
        return Mark(0, *first_slip(self.game.start, answer[0], 1, opponent))


@dataclass(frozen=True, kw_only=True)
class WinGame(MovesTask):
    kind = "win-game"
    settings = MovesTask.settings | {"partial", "min_moves"}
    wanted = "a win of min_moves or more, where at most half of the first moves win"
    ruled_lines = 5

    min_moves: int = 2

    def solve(self, game: Game) -> list[Any] | None:
        if rare_win(game, opponent := solved(game)) is None:
            return None
        record = Record(game)
        while not record.position.over:
            record = record.after(opponent.choose(record.position))
        own = sum(position.turn == game.first for position in record.positions[:-1])
        return list(map(encode_move, record.moves)) if own >= self.min_moves else None

    def asked(self) -> str:
        aim = f"Win this game as {self.game.first}, against perfect play."
        return f"{aim}{self.colours_note} You may undo moves."

    def asked_on_paper(self) -> str:
        aim = f"Give a winning first move, and explain how {self.game.first} goes on to win."
        return f"{self.setting} {aim}"

    def model_answer(self) -> str:
        return f"{moves_text(Record(self.game, self.model))}."

    def summary(self, answer: list[Move]) -> str:
        position = Record(self.game, answer).position
        end = f"won by {position.winner}" if position.winner else "tied"
        return f"a game at move {len(answer)}, {end if position.over else 'not finished'}"

    def judge(self, answer: list[Move]) -> Mark:
        game = self.game
        opponent, position, mistake, sound = Opponent(game), game.start, None, 0
        for number, move in enumerate(answer, 1):
            try:
                after = position.after(move)
            except IllegalMove as error:
                raise ValueError(f"move {number} is illegal, as {error}") from None
            if position.turn != game.first:
                if after.key != position.after(reply := opponent.choose(position)).key:
                    raise ValueError(
                        f"move {number} is {game.describe(move)}, but the opponent's reply "
                        f"there is {game.describe(reply)}"
                    )
            elif mistake is None:
                if opponent.winner(after) == game.first:
                    sound += 1
                else:
                    mistake = first_slip(position, move, number, opponent)
            position = after
        if position.winner == game.first:
            return Mark(1, f"You won as {game.first}.")
        unfinished = "You could still win, but the game was not finished.", game.scene(position)
        return Mark(self.partial if sound else 0, *(mistake or unfinished))


def moves_text(record: Record) -> str:
    played = zip(record.positions, record.moves, strict=False)
    return "; ".join(f"{at.turn}: {record.game.describe(move)}" for at, move in played)


def winning_moves_text(game: Game) -> str:
    moves = Opponent(game).winning_moves(game.start)
    return f"The first moves that win: {'; '.join(map(game.describe, moves))}."


def rare_win(game: Game, opponent: Opponent) -> Move | None:
    """The first winning move, unless so many win that a guess would pay."""
    if opponent.winner(start := game.start) != game.first:
        return None
    winning = opponent.winning_moves(start)
    return winning[0] if 2 * len(winning) <= len(start.moves) else None


def first_slip(
    position: Position, move: Move, number: int, opponent: Opponent
) -> tuple[str, Scene]:
    game, player = position.game, position.turn
    better = next(m for m in in_order(position) if opponent.winner(position.after(m)) == player)
    words = (
        f"The win slipped away at move {number}, {game.describe(move)}. "
        f"There, {game.describe(better)} wins."
    )
    note, focus = ("You skipped.", ()) if move == SKIP else ("Your move is lit.", (move.cell,))
    caption = f"The board before move {number}. {note}"
    return words, replace(game.scene(position), focus=focus, caption=caption)
