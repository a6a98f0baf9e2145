# Temporal dependency parsers. DocTime, its variants and the baselines go through the same rules.
# `parser` is like `tdg.no_unet`, and the default parser goes by its corpus alone, as in `tdg`. The
# input functions are in experiments.smk.


rule train_parser:
    """Train one temporal dependency parser."""
    input:
        unpack(parser_corpus),
        unpack(encoder_to_tune),
        nodes=corpus_file("nodes.parquet"),
        edges=corpus_file("edges.parquet"),
    output:
        model=directory(DOCTIME / "{parser}/model"),
    log:
        LOGS / "train_parser_{parser}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.0, minutes=5, gpu=1),
    params:
        **step(
            "doctime.train_parser",
            settings=lambda wildcards: parser_of(wildcards).settings,
            encoding=SETTINGS.encoder,
            seed=lambda wildcards: SETTINGS.seed + parser_of(wildcards).repeat,
        ),
    shell:
        RUN_STEP


rule parse_graphs:
    """Parse the dev and test splits, and write their graphs in TDG's format."""
    input:
        unpack(parser_corpus),
        nodes=corpus_file("nodes.parquet"),
        gold=corpus_file("gold"),
        model=rules.train_parser.output.model,
    output:
        **group("predictions", predicted_graphs("{parser}")),
        edges=DOCTIME / "{parser}/edges.parquet",
    log:
        LOGS / "parse_graphs_{parser}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.9, minutes=1, gpu=GPU_UNLESS_TINY),
    params:
        **step("doctime.parse_graphs"),
    shell:
        RUN_STEP


rule score_graphs:
    """Score structure and labels, with Wilcoxon tests against the parser's reference."""
    input:
        unpack(reference_graphs),
        **group("predictions", predicted_graphs("{parser}")),
        gold=corpus_file("gold"),
    output:
        metrics=DOCTIME / "{parser}/metrics.parquet",
    log:
        LOGS / "score_graphs_{parser}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.score_graphs", evaluation=parser_evaluation),
    shell:
        RUN_STEP


rule score_supplied_graphs:
    """Score the graphs of a user's own parser, with Wilcoxon tests against DocTime."""
    input:
        unpack(supplied_graphs),
        gold=CORPORA / "{corpus}/gold",
    output:
        metrics=DOCTIME / "supplied/{system}/{corpus}_{split}.metrics.parquet",
    log:
        LOGS / "score_supplied_{system}_{corpus}_{split}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.score_graphs", evaluation=supplied_evaluation),
    shell:
        RUN_STEP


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
        RUN_STEP
