# The question benchmark.

FOLDS = ["train", "dev", "test"]
# On the paper's kind of graph, only the paper's 22 relations are asked about.
EVERY_RELATION = bool(SETTINGS.facts) or SETTINGS.graph in ("icews-raw", "yago11k")


rule generate_questions:
    """Split the entities, then generate, filter and word each fold's questions."""
    input:
        facts=FACTS,
    output:
        tables=expand(KG / "questions/{fold}.parquet", fold=FOLDS),
        exports=expand(KG / "questions/{fold}.json", fold=FOLDS),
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
        "{params.command} {log:q}"
