"""Graphs held in JSON or other nested data: node-link, lists of edges, dicts and matrices."""

import json
import re
from typing import Any, TypeGuard

import networkx as nx

from .brackets import parse_brackets, unique_keys
from .builder import from_lists, from_records, is_integer, label_of, place
from .cells import Row
from .doubts import AmbiguousFile, note
from .errors import GraphFileError, check_one_graph, directed, excerpt, no_graph
from .headers import end_columns
from .table_text import Table
from .tables import read_table

_VERTEX_KEYS = ("nodes", "vertices", "v")
_EDGE_KEYS = ("edges", "links", "e")
_TWO_A_LINE = re.compile(r"((\([^()\n]*\)[ \t]*){2}(\n|$)){2,}")
_LIST_KEYS = {"nodes", "vertices", "edges"}
_GRAPHVIZ_KEYS = ("objects", "edges")
_SOLE_KEYS = ("graphs", "matrix", "adjacency_matrix")


def parse_structure(text: str, format: str | None = None) -> nx.Graph:
    try:
        # Numbers stay as they were written, so that 1.10 and 1.1 remain two vertices.
        value = json.loads(text, object_pairs_hook=unique_keys, parse_float=str, parse_int=str)
    except json.JSONDecodeError:
        value = parse_brackets(text)
        if isinstance(value, list) and format != "pairs" and _TWO_A_LINE.fullmatch(text.strip()):
            readings = {"pairs": "each line has two edges", "edgelist": "each pair is a vertex"}
            raise AmbiguousFile("the pairs are ambiguous", readings) from None
    return _read(value, format)


def _is_true(value: Any) -> bool:
    return str(value).lower() in ("true", "1", "directed")


def _is_list(value: Any) -> TypeGuard[Any]:
    return isinstance(value, list | tuple)


def _is_pair(value: Any) -> bool:
    return _is_list(value) and len(value) == 2


def _read(value: Any, format: str | None) -> nx.Graph:
    if not value or not (isinstance(value, dict) or _is_list(value)):
        raise no_graph()
    if isinstance(value, dict):
        return _read_dict(value, format)
    if all(isinstance(item, dict) for item in value):
        if any(isinstance(item.get(key), list) for item in value for key in ("nodes", "edges")):
            check_one_graph(len(value))
            return _read(value[0], format)
        return _node_link(None, value, format)
    if stray := [item for item in value if not _is_list(item)]:
        raise GraphFileError(f"expected an edge or a row in brackets, not {excerpt(stray[0])}")
    if len(value) == 2 and len(value[1]) == 2 and value[1][0] == "Null" and _is_list(value[1][1]):
        # Mathematica's InputForm has no directed edges, and then pairs of places in the list.
        places = [(str(k), name, None) for k, name in enumerate(value[0], 1)]
        return from_records(places, [_ends(edge) for edge in value[1][1]])
    if len(value) == 2 and value[1] and all(map(_is_pair, value[1])):
        if value[0] and not any(map(_is_list, value[0])):
            return _node_link(value[0], value[1], format)
        check_one_graph(1 if len(value[0]) == len(value[1]) == 2 else 2)
    return _read_lists(value, format)


