"""What a question or its answer shows, as HTML that needs no script."""

from markupsafe import Markup

from ludograph import Scene
from ludograph.played import Proof

from ..drawing.html_figure import figure_html
from ..panels.proof_text import straight_through


def figure(subject: Scene | Proof) -> Markup:
    if isinstance(subject, Proof):
        return straight_through(subject, "light")
    return figure_html(subject)
