"""The Jinja templates in ``templates/``. A value is escaped unless it is ``Markup``."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from .markdown import markdown, phrase, remark

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(
    markdown=markdown, phrase=phrase, remark=remark, base64=lambda data: b64encode(data).decode()
)


def html(name: str, *arguments: Any, **keywords: Any) -> Markup:
    """Call a template's macro: ``parts.callout`` is the macro ``callout`` in ``parts.html.j2``.

    >>> from ludograph_widgets.markup import html
    >>> print(html("parts.small", "a < b"))
    <small>a &lt; b</small>
    """
    file, macro = name.split(".")
    render: Callable[..., Markup] = getattr(
        _templates.get_template(f"{file}.html.j2").module, macro
    )
    return render(*arguments, **keywords).strip()
