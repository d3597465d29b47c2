"""The question that asks for the steps of a proof by cases that a player wins."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from ....core import Game, IllegalMove
from ....played import Proof
from ....played.facts import winning_turn
from ....records.record import Record
from ....records.saved_format import decode_move, encode_move
from ..case_proofs import Line, ProofChecker, ProofSearch, ProofWriter
from ..formats import Beside, Table
from ..opponent import Opponent
from ..vertex_names import Renaming, renamed_move
from .game_task import PlayedTask, listed, solved
from .task import Mark
from .winning import first_slip, moves_text, rare_win, winning_moves_text

MOST_LINES = 40


@dataclass(frozen=True, kw_only=True)
class ProofSteps(PlayedTask):
    """The answer is a list of lines of play. Any proof is right, and the rules alone decide."""

    kind = "proof-steps"
    settings = PlayedTask.settings | {"partial", "min_steps", "max_steps"}
    wanted = "a win whose shortest proof has from min_steps to max_steps steps"
    ruled_lines = 7

    min_steps: Annotated[int, 1, 12] = 3
    max_steps: Annotated[int, 1, 12] = 6

    def configured(self, table: Table, files: Beside) -> Self:
        if self.min_steps > self.max_steps:
            raise ValueError(f"min_steps is more than max_steps, which is {self.max_steps}")
        return super().configured(table, files)

    def solve(self, game: Game) -> list[Any] | None:
        opponent = solved(game)
        if rare_win(game, opponent) is None or winning_turn(game.start, game.first):
            return None
        found = ProofSearch(game, opponent).shortest(game.start, self.max_steps)
        return stored(found[1]) if found and found[0] >= self.min_steps else None

    def renamed(self, answer: list[Any], name: Renaming) -> list[Any]:
        return [[renamed_move(move, name) for move in line] for line in answer]

    def asked(self) -> str:
        prover, rival = self.game.first, self.game.opponent(self.game.first)
        return (
            f"Prove that {prover} wins, by cases.{self.colours_note} Write each case as a line of "
            f"play from the start: {prover}'s move, a reply by {rival}, {prover}'s next move, and "
            f"so on. Every reply needs a line, unless {prover} can then win in one turn. Of "
            "replies that are the same up to symmetry, one is enough."
        )

    def asked_on_paper(self) -> str:
        return f"{self.game.summary} {self.game.first} is to move. {self.asked()}"

    def model_answer(self) -> str:
        lines = (moves_text(Record(self.game, line)) for line in self.model)
        return " ".join(f"({number}) {line}." for number, line in enumerate(lines, 1))

    def marking_guide(self) -> str:
        return f"Other lines may be right too. {winning_moves_text(self.game)}"

    def model_picture(self) -> None:
        return None  # each step of the model proof has its own

    def model_proof(self) -> Proof:
        proof = Proof(f"{self.game.first} wins")
        ProofWriter(proof, self.game.first).write(Record(self.game), self.model)
        return proof

    def read(self, value: Any) -> list[Line]:
        if len(listed(value)) > MOST_LINES:
            raise ValueError(f"it has more than {MOST_LINES} lines")
        lines = [tuple(map(decode_move, listed(line))) for line in value]
        for number, line in enumerate(lines, 1):
            try:
                self.game.start.after(*line)
            except IllegalMove as error:
                raise ValueError(f"line {number} has an illegal move, as {error}") from None
        return lines

    def summary(self, answer: list[Line]) -> str:
        return f"a proof of {len(answer)} line{'s' * (len(answer) != 1)}"

    def judge(self, answer: list[Line]) -> Mark:
        game, checker = self.game, ProofChecker(self.game, answer)
        if (gap := checker.gap(game.start)) is None:
            return Mark(1, f"Your lines cover every reply, so they prove that {game.first} wins.")
        opponent, record = Opponent(game), Record(game, gap)
        # Trying several first moves shows no knowledge of which one wins.
        firsts = [game.start.after(line[0]) for line in answer if line]
        sound = firsts and all(opponent.winner(after) == game.first for after in firsts)
        share = self.partial if sound else 0
        for k, move in enumerate(gap):
            if opponent.winner(record.positions[k + 1]) != game.first:
                words, scene = first_slip(record.positions[k], move, k + 1, opponent)
                line = moves_text(Record(game, gap[: k + 1]))
                return Mark(share, f"This line fails. {line}. {words}", scene)
        words = (
            f"A case is missing. {moves_text(record) or 'No move is made'}. {game.first} cannot "
            "then win in one turn, and no line of yours says how to go on."
        )
        scene = replace(game.scene(record.position), caption="The case that is missing.")
        return Mark(share, words, scene)


def stored(lines: list[Line]) -> list[Any]:
    return [list(map(encode_move, line)) for line in lines]
