"""All of Ludograph's HTML: from Markdown and LaTeX, or from templates that escape by default."""

from .markdown import markdown, phrase, typeset, unbroken
from .templating import html

__all__ = ["html", "markdown", "phrase", "typeset", "unbroken"]