def _read_dict(value: dict[Any, Any], format: str | None) -> nx.Graph:
    fields = {str(key).lower(): item for key, item in value.items()}
    if _is_true(fields.get("directed")) or _is_true(_inner(fields, "options").get("type")):
        raise directed("it is marked so")
    if is_integer(subgraphs := str(fields.get("_subgraph_cnt"))):  # Graphviz lists those first
        objects, edges = (fields[k] if _is_list(fields.get(k)) else () for k in _GRAPHVIZ_KEYS)
        records = [(k, *_node(each, k)[::2]) for k, each in enumerate(objects)]
        return from_records(records[int(subgraphs) :], list(map(_ends, edges)))
    nodes = next((fields[key] for key in _VERTEX_KEYS if key in fields), None)
    key = next((key for key in _EDGE_KEYS if _is_list(fields.get(key))), None)
    # In a dict of neighbours, "e" and "v" are vertices like any other.
    if set(fields) == {"v", "e"} and _is_list(nodes) and nodes and key:
        fields["e"] = [_typed_edge(edge, nodes) for edge in fields["e"]]
        if "E" in value and "V" in value and not {"E", "V"} & set(map(str, nodes)):
            return _node_link(nodes, fields["e"], format)
    if key == "e" and (set(fields) - {"v", "e"} or not all(map(_is_list, fields["e"]))):
        key = None
    title = fields.get("name") or _inner(fields, "graph").get("name")
    if key:
        if nodes is None and (others := [k for k in fields if k != key and _is_list(fields[k])]):
            note(f"Ignored: the list {excerpt(others[0])}; a list of vertices is called 'nodes'")
        return _node_link(nodes, fields[key], format, title, fields.get("layout"))
    for key, item in fields.items():
        wraps = key in ("graph", "elements") and _inner(fields, key).keys() & _LIST_KEYS
        if wraps or key in _SOLE_KEYS and len(fields) == 1:
            return _read(item, format)
    if _is_list(nodes) and _is_list(rows := fields.get("adjacency")):
        ids = [_node(node, index)[0] for index, node in enumerate(nodes)]
        if len(rows) != len(ids) or not all(map(_is_list, rows)):
            raise GraphFileError("'adjacency' does not have one list for each vertex")
        neighbours = [[_node(node, 0)[0] for node in row] for row in rows]
        return _neighbours(list(zip(ids, neighbours, strict=True)), format)
    if "nodes" in fields or "vertices" in fields:
        raise GraphFileError("the file lists vertices but has no 'edges' or 'links'")
    if (ends := end_columns(list(fields))) and len(value) <= 3:
        sources, targets = (list(value.values())[column] for column in ends)
        columns = _is_list(sources) and _is_list(targets) and len(sources) == len(targets)
        if columns and not set(map(str, value)) & set(map(str, [*sources, *targets])):
            return _node_link(None, list(zip(sources, targets, strict=True)), format)
    return _neighbours(list(value.items()), format)


def _typed_edge(edge: Any, vertices: Any) -> Any:
    """The ends of 'a-b' or 'ab' in a set of edges."""
    if isinstance(edge, str):
        ends = re.split(r"\s*(?:<->|-+|–)\s*", edge)
        ends = list(edge) if len(ends) == 1 else ends
        if len(ends) == 2 and all(end in vertices for end in ends):
            return ends
    return edge


def _inner(fields: dict[str, Any], key: str) -> dict[Any, Any]:
    return fields[key] if isinstance(fields.get(key), dict) else {}


def _neighbours(items: list[tuple[Any, Any]], format: str | None) -> nx.Graph:
    known, lists = {label_of(vertex) for vertex, _ in items}, []
    for vertex, others in items:
        if isinstance(others, dict):  # perhaps a matrix, with zeros
            others = [v for v in others if others[v] not in ("0", "0.0", False, "False")]
        if not _is_list(others):
            raise GraphFileError(f"the file holds no graph: {excerpt(vertex)} lists no neighbours")
        if not isinstance(vertex, tuple):  # a pair that is no vertex is a neighbour and a weight
            others = [v[0] if _is_pair(v) and label_of(v) not in known else v for v in others]
        lists.append((None, [vertex, *others]))
    return from_lists(lists, format, "adjlist")


def _node(node: Any, index: int) -> tuple[Any, Any, Any]:
    if not isinstance(node, dict):
        return node, None, None
    fields = {**_inner(node, "data"), **_inner(node, "attributes"), **node}
    id = next((fields[key] for key in ("id", "key", "name", "label") if key in fields), index)
    pos = fields.get("pos") or fields.get("position") or fields
    from_cytoscape = "data" in node and "position" in node
    return id, fields.get("label", fields.get("name")), place(pos, on_screen=from_cytoscape)


