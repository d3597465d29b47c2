"""Feedback for each student, and the class summary, as HTML that needs nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from statistics import mean, median

from ludograph.course.assignments.answers import file_stem
from ludograph.course.assignments.formats import Data
from ludograph.course.assignments.gradebook import Marked, Result
from ludograph.course.assignments.wording import asked, full_name, model_answer

from ..drawing.sketching import figure_html
from ..markup import markdown

_STYLE = """
body{font:16px/1.5 system-ui,sans-serif;color:#1c2330}
main{max-width:50rem;margin:2rem auto;padding:0 1rem}
section{border-left:5px solid #8892a0;padding:.1rem 1rem;margin:1.5rem 0}
.full{border-color:#1b7f4b}.some{border-color:#c98500}.none{border-color:#c0392b}
h2{font-size:1.15rem}.asked,figcaption{color:#4a5568}figure{margin:0}
pre{white-space:pre-wrap;overflow-wrap:anywhere;background:#f3f5f8;padding:.7rem}
pre.proof{font:inherit}img{max-width:100%}
table{border-collapse:collapse;width:100%}
th,td{text-align:left;padding:.3rem .6rem;border-bottom:1px solid #d5dae1;overflow-wrap:break-word}
"""
_LONGEST_TEXT = 50_000


def _page(title: str, body: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}</style>"
        f"<main><h1>{escape(title)}</h1>{body}</main></html>"
    )


def solution_html(task: Data) -> str:
    if task["kind"] == "strategy":
        code = escape(task["solution"])
        return code and f"<p><i>Model answer:</i></p><pre>{code}</pre>"
    words, own = escape(model_answer(task)), markdown(task["solution"])
    return (words or own) and f"<p><i>Model answer:</i> {words}</p>{own}"


def question_html(task: Data) -> str:
    standard = asked(task) and f"<p>{escape(asked(task))}</p>"
    return f'<div class="asked">{markdown(task["prompt"])}{standard}</div>'


def _written(each: Marked) -> str:
    cut = "\n[The rest is in the submission.]" * (len(each.written) > _LONGEST_TEXT)
    text = escape(each.written[:_LONGEST_TEXT]) + cut
    return text and f'<pre class="{each.task["kind"]}">{text}</pre>'


def _heading(each: Marked, title: str) -> str:
    """Opens a section, whose colour repeats the mark."""
    points, most = each.points, each.task["points"]
    if points is None:
        return f"<section><h2>{escape(title)}: not marked</h2>"
    style = "full" if points >= most else "some" if points else "none"
    return f'<section class="{style}"><h2>{escape(title)}: {points:g} of {most:g}</h2>'


def _section(each: Marked) -> str:
    task, points = each.task, each.points
    parts = [
        _heading(each, f"Question {task['number']}"),
        question_html(task),
        _written(each),
        f"<p><b>{escape(each.mark.words)}</b></p>",
        each.comment and f"<p>Comment: {escape(each.comment)}</p>",
        figure_html(each.mark.scene) if each.mark.scene else "",
        solution_html(task) if points is not None and points < task["points"] else "",
    ]
    return "".join(parts) + "</section>"


def feedback_page(manifest: Data, result: Result) -> str:
    most = sum(question["points"] for question in manifest["questions"])
    score = f"{result.so_far or 0:g} of {most:g}"
    if result.total is None:
        score = result.status if result.so_far is None else f"{score} so far, {result.status}"
    who = escape(full_name(result.student))
    head = f"<p>{who}: <b>{escape(score)}</b></p>"
    return _page(manifest["title"], head + "".join(map(_section, result.marked)))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Cells are markup, such as links and meters, which ``table_markup`` would escape."""
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><tr>{head}</tr>{body}</table>"


def _difficulty(manifest: Data, results: Sequence[Result]) -> str:
    rows = []
    for k, question in enumerate(manifest["questions"]):
        given = [p for result in results if (p := result.marked[k].points) is not None]
        most = question["points"]
        share = mean(given) / most if given and most else None
        bar = "–" if share is None else f'<meter value="{share:.2f}"></meter> {share:.0%}'
        counts = len(given), sum(p >= most for p in given), given.count(0)
        name = f"{k + 1} ({question['id']})" if question["id"] != f"q{k + 1}" else question["id"]
        rows.append(
            (2 if share is None else share, [name, question["kind"], bar, *map(str, counts)])
        )
    headings = "Question", "Kind", "Mean mark", "Marked", "Full marks", "Zero"
    return _table(headings, (row for _, row in sorted(rows, key=lambda each: each[0])))


def summary_page(
    manifest: Data, results: Sequence[Result], problems: Sequence[tuple[str, str]]
) -> str:
    counts = Counter(result.status for result in results)
    body = _table(("Students", "Status"), ([str(n), escape(s)] for s, n in counts.most_common()))
    if totals := [result.total for result in results if result.total is not None]:
        most = sum(question["points"] for question in manifest["questions"])
        body += f"<p>The median of the complete totals is {median(totals):g} of {most:g}.</p>"
    body += f"<h2>Questions, hardest first</h2>{_difficulty(manifest, results)}"
    if problems:
        rows = ([escape(where), escape(what)] for where, what in problems)
        body += f"<h2>To look at</h2>{_table(('File or student', 'Problem'), rows)}"
    students = (
        [
            f'<a href="feedback/{file_stem(r.student["id"])}.html">{escape(r.student["id"])}</a>',
            escape(r.student["name"]),
            "" if r.so_far is None else f"{r.so_far:g}",
            escape(r.status),
        ]
        for r in results
    )
    body += f"<h2>Students</h2>{_table(('Id', 'Name', 'Marked so far', 'Status'), students)}"
    return _page(f"{manifest['title']}: class summary", body)


def proofs_page(manifest: Data, results: Sequence[Result]) -> str:
    """Every answer to one proof question, and then the next, for the lecturer to mark."""
    body = "<p>Put points and comments in <code>marks.csv</code>, and grade again.</p>"
    for k, question in enumerate(manifest["questions"]):
        if question["kind"] == "proof":
            body += f"<h2>Question {k + 1} ({question['id']}), out of {question['points']:g}</h2>"
            body += question_html(question) + solution_html(question)
            for result in results:
                if (each := result.marked[k]).written:
                    body += f"{_heading(each, result.student['id'])}{_written(each)}</section>"
    return _page(f"{manifest['title']}: proofs to mark", body)
