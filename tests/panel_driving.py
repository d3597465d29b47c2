"""Work a panel's widgets without a browser."""

import ipywidgets as widgets

import ludograph_widgets as lw
from ludograph_widgets.drawing.geometry import cell_id


def find(panel, kind):
    found = [panel] if isinstance(panel, kind) else []
    return found + [each for child in getattr(panel, "children", ()) for each in find(child, kind)]


def boards(panel):
    return find(panel, lw.Board)


def text(panel):
    return " ".join(each.value for each in find(panel, widgets.HTML | widgets.HTMLMath))


def labelled(panel, label):
    (widget,) = [w for w in find(panel, widgets.Widget) if getattr(w, "description", "") == label]
    return widget


def press(panel, label):
    labelled(panel, label).click()


def click(picture, cell, colour=1):
    picture.handle({"do": "cell", "id": cell_id(picture.geometry, cell), "colour": colour})
