# The cost of parsing, by the length of the document.

TIMED_HEADS = {layer: ANNOTATORS / layer / "model" for layer in PARSER_LAYERS}
TIMED_PARSERS = {
    parser.variant: DOCTIME / parser.name / "model"
    for parser in HEADLINE_PARSERS
    if parser.corpus == "tdg"
}


rule benchmark_parsing:
    """Time each step from a document's words to its graph, at two lengths."""
    input:
        **SENTENCE_ENCODER,
        **group("heads", TIMED_HEADS),
        **group("parsers", TIMED_PARSERS),
        documents=rules.read_tdg.output.documents,
        nodes=rules.read_tdg.output.nodes,
        pipeline=rules.fetch_spacy.output.receipt,
        encoder=RESULTS / "pretrained/words.json",
    output:
        figures=BENCHMARKS / "parsing.json",
    log:
        LOGS / "benchmark_parsing.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=3.0, minutes=3, gpu=1),
    params:
        **step(
            "doctime.benchmark_parsing",
            encoding=SETTINGS.encoder,
            settings=SETTINGS.benchmarks,
        ),
    shell:
        RUN_STEP
