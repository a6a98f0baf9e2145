# The names to ask for: a lane or a stage.


EXPORTS = [KG / f"tcomplex/{scope}-export" for scope in ("train", "whole")]
USES_NER = any(each.linker == "ner" for each in EXPERIMENTS.values())


rule kg:
    """The graph lane, and the report with what exists."""
    input:
        rules.write_report.output,
        EXPORTS,


rule studies:
    """The graph lane with its baselines and other studies, and the report with what exists."""
    input:
        rules.write_report.output,
        EXPORTS,
        [folder / "train-export" for folder in STUDIED_EMBEDDINGS],


rule benchmarks:
    """The speed figures, and the report with what exists."""
    input:
        rules.write_report.output,


rule documents:
    """The document lane, and the report with what exists."""
    input:
        rules.write_report.output,


rule fetch:
    """Every corpus and model that the preset needs."""
    input:
        GRAPH_SOURCE,
        [SOURCES / source for source in DOCUMENT_SOURCES],
        [GRAPHS[folder.parent.name][1] for folder in STUDIED_EMBEDDINGS],
        [
            RESULTS / f"pretrained/{use}.json"
            for use, model in ENCODERS.items()
            if model and (use != "ner" or USES_NER)
        ],
        rules.fetch_spacy.output,


rule facts:
    """The facts table and its statistics."""
    input:
        FACTS,


rule questions:
    """The generated benchmark."""
    input:
        rules.generate_questions.output,


rule embeddings:
    """Both TComplEx models with their exports, and the completion scores."""
    input:
        KG / "tcomplex/metrics.parquet",
        EXPORTS,


rule multiqa:
    """MultiQA, its answers and their scores."""
    input:
        scores_of([MULTIQA]),


rule ask:
    """The answers of `ask` and their scores."""
    input:
        ASK_SCORES,


rule relation_encoder:
    """The adapter of `ask`, trained afresh."""
    input:
        rules.train_relation_encoder.output,


rule syntax:
    """spaCy's parses of every corpus."""
    input:
        expand(rules.parse_syntax.output.syntax, corpus=ENCODED),


rule features:
    """The encoder's features of every corpus."""
    input:
        expand(rules.encode_documents.output.features, corpus=ENCODED),


rule annotators:
    """The three heads and their scores."""
    input:
        expand(rules.score_annotator.output.metrics, layer=TRAINED_ON),


rule doctime:
    """DocTime, its graphs and their scores."""
    input:
        expand(rules.score_graphs.output.metrics, split=["dev", "test"]),
