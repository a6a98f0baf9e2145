# Timelines of the user's documents, or of the sample's, from the bundled models.

from timeloom.locations import resource_path
from timeloom.timeline.shards import plan_documents

TIMELINE = RESULTS / "timeline"
DOCUMENTS = SETTINGS.documents or resource_path("sample/documents")
try:
    SHARDS = plan_documents([DOCUMENTS], SETTINGS.dates, SETTINGS.timeline_reading)
except InputError as error:
    sys.exit(str(error))
TIMELINE_MODELS = {
    "encoder": RESULTS / "pretrained/timeline.json",
    "pipeline": rules.fetch_spacy.output.receipt,
} | ({"models": SETTINGS.timeline_models} if SETTINGS.timeline_models else {})


rule parse_shard:
    """Find the events, dates and facts of one shard of the documents."""
    input:
        **TIMELINE_MODELS,
    output:
        tables=directory(RESULTS / "timeline_shards/{shard}"),
    log:
        LOGS / "parse_shard_{shard}.log",
    wildcard_constraints:
        shard="s[01]*",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step(
            "parse_shard",
            name=lambda wildcards: wildcards.shard,
            digest=lambda wildcards: SHARDS[wildcards.shard].digest(),
            settings=SETTINGS.timeline_reading,
            untracked={"folder": DOCUMENTS, "dates": SETTINGS.dates},
        ),
    shell:
        "{params.command} {log:q}"


rule write_timeline:
    """Join the shards into the tables, the page and the exports."""
    input:
        shards=expand(rules.parse_shard.output.tables, shard=SHARDS),
    output:
        timeline=directory(TIMELINE),
    log:
        LOGS / "write_timeline.log",
    conda:
        ENVIRONMENT
    params:
        **step("write_timeline"),
    shell:
        "{params.command} {log:q}"


rule score_timeline:
    """Score events, timexes, dates and graphs from raw text."""
    input:
        **TIMELINE_MODELS,
        timeml=SOURCES / "timeml",
        tdg=SOURCES / "tdg",
    output:
        metrics=RESULTS / "timeline_scores/metrics.parquet",
    log:
        LOGS / "score_timeline.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step(
            "score_timeline",
            settings=SETTINGS.timeline,
            datasets=[SETTINGS.dataset("timeml"), SETTINGS.dataset("tdg")],
            seed=SETTINGS.seed,
        ),
    shell:
        "{params.command} {log:q}"
