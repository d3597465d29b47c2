"""What a cell shows, other than widgets, as HTML."""

import re
from base64 import b64decode
from typing import Any

from markupsafe import Markup

from ...markup import html, markdown, typeset

_TERMINAL_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def output_html(data: dict[str, Any], metadata: dict[str, Any]) -> Markup:
    if "text/html" in data:
        return typeset(data["text/html"])
    if "text/markdown" in data or "text/latex" in data:
        return markdown(data.get("text/markdown") or data["text/latex"], notebook=True)
    for kind in ("image/svg+xml", "image/png", "image/jpeg", "image/gif"):
        if picture := data.get(kind):
            if isinstance(picture, str):
                picture = picture.encode() if kind == "image/svg+xml" else b64decode(picture)
            about = metadata.get(kind, {})
            alt, width = about.get("alt", "A figure"), about.get("width")
            return html("site.figure", picture, alt, width, kind=kind)
    return html("site.printed", _TERMINAL_COLOURS.sub("", data.get("text/plain", "")))
