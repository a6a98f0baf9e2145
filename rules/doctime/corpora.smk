# Corpora as tables, with the syntax and encoder features that every model shares.

from timeloom.corpora.standoff import standoff_files
from timeloom.storage.digests import tree_digest

CORPORA = RESULTS / "corpora"
SENTENCE_ENCODER = (
    {"sentence_encoder": RESULTS / "pretrained/sentences.json"} if ENCODERS["sentences"] else {}
)


wildcard_constraints:
    corpus="tdg|tdt|brat|propbank|gum|timeml|passages",


rule read_tdg:
    """Read the TDG corpus."""
    input:
        source=SOURCES / "tdg",
    output:
        **graph_corpus("tdg"),
    log:
        LOGS / "read_tdg.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.read_tdg"),
    shell:
        RUN_STEP


if SETTINGS.tdt_sentences:

    rule read_tdt:
        """Join TDT's trees to the user's copy of TimeBank's sentences."""
        input:
            source=SOURCES / "tdt",
            sentences=SETTINGS.tdt_sentences,
        output:
            **graph_corpus("tdt"),
        log:
            LOGS / "read_tdt.log",
        conda:
            ENVIRONMENT
        resources:
            **needs(gigabytes=0.2, minutes=1),
        params:
            **step("doctime.read_tdt"),
        shell:
            RUN_STEP


if SETTINGS.brat:

    rule read_brat:
        """Read the user's BRAT folder."""
        output:
            **graph_corpus("brat"),
        log:
            LOGS / "read_brat.log",
        conda:
            ENVIRONMENT
        resources:
            **needs(gigabytes=0.4, minutes=1),
        params:
            **step(
                "doctime.read_brat",
                folder=SETTINGS.brat,
                digest=tree_digest(SETTINGS.brat, standoff_files(SETTINGS.brat)),
            ),
        shell:
            RUN_STEP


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
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.read_propbank"),
    shell:
        RUN_STEP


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
    resources:
        **needs(gigabytes=0.2, minutes=1),
    params:
        **step("doctime.read_gum"),
    shell:
        RUN_STEP


rule read_timeml:
    """Read TimeBank, AQUAINT and TempEval-3's platinum set."""
    input:
        source=SOURCES / "timeml",
    output:
        documents=CORPORA / "timeml/documents.parquet",
        triggers=CORPORA / "timeml/triggers.parquet",
    log:
        LOGS / "read_timeml.log",
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.4, minutes=1),
    params:
        **step("doctime.read_timeml"),
    shell:
        RUN_STEP


rule parse_syntax:
    """Tag and parse a corpus with spaCy."""
    input:
        documents=CORPORA / "{corpus}/documents.parquet",
        pipeline=rules.fetch_spacy.output.receipt,
    output:
        syntax=CORPORA / "{corpus}/syntax.parquet",
    log:
        LOGS / "parse_syntax_{corpus}.log",
    cache: "parse_syntax" in CACHED
    conda:
        ENVIRONMENT
    resources:
        **needs(gigabytes=0.5, minutes=1),
    params:
        **step("doctime.parse_syntax"),
    shell:
        RUN_STEP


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
    cache: "encode_documents" in CACHED
    conda:
        ENVIRONMENT
    threads: TORCH_THREADS
    resources:
        **needs(gigabytes=2.8, minutes=12, gpu=1),
    params:
        **step("doctime.encode_documents", settings=SETTINGS.encoder),
    shell:
        RUN_STEP
