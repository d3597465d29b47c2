"""A scene as a figure on a page that has no scripts, such as a student's feedback."""

from dataclasses import replace

from markupsafe import Markup

from ludograph import Scene

from ..markup import html
from .composition import compose
from .svg_writer import svg


def figure_html(scene: Scene) -> Markup:
    picture = svg(compose(replace(scene, caption="")), scene.caption or "The graph")
    return html("drawing.figure", picture, scene.caption)