def _ends(edge: Any) -> list[Any]:
    if isinstance(edge, dict):
        fields = {**_inner(edge, "data"), **edge}
        marks = fields.get("directed"), fields.get("arrows") in ("to", "from")
        if any(map(_is_true, marks)) or str(fields.get("type")).lower() == "directed":
            raise directed("an edge is marked so")
        if columns := end_columns(list(map(str, fields))):
            ends = [list(fields.values())[column] for column in columns]
            return [_node(end, 0)[0] for end in ends]
    elif _is_list(edge) and len(edge) in (2, 3):
        if any(edge[2:]):
            note("Ignored: the third item of each edge, such as a weight")
        return list(edge[:2])
    raise GraphFileError(f"{excerpt(edge)} is not an edge: it needs two ends")


def _node_link(
    nodes: Any, edges: Any, format: str | None, title: Any = None, layout: Any = None
) -> nx.Graph:
    pairs = [_ends(edge) for edge in edges]
    if isinstance(nodes, dict):
        nodes = [{**_inner(nodes, id), "id": id} for id in nodes]
    if nodes is None:
        graph = from_lists([(None, pair) for pair in pairs], format, "edgelist")
        graph.graph.update({"name": title.strip()} if isinstance(title, str) else {})
        return graph
    if not _is_list(nodes):
        raise GraphFileError(f"the vertices must be a list, not {excerpt(nodes)}")
    records = [_node(node, index) for index, node in enumerate(nodes)]
    if isinstance(layout, list) and len(layout) == len(records):
        records = [(id, None, pos) for (id, _, _), pos in zip(records, layout, strict=True)]
    # Older D3 files have no ids, and point at vertices by their place in the list.
    places = {str(index): record[0] for index, record in enumerate(records)}
    unnamed = all(isinstance(node, dict) and "id" not in node for node in nodes)
    ends = {label_of(end) for pair in pairs for end in pair if end is not None}
    if unnamed and ends <= set(places) and not ends <= {label_of(r[0]) for r in records}:
        pairs = [[places.get(str(end)) for end in pair] for pair in pairs]
    return from_records(records, pairs, title, named=False)


def _read_lists(value: Any, format: str | None) -> nx.Graph:
    rows = [[item for item in row if not isinstance(item, dict)] for row in value]
    # Sage gives each edge a label, by default None.
    from_sage = all(len(row) == 3 for row in rows) and any(row[2] is None for row in rows)
    if from_sage or format == "pairs" or any(_is_list(item) for row in rows for item in row):
        return _node_link(None, rows, format)
    cells = [[str(label_of(item)) for item in row] for row in rows]
    base = None if format or isinstance(value[0], tuple) else _base(cells)
    if format == "adjlist" or base is not None and not all(map(_is_pair, cells)):
        return _neighbours(list(enumerate(cells, _base(cells) or 0)), format)
    if base is not None and len(cells) > 3:
        readings = {"edgelist": "each pair is an edge", "adjlist": "each pair lists neighbours"}
        raise AmbiguousFile("the pairs are ambiguous", readings)
    widths = {len(row) for row in cells}
    pairs = widths == {2} and len(cells) != 2
    bits = {cell for row in cells for cell in row} <= {"0", "1"}
    weighted = widths == {3} and isinstance(value[0], tuple) and not bits
    if format is None and (pairs or weighted) and not end_columns(cells[0], certain=True):
        return _node_link(None, cells, format)
    return read_table(Table([Row(0, row) for row in cells if row], headless=True), format)


def _base(rows: list[list[str]]) -> int | None:
    """The first vertex, 0 or 1, if row i can be the full list of the neighbours of vertex i."""
    for base in (0, 1):
        arcs = [(str(u), v) for u, row in enumerate(rows, base) for v in row]
        distinct = set(arcs)
        if len(distinct) == len(arcs) and all(u != v and (v, u) in distinct for u, v in arcs):
            return base
    return None
