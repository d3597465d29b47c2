"""matplotlib's SVG of a bare graph, regrouped so that a page can style and click each cell."""

from typing import Any
from xml.etree import ElementTree

import matplotlib

from ludograph import Look
from ludograph.core.move import Cell, edge_name

from .figure import Canvas
from .geometry import Geometry
from .labels import printable
from .palette import THEMES

_SVG = "{http://www.w3.org/2000/svg}"


def cell_id(geometry: Geometry, cell: Cell, pair: bool = False) -> str:
    if not pair and cell in geometry.index:
        return f"v{geometry.index[cell]}"
    u, v = geometry.edge(cell)
    return f"e{geometry.index[u]}_{geometry.index[v]}"


def board_svg(geometry: Geometry) -> str:
    """Only shapes and text are kept: matplotlib's ids and its ``*`` style would reach the page."""
    canvas = Canvas(geometry, THEMES["light"], geometry.width)
    # One artist for all the edges, split up below: thousands of artists would take seconds.
    canvas.stroke(geometry.curves, gid="edges")
    for edge in geometry.curves:
        canvas.edge_name(edge)
    for vertex in geometry.graph:
        canvas.vertex(vertex, Look())
    with matplotlib.rc_context({"svg.fonttype": "none", "savefig.bbox": None}):
        drawn = ElementTree.fromstring(canvas.figure.to_bytes("svg"))
    groups = {group.get("id"): group for group in drawn.iter(f"{_SVG}g")}
    root = ElementTree.Element("svg", viewBox=drawn.attrib["viewBox"], role="group")

    def outlines(gid: str) -> list[str]:
        paths = "".join(path.get("d", "") for path in groups[gid].iter(f"{_SVG}path"))
        return [f"M {' '.join(each.split())}" for each in paths.split("M")[1:]]

    def add(gid: str, kind: str, name: str, place: Any, outline: str, **more: str) -> None:
        data = {
            "id": gid,
            "name": printable(name),
            "x": f"{place[0]:.1f}",
            "y": f"{geometry.height - place[1]:.1f}",
            **more,
        }
        attributes = {f"data-{key}": value for key, value in data.items()}
        group = ElementTree.SubElement(root, "g", {"class": f"lg-cell {kind}", **attributes})
        for part in ("lg-halo", "lg-hit", "lg-shape"):
            ElementTree.SubElement(group, "path", {"class": part, "d": outline})
        for text in groups.get(f"name-{gid}", ElementTree.Element("g")).iter(f"{_SVG}text"):
            at = {key: value for key, value in text.attrib.items() if key != "style"}
            ElementTree.SubElement(group, "text", {"class": "lg-name", **at}).text = text.text

    for (edge, anchor), outline in zip(geometry.anchors.items(), outlines("edges"), strict=True):
        present = geometry.graph.has_edge(*edge)
        name = geometry.graph.get_edge_data(*edge, {}).get("label") or edge_name(edge)
        add(canvas.gid(edge), "lg-edge" if present else "lg-edge lg-extra", name, anchor, outline)
    for vertex, i in geometry.index.items():
        note_x, note_y = geometry.note_spot(vertex)
        name = str(geometry.graph.nodes[vertex].get("shown_as", vertex))
        note = f"{note_x:.1f} {geometry.height - note_y:.1f}"
        more = {"half": f"{geometry.half_widths[i]:.1f}", "note": note}
        add(f"v{i}", "lg-vertex", name, geometry.points[i], outlines(f"v{i}")[0], **more)
    return ElementTree.tostring(root, encoding="unicode")
