# Where the files of each corpus and of each parsing experiment lie. `parser` names an experiment.

from timeloom.metrics.table import Evaluation
from timeloom.workflow.wiring import parsers

DOCTIME = RESULTS / "doctime"
HELD_OUT = ["dev", "test"]
GRAPH_CORPORA = parsers.graph_corpora(SETTINGS)
# The annotation layers that a parser can read.
PARSER_LAYERS = ["srl", "rst", "coref"]
HEADLINE_PARSERS = parsers.headlines(SETTINGS)
STUDIED_PARSERS = parsers.studies(SETTINGS)
PARSERS = {parser.name: parser for parser in (*HEADLINE_PARSERS, *STUDIED_PARSERS)}


wildcard_constraints:
    parser="|".join(map(re.escape, PARSERS)),
    split="|".join(HELD_OUT),


def graph_corpus(corpus):
    return {
        "documents": CORPORA / corpus / "documents.parquet",
        "nodes": CORPORA / corpus / "nodes.parquet",
        "edges": CORPORA / corpus / "edges.parquet",
        "gold": directory(CORPORA / corpus / "gold"),
    }


def encoded_corpus(corpus, documents=None):
    """`documents` is a table of only some of the corpus's documents."""
    files = {
        "documents": documents or CORPORA / corpus / "documents.parquet",
        "syntax": CORPORA / corpus / "syntax.parquet",
        "features": CORPORA / corpus / "features.safetensors",
    }
    return group("corpus", files)


def corpus_tables(corpus, *tables):
    names = "documents", "syntax", *tables
    return {name: CORPORA / corpus / f"{name}.parquet" for name in names}


def teacher_features(corpus):
    return {"features": CORPORA / corpus / "features.safetensors"}


def annotator_corpus(wildcards):
    corpus = TRAINED_ON[wildcards.layer]
    return encoded_corpus(corpus) | {"gold": CORPORA / corpus / f"{wildcards.layer}.parquet"}


def parser_of(wildcards):
    return PARSERS[wildcards.parser]


def corpus_file(name):
    return lambda wildcards: CORPORA / parser_of(wildcards).corpus / name


def parser_corpus(wildcards):
    """The encoded corpus, with its annotation layers if the parser reads any."""
    parser = parser_of(wildcards)
    if not parser.reads_annotations:
        return encoded_corpus(parser.corpus)
    predicted = {layer: ANNOTATORS / layer / f"{parser.corpus}.parquet" for layer in PARSER_LAYERS}
    supplied = SETTINGS.annotations.get(parser.corpus, {})
    return encoded_corpus(parser.corpus) | group("layers", predicted | supplied)


def encoder_to_tune(wildcards):
    is_tuned = parser_of(wildcards).settings.tuned_layers
    return {"encoder": RESULTS / "pretrained/words.json"} if is_tuned else {}


def predicted_graphs(parser):
    return {split: DOCTIME / parser / f"{split}.predicted.txt" for split in HELD_OUT}


def reference_graphs(wildcards):
    reference = parser_of(wildcards).reference
    return group("references", predicted_graphs(reference)) if reference else {}


def supplied_graphs(wildcards):
    """A user's graphs for one split, and DocTime's to test them against."""
    corpus, split = wildcards.corpus, wildcards.split
    predictions = {split: SETTINGS.predictions[wildcards.system][f"{corpus}_{split}"]}
    references = {split: predicted_graphs(corpus)[split]}
    return group("predictions", predictions) | group("references", references)


def parser_evaluation(wildcards):
    parser = parser_of(wildcards)
    dataset, seed = SETTINGS.dataset(parser.corpus), SETTINGS.seed + parser.repeat
    return Evaluation("tdg", dataset, "", parser.system, seed, parser.variant)


def supplied_evaluation(wildcards):
    dataset = SETTINGS.dataset(wildcards.corpus)
    return Evaluation("tdg", dataset, wildcards.split, wildcards.system, SETTINGS.seed)


def graph_scores(experiments):
    return [DOCTIME / parser.name / "metrics.parquet" for parser in experiments]
