# Time-Transformer and its baselines. Both tasks and all three readers go through the same rules.

CONTEST = DOWNSTREAM / "{subset}/{reader}-{repeat}"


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
        "{params.command} {log:q}"


rule train_reader:
    """Train one system on one subset."""
    input:
        unpack(PLAN.reader_inputs),
    output:
        model=directory(CONTEST / "{system}/model"),
    log:
        LOGS / "train_{subset}_{reader}-{repeat}_{system}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.7, minutes=22, gpu=1),
    params:
        **step(
            "tisa.train_reader",
            keep_memory=True,
            reader=lambda wildcards: wildcards.reader,
            system=lambda wildcards: wildcards.system,
            settings=PLAN.reading,
            seed=lambda wildcards: SETTINGS.seed + int(wildcards.repeat),
        ),
    shell:
        "{params.command} {log:q}"


rule run_reader:
    """Answer a subset's dev and test examples with one system."""
    input:
        unpack(PLAN.reader_inputs),
        model=PLAN.model,
    output:
        predictions=CONTEST / "{system}/predictions.jsonl",
    log:
        LOGS / "run_{subset}_{reader}-{repeat}_{system}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.2, minutes=11, gpu=1),
    params:
        **step("tisa.run_reader", keep_memory=True),
    shell:
        "{params.command} {log:q}"


rule score_readers:
    """Score a subset's systems, with paired tests against the base model and the controls."""
    input:
        examples=EXAMPLES["examples"],
        predictions=PLAN.predictions,
    output:
        metrics=CONTEST / "metrics.parquet",
    log:
        LOGS / "score_{subset}_{reader}-{repeat}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.3, minutes=1),
    params:
        **step("tisa.score_readers", scored=PLAN.evaluations),
    shell:
        "{params.command} {log:q}"
