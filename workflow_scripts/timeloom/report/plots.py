"""The report's plots, as images that live inside the page."""

import base64
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from timeloom.report.tables import Table

_OURS = ("#2a6fb0", "#d9822b", "#3d9970")
_PUBLISHED = ("#c3cad3", "#7d8896")


class Image(NamedTuple):
    uri: str
    description: str


def bars(table: Table) -> Image | None:
    """The table's test rows, grouped by column."""
    rows = [row for row in table.rows if row.data.endswith(" test")]
    if not rows:
        return None
    figure = Figure(figsize=(9, 3), layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(rows)
    for index, row in enumerate(rows):
        palette = _PUBLISHED if row.source else _OURS
        colour = palette[
            sum(bool(r.source) == bool(row.source) for r in rows[:index]) % len(palette)
        ]
        cells = [(column, cell) for column, cell in enumerate(row.cells) if cell]
        places = [column - 0.4 + (index + 0.5) * width for column, _ in cells]
        # A dollar sign in a user's file name must not start a formula.
        label = f"{row.system}, {'published' if row.source else row.data}".replace("$", r"\$")
        drawn = axes.bar(
            places, [cell.value for _, cell in cells], width, color=colour, label=label
        )
        axes.bar_label(drawn, fmt="%.2f", fontsize=8)
    axes.set_xticks(range(len(table.headings)), table.headings)
    axes.set_ylim(0, 1.05)
    axes.set_title(table.title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower left", ncols=3, frameon=False, fontsize=9)
    return _embedded(figure, table.title)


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


def _embedded(figure: Figure, description: str) -> Image:
    svg = io.BytesIO()
    # A fixed salt and no date make the same figures give the same bytes.
    with matplotlib.rc_context({"svg.hashsalt": "timeloom"}):
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return Image(
        f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}", description
    )
