"""Steps that play Staller's lines, in words made from the very moves that the engine checks.

A line is written ``"a b! c : x y"``: her moves and the forced replies, and after the colon the
vertices of the double trap, or of the vertex-diamond trap, that ends it.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from ...core import Move
from ...played import Fact, Proof, Reply
from ...played.stage import Stage
from ...played.tasks import Objection
from ...solver import analyse, solve
from ..theory.cubic_structure import diamonds
from ..theory.threats import Holdings, trap_scene, traps, traps_in
from .wording import either, tex

HERS: dict[str, Any] = {"side": "Staller", "overlay": trap_scene}
"""What goes with each new game in a proof of Staller's."""


def _parts(line: str) -> tuple[list[str], list[str]]:
    moves, ends = line.replace("!", "").split(":")
    return moves.split(), ends.split()


def needed(line: str) -> str:
    moves, ends = _parts(line)
    return " ".join(moves + ends)


def works(held: Holdings, line: str) -> bool:
    """Whether each reply is forced, and the line ends as it says."""
    moves, ends = _parts(line)
    for hers, his in zip(moves[::2], [*moves[1::2], None], strict=True):
        if not held.is_free(hers):
            return False
        held = held.claiming(hers)
        if his:
            if list(held.threats(held.around)) != [his]:
                return False
            held = held.losing(his)
    return any(not trap.answers and {*trap.vertices} == {*ends} for trap in traps_in(held))


def beats(line: str, replies: str) -> Fact:
    """The line works after each of these moves of Dominator's."""
    return Fact(
        f"{line} works after each of {replies}",
        lambda stage: all(
            works(Holdings.of(stage.position).losing(v), line) for v in replies.split()
        ),
    )


def unspoilt(*lines: str) -> Fact:
    def holds(stage: Stage) -> bool:
        held = Holdings.of(stage.position)
        return all(any(works(held.losing(v), each) for each in lines) for v in stage.position.free)

    return Fact("no reply spoils all her lines", holds)


def fatal(ends: str) -> Fact:
    return Fact(
        f"{ends} is a trap that has no answer",
        lambda stage: any(
            not trap.answers and {*trap.vertices} == {*ends.split()}
            for trap in traps(stage.position)
        ),
    )


def finishing(answer: str) -> Reply:
    """The task of setting a double trap or a vertex-diamond trap."""

    def objection(stage: Stage, move: Move) -> Objection:
        found = traps(stage.position.after(move))
        if not found:
            return "That sets no trap, so Dominator may play where he likes."
        if answers := found[0].answers:
            return f"That is only a {found[0].kind}. He meets it with {either(' '.join(answers))}."
        return None

    return Reply(answer, objection=objection)


def trap_that_wins(stage: Stage, move: Move) -> Objection:
    after = stage.position.after(move)
    if not (found := traps(after)):
        return "That sets no trap, so Dominator may play where he likes."
    if solve(after).winner != "Staller":
        saving = next(reply.vertex for reply in analyse(after).best)
        return f"That is a {found[0].kind}, but he answers {tex(str(saving))}, and she cannot win."
    return None


def _forcing(moves: list[str]) -> list[str]:
    pairs = zip(moves[::2], moves[1::2], strict=False)
    return [f"{tex(hers)}, forcing {tex(his)}" for hers, his in pairs]


def _ending(ends: list[str]) -> str:
    if len(ends) == 2:
        return f"the double trap {tex(ends[0])}–{tex(ends[1])}"
    return f"a vertex-diamond trap: he needs {tex(ends[0])}, and also a move in the diamond"


def run(
    proof: Proof, lead: str, line: str, after: str = "", *, ask: bool = False, **more: Any
) -> None:
    """Play the moves ``after``, and then a line. With ``ask``, the learner finds its last move."""
    (moves, ends), written = _parts(line), line.split(":")[0].split()
    order = {v: str(number) for number, v in enumerate(moves, 1) if len(moves) > 1}
    said = [*_forcing(moves), f"{tex(moves[-1])}, with {_ending(ends)}"]
    won = fatal(" ".join(ends))
    if not ask:
        text = f"{lead} She plays {'; then '.join(said)}.".strip()
        proof.step(text, play=" ".join([after, *written]), note=order, check=won, **more)
        return
    so_far = f" She plays {'; then '.join(said[:-1])}." if said[:-1] else ""
    in_reach = " or a vertex-diamond trap" * bool(diamonds(proof.steps[-1].stage.graph))
    proof.step(
        f"{lead}{so_far} Now set a double trap{in_reach}.".strip(),
        play=" ".join([after, *written[:-1]]),
        note={v: number for v, number in order.items() if v != moves[-1]},
        ask=finishing(moves[-1]),
        hints=[
            "Look for vertices that have a neighbour of hers, and none of his.",
            f"One move makes him need {tex(ends[0])}, and also {either(' '.join(ends[1:]))}.",
        ],
        **more,
    )
    last = {moves[-1]: order[moves[-1]]} if order else None
    proof.step(f"She plays {said[-1]}. She wins.", play=moves[-1], note=last, check=won)


def taking(replies: Sequence[str]) -> str:
    """Introduces a line that meets all these replies, and is shown against the first."""
    if len(replies) == 1:
        return f"He takes {tex(replies[0])}."
    those = either(" ".join(replies))
    return f"Her next line does not need {those}, so say that he takes {tex(replies[0])}."


def choice_of_lines(
    proof: Proof, opening: str, lines: Sequence[str], idle: str, *, ask: bool = True
) -> None:
    """Her opening, and a case for each line: it meets the replies that spoil all those before it.

    ``idle`` is a reply that the first line does not need. With ``ask``, the last case is a task.
    """
    first, *others = (needed(line).split() for line in lines)
    if len(lines) == 2:
        why = (
            f"One line from there needs [these vertices]({' '.join(first)}), and another needs "
            f"[these]({' '.join(others[0])}). They share none, so he cannot spoil both."
        )
    else:
        why = (
            f"That starts a line which needs [these vertices]({' '.join(first)}). If he leaves "
            "them free, she plays it. If he takes one, she changes to another line."
        )
    proof.step(
        f"Staller claims {tex(opening)}. {why}", play=opening, check=unspoilt(*lines), cases="moves"
    )
    with proof.case("He leaves the first line alone", lambda move: move.vertex not in first):
        run(proof, f"Say that he takes {tex(idle)}.", lines[0], idle)
    spoiling: Iterable[str] = first
    for line, needs in zip(lines[1:], others, strict=True):
        met = sorted(v for v in spoiling if v not in needs)
        spoiling = [v for v in spoiling if v in needs]
        label = f"He takes {either(' '.join(met))}" if lines[2:] else "He spoils it"
        with proof.case(label, " ".join(met)):
            lead = taking(met) if lines[2:] else f"Say at {tex(met[0])}. The second line is left."
            run(proof, lead, line, met[0], ask=ask and not spoiling)
