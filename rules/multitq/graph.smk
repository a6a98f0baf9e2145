# The graph: its facts and its embeddings. `graph` is the folder of one graph under the results.

from timeloom.workflow.wiring.graphs import GraphSource

KG = RESULTS / "kg"
FACTS, COMPLETION_SPLIT = KG / "facts.parquet", KG / "completion_split.parquet"
NAMED_YAGO = SOURCES / "yago11k-named"
if SETTINGS.facts:
    GRAPH_SOURCE = SETTINGS.facts
elif SETTINGS.graph == "yago11k":
    GRAPH_SOURCE = NAMED_YAGO
else:
    GRAPH_SOURCE = SOURCES / (SETTINGS.graph or "icews05-15")
GRAPHS = {
    "kg": GraphSource(SETTINGS.graph_name, GRAPH_SOURCE, SETTINGS.fact_reading),
    "icews14": GraphSource("icews14", SOURCES / "icews14"),
}


wildcard_constraints:
    graph="|".join(GRAPHS),
    embedding="tcomplex|tntcomplex|complex",
    scope="train|whole",


rule name_yago:
    """Put names in place of YAGO11k's numbers."""
    input:
        source=SOURCES / "yago11k",
    output:
        folder=directory(NAMED_YAGO),
    log:
        LOGS / "name_yago.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("multitq.name_yago"),
    shell:
        RUN_STEP


rule read_facts:
    """Read a graph, describe it, and split its facts for completion."""
    input:
        # Editing a file leaves its folder's time as it was, and --cache can't hash a folder.
        lambda wildcards: USERS_TABLES or GRAPHS[wildcards.graph].source,
    output:
        facts=RESULTS / "{graph}/facts.parquet",
        split=RESULTS / "{graph}/completion_split.parquet",
        skipped=RESULTS / "{graph}/skipped_rows.txt",
        statistics=RESULTS / "{graph}/statistics.json",
    log:
        LOGS / "read_facts_{graph}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.3, minutes=1),
    params:
        **step(
            "multitq.read_facts",
            untracked={"source": lambda wildcards: GRAPHS[wildcards.graph].source},
            settings=lambda wildcards: GRAPHS[wildcards.graph].reading,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule train_embeddings:
    """Train embeddings on the train facts, for completion, or on the whole graph, for answering."""
    input:
        facts=RESULTS / "{graph}/facts.parquet",
        split=RESULTS / "{graph}/completion_split.parquet",
    output:
        model=directory(RESULTS / "{graph}/{embedding}/{scope}"),
    log:
        LOGS / "train_{graph}_{embedding}_{scope}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.8, minutes=6, gpu=1),
    params:
        **step(
            "multitq.train_embeddings",
            embedding=lambda wildcards: wildcards.embedding,
            scope=lambda wildcards: wildcards.scope,
            settings=SETTINGS.tcomplex,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule score_embeddings:
    """Score completion on the dev and test facts."""
    input:
        facts=RESULTS / "{graph}/facts.parquet",
        split=RESULTS / "{graph}/completion_split.parquet",
        model=RESULTS / "{graph}/{embedding}/train",
    output:
        metrics=RESULTS / "{graph}/{embedding}/metrics.parquet",
    log:
        LOGS / "score_{graph}_{embedding}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.8, minutes=1, gpu=GPU_UNLESS_TINY),
    params:
        **step(
            "multitq.score_embeddings",
            dataset=lambda wildcards: GRAPHS[wildcards.graph].dataset,
            most_facts=SETTINGS.tcomplex.scored_facts,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule export_embeddings:
    """Write the embeddings as tables of names and vectors."""
    input:
        model=rules.train_embeddings.output.model,
    output:
        folder=directory(RESULTS / "{graph}/{embedding}/{scope}-export"),
    log:
        LOGS / "export_{graph}_{embedding}_{scope}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step("multitq.export_embeddings"),
    shell:
        RUN_STEP
