"""Score entity linking and date reading against the queries behind the generated questions."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation, proportion
from timeloom.qa.mentions import read_mentions
from timeloom.questions.tables import QUESTIONS


def main(questions: Path, mentions: Path, scored: Evaluation, metrics: Path) -> None:
    pairs = list(zip(QUESTIONS.read(questions).to_pylist(), read_mentions(mentions), strict=True))
    entities = [set(gold["entities"]) == set(found.entities) for gold, found in pairs]
    dates = [gold["query"]["period"] == found.date for gold, found in pairs]
    outcomes = {"entity_accuracy": entities, "date_accuracy": dates}
    METRICS.write(metrics, [scored.row(name, proportion(own)) for name, own in outcomes.items()])
