"""Files of saved games: one JSON object, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator

from .record import Record, RecordError
from .saved_format import GraphCheck

_SPACE = re.compile(r"\s*")
_VERSION_KEY = re.compile(r'"ludograph"\s*:')


def holds_saved_games(text: str) -> bool:
    return _VERSION_KEY.search(text) is not None


def parse_records(text: str, check_graph: GraphCheck = None) -> Iterator[Record | RecordError]:
    """Each game in turn. A bad one gives its error, naming its line, and the rest still load."""
    decoder = json.JSONDecoder()
    start, line, counted = 0, 1, 0
    while (start := _SPACE.match(text, start).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        try:
            data, start = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            yield RecordError(f"line {line}: not valid JSON: {error}")
            if (start := text.find("\n{", start)) < 0:
                return
            continue
        for each in data if isinstance(data, list) else [data]:
            try:
                yield Record.from_data(each, check_graph)
            except RecordError as error:
                yield RecordError(f"line {line}: {error}")
