# timeloom: question answering over temporal graphs, and temporal graphs of documents.

import re
import sys
import time
from functools import partial
from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")

BASE = Path(workflow.basedir)
sys.path.insert(0, str(BASE / "workflow_scripts"))

from timeloom.config.loading import load_settings
from timeloom.errors import InputError
from timeloom.kg.splits import graph_files
from timeloom.timeline.bundle import Locations
from timeloom.wiring.jobs import step_params
from timeloom.wiring.messages import closing_words, failure_causes, unread_documents
from timeloom.wiring.readers import RANDOM, Plan


configfile: str(BASE / "config.yaml")


try:
    SETTINGS = load_settings(config)
    USERS_TABLES = list(graph_files(SETTINGS.facts).values()) if SETTINGS.facts else []
    TIMELINE_ENCODER = Locations(SETTINGS.timeline_models).description()["encoder"]["model"]
except InputError as error:
    sys.exit(str(error))

STARTED = time.time()
RESULTS = SETTINGS.results
LOGS = RESULTS / "logs"
PLAN = Plan(SETTINGS)
ENVIRONMENT = str(BASE / "envs" / "timeloom.yaml")
# Snakemake lowers this to --cores, so that on one machine two torch jobs never compete.
TORCH_THREADS = 8

in_conda = any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method)
step = partial(step_params, in_conda=in_conda)


include: "rules/sources.smk"
include: "rules/trials.smk"
include: "rules/corpora.smk"
include: "rules/graph.smk"
include: "rules/questions.smk"
include: "rules/answering.smk"
include: "rules/ask.smk"
include: "rules/studies.smk"
include: "rules/annotators.smk"
include: "rules/doctime.smk"
include: "rules/bundle.smk"
include: "rules/timelines.smk"
include: "rules/downstream_data.smk"
include: "rules/downstream.smk"
include: "rules/benchmarks.smk"
include: "rules/summaries.smk"
include: "rules/report.smk"
include: "rules/targets.smk"


rule all:
    """Both lanes, the timeline, the downstream tasks and the report."""
    default_target: True
    input:
        rules.write_report.output,
        EXPORTS,
        STANDOFF,
        TIMELINE,


onsuccess:
    print(closing_words(SETTINGS, RESULTS / "report.html"), file=sys.stderr)
    if unread := unread_documents(TIMELINE, STARTED):
        sys.exit(unread)


onerror:
    print(failure_causes(LOGS, STARTED), file=sys.stderr)
