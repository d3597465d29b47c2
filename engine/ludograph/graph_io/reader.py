"""The entry points: a path, an upload or pasted text goes in, and graphs come out."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, cast

import networkx as nx

from ..core.text import encoding_of
from .doubts import noting
from .errors import MAX_FILE_BYTES, GraphFileError, check_size
from .formats import check_format, parse_text, parse_workbook
from .graph6 import looks_like_graph6, stream_graph6
from .plain_text import plain_text
from .unpacking import decompressing, is_zip, reporting_damage, unpack

_HEAD_BYTES = 65536


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong."""
    try:
        yield
    except GraphFileError as error:
        error.name = name
        raise error.with_traceback(None) from None
    except RecursionError:
        raise GraphFileError("the brackets are nested too deeply", name=name) from None


def _open(path: str | os.PathLike[str]) -> io.BufferedReader:
    file = Path(os.path.expanduser(path))
    try:
        if file.is_dir():
            raise GraphFileError("this is a folder, not a file")
        return file.open("rb")
    except FileNotFoundError:
        raise GraphFileError("no such file") from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise GraphFileError(f"the file cannot be opened ({reason})") from None


def _suffix(name: str) -> str:
    """The extension, under that of any compression."""
    suffixes = PurePath(name.lower()).suffixes
    return next((s for s in reversed(suffixes) if s not in (".gz", ".bz2", ".xz", ".zip")), "")


def parse_graph(
    data: bytes | str, name: str = "", format: str | None = None, *, encoding: str | None = None
) -> nx.Graph:
    """Read one graph from an upload or from pasted text, as `read_graph` does from a file.

    `name` is used in messages, and as the title of a graph that has none of its own.

    >>> from ludograph.graph_io import parse_graph
    >>> sorted(parse_graph("1-2, 2-3").edges)
    [(1, 2), (2, 3)]
    """
    with _naming(name), noting(name):
        format, sheet = check_format(format)
        if isinstance(data, str):
            check_size(len(data))
            data = data.encode("utf-8-sig", "replace")
        data = unpack(bytes(memoryview(data)))
        if is_zip(data) or format == "xlsx" or sheet:
            graph = parse_workbook(data, format, sheet)
        else:
            text = plain_text(data, name, encoding, hard_space="\xa0")
            graph = parse_text(text, _suffix(name), format)
    if name and not graph.name:
        graph.name = PurePath(name).stem.removesuffix(_suffix(name))
    return graph


def read_graph(
    path: str | os.PathLike[str], format: str | None = None, *, encoding: str | None = None
) -> nx.Graph:
    """Read the one simple undirected graph in a file, or raise ``GraphFileError``.

    It reads lists of edges or neighbours, matrices, spreadsheets, graph6, GraphML, DOT and more.
    If every label is a plain integer the vertices are ints; otherwise they stay text. Coordinates
    are kept as the vertex attribute "pos". A warning names any row or column that was skipped.

    Parameters
    ----------
    path
        The file, which may be compressed.
    format
        By default it is told from the content. Where that is ambiguous, the error names the values
        that settle it, such as "edgelist" and "adjlist".
    encoding
        The name of the file's encoding, such as "cp1250". Unicode needs none. Any other text is
        taken as Windows-1252, with a warning.

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path("towns.csv").write_text("from,to\\nŁódź,Kraków", encoding="cp1250")
    >>> list(lg.read_graph("towns.csv", encoding="cp1250").edges)
    [('Łódź', 'Kraków')]
    """
    name = os.fspath(path)
    with _naming(name), _open(path) as file:
        data = file.read(MAX_FILE_BYTES + 1)
    return parse_graph(data, name, format, encoding=encoding)


def read_graphs(
    path: str | os.PathLike[str], format: str | None = None, *, encoding: str | None = None
) -> Iterator[nx.Graph]:
    """Yield each graph of a graph6 or sparse6 file, or the one graph of any other file.

    A stream may be of any length: only one line is held at a time. Errors are raised as the
    iteration reaches them.

    Parameters
    ----------
    path, format, encoding
        As for ``read_graph``.

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path("two.g6").write_text("C~\\nDhc\\n")
    >>> [len(graph) for graph in lg.read_graphs("two.g6")]
    [4, 5]
    """
    name = os.fspath(path)
    with _naming(name), _open(path) as file:
        kind, _ = check_format(format)
        with reporting_damage():
            source = decompressing(file, file.peek(16))
            if is_zip(file.peek(16)):
                source = io.BytesIO(unpack(file.read(MAX_FILE_BYTES + 1)))
            # A pipe cannot be rewound, so its start is seen in a buffer.
            stream = io.BufferedReader(cast(io.RawIOBase, source), _HEAD_BYTES)
            head = stream.peek()
            # graph6 is ASCII, so only a Unicode encoding matters here.
            wide = encoding_of(head)
            start = head.decode(wide, "replace").replace("\r", "\n")
            streamed = kind in ("graph6", "sparse6") and not is_zip(head)
            if streamed or (kind is None and looks_like_graph6(start, _suffix(name))):
                with io.TextIOWrapper(stream, wide, "replace") as text:
                    yield from stream_graph6(_bounded_lines(text))
                return
            data = stream.read(MAX_FILE_BYTES + 1)
        check_size(len(data), "" if source is file else " once decompressed")
    yield parse_graph(data, name, format, encoding=encoding)


def _bounded_lines(text: IO[str]) -> Iterator[str]:
    while line := text.readline(MAX_FILE_BYTES + 1):
        check_size(len(line), " for one graph")
        yield line
