# One summary for each lane, and for its studies and its benchmarks.

from typing import get_args

from timeloom.config.multitq import AnswerSet
from timeloom.workflow.wiring.lanes import SECTIONS
from timeloom.workflow.wiring.lanes import origin

SUMMARIES = {lane: RESULTS / lane / "summary" for lane in SECTIONS}
GRAPH_FILES = {table.name: table for table in USERS_TABLES} or {SETTINGS.graph_name: GRAPH_SOURCE}
GRAPH_DATA = GRAPH_FILES | {
    key: getattr(SETTINGS, key)
    for key in ("official_questions", "official_train", "official_dev", "aliases")
    if getattr(SETTINGS, key)
}
# By this digest the report tells whether the studies were made beside the present MultiQA.
GRAPH_DATA["MultiQA's test answers"] = SYSTEMS / "multiqa/test.predictions.jsonl"
SUPPLIED = [
    (KG if name in get_args(AnswerSet) else DOCTIME) / f"supplied/{system}/{name}.metrics.parquet"
    for system, sets in SETTINGS.predictions.items()
    for name in sets
]
DOCUMENT_SOURCES = ["tdg", "propbank", "ewt", "gum", "timeml"]
DOCUMENT_SOURCES += ["tdt"] * bool(SETTINGS.tdt_sentences)
DOCUMENT_DATA = {SETTINGS.dataset(source): SOURCES / source for source in DOCUMENT_SOURCES}
DOCUMENT_DATA |= {
    f"supplied {layer} of {corpus}": file
    for corpus, files in SETTINGS.annotations.items()
    for layer, file in files.items()
}
for corpus in parsers.graph_corpora(SETTINGS):
    DOCUMENT_DATA[f"{corpus}, text and gold graphs"] = CORPORA / corpus / "gold"
    DOCUMENT_DATA[f"{corpus}, DocTime's test graphs"] = DOCTIME / corpus / "test.predicted.txt"
DOWNSTREAM_DATA = PLAN.sources(PLAN.headline) | {
    f"{PLAN.dataset(own.subset)}, the systems' scores": DOWNSTREAM / own.name / "metrics.parquet"
    for own in PLAN.headline
}
CONTESTS = {"downstream": PLAN.headline, "downstream_studies": PLAN.studied}


rule summarise_kg:
    """Gather the graph lane's metrics, digests and statistics."""
    input:
        metrics=[
            KG / "tcomplex/metrics.parquet",
            KG / f"mentions/{MULTIQA.linker}/test.metrics.parquet",
            *scores_of([MULTIQA]),
            *ASK_SCORES,
            *(file for file in SUPPLIED if file.is_relative_to(KG)),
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
            "common.summarise_lane",
            data_names=list(GRAPH_DATA),
            model_names=["TComplEx, train facts", "TComplEx, whole graph", "MultiQA"],
            detail_names=["graph", "questions", "sets"],
            origin=origin(SETTINGS, "kg"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_kg_studies:
    """Gather the metrics of the graph lane's baselines and other studies."""
    input:
        metrics=[
            *(folder / "metrics.parquet" for folder in STUDIED_EMBEDDINGS),
            *LINKING_SCORES,
            *scores_of(STUDIED),
        ],
        data=list(GRAPH_DATA.values()),
        models=[KG / "tntcomplex/train", SYSTEMS / "cronkgqa/model", SYSTEMS / "embedkgqa/model"],
    output:
        summary=directory(SUMMARIES["kg_studies"]),
    log:
        LOGS / "summarise_kg_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(GRAPH_DATA),
            model_names=["TNTComplEx", "CronKGQA", "EmbedKGQA"],
            origin=origin(SETTINGS, "kg_studies"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_kg_benchmarks:
    """Gather the figures of the graph lane's benchmarks."""
    input:
        details=[BENCHMARKS / f"{name}.json" for name in BENCHMARK_NAMES],
        data=list(GRAPH_FILES.values()),
    output:
        summary=directory(SUMMARIES["kg_benchmarks"]),
    log:
        LOGS / "summarise_kg_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(GRAPH_FILES),
            detail_names=BENCHMARK_NAMES,
            origin=origin(SETTINGS, "kg_benchmarks"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_documents:
    """Gather the document lane's metrics and digests."""
    input:
        metrics=[
            *graph_scores_of(HEADLINE_PARSERS),
            *(file for file in SUPPLIED if file.is_relative_to(DOCTIME)),
            *expand(rules.score_annotator.output.metrics, layer=TRAINED_ON),
            rules.score_timeline.output.metrics,
        ],
        data=list(DOCUMENT_DATA.values()),
        models=[DOCTIME / "tdg/model", *expand(ANNOTATORS / "{layer}/model", layer=TRAINED_ON)],
    output:
        summary=directory(SUMMARIES["documents"]),
    log:
        LOGS / "summarise_documents.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(DOCUMENT_DATA),
            model_names=["DocTime", "SRL", "RST", "Coreference", "Events and timexes"],
            origin=origin(SETTINGS, "documents"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_document_studies:
    """Gather the metrics of the parser's seeds, baselines and ablations."""
    input:
        metrics=graph_scores_of(STUDIED_PARSERS),
        data=list(DOCUMENT_DATA.values()),
    output:
        summary=directory(SUMMARIES["document_studies"]),
    log:
        LOGS / "summarise_document_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(DOCUMENT_DATA),
            origin=origin(SETTINGS, "document_studies"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_document_benchmarks:
    """Gather the figures of the document lane's benchmarks."""
    input:
        details=[rules.benchmark_parsing.output.figures, rules.benchmark_timeline.output.figures],
        data=list(DOCUMENT_DATA.values()),
    output:
        summary=directory(SUMMARIES["document_benchmarks"]),
    log:
        LOGS / "summarise_document_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(DOCUMENT_DATA),
            detail_names=["parsing", "timeline"],
            origin=origin(SETTINGS, "document_benchmarks"),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_downstream:
    """Gather the metrics of Time-Transformer, or of its studies, with the sizes of their data."""
    input:
        metrics=lambda wildcards: PLAN.metrics(CONTESTS[wildcards.lane]),
        details=lambda wildcards: list(PLAN.statistics(CONTESTS[wildcards.lane]).values()),
        data=list(DOWNSTREAM_DATA.values()),
    output:
        summary=directory(RESULTS / "{lane}/summary"),
    log:
        LOGS / "summarise_{lane}.log",
    wildcard_constraints:
        lane="|".join(CONTESTS),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(DOWNSTREAM_DATA),
            detail_names=lambda wildcards: list(PLAN.statistics(CONTESTS[wildcards.lane])),
            origin=lambda wildcards: origin(SETTINGS, wildcards.lane),
        ),
    shell:
        "{params.command} {log:q}"


rule summarise_downstream_benchmarks:
    """Gather the figures of Time-Transformer's benchmark."""
    input:
        details=[rules.benchmark_readers.output.figures],
        data=list(PLAN.sources(PLAN.headline).values()),
    output:
        summary=directory(SUMMARIES["downstream_benchmarks"]),
    log:
        LOGS / "summarise_downstream_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.summarise_lane",
            data_names=list(PLAN.sources(PLAN.headline)),
            detail_names=["readers"],
            origin=origin(SETTINGS, "downstream_benchmarks"),
        ),
    shell:
        "{params.command} {log:q}"
