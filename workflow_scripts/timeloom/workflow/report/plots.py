"""The report's plots, as images that live inside the page."""

import base64
import io
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from timeloom.workflow.report.tables import Row, Table

_OURS = ("#2a6fb0", "#d9822b", "#3d9970", "#8e5ea2", "#c0392b", "#7a6a53")
_PUBLISHED = ("#c3cad3", "#7d8896")
_SHOWN_RELATIONS = 30


class Image(NamedTuple):
    uri: str
    description: str


def bars(table: Table) -> Image | None:
    """The rows on the table's foremost data, grouped by column."""
    rows = [row for row in table.rows if row.data == table.rows[0].data or row.source]
    if not rows:
        return None
    axes, width = _axes(f"{table.title}: {rows[0].data}"), 0.8 / len(rows)
    for index, row in enumerate(rows):
        palette = _PUBLISHED if row.source else _OURS
        earlier_of_its_kind = [
            other for other in rows[:index] if bool(other.source) == bool(row.source)
        ]
        colour = palette[len(earlier_of_its_kind) % len(palette)]
        cells = [(column, cell) for column, cell in enumerate(row.cells) if cell]
        places = [column - 0.4 + (index + 0.5) * width for column, _ in cells]
        label = _literal(f"{row.system}, published" if row.source else row.system)
        drawn = axes.bar(
            places, [cell.value for _, cell in cells], width, color=colour, label=label
        )
        axes.bar_label(drawn, fmt="%.2f", fontsize=8)
    axes.set_xticks(range(len(table.headings)), table.headings)
    axes.set_ylim(0, 1.05)
    return _with_legend(axes, table.title)


def size_curves(table: Table) -> Image | None:
    """MultiQA's rows on the foremost data, by the share that their variant names."""

    def share(row: Row) -> float:
        return 1 if row.variant == "default" else float(row.variant.removeprefix("train_"))

    ours = [row for row in table.rows if row.system == "MultiQA" and not row.source]
    rows = sorted((row for row in ours if row.data == ours[0].data), key=share)
    if len(rows) < 2:
        return None
    axes = _axes(f"{table.title}: {rows[0].data}")
    for column, heading in enumerate(table.headings):
        if points := [(share(row), cell.value) for row in rows if (cell := row.cells[column])]:
            axes.plot(*zip(*points, strict=True), marker="o", color=_OURS[column], label=heading)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(bottom=0)
    return _with_legend(axes, table.title)


def question_lengths(sets: Mapping[str, Any]) -> Image:
    title = "Length of the questions, in words (Figure 3)"
    axes = _axes(title)
    for colour, (name, statistics) in zip(_OURS, sets.items(), strict=False):
        counts = dict(statistics["lengths"])
        lengths = range(min(counts), max(counts) + 1)
        shares = [counts.get(length, 0) / statistics["questions"] for length in lengths]
        axes.plot(lengths, shares, color=colour, label=name)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _with_legend(axes, title)


def relation_counts(counts: Mapping[str, int]) -> Image:
    """`counts` are in falling order."""
    shown = dict(islice(counts.items(), _SHOWN_RELATIONS))
    title = "Generated questions by relation (Figure 7)"
    if len(shown) < len(counts):
        title += f": the first {len(shown)} of {len(counts)}"
    axes = _axes(title, height=0.8 + 0.2 * len(shown))
    axes.barh(range(len(shown)), list(shown.values()), color=_OURS[0])
    labels = [_literal(name if len(name) < 60 else f"{name[:57]}…") for name in shown]
    axes.set_yticks(range(len(shown)), labels, fontsize=8)
    axes.set_ylim(len(shown) - 0.5, -0.5)
    return _embedded(axes.figure, title)


def race(benchmark: Mapping[str, Any]) -> Image:
    title = "Dev MRR by seconds of training"
    axes = _axes(title)
    for colour, name in zip(_OURS, ("ours", "textbook"), strict=False):
        points = zip(*benchmark["curves"][name], strict=True)
        axes.plot(*points, marker="o", markersize=3, color=colour, label=name)
    axes.axhline(benchmark["target_mrr"], color=_PUBLISHED[1], linestyle=":", label="target")
    return _with_legend(axes, title)


def learning_curves(curves: Mapping[str, Sequence[float]]) -> Image:
    figure = Figure(figsize=(9, 2.3), layout="constrained")
    panels = figure.subplots(1, len(curves), squeeze=False)[0]
    for axes, (name, scores) in zip(panels, curves.items(), strict=True):
        axes.plot(range(1, len(scores) + 1), scores, marker="o", markersize=3, color=_OURS[0])
        axes.set_title(name, loc="left", fontsize=10)
        axes.set_xlabel("epoch")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("dev score")
    return _embedded(figure, "Dev score by epoch")


def _literal(text: str) -> str:
    """A dollar sign in a user's text must not start a formula."""
    return text.replace("$", r"\$")


def _axes(title: str, height: float = 3) -> Axes:
    axes = Figure(figsize=(9, height), layout="constrained").subplots()
    axes.set_title(_literal(title), loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _with_legend(axes: Axes, description: str) -> Image:
    axes.figure.legend(loc="outside lower left", ncols=4, frameon=False, fontsize=9)
    return _embedded(axes.figure, description)


def _embedded(figure: Any, description: str) -> Image:
    svg = io.BytesIO()
    # A fixed salt and no date make the same figures give the same bytes.
    with matplotlib.rc_context({"svg.hashsalt": "timeloom"}):
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return Image(
        f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}", description
    )
