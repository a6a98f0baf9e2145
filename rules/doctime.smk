# DocTime on the TDG corpus.

DOCTIME = RESULTS / "doctime/tdg"
DOCTIME_INPUTS = {
    "corpus": ENCODED["tdg"],
    "nodes": rules.read_tdg.output.nodes,
    "layers": [
        SETTINGS.annotations.get(layer, ANNOTATORS / layer / "tdg.parquet")
        for layer in ["srl", "rst", "coref"]
    ],
}


wildcard_constraints:
    split="dev|test",


rule train_doctime:
    """Train the temporal dependency parser."""
    input:
        **DOCTIME_INPUTS,
        gold=rules.read_tdg.output.edges,
    output:
        model=directory(DOCTIME / "model"),
    log:
        LOGS / "train_doctime.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("train_doctime", settings=SETTINGS.doctime, seed=SETTINGS.seed),
    shell:
        "{params.command} {log:q}"


rule parse_graphs:
    """Parse one split, and write its graphs in the corpus's format."""
    input:
        **DOCTIME_INPUTS,
        source=SOURCES / "tdg",
        model=rules.train_doctime.output.model,
    output:
        predictions=DOCTIME / "{split}.predicted.txt",
    log:
        LOGS / "parse_graphs_{split}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("parse_graphs", split=lambda wildcards: wildcards.split),
    shell:
        "{params.command} {log:q}"


rule score_graphs:
    """Score structure and labels, macro and micro."""
    input:
        source=SOURCES / "tdg",
        predictions=rules.parse_graphs.output.predictions,
    output:
        metrics=DOCTIME / "{split}.metrics.parquet",
    log:
        LOGS / "score_graphs_{split}.log",
    conda:
        ENVIRONMENT
    params:
        **step(
            "score_graphs",
            scored=lambda wildcards: (
                "tdg",
                SETTINGS.dataset("tdg"),
                wildcards.split,
                "doctime",
                SETTINGS.seed,
            ),
        ),
    shell:
        "{params.command} {log:q}"
