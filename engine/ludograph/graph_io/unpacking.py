"""Compressed files and zip archives, opened within the limit on size."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, cast

from .errors import MAX_FILE_BYTES, GraphFileError, check_size

# What the standard library raises on a broken, encrypted or exotic archive.
DAMAGE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise GraphFileError("the compressed file is damaged, encrypted or cut short") from None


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
    with reporting_damage():
        data = decompressing(io.BytesIO(data), data).read(MAX_FILE_BYTES + 1)
        check_size(len(data), " once decompressed")
        return _unzip(data) if is_zip(data) else data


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
            what = "neither an .xlsx workbook nor a zip archive of one file"
            raise GraphFileError(f"the file is {what}; unpack it, or save it as .xlsx or .csv")
        with archive.open(files[0]) as member:
            inner = member.read(MAX_FILE_BYTES)
    return _unzip(inner, nested=True) if is_zip(inner) else inner
