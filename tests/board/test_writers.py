"""Each writer's real output is read back, and must be the shapes that it was given."""

import json
import math
import re
import subprocess
import sys
from dataclasses import replace

import matplotlib
import networkx as nx
import numpy as np
import pytest
from matplotlib.colors import to_rgb

import browsing
import ludograph as lg
import ludograph_widgets as lw
from ludograph.core import latex_text
from ludograph_widgets.board.page import Library
from ludograph_widgets.drawing import matplotlib_writer, svg_writer, tikz_writer
from ludograph_widgets.drawing.composition import compose
from ludograph_widgets.drawing.hints import Hint
from ludograph_widgets.drawing.html_figure import figure_html
from ludograph_widgets.drawing.palette import THEMES
from ludograph_widgets.drawing.shapes import Line, Pill, Polygon
from panel_driving import find
from random_games import NAMES, random_record

GRAPH = nx.Graph([("a", "b"), ("b", "c", {"label": "e_1"}), ("c", "<b>&$x%"), ("a", "St Gallen")])
nx.set_node_attributes(
    GRAPH, {"a": (0, 0), "b": (1, 0), "c": (2, 0), "<b>&$x%": (2, 1), "St Gallen": (0, 1)}, "pos"
)
EVERYTHING = lg.Scene(
    GRAPH,
    vertices={"a": lg.Look(1, "1", note="+2"), "b": lg.Look(faint=True), "c": lg.Look(12, "12")},
    edges={
        ("b", "a"): lg.Look(2, "R"),
        ("b", "c"): lg.Look(2, "×", faint=True),
        ("a", "St Gallen"): lg.Look(symbol="?"),
        ("b", "St Gallen"): lg.Look(3),
    },
    focus=("St Gallen", ("a", "b"), ("c", "a")),
    caption="A caption <i>& more</i> that is long enough to need a second line under the picture.",
)
HINTS = {
    "b": Hint("best", (1, 2, 3, 4, 5)),
    "<b>&$x%": Hint("resist"),
    ("c", "<b>&$x%"): Hint("best", (2,)),
    ("St Gallen", "c"): Hint("best"),
}
CASES = {"everything": (EVERYTHING, HINTS), "bare": (lg.Scene(nx.petersen_graph()), {})}
CASES |= {n: ((r := random_record(n, 2)).game.scene(r.position), {}) for n in NAMES}
HEX = lg.balance.hex_game(3, "a1 b2", "c1")
HEX_HINTS = {"a2": Hint("best"), "c3": Hint("resist")}
CASES["hex"] = replace(HEX.scene(HEX.start), focus=("b2", "a3", ("b2", "b3"))), HEX_HINTS

READ_SVG = """(svg) => [...svg.querySelectorAll("path, rect, text")].map((each) => {
    const style = getComputedStyle(each);
    const {e, f} = svg.getScreenCTM().inverse().multiply(each.getScreenCTM());
    const {x, y, width, height} = each.getBBox();
    const names = "fill stroke strokeWidth strokeDasharray opacity fontSize fontWeight textAnchor";
    return {
        ...Object.fromEntries(names.split(" ").map((name) => [name, style[name]])),
        shift: [e, f], box: [x, y, width, height], d: each.getAttribute("d") ?? "",
        length: each.getTotalLength?.(), words: each.textContent,
        at: [+each.getAttribute("x"), +each.getAttribute("y")],
        seen: each.checkVisibility() && !each.matches(".lg-hit"),
    };
})"""
SHOW_WIDGET = """async ([state, shared]) => {
    const address = URL.createObjectURL(new Blob([state._esm], {type: "text/javascript"}));
    const library = {get: (name) => shared[name], widget_manager: {get_model: () => library}};
    const model = {...library, get: (name) => state[name], on() {}, send: (s) => sent.push(s)};
    window.sent = [];
    await (await import(address)).default.render({model, el: document.body});
}"""


def numbers(text):
    return [float(each) for each in re.findall(r"-?\d+\.?\d*", text)]


def pill(at, half, radius):
    """With a quarter of its perimeter, which tells round ends from square ones."""
    return [*at, half, radius, math.pi * radius / 2 + half - radius]


def described(kind, place, fill, stroke, width=0, dashes=(), opacity=1):
    """A name, and the numbers that must agree to within rounding. Colours are RGB or None."""
    colours = [20 * each for colour in (fill, stroke) if colour for each in colour]
    stroked = [10 * width, *dashes] if stroke else []
    return (kind, bool(fill), bool(stroke)), [*place, *colours, *stroked, 20 * opacity]


