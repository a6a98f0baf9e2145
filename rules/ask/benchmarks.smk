# The speed of `timeloom ask`.


rule benchmark_ask:
    """Time `timeloom ask`: preparing a graph, one question from a cold start, and many."""
    input:
        **ASK_INPUTS,
        questions=QUESTION_FILES["official" if SETTINGS.official_questions else "test"],
    output:
        figures=BENCHMARKS / "ask.json",
    log:
        LOGS / "benchmark_ask.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1.1, minutes=3),
    params:
        **step("ask.benchmark_ask", loads="timeloom.cli.ask"),
    shell:
        RUN_STEP
