"""Small pictures of games in progress, with no names on them."""

import inspect
from typing import Any

import networkx as nx
from markupsafe import Markup

import ludograph as lg
from ludograph import catalogue

from ..drawing.composition import bare_cells, borders, scene_of
from ..drawing.geometry import Geometry, cell_id
from ..drawing.palette import ink
from ..drawing.shapes import Line, Paint, Pill, Polygon, Shape
from ..drawing.svg_writer import elements
from ..markup import html

_BOX = 150, 100
"""In pixels. Dots and lines have one size in it, however large the graph."""
_DEFAULT_GAME = "vertex-colouring"


def thumbnail(description: str) -> Markup:
    """From a graph's name, its parameters and perhaps a game: ``wheel 5 edge-balance``."""
    name, *words = description.split()
    game = words.pop() if words and not words[-1].isdecimal() else _DEFAULT_GAME
    record = lg.simulate(_game(game, lg.graphs[name](*map(int, words))), seed=3).records[0]
    return _drawn(scene_of(lg.Record(record.game, record.moves[: 2 * len(record.moves) // 3 + 1])))


def _game(name: str, graph: nx.Graph) -> lg.Game:
    rules, vertices = catalogue.games[name].rules, list(graph)
    options: dict[str, Any] = {"colours": 4, "terminals": (vertices[0], vertices[-1])}
    options["sets"] = "triangles"
    taken = inspect.signature(rules).parameters
    return rules(graph, **{option: value for option, value in options.items() if option in taken})


def _drawn(scene: lg.Scene) -> Markup:
    geometry = Geometry(scene.graph, scene.tiling)
    geometry.add_edges(scene.edges)
    looks = {cell_id(geometry, vertex): look for vertex, look in scene.vertices.items()}
    looks |= {cell_id(geometry, edge, True): look for edge, look in scene.edges.items()}
    low, high = geometry.points.min(0), geometry.points.max(0)
    (left, top), (width, height) = geometry.on_page(low * (1, 0) + high * (0, 1)), high - low
    pixel = float(max(width / _BOX[0], height / _BOX[1], 1))
    radius = round(pixel * (6 if len(scene.graph) <= 12 else 4.5), 1)
    shapes: list[Shape] = [*borders(geometry)]
    for key, (spot, outline, _) in bare_cells(geometry).items():
        look = looks.get(key, lg.Look())
        fill = ink(look.ink)[0]
        if isinstance(outline, Polygon):
            shapes.append(outline._replace(paint=Paint(fill, "soft", round(pixel, 1))))
        elif not isinstance(outline, Line):
            rim = fill if look.ink else "soft"
            shapes.append(Pill(spot, radius, radius, Paint(fill, rim, round(1.4 * pixel, 1))))
        elif look.ink and not look.faint:
            shapes.append(outline._replace(paint=Paint("", fill, round(3.4 * pixel, 1))))
        else:
            line = Paint("", "line", round(1.4 * pixel, 1), opacity=0.3 if look.faint else 1)
            shapes.append(outline._replace(paint=line))
    room = 1.3 * radius
    box = left - room, top - room, width + 2 * room, height + 2 * room
    if scene.tiling:
        box = 0, 0, geometry.width, geometry.height
    return html("course.thumbnail", box, elements(shapes, "page"))
