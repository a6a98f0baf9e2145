# Speed. Each job measures both of its sides, and takes every core so that nothing runs beside it.

BENCHMARKS = RESULTS / "benchmarks"
BENCHMARK_NAMES = ["embeddings", "answering", "ask", "scale"]
TIMED_PARSERS = [each for each in HEADLINE_PARSERS if each.corpus == "tdg"]
EVERY_CORE = workflow.resource_settings.cores or TORCH_THREADS  # a cluster sets no total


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
        "{params.command} {log:q}"


rule benchmark_answering:
    """Time MultiQA's training against encoding and aggregating question by question."""
    input:
        embeddings=KG / "tcomplex/whole",
        model=SYSTEMS / "multiqa/model",
        train=model_inputs(MULTIQA, MULTIQA.train),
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
        "{params.command} {log:q}"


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
        **step("ask.benchmark_ask", loads=lambda _: "timeloom.cli.ask"),
    shell:
        "{params.command} {log:q}"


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
        "{params.command} {log:q}"


rule benchmark_parsing:
    """Time each step from a document's words to its graph, at two lengths."""
    input:
        **SENTENCE_ENCODER,
        documents=rules.read_tdg.output.documents,
        nodes=rules.read_tdg.output.nodes,
        pipeline=rules.fetch_spacy.output.receipt,
        encoder=RESULTS / "pretrained/words.json",
        heads=expand(rules.train_annotator.output.model, layer=["srl", "rst", "coref"]),
        parsers=[DOCTIME / each.name / "model" for each in TIMED_PARSERS],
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
            variants=[each.variant for each in TIMED_PARSERS],
            encoding=SETTINGS.encoder,
            settings=SETTINGS.benchmarks,
        ),
    shell:
        "{params.command} {log:q}"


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
        **step("timeline.benchmark_timeline", loads=lambda _: "timeloom.cli.timeline"),
    shell:
        "{params.command} {log:q}"


rule benchmark_readers:
    """Count the parameters that TISA adds, and time training steps with and without it."""
    input:
        examples=expand(
            EXAMPLES["examples"], subset=["tbdense", SETTINGS.downstream.timeqa_modes[-1]]
        ),
        graphs=expand(rules.parse_passages.output.graphs, corpus=["tbdense", "timeqa"]),
        pretrained=[PLAN.receipt("nli"), PLAN.receipt("extractive")],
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
        "{params.command} {log:q}"
