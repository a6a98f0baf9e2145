# Timelines of the user's documents, or of the sample's, from the bundled models.

from timeloom.workflow.wiring.documents import Documents

# Snakemake deletes a job's outputs before it starts, and the folder may hold the user's own work.
TIMELINE = RESULTS / "timeline/.receipt.json"
DOCUMENTS = Documents(SETTINGS, part_indexes=RESULTS / "timeline_parts")
TIMELINE_MODELS = {"pipeline": rules.fetch_spacy.output.receipt}
if SETTINGS.timeline_models:
    TIMELINE_MODELS["models"] = SETTINGS.timeline_models
LARGE_TIMELINE_MODELS = TIMELINE_MODELS | {"encoder": RESULTS / "pretrained/timeline.json"}
if DOCUMENTS.uses_torch:
    TIMELINE_MODELS = LARGE_TIMELINE_MODELS


rule parse_shard:
    """Find the events, dates and facts of one shard of the documents."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
        **TIMELINE_MODELS,
    output:
        tables=directory(RESULTS / "timeline_shards/{shard}"),
    log:
        LOGS / "parse_shard_{shard}.log",
    wildcard_constraints:
        shard=r"s[01]*|p[0-9a-f]+-\d+",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(
            gigabytes=DOCUMENTS.shard_gigabytes,
            minutes=DOCUMENTS.shard_minutes,
            gpu=DOCUMENTS.uses_torch,
        ),
    params:
        **step(
            "timeline.parse_shard",
            name=lambda wildcards: wildcards.shard,
            digest=DOCUMENTS.digest,
            settings=SETTINGS.timeline_reading,
            untracked={
                "folder": DOCUMENTS.folder,
                "dates": SETTINGS.dates,
                "part_indexes": DOCUMENTS.part_indexes,
            },
        ),
    shell:
        RUN_STEP


rule write_timeline:
    """Join the shards into the tables, the page and the exports."""
    input:
        shards=lambda _: expand(rules.parse_shard.output.tables, shard=DOCUMENTS.shards),
    output:
        receipt=TIMELINE,
    log:
        LOGS / "write_timeline.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=DOCUMENTS.join_gigabytes, minutes=DOCUMENTS.join_minutes),
    params:
        **step("timeline.write_timeline"),
    shell:
        RUN_STEP


rule score_timeline:
    """Score events, timexes, dates and graphs from raw text."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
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
        **needs(gigabytes=1.8, minutes=4, gpu=DOCUMENTS.uses_torch),
    params:
        **step(
            "timeline.score_timeline",
            settings=SETTINGS.timeline,
            datasets={name: SETTINGS.dataset(name) for name in ("timeml", "tdg")},
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule score_facts:
    """Score the facts that are found in CaRB's sentences."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
        **TIMELINE_MODELS,
        carb=SOURCES / "carb",
    output:
        metrics=RESULTS / "fact_scores/metrics.parquet",
    log:
        LOGS / "score_facts.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.8, minutes=4, gpu=DOCUMENTS.uses_torch),
    params:
        **step("timeline.score_facts", dataset=SETTINGS.dataset("carb"), seed=SETTINGS.seed),
    shell:
        RUN_STEP
