"""Share out one system's wrong first answers among their causes."""

from pathlib import Path

from timeloom.kg.facts import read_facts
from timeloom.metrics.table import METRICS, Evaluation, proportion
from timeloom.multitq.answering.error_causes import CAUSES, Diagnosis
from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.answering.predictions import read_predictions
from timeloom.multitq.answering.scoring import is_hit
from timeloom.multitq.questions.tables import read_multitq, read_queries


def main(
    facts: Path,
    questions: Path,
    queries: Path,
    mentions: Path,
    predictions: Path,
    scored: Evaluation,
    metrics: Path,
) -> None:
    gold, behind = read_multitq(questions), read_queries(queries)
    diagnosis, answers = Diagnosis(read_facts(facts)), read_predictions(predictions, gold).answers
    causes = [
        diagnosis.cause(behind[question.quid], found, best_first[0])
        for question, found, best_first in zip(gold, read_mentions(mentions), answers, strict=True)
        if not is_hit(best_first[:1], question.answers)
    ]
    shares = {cause: proportion([own == cause for own in causes]) for cause in CAUSES if causes}
    METRICS.write(metrics, [scored.row("error_share", s, f"cause={c}") for c, s in shares.items()])