def described_text(words, at, fill, size, bold, backed):
    return described((words, bold, backed), [*at, 10 * size], fill, None)


def expected(drawing, theme):
    for shape in drawing.shapes:
        paint = shape.paint
        fill, stroke = (to_rgb(THEMES[theme][name]) if name else None for name in paint[:2])
        rest = fill, stroke, paint.width, paint.dashes, paint.opacity
        if isinstance(shape, Line):
            yield described("line", [*shape.start, *shape.control, *shape.end], *rest)
        elif isinstance(shape, Polygon):
            yield described("polygon", np.ravel(shape.points), *rest)
        elif isinstance(shape, Pill):
            yield described("pill", pill(shape.at, shape.half_width, shape.radius), *rest)
        else:
            yield described_text(shape.words, shape.at, fill, paint.size, paint.bold, bool(stroke))


def in_page(page, left=0):
    """What the browser draws for the SVG on the page."""

    def rgb(text):
        scale = 255 if text.startswith("rgb") else 1
        return None if text == "none" else [each / scale for each in numbers(text)]

    backed = False
    for each in page.locator("svg").evaluate(READ_SVG):
        fill, stroke, shift = rgb(each["fill"]), rgb(each["stroke"]), each["shift"]
        shift = np.add(shift, (left, 0))
        style = numbers(each["strokeWidth"])[0], numbers(each["strokeDasharray"])
        rest = fill, stroke, *style, float(each["opacity"])
        if not (each["seen"] and (fill or stroke)):
            continue
        if each["length"] is None:
            assert each["textAnchor"] == "middle"
            font = numbers(each["fontSize"])[0], int(each["fontWeight"]) > 500
            backed = backed or bool(stroke)
            yield described_text(each["words"], shift + each["at"], fill, *font, backed)
            backed = False
        elif not stroke:  # matplotlib's paper, or its backing for the next text
            backed = float(each["opacity"]) < 1
        elif "Q" in each["d"]:
            for points in np.reshape(numbers(each["d"]), (-1, 3, 2)):
                yield described("line", (points + shift).flat, *rest)
        elif "L" in each["d"] and "C" not in each["d"]:
            points = np.reshape(numbers(each["d"]), (-1, 2)) + shift
            repeats_first = np.allclose(points[0], points[-1])  # as matplotlib sometimes does
            yield described("polygon", points[: -1 if repeats_first else None].flat, *rest)
        else:
            x, y, width, height = each["box"]
            centre = shift + (x + width / 2, y + height / 2)
            yield described("pill", [*centre, width / 2, height / 2, each["length"] / 4], *rest)


def by_matplotlib(page, scene, hints, theme):
    drawing = compose(scene, hints)
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        written = matplotlib_writer.figure(drawing, theme).to_bytes("svg").decode()
    page.set_content(re.sub(r"<defs>\s*<clipPath.*?</defs>", "", written, flags=re.DOTALL))
    return in_page(page, drawing.left)


def by_svg(page, scene, hints, theme):
    page.set_content(svg_writer.svg(compose(scene, hints), "A picture", theme))
    return in_page(page)


def by_board(page, scene, hints, theme):
    """matplotlib's bare drawing, patched by the real scripts under the real style sheet."""
    picture = lw.Picture()
    picture.view = picture._patch(scene, hints)
    jupyter = "--jp-layout-color0:{paper};--jp-ui-font-color0:{text}".format(**THEMES[theme])
    page.set_content(f"<body style='{jupyter}'>")
    page.evaluate(
        SHOW_WIDGET, json.loads(json.dumps([picture.get_state(), Library.current().get_state()]))
    )
    assert page.locator(".lg-caption").text_content() == scene.caption
    return in_page(page)


