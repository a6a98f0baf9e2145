# MultiQA, and any system of the studies. Models read the exported JSON, which holds neither
# entities nor queries.


include: "experiments.smk"


rule find_mentions:
    """Link the entities and read the date in each question."""
    input:
        unpack(ner_model),
        facts=FACTS,
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
    output:
        mentions=KG / "mentions/{linker}/{questions}.parquet",
    log:
        LOGS / "find_mentions_{linker}_{questions}.log",
    conda:
        ENVIRONMENT
    threads: lambda wildcards: TORCH_THREADS if wildcards.linker == "ner" else 1
    resources:
        **needs(
            gigabytes=1.8,
            minutes=lambda wildcards: 30 if wildcards.linker == "ner" else 1,
            gpu=lambda wildcards: int(wildcards.linker == "ner"),
        ),
    params:
        **step("multitq.find_mentions"),
    shell:
        "{params.command} {log:q}"


rule score_mentions:
    """Score linking and date reading on generated test questions."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        queries=KG / "questions/test.parquet",
        mentions=rules.find_mentions.output.mentions,
    output:
        metrics=KG / "mentions/{linker}/{questions}.metrics.parquet",
    log:
        LOGS / "score_mentions_{linker}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.7, minutes=1),
    params:
        **step("multitq.score_mentions", scored=linking_evaluation),
    shell:
        "{params.command} {log:q}"


rule describe_questions:
    """Count the words, answers, entities and categories of each set of questions."""
    input:
        questions=[QUESTION_FILES[name] for name in DESCRIBED],
        mentions=[mentions_file(MULTIQA, name) for name in DESCRIBED],
    output:
        statistics=KG / "questions/description.json",
    log:
        LOGS / "describe_questions.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.1, minutes=1),
    params:
        **step("multitq.describe_questions", names=DESCRIBED),
    shell:
        "{params.command} {log:q}"


rule encode_questions:
    """Run a frozen language model over each distinct question."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        mentions=rules.find_mentions.output.mentions,
        encoder=RESULTS / "pretrained/{encoder}.json",
    output:
        vectors=KG / "vectors/{encoder}/{linker}/{questions}.safetensors",
    log:
        LOGS / "encode_{encoder}_{linker}_{questions}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.1, minutes=8, gpu=1),
    params:
        **step("multitq.encode_questions", settings=encoder_settings),
    shell:
        "{params.command} {log:q}"


rule train_answerer:
    """Train MultiQA or a baseline."""
    input:
        embeddings=embeddings_of,
        train=lambda wildcards: model_inputs(experiment(wildcards), experiment(wildcards).train),
        dev=lambda wildcards: model_inputs(experiment(wildcards), experiment(wildcards).dev),
    output:
        model=directory(SYSTEMS / "{experiment}/model"),
    log:
        LOGS / "train_{experiment}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.9, minutes=20, gpu=1),
    params:
        **step(
            "multitq.train_answerer",
            share=lambda wildcards: experiment(wildcards).share,
            architecture=lambda wildcards: experiment(wildcards).architecture,
            settings=lambda wildcards: experiment(wildcards).settings,
            seed=SETTINGS.seed,
        ),
    shell:
        "{params.command} {log:q}"


rule answer_questions:
    """Give a system's ten best answers to each question of a set."""
    input:
        embeddings=embeddings_of,
        model=model_of,
        question_set=lambda wildcards: model_inputs(experiment(wildcards), wildcards.questions),
    output:
        predictions=SYSTEMS / "{experiment}/{questions}.predictions.jsonl",
    log:
        LOGS / "answer_{experiment}_{questions}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.8, minutes=5, gpu=1),
    params:
        **step(
            "multitq.answer_questions",
            per_granularity=lambda wildcards: experiment(wildcards).per_granularity,
        ),
    shell:
        "{params.command} {log:q}"


rule score_answers:
    """Score Hits@1 and Hits@10 by kind of question, with paired tests against MultiQA."""
    input:
        unpack(scoring_inputs),
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        predictions=rules.answer_questions.output.predictions,
    output:
        metrics=SYSTEMS / "{experiment}/{questions}.metrics.parquet",
    log:
        LOGS / "score_{experiment}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.7, minutes=1),
    params:
        **step(
            "multitq.score_answers",
            scored=evaluation,
            slice_prefix=lambda wildcards: "time_level=" * experiment(wildcards).per_granularity,
        ),
    shell:
        "{params.command} {log:q}"


rule score_predictions:
    """Score the answers of a user's own system, with paired tests against MultiQA."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        predictions=lambda wildcards: SETTINGS.predictions[wildcards.system][wildcards.questions],
        reference=SYSTEMS / "multiqa/{questions}.predictions.jsonl",
    output:
        metrics=KG / "supplied/{system}/{questions}.metrics.parquet",
    log:
        LOGS / "score_supplied_{system}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.7, minutes=1),
    params:
        **step(
            "multitq.score_answers",
            scored=lambda wildcards: (
                "kgqa",
                *SCORED_AS[wildcards.questions],
                wildcards.system,
                SETTINGS.seed,
            ),
        ),
    shell:
        "{params.command} {log:q}"


rule explain_errors:
    """Share out a system's wrong answers to generated test questions among their causes."""
    input:
        facts=FACTS,
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        queries=KG / "questions/test.parquet",
        mentions=lambda wildcards: mentions_file(experiment(wildcards), wildcards.questions),
        predictions=rules.answer_questions.output.predictions,
    output:
        metrics=SYSTEMS / "{experiment}/{questions}.errors.parquet",
    log:
        LOGS / "explain_{experiment}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.8, minutes=2),
    params:
        **step("multitq.explain_errors", scored=evaluation),
    shell:
        "{params.command} {log:q}"
