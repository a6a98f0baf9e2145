# The question benchmark.

FOLDS = ["train", "dev", "test"]


rule generate_questions:
    """Split the entities, then generate, filter and word each fold's questions."""
    input:
        facts=rules.read_facts.output.facts,
    output:
        tables=expand(KG / "questions/{fold}.parquet", fold=FOLDS),
        exports=expand(KG / "questions/{fold}.json", fold=FOLDS),
        statistics=KG / "questions/statistics.json",
    log:
        LOGS / "generate_questions.log",
    conda:
        ENVIRONMENT
    params:
        **step(
            "generate_questions",
            settings=SETTINGS.questions,
            seed=SETTINGS.seed,
            every_relation=SETTINGS.facts is not None,
        ),
    shell:
        "{params.command} {log:q}"
