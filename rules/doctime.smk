# Temporal dependency parsers. DocTime, its variants and the baselines go through the same rules.


rule train_parser:
    """Train one temporal dependency parser."""
    input:
        unpack(annotation_layers),
        unpack(tuned_encoder),
        corpus=lambda wildcards: encoded(trial(wildcards).corpus),
        nodes=corpus_file("nodes.parquet"),
        edges=corpus_file("edges.parquet"),
    output:
        model=directory(DOCTIME / "{trial}/model"),
    log:
        LOGS / "train_parser_{trial}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.0, minutes=5, gpu=1),
    params:
        **step(
            "doctime.train_parser",
            settings=lambda wildcards: trial(wildcards).settings,
            encoding=SETTINGS.encoder,
            seed=lambda wildcards: SETTINGS.seed + trial(wildcards).repeat,
        ),
    shell:
        "{params.command} {log:q}"


rule parse_graphs:
    """Parse the dev and test splits, and write their graphs in TDG's format."""
    input:
        unpack(annotation_layers),
        corpus=lambda wildcards: encoded(trial(wildcards).corpus),
        nodes=corpus_file("nodes.parquet"),
        gold=corpus_file("gold"),
        model=rules.train_parser.output.model,
    output:
        predictions=predicted_graphs("{trial}"),
        edges=DOCTIME / "{trial}/edges.parquet",
    log:
        LOGS / "parse_graphs_{trial}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.9, minutes=1, gpu=1),
    params:
        **step("doctime.parse_graphs", splits=HELD_OUT),
    shell:
        "{params.command} {log:q}"


rule score_graphs:
    """Score structure and labels, with Wilcoxon tests against the parser's reference."""
    input:
        gold=corpus_file("gold"),
        predictions=rules.parse_graphs.output.predictions,
        references=lambda wildcards: predicted_graphs(trial(wildcards).reference),
    output:
        metrics=DOCTIME / "{trial}/metrics.parquet",
    log:
        LOGS / "score_graphs_{trial}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.score_graphs", scored=graph_evaluations),
    shell:
        "{params.command} {log:q}"


rule score_supplied_graphs:
    """Score the graphs of a user's own parser, with Wilcoxon tests against DocTime."""
    input:
        gold=CORPORA / "{corpus}/gold",
        predictions=lambda wildcards: [
            SETTINGS.predictions[wildcards.system][f"{wildcards.corpus}_{wildcards.split}"]
        ],
        references=[DOCTIME / "{corpus}/{split}.predicted.txt"],
    output:
        metrics=DOCTIME / "supplied/{system}/{corpus}_{split}.metrics.parquet",
    log:
        LOGS / "score_supplied_{system}_{corpus}_{split}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step(
            "doctime.score_graphs",
            scored=lambda wildcards: [
                (
                    "tdg",
                    SETTINGS.dataset(wildcards.corpus),
                    wildcards.split,
                    wildcards.system,
                    SETTINGS.seed,
                )
            ],
        ),
    shell:
        "{params.command} {log:q}"


rule export_brat:
    """Write the default parser's graphs as BRAT standoff."""
    input:
        documents=CORPORA / "{corpus}/documents.parquet",
        nodes=CORPORA / "{corpus}/nodes.parquet",
        edges=DOCTIME / "{corpus}/edges.parquet",
    output:
        receipt=DOCTIME / "{corpus}/standoff/.receipt.json",
    log:
        LOGS / "export_brat_{corpus}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step(
            "doctime.export_brat",
            source=lambda wildcards: SETTINGS.brat if wildcards.corpus == "brat" else None,
        ),
    shell:
        "{params.command} {log:q}"
