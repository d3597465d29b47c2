"""A census as stacked bars."""

from ludograph import Census

from .matplotlib_writer import InlineFigure
from .palette import FIXED, ink

_HATCHES = ("", "//", "..", "xx", "\\\\", "oo")
_MOST_ANSWERS = 12


def plot_census(result: Census, by: str = "vertices") -> InlineFigure:
    """Each answer's share of the graphs of each size."""
    figure = InlineFigure(figsize=(6.4, 2.6), layout="constrained")
    axes, table = figure.add_subplot(), result.table(by)
    commonest = {answer for answer, _ in result.counts.most_common(_MOST_ANSWERS)}
    sizes = list(map(str, table))
    bottoms, bars = [0.0] * len(table), []
    answers = [answer for answer in result.answers if answer in commonest]
    for k, answer in enumerate(answers):
        shares = [100 * counts[answer] / counts.total() for counts in table.values()]
        colour, hatch = FIXED[ink(k + 1)[0]], _HATCHES[k % len(_HATCHES)]
        bars.append(axes.bar(sizes, shares, bottom=bottoms, fc=colour, ec="w", hatch=hatch)[0])
        bottoms = [below + share for below, share in zip(bottoms, shares, strict=True)]
    axes.set(xlabel=by.capitalize(), ylabel="% of graphs", ylim=(0, 100))
    axes.spines[["top", "right"]].set_visible(False)
    legend = figure.legend(bars, list(map(str, answers)), loc="outside right center", frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
    figure.alt = f"The share of each answer, by number of {by}"
    return figure
