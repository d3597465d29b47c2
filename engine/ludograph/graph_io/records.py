"""Formats with a record for each vertex and each edge: GraphML, GEXF, GML, GDF and TGF."""

import re
from typing import Any

import networkx as nx

from .builder import from_records, is_integer, number, place
from .cells import split_line
from .errors import GraphFileError, check_count, check_limits, check_one_graph, directed, excerpt
from .plain_text import content_lines

_GML_TOKEN = re.compile(r'(?i)"[^"]*"|(#.*)|\b(?!label\b)(\w+) +([-+]?(?:nan|inf|\d+e[-+]?\d+))\b')
_ENDS = "source", "target"
_TGF_RULE = re.compile(r"(?m)^#[ \t]*$")


def _xml_root(text: str) -> Any:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(stripped := text.lstrip())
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
        kind = edge.get("directed") or edge.get("isDirect") or edge.get("type") or default or ""
        # yEd calls every graph directed, and shows an undirected edge by leaving off its arrows.
        if (arrows := edge.find(".//Arrows")) is not None:
            if kind != "undirected" and set(arrows.attrib.values()) != {"none"}:
                raise directed("an edge has an arrowhead, which yEd's edge properties can remove")
        elif kind.lower() in ("directed", "true", "1"):
            raise directed("its edges are marked so")
        # Graph Online has its own names: isDirect, vertex1, mainText and positionX.
        edges.append([edge.get(end, edge.get(f"vertex{k}")) for k, end in enumerate(_ENDS, 1)])
    for noun, tag in (("vertices", "node"), ("edges", "edge")):
        stated = graph.get(f"parse.{tag}s") or _attributes(graph, f"{tag}s").get("count", "")
        if is_integer(stated):
            check_count(int(stated), len(graph.findall(f".//{tag}")), noun=noun)
    vertices = graph.iter("node")
    if root.tag == "gexf":
        nodes = [(n.get("id"), n.get("label"), _attributes(n, "position")) for n in vertices]
        return from_records(nodes, edges, graph.get("name"))
    keys = {key.get("id"): key.get("attr.name", "").lower() for key in root.iter("key")}

    def data(element: Any) -> dict[str, Any]:
        return {keys.get(d.get("key")) or d.get("key"): d.text for d in element.findall("data")}

    nodes = []
    for node in vertices:
        values, box = data(node), _attributes(node, "Geometry")
        name = values.get("label") or values.get("name") or node.findtext(".//NodeLabel")
        x, y, width, height = (number(box.get(k, "")) or 0 for k in ("x", "y", "width", "height"))
        drawn = (x + width / 2, y + height / 2) if box else [node.get(f"position{k}") for k in "XY"]
        pos = values.get("pos") or place(drawn, on_screen=True) or values
        nodes.append((node.get("id"), name or node.get("mainText"), pos))
    # Editors number their vertices 0, 1, ... or n0, n1, ...; any other id was chosen.
    generated = all(re.fullmatch(r"n?\d+", id or "") for id, _, _ in nodes)
    return from_records(nodes, edges, data(graph).get("name"), named=generated)


def _attributes(node: Any, tag: str) -> Any:
    return next((element.attrib for element in node.iter(tag)), {})


def _for_networkx(token: re.Match[str]) -> str:
    """networkx wants a string on one line, and spells NaN, Inf and 1e-05 in one way only."""
    if token[1] or token[2]:
        return f"{token[2]} {float(token[3]):E}" if token[2] else ""
    return re.sub(r"\s*\n\s*", " ", token[0]) + "\n" * token[0].count("\n")


def parse_gml(text: str) -> nx.Graph:
    check_limits(*(len(re.findall(rf"\b{word}\s*\[", text)) for word in ("node", "edge")))
    on_screen = re.match(r'\s*Creator\s+"(yFiles|Cytoscape)', text)
    if on_screen and on_screen[1] == "yFiles" and not re.search(r'Arrow\s+"(?!none)', text):
        text = re.sub(r"\bdirected\s+1", "directed 0", text, count=1)  # as in yEd's GraphML
    try:
        graph = nx.parse_gml(_GML_TOKEN.sub(_for_networkx, text), label=None)
    except nx.NetworkXError as error:
        reason = str(error).partition("\n")[0]
        if "more than one graph" in reason:
            check_one_graph(len(re.findall(r"\bgraph\s*\[", text)))
        if "duplicated" in reason and reason.startswith("edge"):
            raise GraphFileError(f"{reason:.80}; the games allow no parallel edges") from None
        reason, _, at = reason.partition(" at (")
        line = int(at.partition(",")[0]) if re.fullmatch(r"\d+, \d+\)", at) else None
        raise GraphFileError(f"the GML is damaged or cut short ({reason:.80})", line) from None
    except (AttributeError, TypeError, ValueError, IndexError):
        raise GraphFileError("the GML is damaged: a record has the wrong shape") from None
    if graph.is_directed():
        raise directed("it says 'directed 1'")
    nodes = []
    for id, data in graph.nodes(data=True):
        pos = data.get("pos") or data.get("graphics") or data
        nodes.append((id, data.get("label", data.get("name")), place(pos, bool(on_screen))))
    return from_records(nodes, list(graph.edges()), graph.graph.get("name"))


def parse_gdf(text: str) -> nx.Graph:
    tables: dict[str, list[dict[str, str]]] = {}
    for line, content in content_lines(text):
        if section := re.match(r"(?i)(node|edge)def>(.*)", content):
            columns = [part.strip().partition(" ")[0].lower() for part in section[2].split(",")]
            rows = tables.setdefault(section[1].lower(), [])
        elif tables:
            rows.append(dict(zip(columns, split_line(content, ",", line), strict=False)))
    if tables.keys() != {"node", "edge"}:
        raise GraphFileError("a GDF file needs nodedef> and edgedef>; it may be cut short")
    if any(edge.get("directed", "").lower() == "true" for edge in tables["edge"]):
        raise directed("its edges are marked so")
    nodes = [(node.get("name"), node.get("label"), node) for node in tables["node"]]
    return from_records(nodes, [(edge.get("node1"), edge.get("node2")) for edge in tables["edge"]])


def looks_like_tgf(text: str) -> bool:
    """Distinct ids, a lone '#', and then edges between those ids."""
    parts = _TGF_RULE.split(text)
    if len(parts) != 2 or "#" in parts[0]:
        return False
    ids = [line.split()[0] for _, line in content_lines(parts[0])]
    ends = {end for _, line in content_lines(parts[1]) for end in line.split()[:2]}
    return bool(ends) and len(set(ids)) == len(ids) and ends <= set(ids)


def parse_tgf(text: str) -> nx.Graph:
    vertices, *edges = _TGF_RULE.split(text, maxsplit=1)
    nodes = [[*line.split(maxsplit=1), None] for _, line in content_lines(vertices)]
    pairs = [[*line.split(), None][:2] for _, line in content_lines("".join(edges))]
    return from_records([(node[0], node[1], None) for node in nodes], pairs)
