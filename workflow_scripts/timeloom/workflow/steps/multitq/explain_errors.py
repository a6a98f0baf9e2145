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
    evaluation: Evaluation,
    metrics: Path,
) -> None:
    gold, query_of = read_multitq(questions), read_queries(queries)
    diagnosis, answers = Diagnosis(read_facts(facts)), read_predictions(predictions, gold).answers
    causes = [
        diagnosis.cause(query_of[question.quid], mention, ranked[0])
        for question, mention, ranked in zip(gold, read_mentions(mentions), answers, strict=True)
        if not is_hit(ranked[:1], question.answers)
    ]
    rows = []
    if causes:
        for name in CAUSES:
            share = proportion([cause == name for cause in causes])
            rows.append(evaluation.row("error_share", share, f"cause={name}"))
    METRICS.write(metrics, rows)
