"""Score entity linking and date reading against the queries behind generated questions."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation, proportion
from timeloom.multitq.answering.error_causes import date_is_right, entities_are_right
from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.questions.tables import read_multitq, read_queries


def main(
    questions: Path, queries: Path, mentions: Path, evaluation: Evaluation, metrics: Path
) -> None:
    query_of = read_queries(queries)
    gold = [query_of[question.quid] for question in read_multitq(questions)]
    predicted = read_mentions(mentions)
    checks = {"entity_accuracy": entities_are_right, "date_accuracy": date_is_right}
    rows = []
    for metric, is_right in checks.items():
        rows.append(evaluation.row(metric, proportion(list(map(is_right, gold, predicted)))))
    METRICS.write(metrics, rows)
