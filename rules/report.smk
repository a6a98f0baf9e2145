# The metrics table and the report, over the lanes' summaries.

from timeloom.workflow.wiring.lanes import other_summaries
from timeloom.workflow.wiring.lanes import requested_summaries


rule write_report:
    """Write the metrics table and the report from the lanes asked for and any that exist."""
    input:
        requested=lambda _: requested_summaries(SUMMARIES, workflow.dag_settings.targets),
    output:
        metrics=RESULTS / "metrics.parquet",
        report=RESULTS / "report.html",
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step(
            "common.write_report",
            existing=lambda _: other_summaries(SUMMARIES, workflow.dag_settings.targets),
        ),
    shell:
        "{params.command} {log:q}"
