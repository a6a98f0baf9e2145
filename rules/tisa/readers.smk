# Time-Transformer and its baselines. Both tasks and all three readers go through the same rules.

READER_EXPERIMENT = DOWNSTREAM / "{subset}/{reader}-{repeat}"


rule make_random_model:
    """Make a tiny model with random weights, for a reader whose model is `random-ARCHITECTURE`."""
    output:
        folder=directory(RESULTS / "random/{architecture}"),
        receipt=RESULTS / "random/{architecture}.json",
    log:
        LOGS / "make_random_{architecture}.log",
    wildcard_constraints:
        architecture="bert|roberta|distilbert|big_bird|t5",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step("tisa.make_random_model", architecture=lambda wildcards: wildcards.architecture),
    shell:
        RUN_STEP


rule train_reader:
    """Train one system on one subset."""
    input:
        unpack(READERS.reader_inputs),
    output:
        model=directory(READER_EXPERIMENT / "{system}/model"),
    log:
        LOGS / "train_{subset}_{reader}-{repeat}_{system}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.7, minutes=22, gpu=GPU_UNLESS_TINY),
    params:
        **step(
            "tisa.train_reader",
            keep_memory=True,
            reader=lambda wildcards: wildcards.reader,
            system=lambda wildcards: wildcards.system,
            settings=READERS.reader_settings,
            seed=lambda wildcards: SETTINGS.seed + int(wildcards.repeat),
        ),
    shell:
        RUN_STEP


rule run_reader:
    """Answer a subset's dev and test examples with one system."""
    input:
        unpack(READERS.reader_inputs),
        model=READERS.model,
    output:
        predictions=READER_EXPERIMENT / "{system}/predictions.jsonl",
    log:
        LOGS / "run_{subset}_{reader}-{repeat}_{system}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.2, minutes=11, gpu=GPU_UNLESS_TINY),
    params:
        **step("tisa.run_reader", keep_memory=True),
    shell:
        RUN_STEP


rule score_readers:
    """Score a subset's systems, with paired tests against the base model and the controls."""
    input:
        unpack(READERS.predictions),
        examples=EXAMPLES["examples"],
    output:
        metrics=READER_EXPERIMENT / "metrics.parquet",
    log:
        LOGS / "score_{subset}_{reader}-{repeat}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.3, minutes=1),
    params:
        **step("tisa.score_readers", evaluation=READERS.evaluation),
    shell:
        RUN_STEP
