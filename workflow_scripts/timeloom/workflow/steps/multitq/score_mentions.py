"""Score entity linking and date reading against the queries behind generated questions."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation, proportion
from timeloom.multitq.answering.error_causes import date_is_right, entities_are_right
from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.questions.tables import read_multitq, read_queries


def main(questions: Path, queries: Path, mentions: Path, scored: Evaluation, metrics: Path) -> None:
    behind = read_queries(queries)
    asked = [behind[question.quid] for question in read_multitq(questions)]
    found = read_mentions(mentions)
    checks = {"entity_accuracy": entities_are_right, "date_accuracy": date_is_right}
    rows = [scored.row(name, proportion([*map(ok, asked, found)])) for name, ok in checks.items()]
    METRICS.write(metrics, rows)
