"""graph6 and sparse6: one graph a line."""

import math
import re
from collections.abc import Iterable, Iterator

import networkx as nx

from .builder import Builder
from .errors import GraphFileError, check_limits, check_one_graph, directed, excerpt, no_graph

_HEADER = re.compile(r">>(?:graph|sparse|digraph)6<<")
_CODE = re.compile(r"[:;&]?[?-~]+")
_BITS = [[bit for bit in range(6) if value & (32 >> bit)] for value in range(64)]


def _codes(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        code = _HEADER.sub("", line).strip()
        if code and not code.startswith("#"):
            yield number, code


def _order(code: str) -> tuple[int, str]:
    """The number of vertices, and the rest of the code."""
    start, end = (2, 8) if code.startswith("~~") else (1, 4) if code.startswith("~") else (0, 1)
    order = 0
    for char in code[start:end].ljust(end - start, "?"):
        order = order * 64 + ord(char) - 63
    return order, code[end:]


def _length(order: int) -> int:
    return (order * (order - 1) // 2 + 5) // 6


def looks_like_graph6(head: str, suffix: str) -> bool:
    """Judge by the start of a file, whose last line may be incomplete."""
    if _HEADER.match(head.lstrip()):
        return True
    codes = [code for _, code in _codes(head.split("\n", 20)[:20])]
    if not codes or not _CODE.fullmatch(codes[0]):
        return False
    if suffix in (".g6", ".s6", ".d6", ".graph6", ".sparse6"):
        return True
    if 2 * sum(not _CODE.fullmatch(code) for code in codes) > len(codes) - 1:
        return False
    order, rest = _order(codes[0])
    return codes[0][0] in ":&~" or len(rest) == _length(order)


def _decode(line: int, code: str) -> nx.Graph:
    if not _CODE.fullmatch(code):
        raise GraphFileError(f"{excerpt(code)} is not graph6 or sparse6", line)
    if code[0] == "&":
        raise directed("digraph6", line)
    if code[0] == ";":
        raise GraphFileError("incremental sparse6 is not read; convert it with copyg -s", line)
    order, rest = _order(code.removeprefix(":"))
    check_limits(vertices=order, line=line)
    if order == 0:
        raise GraphFileError("the graph has no vertices", line)
    if code[0] == ":":
        return _decode_sparse(code, order, line)
    if len(rest) != _length(order):
        size = f"graph6 for {order} vertices has {_length(order)} characters after the size"
        raise GraphFileError(f"{size}, not {len(rest)}; the line is damaged or cut short", line)
    # networkx spends time and memory on every pair of vertices, and ignores the padding.
    edges = []
    for match in re.finditer(r"[^?]", rest):
        for bit in _BITS[ord(match[0]) - 63]:
            pair = 6 * match.start() + bit
            v = (1 + math.isqrt(1 + 8 * pair)) // 2
            edges.append((pair - v * (v - 1) // 2, v))
        check_limits(edges=len(edges), line=line)
    if edges and edges[-1][1] >= order:
        raise GraphFileError(f"{excerpt(code)} is not graph6: its padding is not zero", line)
    graph = nx.empty_graph(order)
    graph.add_edges_from(edges)
    return graph


def _decode_sparse(code: str, order: int, line: int) -> nx.Graph:
    steps = 6 * len(code) // (max(1, (order - 1).bit_length()) + 1)
    check_limits(edges=steps - order - 24, line=line)
    try:
        decoded = nx.from_sparse6_bytes(code.encode())
    except (IndexError, nx.NetworkXError):
        raise GraphFileError("the sparse6 line is cut short", line) from None
    builder = Builder(vertices=range(order))
    for u, v in decoded.edges():
        builder.edge(u, v, line)
    return builder.finish()


def graph6_of(graph: nx.Graph) -> str:
    """The code that networkx gives, without its step for every pair of vertices."""
    order, place = len(graph), {vertex: i for i, vertex in enumerate(graph)}
    code = bytearray(b"?") * _length(order)
    for edge in graph.edges:
        u, v = sorted(place[end] for end in edge)
        if u < v:
            char, bit = divmod(v * (v - 1) // 2 + u, 6)
            code[char] += 32 >> bit
    start, shifts = ("", [0]) if order < 63 else ("~", [12, 6, 0])
    return start + "".join(chr(63 + (order >> shift & 63)) for shift in shifts) + code.decode()


def stream_graph6(lines: Iterable[str]) -> Iterator[nx.Graph]:
    line = 0
    for line, code in _codes(lines):
        yield _decode(line, code)
    if not line:
        raise no_graph()


def parse_graph6(text: str) -> nx.Graph:
    graph = next(stream_graph6(lines := text.split("\n")))
    codes = [_CODE.fullmatch(code) or _decode(line, code) for line, code in _codes(lines)]
    check_one_graph(len(codes), "read_graphs reads them all")
    return graph
