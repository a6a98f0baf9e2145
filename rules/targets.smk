# The names to ask for: a lane or a stage.


EXPORTS = [KG / f"tcomplex/{scope}-export" for scope in ("train", "whole")]
STUDIED_EXPORTS = [folder / "train-export" for folder in STUDIED_EMBEDDINGS]
STANDOFF = expand(rules.export_brat.output.receipt, corpus=parsers.graph_corpora(SETTINGS))
ALL_CORPORA = [*parsers.graph_corpora(SETTINGS), "propbank", "gum", "timeml"]
USES_NER = any(each.linker == "ner" for each in EXPERIMENTS.values())


rule kg:
    """The graph lane, and the report with what exists."""
    input:
        rules.write_report.output,
        EXPORTS,


rule documents:
    """The document lane, and the report with what exists."""
    input:
        rules.write_report.output,
        STANDOFF,
        TIMELINE,


rule downstream:
    """Time-Transformer on TimeBank-Dense and TimeQA, and the report with what exists."""
    input:
        rules.write_report.output,


rule kg_studies:
    """The graph lane with its baselines and other studies, and the report with what exists."""
    input:
        rules.kg.input,
        STUDIED_EXPORTS,


rule document_studies:
    """The document lane with its seeds, baselines and ablations, and the report likewise."""
    input:
        rules.documents.input,


rule downstream_studies:
    """Time-Transformer with the other subsets, FiD and further seeds, and the report likewise."""
    input:
        rules.write_report.output,


rule studies:
    """Every lane with its studies, and the report."""
    input:
        rules.kg_studies.input,
        rules.documents.input,


rule kg_benchmarks:
    """The graph lane's speed figures, and the report with what exists."""
    input:
        rules.write_report.output,


rule document_benchmarks:
    """The parser's cost by length and the timeline's speed, and the report with what exists."""
    input:
        rules.write_report.output,


rule downstream_benchmarks:
    """What TISA costs, and the report with what exists."""
    input:
        rules.write_report.output,


rule benchmarks:
    """Every lane's speed figures, and the report with what exists."""
    input:
        rules.write_report.output,


rule fetch:
    """Every corpus and model that the preset needs."""
    input:
        GRAPH_SOURCE,
        [SOURCES / source for source in DOCUMENT_SOURCES],
        PLAN.sources(PLAN.headline + PLAN.studied).values(),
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
        expand(rules.parse_syntax.output.syntax, corpus=ALL_CORPORA),


rule features:
    """The encoder's features of every corpus."""
    input:
        expand(rules.encode_documents.output.features, corpus=ALL_CORPORA),


rule annotators:
    """The four heads and their scores."""
    input:
        expand(rules.score_annotator.output.metrics, layer=TRAINED_ON),


rule doctime:
    """The configured parser alone, with its graphs and their scores."""
    input:
        graph_scores_of(each for each in HEADLINE_PARSERS if each.variant == "default"),
        STANDOFF,


rule passage_graphs:
    """The temporal graphs of TimeBank-Dense's premises and TimeQA's passages."""
    input:
        expand(rules.parse_passages.output.graphs, corpus=["tbdense", "timeqa"]),


rule nli:
    """The systems on TimeBank-Dense, and their scores."""
    input:
        PLAN.metrics(PLAN.headline[:1]),


rule timeqa:
    """The extractive readers on TimeQA, and their scores."""
    input:
        PLAN.metrics(PLAN.headline[1:]),


rule bundle:
    """The models of `timeloom timeline`, trained afresh."""
    input:
        rules.pack_models.output,


rule timeline:
    """The timeline of `documents`, and nothing else. It trains nothing."""
    input:
        TIMELINE,


rule shards:
    """The tables of each shard of `documents`, without joining them."""
    input:
        rules.write_timeline.input,
