"""What stands in for a matplotlib figure in a browser."""

from pathlib import Path
from typing import Any

from ludograph.core.platform import needs_jupyter

from ..markup import html
from .shapes import Drawing
from .svg_writer import svg


class SvgFigure:
    def __init__(self, drawing: Drawing, theme: str, alt: str) -> None:
        self.alt, self._svg = alt, svg(drawing, alt, theme)

    def to_bytes(self, format: str, **_: Any) -> bytes:
        if format != "svg":
            raise needs_jupyter(f"a {format.upper()} file is drawn by matplotlib")
        return str(self._svg).encode()

    def savefig(self, path: str | Path, **_: Any) -> None:
        Path(path).write_bytes(self.to_bytes(Path(path).suffix[1:].lower() or "png"))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": html("drawing.figure", self._svg, "")}
