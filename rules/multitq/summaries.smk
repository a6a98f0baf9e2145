# What the graph lane hands to the report. Each mapping is keyed by the names that the report shows.

from typing import get_args

from timeloom.config.multitq import AnswerSet

GRAPH_FILES = {table.name: table for table in USERS_TABLES} or {SETTINGS.graph_name: GRAPH_SOURCE}
GRAPH_DATA = GRAPH_FILES | {
    key: getattr(SETTINGS, key)
    for key in ("official_questions", "official_train", "official_dev", "aliases")
    if getattr(SETTINGS, key)
}
# By this digest the report tells whether the studies were made beside the present MultiQA.
GRAPH_DATA["MultiQA's test answers"] = SYSTEMS / "multiqa/test.predictions.jsonl"
GRAPH_MODELS = {
    "TComplEx, train facts": KG / "tcomplex/train",
    "TComplEx, whole graph": KG / "tcomplex/whole",
    "MultiQA": SYSTEMS / "multiqa/model",
}
STUDIED_GRAPH_MODELS = {
    "TNTComplEx": KG / "tntcomplex/train",
    "CronKGQA": SYSTEMS / "cronkgqa/model",
    "EmbedKGQA": SYSTEMS / "embedkgqa/model",
}
GRAPH_STATISTICS = {
    "graph": KG / "statistics.json",
    "questions": rules.generate_questions.output.statistics,
    "sets": rules.describe_questions.output.statistics,
}
GRAPH_BENCHMARKS = {
    name: BENCHMARKS / f"{name}.json" for name in ("embeddings", "answering", "ask", "scale")
}
SUPPLIED_ANSWER_SCORES = [
    KG / f"supplied/{system}/{name}.metrics.parquet"
    for system, sets in SETTINGS.predictions.items()
    for name in sets
    if name in get_args(AnswerSet)
]


rule summarise_kg:
    """Gather the graph lane's metrics, digests and statistics."""
    input:
        **group("data", GRAPH_DATA),
        **group("models", GRAPH_MODELS),
        **group("details", GRAPH_STATISTICS),
        metrics=[
            KG / "tcomplex/metrics.parquet",
            KG / f"mentions/{MULTIQA.linker}/test.metrics.parquet",
            *answer_scores([MULTIQA]),
            *ASK_SCORES,
            *SUPPLIED_ANSWER_SCORES,
        ],
    output:
        summary=directory(SUMMARIES["kg"]),
    log:
        LOGS / "summarise_kg.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "kg")),
    shell:
        RUN_STEP


rule summarise_kg_studies:
    """Gather the metrics of the graph lane's baselines and other studies."""
    input:
        **group("data", GRAPH_DATA),
        **group("models", STUDIED_GRAPH_MODELS),
        metrics=[
            *(folder / "metrics.parquet" for folder in STUDIED_EMBEDDINGS),
            *LINKING_SCORES,
            *answer_scores(STUDIED_ANSWERERS),
        ],
    output:
        summary=directory(SUMMARIES["kg_studies"]),
    log:
        LOGS / "summarise_kg_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "kg_studies")),
    shell:
        RUN_STEP


rule summarise_kg_benchmarks:
    """Gather the figures of the graph lane's benchmarks."""
    input:
        **group("data", GRAPH_FILES),
        **group("details", GRAPH_BENCHMARKS),
    output:
        summary=directory(SUMMARIES["kg_benchmarks"]),
    log:
        LOGS / "summarise_kg_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "kg_benchmarks")),
    shell:
        RUN_STEP
