"""Formats with a record for each vertex and each edge: GraphML, GEXF, GML, GDF and TGF."""

import re
from typing import Any

import networkx as nx

from .builder import from_records
from .cells import split_line
from .errors import GraphFileError, check_counts, check_one_graph, directed, excerpt, several_graphs
from .plain_text import content_lines


def _xml_root(text: str) -> Any:
    from defusedxml import DefusedXmlException, ElementTree

    stripped = text.lstrip()
    try:
        root = ElementTree.fromstring(stripped)
    except DefusedXmlException:
        raise GraphFileError("the XML declares entities, which are not read") from None
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(stripped))
        reason = str(error).partition(":")[0]
        raise GraphFileError(f"the XML is damaged or cut short ({reason})", line) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def parse_xml(text: str) -> nx.Graph:
    """GraphML or GEXF. networkx would take the first of several graphs, and invent vertices."""
    root = _xml_root(text)
    if root.tag not in ("graphml", "gexf"):
        raise GraphFileError(f"the file holds no graph: {excerpt(root.tag)} is not GraphML or GEXF")
    graphs = root.findall("graph")
    check_one_graph(len(graphs))
    graph = graphs[0]
    if graph.find(".//hyperedge") is not None:
        raise GraphFileError("the graph has hyperedges; the games need a simple graph")
    if any(node.find(tag) is not None for node in graph.iter("node") for tag in ("graph", "nodes")):
        raise GraphFileError("a vertex holds a nested graph; ungroup it first")
    default = graph.get("edgedefault") or graph.get("defaultedgetype")
    edges = []
    for edge in graph.iter("edge"):
        kind = edge.get("directed") or edge.get("type") or default or ""
        # yEd calls every graph directed, and shows an undirected edge by leaving off its arrows.
        if (arrows := edge.find(".//Arrows")) is not None:
            if kind != "undirected" and set(arrows.attrib.values()) != {"none"}:
                raise directed("an edge has an arrowhead, which yEd's edge properties can remove")
        elif kind.lower() in ("directed", "true", "1"):
            raise directed("its edges are marked so")
        edges.append((edge.get("source"), edge.get("target")))
    if root.tag == "gexf":
        nodes = [(n.get("id"), n.get("label"), _place(n, "position")) for n in graph.iter("node")]
        return from_records(nodes, edges, graph.get("name"))
    keys = {key.get("id"): key.get("attr.name", "").lower() for key in root.iter("key")}

    def data(element: Any) -> dict[str, Any]:
        return {keys.get(d.get("key")) or d.get("key"): d.text for d in element.findall("data")}

    # Editors number their vertices 0, 1, ... or n0, n1, ...; any other id was chosen.
    generated = all(re.fullmatch(r"n?\d+", node.get("id", "")) for node in graph.iter("node"))
    nodes = []
    for node in graph.iter("node"):
        values = data(node)
        name = values.get("label") or values.get("name") or node.findtext(".//NodeLabel")
        pos = values.get("pos") or _place(node, "Geometry") or values
        nodes.append((node.get("id"), name if generated else None, pos))
    return from_records(nodes, edges, data(graph).get("name"))


def _place(node: Any, tag: str) -> dict[str, str] | None:
    element = node.find(f".//{tag}")
    return None if element is None else element.attrib


def parse_gml(text: str) -> nx.Graph:
    check_counts(*(len(re.findall(rf"\b{word}\s*\[", text)) for word in ("node", "edge")))
    if re.match(r'\s*Creator\s+"yFiles"', text) and not re.search(r'Arrow\s+"(?!none)', text):
        text = re.sub(r"\bdirected\s+1", "directed 0", text, count=1)  # as in yEd's GraphML
    try:
        graph = nx.parse_gml(text, label=None)
    except nx.NetworkXError as error:
        reason = str(error).partition("\n")[0]
        if "more than one graph" in reason:
            raise several_graphs(len(re.findall(r"\bgraph\s*\[", text))) from None
        if "duplicated" in reason and reason.startswith("edge"):
            raise GraphFileError(f"{reason:.80}; the games allow no parallel edges") from None
        place = re.search(r" at \((\d+), \d+\)$", reason)
        line = int(place[1]) if place else None
        reason = reason.removesuffix(place[0] if place else "")
        raise GraphFileError(f"the GML is damaged or cut short ({reason:.80})", line) from None
    except (AttributeError, TypeError, ValueError, IndexError):
        raise GraphFileError("the GML is damaged: a record has the wrong shape") from None
    if graph.is_directed():
        raise directed("it says 'directed 1'")
    nodes = [
        (id, data.get("label", data.get("name")), data.get("pos") or data.get("graphics") or data)
        for id, data in graph.nodes(data=True)
    ]
    return from_records(nodes, list(graph.edges()), graph.graph.get("name"))


def parse_gdf(text: str) -> nx.Graph:
    tables: dict[str, list[dict[str, str]]] = {}
    rows: list[dict[str, str]] = []
    columns: list[str] = []
    for line, content in content_lines(text):
        if section := re.match(r"(?i)(node|edge)def>(.*)", content):
            columns = [part.strip().partition(" ")[0].lower() for part in section[2].split(",")]
            rows = tables.setdefault(section[1].lower(), [])
        elif columns:
            rows.append(dict(zip(columns, split_line(content, ",", line), strict=False)))
    if tables.keys() != {"node", "edge"}:
        raise GraphFileError("a GDF file needs nodedef> and edgedef>; it may be cut short")
    if any(edge.get("directed", "").lower() == "true" for edge in tables["edge"]):
        raise directed("its edges are marked so")
    nodes = [(node.get("name"), node.get("label"), node) for node in tables["node"]]
    return from_records(nodes, [(edge.get("node1"), edge.get("node2")) for edge in tables["edge"]])


def looks_like_tgf(text: str) -> bool:
    """Distinct ids, a lone '#', and then edges between those ids."""
    parts = re.split(r"(?m)^#[ \t]*$", text)
    if len(parts) != 2 or "#" in parts[0]:
        return False
    ids = [line.split()[0] for _, line in content_lines(parts[0])]
    ends = {end for _, line in content_lines(parts[1]) for end in line.split()[:2]}
    return bool(ends) and len(set(ids)) == len(ids) and ends <= set(ids)


def parse_tgf(text: str) -> nx.Graph:
    vertices, *edges = re.split(r"(?m)^#[ \t]*$", text, maxsplit=1)
    nodes = [[*line.split(maxsplit=1), None] for _, line in content_lines(vertices)]
    pairs = [[*line.split(), None][:2] for _, line in content_lines("".join(edges))]
    return from_records([(node[0], node[1], None) for node in nodes], pairs)
