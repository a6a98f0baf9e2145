"""Time reading, generation and evaluation on one copy of the graph, and on many."""

import random
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from timeloom.config import multitq as config
from timeloom.kg.facts import distinct_facts_with_object, read_facts
from timeloom.metrics.table import Evaluation
from timeloom.multitq.answering.predictions import write_predictions
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.questions.tables import FOLDS, read_multitq
from timeloom.storage.files import read_json, write_json
from timeloom.storage.tensors import write_model
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.scale import measure_step, write_copies


def main(
    facts: Path,
    scale: int,
    questions: config.Questions,
    every_relation: bool,
    embeddings: config.TComplEx,
    seed: int,
    figures: Path,
) -> None:
    """Facts, entities and questions all grow. The same number of facts is ranked at each size."""
    graph, sizes = distinct_facts_with_object(read_facts(facts)), {}
    ranked = max(1, min(embeddings.scored_facts, len(graph) // 10))
    figures.parent.mkdir(parents=True, exist_ok=True)
    for name, copies in (("small", 1), ("large", scale)):
        questions_settings = questions.model_copy(update={"count": copies * questions.count})
        with tempfile.TemporaryDirectory(dir=figures.parent) as scratch:
            write_copies(Path(scratch, "graph.tsv"), graph, copies)
            sizes[name] = _measure(
                Path(scratch), questions_settings, every_relation, embeddings.rank, ranked, seed
            )
    write_json(figures, {"scale": scale, **sizes, "hardware": hardware()})


def _measure(
    folder: Path,
    questions_settings: config.Questions,
    every_relation: bool,
    rank: int,
    ranked: int,
    seed: int,
) -> dict[str, Any]:
    """The model and the answers are random: what is timed doesn't depend on their quality."""
    measure = partial(measure_step, log=folder / "scale.log")
    facts, split, unused = folder / "facts", folder / "split", folder / "unused"
    tables = {fold: folder / f"{fold}.parquet" for fold in FOLDS}
    exports = {fold: folder / f"{fold}.json" for fold in FOLDS}
    steps = {}
    steps["reading"] = measure(
        "multitq.read_facts",
        source=folder / "graph.tsv",
        settings={},
        seed=seed,
        facts=facts,
        split=split,
        skipped=unused,
        statistics=folder / "graph.json",
    )
    steps["generation"] = measure(
        "multitq.generate_questions",
        facts=facts,
        settings=questions_settings,
        seed=seed,
        every_relation=every_relation,
        tables=tables,
        exports=exports,
        statistics=unused,
    )
    vocabulary = Vocabulary.of(read_facts(facts))
    description = {"embedding": "tcomplex", "settings": {"rank": rank}, **vocabulary.to_json()}
    write_model(folder / "model", TComplEx(vocabulary, rank).state_dict(), description)
    steps["ranking"] = measure(
        "multitq.score_embeddings",
        facts=facts,
        split=split,
        model=folder / "model",
        most_facts=ranked,
        dataset="copies",
        seed=seed,
        metrics=unused,
    )
    test, rng = read_multitq(exports["test"]), random.Random(seed)
    answers = [rng.choices(vocabulary.entities, k=10) for _ in test]
    write_predictions(folder / "answers", test, answers)
    steps["scoring answers"] = measure(
        "multitq.score_answers",
        questions=exports["test"],
        predictions=folder / "answers",
        metrics=unused,
        evaluation=Evaluation("kgqa", "copies", "test", "random", seed),
    )
    counts = {
        "facts": read_json(folder / "graph.json")["facts"],
        "entities": len(vocabulary.entities),
    }
    return {**counts, "test_questions": len(test), "steps": steps}
