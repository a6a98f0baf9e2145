# What the studies need beyond the rules of the lanes.

# The published completion figures are on both ICEWS graphs.
STUDIED_EMBEDDINGS = [KG / "tntcomplex"]
if SETTINGS.graph_name == "icews05-15" and not SETTINGS.facts:
    STUDIED_EMBEDDINGS += [RESULTS / "icews14/tcomplex", RESULTS / "icews14/tntcomplex"]
# The lane itself scores its own linker on the whole test fold.
LINKING_SCORES = [
    KG / f"mentions/{answerer.linker}/{answerer.generated_test}.metrics.parquet"
    for answerer in STUDIED_ANSWERERS
    if answerer.model_of and (answerer.linker, answerer.generated_test) != (MULTIQA.linker, "test")
]
SUBSAMPLED = {"train": MULTIQA.train, "dev": MULTIQA.dev, "test": "test"}


rule sample_questions:
    """Draw the questions that every system of the comparison with slow encoders is given."""
    input:
        questions=lambda wildcards: QUESTION_FILES[SUBSAMPLED[wildcards.fold]],
    output:
        sample=KG / "questions/subsample_{fold}.json",
    log:
        LOGS / "sample_questions_{fold}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.9, minutes=1),
    params:
        **step(
            "multitq.sample_questions",
            count=lambda wildcards: getattr(SETTINGS.studies.subsample, wildcards.fold),
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule train_per_granularity:
    """Train one model for day questions, one for months and one for years."""
    input:
        unpack(training_questions),
        embeddings=embeddings_of,
    output:
        model=directory(SYSTEMS / "{answerer}/models"),
    log:
        LOGS / "train_{answerer}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.9, minutes=20, gpu=1),
    params:
        **step(
            "multitq.train_per_granularity",
            architecture=lambda wildcards: answerer_of(wildcards).architecture,
            settings=lambda wildcards: answerer_of(wildcards).settings,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP
