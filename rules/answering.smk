# MultiQA. It reads the exported JSON, which holds neither entities nor queries.

QUESTION_FILES = {fold: KG / f"questions/{fold}.json" for fold in FOLDS}
GENERATED = "sample-generated" if SETTINGS.graph_name == "sample-graph" else "generated"
# The dataset and split that each scored set of questions has in the metrics.
SCORED_SETS = {"dev": (GENERATED, "dev"), "test": (GENERATED, "test")}
if SETTINGS.official_questions:
    QUESTION_FILES["official"] = SETTINGS.official_questions
    SCORED_SETS["official"] = ("multitq", "test")
MODEL_INPUTS = {
    name: [file, KG / f"mentions/{name}.parquet", KG / f"vectors/{name}.safetensors"]
    for name, file in QUESTION_FILES.items()
}


wildcard_constraints:
    questions="|".join(QUESTION_FILES),


rule find_mentions:
    """Link the entities and read the date in each question."""
    input:
        facts=rules.read_facts.output.facts,
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
    output:
        mentions=KG / "mentions/{questions}.parquet",
    log:
        LOGS / "find_mentions_{questions}.log",
    conda:
        ENVIRONMENT
    params:
        **step("find_mentions"),
    shell:
        "{params.command} {log:q}"


rule score_mentions:
    """Score linking and date reading on the generated test questions."""
    input:
        questions=KG / "questions/test.parquet",
        mentions=KG / "mentions/test.parquet",
    output:
        metrics=KG / "mentions/metrics.parquet",
    log:
        LOGS / "score_mentions.log",
    conda:
        ENVIRONMENT
    params:
        **step("score_mentions", scored=("linking", GENERATED, "test", "linker", SETTINGS.seed)),
    shell:
        "{params.command} {log:q}"


rule encode_questions:
    """Run the frozen language model over each distinct question."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        mentions=rules.find_mentions.output.mentions,
        encoder=RESULTS / "pretrained/questions.json",
    output:
        vectors=KG / "vectors/{questions}.safetensors",
    log:
        LOGS / "encode_questions_{questions}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("encode_questions", settings=SETTINGS.question_encoder),
    shell:
        "{params.command} {log:q}"


rule train_multiqa:
    """Train MultiQA on the generated questions."""
    input:
        embeddings=KG / "tcomplex/whole",
        train=MODEL_INPUTS["train"],
        dev=MODEL_INPUTS["dev"],
    output:
        model=directory(KG / "multiqa/model"),
    log:
        LOGS / "train_multiqa.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("train_multiqa", settings=SETTINGS.multiqa, seed=SETTINGS.seed),
    shell:
        "{params.command} {log:q}"


rule answer_questions:
    """Give MultiQA's ten best answers to each question of a set."""
    input:
        embeddings=KG / "tcomplex/whole",
        model=rules.train_multiqa.output.model,
        question_set=lambda wildcards: MODEL_INPUTS[wildcards.questions],
    output:
        predictions=KG / "multiqa/{questions}.predictions.jsonl",
    log:
        LOGS / "answer_questions_{questions}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("answer_questions"),
    shell:
        "{params.command} {log:q}"


rule score_answers:
    """Score Hits@1 and Hits@10 by question type, answer type and granularity."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        mentions=rules.find_mentions.output.mentions,
        train=KG / "questions/train.parquet",
        predictions=rules.answer_questions.output.predictions,
    output:
        metrics=KG / "multiqa/{questions}.metrics.parquet",
    log:
        LOGS / "score_answers_{questions}.log",
    conda:
        ENVIRONMENT
    params:
        **step(
            "score_answers",
            scored=lambda wildcards: (
                "kgqa",
                *SCORED_SETS[wildcards.questions],
                "multiqa",
                SETTINGS.seed,
            ),
        ),
    shell:
        "{params.command} {log:q}"
