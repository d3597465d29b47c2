"""Games on any winning sets: tic-tac-toe, and the theorem of Erdős and Selfridge."""

from fractions import Fraction

from ...core import Move
from ...played import Choose, Fact, Option, Proof, Reply, verified, wins
from ...played.facts import follows
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ..examples import branch_game, tic_tac_toe
from ..strategies.potential import Descent, PotentialStrategy
from ..theory.potential import potential, potential_scene, set_game_of


def _threatens(cells: str) -> Fact:
    def holds(stage: Stage) -> bool:
        needs = set_game_of(stage.position).needed_cells(stage.position).values()
        return {need[0] for need in needs if len(need) == 1} == set(cells.split())

    return Fact(f"Maker threatens just {cells}", holds)


@script("domination/tic-tac-toe", "Tic-tac-toe, with the new rule")
def maker_wins_tic_tac_toe(proof: Proof) -> None:
    proof.step(
        "Maker takes the centre. By symmetry, Breaker has only two replies: "
        "[a corner](a1 c1 a3 c3), or [the middle of a side](b1 a2 c2 b3).",
        show=tic_tac_toe(),
        example=False,
        side="Maker",
        play="b2",
        cases="moves",
    )
    with proof.case("A side", covers="b1"):
        proof.step(
            "He takes b1. She takes a1, and threatens to complete [a diagonal](a1 b2 c3). So he "
            "must take c3.",
            play="b1 a1 c3!",
        )
        proof.step(
            "She takes a2, and threatens both [a3](a3) and [c2](c2). He can stop only one. "
            "This much also works in the children's game.",
            play="a2",
            check=[_threatens("a3 c2"), wins("Maker")],
        )
    with proof.case("A corner", covers="a1"):
        proof.step(
            "He takes a1. She takes c1, so he must take a3. In the children's game she would now "
            "have to block at a2. Here she need not: find a winning move.",
            play="a1 c1 a3!",
            ask=Reply("c2"),
            hints=["Look for a cell on two lines, each with one cell of hers and none of his."],
        )
        proof.step(
            "The move c2 threatens both [a2](a2) and [c3](c3).",
            play="c2",
            check=_threatens("a2 c3"),
        )
        proof.step(
            "He can stop only one. With a2 he even completes [a line](a1 a2 a3), which would win "
            "the children's game. Here it counts for nothing, and she completes hers with c3. So "
            "Maker wins in both cases.",
            play="a2 c3",
            check=wins("Maker", already=True),
        )


def _potential_is(value: str) -> Fact:
    def holds(stage: Stage) -> bool:
        now = potential(stage.position)
        return Fraction(now.total, now.one) == Fraction(value)

    return Fact(f"the potential is {value}", holds)


def _load_is(cell: str, value: str) -> Fact:
    def holds(stage: Stage) -> bool:
        now = potential(stage.position)
        return Fraction(now.loads[cell], now.one) == Fraction(value)

    return Fact(f"the load of {cell} is {value}", holds)


def _lighter(stage: Stage, move: Move) -> Objection:
    now = potential(stage.position)
    if (load := now.loads[move.vertex]) == now.greatest_load:
        return None
    heaviest = max(now.loads, key=now.loads.__getitem__)
    return (
        f"That cell had load {now.written(load)}, and {heaviest} had "
        f"{now.written(now.greatest_load)}. The proof needs a greatest load."
    ), [heaviest]


def _potential_after(cell: str, value: str, why: str) -> Option:
    def right(stage: Stage) -> object:
        return _potential_is(value).holds(stage.after(stage.position.move_to(cell)))

    return Option(value, right, why)


