# The metrics table and the report. Both take in every lane that has a summary, as it stands, so
# that asking for one lane never rebuilds another.

METRICS, REPORT = RESULTS / "metrics.parquet", RESULTS / "report.html"


rule write_report:
    """Write the metrics table and the report once the three main lanes are built."""
    input:
        required=[SUMMARIES["kg"], SUMMARIES["documents"], SUMMARIES["downstream"]],
    output:
        metrics=METRICS,
        report=REPORT,
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.write_report", summaries=SUMMARIES),
    shell:
        RUN_STEP


# Only one rule can declare a file, so this one declares a receipt for each lane.
rule update_report:
    """Write the same metrics table and report once one lane is built."""
    input:
        summary=RESULTS / "{lane}/summary",
    output:
        temp(touch(RESULTS / "{lane}/report_requested")),
        receipt=RESULTS / "{lane}/reported.json",
    log:
        LOGS / "update_report_{lane}.log",
    wildcard_constraints:
        lane="|".join(SUMMARIES),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.update_report", summaries=SUMMARIES, metrics=METRICS, report=REPORT),
    shell:
        RUN_STEP


# What a lane's target asks for. If the report has been deleted, the receipt proves nothing, so the
# target asks for the temporary file as well, which never exists between runs.
if METRICS.exists() and REPORT.exists():
    REPORTED = [rules.update_report.output.receipt]
else:
    REPORTED = rules.update_report.output
