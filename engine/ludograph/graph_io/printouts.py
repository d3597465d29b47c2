"""Graphs as other programs print them, rewritten in a plainer form with the same line numbers."""

import re

from .errors import GraphFileError, excerpt

_MATHEMATICA = re.compile(r"\s*(\w+\s*=\s*)?Graph\[\s*(?=\{)")
_OPTION = re.compile(
    r",\s*\{?\s*(Vertex|Edge|Graph|Image|Plot|Base|Annotation|Properties|Directed|Frame|Format"
    r"|Performance|Background|Aspect)\w*\s*(->|:>)"
)
_QUOTED_CODE = re.compile(r"""\s*(?:(?:\w+\s*=\s*)?Graph\()?r?(['"])(:?[?-~]+)\1\)?\s*""")
_NETWORKX = re.compile(r"#[^\n]*\n# GMT [^\n]*\n#[^\n]*")
_LATEX = re.compile(r"\\(?:begin|end)\{(?:[pbv]?matrix|smallmatrix)\}")


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def plainer(text: str) -> str:
    if text.lstrip().startswith("(*"):
        text = re.sub(r"(?s)\A\s*\(\*.*?\*\)", _blank, text)
    if start := _MATHEMATICA.match(text):
        return _without_options(text.replace(r"\[UndirectedEdge]", "<->"), start.end())
    if (quoted := _QUOTED_CODE.fullmatch(text)) is not None:  # Sage's graph6_string()
        return quoted[2].replace("\\\\", "\\") if quoted[1] == "'" else quoted[2]
    if re.match(r"\s*\[,1\]", text):  # R, whose write.table has V1 and 1 for these tags
        return re.sub(r"\[(\d+),\]", r"\1", re.sub(r"\[,(\d+)\]", r"V\1", text))
    if len(parts := _LATEX.split(text, 3)) == 3:
        rows = re.sub(r"\\\\(?:[ \t]*\n)?", "\n", parts[1]).replace("&", " ")
        return "\n" * parts[0].count("\n") + rows
    return re.sub(r",\s*(?:shape=\([\d, ]*\),\s*)?dtype=\w+\)(?=\s*\Z)", ")", text)  # numpy


def _without_options(text: str, start: int) -> str:
    """Mathematica's Graph[vertices, edges, VertexLabels -> ...], whose arrows are not edges."""
    depth, cut = 0, None
    for mark in re.compile(r'"[^"]*"|[\[\]{},]').finditer(text, start):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if cut is None and depth == 0 and _OPTION.match(text, mark.start()):
            cut = mark.start()
        if depth < 0:
            return text if cut is None else text[:cut] + text[mark.start() :]
    return text


def networkx_neighbours(text: str) -> str | None:
    """What write_adjlist or write_multiline_adjlist wrote, as one list a line; else None."""
    if (header := _NETWORKX.match(text)) is None:
        return None
    lines = [line.strip() for line in (_blank(header) + text[header.end() :]).split("\n")]
    if any(line.endswith("}") for line in lines):
        head = 0
        for k, line in enumerate(lines):
            if line.endswith("}"):
                lines[head] += f" {line.partition(' {')[0]}"
                lines[k] = ""
            elif line:
                head, lines[k] = k, line.rpartition(" ")[0]
    if "(" not in text and not re.search("[,;|\t]", "".join(lines)):
        heads = {line.split()[0] for line in lines if line.strip()}
        for k, line in enumerate(lines, 1):
            if stray := [name for name in line.split() if name not in heads]:
                raise GraphFileError(
                    f"{excerpt(stray[0])} has no line of its own: the file is cut short, or names "
                    "have spaces, which this format cannot hold",
                    k,
                )
    return "\n".join(lines)
