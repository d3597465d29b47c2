"""From a file's bytes to its text: compression, encodings and line ends."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import unicodedata
import zipfile
import zlib
from typing import IO, cast

from .errors import MAX_FILE_BYTES, GraphFileError, check_size

# What the standard library raises on a broken, encrypted or exotic archive.
DAMAGE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_CONTROL = "[\0-\x08\x0e-\x1f]"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PLAIN: dict[int, str] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if chr(code).isalnum()},
    **dict.fromkeys(map(ord, "\xa0\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\ufeff\u200b"), ""),
}


def damaged() -> GraphFileError:
    return GraphFileError("the compressed file is damaged, encrypted or cut short")


def decompressing(stream: IO[bytes], head: bytes) -> IO[bytes]:
    """`stream`, decompressed as it is read if `head`, its first bytes, calls for that."""
    if head.startswith(b"\x1f\x8b"):
        return cast(IO[bytes], gzip.GzipFile(fileobj=stream))
    if re.match(rb"BZh[1-9]1AY&SY", head):
        return bz2.BZ2File(stream)
    if head.startswith(b"\xfd7zXZ\0"):
        return lzma.LZMAFile(stream)
    return stream


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def unpack(data: bytes) -> bytes:
    """Undo compression. A workbook stays a zip archive, once its size has been checked."""
    check_size(len(data))
    try:
        data = decompressing(io.BytesIO(data), data).read(MAX_FILE_BYTES + 1)
        check_size(len(data), " once decompressed")
        if is_zip(data):
            data = _unzip(data)
    except DAMAGE:
        raise damaged() from None
    return data


def _unzip(data: bytes, nested: bool = False) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_size(sum(member.file_size for member in members), " once decompressed")
        # zipfile stops at the declared size only for these two methods.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise GraphFileError("the zip archive uses an unusual compression; unpack it first")
        names = archive.namelist()
        if "[Content_Types].xml" in names and any(name.startswith("xl/") for name in names):
            return data
        files = [name for name in names if not name.endswith("/") and "__MACOSX" not in name]
        if nested or len(files) != 1:
            raise GraphFileError(
                "the file is neither an .xlsx workbook nor a zip archive of one file; "
                "unpack it, or save it as .xlsx or .csv"
            )
        with archive.open(files[0]) as member:
            inner = member.read(MAX_FILE_BYTES)
    return _unzip(inner, nested=True) if is_zip(inner) else inner


def encoding_of(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Separators and line ends are ASCII, so UTF-16 has zero bytes, mostly on one side.
    even, odd = head[0:4096:2].count(0), head[1:4096:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + min(len(head), 4096) // 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def decode(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise GraphFileError("an old or encrypted Office file; save it as .xlsx or .csv")
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if b"\0" in data and encoding == "utf-8":
        raise _not_text()
    # In a mixture, one name would become two vertices.
    if encoding == "utf-8" and data.decode("utf-8", "ignore").isascii():
        declared = re.match(rb"<\?xml[^>]*encoding=.((?i:iso-8859|windows)-\d+)", data)
        try:
            return data.decode(declared[1].decode() if declared else "cp1252")
        except (UnicodeDecodeError, LookupError):
            pass
    raise GraphFileError("the text's encoding is unknown, mixed or damaged; save it as UTF-8", line)


def _not_text() -> GraphFileError:
    return GraphFileError("the file is not text, nor a binary format that can be read")


def same_spelling(text: str) -> str:
    """One way to write an accent, a digit or a space, and no invisible marks."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def tidy(text: str) -> str:
    """Text without the differences that editors and keyboards make."""
    text = re.sub("\r*\n|[\r\f\x85\u2028\u2029]", "\n", re.sub("\r\r+", "\r", text))
    text = same_spelling(text).rstrip("\x1a")
    if text.lstrip().startswith("```"):  # copied from Markdown
        text = re.sub(r"(?m)^```\w* *$", "", text)
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # colours, from a terminal
    if control := re.search(_CONTROL, text):
        if len(re.findall(_CONTROL, text[:1000])) > 2:
            raise _not_text()
        cause = f"the text holds the invisible control character U+{ord(control[0]):04X}; delete it"
        raise GraphFileError(cause, line_at(text, control.start()))
    if re.match(r"\{\\rtf|%PDF-", text):
        raise GraphFileError("the file is a formatted document; save it as plain text")
    return text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def content_lines(text: str, comments: tuple[str, ...] = ()) -> list[tuple[int, str]]:
    """The numbered lines that are neither blank nor comments, stripped."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith(comments)]
