"""The kinds of question. A new kind is a subclass of ``Task`` and a line in ``KINDS``.

If students answer it in a new way, it also needs an input in the widgets' ``assignments/inputs``.
"""

from typing import Any

from ....core.arguments import one_of
from ..formats import Table, entry, parsed
from .build_graph import BuildGraph
from .game_task import GameTask
from .proof_steps import ProofSteps
from .structures import ChromaticIndex, FindPairing, ForbiddenSubgraph
from .task import Instance, Task
from .winning import WhoWins, WinGame, WinningMove
from .written import WriteProof, WriteStrategy

__all__ = ["KINDS", "GameTask", "Instance", "Task", "kind_of", "read_task"]

KINDS: tuple[type[Task], ...] = (
    WhoWins,
    WinningMove,
    WinGame,
    ChromaticIndex,
    ForbiddenSubgraph,
    FindPairing,
    BuildGraph,
    WriteStrategy,
    WriteProof,
    ProofSteps,
)


def kind_of(table: Any) -> type[Task]:
    by_name = {cls.kind: cls for cls in KINDS}
    name = table.get("kind") if isinstance(table, dict) else None
    return by_name[one_of("kind", name, tuple(by_name))]


def read_task(table: Table, for_student: bool = False) -> Task:
    """A question and its instance, as a manifest, a hidden test or a student's notebook has it."""
    cls = kind_of(table)
    for key in cls.shown if for_student else cls.stored:
        entry(table, key)
    return parsed(cls, table, instance=parsed(Instance, table))
