"""A paper's proofs by name. Each is built only when it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from .proof import Proof


@dataclass(frozen=True)
class Script:
    key: str
    title: str
    proves: tuple[str, ...]
    """The keys of the claims whose proof, or a part of it, this plays."""
    write: Callable[[Proof], None]

    def build(self) -> Proof:
        self.write(proof := Proof(self.title))
        return proof


def script(key: str, title: str, *also: str) -> Callable[[Callable[[Proof], None]], Script]:
    """Marks a function that writes a proof. It proves the claim ``key``, if any, and ``also``."""
    return lambda write: Script(key, title, (key, *also), write)


def scripts_in(*modules: ModuleType) -> list[Script]:
    return [each for module in modules for each in vars(module).values() if type(each) is Script]
