"""Who handed in a file that cannot be graded, so that they are told why. No mark rests on it."""

import re
import unicodedata
from collections import defaultdict

from .answers import file_stem
from .manifest import Manifest

_TOKEN = re.compile(rb"\b[0-9a-f]{16}\b")
_SHORTEST = 4
"""A shorter id or name would turn up in file names by chance."""
_LONGEST_RUN = 8


def _words(text: str) -> list[str]:
    """In lower case and without accents, as course sites write names into file names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


class Senders:
    def __init__(self, manifest: Manifest) -> None:
        self._ids = {student.id for student in manifest.students}
        self._by_token = {student.owner.token.encode(): student.id for student in manifest.students}
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for student in manifest.students:
            name = _words(student.name)
            surname_first = (name[k:] + name[:k] for k in range(len(name)))
            labels = map(_words, (student.id, file_stem(student.id), student.owner.stem))
            for words in (*labels, *surname_first):
                if len(joined := "".join(words)) >= _SHORTEST:
                    self._by_name[joined].add(student.id)

    def of(self, name: str, data: bytes | str, claimed: str) -> str:
        """The id, or nothing if it is in doubt. ``claimed`` is the id inside the file, if any."""
        tokens = _TOKEN.findall(data) if isinstance(data, bytes) else []
        words = _words(name)
        runs = (words[k : k + n + 1] for k in range(len(words)) for n in range(_LONGEST_RUN))
        named = [self._by_name[run] for run in map("".join, runs) if run in self._by_name]
        clues = (
            {self._by_token[token] for token in tokens if token in self._by_token},
            self._ids & {claimed},
            set.intersection(*named) if named else set(),
        )
        return next((min(students) for students in clues if len(students) == 1), "")
