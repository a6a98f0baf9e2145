# Rebuilding the models that `timeloom timeline` comes with.

BUNDLE = RESULTS / "bundle"


rule select_open_genres:
    """Leave out GUM's non-commercial genres."""
    input:
        documents=rules.read_gum.output.documents,
    output:
        selected=BUNDLE / "gum.parquet",
    log:
        LOGS / "select_open_genres.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("timeline.select_open_genres"),
    shell:
        RUN_STEP


rule train_open_coref:
    """Train the coreference head on the remaining genres."""
    input:
        **encoded_corpus("gum", documents=rules.select_open_genres.output.selected),
        gold=rules.read_gum.output.coref,
    output:
        model=directory(BUNDLE / "coref"),
    log:
        LOGS / "train_open_coref.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.3, minutes=4, gpu=1),
    params:
        **step(
            "doctime.train_annotator",
            loads="timeloom.doctime.annotators.coref",
            layer="coref",
            settings=SETTINGS.coref,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule pack_models:
    """Pack the heads and the parser in half precision."""
    input:
        triggers=ANNOTATORS / "triggers/model",
        srl=ANNOTATORS / "srl/model",
        coref=rules.train_open_coref.output.model,
        parser=DOCTIME / "tdg/model",
        encoder=RESULTS / "pretrained/words.json",
    output:
        models=directory(BUNDLE / "models"),
    log:
        LOGS / "pack_models.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.5, minutes=1),
    params:
        **step("timeline.pack_models", settings=SETTINGS.encoder, preset=SETTINGS.preset),
    shell:
        RUN_STEP
