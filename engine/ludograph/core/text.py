"""From a file's bytes to its text, for graphs, saved games, rosters and marks alike."""

import codecs
import re
import warnings

ENCODINGS = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "mac_roman": "Western European (old Mac)",
}
"""What a menu offers. Code pages cannot be told apart reliably, so the user names one."""
_UNICODE = [f"utf-{n}" for n in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")]
_AS_LETTERS = bytes(ord("a") if 0x1A <= byte < 0x7F else byte for byte in range(256))
_BYTE_ORDER_MARKS = codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


class EncodingError(ValueError):
    """Bytes that are not text in the encoding that was named or assumed."""


class GuessedEncoding(UnicodeWarning):
    def __init__(self, name: str, notice: str) -> None:
        super().__init__(f"{name}: {notice} The option is encoding=, or --encoding.".lstrip(": "))
        self.notice = notice


class Text(str):
    """A file's text. ``notice`` is a sentence for the user, if its encoding was a guess."""

    notice = ""

    def announce(self, name: str) -> "Text":
        """Give the notice as a warning: every time, where ``warnings.warn`` gives it once."""
        if self.notice:
            warnings.warn_explicit(GuessedEncoding(name, self.notice), GuessedEncoding, name, 0)
        return self


def encoding_of(data: bytes, code_page: str = "cp1252") -> str:
    """One of the Unicode encodings, or else ``code_page``."""
    import chardet  # slow to import

    # chardet is made for prose of some length. It would take a short list of numbers for
    # Chinese, and a table that begins with BMW for a picture, so it is shown only letters.
    sample = data.translate(_AS_LETTERS) * (4 if len(data) < 16 else 1)
    found = chardet.detect(
        sample,
        max_bytes=len(sample) + 1,
        include_encodings=[*_UNICODE, code_page],
        no_match_encoding=code_page,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, encoding: str | None = None, *, declared: str | None = None) -> Text:
    """``encoding`` is the user's word. ``declared`` is the file's own, which is often stale."""
    if data.startswith(_BYTE_ORDER_MARKS):
        encoding = None
    used = encoding or encoding_of(data, declared or "cp1252")
    try:
        text = Text(data.decode(used))
    except LookupError:
        raise EncodingError(f"there is no encoding {used!r}; cp1250 is one") from None
    except UnicodeError:
        raise EncodingError(
            f"the file is not text in the encoding {used}: save it as UTF-8, or name its encoding"
        ) from None
    if not encoding and used not in _UNICODE and not text.isascii():
        # Read in one encoding, a mixture would turn one name into two.
        if not data.decode("utf-8", "ignore").isascii():
            raise EncodingError(
                "the text's encoding is unknown, mixed or damaged: save it as UTF-8, or name it"
            )
        if not declared:
            word = re.search(r"\w{0,20}[^\0-\x7f][^\0-@]{0,20}", text)
            text.notice = (
                f"The file is not Unicode, and was taken as Windows-1252. If {word and word[0]!r} "
                "looks wrong, name the file's encoding, such as cp1250."
            )
    return text
