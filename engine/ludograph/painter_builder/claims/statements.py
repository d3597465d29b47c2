"""The statements of the Painter-Builder paper in our words, and our own results on its game."""

from functools import partial

from ...proofs.claim import ClaimFactory
from ..theory.exact_values import board
from . import evidence

LESSONS = ("13-painter-builder", "14-coins-and-weights", "15-builder-strikes-back")
_SOURCE = (
    "Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé, Proper colouring Painter–Builder game"
)
_OURS = "Our own result, on the game of Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé"
claim = ClaimFactory("painter_builder", _SOURCE, LESSONS)
ours = partial(claim, source=_OURS, proof="ours")

CLAIMS = (
    claim(
        "How Painter loses", 13,
        "Painter loses exactly when some uncoloured vertex has neighbours in all $k$ colours.",
        "2 to 5 vertices and 1 to 3 colours, against a game played until Painter has no move",
        evidence.ending,
        key="ending", proof="immediate",
        note="The paper offers this as an observation.",
        example=lambda: board(4, 2),
    ),
    claim(
        "The trivial bound", 13,
        r"$k_{\min}(n) \le n$.",
        "up to 8 vertices", evidence.trivial_bound,
        key="trivial-bound", proof="immediate",
        note="The paper calls this clear.",
        example=lambda: board(3, 3),
    ),
    claim(
        "Theorem 1", 13,
        r"For $n > 10^8$, $0.01 \log_2 n < k_{\min}(n) \le \log_2 n + 1$. With at most "
        r"$0.01 \log_2 n$ colours, Builder wins even if he must keep the graph bipartite.",
        "No search reaches such boards",
        proof="repaired",
        note="The theorem is true. The printed argument for the upper bound needs one more colour, "
        "and lesson 14 proves the bound another way. Our copy ends before the proof of the lower "
        "bound, so lesson 15 gives one of our own.",
        example=lambda: board(9, 3),
    ),
    ours(
        "Small boards",
        13,
        "The fewest vertices on which Builder wins:\n"
        "Plain game, against 1, 2, 3 colours: 2, 4, 9. Against 4, more than 34.\n"
        "Bipartite game, against 1, 2, 3 colours: 2, 4, 11.\n"
        "Bias 2, against 2, 3, 4, 5 colours: 3, 5, 7, 10.\n"
        "Bias 3, against 2, 3, 4, 5 colours: 3, 4, 6, 8.",
        "every board up to each of these sizes, solved exactly",
        evidence.thresholds,
        example=lambda: board(5, 3, bias=2),
    ),
    claim(
        "The paper's section 2", 14,
        r"With $\lfloor \log_2 n \rfloor + 1$ colours, the greedy-random strategy wins with "
        "positive probability against every Builder.",
        "from 2 vertices up to the first failure, against every reply and every toss",
        evidence.printed_strategy,
        key="greedy-random", proof="flawed", corrected="greedy-random-corrected",
        note="The printed bound on the chance that a vertex reaches degree $k$ uncoloured counts "
        "$k$ tosses, but the last edge wins before any toss. This does not refute Theorem 1.",
        example=lambda: board(7, 3),
    ),
    claim(
        "Its section 2, corrected", 14,
        r"With $\lfloor \log_2 n \rfloor + 2$ colours, the greedy-random strategy wins with "
        "positive probability against every Builder.",
        "2 to 7 vertices, against every reply and every toss", evidence.one_more_colour,
        key="greedy-random-corrected", proof="ours", example=lambda: board(7, 4),
    ),
    ours(
        "The potential Painter",
        14,
        r"With $k \ge 3$ colours and $n \le 2^k$ vertices, Painter has a sure win. So "
        r"$k_{\min}(n) \le \lceil \log_2 n \rceil$ for $n \ge 5$.",
        "3 colours and up to 8 vertices against every reply; single games against three Builders "
        "up to 1,024 vertices",
        evidence.potential,
        key="potential",
        note="Lesson 14 proves it. It gives the upper bound of Theorem 1.",
        example=lambda: board(8, 3),
    ),
    ours(
        "The biased Builder",
        15,
        r"With two edges a turn, Builder beats $k$ colours on $n \ge 2^k$ vertices.",
        "four boards of up to 5 vertices against every reply; single games against three Painters "
        "up to 512 vertices",
        evidence.biased,
        key="biased-builder",
        note="Lesson 15 proves it, and gives the count for any bias. The paper's results "
        "on biased games are not in our copy.",
        example=lambda: board(8, 3, bias=2),
    ),
    ours(
        "The forest Builder",
        15,
        r"If $n > 28^k$, Builder beats $k$ colours while his graph stays a forest.",
        "1 colour on 2 vertices and 2 colours on 7 against every reply; single games against "
        "three Painters up to 1,000 vertices",
        evidence.forest,
        key="forest-builder",
        note="Lesson 15 proves it. It gives the lower bound of Theorem 1.",
        example=lambda: board(7, 2, bipartite=True),
    ),
)  # fmt: skip
