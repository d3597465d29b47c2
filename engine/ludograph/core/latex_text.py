"""A user's words as LaTeX that sets those very words."""

import unicodedata

_ONLY_IN_T1 = set("ÐðÞþĐđŊŋ«»‹›‚„˛\N{COMBINING OGONEK}")
"""What pdfLaTeX's default fonts lack. Others are left alone, as T1 fonts may be bitmaps."""
_ESCAPES = str.maketrans(
    {c: f"\\{c}" for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"✓": r"$\surd$", "◆": r"$\diamond$", "★": r"$\star$", "×": r"$\times$", "−": "$-$"}
    | {"′": "$'$", "″": "$''$", "‴": "$'''$", '"': r"\UseTextSymbol{T1}{\textquotedbl}"}
    | {"-": "-{}"}  # or two would make a dash
    | {c: f"$^{digit}$" for digit, c in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
    | {chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)}
)


def latex_text(words: str) -> str:
    escaped = unicodedata.normalize("NFC", words).translate(_ESCAPES)
    if escaped.isascii():
        return escaped
    from pylatexenc.latexencode import get_builtin_uni2latex_dict  # few texts need it

    # Only its mathematics is used: for letters it gives look-alikes, and LaTeX knows them itself.
    table = get_builtin_uni2latex_dict()
    maths = {c: tex for c in map(ord, escaped) if (tex := table.get(c, "")).startswith(r"\ensure")}
    needs_t1 = not _ONLY_IN_T1.isdisjoint(unicodedata.normalize("NFD", escaped))
    spelt = r"\fontencoding{T1}\selectfont " * needs_t1 + escaped.translate(maths)
    # XeLaTeX and LuaLaTeX, which have \Umathcode, set Unicode as it is.
    return escaped if spelt == escaped else rf"\ifdefined\Umathcode {escaped}\else {spelt}\fi{{}}"
