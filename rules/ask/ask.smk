# `ask`, which reads a question into a query and runs it. It trains on no graph.

ASK = KG / "ask"
ASK_SCORES = [
    *(ASK / f"{name}.metrics.parquet" for name in MULTIQA.scored if name != "dev"),
    *expand(ASK / "probes/{split}.metrics.parquet", split=["dev", "test"]),
]
ASK_INPUTS = {"facts": FACTS, "encoder": RESULTS / "pretrained/ask.json"}
if SETTINGS.ask.adapter:
    ASK_INPUTS["adapter"] = SETTINGS.ask.adapter
ALIASES = {"aliases": SETTINGS.aliases} if SETTINGS.aliases else {}


rule ask_questions:
    """Answer each question of a set from its text alone, with the query and the evidence."""
    input:
        **ASK_INPUTS,
        **ALIASES,
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
    output:
        answers=ASK / "{questions}.answers.jsonl",
    log:
        LOGS / "ask_{questions}.log",
    conda:
        ENVIRONMENT
    threads: 2
    resources:
        **needs(gigabytes=1.1, minutes=2),
    params:
        **step("ask.ask_questions", date_order=SETTINGS.date_order),
    shell:
        RUN_STEP


rule score_ask:
    """Score Hits, the exact first answer and the answer set, by kind of question."""
    input:
        questions=lambda wildcards: QUESTION_FILES[wildcards.questions],
        predictions=rules.ask_questions.output.answers,
    output:
        metrics=ASK / "{questions}.metrics.parquet",
    log:
        LOGS / "score_ask_{questions}.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.7, minutes=1),
    params:
        **step(
            "multitq.score_answers",
            evaluation=lambda wildcards: evaluation_on(wildcards.questions, "ask"),
            as_sets=True,
        ),
    shell:
        RUN_STEP


rule probe_ask:
    """Build questions in natural wording, with and without an answer, and score `ask` on them."""
    input:
        **ASK_INPUTS,
    output:
        answers=ASK / "probes/{split}.answers.jsonl",
        metrics=ASK / "probes/{split}.metrics.parquet",
    log:
        LOGS / "probe_ask_{split}.log",
    wildcard_constraints:
        split="dev|test",
    conda:
        ENVIRONMENT
    threads: 2
    resources:
        **needs(gigabytes=1.1, minutes=2),
    params:
        **step(
            "ask.probe_ask",
            dataset=SETTINGS.graph_name,
            split=lambda wildcards: wildcards.split,
            questions_per_wording=SETTINGS.ask.questions_per_wording,
            seed=SETTINGS.seed,
        ),
    shell:
        RUN_STEP


rule train_relation_encoder:
    """Train the adapter that is bundled in resources/ask/relation_encoder."""
    input:
        encoder=RESULTS / "pretrained/ask.json",
    output:
        model=directory(RESULTS / "relation_encoder"),
    log:
        LOGS / "train_relation_encoder.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=1.1, minutes=30, gpu=1),
    params:
        **step("ask.train_relation_encoder", settings=SETTINGS.relation_encoder, seed=SETTINGS.seed),
    shell:
        RUN_STEP


rule learn_paraphrases:
    """Learn the table of wordings that is bundled in resources/ask/paraphrases."""
    input:
        aliases=SOURCES / "wikidata_aliases",
        patterns=SOURCES / "pararel",
        questions=SOURCES / "simple_questions",
    output:
        model=directory(RESULTS / "paraphrases"),
    log:
        LOGS / "learn_paraphrases.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.5, minutes=1),
    params:
        **step("ask.learn_paraphrases"),
    shell:
        RUN_STEP
