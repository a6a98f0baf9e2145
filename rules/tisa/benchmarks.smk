# What Time-Transformer's attention costs.

TIMED_NLI = {
    "examples": DOWNSTREAM / "tbdense/examples.parquet",
    "graphs": DOWNSTREAM / "graphs/tbdense.parquet",
    "pretrained": READERS.receipt("nli"),
}
TIMED_TIMEQA = {
    "examples": DOWNSTREAM / SETTINGS.downstream.timeqa_modes[-1] / "examples.parquet",
    "graphs": DOWNSTREAM / "graphs/timeqa.parquet",
    "pretrained": READERS.receipt("extractive"),
}


rule benchmark_readers:
    """Count the parameters that TISA adds, and time training steps with and without it."""
    input:
        **group("nli_files", TIMED_NLI),
        **group("timeqa_files", TIMED_TIMEQA),
    output:
        figures=BENCHMARKS / "readers.json",
    log:
        LOGS / "benchmark_readers.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=9.6, minutes=5, gpu=1),
    params:
        **step(
            "tisa.benchmark_readers",
            keep_memory=True,
            nli=SETTINGS.nli,
            extractive=SETTINGS.extractive,
            steps=SETTINGS.benchmarks.reader_steps,
        ),
    shell:
        RUN_STEP
