# timeloom: question answering over temporal graphs, and temporal graphs of documents.
#
# The workflow has three independent parts, called lanes: `kg`, `documents` and `downstream`. Each
# ends in a summary, from which the report is written. A rule only connects files to a step, which
# is a function in workflow_scripts/timeloom/workflow/steps/.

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
from timeloom.workflow.job_format import group
from timeloom.workflow.wiring.caching import start_cache
from timeloom.workflow.wiring.jobs import RUN_STEP, choose_interpreter, files_within, step_params
from timeloom.workflow.wiring.lanes import LANE_SETTINGS, origin
from timeloom.workflow.wiring.messages import closing_words, failure_causes, unread_documents
from timeloom.workflow.wiring.needs import job_needs
from timeloom.workflow.wiring.provenance import add_stamp_inputs
from timeloom.workflow.wiring.readers import Readers
from timeloom.workflow.wiring.run_settings import SETTINGS_VARIABLE, join_run, start_run

try:
    if workflow.is_main_process:
        SETTINGS = start_run(config, workflow.overwrite_configfiles)
    else:
        # A cluster's job reads this file again, and must keep the settings that its run began with.
        SETTINGS = join_run()
    # The rules whose outputs --cache shares between results folders.
    CACHED = start_cache(workflow.workflow_settings.cache)
    USERS_TABLES = list(graph_files(SETTINGS.facts).values()) if SETTINGS.facts else []
    TIMELINE_ENCODER = Locations(SETTINGS.timeline_models).description()["encoder"]["model"]
except (InputError, OSError) as error:
    sys.exit(str(error))


envvars:
    SETTINGS_VARIABLE,


STARTED = time.time()
RESULTS = SETTINGS.results
LOGS = RESULTS / "logs"
BENCHMARKS = RESULTS / "benchmarks"
SUMMARIES = {lane: RESULTS / lane / "summary" for lane in LANE_SETTINGS}
# The experiments on Temporal NLI and TimeQA.
READERS = Readers(SETTINGS)
ENVIRONMENT = str(BASE / "envs" / "timeloom.yaml")

# Snakemake lowers this to --cores.
TORCH_THREADS = SETTINGS.threads
# A benchmark takes every core, so that nothing runs beside it. A cluster sets no total.
EVERY_CORE = workflow.resource_settings.cores or TORCH_THREADS
# For jobs that take a moment with the sample's tiny models, and needn't queue for the one GPU.
GPU_UNLESS_TINY = 0 if SETTINGS.preset == "sample" else 1

in_conda = any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method)
if in_conda and IS_INSTALLED:
    sys.exit("--sdm conda is for a checkout: an installed timeloom has its dependencies already.")
choose_interpreter(in_conda)
step = partial(step_params, results=RESULTS, cached=CACHED)
needs = partial(job_needs, SETTINGS.cluster)


include: "rules/common/sources.smk"
include: "rules/multitq/graph.smk"
include: "rules/multitq/questions.smk"
include: "rules/multitq/experiments.smk"
include: "rules/multitq/answering.smk"
include: "rules/multitq/studies.smk"
include: "rules/multitq/benchmarks.smk"
include: "rules/ask/ask.smk"
include: "rules/ask/benchmarks.smk"
include: "rules/multitq/summaries.smk"
include: "rules/doctime/experiments.smk"
include: "rules/doctime/corpora.smk"
include: "rules/doctime/annotators.smk"
include: "rules/doctime/parsers.smk"
include: "rules/doctime/benchmarks.smk"
include: "rules/timeline/timelines.smk"
include: "rules/timeline/bundle.smk"
include: "rules/timeline/small_model.smk"
include: "rules/timeline/benchmarks.smk"
include: "rules/doctime/summaries.smk"
include: "rules/tisa/examples.smk"
include: "rules/tisa/readers.smk"
include: "rules/tisa/benchmarks.smk"
include: "rules/tisa/summaries.smk"
include: "rules/common/report.smk"
include: "rules/common/targets.smk"


rule all:
    """The three lanes, the timeline and the report."""
    default_target: True
    input:
        SUMMARIES["kg"],
        SUMMARIES["documents"],
        SUMMARIES["downstream"],
        EXPORTS,
        STANDOFF,
        TIMELINE,
        METRICS,
        REPORT,


# One more input for each rule, by which a copied results folder is checked against the settings.
add_stamp_inputs(workflow, RESULTS, CACHED)


onsuccess:
    logger.info(closing_words(SETTINGS, METRICS, REPORT, STARTED), extra={"closing": True})
    if unread := unread_documents(TIMELINE.parent, STARTED):
        sys.exit(unread)


onerror:
    logger.error(failure_causes(LOGS, STARTED), extra={"closing": True})
