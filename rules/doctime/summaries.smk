# What the document lane hands to the report. Mappings are keyed by the names that the report shows.

from typing import get_args

from timeloom.config.doctime import GraphSet

DOCUMENT_SOURCES = ["tdg", "propbank", "ewt", "gum", "timeml", "uds_factuality", "uds_text"]
DOCUMENT_SOURCES += ["timeline_trial", "event_time"]
if SETTINGS.tdt_sentences:
    DOCUMENT_SOURCES.append("tdt")
DOCUMENT_DATA = {SETTINGS.dataset(source): SOURCES / source for source in DOCUMENT_SOURCES}
DOCUMENT_DATA |= {
    f"supplied {layer} of {corpus}": file
    for corpus, files in SETTINGS.annotations.items()
    for layer, file in files.items()
}
for corpus in GRAPH_CORPORA:
    DOCUMENT_DATA[f"{corpus}, text and gold graphs"] = CORPORA / corpus / "gold"
    DOCUMENT_DATA[f"{corpus}, DocTime's test graphs"] = DOCTIME / corpus / "test.predicted.txt"
DOCUMENT_MODELS = {
    "DocTime": DOCTIME / "tdg/model",
    "SRL": ANNOTATORS / "srl/model",
    "RST": ANNOTATORS / "rst/model",
    "Coreference": ANNOTATORS / "coref/model",
    "Events and timexes": ANNOTATORS / "triggers/model",
}
DOCUMENT_BENCHMARKS = {
    name: BENCHMARKS / f"{name}.json" for name in ("parsing", "timeline", "joining", "dates")
}
SUPPLIED_GRAPH_SCORES = [
    DOCTIME / f"supplied/{system}/{name}.metrics.parquet"
    for system, sets in SETTINGS.predictions.items()
    for name in sets
    if name in get_args(GraphSet)
]


rule summarise_documents:
    """Gather the document lane's metrics and digests."""
    input:
        **group("data", DOCUMENT_DATA),
        **group("models", DOCUMENT_MODELS),
        metrics=[
            *graph_scores(HEADLINE_PARSERS),
            *SUPPLIED_GRAPH_SCORES,
            *expand(rules.score_annotator.output.metrics, layer=TRAINED_ON),
            rules.score_timeline.output.metrics,
            rules.score_dates.output.metrics,
            rules.score_facts.output.metrics,
            rules.score_small_model.output.metrics,
        ],
    output:
        summary=directory(SUMMARIES["documents"]),
    log:
        LOGS / "summarise_documents.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "documents")),
    shell:
        RUN_STEP


rule summarise_document_studies:
    """Gather the metrics of the parser's seeds, baselines and ablations."""
    input:
        **group("data", DOCUMENT_DATA),
        metrics=graph_scores(STUDIED_PARSERS),
    output:
        summary=directory(SUMMARIES["document_studies"]),
    log:
        LOGS / "summarise_document_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "document_studies")),
    shell:
        RUN_STEP


rule summarise_document_benchmarks:
    """Gather the figures of the document lane's benchmarks."""
    input:
        **group("data", DOCUMENT_DATA | {SETTINGS.dataset("wikiwars"): SOURCES / "wikiwars"}),
        **group("details", DOCUMENT_BENCHMARKS),
    output:
        summary=directory(SUMMARIES["document_benchmarks"]),
    log:
        LOGS / "summarise_document_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "document_benchmarks")),
    shell:
        RUN_STEP
