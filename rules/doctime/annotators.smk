# Heads for SRL, RST, coreference, and events and timexes, each trained on its own corpus.

ANNOTATORS = RESULTS / "annotators"
TRAINED_ON = {"srl": "propbank", "rst": "gum", "coref": "gum", "triggers": "timeml"}


wildcard_constraints:
    layer="|".join(TRAINED_ON),


rule train_annotator:
    """Train one head over the frozen features."""
    input:
        unpack(annotator_corpus),
    output:
        model=directory(ANNOTATORS / "{layer}/model"),
    log:
        LOGS / "train_{layer}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=4.2, minutes=8, gpu=GPU_UNLESS_TINY),
    params:
        **step(
            "doctime.train_annotator",
            loads="timeloom.doctime.annotators.{layer}",
            layer=lambda wildcards: wildcards.layer,
            settings=lambda wildcards: getattr(SETTINGS, wildcards.layer),
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule score_annotator:
    """Score one head on the dev and test splits of its own corpus."""
    input:
        unpack(annotator_corpus),
        model=rules.train_annotator.output.model,
    output:
        metrics=ANNOTATORS / "{layer}/metrics.parquet",
    log:
        LOGS / "score_{layer}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.1, minutes=1, gpu=GPU_UNLESS_TINY),
    params:
        **step(
            "doctime.score_annotator",
            loads="timeloom.doctime.annotators.{layer}",
            dataset=lambda wildcards: SETTINGS.dataset(TRAINED_ON[wildcards.layer]),
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule annotate:
    """Annotate a corpus with one head."""
    input:
        **encoded_corpus("{corpus}"),
        model=rules.train_annotator.output.model,
    output:
        annotations=ANNOTATORS / "{layer}/{corpus}.parquet",
    log:
        LOGS / "annotate_{layer}_{corpus}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.4, minutes=1, gpu=GPU_UNLESS_TINY),
    params:
        **step("doctime.annotate", loads="timeloom.doctime.annotators.{layer}"),
    shell:
        RUN_STEP
