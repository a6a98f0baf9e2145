# Corpora as tables, with the syntax and encoder features that every model shares.

CORPORA = RESULTS / "corpora"
SENTENCE_ENCODER = (
    {"sentence_encoder": RESULTS / "pretrained/sentences.json"} if ENCODERS["sentences"] else {}
)


rule read_tdg:
    """Read the TDG corpus."""
    input:
        source=SOURCES / "tdg",
    output:
        documents=CORPORA / "tdg/documents.parquet",
        nodes=CORPORA / "tdg/nodes.parquet",
        edges=CORPORA / "tdg/edges.parquet",
    log:
        LOGS / "read_tdg.log",
    conda:
        ENVIRONMENT
    params:
        **step("read_tdg"),
    shell:
        "{params.command} {log:q}"


rule read_propbank:
    """Join PropBank's roles to the words of the English Web Treebank."""
    input:
        propbank=SOURCES / "propbank",
        treebank=SOURCES / "ewt",
    output:
        documents=CORPORA / "propbank/documents.parquet",
        srl=CORPORA / "propbank/srl.parquet",
    log:
        LOGS / "read_propbank.log",
    conda:
        ENVIRONMENT
    params:
        **step("read_propbank"),
    shell:
        "{params.command} {log:q}"


rule read_gum:
    """Read GUM, less the training articles that TDG holds out."""
    input:
        source=SOURCES / "gum",
        tdg_documents=rules.read_tdg.output.documents,
    output:
        documents=CORPORA / "gum/documents.parquet",
        rst=CORPORA / "gum/rst.parquet",
        coref=CORPORA / "gum/coref.parquet",
    log:
        LOGS / "read_gum.log",
    conda:
        ENVIRONMENT
    params:
        **step("read_gum"),
    shell:
        "{params.command} {log:q}"


rule parse_syntax:
    """Tag and parse a corpus with spaCy."""
    input:
        documents=CORPORA / "{corpus}/documents.parquet",
        pipeline=rules.fetch_spacy.output.receipt,
    output:
        syntax=CORPORA / "{corpus}/syntax.parquet",
    log:
        LOGS / "parse_syntax_{corpus}.log",
    conda:
        ENVIRONMENT
    params:
        **step("parse_syntax"),
    shell:
        "{params.command} {log:q}"


rule encode_documents:
    """Run the frozen encoder over a corpus, in overlapping windows."""
    input:
        **SENTENCE_ENCODER,
        documents=CORPORA / "{corpus}/documents.parquet",
        encoder=RESULTS / "pretrained/words.json",
    output:
        features=CORPORA / "{corpus}/features.safetensors",
    log:
        LOGS / "encode_documents_{corpus}.log",
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        gpu=1,
    params:
        **step("encode_documents", settings=SETTINGS.encoder),
    shell:
        "{params.command} {log:q}"
