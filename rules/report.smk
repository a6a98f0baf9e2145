# One summary for each lane, and the report over them.

from timeloom.wiring.lanes import origin, other_summaries, requested_summaries

SUMMARIES = {
    lane: RESULTS / lane / "summary" for lane in ("kg", "studies", "benchmarks", "documents")
}
GRAPH_FILES = {table.name: table for table in USERS_TABLES} or {SETTINGS.graph_name: GRAPH_SOURCE}
GRAPH_DATA = GRAPH_FILES | {
    key: getattr(SETTINGS, key)
    for key in ("official_questions", "official_train", "official_dev", "aliases")
    if getattr(SETTINGS, key)
}
# By this digest the report tells whether the studies were made beside the present MultiQA.
GRAPH_DATA["MultiQA's test answers"] = SYSTEMS / "multiqa/test.predictions.jsonl"
SUPPLIED = [(system, name) for system, sets in SETTINGS.predictions.items() for name in sets]
DOCUMENT_SOURCES = ["tdg", "propbank", "ewt", "gum"]
DOCUMENT_DATA = {SETTINGS.dataset(source): SOURCES / source for source in DOCUMENT_SOURCES}
DOCUMENT_DATA |= {f"supplied {layer}": file for layer, file in SETTINGS.annotations.items()}


rule summarise_kg:
    """Gather the graph lane's metrics, digests and statistics."""
    input:
        metrics=[
            KG / "tcomplex/metrics.parquet",
            KG / f"mentions/{MULTIQA.linker}/test.metrics.parquet",
            *scores_of([MULTIQA]),
            *ASK_SCORES,
            *(KG / f"supplied/{system}/{name}.metrics.parquet" for system, name in SUPPLIED),
        ],
        data=list(GRAPH_DATA.values()),
        models=[KG / "tcomplex/train", KG / "tcomplex/whole", SYSTEMS / "multiqa/model"],
        details=[
            KG / "statistics.json",
            rules.generate_questions.output.statistics,
            rules.describe_questions.output.statistics,
        ],
    output:
        summary=directory(SUMMARIES["kg"]),
    log:
        LOGS / "summarise_kg.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "summarise_lane",
            data_names=list(GRAPH_DATA),
            model_names=["TComplEx, train facts", "TComplEx, whole graph", "MultiQA"],
            detail_names=["graph", "questions", "sets"],
            origin=origin(SETTINGS, "kg"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_studies:
    """Gather the metrics of the baselines and the other studies."""
    input:
        metrics=[
            *(folder / "metrics.parquet" for folder in STUDIED_EMBEDDINGS),
            *LINKING_SCORES,
            *scores_of(STUDIED),
        ],
        data=list(GRAPH_DATA.values()),
        models=[KG / "tntcomplex/train", SYSTEMS / "cronkgqa/model", SYSTEMS / "embedkgqa/model"],
    output:
        summary=directory(SUMMARIES["studies"]),
    log:
        LOGS / "summarise_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "summarise_lane",
            data_names=list(GRAPH_DATA),
            model_names=["TNTComplEx", "CronKGQA", "EmbedKGQA"],
            origin=origin(SETTINGS, "studies"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_benchmarks:
    """Gather the benchmarks' figures."""
    input:
        details=[BENCHMARKS / f"{name}.json" for name in BENCHMARK_NAMES],
        data=list(GRAPH_FILES.values()),
    output:
        summary=directory(SUMMARIES["benchmarks"]),
    log:
        LOGS / "summarise_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "summarise_lane",
            data_names=list(GRAPH_FILES),
            detail_names=BENCHMARK_NAMES,
            origin=origin(SETTINGS, "benchmarks"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_documents:
    """Gather the document lane's metrics and digests."""
    input:
        metrics=[
            *expand(rules.score_graphs.output.metrics, split=["dev", "test"]),
            *expand(rules.score_annotator.output.metrics, layer=TRAINED_ON),
        ],
        data=list(DOCUMENT_DATA.values()),
        models=[DOCTIME / "model", *expand(ANNOTATORS / "{layer}/model", layer=TRAINED_ON)],
    output:
        summary=directory(SUMMARIES["documents"]),
    log:
        LOGS / "summarise_documents.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "summarise_lane",
            data_names=list(DOCUMENT_DATA),
            model_names=["DocTime", "SRL", "RST", "Coreference"],
            origin=origin(SETTINGS, "documents"),
        ),
    shell:
        "{params.command} {log:q}"


rule write_report:
    """Write the metrics table and the report from the lanes asked for and any that exist."""
    input:
        requested=lambda _: requested_summaries(SUMMARIES, workflow.dag_settings.targets),
    output:
        metrics=RESULTS / "metrics.parquet",
        report=RESULTS / "report.html",
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "write_report",
            existing=lambda _: other_summaries(SUMMARIES, workflow.dag_settings.targets),
        ),
    shell:
        "{params.command} {log:q}"
