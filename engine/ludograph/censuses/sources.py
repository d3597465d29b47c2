"""Streams of graphs."""

import shlex
import shutil
import subprocess
from collections.abc import Iterator
from tempfile import TemporaryFile

import networkx as nx

from ..core.arguments import whole_number


def atlas_graphs(most: int = 7, connected: bool = False) -> list[nx.Graph]:
    """Every graph with 1 to ``most`` vertices, at most 7, from Read and Wilson's atlas."""
    whole_number("most", most, 1, 7)
    found = (graph for graph in nx.graph_atlas_g() if 1 <= len(graph) <= most)
    return [graph for graph in found if not connected or nx.is_connected(graph)]


def geng(arguments: str) -> Iterator[str]:
    """The graph6 codes that nauty's geng makes: ``geng("-c -d3 -D3 12")`` gives cubic graphs."""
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
