# Everything that comes from outside. After these rules, nothing needs the network.

from timeloom.storage.sources import known_sources
from timeloom.workflow.wiring.readers import RANDOM_MODEL_PREFIX

SOURCES = RESULTS / "sources"
ENCODERS = {
    "questions": SETTINGS.question_encoder.model,
    "ask": SETTINGS.ask.encoder,
    "words": SETTINGS.encoder.model,
    "sentences": SETTINGS.encoder.sentence_model,
    "timeline": SETTINGS.timeline_encoder or TIMELINE_ENCODER,
    "small": SETTINGS.distillation.model,
    "ner": SETTINGS.linker.ner_model,
} | {f"baseline_{name}": model for name, model in SETTINGS.studies.language_models.items()}
ENCODERS |= {
    name: model
    for name, model in READERS.models.items()
    if not model.startswith(RANDOM_MODEL_PREFIX)
}


if SETTINGS.preset == "sample":

    rule copy_sample:
        """Provide the bundled, fictional stand-in for a corpus."""
        output:
            folder=directory(SOURCES / "{source}"),
        log:
            LOGS / "copy_sample_{source}.log",
        wildcard_constraints:
            source="tdg|propbank|ewt|gum|timeml|temporal_nli|tbdense|uds|uds_factuality|uds_text|timeqa|wikiwars|carb|timeline_trial|event_time",
        localrule: True
        conda:
            ENVIRONMENT
        params:
            **step("common.copy_sample", source=lambda wildcards: wildcards.source),
        shell:
            RUN_STEP

    rule generate_sample_graph:
        """Generate a fictional graph in the layout of ICEWS05-15."""
        output:
            folder=directory(SOURCES / "icews05-15"),
        log:
            LOGS / "generate_sample_graph.log",
        localrule: True
        conda:
            ENVIRONMENT
        params:
            **step("multitq.generate_sample_graph", seed=SETTINGS.seed),
        shell:
            RUN_STEP

else:

    rule fetch_source:
        """Provide a corpus from its pinned commit or from the mirror, verified by digest."""
        output:
            folder=directory(SOURCES / "{source}"),
        log:
            LOGS / "fetch_{source}.log",
        wildcard_constraints:
            source="|".join(known_sources()),
        cache: "fetch_source" in CACHED
        localrule: True
        conda:
            ENVIRONMENT
        params:
            **step(
                "common.fetch_source",
                source=lambda wildcards: known_sources()[wildcards.source],
                untracked={"mirror": SETTINGS.mirror},
                track_code=False,
            ),
        shell:
            RUN_STEP


rule fetch_encoder:
    """Download a pretrained encoder to the user's cache."""
    input:
        lambda wildcards: files_within(ENCODERS[wildcards.encoder]),
    output:
        receipt=RESULTS / "pretrained/{encoder}.json",
    log:
        LOGS / "fetch_encoder_{encoder}.log",
    wildcard_constraints:
        encoder="|".join(map(re.escape, ENCODERS)),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.fetch_encoder",
            name=lambda wildcards: ENCODERS[wildcards.encoder],
            any_form=lambda wildcards: wildcards.encoder in READERS.models,
            track_code=False,
        ),
    shell:
        RUN_STEP


rule fetch_spacy:
    """Download spaCy's English pipeline to the user's cache."""
    input:
        lambda _: files_within(SETTINGS.spacy_model),
    output:
        receipt=RESULTS / "pretrained/spacy.json",
    log:
        LOGS / "fetch_spacy.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.fetch_spacy", name=SETTINGS.spacy_model, track_code=False),
    shell:
        RUN_STEP