@script("domination/erdos-selfridge", "Breaker keeps the potential below 1")
def erdos_selfridge(proof: Proof) -> None:
    strategy = PotentialStrategy()
    proof.step(
        "First let Breaker start. At the start the potential is the theorem's sum, which is below "
        "$1$. Here there are ten lines, such as [this one](a1 b1 c1 d1), and each weighs $1/16$.",
        show=tic_tac_toe(4, "Breaker"),
        side="Breaker",
        strategy=strategy,
        overlay=potential_scene,
        check=_potential_is("10/16"),
    )
    proof.step(
        "A set that is all Maker's has no free cell, so it alone weighs $1$. It is therefore "
        "enough to keep the potential below $1$. Make the move that lowers it most.",
        ask=Reply("b2", objection=_lighter),
        hints=["The sets through Breaker's cell stop being open, and their weight is lost."],
        check=_load_is("b2", "3/16"),
    )
    proof.step(
        "Breaker always claims a cell of the greatest load, say b2. The sets through it are no "
        "longer open, so the potential falls by that load: here by $3/16$, to $7/16$.",
        play="b2",
        check=_potential_is("7/16"),
    )
    proof.step(
        "Maker is about to claim [c2](c2). What will the potential be then?",
        ask=Choose(
            _potential_after("c2", "7/16", "The open sets through c2 get heavier."),
            _potential_after("c2", "9/16", "Two sets go from 1/16 to 2/16 each."),
            _potential_after("c2", "10/16", "The row through c2 is not open: Breaker has b2."),
            _potential_after("c2", "14/16", "Only the open sets through c2 double."),
        ),
        hints=["Which open sets hold c2? How many free cells will each have?"],
        check=_load_is("c2", "2/16"),
    )
    proof.step(
        "Each open set through her cell, here [a column](c1 c2 c3 c4) and "
        "[a diagonal](d1 c2 b3 a4), has one free cell fewer, and doubles its weight. So the "
        "potential rises by exactly her cell's load.",
        play="c2",
        check=_potential_is("9/16"),
    )
    proof.step(
        "Now the key. [Her cell](c2) was free when he chose [his](b2), so its load was then no "
        "greater than his. And his move raised no load. So she adds at most what he has just "
        "taken away.",
    )
    proof.step(
        "So the potential is no higher than just before his last move: $9/16$, against $10/16$. "
        "The loads have changed: play the next move of his strategy.",
        ask=Reply("d1", objection=_lighter),
        hints=["Each free cell shows its load."],
    )
    proof.step(
        "Say he takes d1, and she takes c3. Round after round, the potential never exceeds its "
        "value at the start, so it never reaches $1$. When the board is full, no set is all "
        "Maker's: Breaker has won.",
        play="d1 c3",
        check=[_potential_is("8/16"), follows("Breaker", strategy), verified("Breaker", strategy)],
    )
    proof.step(
        "Now let Maker start, with a sum below $1/2$. This board has 12 lines of 5 cells.",
        show=tic_tac_toe(5),
        side="Breaker",
        strategy=strategy,
        overlay=potential_scene,
        check=_potential_is("12/32"),
    )
    proof.step(
        "Her first move at most doubles each weight, so the potential is still below $1$. It is "
        "now Breaker's turn, and that is all that the argument needed. He wins as before.",
        play="c3",
        check=_potential_is("16/32"),
    )


@script("domination/erdos-selfridge-is-sharp", "Maker wins at the bound")
def sharp(proof: Proof) -> None:
    def spoilt(stage: Stage, move: Move) -> Objection:
        if move in [advice.move for advice in Descent().advise(stage.position, None)]:
            return None
        return "She wants a child of her last vertex, with nothing of Breaker's below it."

    proof.step(
        "Take the tree with $k$ levels, here 4, where every vertex above the bottom has two "
        "children. The winning sets are its branches, from the root to a leaf, like "
        "[this one](a1-a2-a5-a10). There are $2^{k-1}$, each of size $k$, so the sum is $1/2$.",
        show=branch_game(4),
        side="Maker",
        strategy=Descent(),
        overlay=potential_scene,
        check=_potential_is("1/2"),
    )
    proof.step(
        "Maker takes the root. Below it hang [one subtree]({a2 a4 a5 a8 a9 a10 a11}) and "
        "[another]({a3 a6 a7 a12 a13 a14 a15}). Breaker's move can touch only one of them.",
        play="a1",
        check=_potential_is("1"),
    )
    proof.step(
        "Say he takes a5. Go one level down, to a vertex from which she can argue in the same way.",
        play="a5",
        ask=Reply("a3", objection=spoilt),
        hints=["One of the two subtrees is still entirely free."],
    )
    proof.step(
        "She takes a3, the top of the untouched subtree. Again two free subtrees hang below her, "
        "and he can touch only one.",
        play="a3",
    )
    proof.step(
        "So she goes down a level at each move, and after $k$ moves she holds a whole branch.",
        play="a6 a7 a14 a15",
        check=[follows("Maker", Descent()), wins("Maker", already=True)],
    )
    proof.step(
        "If Breaker starts, take two such trees, so that the sum is $1$; here $k = 3$. His first "
        "move leaves [one tree]({b1 b2 b3 b4 b5 b6 b7}) untouched, and she wins in that one.",
        show=branch_game(3, 2, "Breaker"),
        side="Maker",
        strategy=Descent(),
        overlay=potential_scene,
        play="a1",
        check=verified("Maker", Descent()),
    )
