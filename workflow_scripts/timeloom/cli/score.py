"""`timeloom score`: scoring any system's predictions with the workflow's scorers."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from timeloom.cli.options import AsJson, DateOrder, Encoding
from timeloom.cli.output import plain_errors

if TYPE_CHECKING:
    from timeloom.metrics.table import Metric

app = typer.Typer(no_args_is_help=True, help="Score a system's predictions.")

Answers = Annotated[Path, typer.Argument(help="JSON Lines or a JSON list: id and answer.")]
Examples = Annotated[Path, typer.Option(help="A subset's examples.parquet.")]
Split = Annotated[str, typer.Option(help="dev or test.")]


@app.command()
def kgqa(
    predictions: Annotated[
        Path, typer.Argument(help="JSON Lines or a JSON list: quid or question, and answers.")
    ],
    gold: Annotated[Path, typer.Option(help="The questions, in MultiTQ's JSON layout.")],
    against: Annotated[
        Path | None, typer.Option(help="Another system's predictions, for a paired t-test.")
    ] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Hits@1 and Hits@10 by kind of question. A question without a prediction is wrong."""
    with plain_errors():
        summary = _answer_summary(predictions, gold, against, encoding)
    _print_by_slice(summary, as_json)


@app.command()
def nli(
    predictions: Answers,
    gold: Examples,
    split: Split = "test",
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Accuracy on Temporal NLI. An example without a prediction is wrong."""
    with plain_errors():
        summary = _reader_summary("nli", predictions, gold, split, encoding)
    _print_by_slice(summary, as_json)


@app.command()
def timeqa(
    predictions: Answers,
    gold: Examples,
    split: Split = "test",
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Exact match and F1 on TimeQA. An example without a prediction is wrong."""
    with plain_errors():
        summary = _reader_summary("timeqa", predictions, gold, split, encoding)
    _print_by_slice(summary, as_json)


@app.command()
def tdg(
    predictions: Annotated[Path, typer.Argument(help="Graphs in the TDG corpus's format.")],
    gold: Annotated[Path, typer.Option(help="The gold graphs, in the same format.")],
    against: Annotated[
        Path | None, typer.Option(help="Another parser's graphs, for Wilcoxon's signed-rank test.")
    ] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Structure and labelled F1 by kind of link. A document without a prediction is wrong."""
    with plain_errors():
        summary = _graph_summary(predictions, gold, against, encoding)
    lines = [*_table(summary["metrics"], "metric", "slice"), *summary["remarks"]]
    typer.echo(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else "\n".join(lines))


@app.command()
def contracts(
    timeline: Annotated[Path, typer.Argument(help="The timeline of the contracts.")],
    gold: Annotated[
        Path, typer.Option(help="A table: file, agreement_date, effective_date, expiration_date.")
    ],
    date_order: DateOrder = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """How many agreement, effective and expiration dates are right, wrong and abstained from."""
    from timeloom.config.loading import validate
    from timeloom.config.timeline import TimelineReading
    from timeloom.timeline.contracts.scoring import OUTCOMES, count_outcomes

    with plain_errors():
        order = validate(TimelineReading, {"date_order": date_order}).date_order
        counts = count_outcomes(timeline, gold, order, encoding)
    rows = {
        name: {outcome: tally[outcome] for outcome in OUTCOMES} for name, tally in counts.items()
    }
    lines = [
        f"{name}: {', '.join(f'{count} {outcome}' for outcome, count in tally.items())}"
        for name, tally in rows.items()
    ]
    typer.echo(json.dumps(rows, indent=1) if as_json else "\n".join(lines))


def _answer_summary(
    predictions: Path, gold: Path, against: Path | None, encoding: str | None
) -> dict[str, Any]:
    # Imported here, so that --help need not wait for them.
    from timeloom.metrics.table import Evaluation
    from timeloom.multitq.answering.predictions import read_predictions
    from timeloom.multitq.answering.scoring import compare_answers, question_slices, score_answers
    from timeloom.multitq.questions.tables import read_multitq

    questions = read_multitq(gold, encoding)
    answers, missing, unused = read_predictions(predictions, questions, encoding)
    slices = question_slices(questions)
    evaluation = Evaluation("kgqa", gold.stem, "test", predictions.stem, 0)
    rows = score_answers(questions, answers, slices, evaluation)
    if against:
        others = read_predictions(against, questions, encoding).answers
        rows += compare_answers(questions, answers, others, slices, evaluation)
    return {
        "questions": len(questions),
        "missing": missing,
        "unused": unused,
        **_metric_fields(rows),
    }


def _graph_summary(
    predictions: Path, gold: Path, against: Path | None, encoding: str | None
) -> dict[str, Any]:
    from timeloom.doctime.predictions import read_gold, read_predictions
    from timeloom.doctime.scorer import compare_graphs, score_graphs
    from timeloom.metrics.table import Evaluation

    gold_graphs = read_gold(gold, encoding)
    predicted = read_predictions(predictions, gold_graphs, encoding)
    evaluation = Evaluation("tdg", gold.stem, "test", predictions.stem, 0)
    rows, remarks = score_graphs(gold_graphs, predicted.rows, evaluation), predicted.remarks
    if against:
        others = read_predictions(against, gold_graphs, encoding)
        rows += compare_graphs(gold_graphs, predicted.rows, others.rows, evaluation)
        remarks += [f"{against}: {remark}" for remark in others.remarks]
    counts = {
        "documents": len(gold_graphs),
        "missing": predicted.missing,
        "unused": predicted.unused,
    }
    return {**counts, "remarks": remarks, **_metric_fields(rows)}


def _reader_summary(
    task: str, predictions: Path, gold: Path, split: str, encoding: str | None
) -> dict[str, Any]:
    from timeloom.metrics.table import Evaluation
    from timeloom.tisa.examples import entailment_label, of_split, read_examples
    from timeloom.tisa.predictions import read_answers
    from timeloom.tisa.scoring import score

    all_examples, answers = read_examples(gold), read_answers(predictions, encoding)
    if task == "nli":
        answers = {
            key: entailment_label(answer, f"{predictions}: {key}")
            for key, answer in answers.items()
        }
    examples = of_split(all_examples, split)
    rows = list(score(examples, answers, Evaluation(task, gold.stem, split, predictions.stem, 0)))
    missing = sum(example.id not in answers for example in examples)
    unused = len(answers.keys() - {example.id for example in all_examples})
    return {"missing": missing, "unused": unused, **_metric_fields(rows)}


def _print_by_slice(summary: dict[str, Any], as_json: bool) -> None:
    lines = _table(summary["metrics"], "slice", "metric")
    if summary["missing"]:
        lines.append(f"Questions without a prediction, counted as wrong: {summary['missing']}")
    if summary["unused"]:
        lines.append(f"Predictions for no gold question, left out: {summary['unused']}")
    typer.echo(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else "\n".join(lines))


def _metric_fields(rows: "list[Metric]") -> dict[str, Any]:
    fields = ("slice", "metric", "value", "low", "high", "n")
    return {
        **{row.metric: row.value for row in rows if row.slice == "all"},
        "metrics": [{field: getattr(row, field) for field in fields} for row in rows],
    }


def _table(metrics: list[dict[str, Any]], row_field: str, column_field: str) -> list[str]:
    """Lay the metrics out as lines of text, with the two fields heading the rows and columns."""
    table: dict[str, dict[str, str]] = {}
    for row in metrics:
        cells = table.setdefault(row[row_field], {"n": str(row["n"])})
        cells[row[column_field]] = f"{row['value']:.3f}"
    headings = list(dict.fromkeys(heading for cells in table.values() for heading in cells))
    table = {row_field: {heading: heading for heading in headings}, **table}
    width = max(map(len, table))
    return [
        name.ljust(width)
        + "".join(cells.get(heading, "").rjust(max(9, len(heading) + 2)) for heading in headings)
        for name, cells in table.items()
    ]
