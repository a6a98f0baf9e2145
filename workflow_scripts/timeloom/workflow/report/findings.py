"""What the paired tests say, in words."""

from itertools import groupby

from timeloom.workflow.report.tables import Cell, Table

_COARSE = {"A month": "a month", "A year": "a year"}


def aggregation_findings(differences: Table) -> list[str]:
    """From CronKGQA's Hits@1 less MultiQA's: the two differ in the aggregation alone."""
    findings = []
    for row in differences.rows:
        cells = dict(zip(differences.headings, row.cells, strict=True))
        coarse = [(unit, cell) for heading, unit in _COARSE.items() if (cell := cells.get(heading))]
        if row.system == "CronKGQA" and row.variant == "default" and coarse:
            parts = [f"{_effect(cell)} on questions that state {unit}" for unit, cell in coarse]
            findings.append(f"On {row.data}, aggregation {', and '.join(parts)}.")
    return findings


def _effect(cell: Cell) -> str:
    gain = 0 - cell.value
    verb = ("helps" if gain > 0 else "hurts") if cell.stars else "makes no significant difference"
    return f"{verb} ({100 * gain:+.1f} points, p = {cell.p:.1g})"


def ablation_findings(differences: Table) -> list[str]:
    """From each variant's F1 less that of the parser that it varies."""
    findings = []
    for data, rows in groupby(differences.rows, lambda row: row.data):
        effects: dict[str, list[str]] = {"lower": [], "higher": []}
        for row in rows:
            cell = row.cells[differences.headings.index("Labelled")]
            if cell and cell.stars:
                named = f"“{row.system}” ({100 * cell.value:+.1f} points)"
                effects["lower" if cell.value < 0 else "higher"].append(named)
        parts = [f"{word} with {', '.join(names)}" for word, names in effects.items() if names]
        if parts:
            findings.append(f"On {data}, labelled F1 is significantly {', and '.join(parts)}.")
        else:
            findings.append(f"On {data}, none of these changes labelled F1 significantly.")
    return findings
