# Where the files of each corpus and of each temporal dependency parser lie.

from timeloom.workflow.wiring import parsers

DOCTIME = RESULTS / "doctime"
HELD_OUT = ["dev", "test"]
HEADLINE_PARSERS, STUDIED_PARSERS = parsers.headlines(SETTINGS), parsers.studies(SETTINGS)
TRIALS = {each.name: each for each in (*HEADLINE_PARSERS, *STUDIED_PARSERS)}


wildcard_constraints:
    trial="|".join(map(re.escape, TRIALS)),
    split="|".join(HELD_OUT),


def graph_corpus(name):
    tables = {table: f"{table}.parquet" for table in ("documents", "nodes", "edges")}
    files = {table: CORPORA / name / file for table, file in tables.items()}
    return files | {"gold": directory(CORPORA / name / "gold")}


def encoded(corpus):
    files = ["documents.parquet", "syntax.parquet", "features.safetensors"]
    return [CORPORA / corpus / file for file in files]


def trial(wildcards):
    return TRIALS[wildcards.trial]


def corpus_file(name):
    return lambda wildcards: CORPORA / trial(wildcards).corpus / name


def annotation_layers(wildcards):
    each = trial(wildcards)
    supplied = SETTINGS.annotations.get(each.corpus, {})
    files = [
        supplied.get(layer, ANNOTATORS / layer / f"{each.corpus}.parquet")
        for layer in ("srl", "rst", "coref")
    ]
    return {"layers": files} if each.reads_annotations else {}


def tuned_encoder(wildcards):
    tuned = trial(wildcards).settings.tuned_layers
    return {"encoder": RESULTS / "pretrained/words.json"} if tuned else {}


def predicted_graphs(name):
    return [DOCTIME / name / f"{split}.predicted.txt" for split in HELD_OUT] if name else []


def graph_evaluations(wildcards):
    each = trial(wildcards)
    dataset, seed = SETTINGS.dataset(each.corpus), SETTINGS.seed + each.repeat
    return [("tdg", dataset, split, each.system, seed, each.variant) for split in HELD_OUT]


def graph_scores_of(trials):
    return [DOCTIME / each.name / "metrics.parquet" for each in trials]
