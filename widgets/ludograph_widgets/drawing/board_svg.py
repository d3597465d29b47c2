"""A bare graph as SVG, grouped so that a page can paint and click each cell."""

from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from ludograph.core import edge_name
from ludograph.core.platform import IN_BROWSER

from .composition import bare_cells, borders
from .geometry import Geometry
from .labels import printable, title_of
from .shapes import Drawing, Outline, Text
from .svg_writer import css, outline

_Traced = tuple[list[str], list[tuple[str, str]]]
"""The path of each outline, and the x and y of each name."""


def board_svg(geometry: Geometry) -> str:
    graph, width, height = geometry.graph, geometry.width, geometry.height
    cells = bare_cells(geometry)
    outlines = [shape for _, shape, _ in cells.values()]
    names = [name for _, _, name in cells.values() if name.words]
    if IN_BROWSER:
        paths, spots = _by_svg_writer(outlines, names)
    else:
        paths, spots = _by_matplotlib(Drawing([*outlines, *names], width, height))
    size = f"--width:{width * 1.05:.0f}px;aspect-ratio:{width:.1f}/{height:.1f}"
    about = {"role": "group", "aria-label": title_of(graph), "style": size}
    root, name_spots = Element("svg", about, viewBox=f"0 0 {width:g} {height:g}"), iter(spots)
    for border in borders(geometry):
        SubElement(root, "path", d=outline(border), style=css(border.paint))
    for (key, ((x, y), _, name)), path in zip(cells.items(), paths, strict=False):
        cell = geometry.cells[key]
        if key[0] == "v":
            kind = "lg-cell lg-vertex" + " lg-tiled" * bool(geometry.tiling)
            title = graph.nodes[cell].get("shown_as", cell)
        else:
            kind = "lg-cell lg-edge" + " lg-extra" * bool(
                geometry.tiling or not graph.has_edge(*cell)
            )
            title = name.words or edge_name(cell)
        data = {"id": key, "name": printable(title), "x": f"{x:.1f}", "y": f"{y:.1f}"}
        group = SubElement(root, "g", {"class": kind} | {f"data-{k}": v for k, v in data.items()})
        SubElement(group, "path", {"class": "lg-shape", "d": path})
        if name.words:
            across, down = next(name_spots)
            SubElement(group, "text", x=across, y=down).text = name.words
    return tostring(root, encoding="unicode")


def _by_svg_writer(outlines: list[Outline], names: list[Text]) -> _Traced:
    return list(map(outline, outlines)), [(f"{x:.2f}", f"{y:.2f}") for (x, y), _, _ in names]


def _by_matplotlib(drawing: Drawing) -> _Traced:
    """Nothing else is kept: matplotlib's ids and its ``*`` style would reach the whole page."""
    import matplotlib

    from .matplotlib_writer import figure

    with matplotlib.rc_context({"savefig.bbox": None}):
        drawn = fromstring(figure(drawing, with_axes=False).to_bytes("svg"))
    # They come back in the order given, after the paper's outline. Each outline begins with M.
    paths = "".join(path.attrib["d"] for path in drawn.iterfind(".//{*}path")).split("M")[2:]
    spots = [(text.attrib["x"], text.attrib["y"]) for text in drawn.iterfind(".//{*}text")]
    return [" ".join(["M", *path.split()]) for path in paths], spots
