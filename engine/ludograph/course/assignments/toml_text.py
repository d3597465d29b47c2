"""TOML as a lecturer types it, with LaTeX, primes and Windows paths that TOML would misread."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from ...core.formulas import formulas_in
from .formats import Table

_TRIPLE = "put the text between three single quotation marks at each end, as in '''$\\chi'(G)$'''"
_PATH = "write the path with / in place of each backslash"
_CURLY = ': it has curly quotation marks, as a word processor types. Use straight ones, like "'
_MARK = "\ue000"
"""A character that no text has."""
_ESCAPE = re.compile(r"\\\\|(\\[befnrt])")
_LOST = {"\b": "b", "\x1b": "e", "\f": "f", "\n": "n", "\r": "r", "\t": "t"}
# A line break may be meant, so \n counts as LaTeX only where it looks like a command.
_N_IN_A_FORMULA = rf"{_MARK}(\n)([eiu](?![A-Za-z])|[A-Za-z]{{2,}})"
_N_ANYWHERE = rf"{_MARK}(\n)(oindent|ewline|ewpage|ewcommand)"


def read_toml(text: str) -> Table:
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{error}{_advice(text, str(error))}") from None
    # Only the source shows whether a line break was typed, or was made from the \n of \nsim.
    marked = tomllib.loads(_ESCAPE.sub(lambda found: _MARK * bool(found[1]) + found[0], text))
    for place, value in _texts(marked):
        _check_backslashes(place, value)
    return table


def _advice(text: str, error: str) -> str:
    """The likely cause of a syntax error, from the line that has it."""
    if not (place := re.search(r"line (\d+), column (\d+)", error)):  # it is "at end of document"
        curly = re.search(r"(?m)[“”‘’]\s*$", text)
        return _CURLY if curly else ": a quotation or a bracket may have been left open"
    line = text.split("\n")[int(place[1]) - 1]
    before, after = line[: int(place[2]) - 1], line[int(place[2]) - 1 :]
    if re.search("(?i)escape|hex", error):
        return (
            f": TOML gives a backslash a meaning, so {_PATH if 'graph_file' in line else _TRIPLE}"
        )
    if re.match("[“”‘’„«]", after) or re.search(r"[“”‘’]\s*$", line) and not after:
        return _CURLY
    if re.search(r"=\s*(['\"])", before) and not re.search(r"=\s*[{\[]", before.split("'")[0]):
        cause = "an apostrophe, a prime or a quotation mark" if after else "the end of the line"
        return f": {cause} ended the text early, so {_TRIPLE}"
    return ""


def _texts(table: Table) -> Iterator[tuple[str, Any]]:
    yield from table.items()
    questions = table.get("question")
    for number, question in enumerate(questions if isinstance(questions, list) else (), 1):
        for key, value in question.items() if isinstance(question, dict) else ():
            if (question.get("kind"), key) != ("strategy", "solution"):  # that is code
                yield f"question {number}: {key}", value


def _check_backslashes(place: str, text: Any) -> None:
    if not isinstance(text, str) or place == "seed":
        return
    if place.endswith("graph_file") and re.search(f"{_MARK}[^\\\\]", text):
        raise ValueError(f"{place} has a backslash that TOML reads as another character: {_PATH}")
    searches = [(rf"{_MARK}([\b\x1b\f]|[\r\t](?=[A-Za-z]))([A-Za-z]*)", text), (_N_ANYWHERE, text)]
    searches += [(_N_IN_A_FORMULA, formula) for formula in formulas_in(text)]
    for pattern, within in searches:
        if found := re.search(pattern, within):
            command = f"\\{_LOST[found[1]]}{found[2]}"
            raise ValueError(f"{place} has lost a backslash, in {command}: {_TRIPLE}")
