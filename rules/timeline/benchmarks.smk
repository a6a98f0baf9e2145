# The speed of `timeloom timeline` and of `timeloom.find_dates`.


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


rule benchmark_dates:
    """Time and score `timeloom.find_dates` beside two other date finders."""
    input:
        timeml=SOURCES / "timeml",
        wikiwars=SOURCES / "wikiwars",
    output:
        figures=BENCHMARKS / "dates.json",
    log:
        LOGS / "benchmark_dates.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1, minutes=2),
    params:
        **step("timeline.benchmark_dates"),
    shell:
        RUN_STEP
