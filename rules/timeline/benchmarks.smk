# The speed of `timeloom timeline`.


rule benchmark_timeline:
    """Time the whole of `timeloom timeline` on TimeML's held-out articles."""
    input:
        **TIMELINE_MODELS,
        timeml=SOURCES / "timeml",
    output:
        figures=BENCHMARKS / "timeline.json",
    log:
        LOGS / "benchmark_timeline.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1.8, minutes=2, gpu=1),
    params:
        **step("timeline.benchmark_timeline", loads="timeloom.cli.timeline"),
    shell:
        RUN_STEP
