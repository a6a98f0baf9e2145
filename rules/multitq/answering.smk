# MultiQA, and any system of the studies. Models read the exported JSON, which holds neither
# entities nor queries. The input functions are in experiments.smk.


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
        RUN_STEP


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
        **step("multitq.score_mentions", evaluation=linker_evaluation),
    shell:
        RUN_STEP


rule describe_questions:
    """Count the words, answers, entities and categories of each set of questions."""
    input:
        **group("questions", {name: QUESTION_FILES[name] for name in DESCRIBED_SETS}),
        **group("mentions", {name: mentions_file(MULTIQA, name) for name in DESCRIBED_SETS}),
    output:
        statistics=KG / "questions/description.json",
    log:
        LOGS / "describe_questions.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=1.1, minutes=1),
    params:
        **step("multitq.describe_questions"),
    shell:
        RUN_STEP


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
    cache: "encode_questions" in CACHED
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.1, minutes=8, gpu=1),
    params:
        **step("multitq.encode_questions", settings=encoder_settings),
    shell:
        RUN_STEP


rule train_answerer:
    """Train MultiQA or a baseline."""
    input:
        unpack(training_questions),
        embeddings=embeddings_of,
    output:
        model=directory(SYSTEMS / "{answerer}/model"),
    log:
        LOGS / "train_{answerer}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.9, minutes=20, gpu=1),
    params:
        **step(
            "multitq.train_answerer",
            share=lambda wildcards: answerer_of(wildcards).share,
            architecture=lambda wildcards: answerer_of(wildcards).architecture,
            settings=lambda wildcards: answerer_of(wildcards).settings,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule answer_questions:
    """Give a system's ten best answers to each question of a set."""
    input:
        unpack(asked_questions),
        embeddings=embeddings_of,
        model=model_of,
    output:
        predictions=SYSTEMS / "{answerer}/{questions}.predictions.jsonl",
    log:
        LOGS / "answer_{answerer}_{questions}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=0.8, minutes=5, gpu=GPU_UNLESS_TINY),
    params:
        **step(
            "multitq.answer_questions",
            per_granularity=lambda wildcards: answerer_of(wildcards).per_granularity,
        ),
    shell:
        RUN_STEP


rule score_answers:
    """Score Hits@1 and Hits@10 by kind of question, with paired tests against MultiQA."""
    input:
        unpack(comparison_inputs),
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        predictions=rules.answer_questions.output.predictions,
    output:
        metrics=SYSTEMS / "{answerer}/{questions}.metrics.parquet",
    log:
        LOGS / "score_{answerer}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.7, minutes=1),
    params:
        **step(
            "multitq.score_answers",
            evaluation=answerer_evaluation,
            slice_prefix=scored_slices,
        ),
    shell:
        RUN_STEP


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
            evaluation=lambda wildcards: evaluation_on(wildcards.questions, wildcards.system),
        ),
    shell:
        RUN_STEP


rule explain_errors:
    """Share out a system's wrong answers to generated test questions among their causes."""
    input:
        facts=FACTS,
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        queries=KG / "questions/test.parquet",
        mentions=lambda wildcards: mentions_file(answerer_of(wildcards), wildcards.questions),
        predictions=rules.answer_questions.output.predictions,
    output:
        metrics=SYSTEMS / "{answerer}/{questions}.errors.parquet",
    log:
        LOGS / "explain_{answerer}_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.8, minutes=2),
    params:
        **step("multitq.explain_errors", evaluation=answerer_evaluation),
    shell:
        RUN_STEP
