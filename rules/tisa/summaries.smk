# What the downstream lane hands to the report. Mappings are keyed by the names that it shows.

DOWNSTREAM_SOURCES = READERS.sources(READERS.headline)
DOWNSTREAM_DATA = dict(DOWNSTREAM_SOURCES)
for experiment in READERS.headline:
    name = f"{READERS.dataset(experiment.subset)}, the systems' scores"
    DOWNSTREAM_DATA[name] = DOWNSTREAM / experiment.name / "metrics.parquet"


rule summarise_downstream:
    """Gather the metrics of Time-Transformer, with the sizes of its data."""
    input:
        **group("data", DOWNSTREAM_DATA),
        **group("details", READERS.statistics(READERS.headline)),
        metrics=READERS.metrics(READERS.headline),
    output:
        summary=directory(SUMMARIES["downstream"]),
    log:
        LOGS / "summarise_downstream.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "downstream")),
    shell:
        RUN_STEP


rule summarise_downstream_studies:
    """Gather the metrics of the other subsets, FiD and further seeds."""
    input:
        **group("data", DOWNSTREAM_DATA),
        **group("details", READERS.statistics(READERS.studied)),
        metrics=READERS.metrics(READERS.studied),
    output:
        summary=directory(SUMMARIES["downstream_studies"]),
    log:
        LOGS / "summarise_downstream_studies.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "downstream_studies")),
    shell:
        RUN_STEP


rule summarise_downstream_benchmarks:
    """Gather the figures of Time-Transformer's benchmark."""
    input:
        **group("data", DOWNSTREAM_SOURCES),
        **group("details", {"readers": rules.benchmark_readers.output.figures}),
    output:
        summary=directory(SUMMARIES["downstream_benchmarks"]),
    log:
        LOGS / "summarise_downstream_benchmarks.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.summarise_lane", origin=origin(SETTINGS, "downstream_benchmarks")),
    shell:
        RUN_STEP
