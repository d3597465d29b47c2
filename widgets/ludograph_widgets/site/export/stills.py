"""Widgets as plain HTML with pictures, for paper and for readers with no Python."""

import io
from itertools import groupby
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup
from PIL import Image

from ...board.page import PageWidget
from ...board.picture import Picture
from ...board.widget import Board
from ...drawing.captions import setting
from ...drawing.figure import render
from ...markup import html, typeset
from ...panels.exercise import QuestionPanel
from ...panels.on_request import OnRequest
from ...panels.proof_player import ProofPlayer
from ...panels.proof_text import straight_through


def still_html(widget: widgets.Widget) -> str:
    """What a widget shows before anyone clicks. Buttons and menus are left out."""
    if isinstance(widget, OnRequest):
        widget.compute()  # nobody can press its button later
    if isinstance(widget, ProofPlayer):
        return html("site.box", straight_through(widget.reading.proof, "light"))
    if isinstance(widget, Picture):
        return _picture(widget) if widget.geometry else ""
    if isinstance(widget, widgets.HTML | widgets.HTMLMath):
        shown = typeset if isinstance(widget, widgets.HTMLMath) else Markup
        return widget.value and html("site.box", shown(widget.value))
    if isinstance(widget, widgets.Image) and widget.value:
        return html("parts.image", widget.value, widget.tooltip or "A plot")
    if isinstance(widget, widgets.Output):
        return cell_still(widget.outputs)
    inner = Markup().join(map(still_html, getattr(widget, "children", ())))
    if isinstance(widget, QuestionPanel) and (worked := widget.question.solution):
        inner += typeset(html("parts.worked_solution", worked))
    return html("site.box", inner, card=True) if "lg-card" in widget._dom_classes else inner


def cell_still(outputs: Any) -> Markup:
    """Of the outputs that ``PageShell`` made."""
    pieces: list[str] = []
    for printed, run in groupby(outputs, lambda output: "text" in output):
        if printed:
            pieces.append(html("site.printed", "".join(output["text"] for output in run)))
            continue
        for output in run:
            if "clear" in output:
                pieces.clear()
            else:
                pieces.append(still_html(_widget(output)) if "widget" in output else output["html"])
    return Markup("".join(pieces))


def is_live(outputs: Any) -> bool:
    """Whether there is anything to click. Ask after ``cell_still``, which computes slow results."""
    return any("widget" in output and _responds(_widget(output)) for output in outputs)


def _widget(output: dict[str, Any]) -> widgets.Widget:
    found = widgets.widget_serialization["from_json"](f"IPY_MODEL_{output['widget']}", None)
    return widgets.HTML() if isinstance(found, str) else found  # it may have been closed


def _responds(widget: Any) -> bool:
    if isinstance(widget, widgets.Box):
        return any(map(_responds, widget.children))
    if isinstance(widget, PageWidget):
        return widget.layout.display != "none"
    return not isinstance(widget, widgets.HTML | widgets.HTMLMath | widgets.Label | widgets.Image)


def _picture(picture: Picture) -> str:
    figure = render(picture.scene)
    width, png = round(figure.get_figwidth() * 72), io.BytesIO()
    # A drawing has few colours, and takes a third of the room if it says so.
    drawn = Image.open(io.BytesIO(figure.to_bytes("png", dpi=130))).convert("RGB")
    drawn.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(png, "PNG")
    caption = setting(picture.position) if isinstance(picture, Board) else ""
    return html("site.figure", png.getvalue(), figure.alt, width, caption)
