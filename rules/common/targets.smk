# The names to ask for: a lane, which also brings the report up to date, or a single stage.

EXPORTS = [KG / "tcomplex/train-export", KG / "tcomplex/whole-export"]
STUDIED_EXPORTS = [folder / "train-export" for folder in STUDIED_EMBEDDINGS]
STANDOFF = expand(rules.export_brat.output.receipt, corpus=GRAPH_CORPORA)
ALL_CORPORA = [*GRAPH_CORPORA, "propbank", "gum", "timeml"]
USES_NER = any(answerer.linker == "ner" for answerer in ANSWERERS.values())


rule kg:
    """The graph lane: questions, embeddings, MultiQA and `ask`."""
    input:
        SUMMARIES["kg"],
        expand(rules.update_report.output, lane="kg"),
        EXPORTS,


rule documents:
    """The document lane: the annotators, DocTime and the timeline."""
    input:
        SUMMARIES["documents"],
        expand(rules.update_report.output, lane="documents"),
        STANDOFF,
        TIMELINE,


rule downstream:
    """Time-Transformer on TimeBank-Dense and TimeQA."""
    input:
        SUMMARIES["downstream"],
        expand(rules.update_report.output, lane="downstream"),


rule kg_studies:
    """The graph lane with its baselines and other studies."""
    input:
        rules.kg.input,
        SUMMARIES["kg_studies"],
        expand(rules.update_report.output, lane="kg_studies"),
        STUDIED_EXPORTS,


rule document_studies:
    """The document lane with its seeds, baselines and ablations."""
    input:
        rules.documents.input,
        SUMMARIES["document_studies"],
        expand(rules.update_report.output, lane="document_studies"),


rule downstream_studies:
    """Time-Transformer with the other subsets, FiD and further seeds."""
    input:
        rules.downstream.input,
        SUMMARIES["downstream_studies"],
        expand(rules.update_report.output, lane="downstream_studies"),


rule studies:
    """Every lane with its studies."""
    input:
        rules.kg_studies.input,
        rules.document_studies.input,
        rules.downstream_studies.input,


rule kg_benchmarks:
    """The speed of the embeddings, MultiQA and `ask`."""
    input:
        SUMMARIES["kg_benchmarks"],
        expand(rules.update_report.output, lane="kg_benchmarks"),


rule document_benchmarks:
    """The parser's cost by length, and the speed of the timeline and of `find_dates`."""
    input:
        SUMMARIES["document_benchmarks"],
        expand(rules.update_report.output, lane="document_benchmarks"),


rule downstream_benchmarks:
    """What Time-Transformer's attention costs."""
    input:
        SUMMARIES["downstream_benchmarks"],
        expand(rules.update_report.output, lane="downstream_benchmarks"),


rule benchmarks:
    """Every lane's speed figures."""
    input:
        rules.kg_benchmarks.input,
        rules.document_benchmarks.input,
        rules.downstream_benchmarks.input,


rule fetch:
    """Every corpus and model that the preset needs."""
    input:
        GRAPH_SOURCE,
        [SOURCES / source for source in DOCUMENT_SOURCES],
        READERS.sources(READERS.headline + READERS.studied).values(),
        [GRAPHS[folder.parent.name].source for folder in STUDIED_EMBEDDINGS],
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
        answer_scores([MULTIQA]),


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
        expand(rules.score_graphs.output.metrics, parser=GRAPH_CORPORA),
        STANDOFF,


rule passage_graphs:
    """The temporal graphs of TimeBank-Dense's premises and TimeQA's passages."""
    input:
        expand(rules.parse_passages.output.graphs, corpus=["tbdense", "timeqa"]),


rule nli:
    """The systems on TimeBank-Dense, and their scores."""
    input:
        READERS.metrics(READERS.nli),


rule timeqa:
    """The extractive readers on TimeQA, and their scores."""
    input:
        READERS.metrics(READERS.timeqa),


rule bundle:
    """The models of `timeloom timeline`, trained afresh."""
    input:
        rules.pack_models.output,
        rules.train_dates.output,


rule timeline:
    """The timeline of `documents`, and nothing else. It trains nothing."""
    input:
        TIMELINE,


rule shards:
    """The tables of each shard of `documents`, without joining them."""
    input:
        rules.write_timeline.input,
