# The names to ask for: a lane or a stage.


rule kg:
    """The graph lane, and the report with what exists."""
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
        [RESULTS / f"pretrained/{use}.json" for use, model in ENCODERS.items() if model],
        rules.fetch_spacy.output,


rule facts:
    """The facts table and its statistics."""
    input:
        rules.read_facts.output,


rule questions:
    """The generated benchmark."""
    input:
        rules.generate_questions.output,


rule embeddings:
    """Both TComplEx models, and the completion scores."""
    input:
        rules.score_tcomplex.output,
        KG / "tcomplex/whole",


rule multiqa:
    """MultiQA, its answers and their scores."""
    input:
        expand(rules.score_answers.output.metrics, questions=SCORED_SETS),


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
