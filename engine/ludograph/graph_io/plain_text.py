"""A file's text, without the differences that editors and keyboards make."""

import re
import unicodedata

from ..core.text import EncodingError, decode
from .errors import GraphFileError

_CONTROL = "[\0-\x08\x0e-\x1f]"
_XML_ENCODING = re.compile(rb"(?i)<\?xml[^>]*encoding=.(iso-8859-\d+|windows-125\d)")
_HARD_SPACES = re.compile("[\xa0\u2009\u202f\u3000]")
_PLAIN = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if chr(code).isalnum()}
_PLAIN |= dict.fromkeys(map(ord, "\ufeff\u200b"), "")
_NOT_TEXT = "the file is not text, nor a binary format that can be read"
_BINARY = {
    rb"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save it as .xlsx or .csv",
    rb"(\xef\xbb\xbf)?(\{\\rtf|%PDF-)": "a formatted document; save it as plain text",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture, not text; type out what it shows",
    rb"\x80[\2-\5]": "a Python pickle, which is never opened; use nx.write_graphml",
    rb"\x93NUMPY|MATLAB \d\.\d MAT|RDX\d\n|X\n\0\0\0": "from numpy, MATLAB or R; save it as CSV",
    rb">>(planar|multi|edge)_code": "in a binary code of plantri's kind; ask for graph6",
}


def plain_text(data: bytes, name: str, encoding: str | None = None, hard_space: str = " ") -> str:
    """The tidied text of a graph, a roster or an assignment. A guessed encoding is announced."""
    for start, what in _BINARY.items():
        if re.match(start, data):
            raise GraphFileError(f"the file is {what}")
    xml = _XML_ENCODING.match(data)
    try:
        text = decode(data, encoding, declared=xml[1].decode() if xml else None)
    except EncodingError as error:
        raise GraphFileError(_NOT_TEXT if b"\0\0" in data else str(error)) from None
    tidied = _tidy(_HARD_SPACES.sub(hard_space, text))
    text.announce(name)
    return tidied


def same_spelling(text: str) -> str:
    """One way to write an accent or a digit, and no invisible marks."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def _tidy(text: str) -> str:
    text = re.sub("\r*\n|[\r\f\x85\u2028\u2029]", "\n", re.sub("\r\r+", "\r", text))
    text = same_spelling(text).rstrip("\x1a")
    if text.lstrip().startswith("```"):  # copied from Markdown
        text = re.sub(r"(?m)^```\w* *$", "", text)
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # colours, from a terminal
    if control := re.search(_CONTROL, text):
        if len(re.findall(_CONTROL, text[:1000])) > 2:
            raise GraphFileError(_NOT_TEXT)
        cause = f"the invisible control character U+{ord(control[0]):04X} is not text; delete it"
        raise GraphFileError(cause, text.count("\n", 0, control.start()) + 1)
    return text


def content_lines(text: str, comments: tuple[str, ...] = ()) -> list[tuple[int, str]]:
    """The numbered lines that are neither blank nor comments, stripped."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith(comments)]
