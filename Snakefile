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

from timeloom.errors import InputError
from timeloom.kg.graph_files import graph_files
from timeloom.locations import IS_INSTALLED
from timeloom.timeline.bundle import Locations
from timeloom.workflow.wiring.caching import start_cache
from timeloom.workflow.wiring.jobs import files_within
from timeloom.workflow.wiring.jobs import step_params
from timeloom.workflow.wiring.messages import closing_words
from timeloom.workflow.wiring.messages import failure_causes
from timeloom.workflow.wiring.messages import unread_documents
from timeloom.workflow.wiring.needs import job_needs
from timeloom.workflow.wiring.provenance import add_stamp_inputs
from timeloom.workflow.wiring.readers import RANDOM
from timeloom.workflow.wiring.readers import Plan
from timeloom.workflow.wiring.run_settings import SETTINGS_VARIABLE
from timeloom.workflow.wiring.run_settings import join_run
from timeloom.workflow.wiring.run_settings import start_run

try:
    first = workflow.is_main_process
    SETTINGS = start_run(config, workflow.overwrite_configfiles) if first else join_run()
    CACHED = start_cache(workflow.workflow_settings.cache)
    USERS_TABLES = list(graph_files(SETTINGS.facts).values()) if SETTINGS.facts else []
    TIMELINE_ENCODER = Locations(SETTINGS.timeline_models).description()["encoder"]["model"]
except (InputError, OSError) as error:
    sys.exit(str(error))


envvars:
    SETTINGS_VARIABLE,


# In place of `cache:` in the rules, since a bare --cache isn't passed on to a cluster's jobs.
workflow.workflow_settings.cache = CACHED or None

STARTED = time.time()
RESULTS = SETTINGS.results
LOGS = RESULTS / "logs"
PLAN = Plan(SETTINGS)
ENVIRONMENT = str(BASE / "envs" / "timeloom.yaml")
# Snakemake lowers this to --cores.
TORCH_THREADS = SETTINGS.threads

in_conda = any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method)
if in_conda and IS_INSTALLED:
    sys.exit("--sdm conda is for a checkout: an installed timeloom has its dependencies already.")
step = partial(step_params, results=RESULTS, in_conda=in_conda, cached=CACHED)
needs = partial(job_needs, SETTINGS.cluster)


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


add_stamp_inputs(workflow, RESULTS, CACHED)


onsuccess:
    print(closing_words(SETTINGS, RESULTS / "report.html"), file=sys.stderr)
    if unread := unread_documents(TIMELINE.parent, STARTED):
        sys.exit(unread)


onerror:
    print(failure_causes(LOGS, STARTED), file=sys.stderr)
