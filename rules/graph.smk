# The graph: its facts and its embeddings.

KG = RESULTS / "kg"
GRAPH_SOURCE = SETTINGS.facts or SOURCES / "icews05-15"


rule read_facts:
    """Read the graph, describe it, and split its facts for completion."""
    input:
        source=GRAPH_SOURCE,
    output:
        facts=KG / "facts.parquet",
        split=KG / "completion_split.parquet",
        skipped=KG / "skipped_rows.txt",
        statistics=KG / "statistics.json",
    log:
        LOGS / "read_facts.log",
    conda:
        ENVIRONMENT
    params:
        **step("read_facts", settings=SETTINGS.fact_reading, seed=SETTINGS.seed),
    shell:
        "{params.command} {log:q}"


rule train_tcomplex:
    """Train TComplEx on the train facts, for completion, or on the whole graph, for MultiQA."""
    input:
        facts=rules.read_facts.output.facts,
        split=rules.read_facts.output.split,
    output:
        model=directory(KG / "tcomplex/{scope}"),
    log:
        LOGS / "train_tcomplex_{scope}.log",
    wildcard_constraints:
        scope="train|whole",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step(
            "train_tcomplex",
            scope=lambda wildcards: wildcards.scope,
            settings=SETTINGS.tcomplex,
            seed=SETTINGS.seed,
        ),
    shell:
        "{params.command} {log:q}"


rule score_tcomplex:
    """Score completion on the dev and test facts."""
    input:
        facts=rules.read_facts.output.facts,
        split=rules.read_facts.output.split,
        model=KG / "tcomplex/train",
    output:
        metrics=KG / "tcomplex/metrics.parquet",
    log:
        LOGS / "score_tcomplex.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("score_tcomplex", dataset=SETTINGS.graph_name, seed=SETTINGS.seed),
    shell:
        "{params.command} {log:q}"
