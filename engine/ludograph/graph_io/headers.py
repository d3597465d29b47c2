"""Recognise the words that head a table's columns, or stand in place of its data."""

import re
import unicodedata

from .cells import Row

_NOUN = (
    r"(?:node|vertex|vertices|vert|endpoint|end|point|id|name|label|key|index|city|town|person"
    r"|user|station|knoten|ecke|sommet|noeud|nodo|vertice)"
)
_SOURCE = r"source|src|from|start|origin|tail|parent|first|left|von|quelle|de|origen|origine|depart"
_TARGET = (
    r"target|tgt|trg|dst|dest|destination|to|end|head|child|second|right|sink"
    r"|nach|zu|bis|ziel|vers|cible|destino|arrivee"
)
_ROLES = [re.compile(rf"{_NOUN}?(?:{words}){_NOUN}{{0,2}}") for words in (_SOURCE, _TARGET)]
_NUMBERED = [re.compile(rf"{_NOUN}(?:{marks})") for marks in ("1|a|u|i|one", "2|b|v|j|two")]
# These are as likely to be the two ends of an edge.
_DOUBTFUL = ("u v", "v w", "i j", "a b", "x y", "s t", "v1 v2", "n1 n2", "de a", "da a")


def plain(cell: str) -> str:
    """Lower-case letters and digits only, without accents or a unit in brackets."""
    cell = re.sub(r"\s[(\[].*", "", cell[:80])
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell.casefold()))


def end_columns(cells: list[str], certain: bool = False) -> tuple[int, int] | None:
    """The two columns that this row names as ends. `certain` leaves out 'u, v' and its like."""
    if len(cells) > 200:
        return None
    names = [plain(cell) for cell in cells]
    if "source" in names and "target" in names:
        return names.index("source"), names.index("target")
    for patterns in (_ROLES, _NUMBERED):
        found = [[i for i, name in enumerate(names) if p.fullmatch(name)] for p in patterns]
        if all(found) and found[0][0] != found[1][0]:
            return found[0][0], found[1][0]
    if re.fullmatch("(node|vertex),(node|vertex|neighbou?r)", ",".join(names[:2])):
        return 0, 1
    for first, second in () if certain else map(str.split, _DOUBTFUL):
        if first in names and second in names and (first != "x" or len(names) == 2):
            return names.index(first), names.index(second)
    return None


def header_line(rows: list[Row]) -> int | None:
    """The line of the first row, near the top, that certainly names an edge's two ends."""
    return next((line for line, cells in rows[:30] if end_columns(cells, certain=True)), None)


def shape(name: str) -> str:
    """'v1' and 'v2' have one shape, and so have 'a' and 'b'."""
    return "letter" if len(name) == 1 and name.isalpha() else re.sub(r"\d+", "0", name)


def is_total(cell: str) -> bool:
    """Whether this heads a row or a column of sums."""
    return bool(re.fullmatch("(grand|row|column)?(totals?|sums?|summe|count|gesamt)", plain(cell)))


def is_error(cell: str) -> bool:
    """Whether this is a spreadsheet's failed formula, which looks like a comment."""
    return bool(re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|#NV", cell))


def is_missing(cell: str) -> bool:
    """Whether this is what programs write in place of a value."""
    return is_error(cell) or bool(re.fullmatch(r"(?i)nan?|n/a|null|none|inf(inity)?|\?", cell))
