# The metrics table and the report. A rule waits only for the summaries among its inputs. It also
# takes in any other of `summaries` that exists, as it stands, so one lane never rebuilds another.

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


# Only one rule can declare a file, so this one declares a receipt: a small file that shows that the
# report has taken in this lane.
rule update_report:
    """Write the same metrics table and report once one lane is built."""
    input:
        summary=RESULTS / "{lane}/summary",
    output:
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


# The receipts no longer hold once the report has been deleted. Removing them loses nothing, so a
# dry run does it too, and shows the job that will write the report again.
if workflow.is_main_process and not (METRICS.exists() and REPORT.exists()):
    for receipt in expand(rules.update_report.output.receipt, lane=SUMMARIES):
        Path(receipt).unlink(missing_ok=True)
