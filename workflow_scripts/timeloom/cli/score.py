"""`timeloom score`: anyone's predictions, by the workflow's own scorers."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from timeloom.cli.options import AsJson
from timeloom.cli.output import plain_errors

app = typer.Typer(no_args_is_help=True, help="Score a system's predictions.")


@app.command()
def kgqa(
    predictions: Annotated[
        Path, typer.Argument(help="JSON Lines or a JSON list: quid or question, and answers.")
    ],
    gold: Annotated[Path, typer.Option(help="The questions, in MultiTQ's JSON layout.")],
    against: Annotated[
        Path | None, typer.Option(help="Another system's predictions, for a paired t-test.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Hits@1 and Hits@10 by kind of question. A question without a prediction is wrong."""
    with plain_errors():
        summary = _summary(predictions, gold, against)
    typer.echo(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else _as_text(summary))


def _summary(predictions: Path, gold: Path, against: Path | None) -> dict[str, Any]:
    # Imported here, so that --help need not wait for them.
    from timeloom.metrics.table import Evaluation
    from timeloom.qa.predictions import read_predictions
    from timeloom.qa.scoring import compare_answers, question_slices, score_answers
    from timeloom.questions.tables import read_multitq

    questions = read_multitq(gold)
    answers, missing, unused = read_predictions(predictions, questions)
    slices = question_slices(questions)
    scored = Evaluation("kgqa", gold.stem, "test", predictions.stem, 0)
    rows = score_answers(questions, answers, slices, scored)
    if against:
        others = read_predictions(against, questions).answers
        rows += compare_answers(questions, answers, others, slices, scored)
    fields = ("slice", "metric", "value", "low", "high", "n")
    return {
        "questions": len(questions),
        "missing": missing,
        "unused": unused,
        **{row.metric: row.value for row in rows if row.slice == "all"},
        "metrics": [{field: getattr(row, field) for field in fields} for row in rows],
    }


def _as_text(summary: dict[str, Any]) -> str:
    table: dict[str, dict[str, str]] = {}
    for row in summary["metrics"]:
        cells = table.setdefault(row["slice"], {"n": str(row["n"])})
        cells[row["metric"]] = f"{row['value']:.3f}"
    table = {"slice": {heading: heading for heading in table["all"]}, **table}
    width = max(map(len, table))
    lines = [
        name.ljust(width) + "".join(cell.rjust(max(9, len(h) + 2)) for h, cell in cells.items())
        for name, cells in table.items()
    ]
    if summary["missing"]:
        lines.append(f"Questions without a prediction, counted as wrong: {summary['missing']}")
    if summary["unused"]:
        lines.append(f"Predictions for no gold question, left out: {summary['unused']}")
    return "\n".join(lines)
