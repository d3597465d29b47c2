"""The error that every reader raises, and the limits on what is read."""

MAX_VERTICES = 100_000
MAX_EDGES = 1_000_000
MAX_FILE_BYTES = 32 * 2**20


class GraphFileError(ValueError):
    """A file that cannot be read as one simple undirected graph.

    The message is one line that names the file, the line (where there is one) and the cause.

    Parameters
    ----------
    cause
        What is wrong.
    line
        The line's number, from 1.
    name
        The file's name.

    Examples
    --------
    >>> try:
    ...     lg.read_graph("missing.csv")
    ... except lg.GraphFileError as error:
    ...     print(error.name, "/", error.cause)
    missing.csv / no such file
    """

    def __init__(self, cause: str, line: int | None = None, name: str = "") -> None:
        super().__init__(cause, line, name)
        self.cause, self.line, self.name = cause, line, name

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.name, f"line {self.line}" if self.line else ""]))
        message = f"{place}: {self.cause}" if place else self.cause
        return "".join(char if char.isprintable() else " " for char in message)


def check_limits(vertices: int = 0, edges: int = 0, line: int | None = None) -> None:
    if vertices > MAX_VERTICES:
        raise GraphFileError(f"more vertices than the stated limit of {MAX_VERTICES:,}", line)
    if edges > MAX_EDGES:
        raise GraphFileError(f"more edges than the stated limit of {MAX_EDGES:,}", line)


def check_size(size: int, when: str = "") -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 2**20
        raise GraphFileError(f"the file is larger than the stated limit of {limit} MiB{when}")


def no_graph() -> GraphFileError:
    return GraphFileError("the file holds no graph")


def directed(evidence: str, line: int | None = None) -> GraphFileError:
    return GraphFileError(f"the graph is directed ({evidence}); the games have no arrows", line)


def check_one_graph(count: int, advice: str = "keep one to a file") -> None:
    if count != 1:
        many = f"{'two' if count == 2 else f'{count:,}'} graphs, where one was asked for; {advice}"
        raise GraphFileError(f"the file holds {many}") if count else no_graph()


def miscount(stated: int, found: int, noun: str = "edges") -> str:
    cause = f"the file states {stated:,} {noun} but lists {found:,}"
    return f"{cause}; it is cut short, or the count is wrong"


def check_count(stated: int, found: int, line: int | None = None, noun: str = "edges") -> None:
    if stated != found:
        raise GraphFileError(miscount(stated, found, noun), line)


def excerpt(text: object) -> str:
    """A piece of the user's file, short enough for a message."""
    text = str(text).strip("\0 \t\n")
    return repr(text if len(text) <= 40 else text[:37] + "...")
