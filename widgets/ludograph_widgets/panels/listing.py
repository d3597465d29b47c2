"""A list to choose from, whose entries say more than a menu's one line can."""

import anywidget
import traitlets

from ..board.picture import static


class Listing(anywidget.AnyWidget):
    """Each entry has a ``key``, ``title``, ``group``, ``tag`` and ``text``; ``value`` is a key."""

    _esm = static("dom.js", "listing.js")
    description = traitlets.Unicode().tag(sync=True)
    entries = traitlets.List(traitlets.Dict()).tag(sync=True)
    value = traitlets.Unicode().tag(sync=True)

    def __init__(self, description: str) -> None:
        super().__init__(description=description)
