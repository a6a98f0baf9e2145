# Where the files of each question answering experiment lie. `answerer` is an experiment's name.

from timeloom.metrics.table import Evaluation
from timeloom.workflow.wiring import answerers

SYSTEMS = KG / "systems"
MULTIQA = answerers.headline(SETTINGS)
STUDIED_ANSWERERS = answerers.studies(SETTINGS)
ANSWERERS = {answerer.name: answerer for answerer in (MULTIQA, *STUDIED_ANSWERERS)}
QUESTION_FILES = answerers.question_files(SETTINGS, KG / "questions")
DESCRIBED_SETS = [name for name in QUESTION_FILES if not name.startswith("subsample")]
GENERATED = "sample-generated" if SETTINGS.graph_name == "sample-graph" else "generated"
# The dataset and the split that each scored set of questions has in the metrics.
SCORED_AS = {
    "dev": (GENERATED, "dev"),
    "test": (GENERATED, "test"),
    "subsample_test": (f"{GENERATED}-subsample", "test"),
    "official": ("multitq", "test"),
}


wildcard_constraints:
    questions="|".join(QUESTION_FILES),
    answerer="|".join(map(re.escape, ANSWERERS)),
    linker="words|ner",


def answerer_of(wildcards):
    return ANSWERERS[wildcards.answerer]


def mentions_file(answerer, questions):
    return KG / f"mentions/{answerer.linker}/{questions}.parquet"


def encoded_questions(answerer, questions):
    return {
        "questions": QUESTION_FILES[questions],
        "mentions": mentions_file(answerer, questions),
        "vectors": KG / f"vectors/{answerer.encoder}/{answerer.linker}/{questions}.safetensors",
    }


def training_questions(wildcards):
    answerer = answerer_of(wildcards)
    train = group("train", encoded_questions(answerer, answerer.train))
    return train | group("dev", encoded_questions(answerer, answerer.dev))


def asked_questions(wildcards):
    return group("question_set", encoded_questions(answerer_of(wildcards), wildcards.questions))


def embeddings_of(wildcards):
    return KG / answerer_of(wildcards).embedding / "whole"


def model_of(wildcards):
    answerer = answerer_of(wildcards)
    folder = SYSTEMS / (answerer.model_of or answerer.name)
    return folder / "models" if answerer.per_granularity else folder / "model"


def ner_model(wildcards):
    return {"ner_model": RESULTS / "pretrained/ner.json"} if wildcards.linker == "ner" else {}


def encoder_settings(wildcards):
    if wildcards.encoder == answerers.DEFAULT_ENCODER:
        return SETTINGS.question_encoder
    baseline = {"model": ENCODERS[wildcards.encoder], "pooling": "cls"}
    return SETTINGS.question_encoder.model_copy(update=baseline)


def comparison_inputs(wildcards):
    """The answers to test against, and the mentions that tell which entities are unseen."""
    answerer, questions = answerer_of(wildcards), wildcards.questions
    inputs = {}
    if answerer.reference:
        # Answers to the whole test fold include those to its subsample.
        answered = questions if questions in ANSWERERS[answerer.reference].scored else "test"
        inputs["reference"] = SYSTEMS / answerer.reference / f"{answered}.predictions.jsonl"
    if questions == "official" and answerer.variant == "default":
        inputs["mentions"] = mentions_file(answerer, questions)
        inputs["train_mentions"] = mentions_file(answerer, answerer.train)
    return inputs


def evaluation_on(questions, system, variant="default", task="kgqa"):
    dataset, split = SCORED_AS[questions]
    return Evaluation(task, dataset, split, system, SETTINGS.seed, variant)


def answerer_evaluation(wildcards):
    answerer = answerer_of(wildcards)
    return evaluation_on(wildcards.questions, answerer.system, answerer.variant)


def linker_evaluation(wildcards):
    return evaluation_on(wildcards.questions, wildcards.linker, task="linking")


def scored_slices(wildcards):
    """The start of each scored slice's name. A model per granularity is scored on those alone."""
    return "time_level=" if answerer_of(wildcards).per_granularity else ""


def answer_scores(experiments):
    """The Hits of these experiments, and the causes of error of those that the report explains."""
    hits, errors = [], []
    for answerer in experiments:
        folder = SYSTEMS / answerer.name
        hits += [folder / f"{questions}.metrics.parquet" for questions in answerer.scored]
        if answerer.share == 1 and not answerer.per_granularity:
            errors.append(folder / f"{answerer.generated_test}.errors.parquet")
    return hits + errors
