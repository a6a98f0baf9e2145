# The speed of `timeloom ask`.


rule benchmark_ask:
    """Time `timeloom ask`: preparing a graph, a cold start, many questions, and composed ones."""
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
        **needs(gigabytes=6, minutes=10),
    params:
        **step(
            "ask.benchmark_ask",
            loads="timeloom.cli.ask",
            scale=SETTINGS.benchmarks.scale,
            release=SETTINGS.benchmarks.release,
        ),
    shell:
        RUN_STEP
