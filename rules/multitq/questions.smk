# The question benchmark.

FOLDS = ["train", "dev", "test"]
# On the paper's kind of graph, only the paper's 22 relations are asked about.
EVERY_RELATION = bool(SETTINGS.facts) or SETTINGS.graph in ("icews-raw", "yago11k")


rule generate_questions:
    """Split the entities, then generate, filter and word each fold's questions."""
    input:
        facts=FACTS,
    output:
        **group("tables", {fold: KG / f"questions/{fold}.parquet" for fold in FOLDS}),
        **group("exports", {fold: KG / f"questions/{fold}.json" for fold in FOLDS}),
        statistics=KG / "questions/statistics.json",
    log:
        LOGS / "generate_questions.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.1, minutes=1),
    params:
        **step(
            "multitq.generate_questions",
            settings=SETTINGS.questions,
            seed=SETTINGS.seed,
            every_relation=EVERY_RELATION,
        ),
    shell:
        RUN_STEP
