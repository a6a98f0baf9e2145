# Where the files of each question answering experiment lie.

from timeloom.workflow.wiring import experiments

SYSTEMS = KG / "systems"
MULTIQA, STUDIED = experiments.headline(SETTINGS), experiments.studies(SETTINGS)
EXPERIMENTS = {each.name: each for each in (MULTIQA, *STUDIED)}
QUESTION_FILES = experiments.question_files(SETTINGS, KG / "questions")
DESCRIBED = [name for name in QUESTION_FILES if not name.startswith("subsample")]
GENERATED = "sample-generated" if SETTINGS.graph_name == "sample-graph" else "generated"
# The dataset and split that each scored set of questions has in the metrics.
SCORED_AS = {
    "dev": (GENERATED, "dev"),
    "test": (GENERATED, "test"),
    "subsample_test": (f"{GENERATED}-subsample", "test"),
    "official": ("multitq", "test"),
}


wildcard_constraints:
    questions="|".join(QUESTION_FILES),
    experiment="|".join(map(re.escape, EXPERIMENTS)),
    linker="words|ner",


def experiment(wildcards):
    return EXPERIMENTS[wildcards.experiment]


def mentions_file(each, questions):
    return KG / f"mentions/{each.linker}/{questions}.parquet"


def model_inputs(each, questions):
    vectors = KG / f"vectors/{each.encoder}/{each.linker}/{questions}.safetensors"
    return [QUESTION_FILES[questions], mentions_file(each, questions), vectors]


def embeddings_of(wildcards):
    return KG / experiment(wildcards).embedding / "whole"


def model_of(wildcards):
    each = experiment(wildcards)
    return SYSTEMS / (each.model_of or each.name) / ("models" if each.per_granularity else "model")


def ner_model(wildcards):
    return {"ner_model": RESULTS / "pretrained/ner.json"} if wildcards.linker == "ner" else {}


def encoder_settings(wildcards):
    if wildcards.encoder == experiments.DEFAULT_ENCODER:
        return SETTINGS.question_encoder
    baseline = {"model": ENCODERS[wildcards.encoder], "pooling": "cls"}
    return SETTINGS.question_encoder.model_copy(update=baseline)


def scoring_inputs(wildcards):
    """The reference's answers to the whole test fold hold those to its subsample."""
    each, asked, inputs = experiment(wildcards), wildcards.questions, {}
    if each.reference:
        answered = asked if asked in EXPERIMENTS[each.reference].scored else "test"
        inputs["reference"] = SYSTEMS / each.reference / f"{answered}.predictions.jsonl"
    if asked == "official" and each.variant == "default":
        inputs["mentions"] = [mentions_file(each, name) for name in (asked, each.train)]
    return inputs


def evaluation(wildcards):
    each = experiment(wildcards)
    return "kgqa", *SCORED_AS[wildcards.questions], each.system, SETTINGS.seed, each.variant


def linking_evaluation(wildcards):
    return "linking", *SCORED_AS[wildcards.questions], wildcards.linker, SETTINGS.seed


def scores_of(chosen):
    """The Hits of these experiments, and the causes of error of those that the report explains."""
    files = [f"{each.name}/{name}.metrics.parquet" for each in chosen for name in each.scored]
    files += [
        f"{each.name}/{each.generated_test}.errors.parquet"
        for each in chosen
        if each.share == 1 and not each.per_granularity
    ]
    return [SYSTEMS / file for file in files]
