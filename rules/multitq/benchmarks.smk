# The speed of the embeddings and of MultiQA, each beside the plain way to compute it.


rule benchmark_embeddings:
    """Time the textbook trainer and ours to the textbook's best dev MRR, less .01."""
    input:
        facts=FACTS,
        split=COMPLETION_SPLIT,
    output:
        figures=BENCHMARKS / "embeddings.json",
    log:
        LOGS / "benchmark_embeddings.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1.9, minutes=40, gpu=1),
    params:
        **step("multitq.benchmark_embeddings", settings=SETTINGS.tcomplex, seed=SETTINGS.seed),
    shell:
        RUN_STEP


rule benchmark_answering:
    """Time MultiQA's training against encoding and aggregating question by question."""
    input:
        **group("train", encoded_questions(MULTIQA, MULTIQA.train)),
        embeddings=KG / "tcomplex/whole",
        model=SYSTEMS / "multiqa/model",
        encoder=RESULTS / "pretrained/questions.json",
    output:
        figures=BENCHMARKS / "answering.json",
    log:
        LOGS / "benchmark_answering.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=1.9, minutes=5, gpu=1),
    params:
        **step(
            "multitq.benchmark_answering",
            encoding=SETTINGS.question_encoder,
            settings=SETTINGS.multiqa,
            batches=SETTINGS.benchmarks.question_batches,
        ),
    shell:
        RUN_STEP


rule benchmark_scale:
    """Time reading, generation and evaluation on one copy of the graph and on many."""
    input:
        facts=FACTS,
    output:
        figures=BENCHMARKS / "scale.json",
    log:
        LOGS / "benchmark_scale.log",
    conda:
        ENVIRONMENT
    threads: EVERY_CORE
    resources:
        **needs(gigabytes=6.1, minutes=15, gpu=1),
    params:
        **step(
            "multitq.benchmark_scale",
            scale=SETTINGS.benchmarks.scale,
            questions=SETTINGS.questions,
            every_relation=EVERY_RELATION,
            embeddings=SETTINGS.tcomplex,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP
