"""matplotlib's SVG of a bare graph, regrouped so that a page can paint and click each cell."""

from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import matplotlib

from ludograph.core import edge_name

from .composition import bare_cells
from .geometry import Geometry
from .labels import printable, title_of
from .matplotlib_writer import figure
from .shapes import Drawing, Shape


def board_svg(geometry: Geometry) -> str:
    """Only outlines and names are kept: matplotlib's ids and ``*`` style would reach the page."""
    graph, width, height = geometry.graph, geometry.width, geometry.height
    cells = bare_cells(geometry)
    shapes: list[Shape] = [outline for _, outline, _ in cells.values()]
    shapes += [name for _, _, name in cells.values() if name.words]
    with matplotlib.rc_context({"svg.fonttype": "none", "savefig.bbox": None}):
        bare = figure(Drawing(shapes, width, height), with_axes=False)
        drawn = fromstring(bare.to_bytes("svg"))
    # They come back in the order given, after the paper's outline. Each outline begins with M.
    paths = "".join(path.attrib["d"] for path in drawn.iterfind(".//{*}path")).split("M")[2:]
    names = drawn.iterfind(".//{*}text")
    size = f"--width:{width * 1.05:.0f}px;aspect-ratio:{width:.1f}/{height:.1f}"
    about = {"role": "group", "aria-label": title_of(graph), "style": size}
    root = Element("svg", about, viewBox=drawn.attrib["viewBox"])
    for (key, ((x, y), _, name)), path in zip(cells.items(), paths, strict=False):
        cell = geometry.cells[key]
        if key[0] == "v":
            kind, title = "lg-cell lg-vertex", graph.nodes[cell].get("shown_as", cell)
        else:
            kind = "lg-cell lg-edge" + " lg-extra" * (not graph.has_edge(*cell))
            title = name.words or edge_name(cell)
        data = {"id": key, "name": printable(title), "x": f"{x:.1f}", "y": f"{y:.1f}"}
        group = SubElement(root, "g", {"class": kind} | {f"data-{k}": v for k, v in data.items()})
        SubElement(group, "path", {"class": "lg-shape", "d": " ".join(["M", *path.split()])})
        if name.words:
            text = next(names)
            SubElement(group, "text", x=text.attrib["x"], y=text.attrib["y"]).text = text.text
    return tostring(root, encoding="unicode")
