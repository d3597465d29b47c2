"""A saved game packed into the part of a link that follows ``#game=``."""

import base64
import zlib

from .record import Record, RecordError, parsed_json
from .saved_format import GraphCheck

MAX_UNPACKED_BYTES = 500_000


def pack(record: Record) -> str:
    return (
        base64.urlsafe_b64encode(zlib.compress(record.to_json().encode(), 9)).decode().rstrip("=")
    )


def unpack(code: str, check_graph: GraphCheck = None) -> Record:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), MAX_UNPACKED_BYTES)
    except (ValueError, zlib.error):
        text = b""
    if len(text) == MAX_UNPACKED_BYTES:
        raise RecordError(f"the link holds more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
    if not unpacker.eof:
        raise RecordError("the link is damaged or cut short: copy all of it")
    return Record.from_data(parsed_json(text.decode(errors="replace")), check_graph)
