"""Whether this Python runs in a web page, where there are no threads, processes or matplotlib."""

import sys

IN_BROWSER = sys.platform == "emscripten"


def needs_jupyter(why: str) -> ValueError:
    return ValueError(
        f"{why}, so it cannot be had in a browser's Python. Use Ludograph in Jupyter for that"
    )
