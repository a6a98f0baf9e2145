# One summary for each lane, and the report over them.

from timeloom.wiring.lanes import origin, other_summaries, requested_summaries

SUMMARIES = {"kg": KG / "summary", "documents": RESULTS / "documents/summary"}
GRAPH_DATA = {SETTINGS.graph_name: GRAPH_SOURCE}
if SETTINGS.official_questions:
    GRAPH_DATA["official_questions"] = SETTINGS.official_questions
DOCUMENT_SOURCES = ["tdg", "propbank", "ewt", "gum"]
DOCUMENT_DATA = {SETTINGS.dataset(source): SOURCES / source for source in DOCUMENT_SOURCES}
DOCUMENT_DATA |= {f"supplied {layer}": file for layer, file in SETTINGS.annotations.items()}


rule summarise_kg:
    """Gather the graph lane's metrics, digests and statistics."""
    input:
        metrics=[
            rules.score_tcomplex.output.metrics,
            rules.score_mentions.output.metrics,
            *expand(rules.score_answers.output.metrics, questions=SCORED_SETS),
        ],
        data=list(GRAPH_DATA.values()),
        models=[KG / "tcomplex/train", KG / "tcomplex/whole", KG / "multiqa/model"],
        graph=rules.read_facts.output.statistics,
        generation=rules.generate_questions.output.statistics,
        questions=KG / "questions/test.parquet",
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
            origin=origin(SETTINGS, "kg"),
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
