# The examples of Temporal NLI and TimeQA, and the temporal graphs of their texts.

DOWNSTREAM = READERS.folder
EXAMPLES = {
    "examples": DOWNSTREAM / "{subset}/examples.parquet",
    "statistics": DOWNSTREAM / "{subset}/statistics.json",
}
PAIR_SAMPLING = {"sizes": SETTINGS.downstream.pairs, "seed": SETTINGS.seed}


rule recast_timebank:
    """Recast the training pairs of TimeBank-Dense or TempEval-3; dev and test are official."""
    input:
        unpack(
            lambda wildcards: (
                {"dense": SOURCES / "tbdense"} if wildcards.subset == "tbdense" else {}
            )
        ),
        official=SOURCES / "temporal_nli",
        timeml=SOURCES / "timeml",
        pipeline=rules.fetch_spacy.output.receipt,
    output:
        **EXAMPLES,
    log:
        LOGS / "recast_{subset}.log",
    wildcard_constraints:
        subset="tbdense|tempeval3",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.5, minutes=1),
    params:
        **step("tisa.recast_timebank", subset=lambda wildcards: wildcards.subset, **PAIR_SAMPLING),
    shell:
        RUN_STEP


rule recast_uds:
    """Recast UDS-Time's orders or durations."""
    input:
        uds=SOURCES / "uds",
        ewt=SOURCES / "uds_text",
    output:
        **EXAMPLES,
    log:
        LOGS / "recast_{subset}.log",
    wildcard_constraints:
        subset="uds_order|uds_duration",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.8, minutes=1),
    params:
        **step("tisa.recast_uds", subset=lambda wildcards: wildcards.subset, **PAIR_SAMPLING),
    shell:
        RUN_STEP


rule read_red:
    """Read RED's official dev and test pairs, and the user's training pairs."""
    input:
        **({"train": SETTINGS.red_train} if SETTINGS.red_train else {}),
        official=SOURCES / "temporal_nli",
    output:
        **EXAMPLES,
    log:
        LOGS / "read_{subset}.log",
    wildcard_constraints:
        subset="red",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.3, minutes=1),
    params:
        **step("tisa.read_red", **PAIR_SAMPLING),
    shell:
        RUN_STEP


rule read_timeqa:
    """Read TimeQA's easy or hard questions, and choose their passages."""
    input:
        lambda _: files_within(SETTINGS.timeqa_files),
        source=SETTINGS.timeqa_files or SOURCES / "timeqa",
    output:
        **EXAMPLES,
    log:
        LOGS / "read_timeqa_{subset}.log",
    wildcard_constraints:
        subset="easy|hard",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step(
            "tisa.read_timeqa",
            standard=bool(SETTINGS.timeqa_files),
            mode=lambda wildcards: wildcards.subset,
            sizes=SETTINGS.downstream.questions,
            words=SETTINGS.downstream.passage_words,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule parse_passages:
    """Parse each distinct premise or passage of a corpus, with the models of the timeline."""
    input:
        lambda _: files_within(SETTINGS.timeline_models),
        **LARGE_TIMELINE_MODELS,
        examples=READERS.corpus_examples,
    output:
        graphs=DOWNSTREAM / "graphs/{corpus}.parquet",
    log:
        LOGS / "parse_passages_{corpus}.log",
    wildcard_constraints:
        corpus="tbdense|tempeval3|red|uds|timeqa",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.1, minutes=14, gpu=1),
    params:
        **step("tisa.parse_passages"),
    shell:
        RUN_STEP
