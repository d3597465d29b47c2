"""What the static site draws when it is built, for its pages to use again.

A browser has no matplotlib to plot with, and its numpy may lay a graph out the other way up.
"""

import hashlib
from collections.abc import Callable
from typing import Any

results: dict[str, Any] | None = None
"""None, except in the static site's Python."""


def prebuilt(about: Any, make: Callable[[], Any]) -> Any:
    """What ``make`` returns, which must be JSON data that depends on ``about`` alone."""
    if results is None:
        return make()
    key = hashlib.sha256(repr(about).encode()).hexdigest()[:16]
    if key not in results:
        results[key] = make()
    return results[key]
