"""Graphs as other programs print them, rewritten in a plainer form with the same line numbers."""

import re

from .errors import GraphFileError, check_one_graph, directed, excerpt

_OPTIONS = re.compile(
    r"(?s)(?<=\})\s*,\s*\{?\s*(Vertex|Edge|Graph|Image|Plot|Base|Annotation|Properties|Directed|Frame"
    r"|Format|Performance|Background|Aspect)\w*\s*(->|:>).*\](?=[;\s]*\Z)"
)
_QUOTED_CODE = re.compile(r"""\s*(?:(?:\w+\s*=\s*)?Graph\()?r?(['"])(:?[?-~]+)\1\)?\s*""")
_END = r'\s*("[^"]*"\s*|\{[^{}]*\}\s*|[^,{}<>\[\]]+)'
_SHOWG = re.compile(r"(?m)^Graph \d+, order \d+\. *$")
_NETWORKX = re.compile(r"#[^\n]*\n# GMT [^\n]*\n#[^\n]*")
_LATEX = re.compile(r"\\(?:begin|end)\{(?:[pbv]?matrix|smallmatrix)\}")


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def plainer(text: str, format: str | None) -> tuple[str, str | None]:
    """The text, and its format if the user or the printout says what that is."""
    if format in (None, "adjlist") and (header := _NETWORKX.match(text)):
        return _networkx_lists(_blank(header) + text[header.end() :]), "adjlist"
    if _SHOWG.match(text.lstrip()):  # nauty's showg and listg
        check_one_graph(len(_SHOWG.findall(text)))
        text = "\n".join(map(str.rstrip, _SHOWG.sub("", text).split("\n")))
        if re.fullmatch(r"\s*\d+ \d+\n(\d+ \d+(  |\n|$))*\s*", text) and text.split()[0] != "0":
            return text.replace("  ", "\n"), format or "edgelist-counted"
    return _without_wrapping(text), format


def _without_wrapping(text: str) -> str:
    if text.lstrip().startswith("(*"):
        text = re.sub(r"(?s)\A\s*\(\*.*?\*\)", _blank, text)
    if re.match(r"\s*(\w+\s*=\s*)?Graph\[\s*\{", text):  # Mathematica
        if text.count("Graph[") == 1:  # the arrows in its options are no edges
            text = _OPTIONS.sub("]", text)
        text = re.sub(r"\\\[UndirectedEdge]|\uf3d4", "<->", text)
        if re.search(r"(?<!<)->|\uf3d5|\bDirectedEdge", re.sub('"[^"]*"', "", text)):
            raise directed("an edge has an arrow")
        return re.sub(rf"(?<=[,{{]){_END}<->{_END}", r"{\1, \2}", text)
    if (quoted := _QUOTED_CODE.fullmatch(text)) is not None:  # Sage's graph6_string()
        return quoted[2].replace("\\\\", "\\") if quoted[1] == "'" else quoted[2]
    if re.match(r"\s*\[,1\]", text):  # R, whose write.table has V1 and 1 for these tags
        return re.sub(r"\[(\d+),\]", r"\1", re.sub(r"\[,(\d+)\]", r"V\1", text))
    if len(parts := _LATEX.split(text, 3)) == 3:
        rows = re.sub(r"\\\\(?:[ \t]*\n)?", "\n", parts[1]).replace("&", " ")
        return "\n" * parts[0].count("\n") + rows
    return re.sub(r",\s*(?:shape=\([\d, ]*\),\s*)?dtype=\w+\)(?=\s*\Z)", ")", text)  # numpy


def _networkx_lists(text: str) -> str:
    """What write_adjlist or write_multiline_adjlist wrote, as one list a line."""
    if re.search(r"(?m)\}[ ]*$", text):  # a vertex and its degree, then a line for each neighbour
        text = re.sub(r"(?m) \d+ *$", "", text)
        text = re.sub(r"\n(.*?) \{.*\} *", r" \1", text)
    if not re.search("[(,;|\t]", text):
        lines = [line.split() for line in text.split("\n")]
        heads = {names[0] for names in lines if names}
        for line, names in enumerate(lines, 1):
            if stray := [name for name in names if name not in heads]:
                why = "the file is cut short, or names have spaces, which this format cannot hold"
                raise GraphFileError(f"{excerpt(stray[0])} has no line of its own: {why}", line)
    return text
