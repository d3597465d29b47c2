"""Widgets as plain HTML with pictures, for readers with no kernel."""

from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from ..board.picture import Picture
from ..board.widget import Board
from ..drawing.captions import setting
from ..drawing.figure import render
from ..markup import html, typeset
from ..panels.on_request import OnRequest
from ..panels.proof_player import ProofPlayer
from ..panels.proof_text import straight_through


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
    inner = Markup().join(map(still_html, getattr(widget, "children", ())))
    if worked := getattr(widget, "worked", ""):
        inner += typeset(html("parts.worked_solution", worked))
    return html("site.box", inner, card=True) if "lg-card" in widget._dom_classes else inner


def show_stills(shell: Any) -> None:
    """Make an IPython shell display every widget as a still."""
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type(widgets.Widget, lambda widget, **_: {"text/html": still_html(widget)})


def _picture(picture: Picture) -> str:
    figure = render(picture.scene)
    png, width = figure.to_bytes("png", dpi=130), round(figure.get_figwidth() * 72)
    caption = setting(picture.position) if isinstance(picture, Board) else ""
    return html("site.figure", png, figure.alt, width, caption)
