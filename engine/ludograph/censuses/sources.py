"""Streams of graphs."""

import shlex
import shutil
import subprocess
from collections.abc import Iterator
from tempfile import TemporaryFile

import networkx as nx

from ..core.arguments import whole_number
from ..core.platform import IN_BROWSER, needs_jupyter


def atlas_graphs(most: int = 7, connected: bool = False) -> list[nx.Graph]:
    """List the small graphs, one of each shape, from Read and Wilson's *An Atlas of Graphs*.

    Parameters
    ----------
    most
        The greatest number of vertices, from 1 to 7.
    connected
        Whether to leave out the graphs that are not connected.

    Examples
    --------
    >>> len(lg.atlas_graphs(4)), len(lg.atlas_graphs(4, connected=True))
    (18, 10)
    """
    whole_number("most", most, 1, 7)
    found = (graph for graph in nx.graph_atlas_g() if 1 <= len(graph) <= most)
    return [graph for graph in found if not connected or nx.is_connected(graph)]


def geng(arguments: str) -> Iterator[str]:
    """Yield the graph6 codes that the program geng makes, for a ``census``.

    It needs McKay and Piperno's nauty to be installed.

    Parameters
    ----------
    arguments
        Its flags and the number of vertices, as on its command line.

    Examples
    --------
    >>> len(list(lg.geng("-c -d3 -D3 8")))  # connected and cubic  # doctest: +SKIP
    5
    """
    if IN_BROWSER:
        raise needs_jupyter("geng is a separate program")
    program = shutil.which("geng") or shutil.which("nauty-geng")
    if program is None:
        raise ValueError("geng was not found: install nauty, or use a graph6 file")
    words = shlex.split(arguments)
    for word in words:
        # geng takes any other word for a file to write, and would overwrite it.
        if not (word.startswith("-") or word.replace(":", "").replace("/", "").isdecimal()):
            raise ValueError(f"geng takes flags and numbers, not {word!r}")
        if word.startswith("-") and "u" in word:
            raise ValueError("geng's flag -u counts graphs without listing them")
    return _lines([program, "-q", *words])


def _lines(command: list[str]) -> Iterator[str]:
    with (
        TemporaryFile() as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            yield from map(str.strip, process.stdout or ())
            if process.wait():
                errors.seek(0)
                said = errors.read().decode(errors="replace").strip().partition("\n")[0]
                raise ValueError(f"geng failed: {said or f'exit status {process.returncode}'}")
        finally:
            process.kill()