def by_tikz(_page, scene, hints, theme):
    written = tikz_writer.tikz(compose(scene, hints), theme)
    assert "x=1pt, y=-1pt, anchor=base" in written
    colours = {k: to_rgb(f"#{v}") for k, v in re.findall(r"color\{(\w+)\}\{HTML\}\{(\w+)", written)}
    colours["none"] = None
    plain = {tex: chr(code) for code, tex in latex_text._ESCAPES.items()}
    for command, options, rest in re.findall(r"^\\(path|node)\[(.*?)\] (.*);$", written, re.M):
        style = dict(each.split("=") for each in options.split(", "))
        if command == "node":
            at, tex = re.fullmatch(r"at (\(.*?\)) \{(.*)\}", rest).groups()
            escapes = "|".join(map(re.escape, plain))
            assert not set(re.sub(escapes, "", tex)) & set(r"\$%&_<>")
            words = re.sub(escapes, lambda found: plain[found[0]], tex)
            font = 10 * float(style["scale"]), "font" in style, "fill" in style
            yield described_text(words, numbers(at), colours[style["text"]], *font)
            continue
        lines = numbers(style["line width"])[0], numbers(style.get("dash pattern", ""))
        paint = colours[style["fill"]], colours[style["draw"]], *lines
        paint += (float(style.get("opacity", 1)),)
        points = np.reshape(numbers(rest), (-1, 2))
        if "controls" in rest:
            start, near, far, end = points
            assert np.allclose(3 * near - start, 3 * far - end, atol=0.5)
            yield described("line", [*start, *(3 * near - start) / 2, *end], *paint)
        elif rest.endswith("cycle"):
            yield described("polygon", points.flat, *paint)
        else:
            half, radius = (points[1] - points[0]) / 2
            assert numbers(style["rounded corners"]) == [pytest.approx(radius, abs=0.1)]
            yield described("pill", pill(points.mean(0), half, radius), *paint)


@pytest.fixture(scope="module")
def page(browser):
    return browsing.new_page(browser)


@pytest.mark.parametrize("writer", [by_matplotlib, by_svg, by_tikz, by_board])
@pytest.mark.parametrize(
    ("case", "theme"), [*((c, "light") for c in CASES), ("everything", "dark")]
)
def test_every_writer_draws_the_same_shapes(page, writer, case, theme):
    scene, hints = CASES[case]
    # A board's caption is a paragraph of the page.
    wanted = compose(replace(scene, caption="") if writer is by_board else scene, hints)
    wanted, found = list(expected(wanted, theme)), list(writer(page, scene, hints, theme))
    assert wanted and [name for name, _ in found] == [name for name, _ in wanted]
    for (name, measured), (_, measures) in zip(found, wanted, strict=True):
        assert measured == pytest.approx(measures, abs=0.35), name


def test_a_click_on_a_crossing_takes_neither_line(page):
    (picture,) = find(lw.sketch(lg.Scene), lw.Picture)
    page.set_content("<body>")
    states = [picture.get_state(), Library.current().get_state()]
    page.evaluate(SHOW_WIDGET, json.loads(json.dumps(states)))
    box = browsing.cell(page, "ad").locator(".lg-shape").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert "(ad, be, cf)" in page.locator(".lg-remark").inner_text()
    edges = [key for key in picture.geometry.cells if key[0] == "e"]
    for key in edges:
        browsing.click(page.locator("body"), "".join(picture.geometry.cells[key]))
    assert page.evaluate("sent.map(({id}) => id)") == edges


@pytest.mark.parametrize("touch", [False, True])
def test_a_click_near_a_hexagons_side_takes_that_hexagon(browser, touch):
    page = browsing.new_page(browser, width=375, has_touch=touch)
    picture = lw.Picture(lg.balance.hex_game(11), print, "vertices")
    page.set_content("<body>")
    states = [picture.get_state(), Library.current().get_state()]
    page.evaluate(SHOW_WIDGET, json.loads(json.dumps(states)))
    for name in "a1", "f6", "k11":
        box = browsing.cell(page, name).locator(".lg-shape").bounding_box()
        assert box["width"] > 18 and box["x"] > 0 and box["x"] + box["width"] < 375
        for share in 0.2, 0.8:
            page.mouse.click(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        assert [picture.cell_named(each["id"]) for each in page.evaluate("sent")[-2:]] == [name] * 2
    page.context.close()


def test_a_faint_vertex_and_a_lit_pair_that_is_no_edge_are_dashed():
    scene = lg.Scene(nx.path_graph(3), {1: lg.Look(faint=True)}, focus=((0, 2),))
    outlines = [each for each in compose(scene).shapes if each.paint.stroke in ("line", "text")]
    assert [type(each) for each in outlines] == [Line] * 3 + [Pill] * 3
    assert [bool(each.paint.dashes) for each in outlines] == [0, 0, 1, 0, 1, 0]


def test_feedback_escapes_names_and_captions():
    written = figure_html(EVERYTHING).__html__()
    assert "&lt;b&gt;&amp;$x%" in written and "<figcaption>A caption &lt;i&gt;" in written
    assert "<b>" not in written and "<i>" not in written


def test_svg_needs_no_matplotlib():
    program = (
        "import sys; sys.modules['matplotlib'] = None\n"
        "import networkx as nx, ludograph as lg\n"
        "from ludograph_widgets.drawing.html_figure import figure_html\n"
        "assert '<path' in figure_html(lg.Scene(nx.path_graph(2)))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
