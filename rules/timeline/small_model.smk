# Distilling the small model from the large heads, and scoring the one that timelines use.

from timeloom.locations import resource_path

EVENT_LABELS = resource_path(
    "sample/event_labels" if SETTINGS.preset == "sample" else "timeline/training"
)


rule read_event_labels:
    """Pick out one corpus's model-labelled stances and dates."""
    input:
        labels=EVENT_LABELS / "events.csv",
        documents=CORPORA / "{corpus}/documents.parquet",
    output:
        events=CORPORA / "{corpus}/events.parquet",
    log:
        LOGS / "read_event_labels_{corpus}.log",
    wildcard_constraints:
        corpus="tdg|gum|timeml",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("timeline.read_event_labels", corpus=lambda wildcards: wildcards.corpus),
    shell:
        RUN_STEP


rule read_factuality:
    """Put UDS's factuality on PropBank's words."""
    input:
        uds=SOURCES / "uds_factuality",
        treebank=SOURCES / "uds_text",
        documents=rules.read_propbank.output.documents,
    output:
        events=CORPORA / "propbank/events.parquet",
    log:
        LOGS / "read_factuality.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step("timeline.read_factuality"),
    shell:
        RUN_STEP


rule read_passages:
    """Read the model-written passages, with their events' stances."""
    input:
        sources=files_within(EVENT_LABELS / "passages"),
    output:
        documents=CORPORA / "passages/documents.parquet",
        events=CORPORA / "passages/events.parquet",
    log:
        LOGS / "read_passages.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step("timeline.read_passages"),
    shell:
        RUN_STEP


rule distil_small_model:
    """Train one small encoder and all its heads, on gold labels and on the large heads."""
    input:
        **group("tdg", corpus_tables("tdg", "nodes", "edges", "events") | teacher_features("tdg")),
        **group(
            "timeml", corpus_tables("timeml", "triggers", "events") | teacher_features("timeml")
        ),
        **group(
            "propbank", corpus_tables("propbank", "srl", "events") | teacher_features("propbank")
        ),
        **group(
            "gum",
            corpus_tables("gum", "coref", "events")
            | teacher_features("gum")
            | {"documents": rules.select_open_genres.output.selected},
        ),
        **group("passages", corpus_tables("passages", "events")),
        teacher=rules.pack_models.output.models,
        encoder=RESULTS / "pretrained/small.json",
    output:
        model=directory(BUNDLE / "distilled"),
    log:
        LOGS / "distil_small_model.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=6, minutes=90, gpu=1),
    params:
        **step(
            "timeline.distil_small_model",
            settings=SETTINGS.distillation,
            seed=SETTINGS.seed,
            keep_memory=True,
        ),
    shell:
        RUN_STEP


rule pack_small_model:
    """Export the small model's networks for ONNX Runtime, with 8-bit weights."""
    input:
        model=rules.distil_small_model.output.model,
        teacher_encoder=RESULTS / "pretrained/words.json",
    output:
        packed=directory(BUNDLE / "packed"),
    log:
        LOGS / "pack_small_model.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.5, minutes=1),
    params:
        **step("timeline.pack_small_model", preset=SETTINGS.preset),
    shell:
        RUN_STEP


rule train_dates:
    """Train the network for likely dates on top of the small model, which that completes."""
    input:
        **group("tdg", corpus_tables("tdg", "events")),
        **group("gum", corpus_tables("gum", "events")),
        **group("timeml", corpus_tables("timeml", "events") | {"source": SOURCES / "timeml"}),
        packed=rules.pack_small_model.output.packed,
        pipeline=rules.fetch_spacy.output.receipt,
        event_time=SOURCES / "event_time",
        trial=SOURCES / "timeline_trial",
    output:
        model=directory(BUNDLE / "small"),
    log:
        LOGS / "train_dates.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.5, minutes=5, gpu=GPU_UNLESS_TINY),
    params:
        **step("timeline.train_dates", settings=SETTINGS.likely_dates, seed=SETTINGS.seed),
    shell:
        RUN_STEP


rule score_dates:
    """Score events' likeliest dates, their confidence and their bounds, from raw text."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
        **TIMELINE_MODELS,
        **group("tdg", corpus_tables("tdg", "events")),
        event_time=SOURCES / "event_time",
        trial=SOURCES / "timeline_trial",
    output:
        metrics=RESULTS / "timeline_scores/dates.parquet",
    log:
        LOGS / "score_dates.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.8, minutes=2, gpu=DOCUMENTS.uses_torch),
    params:
        **step(
            "timeline.score_dates",
            settings=SETTINGS.timeline,
            datasets={
                name: SETTINGS.dataset(name)
                for name in ("timeline_trial", "event_time", "cheng_anchors", "tdg")
            },
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule score_small_model:
    """Score roles, coreference, the graph, stances and factuality, from gold words."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
        **({"models": SETTINGS.timeline_models} if SETTINGS.timeline_models else {}),
        **group("tdg", corpus_tables("tdg", "nodes", "edges", "events")),
        **group("propbank", corpus_tables("propbank", "srl")),
        **group("gum", corpus_tables("gum", "coref")),
        uds=SOURCES / "uds_factuality",
        treebank=SOURCES / "uds_text",
        pipeline=rules.fetch_spacy.output.receipt,
    output:
        metrics=RESULTS / "timeline_scores/small_model.parquet",
    log:
        LOGS / "score_small_model.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.5, minutes=2),
    params:
        **step(
            "timeline.score_small_model",
            datasets={
                name: SETTINGS.dataset(name)
                for name in ("propbank", "gum", "tdg", "uds_factuality")
            },
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP
