# The speed of `timeloom timeline` and of `timeloom.find_dates`.


rule benchmark_timeline:
    """Time the whole of `timeloom timeline` on TimeML's held-out articles, by each route."""
    input:
        encoder=LARGE_TIMELINE_MODELS["encoder"],
        pipeline=rules.fetch_spacy.output.receipt,
        timeml=SOURCES / "timeml",
    output:
        figures=BENCHMARKS / "timeline.json",
    log:
        LOGS / "benchmark_timeline.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=3.5, minutes=8, gpu=1),
    params:
        **step(
            "timeline.benchmark_timeline",
            loads="timeloom.cli.timeline",
            longest_words=SETTINGS.benchmarks.timeline_words,
            scale=SETTINGS.benchmarks.scale,
            release=SETTINGS.benchmarks.release,
        ),
    shell:
        RUN_STEP


rule benchmark_joining:
    """Time the joining of shards, for some documents and for many."""
    input:
        pipeline=rules.fetch_spacy.output.receipt,
    output:
        figures=BENCHMARKS / "joining.json",
    log:
        LOGS / "benchmark_joining.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1.5, minutes=15),
    params:
        **step(
            "timeline.benchmark_joining",
            loads="timeloom.workflow.steps.timeline.write_timeline",
            documents=SETTINGS.benchmarks.joined_documents,
            scale=SETTINGS.benchmarks.scale,
        ),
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
