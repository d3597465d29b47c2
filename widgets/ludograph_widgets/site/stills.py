"""Widgets as plain HTML with pictures, for readers with no kernel."""

import base64
from html import escape
from typing import Any

import ipywidgets as widgets

from ..board.picture import Picture
from ..board.widget import Board
from ..drawing.captions import setting
from ..drawing.figure import render


def still_html(widget: widgets.Widget) -> str:
    """What a widget shows before anyone clicks. Buttons and menus are left out."""
    if isinstance(widget, Picture):
        return _picture(widget) if widget.geometry else ""
    if isinstance(widget, widgets.HTML | widgets.HTMLMath):
        return f"<div>{widget.value}</div>" if widget.value else ""
    if isinstance(widget, widgets.Image) and widget.value:
        return _image(bytes(widget.value), widget.tooltip or "A plot", "")
    inner = "".join(map(still_html, getattr(widget, "children", ())))
    if worked := getattr(widget, "worked", ""):
        inner += f"<details><summary>Worked solution</summary>{escape(worked)}</details>"
    return f'<div class="lg-card">{inner}</div>' if "lg-card" in widget._dom_classes else inner


def show_stills(shell: Any) -> None:
    """Make an IPython shell display every widget as a still."""
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type(widgets.Widget, lambda widget, **_: {"text/html": still_html(widget)})


def _image(png: bytes, alt: str, size: str) -> str:
    data = base64.b64encode(png).decode()
    return f'<img alt="{escape(alt)}" {size} src="data:image/png;base64,{data}">'


def _picture(picture: Picture) -> str:
    figure = render(picture.scene)
    image = _image(
        figure.to_bytes("png", dpi=130), figure.alt, f'width="{figure.get_figwidth() * 72:.0f}"'
    )
    if not isinstance(picture, Board):
        return f"<figure>{image}</figure>"
    return f"<figure>{image}<figcaption>{escape(setting(picture.position))}</figcaption></figure>"
